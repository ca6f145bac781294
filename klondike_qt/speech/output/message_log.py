"""The recent messages, for the message line, the history and repeating."""

from collections import deque


class MessageLog:
    """Keeps the last 200 messages, the newest last."""

    def __init__(self) -> None:
        self.messages: deque[str] = deque(maxlen=200)

    @property
    def last(self) -> str:
        return self.messages[-1] if self.messages else ""

    def keep(self, text: str) -> None:
        self.messages.append(text)

    def extend_last(self, text: str) -> None:
        self.keep(f"{self.messages.pop()} {text}" if self.messages else text)
