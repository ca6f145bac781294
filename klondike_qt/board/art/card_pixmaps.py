"""Cards and empty places as pixmaps, at the exact size at which they are shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPixmap, QTransform

from klondike_qt.engine.cards import KING, Card
from klondike_qt.ui.tones import clear_pixmap

from .drawings import paint_drawing
from .faces import CARD, paint_face
from .style import Style
from .table import SlotMark, paint_slot
from .tags import paint_tag
from .themes import BACKS, DECKS, TABLES

if TYPE_CHECKING:
    from .files.pixels import Pixels

ASPECT = 1.4  # Height over width.
SHADOW = 0.06  # The margin on each side of a pixmap, as a share of the card's width.
CORNER = 0.07  # Corner radius over width.

_SHADOW_LAYERS = 6
_PICTURE = CARD.adjusted(3, 3, -3, -3)


class CardPixmaps:
    """One style at one size. Each pixmap is rendered on first use, and all are the same size."""

    def __init__(self, style: Style, width: int, ratio: float) -> None:
        if len(style.indices) != KING:
            raise ValueError(f"A deck needs {KING} indices, not {len(style.indices)}.")
        if width <= 0 or ratio <= 0:
            raise ValueError(f"A card cannot be {width} wide at a pixel ratio of {ratio}.")
        self.style, self.width, self.ratio = style, width, ratio
        self._deck = DECKS[style.deck]
        # Whole device pixels keep the card's edges sharp.
        self._size = QSize(max(1, round(width * ratio)), max(1, round(width * ratio * ASPECT)))
        self._margin = round(width * ratio * SHADOW)
        self._pixel = CARD.width() / self._size.width()
        self._faces: dict[Card, QPixmap] = {}
        self._tagged: dict[Card, QPixmap] = {}
        self._slots: dict[SlotMark, QPixmap] = {}

    @property
    def offset(self) -> QPointF:
        """From a card's top left corner to that of its pixmap, which has room for the shadow."""
        return QPointF(-self._margin, -self._margin) / self.ratio

    def keep_faces_of(self, other: "CardPixmaps") -> None:
        """Take over its faces if they look the same, as after a new table or a new back."""
        if self._face_key == other._face_key:
            self._faces = other._faces

    @property
    def _face_key(self) -> object:
        style = self.style
        return style.deck_file or (style.deck, style.indices), self.width, self.ratio

    def has_face(self, card: Card) -> bool:
        return card in self._faces

    def face(self, card: Card) -> QPixmap:
        if card not in self._faces:
            if self.style.deck_file:
                pixmap = self._from_file(self.style.deck_file, card)
            else:
                pixmap = self._blank.copy()
                with self._painting(pixmap) as painter:
                    paint_face(painter, self._deck, card, self.style.indices[card.rank - 1])
            self._faces[card] = pixmap
        return self._faces[card]

    def tagged_back(self, card: Card) -> QPixmap:
        """A face-down card with a tag that names it, for open cards."""
        if card not in self._tagged:
            self._tagged[card] = pixmap = self._back.copy()
            with self._painting(pixmap) as painter:
                paint_tag(painter, self.style, card)
        return self._tagged[card]

    def forget(self, card: Card) -> None:
        """Free a card's pixmaps. They are rendered again if they are wanted."""
        self._faces.pop(card, None)
        self._tagged.pop(card, None)

    def back(self) -> QPixmap:
        return self._back

    def slot(self, mark: SlotMark) -> QPixmap:
        if mark not in self._slots:
            pixmap = self._clear()
            with self._painting(pixmap) as painter:
                table = TABLES[self.style.table]
                paint_slot(painter, table, mark, CORNER * CARD.width(), self._pixel)
            self._slots[mark] = pixmap
        return self._slots[mark]

    @cached_property
    def _back(self) -> QPixmap:
        if self.style.back_picture:
            return self._own_back(self.style.back_picture)
        theme = BACKS[self.style.back]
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

    def _own_back(self, pixels: "Pixels") -> QPixmap:
        """The back of a deck, or a picture in a border of paper."""
        from .files.pixels import BACK

        if BACK in pixels:
            return self._from_file(pixels, BACK)
        picture = QBrush(pixels.covering(self._size))
        picture.setTransform(QTransform.fromScale(self._pixel, CARD.height() / self._size.height()))
        pixmap = self._blank.copy()
        with self._painting(pixmap) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(picture)
            painter.drawRoundedRect(_PICTURE, 4.5, 4.5)
        return pixmap

    def _from_file(self, deck: "Pixels", name: Card | str) -> QPixmap:
        """Such a card has a shape of its own, so its shadow is made from its outline."""
        face, pixmap = deck.stretched(name, self._size), self._clear()
        corner = QPointF(self._margin, self._margin)
        with QPainter(pixmap) as painter:
            painter.scale(1 / self.ratio, 1 / self.ratio)
            painter.setOpacity(0.09)
            for across, down in ((-1, 0), (1, 0), (0, -0.7), (0, 1.5), (-1.5, 2.5), (1.5, 2.5)):
                painter.drawImage((corner + QPointF(across, down) / self._pixel).toPoint(), face)
            painter.setOpacity(1)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), Qt.GlobalColor.black)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.drawImage(corner, face)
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
            line = self._pixel * max(1, round(self._deck.edge_width / self._pixel))
            painter.setPen(QPen(QColor(self._deck.edge), line))
            painter.setBrush(QColor(self._deck.paper))
            half = line / 2
            box = CARD.adjusted(half, half, -half, -half)
            painter.drawRoundedRect(box, corner - half, corner - half)
        return pixmap

    def _clear(self) -> QPixmap:
        return clear_pixmap(self._size + QSize(2, 2) * self._margin, self.ratio)

    @contextmanager
    def _painting(self, pixmap: QPixmap) -> Iterator[QPainter]:
        """A painter on which the card covers `CARD`."""
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / self.ratio, 1 / self.ratio)
            painter.translate(self._margin, self._margin)
            painter.scale(self._size.width() / CARD.width(), self._size.height() / CARD.height())
            yield painter
