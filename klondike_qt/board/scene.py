"""Draws a layout, and moves the cards from the last one to it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from klondike_qt.engine import COLUMNS, DECK, Card, Pile, Position, can_turn
from klondike_qt.play.cursor import PILES

from .art.card_art import SHADOW, CardArt, SlotMark
from .art.table import Sign
from .art.themes import TABLES
from .captions import Caption
from .celebration import DURATION_MS, Celebration
from .layout import Layout, Place
from .motion import ABOVE_THE_TABLE, Flight, Motion, flying, landing_time

_LONGEST_QUEUE = 8  # Move durations that a queue of cards may take to leave.


class TableScene(QGraphicsScene):
    layout: Layout
    art: CardArt

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._art_key: tuple[object, ...] = ()
        self._slots = {pile: self._new_item(-2) for pile in PILES}
        self.cards = {card: self._new_item(0) for card in DECK}
        self._numbers = {pile: Caption(self, -1) for pile in COLUMNS}
        self.counts = {pile: Caption(self, 50) for pile in (Pile.STOCK, *COLUMNS)}
        self.banner = Caption(self, ABOVE_THE_TABLE * 4)
        self.motion = Motion(self._settle, self)
        self._lifted: Sequence[Card] = ()

    def draw(self, layout: Layout, ratio: float) -> None:
        """Show a layout at once."""
        self.motion.finish()
        self._adopt(layout, ratio)
        self._settle()

    def move_to(self, layout: Layout, ratio: float, queue: Sequence[Card] = ()) -> None:
        """Glide to a layout. The cards of `queue` leave one after another."""
        self.motion.finish()
        before, art = self.layout.places, self.art
        self._adopt(layout, ratio)
        if art is not self.art or not layout.look.move_ms:
            self._settle()
        else:
            self._fly(self._flights(before, queue))

    def deal(self, layout: Layout, ratio: float) -> None:
        self.draw(layout, ratio)
        if not layout.look.move_ms or layout.position.won:
            return
        columns = [down + up for down, up in layout.position.columns]
        queue = [cards[row] for row in range(19) for cards in columns if row < len(cards)]
        stock = layout.slot(Pile.STOCK)
        in_stock = Place(stock.x(), stock.y(), 0, face_up=False, drawn=False)
        for card in queue:
            self._put(card, in_stock)
        self._fly(self._flights(layout.places | dict.fromkeys(queue, in_stock), queue, pace=0.09))

    def lift(self, cards: Sequence[Card]) -> None:
        """Take cards off the table while they are dragged."""
        self.motion.finish()
        self._lifted = cards
        self._settle()

    def release(self, offset: QPoint) -> None:
        """Put the lifted cards down away from their places; the next `move_to` starts there."""
        cards, self._lifted = self._lifted, ()
        self._settle()
        for card in cards:
            self.cards[card].moveBy(offset.x(), offset.y())

    def _new_item(self, depth: float) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        item.setZValue(depth)
        self.addItem(item)
        return item

    def _adopt(self, layout: Layout, ratio: float) -> None:
        self.layout, look = layout, layout.look
        key = (look.deck, look.back, look.table, look.indices, layout.width, ratio)
        if key != self._art_key:
            self._art_key, self.art = key, CardArt(*key)
            margin = round(layout.width * ratio * SHADOW) / ratio
            for item in (*self.cards.values(), *self._slots.values()):
                item.setOffset(-margin, -margin)
        self.setSceneRect(0, 0, layout.size.width(), layout.size.height())
        for pile, item in self._slots.items():
            _set_pixmap(item, self.art.slot(slot_mark(layout.position, pile)))
            item.setPos(layout.slot(pile).topLeft())
        for pile, caption in self._numbers.items():
            box = QRectF(layout.label(pile))
            inset = box.height() * 0.14
            caption.draw(str(int(pile)), box.adjusted(0, inset, 0, -inset), TABLES[look.table].ink)
        for pile, caption in self.counts.items():
            count = len(layout.position.face_down(pile)) * (look.collapse or pile is Pile.STOCK)
            box = QRectF(layout.slot(pile))
            box.setHeight(layout.height * 0.14)
            box.translate(0, layout.height * (0.015 if pile.is_column else 0.8))
            caption.draw(str(count or ""), box)

    def _side(self, card: Card, face_up: bool) -> QPixmap:
        return self.art.face(card) if face_up else self.art.back()

    def _put(self, card: Card, place: Place) -> None:
        item = self.cards[card]
        item.setVisible(place.drawn and card not in self._lifted)
        if place.drawn:  # Rendering a buried face would be time lost.
            _set_pixmap(item, self._side(card, place.face_up))
        item.setPos(place.x, place.y)
        item.setZValue(place.depth)
        item.setTransform(QTransform())

    def _settle(self) -> None:
        for card, place in self.layout.places.items():
            self._put(card, place)

    def _flights(
        self, before: dict[Card, Place], queue: Sequence[Card], pace: float = 0.45
    ) -> list[Flight]:
        duration = self.layout.look.move_ms
        between = duration * min(pace, _LONGEST_QUEUE / max(1, len(queue)))
        delays = {card: index * between for index, card in enumerate(queue)}
        flights = []
        for card, place in self.layout.places.items():
            item, old = self.cards[card], before[card]
            end, turns = QPointF(place.x, place.y), old.face_up != place.face_up
            if (item.pos() != end or turns) and (old.drawn or place.drawn or card in delays):
                _set_pixmap(item, self._side(card, old.face_up))
                side = self._side(card, place.face_up) if turns else None
                delay = delays.get(card, 0.0)
                flights.append(Flight(item, item.pos(), end, place.depth, delay, duration, side))
            elif place.drawn or not old.drawn:
                self._put(card, place)
        return flights

    def _fly(self, flights: list[Flight]) -> None:
        if self.layout.position.won:
            self._celebrate(flights)
        elif flights:
            self.motion.fly(flights)
        else:
            self._settle()

    def _celebrate(self, flights: list[Flight]) -> None:
        if not flights:
            self._settle()
            return
        for card in DECK:
            if not any(flight.item is self.cards[card] for flight in flights):
                _set_pixmap(self.cards[card], self.art.face(card))
        land, landed = flying(flights), landing_time(flights)
        celebration = Celebration(self.cards, self.layout)

        def draw(now: float) -> None:
            land(now)
            if now > landed:
                celebration.draw(now - landed)

        self.motion.run(draw, landed + DURATION_MS)


def slot_mark(position: Position, pile: Pile) -> SlotMark:
    if pile.is_column:
        return Sign.CROWN
    if pile.is_foundation:
        return pile.suit
    if pile is Pile.WASTE:
        return Sign.BLANK
    return Sign.RECYCLE if can_turn(position) else Sign.SPENT


def _set_pixmap(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    if item.pixmap().cacheKey() != pixmap.cacheKey():  # Setting it again would repaint.
        item.setPixmap(pixmap)
