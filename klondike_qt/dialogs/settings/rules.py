"""The parts of the rules for new games that are more than a row: the draw, and casino presets."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from klondike_qt.board.gallery import draw_cards, paint_on_table
from klondike_qt.board.look import Appearance
from klondike_qt.engine import Scoring, parse_card
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import Text
from klondike_qt.ui.inputs import WrappingButton
from klondike_qt.ui.layouts import Grid
from klondike_qt.ui.option_group import OptionGroup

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
_REMARKS = {
    3: Text("NewGame", "The classic game", "Under 'Draw three'"),
    1: Text("NewGame", "Easier to win", "Under 'Draw one'"),
}
# fmt: on
_TURNED = tuple(map(parse_card, ("5C", "JD", "QH")))
_CARD_WIDTH = 35
_PICTURE = QSize(130, 63)


class DrawTiles(OptionGroup[int]):
    """Each shows the stock, and the cards that one turn brings."""

    def __init__(self, preferences: Preferences, appearance: Appearance) -> None:
        super().__init__(picture_size=_PICTURE)
        self._preferences, self._appearance = preferences, appearance
        self._pictures: dict[int, QPixmap] = {}
        for draw in settings.DRAW.choices:
            self.add(draw, "", picture=partial(self._paint, draw))
        self.show_value(preferences[settings.DRAW])
        self.chosen.connect(partial(preferences.__setitem__, settings.DRAW))
        preferences.changed.connect(self._on_setting)
        appearance.changed.connect(self._forget_pictures)
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(str(settings.DRAW.label))
        for draw, name in settings.DRAW.choices.items():
            self.tiles[draw].rename(str(name), str(_REMARKS[draw]))

    def tab_stops(self) -> list[QWidget]:
        return list(self.tiles.values())

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is settings.DRAW:
            self.show_value(self._preferences[settings.DRAW])

    def _forget_pictures(self) -> None:
        self._pictures.clear()
        self.update()

    def _paint(self, draw: int, painter: QPainter, area: QRect) -> None:
        look = self._appearance.look
        if draw not in self._pictures:
            piles = [[card] for card in (None, *_TURNED[-draw:])]
            piles = piles[::-1] if self.isRightToLeft() else piles
            self._pictures[draw] = draw_cards(look, piles, _CARD_WIDTH, self.devicePixelRatioF())
        paint_on_table(painter, area, look, self._pictures[draw])


class CasinoPresets(Grid):
    """A button for each draw, which sets three rules at once."""

    def __init__(self, preferences: Preferences, speak: Callable[[str], None]) -> None:
        super().__init__()
        self._preferences, self._speak = preferences, speak
        self.presets = {draw: WrappingButton() for draw in settings.DRAW.choices}
        self.retranslate()
        for draw, button in self.presets.items():
            button.clicked.connect(partial(self._use, draw))
            self.add(button)

    def retranslate(self) -> None:
        for draw, button in self.presets.items():
            button.setText(str(_CASINO_PRESETS[draw]))

    def tab_stops(self) -> list[QWidget]:
        return list(self.presets.values())

    def _use(self, draw: int, _checked: bool = False) -> None:
        self._preferences[settings.DRAW] = draw
        self._preferences[settings.PASSES] = 3
        self._preferences[settings.SCORING] = Scoring.VEGAS.value
        self._speak(str(_PRESET_CHOSEN[draw]))
