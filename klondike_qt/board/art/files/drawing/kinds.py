"""The pictures that make up each kind of entry in the cache."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from klondike_qt.engine.cards import DECK, Card

from ..cache import Kind
from ..limits import ArtFileError, Reason, read_limited
from ..pixels import BACK, FORMAT, PICTURE, SAMPLE, middle_of
from .folder import Folder
from .pictures import load_picture, within
from .sheet import Sheet
from .svg import Drawing, is_svg

Pictures = Iterator[tuple[Card | str, QImage]]

_CARD, _SAMPLE_CARD = QSize(400, 560), QSize(100, 140)
_TABLE_PIXELS = 3840 * 2400
_TABLE_DRAWING = QSize(2560, 2560)
_WIDEST_TABLE = 4  # Of a longer strip, no screen would show the ends.
_TABLE_BRIGHTNESS = 0.6  # So that the empty places show even on white.


def pictures_of(kind: Kind, source: Path) -> Pictures:
    match kind:
        case Kind.DECK:
            return _faces(_deck(source), DECK, _CARD)
        case Kind.SAMPLE:
            return _faces(_deck(source), SAMPLE, _SAMPLE_CARD)
        case Kind.BACK:
            return _back(source)
        case Kind.TABLE:
            return _table(source)


def _deck(source: Path) -> Folder | Sheet:
    if source.is_dir():
        return Folder(source)
    sheet = Sheet(Drawing(source, read_limited(source), Reason.NOT_A_DECK))
    if sheet.parts.keys() <= {BACK}:
        raise ArtFileError(Reason.NOT_A_DECK, source.name)
    return sheet


def _faces(deck: Folder | Sheet, cards: Sequence[Card], size: QSize) -> Pictures:
    missing = [card for card in DECK if card not in deck.parts]
    for card in () if missing else cards:
        if (picture := deck.picture(card, size)) is None:
            missing.append(card)
        else:
            yield card, picture
    if missing:
        raise ArtFileError(Reason.CARDS_MISSING, deck.name, missing)


def _back(source: Path) -> Pictures:
    """That of a deck, or else the middle of a picture."""
    deck: Folder | Sheet | None = None
    if source.is_dir():
        deck = Folder(source)
    elif is_svg(data := read_limited(source)):
        deck = Sheet(Drawing(source, data, Reason.NOT_A_PICTURE))
    if deck is None or deck.parts.keys() <= {BACK}:
        yield PICTURE, within(middle_of(load_picture(source, _CARD * 2), _CARD), _CARD)
    elif BACK in deck.parts and (picture := deck.picture(BACK, _CARD)) is not None:
        yield BACK, picture
    else:
        raise ArtFileError(Reason.NO_BACK, source.name)


def _table(source: Path) -> Pictures:
    picture = load_picture(source, _TABLE_DRAWING)
    longest = _WIDEST_TABLE * min(picture.width(), picture.height())
    picture = middle_of(picture, picture.size().boundedTo(QSize(longest, longest)))
    scale = math.sqrt(_TABLE_PIXELS / (picture.width() * picture.height()))
    picture = within(picture, picture.size() * min(1, scale))
    table = QImage(picture.size(), FORMAT)
    table.fill(Qt.GlobalColor.black)
    with QPainter(table) as painter:
        painter.setOpacity(_TABLE_BRIGHTNESS)
        painter.drawImage(table.rect(), picture)
    yield PICTURE, table
