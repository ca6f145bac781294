"""Pictures of decks, backs, tables and a few cards, for the dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from klondike_qt.engine import Card
from klondike_qt.play.settings.values import Deck, Table
from klondike_qt.ui.tones import clear_pixmap

from .art.card_pixmaps import ASPECT, SHADOW, CardPixmaps
from .art.files.pixels import SAMPLE, Pixels
from .art.style import Style
from .art.table import SlotMark, paint_table
from .look import Look

_RADIUS = 6
_SAMPLE_STEP = 0.36  # In card widths, like the next three.
_GAP, _DOWN_STEP, _UP_STEP = 0.2, 0.12, 0.37


def deck_thumbnail(look: Look, deck: str | Pixels, size: QSize, ratio: float) -> QPixmap:
    """A card of each suit, from a built-in deck or a file, on a clear ground."""
    style = look.style._replace(deck_file=_file(deck))
    style = style if isinstance(deck, Pixels) else style._replace(deck=Deck(deck))
    across = 1 + _SAMPLE_STEP * (len(SAMPLE) - 1)
    cards = _fitted(style, size, across, ratio)
    return _fan([cards.face(card) for card in SAMPLE], cards.width * _SAMPLE_STEP, size, ratio)


def back_thumbnail(look: Look, back: str | Pixels, size: QSize, ratio: float) -> QPixmap:
    """A built-in back, a picture or the back in a deck file, on a clear ground."""
    style = look.style._replace(back_picture=_file(back))
    style = style if isinstance(back, Pixels) else style._replace(back=back)
    return _fan([_fitted(style, size, 1, ratio).back()], 0, size, ratio)


def table_thumbnail(look: Look, table: str | Pixels, size: QSize, ratio: float) -> QPixmap:
    """A built-in table or a picture, filling the size."""
    pixmap = clear_pixmap(size * ratio, ratio)
    theme = look.table if isinstance(table, Pixels) else Table(table)
    with QPainter(pixmap) as painter:
        paint_table(painter, QRectF(0, 0, size.width(), size.height()), theme, _file(table))
    return pixmap


def draw_cards(
    look: Look, piles: Sequence[Sequence[Card | None] | SlotMark], card_width: int, ratio: float
) -> QPixmap:
    """Piles side by side. Each is a column of cards, None being face down, or an empty place."""
    cards, gap = CardPixmaps(look.style, card_width, ratio), round(card_width * _GAP)
    placed: list[tuple[QPointF, QPixmap]] = []
    for index, pile in enumerate(piles):
        corner = QPointF(gap + index * (card_width + gap), gap)
        if isinstance(pile, SlotMark):
            placed.append((corner, cards.slot(pile)))
            continue
        for card in pile:
            placed.append((corner, cards.face(card) if card else cards.back()))
            corner = corner + QPointF(0, round(card_width * (_UP_STEP if card else _DOWN_STEP)))
    bottom = max((corner.y() for corner, _ in placed), default=0) + card_width * ASPECT
    size = QSize(gap + len(piles) * (card_width + gap), round(bottom) + gap)
    pixmap = clear_pixmap(size * ratio, ratio)
    with QPainter(pixmap) as painter:
        for corner, picture in placed:
            painter.drawPixmap(corner + cards.offset, picture)
    return pixmap


def paint_rounded(painter: QPainter, area: QRect, picture: QPixmap) -> None:
    """Fill the area with a picture, rounding its corners."""
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(area), _RADIUS, _RADIUS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrushOrigin(area.topLeft())
    painter.fillPath(outline, picture)
    painter.restore()


def paint_on_table(painter: QPainter, area: QRect, look: Look, cards: QPixmap | None) -> None:
    """The table fills the area, and the cards lie in its middle, made smaller if they must be."""
    table = look.table_picture or look.table
    paint_rounded(painter, area, table_thumbnail(look, table, area.size(), 1))
    if cards is None:
        return
    size = cards.deviceIndependentSize()
    size *= min(1, area.width() / size.width())
    corner = QPoint(round(area.width() - size.width()), round(area.height() - size.height())) / 2
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(QRectF(area.topLeft() + corner, size), cards, QRectF(cards.rect()))


def _file(choice: str | Pixels) -> Pixels | None:
    return choice if isinstance(choice, Pixels) else None


def _fitted(style: Style, size: QSize, across: float, ratio: float) -> CardPixmaps:
    width = min(size.width() / (across + 2 * SHADOW), size.height() / (ASPECT + 2 * SHADOW))
    return CardPixmaps(style, max(1, int(width)), ratio)


def _fan(pictures: Sequence[QPixmap], step: float, size: QSize, ratio: float) -> QPixmap:
    pixmap, one = clear_pixmap(size * ratio, ratio), pictures[0].deviceIndependentSize()
    left = (size.width() - one.width() - step * (len(pictures) - 1)) / 2
    with QPainter(pixmap) as painter:
        for index, picture in enumerate(pictures):
            corner = QPointF(left + index * step, (size.height() - one.height()) / 2)
            painter.drawPixmap(corner.toPoint(), picture)
    return pixmap
