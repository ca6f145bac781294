"""Stepping through a message, one item at a time."""

import re

from klondike_qt.text import translate

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?؟।])\s+|(?<=[。！？])")


def split_sentences(text: str) -> list[str]:
    sentences: list[str] = []
    for part in filter(None, _BETWEEN_SENTENCES.split(text)):
        # Before a small letter, the stop belongs to an ordinal number or an abbreviation.
        if sentences and part[0].islower() and sentences[-1].endswith("."):
            sentences[-1] += f" {part}"
        else:
            sentences.append(part)
    return sentences


class ItemCursor:
    """A place among the items of the last message. It starts outside them, next to both ends."""

    def __init__(self) -> None:
        self._index: int | None = None

    def step(self, items: list[str], step: int) -> str:
        """The next item, or with -1 the previous one."""
        if self._index is None:
            self._index = -1 if step > 0 else len(items)
        self._index = max(-1, min(len(items), self._index + step))
        if 0 <= self._index < len(items):
            return items[self._index]
        return translate("Ask", "No more items.", "Stepping has passed an end of the last message")
