"""Draws a layout, and moves the cards from the last one to it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import ACE, DECK, Card, Pile
from klondike_qt.play.settings.values import Celebration

from .art.card_pixmaps import ASPECT, CardPixmaps
from .art.shadow import blur_of, cast_shadow
from .art.style import Style
from .furniture import Furniture
from .items import new_item, set_pixmap
from .layout import Layout, Place, Side
from .motion import ABOVE_THE_MARKS, Flight, Motion

if TYPE_CHECKING:
    from .celebration.stage import Show

LIFT = 1.06  # How much larger cards look while they are dragged.
_SHADOW_FALL = QPointF(0.07, 0.13)  # In card widths.
_LONGEST_QUEUE = 8  # A queue of cards leaves within the time of this many moves.
_LONGEST_COLUMN = 19
_CLEARING_MS = 500  # How long the empty places take to fade when the celebration starts.
_PIXELS_AT_ONCE = 400_000  # Of new faces: about five cards in full screen.


class TableScene(QGraphicsScene):
    """The 52 cards and what lies under them. `layout` and `art` exist once it has been drawn."""

    layout: Layout
    art: CardPixmaps

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._art_key: tuple[object, ...] = ()
        self._next_art: CardPixmaps | None = None
        self.furniture = Furniture(self)
        self.cards = {card: new_item(self) for card in DECK}
        self.motion = Motion(self._settle, self)
        self.celebration: Show | None = None
        self._lifted: Sequence[Card] = ()
        self._shadow = new_item(self, ABOVE_THE_MARKS - 1)

    def prepare(self, layout: Layout, ratio: float) -> bool:
        """Render a few faces of a new deck. Whether the layout can now be drawn without a stop."""
        style, *size = key = layout.look.style, layout.width, ratio
        if tuple(size) != self._art_key[1:] or style == self._art_key[0]:
            return True
        is_first_call = self._next_art is None
        self._next_art = art = self._art_for(*key)
        waiting = [
            card
            for card, place in layout.places.items()
            if place.drawn and place.side is Side.FACE and not art.has_face(card)
        ]
        count = max(1, int(_PIXELS_AT_ONCE / (ASPECT * (layout.width * ratio) ** 2)))
        if is_first_call and len(waiting) > count:
            return False  # The rest of the window is busy with the new look just now.
        for card in waiting[:count]:
            art.face(card)
        return len(waiting) <= count

    def draw(self, layout: Layout, ratio: float) -> None:
        """Show a layout at once."""
        self.stop()
        self._adopt(layout, ratio)
        self._settle()

    def move_to(self, layout: Layout, ratio: float, queue: Sequence[Card] = ()) -> None:
        """Glide to a layout. The cards of `queue` leave one after another."""
        self.stop()
        before, art = self.layout.places, self.art
        self._adopt(layout, ratio)
        if art is not self.art or not layout.look.move_ms:
            self._settle()
        else:
            self._fly(self._flights(before, queue))

    def deal(self, layout: Layout, ratio: float) -> None:
        """Deal the columns of a layout from the stock, row by row."""
        self.draw(layout, ratio)
        if not layout.look.move_ms or layout.position.won:
            return
        columns = [down + up for down, up in layout.position.columns]
        rows = range(_LONGEST_COLUMN)
        queue = [cards[row] for row in rows for cards in columns if row < len(cards)]
        stock = layout.slot(Pile.STOCK)
        in_stock = Place(stock.x(), stock.y(), 0, Side.BACK, drawn=False)
        for card in queue:
            self._put(card, in_stock)
        self._fly(self._flights(layout.places | dict.fromkeys(queue, in_stock), queue, pace=0.09))

    def celebrate(self, kind: Celebration, area: QRectF) -> None:
        """Play the win within `area`. Its last frame stays until something else is drawn."""
        from .celebration.shows import SHOWS
        from .celebration.stage import Stage

        self.stop()
        stage = Stage(self, self.layout, area, self.art.ratio, self._take_off_foundation)
        self.celebration = show = SHOWS[kind](stage)

        def draw(now: float) -> None:
            self.furniture.fade(1 - now / _CLEARING_MS)
            show.draw(now)

        self.motion.run(draw, show.duration, stays=True)

    def stop(self) -> None:
        """End any motion or celebration, with every card in its place."""
        self.motion.finish()
        if self.celebration:
            self._settle()

    def lift(self, cards: Sequence[Card]) -> None:
        """Take cards off the table while they are dragged."""
        self.stop()
        self._lifted = cards
        self._settle()

    def shade(self, offset: QPoint | None) -> None:
        """Cast the shadow of the lifted cards, which are this far from their places or gone."""
        if offset is None or not self._lifted:
            self._shadow.setPixmap(QPixmap())
            return
        run, width = self._lifted_rect(), self.layout.width
        if self._shadow.pixmap().isNull():
            self._shadow.setPixmap(cast_shadow(run.size(), width))
        corner = run.topLeft() + offset - QPoint(1, 1) * blur_of(width)
        self._shadow.setPos(corner + (_SHADOW_FALL * width).toPoint())

    def _lifted_rect(self) -> QRect:
        return self.layout.card(self._lifted[0]).united(self.layout.card(self._lifted[-1]))

    def carry(self, offset: QPoint) -> None:
        """Show the lifted cards this far from their places, over everything else."""
        for card in self._lifted:
            item, place = self.cards[card], self.layout.places[card]
            item.setPos(place.x + offset.x(), place.y + offset.y())
            shift = (QPoint(place.x, place.y) - self._lifted_rect().center()) * (LIFT - 1)
            item.setTransform(QTransform(LIFT, 0, 0, LIFT, shift.x(), shift.y()))
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setZValue(ABOVE_THE_MARKS + place.depth)
            item.show()

    def release(self, offset: QPoint) -> None:
        """Put the lifted cards down away from their places; the next `move_to` starts there."""
        cards, self._lifted = self._lifted, ()
        self.shade(None)
        self._settle()
        for card in cards:
            self.cards[card].setTransformationMode(Qt.TransformationMode.FastTransformation)
            self.cards[card].moveBy(offset.x(), offset.y())

    def picture(self, card: Card, side: Side) -> QPixmap:
        if side is Side.FACE:
            return self.art.face(card)
        return self.art.back() if side is Side.BACK else self.art.tagged_back(card)

    def _art_for(self, style: Style, width: int, ratio: float) -> CardPixmaps:
        art = CardPixmaps(style, width, ratio)
        for earlier in filter(None, (self.art if self._art_key else None, self._next_art)):
            art.keep_faces_of(earlier)
        return art

    def _adopt(self, layout: Layout, ratio: float) -> None:
        self.layout, key = layout, (layout.look.style, layout.width, ratio)
        if key != self._art_key:
            self._art_key, self.art, self._next_art = key, self._art_for(*key), None
            for item in self.cards.values():
                item.setPixmap(QPixmap())  # The new pixmaps can then reuse the old ones' memory.
                item.setOffset(self.art.offset)
        self.setSceneRect(0, 0, layout.size.width(), layout.size.height())
        self.furniture.draw(layout, self.art)

    def _put(self, card: Card, place: Place) -> None:
        item = self.cards[card]
        item.setVisible(place.drawn and card not in self._lifted)
        # A buried card is not rendered, and does not keep its pixmap in memory.
        set_pixmap(item, self.picture(card, place.side) if place.drawn else QPixmap())
        item.setPos(place.x, place.y)
        item.setZValue(place.depth)
        item.setTransform(QTransform())

    def _settle(self) -> None:
        if self.celebration:
            self.celebration.remove()
            self.celebration = None
            self.furniture.fade(1)
        for card, place in self.layout.places.items():
            self._put(card, place)

    def _take_off_foundation(self, card: Card) -> QPixmap:
        face = self.art.face(card)
        self.art.forget(card)
        self._put(card, self.layout.places[card]._replace(drawn=False))
        if card.rank > ACE:
            under = Card.of(card.rank - 1, card.suit)
            self._put(under, self.layout.places[under]._replace(drawn=True))
        return face

    def _flights(
        self, before: dict[Card, Place], queue: Sequence[Card], pace: float = 0.45
    ) -> list[Flight]:
        duration = self.layout.look.move_ms
        between = duration * min(pace, _LONGEST_QUEUE / max(1, len(queue)))
        delays = {card: index * between for index, card in enumerate(queue)}
        flights = []
        for card, place in self.layout.places.items():
            item, old = self.cards[card], before[card]
            end, turns = QPointF(place.x, place.y), old.side is not place.side
            if (item.pos() != end or turns) and (old.drawn or place.drawn or card in delays):
                set_pixmap(item, self.picture(card, old.side))
                side = self.picture(card, place.side) if turns else None
                delay = delays.get(card, 0.0)
                flights.append(Flight(item, item.pos(), end, place.depth, delay, duration, side))
            elif place.drawn or not old.drawn:
                self._put(card, place)
        return flights

    def _fly(self, flights: list[Flight]) -> None:
        if flights:
            self.motion.fly(flights)
        else:
            self._settle()
