"""The strip that offers a newcomer the few choices that matter most."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QWidget

from klondike_qt.play import commands, settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.settings.values import Output
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import Button, label

from .panel import Panel


class FirstStartStrip(Panel):
    """A new draw or level deals again at once, unless the player has already made a move."""

    def __init__(self, table: QWidget, controller: Controller) -> None:
        super().__init__(table, controller)
        preferences = self._preferences = controller.preferences
        title = label(1.1, bold=True)
        title.setText(translate("Window", "How would you like to play?", "At the first start"))
        self.setAccessibleName(title.text())
        heading = QHBoxLayout()
        self.column.addLayout(heading)

        self.draws = {
            draw: Button(lambda: None, str(settings.DRAW.choices[draw])) for draw in (1, 3)
        }
        for draw, button in self.draws.items():
            button.setCheckable(True)
            button.setAutoExclusive(True)  # This makes it a radio button to a screen reader.
            button.toggled.connect(partial(self._choose_draw, draw))  # Also by an arrow key.
        self.level = Button(lambda: None)
        self.level.setMenu(QMenu(self.level))
        for level, name in settings.LEVEL.choices.items():
            self.level.menu().addAction(str(name), partial(self._choose_level, level))
        self.single_click = QCheckBox(translate("Window", "One-click play", "Check box"))
        self.single_click.setToolTip(str(settings.SINGLE_CLICK.label))
        self.single_click.toggled.connect(self._choose_single_click)
        self.voice = QCheckBox(translate("Window", "Speak aloud", "Check box: the own voice"))
        self.voice.setToolTip(commands.OWN_VOICE.description)
        self.voice.clicked.connect(lambda: controller.run(commands.OWN_VOICE))
        guide = self.button(commands.GUIDE)
        self.add_row(*self.draws.values(), self.level, self.single_click, self.voice, guide)

        self.dismiss = Button(
            partial(preferences.__setitem__, settings.FIRST_START_STRIP, False), kind="icon"
        )
        heading.addSpacing(self.line * 2)  # It balances the button.
        heading.addWidget(title, 1)
        heading.addWidget(self.dismiss)

    def refresh(self) -> None:
        preferences = self._preferences
        self.draws[preferences[settings.DRAW]].setChecked(True)
        for button in self.draws.values():  # Tab stops at the chosen one.
            policy = Qt.FocusPolicy.TabFocus if button.isChecked() else Qt.FocusPolicy.NoFocus
            button.setFocusPolicy(policy)
        text = translate("Window", "Deals: {level}", "Button; level is Winnable, Any shuffle, etc.")
        text = text.format(level=settings.LEVEL.choices[preferences[settings.LEVEL]])
        self.level.setText(f"{text} ▾")  # Qt's own arrow is tiny, and is lost from right to left.
        self.level.setAccessibleName(text)
        self.single_click.setChecked(preferences[settings.SINGLE_CLICK])
        self.voice.setChecked(preferences[settings.OUTPUT] is Output.VOICE)
        self.dismiss.show_icon(
            Icon.CROSS, translate("Window", "Dismiss", "Button: hide this strip")
        )

    def preferred_width(self) -> int:
        return self.snug_width()

    def _choose_draw(self, draw: int, is_chosen: bool) -> None:
        if is_chosen and draw != self._preferences[settings.DRAW]:
            self._preferences[settings.DRAW] = draw
            if draw != self.controller.game.options.draw:
                self.controller.run(commands.NEW)

    def _choose_single_click(self, is_on: bool) -> None:
        self._preferences[settings.SINGLE_CLICK] = is_on

    def _choose_level(self, level: str) -> None:
        if level != self._preferences[settings.LEVEL]:
            self._preferences[settings.LEVEL] = level
            if not self.controller.session.under_way:
                self.controller.run(commands.NEW)
