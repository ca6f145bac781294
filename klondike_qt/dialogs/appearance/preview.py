"""A few cards on the table, as they look now."""

from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from klondike_qt.board.gallery import draw_cards, paint_on_table
from klondike_qt.board.look import Appearance
from klondike_qt.engine import parse_card

_CARD_WIDTH = 60
_FACES = map(parse_card, ("AS", "10D", "JC", "QH", "KS"))
_PILES = [[card] for card in (None, *_FACES)]


class Preview(QWidget):
    """It follows every change of the look."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._cards: QPixmap | None = None
        self.setFixedHeight(116)
        appearance.changed.connect(self._forget)

    def _forget(self) -> None:
        self._cards = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._appearance.look
        if self._cards is None:
            self._cards = draw_cards(look, _PILES, _CARD_WIDTH, self.devicePixelRatioF())
        with QPainter(self) as painter:
            paint_on_table(painter, self.rect(), look, self._cards)
