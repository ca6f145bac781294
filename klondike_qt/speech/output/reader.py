"""Speaking to a screen reader through the platform's accessibility API."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.play.settings.values import Route

from .detection import screen_reader_runs
from .listeners import listeners

# Orca 48 drops an announcement that comes within 0.1 s of the last. NVDA keeps only the last of
# those that it has not yet handled.
_SPACING_MS = 150
# NVDA and VoiceOver learn of a new front window a moment later, and stop speaking to name it.
_SETTLING_MS = 400
# Orca 43 learns of a mouse button's press late. It then stops speaking, and if the card under the
# pointer has the focus by then, it never names that card.
_CLICK_DELAY_MS = 250


class Reader:
    """Sends text to the screen reader at once. `Speaker` decides when it is time to."""

    def is_running(self) -> bool:
        """Whether a screen reader is known to run. Voice control alone does not count."""
        return screen_reader_runs()

    def is_connected(self) -> bool:
        """Whether a message could be heard. Qt drops it until a reader has asked about us."""
        if not QAccessible.isActive():
            return False
        return sys.platform != "linux" or listeners.hear("Object:") is not False

    def settling_ms(self) -> int:
        """How long after a change of window a message would still be cut off."""
        return 0 if sys.platform == "linux" else _SETTLING_MS

    def click_delay_ms(self) -> int:
        """How long after a mouse button's press its result would go unheard."""
        return _CLICK_DELAY_MS if sys.platform == "linux" and self.is_running() else 0

    def spacing_ms(self, route: Route) -> int:
        """How long after one message the next would be lost, or would replace it."""
        return _SPACING_MS if _resolve(route) is Route.ANNOUNCEMENT else 0

    def say(self, text: str, route: Route) -> None:
        widget = QApplication.focusWidget()
        if widget is None:
            return
        if _resolve(route) is Route.ANNOUNCEMENT:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
        else:
            _describe(widget, text)

    def misses_combo_boxes(self, route: Route) -> bool:
        return QAccessible.isActive() and _resolve(route) is Route.DESCRIPTION

    def close(self) -> None:
        listeners.close()


def _resolve(chosen: Route) -> Route:
    if sys.platform == "linux":
        if chosen is not Route.AUTOMATIC:
            return chosen
        if listeners.hear("Object:Announcement") is False:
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
