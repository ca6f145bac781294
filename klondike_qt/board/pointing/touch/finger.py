"""One finger or pen, from landing to lifting: a tap, a drag, a long press or a pan."""

from PySide6.QtCore import QObject, QPoint, QTimer

from klondike_qt.board.pointing.pointer import Pointer, Press
from klondike_qt.board.pointing.scrolling import Scroller
from klondike_qt.board.table_view import TableView
from klondike_qt.engine import Pile
from klondike_qt.play import settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot

from .loupe import Loupe

HOLD_MS = 500


class Finger(QObject):
    """It moves the cards in the scene: under a finger on Windows, `QDrag` draws them wrongly.

    A place is in the viewport's coordinates, and a point in the scene's.
    """

    def __init__(
        self, view: TableView, controller: Controller, pointer: Pointer, scroller: Scroller
    ) -> None:
        super().__init__(view)
        self._view, self._controller = view, controller
        self._pointer, self._scroller = pointer, scroller
        self.loupe = Loupe(view)
        self.is_resting = False  # It has lain still for too long to be a tap.
        self._press: Press | None = None
        self._dragging = self._panning = self._sliding = False
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._rest)
        pointer.drag_changed.connect(self._carry)
        controller.happened.connect(self._drop_if_overtaken)
        view.laid_out.connect(self._drop_if_overtaken)

    @property
    def is_looking(self) -> bool:
        return self.loupe.spot is not None

    def land(self, place: QPoint, time: int) -> None:
        self._press = press = self._pointer.press(self._point(place), time)
        if not (press.spot and press.spot.pile is Pile.STOCK):  # It has no card to look at.
            # Whoever needs a pause between presses may also be slow to let go.
            self._hold.start(HOLD_MS + self._controller.preferences[settings.REPEAT_PAUSE])

    def move(self, place: QPoint) -> None:
        press, point, pointer = self._press, self._point(place), self._pointer
        if press is None:
            return
        if self._dragging:
            pointer.drag_to(place)
        elif self._panning:
            self._scroller.scroll_by(press.point - point)
        elif spot := self.loupe.spot:
            self._slide(press, spot, place)
        elif pointer.starts_drag(press, point):
            self._begin_drag(press, place)
        elif pointer.starts_pan(press, point):
            self._hold.stop()
            self._panning, self.is_resting = True, False
            self._scroller.scroll_by(press.point - point)

    def lift(self) -> None:
        press, spot, drag = self._press, self.loupe.spot, self._pointer.drag
        taps = not (self._dragging or self._panning or self.is_resting)
        if self._dragging and drag:
            drag.dropped = True
        self.cancel()
        if press and spot:
            self._pointer.pick_up(press._replace(spot=spot))
        elif press and taps:
            self._pointer.click(press)

    def cancel(self) -> None:
        """Forget the touch. Cards that it has not dropped go back."""
        press, dragging = self._press, self._dragging
        self._press = None
        self._dragging = self._panning = self._sliding = self.is_resting = False
        self._hold.stop()
        self.loupe.close()
        if press and dragging:
            self._pointer.end_drag(press)

    def _point(self, place: QPoint) -> QPoint:
        return self._view.mapToScene(place).toPoint()

    def _rest(self) -> None:
        press = self._press
        if press and not self._view.display.covered:  # In a pause, a slow tap is still a tap.
            self.is_resting = True
            if press.spot and press.spot.card:
                self.loupe.look_at(press.spot)

    def _slide(self, press: Press, spot: Spot, place: QPoint) -> None:
        """Along the pile the finger chooses another card, and off it drags the chosen one."""
        point, layout = self._point(place), self._view.table.layout
        self._sliding = self._sliding or press.has_moved(point)
        if not self._sliding:
            return
        under, chosen = layout.spot_at(point), press._replace(spot=spot, may_click=False)
        if under and under.card and under.pile is spot.pile:
            self.loupe.look_at(under)
        elif not layout.extent(spot.pile).contains(point) and self._pointer.can_drag(chosen):
            self.loupe.close()
            grip = self._view.table.layout.visible(spot).center()
            self._begin_drag(chosen._replace(point=grip), place)

    def _begin_drag(self, press: Press, place: QPoint) -> None:
        self._hold.stop()
        self._press, self._dragging, self.is_resting = press, True, False
        self._pointer.begin_drag(press)
        self._pointer.drag_to(place)

    def _carry(self) -> None:
        if self._dragging and (drag := self._pointer.drag):
            self._view.table.carry(drag.offset)

    def _drop_if_overtaken(self) -> None:
        """A key has changed the game, or the table has been laid out anew under the cards."""
        drag = self._pointer.drag if self._dragging else None
        moved = drag and drag.layout is not self._view.table.layout
        if self._press and (moved or not self._pointer.is_current(self._press)):
            self.cancel()
