"""Speaking through the platform's accessibility API."""

import sys
import time

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from .listeners import Listeners
from .voice import reader_is_reachable

_ASK_EVERY_SECONDS = 3.0


class Reader:
    def __init__(self) -> None:
        self._listeners = Listeners()
        self._reachable, self._known_until = False, 0.0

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

    def say(self, text: str, route: str) -> None:
        widget = QApplication.focusWidget()
        if widget is None or not QAccessible.isActive():
            return
        if self._route(route) == "announcement":
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
        else:
            # Orca before 45 gets no announcements, but speaks the focus's new description.
            # Clearing it lets the same text be said again, and keeps it out of focus reports.
            tip = widget.toolTip()
            widget.setToolTip("")  # It would stand in for the cleared description, and be spoken.
            widget.setAccessibleDescription(text)
            widget.setAccessibleDescription("")
            widget.setToolTip(tip)

    def misses_combo_boxes(self, route: str) -> bool:
        return QAccessible.isActive() and self._route(route) == "description"

    def close(self) -> None:
        self._listeners.close()

    def _route(self, chosen: str) -> str:
        if sys.platform == "linux":
            if chosen != "automatic":
                return chosen
            if self._listeners.hear("Object:Announcement") is False:
                return "description"
        return "announcement"
