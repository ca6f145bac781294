"""The three things that can be chosen: what each offers, and how a choice is drawn and stored."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader, QPixmap

from klondike_qt.board import gallery
from klondike_qt.board.art.files.cache import Kind
from klondike_qt.board.art.files.names import DRAWING_SUFFIXES, PICTURE_SUFFIXES, PYSOL_INDEX
from klondike_qt.board.look import Look
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import Text, translate

Choice = str | Path  # A value of the shelf's setting, or a file or a folder.


@dataclass(frozen=True, eq=False)
class Shelf:
    """One thing to choose. A file, if one is stored, wins over the built-in choice."""

    tile: QSize  # The least size of a thumbnail.
    setting: Setting[Any]
    file_setting: Setting[str]
    draw: Callable[[Look, Any, QSize, float], QPixmap]
    open_label: Text
    file_filter: Callable[[], str]
    thumbnail: Kind  # What the thumbnail of a file is drawn from.

    def chosen(self, preferences: Preferences) -> Choice:
        """What the table shows. A file that has gone is passed over there too."""
        name = preferences[self.file_setting]
        built_in: str = preferences[self.setting]
        with suppress(OSError, ValueError):
            if name and Path(name).exists():
                return Path(name)
        return built_in


def _deck_filter() -> str:
    kind = translate(
        "Art",
        "Card decks, or any card in a folder of cards",
        "A kind of file. Choosing one card's picture opens its whole folder as a deck",
    )
    return _filter(kind, {*DRAWING_SUFFIXES, *_picture_suffixes()}, PYSOL_INDEX)


def _picture_filter() -> str:
    return _filter(translate("Art", "Pictures", "A kind of file"), _picture_suffixes())


def _picture_suffixes() -> set[str]:
    """The usual kinds of picture, as far as this Qt reads them."""
    known = {f".{bytes(name.data()).decode()}" for name in QImageReader.supportedImageFormats()}
    return known.intersection(PICTURE_SUFFIXES) | {".svg"}


def _filter(kind: str, suffixes: set[str], *names: str) -> str:
    patterns = [*(f"*{suffix}" for suffix in sorted(suffixes)), *names]
    return f"{kind} ({' '.join(patterns)})"


_OPEN_DECK = Text("Appearance", "&Open a deck…", "Button: use a file of card faces")
_OPEN_PICTURE = Text("Appearance", "&Open a picture…", "Button: for the card back or the table")

DECKS = Shelf(
    QSize(80, 66),
    settings.DECK,
    settings.DECK_FILE,
    gallery.deck_thumbnail,
    _OPEN_DECK,
    _deck_filter,
    Kind.SAMPLE,
)
BACKS = Shelf(
    QSize(66, 86),
    settings.BACK,
    settings.BACK_PICTURE,
    gallery.back_thumbnail,
    _OPEN_PICTURE,
    _picture_filter,
    Kind.BACK,
)
TABLES = Shelf(
    QSize(80, 48),
    settings.TABLE,
    settings.TABLE_PICTURE,
    gallery.table_thumbnail,
    _OPEN_PICTURE,
    _picture_filter,
    Kind.TABLE,
)
SHELVES = (DECKS, BACKS, TABLES)
