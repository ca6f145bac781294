"""Orca before 45 says nothing when a key changes a closed combo box, so the game does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class ComboBoxEcho(QObject):
    """Says the new choice of each combo box that it watches."""

    def __init__(self, speak: Callable[[str], None], parent: QObject) -> None:
        super().__init__(parent)
        self._speak = speak

    def watch(self, box: QWidget) -> None:
        box.installEventFilter(self)

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:  # While its list is open, the keys go there.
            before = box.property("currentIndex")

            def echo() -> None:
                if box.property("currentIndex") != before:
                    self._speak(box.property("currentText"))

            QTimer.singleShot(0, box, echo)
        return False
