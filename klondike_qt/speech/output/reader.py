"""Speaking through the platform's accessibility API."""

import sys
import time
from collections import deque

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.play.setting_values import Route

from .listeners import Listeners
from .voice import reader_is_reachable

_ASK_EVERY_SECONDS = 3.0
_SPACING_MS = 150  # Orca 48 drops an announcement that comes within 0.1 s of the last.


class Reader:
    def __init__(self) -> None:
        self._listeners = Listeners()
        self._reachable, self._known_until = False, 0.0
        self._waiting: deque[str] = deque(maxlen=2)
        self._spacing = QTimer(singleShot=True, interval=_SPACING_MS)
        self._spacing.timeout.connect(self._announce)

    def is_running(self) -> bool:
        """Whether a screen reader is known to run. Voice control alone does not count."""
        if not QAccessible.isActive():
            return False
        if sys.platform == "linux":
            return bool(self._listeners.hear("Object:StateChanged:Focused"))
        if time.monotonic() > self._known_until:
            self._reachable = reader_is_reachable()
            self._known_until = time.monotonic() + _ASK_EVERY_SECONDS
        return self._reachable

    def say(self, text: str, route: Route) -> None:
        widget = QApplication.focusWidget()
        if widget is None or not QAccessible.isActive():
            return
        if self._route(route) is Route.ANNOUNCEMENT:
            self._waiting.append(text)
            self._announce()
        else:
            _describe(widget, text)

    def _announce(self) -> None:
        widget = QApplication.focusWidget()
        if widget and self._waiting and not self._spacing.isActive():
            text = " ".join(self._waiting)
            self._waiting.clear()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
            if sys.platform == "linux":
                self._spacing.start()

    def misses_combo_boxes(self, route: Route) -> bool:
        return QAccessible.isActive() and self._route(route) is Route.DESCRIPTION

    def close(self) -> None:
        self._spacing.stop()
        self._listeners.close()

    def _route(self, chosen: Route) -> Route:
        if sys.platform == "linux":
            if chosen is not Route.AUTOMATIC:
                return chosen
            if self._listeners.hear("Object:Announcement") is False:
                return Route.DESCRIPTION
        return Route.ANNOUNCEMENT


def _describe(focus: QWidget, text: str) -> None:
    """Orca before 45 gets no announcements, but speaks the focus's new description.

    Clearing it lets the same text be said again, and keeps it out of focus reports.
    """
    from PySide6.QtWidgets import QListWidget

    item = focus.currentItem() if isinstance(focus, QListWidget) else None
    tip = focus.toolTip()
    focus.setToolTip("")  # It would stand in for the cleared description, and be spoken.
    for description in (text, ""):
        if item is None:
            focus.setAccessibleDescription(description)
        else:  # To Orca the focus is on the item, not on its list.
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, description)
    focus.setToolTip(tip)
