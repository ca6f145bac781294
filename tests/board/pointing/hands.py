"""A finger, a pen and a mouse, whose events come through the native window as real ones do."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import format_moves


def played(player):
    return format_moves(player.controller.game.moves())


def way(start, end, steps=4):
    return [start + (end - start) * (step / steps) for step in range(1, steps + 1)]


class Fingers:
    """Touches on one widget, at places in its own coordinates."""

    screen = None

    def __init__(self, widget):
        Fingers.screen = Fingers.screen or QTest.createTouchDevice()
        self.widget, self.down = widget, {}

    def _send(self, action, places):
        top = self.widget.window()
        touches = QTest.touchEvent(top.windowHandle(), self.screen, False)
        for number in self.down.keys() - places.keys():
            touches.move(number, self.widget.mapTo(top, self.down[number]))
        for number, place in places.items():
            getattr(touches, action)(number, self.widget.mapTo(top, place))
        self.down |= places
        touches.commit()

    def land(self, place, number=0):
        self._send("press", {number: place})

    def move(self, place, number=0):
        self._send("move", {number: place})

    def move_both(self, first, second):
        self._send("move", {0: first, 1: second})

    def lift(self, number=0):
        self._send("release", {number: self.down[number]})
        del self.down[number]

    def slide(self, end, number=0):
        for place in way(self.down[number], end):
            self.move(place, number)

    def tap(self, place):
        self.land(place)
        self.lift()

    def drag(self, start, end):
        self.land(start)
        self.slide(end)
        self.lift()


class Pen(Fingers):
    """QTest has no pen. These are the mouse events that Qt makes of a pen's."""

    def __init__(self, widget):
        super().__init__(widget)
        kinds = (QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Pen)
        self.device = QPointingDevice("pen", 9, *kinds, QInputDevice.Capability.Position, 1, 2)
        self.clock = 0

    def _send(self, action, places):
        kind, button, buttons = {
            "press": (QEvent.MouseButtonPress, Qt.LeftButton, Qt.LeftButton),
            "move": (QEvent.MouseMove, Qt.NoButton, Qt.LeftButton),
            "release": (QEvent.MouseButtonRelease, Qt.LeftButton, Qt.NoButton),
        }[action]
        self.down |= places
        self.clock += 1000
        send_mouse(self.widget, self.device, kind, places[0], button, buttons, self.clock)


def send_mouse(widget, device, kind, place, button, buttons, time=0):
    top = widget.window()
    places = QPointF(widget.mapTo(top, place)), QPointF(widget.mapToGlobal(place))
    event = QMouseEvent(kind, *places, button, buttons, Qt.NoModifier, device)
    event.setTimestamp(time)
    QApplication.sendEvent(top.windowHandle(), event)
