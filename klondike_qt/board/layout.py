"""Where everything lies. Drawing, clicks and accessible rectangles all come from this."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Pile, Position
from klondike_qt.play.cursor import PILES, Spot, showing

from .art.card_art import ASPECT
from .art.themes import DECKS
from .look import Look

# In card widths.
_MARGIN, _MIN_GAP, _MAX_GAP, _LABEL, _FAN = 0.13, 0.1, 0.42, 0.27, 0.34
# In card heights: what shows of a covered card.
_DOWN, _MIN_DOWN, _COLLAPSED, _UP = 0.085, 0.035, 0.17, 0.26
# Cards are as large as a column of ordinary length allows, and shrink in steps for a longer one.
_ORDINARY_SPREAD, _SPREAD_STEP = 1.25, 0.5


class Place(NamedTuple):
    x: int
    y: int
    depth: int
    face_up: bool
    drawn: bool = True  # Cards deep in a squared pile would only darken its shadow.


class Layout:
    def __init__(self, size: QSize, position: Position, look: Look, shrunk: int = 0) -> None:
        self.size, self.position, self.look = size, position, look
        self._strip = DECKS[look.deck].strip
        longest = max(self._spread(pile, _MIN_DOWN, self._strip) for pile in COLUMNS)
        self.shrunk = max(shrunk, math.ceil((longest - _ORDINARY_SPREAD) / _SPREAD_STEP - 1e-9))
        tall = 2 * _MARGIN + _LABEL + ASPECT * (2 + _ORDINARY_SPREAD + self.shrunk * _SPREAD_STEP)
        wide = 7 + 6 * _MIN_GAP + 2 * _MARGIN
        self.width = width = max(12, int(min(size.width() / wide, size.height() / tall)))
        self.height = round(width * ASPECT)
        self._margin = int(width * _MARGIN)
        self._pitch = min((size.width() - 2 * self._margin - width) / 6, width * (1 + _MAX_GAP))
        self._left = (size.width() - 6 * self._pitch - width) / 2
        self._columns_top = self._margin + self.height + int(width * _LABEL)
        self.places: dict[Card, Place] = {}
        self._place_top_row()
        for pile in COLUMNS:
            self._place_column(pile)

    def slot(self, pile: Pile) -> QRect:
        x = round(self._left + self._pitch * self.look.arrangement.place(pile))
        y = self._columns_top if pile.is_column else self._margin
        return QRect(x, y, self.width, self.height)

    def label(self, column: Pile) -> QRect:
        """The strip over a column, which holds its number."""
        slot, height = self.slot(column), int(self.width * _LABEL)
        return QRect(slot.x(), slot.y() - height, self.width, height)

    def card(self, card: Card) -> QRect:
        place = self.places[card]
        return QRect(place.x, place.y, self.width, self.height)

    def top(self, pile: Pile) -> QRect:
        """Where the last card lies, or the first would."""
        cards = self.position.face_up(pile) or self.position.face_down(pile)[:1]
        return self.card(cards[-1]) if cards else self.slot(pile)

    def run(self, spot: Spot) -> QRect:
        """A card and those that move with it."""
        if spot.card is None:
            return self.extent(spot.pile)
        rect = self.card(spot.card)
        return rect.united(self.top(spot.pile)) if spot.pile.is_column else rect

    def extent(self, pile: Pile) -> QRect:
        rect = self.slot(pile).united(self.top(pile))
        return rect.united(self.card(self.position.fan[0])) if self._is_fan(pile) else rect

    def visible(self, spot: Spot) -> QRect:
        """The uncovered part of a card. Of a column in use: its number and face-down cards."""
        pile, card = spot
        cards = showing(self.position, pile)
        if card is None:
            if not (pile.is_column and cards):
                return self.extent(pile)
            rect = self.label(pile)
            rect.setBottom(self.places[cards[0]].y - 1)
            return rect
        rect = self.card(card)
        if card != cards[-1]:
            cover = self.places[cards[cards.index(card) + 1]]
            if pile.is_column:
                rect.setBottom(cover.y - 1)
            else:
                rect.setRight(cover.x - 1)
        return rect

    def spot_at(self, point: QPoint) -> Spot | None:
        for pile in PILES:
            for card in (*showing(self.position, pile), None):
                if self.visible(Spot(pile, card)).contains(point):
                    return Spot(pile, card)
        return None

    def drop_area(self, pile: Pile) -> QRect:
        """A column takes a drop anywhere below its number."""
        rect = self.extent(pile)
        if pile.is_column:
            rect.setBottom(self.size.height())
        return rect

    def _is_fan(self, pile: Pile) -> bool:
        return pile is Pile.WASTE and bool(self.position.waste)

    def _spread(self, pile: Pile, down_step: float, up_step: float) -> float:
        """How far below its first card a column's last one lies."""
        down, up = self.position.columns[pile - 1]
        hidden = _COLLAPSED * bool(down) if self.look.collapse else down_step * len(down)
        return hidden + up_step * max(0, len(up) - 1)

    def _place_column(self, pile: Pile) -> None:
        down, up = self.position.columns[pile - 1]
        slot, roomy = self.slot(pile), max(_UP, self._strip)
        room = (self.size.height() - self._margin - slot.y()) / self.height - 1
        tight, loose = self._spread(pile, _MIN_DOWN, self._strip), self._spread(pile, _DOWN, roomy)
        ease = 1.0 if loose <= max(room, tight) else max(0.0, (room - tight) / (loose - tight))
        down_step = (_MIN_DOWN + ease * (_DOWN - _MIN_DOWN)) * self.height
        up_step = (self._strip + ease * (roomy - self._strip)) * self.height
        y = float(slot.y())
        for depth, card in enumerate(down):
            drawn = not self.look.collapse or card == down[-1]
            self.places[card] = Place(slot.x(), round(y), depth, False, drawn)
            y += drawn * (_COLLAPSED * self.height if self.look.collapse else down_step)
        for depth, card in enumerate(up, len(down)):
            self.places[card] = Place(slot.x(), round(y), depth, True)
            y += up_step

    def _place_top_row(self) -> None:
        position, slot = self.position, self.slot(Pile.STOCK)
        for depth, card in enumerate(reversed(position.stock)):
            rise = depth // 8 * max(1, self.width // 60)  # A full stock looks thick.
            drawn = depth % 8 == 7 or card == position.stock[0]
            self.places[card] = Place(slot.x() - rise, slot.y() - rise, depth, False, drawn)
        # The fan always opens to the right, which keeps each card's index in view.
        slot, step = self.slot(Pile.WASTE), round(self.width * _FAN)
        mirrored = self.look.arrangement.is_mirrored(Pile.WASTE)
        left = slot.x() - step * (len(position.fan) - 1) if mirrored else slot.x()
        buried = len(position.waste) - len(position.fan)
        for depth, card in enumerate(position.waste):
            x = left + step * max(0, depth - buried)
            self.places[card] = Place(x, slot.y(), depth, True, depth >= buried - 1)
        for pile in FOUNDATIONS:
            slot, cards = self.slot(pile), position.face_up(pile)
            for depth, card in enumerate(cards):
                self.places[card] = Place(slot.x(), slot.y(), depth, True, depth >= len(cards) - 2)
