"""The Qt application object."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QWindow
from PySide6.QtWidgets import QApplication

from klondike_qt.paths import RESOURCES

from .launch_request import LaunchRequest


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "klondike-qt.svg"))


class Application(QApplication):
    """Evens out the ways in which Qt behaves differently on Windows and macOS."""

    file_opened = Signal(object)  # A `LaunchRequest`: macOS sends files as events.

    def __init__(self, arguments: list[str]) -> None:
        # Qt shares each card's painting among threads, and waking them costs more than it saves.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        super().__init__(arguments)
        self._leaving_filter = _QuietLeaving(self)
        self.reach_every_control()
        if sys.platform == "win32":
            self.focusWindowChanged.connect(self._quieten_leaving)

    def reach_every_control(self) -> None:
        """On macOS, Tab would stop only at text fields and lists, and never at Close or Cancel."""
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(LaunchRequest(file=event.file()))
            return True
        return super().event(event)

    def _quieten_leaving(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self._leaving_filter)


class _QuietLeaving(QObject):
    """Keeps a window that loses the focus from naming its focused control once more.

    On this event Qt reports the window's state while it still counts as active, which its Windows
    plug-in turns into a focus event. Widgets learn of the change by another way.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.FocusOut
