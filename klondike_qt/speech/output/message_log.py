"""The recent messages, for the message line, the history and repeating."""

from collections import deque

from PySide6.QtCore import QObject, Signal


class MessageLog(QObject):
    """Keeps the last 200 messages, the newest last."""

    kept = Signal(str)  # The last message, whenever it is new or has grown.

    def __init__(self) -> None:
        super().__init__()
        self.messages: deque[str] = deque(maxlen=200)

    @property
    def last(self) -> str:
        return self.messages[-1] if self.messages else ""

    def keep(self, text: str) -> None:
        self.messages.append(text)
        self.kept.emit(text)

    def extend_last(self, text: str) -> None:
        self.keep(f"{self.messages.pop()} {text}" if self.messages else text)
