"""How the handles, and the surface that they lie on, present themselves to assistive programs."""

import sys
from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from klondike_qt.speech.output.detection import narrator_runs

_PRESS = QAccessibleActionInterface.pressAction()
# Qt deletes an interface with its widget, but Python would do so as soon as nothing refers to it.
_registered: list[QAccessibleWidget] = []


def card_role(as_buttons: bool, platform: str = sys.platform) -> QAccessible.Role:
    """Orca and NVDA say "button" after a button's name, and nothing after a list item's.

    On macOS a list item becomes plain text, which cannot be pressed. Narrator says
    "selected" of a list item, which sounds like "picked up".
    """
    wants_button = as_buttons or platform == "darwin" or (platform == "win32" and narrator_runs())
    return QAccessible.Role.Button if wants_button else QAccessible.Role.ListItem


def register(interface: QAccessibleWidget) -> None:
    """Make Qt use this interface for its widget, for as long as the widget lives.

    Qt files it under the widget's meta-object. So connect no signal to a method of that widget:
    PySide would build a new meta-object for it, and Qt would fall back to its own interface.
    """
    _registered[:] = [*filter(shiboken6.isValid, _registered), interface]
    QAccessible.registerAccessibleInterface(interface)


def unregister(interface: QAccessibleWidget) -> None:
    QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(interface))


class HandleInterface(QAccessibleWidget):
    """A card or a pile that can be pressed, whatever its role."""

    def __init__(self, handle: QWidget, role: QAccessible.Role, press: Callable[[], None]) -> None:
        super().__init__(handle, role)
        self._press = press
        # On Windows every list item is selectable, and NVDA would add "not selected" to its name.
        self._selected = sys.platform == "win32" and role is QAccessible.Role.ListItem

    def actionNames(self) -> list[str]:
        return [_PRESS, *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == _PRESS:
            self._press()
        else:
            super().doAction(name)

    def state(self) -> QAccessible.State:
        state = super().state()
        state.selected = self._selected
        return state


class SurfaceInterface(QAccessibleWidget):
    """The surface under the handles. Pointing at it finds the child that is on top.

    Qt would take the first child at that point, which is the pile under the card.
    """

    def __init__(self, surface: QWidget, on_top: Callable[[QPoint], QWidget | None]) -> None:
        super().__init__(surface)
        self._surface, self._on_top = surface, on_top

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        child = self._on_top(self._surface.mapFromGlobal(QPoint(x, y)))
        return QAccessible.queryAccessibleInterface(child) if child else None
