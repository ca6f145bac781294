"""Everything on the table that is neither a card nor a mark."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import COLUMNS, Pile, Position, can_turn
from klondike_qt.play.cursor import PILES

from .art.card_pixmaps import CardPixmaps
from .art.table import Sign, SlotMark
from .art.tags import stock_row
from .art.themes import TABLES
from .captions import Caption
from .items import new_item, set_pixmap
from .layout import Layout

_COUNT_DEPTH = 90  # Above the cards of any pile.
_SMALL_LABEL = 22  # In pixels. A number fills the whole of a label that is no taller.


class Furniture:
    """The empty places, column numbers and counts, and the open stock."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._slots = {pile: new_item(scene, -2) for pile in PILES}
        self.numbers = {pile: Caption(scene, -1) for pile in COLUMNS}
        self.counts = {pile: Caption(scene, _COUNT_DEPTH) for pile in (Pile.STOCK, *COLUMNS)}
        self.stock_row = new_item(scene, -1)
        self._stock_key: tuple[object, ...] = ()

    def draw(self, layout: Layout, art: CardPixmaps) -> None:
        for pile, item in self._slots.items():
            set_pixmap(item, art.slot(slot_mark(layout.position, pile)))
            item.setPos(layout.slot(pile).topLeft().toPointF() + art.offset)
        opened = layout.display.opened
        for pile, caption in self.counts.items():
            counted = layout.is_collapsed(pile) or pile is Pile.STOCK
            count = len(layout.position.face_down(pile)) * counted
            box = QRectF(layout.extent(pile) if pile.is_column else layout.slot(pile))
            box.setHeight(layout.height * 0.14)
            box.translate(0, layout.height * (0.015 if pile.is_column else 0.8))
            hidden = (
                pile is Pile.STOCK
                and opened is not None
                and layout.extent(opened).intersects(box.toRect())
            )
            caption.draw("" if hidden else str(count or ""), box)
        self._draw_stock_row(layout, art)

    def draw_numbers(self, layout: Layout, shown: bool) -> None:
        for pile, caption in self.numbers.items():
            box = QRectF(layout.label(pile))
            inset = box.height() * 0.1 if box.height() > _SMALL_LABEL else 0
            style = layout.look.style
            ink = None if style.table_picture else TABLES[style.table].ink
            caption.draw(str(int(pile)) if shown else "", box.adjusted(0, inset, 0, -inset), ink)

    def fade(self, opacity: float) -> None:
        for item in self._slots.values():
            item.setOpacity(opacity)
        for caption in self.numbers.values():
            caption.fade(opacity)

    def _draw_stock_row(self, layout: Layout, art: CardPixmaps) -> None:
        position, rect = layout.position, layout.stock_row()
        shown = layout.display.lists_stock and not layout.display.covered
        mirrored = layout.look.arrangement.is_mirrored(Pile.STOCK)
        key = (
            (art, position.stock, position.waste, position.options, rect, mirrored) if shown else ()
        )
        if key != self._stock_key:
            self._stock_key = key
            row = (
                stock_row(art.style, position, rect.size(), art.ratio, mirrored) if shown else None
            )
            self.stock_row.setPixmap(row or QPixmap())
            self.stock_row.setPos(rect.topLeft())


def slot_mark(position: Position, pile: Pile) -> SlotMark:
    if pile.is_column:
        return Sign.CROWN
    if pile.is_foundation:
        return pile.suit
    if pile is Pile.WASTE:
        return Sign.BLANK
    return Sign.RECYCLE if can_turn(position) else Sign.SPENT
