"""Open cards: the tags that name face-down cards, and the row of tags that lists the stock.

A tagged card keeps its back, and a tag is a small buff label, so neither can be taken for a face.
"""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from klondike_qt.engine import Card, Position, reachable_cards
from klondike_qt.play.settings.values import Deck
from klondike_qt.ui.tones import clear_pixmap

from .glyphs import paint_label
from .paths import paint_pip
from .style import Style
from .themes import BACKS, DECKS, MARK_DARK, MARK_LIGHT, TAG_PAPER, SuitColours

TAG_STRIP = 0.16  # The share of a card's height that its tag needs.

# The row of tags is drawn in hundredths of its height.
_TILE_HEIGHT, _WIDEST_TILE, _TILE_GAP, _BREAK = 88.0, 66.0, 3.0, 18.0


def paint_tag(painter: QPainter, style: Style, card: Card) -> None:
    """On the top strip of a back, in hundredths of the card's width."""
    colours = _colours(style, card)
    painter.setPen(QPen(QColor(MARK_DARK), 0.7))
    painter.setBrush(QColor(TAG_PAPER))
    painter.drawRoundedRect(QRectF(27, 2.6, 46, 18), 9, 9)
    label = style.indices[card.rank - 1]
    paint_label(painter, label, QRectF(35, 4.9, 14, 13.4), colours.ink, serifs=False)
    paint_pip(painter, card.suit, 58, 11.6, 13.4, colours.pip)


def stock_tiles(position: Position, size: QSize, mirrored: bool) -> dict[Card, QRectF]:
    """Where the row has each card: the whole pass in order, set apart as the next pass turns it."""
    cards, draw, unit = (
        (*position.waste, *position.stock),
        position.options.draw,
        size.height() / 100,
    )
    gap = _BREAK * unit if draw > 1 else 0
    room = size.width() + _TILE_GAP * unit - gap * ((len(cards) - 1) // draw)
    pitch = min((_WIDEST_TILE + _TILE_GAP) * unit, room / max(1, len(cards)))
    tiles = {}
    for index, card in enumerate(cards):
        start = index * pitch + index // draw * gap
        tile = tiles[card] = QRectF(start, 0, pitch - _TILE_GAP * unit, _TILE_HEIGHT * unit)
        if mirrored:
            tile.moveRight(size.width() - start)
    return tiles


def stock_row(
    style: Style, position: Position, size: QSize, ratio: float, mirrored: bool
) -> QPixmap:
    """The waste is dimmed. In draw three, a bar lies under each card that turning can reach."""
    pixmap = clear_pixmap(size * ratio, ratio)
    unit = size.height() / 100
    reachable = reachable_cards(position) if position.options.draw > 1 else {}
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(unit, unit)
        for card, place in stock_tiles(position, size, mirrored).items():
            tile = QRectF(place.topLeft() / unit, place.size() / unit)
            painter.setOpacity(0.7 if card in position.waste else 1)
            _paint_tile(painter, style, card, tile)
            if card in reachable:
                painter.setOpacity(1)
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
