"""One card, enlarged, beside the board."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.engine import Card, Pile, turned_up
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot, showing, spot_of
from klondike_qt.play.events import Event

from .art.card_pixmaps import ASPECT, SHADOW, CardPixmaps
from .art.table import paint_table
from .board import Board
from .furniture import slot_mark
from .layout import CARDS_ACROSS, CARDS_DOWN

_LEAST_ENLARGEMENT = 1.35  # Over the board's cards.
_LEAST_SHARE = 0.25  # Of the width that it shares with the board.
_FRAME = 1 + 2 * SHADOW  # Its width over its card's.


class Magnifier(QWidget):
    """Shows whichever came last: the card under the pointer, the focused card or one just turned.

    It sets its own width, so that its card is larger than the board's at any zoom.
    """

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self._controller = board, board.controller
        self._spot = self._cursor = self._controller.cursor
        self._art: CardPixmaps | None = None
        self._rendered: Card | None = None
        board.drawn.connect(self._on_events)
        board.laid_out.connect(self._fit)
        board.pointer.hover.spot_changed.connect(self._look_at)

    @property
    def card(self) -> Card | None:
        """The card whose face is shown."""
        position, (pile, card) = self._controller.position, self._spot
        if self._board.paused:
            return None
        return card if card in showing(position, pile) else position.top(pile)

    def picture(self) -> QPixmap:
        art, card = self._fitting_art(), self.card
        if self._rendered and self._rendered != card:
            art.forget(self._rendered)  # At this size, the whole deck would take tens of megabytes.
        self._rendered = card
        if card:
            return art.face(card)
        position, pile = self._controller.position, self._spot.pile
        has_cards = position.face_down(pile) or position.face_up(pile)
        return art.back() if has_cards else art.slot(slot_mark(position, pile))

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, look = self.picture(), self._board.appearance.look
        size = picture.deviceIndependentSize()
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()), look.table)
            spare = QPointF(self.width() - size.width(), self.height() - size.height())
            painter.drawPixmap((spare / 2).toPoint(), picture)

    def _fitting_art(self) -> CardPixmaps:
        width = max(12, int(min(self.width() / _FRAME, self.height() / (ASPECT + 2 * SHADOW))))
        wanted, art = (
            (self._board.appearance.look.style, width, self.devicePixelRatioF()),
            self._art,
        )
        if art is None or (art.style, art.width, art.ratio) != wanted:
            art = self._art = CardPixmaps(*wanted)
        return art

    def _fit(self) -> None:
        """The board's cards shrink as this widens, so the width is worked out from the sum."""
        if parent := self.parentWidget():
            cards = _LEAST_ENLARGEMENT * _FRAME * self._board.zoom  # In unzoomed card widths.
            card = min(parent.width() / (CARDS_ACROSS + cards), self._board.height() / CARDS_DOWN)
            self.setFixedWidth(math.ceil(max(cards * card, parent.width() * _LEAST_SHARE)))
        self.update()

    def _look_at(self, spot: Spot) -> None:
        self._spot = spot
        self.update()

    def _on_events(self, events: list[Event]) -> None:
        cursor, moved = self._controller.cursor, self._controller.cursor != self._cursor
        self._cursor = cursor
        if moved or any(isinstance(event, ev.Arrived | ev.PickedUp | ev.Dealt) for event in events):
            self._spot = cursor
        self._look_at(self._just_turned(events) or self._spot)

    def _just_turned(self, events: list[Event]) -> Spot | None:
        position = self._controller.position
        for event in events:
            if isinstance(event, ev.Moved | ev.SentUp | ev.TurnedStock):
                if event.before.stock != position.stock:
                    return Spot(Pile.WASTE if position.waste else Pile.STOCK)
                for card in turned_up(event.before, position):
                    return spot_of(position, card)
        return None
