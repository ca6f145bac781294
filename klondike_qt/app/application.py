"""The Qt application object."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from .launch_request import LaunchRequest


class Application(QApplication):
    """Turns the files that macOS sends as events, not as arguments, into launch requests."""

    file_opened = Signal(object)  # A `LaunchRequest`.

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(LaunchRequest(file=event.file()))
            return True
        return super().event(event)
