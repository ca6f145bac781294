"""The cards leap off the foundations and bounce away, each leaving a trail of itself."""

from random import Random

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from klondike_qt.engine import DECK, Card

from .stage import Show, Stage, eased

_BETWEEN_MS = 125  # From one card's leaving to the next's.
_CROSSING_MS = (1700, 2700)  # The least and the most that a card takes to leave the table.
_PRINT_MS = 24  # From one print of a trail to the next.
_FALL_MS = 620  # For the table's whole height, from rest.
_FADE_AT_MS, _FADE_MS = _BETWEEN_MS * len(DECK) + _CROSSING_MS[1], 900
_LEFT_OVER = 0.13  # At full strength, the trails would be a restless ground for the win panel.
_SCALE = 0.62  # Smaller cards leave room for their arcs to be seen.


class _Trails(QGraphicsItem):
    """A clear sheet over the table, which keeps what is printed on it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._area = stage.area
        size = (stage.area.size() * stage.ratio).toSize()
        self.sheet = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self.sheet.setDevicePixelRatio(stage.ratio)
        self.sheet.fill(0)

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.drawImage(self._area.topLeft(), self.sheet)


class _Bouncer:
    """One card's way off the table. Speeds are in pixels a millisecond."""

    def __init__(self, stage: Stage, card: Card, random: Random, start: int) -> None:
        area, home = stage.area, stage.home(card)
        self.face = stage.take(card, _SCALE)
        self._size = self.face.deviceIndependentSize()
        self._start = self.printed = start
        self._floor = area.bottom() - self._size.height() / 2
        self._x, self._y = home.x(), min(home.y(), self._floor)
        # Most go the long way, which keeps both sides of the table in use.
        leftwards = random.random() < (home.x() - area.left()) / area.width()
        goal = area.left() - self._size.width() if leftwards else area.right() + self._size.width()
        self._crossing = random.uniform(*_CROSSING_MS)
        self._across = (goal - home.x()) / self._crossing
        self._gravity = 2 * area.height() / _FALL_MS**2
        self._down = -random.uniform(0, 0.28) * self._gravity * _FALL_MS
        self._spring = random.uniform(0.68, 0.86)

    @property
    def gone(self) -> bool:
        return self.printed - self._start > self._crossing

    def advance(self) -> QRectF:
        """The place of the next print."""
        self.printed += _PRINT_MS
        self._x += self._across * _PRINT_MS
        self._down += self._gravity * _PRINT_MS
        self._y += self._down * _PRINT_MS
        if self._y > self._floor:
            self._y, self._down = self._floor, -abs(self._down) * self._spring
        corner = QPoint(
            round(self._x - self._size.width() / 2), round(self._y - self._size.height() / 2)
        )
        return QRectF(corner, self._size)


class Cascade(Show):
    """The kings go first, then the queens, and so on."""

    duration = _FADE_AT_MS + _FADE_MS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._trails, self._random = _Trails(stage), Random()
        self._waiting = sorted(DECK, key=lambda card: card.rank)
        self._bouncing: list[_Bouncer] = []

    def draw(self, now: float) -> None:
        while self._waiting and (start := (len(DECK) - len(self._waiting)) * _BETWEEN_MS) <= now:
            self._bouncing.append(_Bouncer(self._stage, self._waiting.pop(), self._random, start))
        changed = QRectF()
        with QPainter(self._trails.sheet) as painter:
            painter.translate(-self._stage.area.topLeft())
            for card in self._bouncing:
                while card.printed <= now and not card.gone:
                    place = card.advance()
                    painter.drawPixmap(place.topLeft(), card.face)
                    changed |= place
        self._bouncing = [card for card in self._bouncing if not card.gone]
        if changed:
            self._trails.update(changed)
        faded = eased(min(1.0, max(0.0, (now - _FADE_AT_MS) / _FADE_MS)))
        self._trails.setOpacity(1 - (1 - _LEFT_OVER) * faded)
