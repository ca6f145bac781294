"""A menu that is taller than the screen follows a finger. Qt's scroller cannot move a menu."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from klondike_qt.input.devices import is_finger, is_pen

from .targets import FINGER

_NOTCH = 120  # One step of a wheel, which scrolls a menu by one item.


class MenuScrolling(QObject):
    """An event filter for menus. A finger chooses an item by a tap on it, never by sliding to it.

    A tall menu opens under the finger that is still on its title, which would otherwise choose.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed: QMenu | None = None
        self._height = 0.0  # At which the finger landed, or last moved the items.
        self._scrolled = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QMenu)):
            return False
        if not (is_finger(event) or is_pen(event)):
            return False
        if event.type() == QEvent.Type.MouseMove:
            if event.buttons() and watched is self._pressed:
                self._follow(watched, event)
            return bool(event.buttons())
        if event.type() == QEvent.Type.MouseButtonRelease:
            pressed, self._pressed = self._pressed, None
            return watched is pressed and self._scrolled
        self._pressed, self._height, self._scrolled = watched, event.position().y(), False
        return False

    def _follow(self, menu: QMenu, event: QMouseEvent) -> None:
        while abs(distance := event.position().y() - self._height) > FINGER * 0.6:
            way = 1 if distance > 0 else -1
            self._height += way * FINGER
            self._scrolled = True
            menu.setActiveAction(None)  # type: ignore[arg-type]
            middle = menu.rect().center()
            wheel = QWheelEvent(
                middle,
                menu.mapToGlobal(middle),
                QPoint(),
                QPoint(0, way * _NOTCH),
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
                False,
            )
            QApplication.sendEvent(menu, wheel)
