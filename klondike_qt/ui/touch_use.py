"""Notices a finger or a pen in any window, and makes the program fit for it."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QPointerEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.input.devices import is_finger, is_pen

from .finger_scrolling import FingerScrolling
from .targets import least_target

_LANDINGS = (QEvent.Type.TouchBegin, QEvent.Type.MouseButtonPress)
_LIFTINGS = (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel, QEvent.Type.MouseButtonRelease)


class TouchUse(QObject):
    """An event filter for the native windows, which see all input before any widget does.

    The targets grow once the first touch is over and can no longer become a double tap, so that
    nothing moves under a finger. They stay large, or the window would jump at each change of hand.
    """

    def __init__(self) -> None:
        super().__init__()
        self._scrolling = FingerScrolling()
        self._growing = QTimer(self, singleShot=True)
        self._growing.timeout.connect(self._grow)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._watch)
            application.focusChanged.connect(self._watch_popup)

    def close(self) -> None:
        if least_target():
            from .finger_style import fit_mouse

            fit_mouse()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QPointerEvent) and isinstance(watched, QWindow)):
            return False
        touching = is_finger(event) or is_pen(event)
        if event.type() in _LANDINGS:
            self._growing.stop()
            top = QWidget.find(watched.winId()) if touching else None
            self._scrolling.arm(top and top.childAt(event.point(0).position()))
        elif event.type() in _LIFTINGS and touching and not least_target():
            self._growing.start(QApplication.doubleClickInterval())
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _watch_popup(self) -> None:
        """A drop-down list's window never becomes the focus window."""
        # Kept in a variable: PySide drops the native window's wrapper along with this one.
        popup = QApplication.activePopupWidget()
        if popup:
            self._watch(popup.windowHandle())

    def _grow(self) -> None:
        from .finger_style import fit_fingers

        fit_fingers()
