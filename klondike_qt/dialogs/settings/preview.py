"""A few cards in the chosen look."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.board.art.card_art import ASPECT, CardArt, paint_table
from klondike_qt.board.look import Appearance
from klondike_qt.engine import parse_card

_CARDS = tuple(map(parse_card, ("AS", "QH", "7C", "10D")))


class Preview(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setFixedHeight(150)
        appearance.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._appearance.look
        width = max(12, int(min(self.width() / 6, self.height() * 0.85 / ASPECT)))
        art = CardArt(
            look.deck, look.back, look.table, look.indices, width, self.devicePixelRatioF()
        )
        pictures = [art.back(), *map(art.face, _CARDS)]
        size = pictures[0].deviceIndependentSize()
        left = (self.width() - size.width() * len(pictures)) / 2
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()), look.table)
            for index, picture in enumerate(pictures):
                corner = QPointF(left + index * size.width(), (self.height() - size.height()) / 2)
                painter.drawPixmap(corner.toPoint(), picture)
