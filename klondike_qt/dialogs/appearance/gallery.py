"""The thumbnails of one shelf, to choose from."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPixmap

from klondike_qt.board.art.files.limits import ArtFileError
from klondike_qt.board.gallery import paint_on_table, paint_rounded
from klondike_qt.board.look import Appearance
from klondike_qt.play import settings
from klondike_qt.ui.option_group import OptionGroup

from .shelves import DECKS, TABLES, Choice, Shelf

# Whoever only passes this page hears its name, and has gone on before any file is read.
_FIRST_READ_MS, _BETWEEN_READS_MS = 600, 30
_TO_CARDS = QSize(8, -8)  # A tile is mostly wider than its least size.


class Gallery(OptionGroup[Choice]):
    """A file can take most of a second to read, so each is read only once it comes into view,
    and one at a time, with keys and clicks answered in between."""

    def __init__(self, shelf: Shelf, appearance: Appearance) -> None:
        super().__init__(fill=False, picture_size=shelf.tile)
        self._shelf, self._appearance = shelf, appearance
        self._thumbnails: dict[Choice, QPixmap | None] = {}
        self._waiting: list[Path] = []
        self._reader = QTimer(self, singleShot=True)
        self._reader.timeout.connect(self._read_next)
        appearance.changed.connect(self._on_look)
        for value, name in shelf.setting.choices.items():
            self.offer(value, str(name))

    def retranslate(self) -> None:
        self.setAccessibleName(str(self._shelf.setting.label))
        for value, name in self._shelf.setting.choices.items():
            self.tiles[value].rename(str(name))

    def offer(self, choice: Choice, name: str) -> None:
        if choice not in self.tiles:
            self.add(choice, name, picture=partial(self._paint, choice))

    def hideEvent(self, event: QHideEvent) -> None:
        self._reader.stop()
        self._waiting.clear()

    def _on_look(self) -> None:
        """Built-in thumbnails are quick to draw again. A file's does not depend on the look."""
        self._thumbnails = {
            choice: drawn for choice, drawn in self._thumbnails.items() if isinstance(choice, Path)
        }
        self.update()

    def _draw(self, choice: Choice) -> QPixmap | None:
        if choice == settings.SYSTEM:
            automatic = self._appearance.system_look()
            choice = automatic.deck if self._shelf is DECKS else automatic.table
        size = self._shelf.tile * 2 if self._shelf is TABLES else self._shelf.tile + _TO_CARDS
        try:
            return self._shelf.draw(self._appearance.look, choice, size, self.devicePixelRatioF())
        except ArtFileError:
            return None  # Choosing it tells what is wrong.

    def _read_next(self) -> None:
        path = self._waiting.pop(0)
        self._thumbnails[path] = self._draw(path)
        self.tiles[path].update()
        if self._waiting:
            self._reader.start(_BETWEEN_READS_MS)

    def _paint(self, choice: Choice, painter: QPainter, area: QRect) -> None:
        if choice not in self._thumbnails:
            if not isinstance(choice, Path):
                self._thumbnails[choice] = self._draw(choice)
            elif choice not in self._waiting:
                self._waiting.append(choice)
                if not self._reader.isActive():
                    self._reader.start(_FIRST_READ_MS)
        thumbnail = self._thumbnails.get(choice)
        if self._shelf is TABLES and thumbnail:
            paint_rounded(painter, area, thumbnail)
        else:
            paint_on_table(painter, area, self._appearance.look, thumbnail)
