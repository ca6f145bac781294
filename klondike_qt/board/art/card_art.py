"""Cards and empty places as pixmaps, at the exact size at which they are shown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from klondike_qt.engine.cards import KING, Card

from .drawings import paint_drawing
from .faces import CARD, paint_face
from .icons import app_icon, tool_icon
from .table import SlotMark, paint_slot, paint_table
from .themes import BACKS, DECKS, TABLES

__all__ = [
    "ASPECT",
    "CORNER",
    "INDEX_STRIP",
    "SHADOW",
    "CardArt",
    "SlotMark",
    "app_icon",
    "paint_table",
    "tool_icon",
]

ASPECT = 1.4  # Height over width.
INDEX_STRIP = 0.17  # The share of the height that holds rank and suit; see also `Deck.strip`.
SHADOW = 0.06  # The margin on each side of a pixmap, as a share of the card's width.
CORNER = 0.07  # Corner radius over width.

_SHADOW_LAYERS = 6


class CardArt:
    """One look at one size. Each pixmap is rendered on first use, and all are the same size."""

    def __init__(
        self, deck: str, back: str, table: str, indices: Sequence[str], width: int, ratio: float
    ) -> None:
        if len(indices) != KING:
            raise ValueError(f"A deck needs {KING} indices, not {len(indices)}.")
        if width <= 0 or ratio <= 0:
            raise ValueError(f"A card cannot be {width} wide at a pixel ratio of {ratio}.")
        self._deck = DECKS[deck]
        self._back_theme = BACKS[back]
        self._table = TABLES[table]
        self._indices = tuple(indices)
        self._ratio = ratio
        # Whole device pixels keep the card's edges sharp.
        self._width = max(1, round(width * ratio))
        self._height = max(1, round(width * ratio * ASPECT))
        self._margin = round(width * ratio * SHADOW)
        self._pixel = CARD.width() / self._width
        self._faces: dict[Card, QPixmap] = {}
        self._slots: dict[SlotMark, QPixmap] = {}

    def face(self, card: Card) -> QPixmap:
        if card not in self._faces:
            pixmap = self._blank.copy()
            with self._painting(pixmap) as painter:
                paint_face(painter, self._deck, card, self._indices[card.rank - 1])
            self._faces[card] = pixmap
        return self._faces[card]

    def back(self) -> QPixmap:
        return self._back

    def slot(self, mark: SlotMark) -> QPixmap:
        if mark not in self._slots:
            pixmap = self._clear()
            with self._painting(pixmap) as painter:
                paint_slot(painter, self._table, mark, CORNER * CARD.width(), self._pixel)
            self._slots[mark] = pixmap
        return self._slots[mark]

    @cached_property
    def _back(self) -> QPixmap:
        theme = self._back_theme
        pixmap = self._blank.copy()
        with self._painting(pixmap) as painter:
            paint_drawing(
                painter,
                f"cards/{theme.drawing}",
                CARD,
                ground=theme.colour,
                tracery=theme.tracery,
                gold=theme.gold,
            )
        return pixmap

    @cached_property
    def _blank(self) -> QPixmap:
        """Unprinted paper and its shadow."""
        pixmap = self._clear()
        corner = CORNER * CARD.width()
        with self._painting(pixmap) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for layer in range(1, _SHADOW_LAYERS + 1):
                spread = 0.62 * layer
                painter.setBrush(QColor(0, 0, 0, 22 - 3 * layer))
                box = CARD.adjusted(-spread, -spread * 0.45, spread, spread * 1.3 + 0.5)
                painter.drawRoundedRect(box, corner + spread, corner + spread)
            line = self._pixel * max(1, round((1.2 if self._deck.banded else 0.4) / self._pixel))
            painter.setPen(QPen(QColor(self._deck.edge), line))
            painter.setBrush(QColor(self._deck.paper))
            half = line / 2
            box = CARD.adjusted(half, half, -half, -half)
            painter.drawRoundedRect(box, corner - half, corner - half)
        return pixmap

    def _clear(self) -> QPixmap:
        pixmap = QPixmap(self._width + 2 * self._margin, self._height + 2 * self._margin)
        pixmap.fill(Qt.GlobalColor.transparent)
        pixmap.setDevicePixelRatio(self._ratio)
        return pixmap

    @contextmanager
    def _painting(self, pixmap: QPixmap) -> Iterator[QPainter]:
        """A painter on which the card covers `CARD`."""
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / self._ratio, 1 / self._ratio)
            painter.translate(self._margin, self._margin)
            painter.scale(self._width / CARD.width(), self._height / CARD.height())
            yield painter
