"""The panel for a game that cannot go on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.speech.words import advice
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import Button, directed, label, release_focus

from .panel import Panel

# The bars have Undo and Back.
_OTHER_WAYS = (commands.REVIEW, commands.RESTART, commands.NEW, commands.NEXT_PUZZLE)


class DeadEndPanel(Panel):
    """It stays for as long as it is true, but folds to its title to let the cards be seen."""

    folded = Signal()

    def __init__(
        self, table: QWidget, controller: Controller, offers: Offers, words: Wording
    ) -> None:
        super().__init__(table, controller)
        self._offers, self._words, self._is_folded = offers, words, False
        self.title = label(1.2, bold=True)
        self.title.setWordWrap(False)
        heading = QHBoxLayout()
        self.column.addLayout(heading)
        self.lead = Button(lambda: controller.run(offers.ways_out()[0]), kind="main")
        self.add_row(self.lead)
        self.add_row(*(self.button(command, kind="quiet") for command in _OTHER_WAYS))
        self.fold = Button(self._toggle_fold, kind="icon")
        heading.addSpacing(self.line * 2)  # It balances the button.
        heading.addWidget(self.title, 1)
        heading.addWidget(self.fold)

    def refresh(self) -> None:
        if cause := self._offers.dead_end:
            self.setAccessibleName(advice.notice(self._words, cause, keys=False))
            self.title.setText(directed(self.accessibleName(), self))
        ways = self._offers.ways_out()
        self.lead.setText(ways[0].name)
        shown = {button: command in ways[1:] for command, button in self.buttons.items()}
        for button, is_offered in (shown | {self.lead: True}).items():
            if self._is_folded or not is_offered:
                release_focus(button)
            button.setVisible(is_offered and not self._is_folded)
        if self._is_folded:
            self.fold.show_icon(Icon.UP, translate("Window", "Show the choices", "Button"))
        else:
            self.fold.show_icon(Icon.DOWN, translate("Window", "Hide the choices", "Button"))

    def preferred_width(self) -> int:
        self.title.setWordWrap(False)
        width = self.snug_width()
        self.title.setWordWrap(True)
        return width

    def _toggle_fold(self) -> None:
        self._is_folded = not self._is_folded
        self.folded.emit()
