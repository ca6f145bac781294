"""Where everything lies. Drawing, clicks and accessible rectangles all come from this.

The size of the cards and the places of the piles depend on the table's size alone, so no move
changes them. A column that grows too long for the table tightens by itself.
"""

from enum import Enum, auto
from itertools import combinations_with_replacement, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Pile, Position
from klondike_qt.play.cursor import PILES, Spot, showing
from klondike_qt.ui.targets import FINGER

from .art.card_pixmaps import ASPECT
from .art.tags import TAG_STRIP, stock_tiles
from .look import Look

# In card widths.
_MARGIN, _MIN_GAP, _MAX_GAP, _LABEL, _FAN, _STOCK_ROW = 0.12, 0.08, 0.42, 0.24, 0.34, 0.5
# In card heights: how much shows of a covered card, face down and face up.
# Any tighter, and a back would show nothing but its white border.
_DOWN, _TIGHT_DOWN, _COLLAPSED = 0.085, 0.06, 0.17
_UP, _PORTRAIT_UP = 0.26, 0.46
_LEAST_ROOM = 1.8  # In card heights: every table has this much room below a column's first card.
_WHOLE_FAN = 0.98  # In card widths. An installed deck may have its ranks on the right.
_OVERHANG = 0.6  # How much of its last card an opened column may push off the table.
_OPENING = 1.25  # A column under a finger spreads by this much at least.
_OPENED_DEPTH = 55  # Above the top row, which an opened column may rise over.

# The smallest table, in card widths.
CARDS_ACROSS = 7 + 6 * _MIN_GAP + 2 * _MARGIN
CARDS_DOWN = 2 * _MARGIN + _LABEL + ASPECT * (2 + _LEAST_ROOM)


class Side(Enum):
    """What is shown of a card."""

    FACE = auto()
    BACK = auto()
    TAGGED_BACK = auto()


class Place(NamedTuple):
    """Where one card lies, and how it is shown."""

    x: int
    y: int
    depth: int
    side: Side
    drawn: bool = True  # Cards deep in a squared pile would only darken its shadow.


class Display(NamedTuple):
    """The passing states that change how a position is shown."""

    open_cards: bool = False
    covered: bool = False  # Every card shows its back, as in a pause.
    opened: Pile | None = None  # The waste, spread out; or a column, if it would hide ranks.
    for_finger: bool = False  # That column is spread in any case, for a finger to choose a card.
    open_stock: bool = False  # Without the face-down cards of the columns, as in a puzzle.

    @property
    def lists_stock(self) -> bool:
        return self.open_cards or self.open_stock


class _Steps(NamedTuple):
    """From each card of a column to the next, in card heights."""

    down: float
    up: float


class Layout:
    """One position on a table of one size."""

    def __init__(
        self, size: QSize, position: Position, look: Look, display: Display | None = None
    ) -> None:
        self.size, self.position, self.look = size, position, look
        self.display = display or Display()
        fitting = min(size.width() / CARDS_ACROSS, size.height() / CARDS_DOWN)
        self.width = width = max(12, int(fitting))
        self.height = round(width * ASPECT)
        self._margin = int(width * _MARGIN)
        self._pitch = min((size.width() - 2 * self._margin - width) / 6, width * (1 + _MAX_GAP))
        self._left = (size.width() - 6 * self._pitch - width) / 2
        # A tall window gives a little of its spare height to the space around the top row.
        spare = min(max(0, size.height() - round(width * CARDS_DOWN)) // 16, width // 4)
        self._top = self._margin + spare
        self._columns_top = self._top + self.height + spare + int(width * _LABEL)
        if self.display.lists_stock:
            self._columns_top += int(width * _STOCK_ROW) + self._margin
        self._room = (size.height() - self._margin - self._columns_top) / self.height - 1
        opened = self.display.opened
        if opened and not (self.display.for_finger or self.hides_ranks(opened)):
            self.display = self.display._replace(opened=None)
        self.places: dict[Card, Place] = {}
        self._place_top_row()
        for pile in COLUMNS:
            self._place_column(pile)

    def is_collapsed(self, pile: Pile) -> bool:
        """Whether a column's face-down cards are shown as one, with a count.

        They are if the player wishes, or if the column is short of room and that gains some.
        """
        if self.display.open_cards or not pile.is_column:
            return False
        down, up = self.position.columns[pile - 1]
        backs, faces = len(down) * _TIGHT_DOWN, (len(up) - 1) * self.look.style.strip
        return self.look.collapse or (backs > _COLLAPSED and backs + faces > self._room)

    def slot(self, pile: Pile) -> QRect:
        x = round(self._left + self._pitch * self.look.arrangement.place(pile))
        return QRect(x, self._columns_top if pile.is_column else self._top, self.width, self.height)

    def label(self, column: Pile) -> QRect:
        """The strip over a column, which holds its number."""
        slot, height = self.slot(column), int(self.width * _LABEL)
        return QRect(slot.x(), slot.y() - height, self.width, height)

    def stock_row(self) -> QRect:
        """The strip under the top row in which open cards and puzzles list the stock."""
        across = self.slot(COLUMNS[0]).united(self.slot(COLUMNS[-1]))
        top = self._top + self.height + self._margin
        return QRect(across.x(), top, across.width(), int(self.width * _STOCK_ROW))

    def listed_at(self, point: QPoint) -> Card | None:
        """The card that the stock's row shows there."""
        if not self.display.lists_stock or self.display.covered:
            return None
        row, mirrored = self.stock_row(), self.look.arrangement.is_mirrored(Pile.STOCK)
        tiles, inside = stock_tiles(self.position, row.size(), mirrored), point - row.topLeft()
        return next((card for card, tile in tiles.items() if tile.contains(inside)), None)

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
        """A whole pile, with its empty place."""
        rect = self.slot(pile).united(self.top(pile))
        if pile.is_column:
            cards = self.position.face_down(pile) or self.position.face_up(pile)
        else:
            cards = showing(self.position, pile)
        return rect.united(self.card(cards[0])) if cards else rect

    def visible(self, spot: Spot) -> QRect:
        """The uncovered part of a card. Of a column in use: its number and face-down cards."""
        pile, card = spot
        cards = showing(self.position, pile)
        if card is None:
            if not (pile.is_column and cards):
                return self.extent(pile)
            rect = self.label(pile)
            rect.moveTop(self.extent(pile).top() - rect.height())
            rect.setTop(max(0, rect.top()))
            rect.setBottom(self.places[cards[0]].y - 1)
            return rect
        rect = self.card(card)
        if card == cards[-1]:
            rect.setBottom(min(rect.bottom(), self.size.height() - 1))
        elif pile.is_column:
            rect.setBottom(self.places[cards[cards.index(card) + 1]].y - 1)
        else:
            rect.setRight(self.places[cards[cards.index(card) + 1]].x - 1)
        return rect

    def spot_at(self, point: QPoint) -> Spot | None:
        # The opened pile comes first, since it may cover others.
        for pile in sorted(PILES, key=lambda pile: pile is not self.display.opened):
            if self.extent(pile).left() <= point.x() <= self.extent(pile).right():
                for card in (*showing(self.position, pile), None):
                    if self.visible(Spot(pile, card)).contains(point):
                        return Spot(pile, card)
        return None

    def drop_area(self, pile: Pile) -> QRect:
        """A column takes a drop anywhere below its number."""
        if not pile.is_column:
            return self.extent(pile)
        rect = self.slot(pile)
        rect.setBottom(self.size.height())
        return rect

    def hides_ranks(self, pile: Pile) -> bool:
        """Whether a pile must be opened for every index to be sure to show whole."""
        if pile is Pile.WASTE:
            return len(self.position.fan) > 1 and not self.display.covered
        return pile.is_column and self._spread(pile, self._stages(pile)[-1]) > self._room

    def free_rect(self, within: QRect) -> QRect:
        """The largest rectangle below the piles that touches none of them."""
        piles = sorted((self.extent(pile) for pile in COLUMNS), key=QRect.x)
        free = []
        for first, last in combinations_with_replacement(range(len(piles)), 2):
            left = piles[first - 1].right() + 1 if first else 0
            right = piles[last + 1].left() if last + 1 < len(piles) else self.size.width()
            top = max(pile.bottom() for pile in piles[first : last + 1]) + 1
            height = max(0, self.size.height() - top)
            free.append(QRect(left, top, right - left, height).intersected(within))
        return max(free, key=lambda rect: rect.width() * rect.height())

    # Columns

    def _stages(self, pile: Pile) -> list[_Steps]:
        """The spacings that a growing column goes through. All show every index."""
        strip = self.look.style.strip
        # A tall window spreads the columns as far as lets one of ordinary length fit.
        up = min(max(_UP, strip, self._room / 11), _PORTRAIT_UP)
        stages = [_Steps(_DOWN * up / _UP, up), _Steps(_TIGHT_DOWN, strip)]
        if self.display.open_cards:
            return [stage._replace(down=TAG_STRIP) for stage in stages]
        if self.is_collapsed(pile):
            return [stage._replace(down=_COLLAPSED) for stage in stages]
        return stages

    def _spread(self, pile: Pile, steps: _Steps) -> float:
        """How far below its first card a column's last one lies."""
        down, up = self.position.columns[pile - 1]
        hidden = min(1, len(down)) if self.is_collapsed(pile) else len(down)
        return steps.down * hidden + steps.up * max(0, len(up) - 1)

    def _steps(self, pile: Pile, stages: list[_Steps], room: float) -> _Steps:
        """The widest spacing at which a column fits in `room`."""
        if self._spread(pile, stages[0]) <= room:
            return stages[0]
        tightest = _Steps(0 if self.display.open_cards else stages[-1].down, 0)
        for loose, tight in pairwise([*stages, tightest]):
            most, least = self._spread(pile, loose), self._spread(pile, tight)
            if least <= room < most:
                ease = (room - least) / (most - least)
                return _Steps(*(a + ease * (b - a) for a, b in zip(tight, loose, strict=True)))
        return tightest

    def _place_column(self, pile: Pile) -> None:
        down, up = self.position.columns[pile - 1]
        slot, stages, room = self.slot(pile), self._stages(pile), self._room
        y, floor = float(slot.y()), 0
        if pile is self.display.opened:
            if self.display.for_finger:
                wide = max(FINGER / self.height, stages[0].up * _OPENING)
                stages = [*(stage._replace(up=wide) for stage in stages), stages[-1]]
            # It grows downwards as far as its last card still shows, and then upwards.
            wanted = max(0.0, self._spread(pile, stages[1]) - room)
            overhang = min(wanted, _OVERHANG)
            rise = min(wanted - overhang, (y - self._margin) / self.height)
            y, room, floor = y - rise * self.height, room + overhang + rise, _OPENED_DEPTH
        steps = self._steps(pile, stages, room)
        tagged = self.display.open_cards and not self.display.covered
        for depth, card in enumerate(down, floor):
            drawn = not self.is_collapsed(pile) or card == down[-1]
            side = Side.TAGGED_BACK if tagged else Side.BACK
            self.places[card] = Place(slot.x(), round(y), depth, side, drawn)
            y += drawn * steps.down * self.height
        for depth, card in enumerate(up, floor + len(down)):
            self.places[card] = Place(slot.x(), round(y), depth, self._face)
            y += steps.up * self.height

    # The top row

    @property
    def _face(self) -> Side:
        return Side.BACK if self.display.covered else Side.FACE

    def _fan_step(self) -> int:
        """An opened waste fills the gap beside it."""
        if self.display.opened is not Pile.WASTE:
            return round(self.width * _FAN)
        if self.look.deck_file:
            return round(self.width * _WHOLE_FAN)
        return int(self._pitch - self.width * (1 + _MIN_GAP) / 2)

    def _place_top_row(self) -> None:
        position, slot = self.position, self.slot(Pile.STOCK)
        for depth, card in enumerate(reversed(position.stock)):
            rise = depth // 8 * max(1, self.width // 60)  # A full stock looks thick.
            drawn = depth % 8 == 7 or card == position.stock[0]
            self.places[card] = Place(slot.x() - rise, slot.y() - rise, depth, Side.BACK, drawn)
        # The fan always opens to the right, which keeps each card's index in view.
        slot, step = self.slot(Pile.WASTE), self._fan_step()
        mirrored = self.look.arrangement.is_mirrored(Pile.WASTE)
        left = slot.x() - step * (len(position.fan) - 1) if mirrored else slot.x()
        buried = len(position.waste) - len(position.fan)
        floor = _OPENED_DEPTH if self.display.opened is Pile.WASTE else 0
        for depth, card in enumerate(position.waste):
            x = left + step * max(0, depth - buried)
            self.places[card] = Place(x, slot.y(), floor + depth, self._face, depth >= buried - 1)
        for pile in FOUNDATIONS:
            slot, cards = self.slot(pile), position.face_up(pile)
            for depth, card in enumerate(cards):
                drawn = depth >= len(cards) - 2
                self.places[card] = Place(slot.x(), slot.y(), depth, self._face, drawn)
