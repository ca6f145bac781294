"""Pictures for the help, drawn with the player's own cards and table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap

from klondike_qt.board.art.table import SlotMark
from klondike_qt.board.gallery import draw_cards, paint_on_table
from klondike_qt.board.look import Look
from klondike_qt.engine import Card, parse_card
from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.pages import Block
from klondike_qt.ui.text_layout import Align, longest_word, mirrored, paint_text, text_height
from klondike_qt.ui.tones import scaled

Place = Sequence[Card | None] | SlotMark | Icon  # A pile, an empty place, or a sign between them.
_WIDEST_CARD = 64
_PITCH = 1.2  # From one pile to the next, in card widths, as `draw_cards` spaces them.
_MARGIN = 10
_WHITE = QColor("white")
_MIRRORED = {Icon.ARROW: Icon.ARROW_BACK, Icon.ARROW_BACK: Icon.ARROW}


def pile(cards: str) -> list[Card | None]:
    """From such as "# # 9D", in which # is a face-down card."""
    return [None if code == "#" else parse_card(code) for code in cards.split()]


class Label(NamedTuple):
    """A caption under `span` places, from the one at index `first`."""

    first: int
    span: int
    text: Text


class Row(NamedTuple):
    """Places side by side, and their captions."""

    places: Sequence[Place]
    labels: Sequence[Label] = ()


class Scene(NamedTuple):
    """What a picture shows, and the same in words for someone who cannot see it."""

    description: Text
    rows: Sequence[Row]


@dataclass(frozen=True)
class Figure(Block):
    """A scene as a block of a page."""

    rows: Sequence[Row]
    look: Look
    ratio: float
    right_to_left: bool
    _drawn: dict[int, list[QPixmap]] = field(default_factory=dict, compare=False)

    def _card_width(self, width: int) -> int:
        """A multiple of 5, so that the gaps are whole pixels and resizing seldom draws again."""
        across = max(len(row.places) for row in self.rows) * _PITCH + 0.2
        return max(10, min(_WIDEST_CARD, int((width - 2 * _MARGIN) / across)) // 5 * 5)

    def _pictures(self, width: int) -> list[QPixmap]:
        card = self._card_width(width)
        if card not in self._drawn:
            self._drawn.clear()
            self._drawn[card] = [self._draw(row, card) for row in self.rows]
        return self._drawn[card]

    def _draw(self, row: Row, card: int) -> QPixmap:
        piles = [() if isinstance(place, Icon) else place for place in row.places]
        piles = piles[::-1] if self.right_to_left else piles
        return draw_cards(self.look, piles, card, self.ratio)

    def _label_width(self, label: Label, width: int) -> int:
        return round(self._card_width(width) * _PITCH * label.span)

    def _caption_font(self, row: Row, font: QFont, width: int) -> QFont:
        """Smaller than the text where a word would otherwise run into the next caption."""
        font = scaled(font, bold=True)
        shares = (self._label_width(x, width) / longest_word(font, str(x.text)) for x in row.labels)
        return scaled(font, min([1, *(0.92 * share for share in shares)]), bold=True)

    def _caption_height(self, row: Row, font: QFont, width: int) -> int:
        font = self._caption_font(row, font, width)
        heights = (text_height(font, str(x.text), self._label_width(x, width)) for x in row.labels)
        return max(heights, default=0)

    def height(self, font: QFont, width: int) -> int:
        cards = sum(picture.deviceIndependentSize().height() for picture in self._pictures(width))
        captions = sum(self._caption_height(row, font, width) for row in self.rows)
        return round(cards) + captions + 2 * _MARGIN

    def paint(self, painter: QPainter, area: QRect, font: QFont) -> None:
        table = QRect(0, 0, area.width(), self.height(font, area.width()))
        table.moveCenter(area.center())
        plain = self.look._replace(table_picture=None)  # White captions need the plain felt.
        paint_on_table(painter, table, plain, None)
        top = table.top() + _MARGIN
        for row, picture in zip(self.rows, self._pictures(area.width()), strict=True):
            cards = QRect(QPoint(), picture.deviceIndependentSize().toSize())
            cards.moveTopLeft(QPoint(table.left() + (table.width() - cards.width()) // 2, top))
            painter.drawPixmap(cards.topLeft(), picture)
            self._paint_signs(painter, row, cards, font, area.width())
            top += cards.height() + self._caption_height(row, font, area.width())

    def _paint_signs(
        self, painter: QPainter, row: Row, cards: QRect, font: QFont, width: int
    ) -> None:
        card = self._card_width(width)
        pitch, gap = round(card * _PITCH), card // 5
        for index, place in enumerate(row.places):
            if isinstance(place, Icon):
                side = card * 3 // 5
                left = cards.left() + gap + index * pitch + (card - side) // 2
                sign = QRect(QPoint(left, cards.center().y() - side // 2), QSize(side, side))
                icon = _MIRRORED.get(place, place) if self.right_to_left else place
                paint_icon(painter, mirrored(painter, cards, sign), icon, _WHITE, stroke=2.4)
        for label in row.labels:
            wide, high = self._label_width(label, width), self._caption_height(row, font, width)
            left = cards.left() + gap // 2 + label.first * pitch
            box = mirrored(painter, cards, QRect(left, cards.bottom() - gap // 2, wide, high))
            top = Align.AlignHCenter | Align.AlignTop
            paint_text(
                painter, box, str(label.text), self._caption_font(row, font, width), _WHITE, top
            )
