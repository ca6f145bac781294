"""The thumbnails of one shelf, to choose from."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPixmap

from klondike_qt import timers
from klondike_qt.board.art.files.pixels import Pixels
from klondike_qt.board.gallery import paint_on_table, paint_rounded
from klondike_qt.board.look import Appearance
from klondike_qt.play import settings
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.option_group import OptionGroup
from klondike_qt.ui.tones import paint_box

from .shelves import BACKS, DECKS, TABLES, Choice, Shelf

if TYPE_CHECKING:
    from klondike_qt.board.art.files.converter import Converter, Outcome

_FIRST_READ_MS = 300  # Whoever only passes this page starts no process.
_VEIL, _RADIUS = QColor(0, 0, 0, 150), 6
_TO_CARDS = QSize(8, -8)  # A tile is mostly wider than its least size.


class Gallery(OptionGroup[Choice]):
    """The converter draws the files' thumbnails one at a time, as they come into view."""

    def __init__(self, shelf: Shelf, appearance: Appearance) -> None:
        super().__init__(fill=False, picture_size=shelf.tile)
        self._shelf, self._appearance = shelf, appearance
        self._thumbnails: dict[Choice, QPixmap | None] = {}
        self._drawn_for = self._basis()
        self._awaited: Choice | None = None
        self._waiting: list[Path] = []
        self._converter: Converter | None = None
        self._reader = timers.single_shot(self, _FIRST_READ_MS)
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

    def show_wait(self, waiting: bool) -> None:
        """Put a clock on the chosen file's tile, whose heading may be out of view."""
        self._awaited = self.value if waiting else None
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._reader.stop()
        self._waiting.clear()
        if self._converter:
            self._converter.cancel()

    def _on_look(self) -> None:
        """A file's thumbnail does not depend on the look, and the others on little of it."""
        if (basis := self._basis()) != self._drawn_for:
            self._drawn_for = basis
            self._thumbnails = {
                key: drawn for key, drawn in self._thumbnails.items() if isinstance(key, Path)
            }
        self.update()

    def _basis(self) -> object:
        look = self._appearance.look
        paper = look.deck if self._shelf is BACKS else None
        return self._appearance.system_style(), look.indices, paper

    def _draw(self, choice: str | Pixels) -> QPixmap:
        if choice == settings.SYSTEM:
            automatic = self._appearance.system_look()
            choice = automatic.deck if self._shelf is DECKS else automatic.table
        size = self._shelf.tile * 2 if self._shelf is TABLES else self._shelf.tile + _TO_CARDS
        return self._shelf.draw(self._appearance.look, choice, size, self.devicePixelRatioF())

    def _read_next(self) -> None:
        from klondike_qt.board.art.files.converter import Converter

        cache = self._appearance.file(self._shelf.file_setting).cache
        self._converter = self._converter or Converter(cache, self)
        # What the player has scrolled past comes last.
        self._waiting.sort(key=lambda path: self.tiles[path].visibleRegion().isEmpty())
        self._converter.convert(self._shelf.thumbnail, self._waiting[0], self._on_read)

    def _on_read(self, outcome: "Outcome") -> None:
        path = self._waiting.pop(0)
        # A refused file's tile stays empty. Choosing it tells what is wrong.
        self._thumbnails[path] = self._draw(outcome) if isinstance(outcome, Pixels) else None
        self.tiles[path].update()
        if self._waiting:
            self._read_next()

    def _paint(self, choice: Choice, painter: QPainter, area: QRect) -> None:
        if choice not in self._thumbnails:
            if not isinstance(choice, Path):
                self._thumbnails[choice] = self._draw(choice)
            elif choice not in self._waiting:
                self._waiting.append(choice)
                if len(self._waiting) == 1:
                    self._reader.start()
        thumbnail = self._thumbnails.get(choice)
        if self._shelf is TABLES and thumbnail:
            paint_rounded(painter, area, thumbnail)
        else:
            paint_on_table(painter, area, self._appearance.look, thumbnail)
        if choice == self._awaited:
            paint_box(painter, area, _RADIUS, _VEIL, _VEIL)
            clock = QRect(QPoint(), QSize(2, 2) * self.fontMetrics().height())
            clock.moveCenter(area.center())
            paint_icon(painter, clock, Icon.CLOCK, QColor("white"))
