"""Card decks in the SVG formats of KDE's games and of Aisleriot."""

import os
import zlib
from configparser import ConfigParser, Error
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QLocale, QLoggingCategory, QRectF, QStandardPaths
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from klondike_qt.engine.cards import DECK, JACK, Card
from klondike_qt.text import translate

from .limits import LARGEST_FILE, ArtFileError, read_limited, too_large

SUFFIXES = (".svg", ".svgz")
_KDE_INDEX = "index.desktop"
_GZIP_MAGIC, _GZIP_WINDOW = b"\x1f\x8b", 31
_ID_PATTERNS = ("{rank}_{suit}", "{suit}_{rank}")  # KDE's, then Aisleriot's.
_BACK_ID = "back"


class InstalledDeck(NamedTuple):
    """A deck that another card game has put on this computer."""

    name: str
    path: Path


class DeckFile:
    """One SVG drawing that has an element for each of the 52 cards, and perhaps for the back."""

    def __init__(self, path: Path) -> None:
        # Qt warns of each SVG feature that it skips, hundreds of times in some decks.
        QLoggingCategory.setFilterRules("qt.svg*=false")
        self._drawing = QSvgRenderer(QByteArray(_unpacked(path)))
        if not self._drawing.isValid():
            raise _not_a_deck(path)
        self._drawing.setAnimationEnabled(False)
        self._pattern = min(_ID_PATTERNS, key=self._missing)
        if (missing := self._missing(self._pattern)) == len(DECK):
            raise _not_a_deck(path)
        if missing:
            text = translate("Art", "The deck {name} lacks %n card(s).", "A file name", missing)
            raise ArtFileError(text.format(name=path.name))

    @property
    def has_back(self) -> bool:
        return self._has(_BACK_ID)

    def paint(self, painter: QPainter, card: Card | None, box: QRectF) -> None:
        """Fill `box` with a card's face, or for None with the back."""
        painter.save()
        self._drawing.render(painter, _element(self._pattern, card) if card else _BACK_ID, box)
        painter.restore()

    def _has(self, element: str) -> bool:
        drawing = self._drawing
        return drawing.elementExists(element) and not drawing.boundsOnElement(element).isEmpty()

    def _missing(self, pattern: str) -> int:
        return sum(not self._has(_element(pattern, card)) for card in DECK)


def load_deck(path: Path) -> DeckFile:
    """The deck in an SVG file, or in the file that a KDE `index.desktop` names."""
    if path.name == _KDE_INDEX:
        if not (deck := _kde_deck(path)):
            raise _not_a_deck(path)
        path = deck.path
    try:
        changed = path.stat().st_mtime_ns
    except (OSError, ValueError):
        changed = 0
    return _load(path, changed)


@lru_cache(maxsize=1)  # A deck takes up to half a second to read, and tens of megabytes to keep.
def _load(path: Path, _changed: int) -> DeckFile:
    return DeckFile(path)


def installed_decks() -> list[InstalledDeck]:
    """The decks of KDE's games and of Aisleriot, by name. They are listed without being read."""
    found: dict[str, InstalledDeck] = {}
    shared = QStandardPaths.StandardLocation.GenericDataLocation
    for folder in map(Path, QStandardPaths.standardLocations(shared)):
        kde = map(_kde_deck, sorted(folder.glob(f"carddecks/*/{_KDE_INDEX}")))
        aisleriot = (
            InstalledDeck(path.stem.replace("_", " ").replace("-", " ").title(), path)
            for path in sorted(folder.glob("aisleriot/cards/*"))
            if path.suffix in SUFFIXES
        )
        for deck in (*kde, *aisleriot):
            if deck and os.access(deck.path, os.R_OK):
                found.setdefault(deck.name, deck)  # The player's own folder comes first.
    return sorted(found.values(), key=lambda deck: deck.name.casefold())


def _kde_deck(index: Path) -> InstalledDeck | None:
    parser = ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(read_limited(index).decode("utf-8-sig", errors="replace"))
        entry = parser["KDE Backdeck"]
        path = index.parent / entry["SVG"]
    except (ArtFileError, Error, KeyError):
        return None
    locale = QLocale().name()
    keys = (f"Name[{locale}]", f"Name[{locale.partition('_')[0]}]", "Name")
    return InstalledDeck(next((entry[key] for key in keys if entry.get(key)), path.stem), path)


def _element(pattern: str, card: Card) -> str:
    rank = card.rank if card.rank < JACK else ("jack", "queen", "king")[card.rank - JACK]
    return pattern.format(rank=rank, suit=card.suit.name.lower().removesuffix("s"))


def _unpacked(path: Path) -> bytes:
    """Qt would unpack a file of any size, so the limit is applied here."""
    data = read_limited(path)
    if data.startswith(_GZIP_MAGIC):
        try:
            data = zlib.decompressobj(_GZIP_WINDOW).decompress(data, LARGEST_FILE + 1)
        except zlib.error:
            raise _not_a_deck(path) from None
    if len(data) > LARGEST_FILE:
        raise too_large(path)
    if data.startswith(_GZIP_MAGIC):
        raise _not_a_deck(path)
    return data


def _not_a_deck(path: Path) -> ArtFileError:
    text = translate(
        "Art",
        "The file {name} is damaged, or is not a card deck for KDE's games or Aisleriot.",
        "KDE is a desktop and Aisleriot is a solitaire program: keep both names",
    )
    return ArtFileError(text.format(name=path.name))
