"""The card under a resting finger, magnified beside its pile."""

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QPixmap

from klondike_qt.board.art.card_pixmaps import ASPECT, CardPixmaps
from klondike_qt.board.items import new_item
from klondike_qt.board.motion import ABOVE_THE_MARKS
from klondike_qt.board.table_view import TableView
from klondike_qt.play.cursor import Spot

_ENLARGEMENT = 2.2
_MARGIN = 12


class Loupe(QObject):
    """While it has a `spot`, the board opens out that column and puts a ring on the card."""

    changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.spot: Spot | None = None
        self.item = new_item(view.table, ABOVE_THE_MARKS)
        view.laid_out.connect(self._draw)

    def look_at(self, spot: Spot) -> None:
        if spot != self.spot:
            self.spot = spot
            self.changed.emit()
            self._draw()

    def close(self) -> None:
        if self.spot:
            self.spot = None
            self.item.setPixmap(QPixmap())
            self.changed.emit()

    def _draw(self) -> None:
        """It goes up and to the side with more room, where neither hand nor card is in the way."""
        spot, table = self.spot, self._view.table
        if not (spot and spot.card in table.layout.places):
            return
        room = self._view.in_view.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        pile, card = table.layout.extent(spot.pile), table.layout.card(spot.card)
        width = int(min(card.width() * _ENLARGEMENT, room.height() / ASPECT, room.width()))
        rect = QRect(0, 0, width, round(width * ASPECT))
        rect.moveTop(max(room.top(), min(card.top() - width, room.bottom() - rect.height())))
        if pile.center().x() > room.center().x():
            rect.moveLeft(max(room.left(), pile.left() - _MARGIN - width))
        else:
            rect.moveLeft(min(room.right() - width, pile.right() + _MARGIN))
        art = CardPixmaps(table.art.style, width, table.art.ratio)
        self.item.setPixmap(art.face(spot.card))
        self.item.setPos(rect.topLeft().toPointF() + art.offset)
