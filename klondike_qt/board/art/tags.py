"""Open cards: the tags that name face-down cards, and the row of tags that lists the stock.

A tagged card keeps its back, and a tag is a small buff label, so neither can be taken for a face.
"""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from klondike_qt.engine import Card, Position
from klondike_qt.play.settings.values import Deck
from klondike_qt.ui.tones import clear_pixmap

from .glyphs import paint_label
from .paths import paint_pip
from .style import Style
from .themes import BACKS, DECKS, MARK_DARK, MARK_LIGHT, TAG_PAPER, SuitColours

TAG_STRIP = 0.16  # The share of a card's height that its tag needs.
STOCK_SIZE = 24

# The row of tags is drawn in hundredths of its height.
_TILE_HEIGHT, _WIDEST_TILE, _TILE_GAP, _BREAK = 88.0, 66.0, 4.0, 26.0


def paint_tag(painter: QPainter, style: Style, card: Card) -> None:
    """On the top strip of a back, in hundredths of the card's width."""
    colours = _colours(style, card)
    painter.setPen(QPen(QColor(MARK_DARK), 0.7))
    painter.setBrush(QColor(TAG_PAPER))
    painter.drawRoundedRect(QRectF(27, 2.6, 46, 18), 9, 9)
    label = style.indices[card.rank - 1]
    paint_label(painter, label, QRectF(35, 4.9, 14, 13.4), colours.ink, serifs=False)
    paint_pip(painter, card.suit, 58, 11.6, 13.4, colours.pip)


def stock_row(
    style: Style, position: Position, size: QSize, ratio: float, mirrored: bool
) -> QPixmap:
    """The whole pass in order: the waste dimmed, a gap, and then the cards still to be turned.

    In draw three, a bar lies under each card that a turn would leave on top.
    """
    pixmap = clear_pixmap(size * ratio, ratio)
    unit, draw = size.height() / 100, position.options.draw
    length = size.width() / unit
    pitch = min(_WIDEST_TILE + _TILE_GAP, (length - _BREAK + _TILE_GAP) / STOCK_SIZE)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(unit, unit)
        for index, card in enumerate((*position.waste, *position.stock)):
            turns_away = index + 1 - len(position.waste)
            start = index * pitch + (_BREAK if turns_away > 0 and position.waste else 0)
            tile = QRectF(start, 0, pitch - _TILE_GAP, _TILE_HEIGHT)
            if mirrored:
                tile.moveRight(length - start)
            painter.setOpacity(1 if turns_away > 0 else 0.7)
            _paint_tile(painter, style, card, tile)
            if (
                draw > 1
                and turns_away > 0
                and (turns_away % draw == 0 or card == position.stock[-1])
            ):
                painter.setBrush(QColor(MARK_LIGHT))
                painter.drawRoundedRect(QRectF(tile.x() + 6, 93, tile.width() - 12, 7), 3.5, 3.5)
    return pixmap


def _paint_tile(painter: QPainter, style: Style, card: Card, tile: QRectF) -> None:
    colours, middle = _colours(style, card), tile.center().x()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BACKS[style.back].colour))
    painter.drawRoundedRect(tile, 11, 11)
    painter.setBrush(QColor(TAG_PAPER))
    painter.drawRoundedRect(tile.adjusted(6, 6, -6, -6), 7, 7)
    label = style.indices[card.rank - 1]
    paint_label(painter, label, QRectF(middle - 17, 11, 34, 33), colours.ink, serifs=False)
    paint_pip(painter, card.suit, middle, 63, 29, colours.pip)


def _colours(style: Style, card: Card) -> SuitColours:
    """The dark deck's light inks would not show on a tag."""
    return DECKS[Deck.CLASSIC if style.deck == Deck.DARK else style.deck].suits[card.suit]
