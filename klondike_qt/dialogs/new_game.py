"""A new game, with its rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from klondike_qt.board.gallery import draw_cards, paint_on_table
from klondike_qt.board.look import Look
from klondike_qt.engine import Scoring, parse_card
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import Text, translate
from klondike_qt.ui.inputs import Toggle, WrappingButton
from klondike_qt.ui.labels import heading
from klondike_qt.ui.layouts import Grid
from klondike_qt.ui.option_group import OptionGroup, Picture

from .base import Button, Dialog, Role

# fmt: off
_CASINO_PRESETS = {
    1: Text("NewGame", "Vegas: draw one, three passes", "Button that fills in casino rules"),
    3: Text("NewGame", "Vegas: draw three, three passes", "Button that fills in casino rules"),
}
_PRESET_CHOSEN = {
    1: Text("NewGame", "Set to draw one, three passes and Vegas scoring.", "After a casino preset"),
    3: Text("NewGame", "Set to draw three, three passes and Vegas scoring.",
        "After a casino preset"),
}
_REMARKS: dict[tuple[Setting[Any], object], Text] = {
    (settings.DRAW, 3): Text("NewGame", "The classic game", "Under 'Draw three'"),
    (settings.DRAW, 1): Text("NewGame", "Easier to win", "Under 'Draw one'"),
}
# fmt: on
_TURNED = tuple(map(parse_card, ("5C", "JD", "QH")))
_CARD_WIDTH = 35
_PICTURE = QSize(130, 63)


class NewGameDialog(Dialog):
    """Accepting it stores the choices. `warning` says what leaving the open game costs."""

    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        speak: Callable[[str], None],
        look: Look,
        warning: str,
    ) -> None:
        super().__init__(parent, translate("NewGame", "New game", "Dialog title"), Button.Cancel)
        self._preferences, self._speak, self._look = preferences, speak, look
        if warning:
            self.explain(warning).setObjectName("notice")
        self.options: dict[Setting[Any], OptionGroup[Any]] = {}
        for setting in (settings.DRAW, settings.LEVEL, settings.SCORING, settings.PASSES):
            self._add_options(setting)
        self.take_back = Toggle(str(settings.TAKE_BACK.label))
        self.take_back.setChecked(preferences[settings.TAKE_BACK])
        self.body.addWidget(self.take_back)
        self.presets = {draw: WrappingButton(str(text)) for draw, text in _CASINO_PRESETS.items()}
        for draw, button in self.presets.items():
            button.clicked.connect(partial(self._use_preset, draw))
        self.body.addWidget(Grid(list(self.presets.values())))
        self.body.addStretch()
        deal = self.add_button(translate("Deal", "Deal", "Button: deal the cards"), Role.AcceptRole)
        deal.setDefault(True)
        self.options[settings.DRAW].take_focus()
        self.resize_in_lines(50)

    def accept(self) -> None:
        for setting, options in self.options.items():
            self._preferences[setting] = options.value
        self._preferences[settings.TAKE_BACK] = self.take_back.isChecked()
        super().accept()

    def _add_options(self, setting: Setting[Any]) -> None:
        options = self.options[setting] = OptionGroup[Any](picture_size=_PICTURE)
        for value, name in setting.choices.items():
            picture = self._turned_cards(value) if setting is settings.DRAW else None
            options.add(value, str(name), str(_REMARKS.get((setting, value), "")), picture)
        options.show_value(self._preferences[setting])
        self.body.addWidget(heading(str(setting.label), options))
        self.body.addWidget(options)
        self.body.addSpacing(2)

    def _turned_cards(self, draw: int) -> Picture:
        """The stock, and the cards that one turn shows."""
        piles = [[card] for card in (None, *_TURNED[-draw:])]
        piles = piles[::-1] if self.isRightToLeft() else piles
        cards = draw_cards(self._look, piles, _CARD_WIDTH, self.devicePixelRatioF())
        return partial(paint_on_table, look=self._look, cards=cards)

    def _use_preset(self, draw: int, _checked: bool = False) -> None:
        self.options[settings.DRAW].show_value(draw)
        self.options[settings.PASSES].show_value(3)
        self.options[settings.SCORING].show_value(Scoring.VEGAS)
        self._speak(str(_PRESET_CHOSEN[draw]))
