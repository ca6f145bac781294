"""Sorts what touches the board into one finger that plays, two that zoom, and the rest."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QEventPoint, QMouseEvent, QTouchEvent

from klondike_qt.board.pointing.pointer import Pointer
from klondike_qt.board.pointing.scrolling import Scroller
from klondike_qt.board.table_view import TableView
from klondike_qt.input.devices import is_finger, is_pen
from klondike_qt.play.controller import Controller

from .finger import Finger
from .pinch import Pinch

_PEN = -1  # In place of a touch's number.


class TouchScreen(QObject):
    """An event filter for the board's viewport. A pen is one more finger."""

    def __init__(
        self, view: TableView, controller: Controller, pointer: Pointer, scroller: Scroller
    ) -> None:
        super().__init__(view)
        self._view, self._controller = view, controller
        self._pointer, self._scroller = pointer, scroller
        self.finger = Finger(view, controller, pointer, scroller)
        self._pinch: Pinch | None = None
        self._places: dict[int, QPoint] = {}  # Of the one or two touches that count.
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        view.viewport().installEventFilter(self)

    @property
    def is_pinching(self) -> bool:
        return self._pinch is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            event.setAccepted(is_finger(event) and self._view.is_drawn)
            if event.isAccepted():
                self._on_touch(event)
            return True
        if isinstance(event, QMouseEvent) and (is_finger(event) or is_pen(event)):
            # Windows sends each touch again as a click, and a long one as a right click.
            if is_pen(event) and self._view.is_drawn:
                self._on_pen(event)
            return True
        return False

    def _on_touch(self, event: QTouchEvent) -> None:
        if event.type() != QEvent.Type.TouchUpdate and _PEN not in self._places:
            present = {point.id() for point in event.points()}
            if event.type() != QEvent.Type.TouchEnd or not present >= set(self._places):
                self._cancel()  # The system has taken the touch, or its end was never reported.
        if event.type() == QEvent.Type.TouchCancel:
            return
        for point in event.points():
            number, place = point.id(), point.position().toPoint()
            if point.state() == QEventPoint.State.Pressed:
                self._land(number, place, event.timestamp())
            elif point.state() == QEventPoint.State.Released:
                self._lift(number, place)
            else:
                self._move(number, place)
        if self._pinch:  # Once both have moved, or a pan would seem to pinch.
            self._pinch.follow(*self._places.values())

    def _on_pen(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(_PEN, place)
        elif event.button() == Qt.MouseButton.LeftButton:
            if event.type() == QEvent.Type.MouseButtonRelease:
                self._lift(_PEN, place)
            elif _PEN in self._places or not self._pointer.drag:
                self._cancel()  # Whatever lay on the screen before the pen is the hand's edge.
                self._land(_PEN, place, event.timestamp())

    def _land(self, number: int, place: QPoint, time: int) -> None:
        if self._pinch or self._pointer.drag or self.finger.is_looking or _PEN in self._places:
            return
        if self._places and not self.finger.is_resting:
            self.finger.cancel()
            self._places[number] = place
            self._pinch = Pinch(
                self._view, self._controller, self._scroller, *self._places.values()
            )
        else:
            self._cancel()
            self._places[number] = place
            self.finger.land(place, time)

    def _move(self, number: int, place: QPoint) -> None:
        if self._places.get(number, place) != place:
            self._places[number] = place
            self.finger.move(place)

    def _lift(self, number: int, place: QPoint) -> None:
        if number in self._places:
            self._move(number, place)
            self._places, self._pinch = {}, None
            self.finger.lift()

    def _cancel(self) -> None:
        self._places, self._pinch = {}, None
        self.finger.cancel()
