"""Cards in flight. This is decoration: it holds no state, and can be cut short at any moment."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QVariantAnimation, Signal
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

ABOVE_THE_TABLE = 100
ABOVE_THE_MARKS = 4 * ABOVE_THE_TABLE


class Flight(NamedTuple):
    """One card's way from one place to another. Times are in milliseconds."""

    item: QGraphicsPixmapItem
    start: QPointF
    end: QPointF
    depth: float
    delay: float
    duration: float
    turn_to: QPixmap | None  # The other side, if the card turns over on the way.

    def draw(self, now: float) -> None:
        share = min(1.0, (now - self.delay) / self.duration)
        if share < 0:
            return
        item = self.item
        item.show()
        item.setPos(self.start + (self.end - self.start) * (1 - (1 - share) ** 3))
        # A card that only shifts within its column stays between its neighbours.
        moving = share < 1 and self.start.x() != self.end.x()
        item.setZValue(self.depth + ABOVE_THE_TABLE * moving)
        if self.turn_to:
            if share >= 0.35 and item.pixmap().cacheKey() != self.turn_to.cacheKey():
                item.setPixmap(self.turn_to)
            scale = max(0.05, 1 - share / 0.35 if share < 0.35 else (share - 0.35) / 0.65)
            middle = item.boundingRect().center().x()
            item.setTransform(QTransform(scale, 0, 0, 1, middle * (1 - scale), 0))


class Motion(QObject):
    """Runs one show at a time: `draw` with the time so far, and `settle` when it is over."""

    ended = Signal(bool)  # True if the show ran to its end, and False if it was cut short.

    def __init__(self, settle: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._settle = settle
        self._draw: Callable[[float], None] | None = None
        self._stays = False
        self.animation = QVariantAnimation(self)
        self.animation.valueChanged.connect(self._advance)
        self.animation.finished.connect(self._complete)

    @property
    def running(self) -> bool:
        return self._draw is not None

    def run(self, draw: Callable[[float], None], duration: float, stays: bool = False) -> None:
        """With `stays`, a show that reaches its end leaves its last frame on the table."""
        self._draw, self._stays = None, stays
        self.animation.stop()
        self.animation.setDuration(round(duration))
        self.animation.setStartValue(0.0)
        self.animation.setEndValue(float(duration))
        self._draw = draw
        self.animation.start()

    def fly(self, flights: Sequence[Flight]) -> None:
        airborne = list(flights)

        def draw(now: float) -> None:
            for flight in airborne:
                flight.draw(now)
            airborne[:] = [flight for flight in airborne if now < flight.delay + flight.duration]

        self.run(draw, max(flight.delay + flight.duration for flight in flights))

    def finish(self) -> None:
        """Cut the show short."""
        self._end(complete=False)

    def _complete(self) -> None:
        self._end(complete=True)

    def _end(self, complete: bool) -> None:
        if self.running:
            self._draw = None
            self.animation.stop()
            if not (complete and self._stays):
                self._settle()
            self.ended.emit(complete)

    def _advance(self, now: float) -> None:
        if self._draw:
            self._draw(now)
