"""The focused card, enlarged, beside the board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from klondike_qt.engine import Pile
from klondike_qt.play.controller import Controller

from .art.card_art import ASPECT, CardArt, paint_table
from .look import Appearance
from .scene import slot_mark


class Magnifier(QWidget):
    def __init__(self, controller: Controller, appearance: Appearance) -> None:
        super().__init__()
        self._controller, self._appearance = controller, appearance
        appearance.changed.connect(self.update)

    def picture(self) -> QPixmap:
        look, position = self._appearance.look, self._controller.position
        width = max(12, int(min(self.width(), self.height() / ASPECT) * 0.86))
        art = CardArt(
            look.deck, look.back, look.table, look.indices, width, self.devicePixelRatioF()
        )
        pile, card = self._controller.cursor
        if card := card or position.top(pile):
            return art.face(card)
        has_cards = pile is Pile.STOCK and position.stock
        return art.back() if has_cards else art.slot(slot_mark(position, pile))

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self.picture()
        size = picture.deviceIndependentSize()
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()), self._appearance.look.table)
            spare = QPointF(self.width() - size.width(), self.height() - size.height())
            painter.drawPixmap((spare / 2).toPoint(), picture)
