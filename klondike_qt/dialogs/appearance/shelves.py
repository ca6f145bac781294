"""The three things that can be chosen: what each offers, and how a choice is drawn and stored."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from klondike_qt.board import gallery
from klondike_qt.board.look import Look
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import Text

Choice = str | Path  # A value of the shelf's setting, or a file.


@dataclass(frozen=True, eq=False)
class Shelf:
    """One thing to choose. A file, if one is stored, wins over the built-in choice."""

    tile: QSize  # The least size of a thumbnail.
    setting: Setting[Any]
    file_setting: Setting[str]
    draw: Callable[[Look, Any, QSize, float], QPixmap]
    open_label: Text
    file_filter: Callable[[], str]
    check: Callable[[Path], None]

    def chosen(self, preferences: Preferences) -> Choice:
        """What the table shows. A file that has gone is passed over there too."""
        name = preferences[self.file_setting]
        built_in: str = preferences[self.setting]
        with suppress(OSError, ValueError):
            if name and Path(name).is_file():
                return Path(name)
        return built_in

    def store(self, preferences: Preferences, choice: Choice) -> None:
        if not isinstance(choice, Path):
            preferences[self.setting] = choice
        preferences[self.file_setting] = str(choice) if isinstance(choice, Path) else ""


_OPEN_DECK = Text("Appearance", "&Open a deck…", "Button: use a file of card faces")
_OPEN_PICTURE = Text("Appearance", "&Open a picture…", "Button: for the card back or the table")

DECKS = Shelf(
    QSize(80, 66),
    settings.DECK,
    settings.DECK_FILE,
    gallery.deck_thumbnail,
    _OPEN_DECK,
    gallery.deck_filter,
    gallery.check_deck,
)
BACKS = Shelf(
    QSize(66, 86),
    settings.BACK,
    settings.BACK_PICTURE,
    gallery.back_thumbnail,
    _OPEN_PICTURE,
    gallery.picture_filter,
    gallery.check_picture,
)
TABLES = Shelf(
    QSize(80, 48),
    settings.TABLE,
    settings.TABLE_PICTURE,
    gallery.table_thumbnail,
    _OPEN_PICTURE,
    gallery.picture_filter,
    gallery.check_picture,
)
SHELVES = (DECKS, BACKS, TABLES)
