"""The marks of a review: the card that was moved wrongly, and the card that the win needed."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from klondike_qt.engine import Card, Pile
from klondike_qt.play.cursor import spot_of
from klondike_qt.play.events import Event, changes_board
from klondike_qt.play.events.viewer import AtMisstep, Stage
from klondike_qt.play.findings import Misstep
from klondike_qt.ui.tones import clear_pixmap

from . import marks
from .art.tags import paint_tag
from .layout import Layout
from .motion import ABOVE_THE_TABLE

_TAG = QRectF(26, 1.6, 48, 20)  # Around what `paint_tag` paints.
_TAG_WIDTH = 0.72  # In card widths.
_TAG_RATIO = 2  # Sharp on any screen.


class Blame:
    """A needed card that does not show is named by a tag, on the place where it lies."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.rings = marks.Mark(scene)
        self.tag: QGraphicsPixmapItem | None = None
        self._misstep: Misstep | None = None

    def follow(self, events: list[Event]) -> None:
        if changes_board(events):
            found = (e for e in events if isinstance(e, AtMisstep) and e.stage is Stage.FOUND)
            self._misstep = next((event.misstep for event in found), None)

    def draw(self, layout: Layout, shown: bool) -> None:
        misstep = self._misstep if shown else None
        if self.tag:
            self._scene.removeItem(self.tag)
            self.tag = None
        if misstep is None or misstep.before.position is not layout.position:
            self.rings.draw(None)
            return
        card, needed = misstep.move.card, misstep.cause and misstep.cause.needed
        moved_at = _place(layout, card) if card else layout.top(Pile.STOCK)
        needed_at = _place(layout, needed) if needed else None
        if needed and needed_at and not spot_of(layout.position, needed):
            needed_at = self._add_tag(layout, needed, needed_at)
        self.rings.draw(marks.cause_rings(moved_at, needed_at, layout.width))

    def _add_tag(self, layout: Layout, card: Card, place: QRect) -> QRect:
        scale = layout.width * _TAG_WIDTH / _TAG.width()
        box = QRect(place.topLeft(), (_TAG.size() * scale).toSize())
        box.moveCenter(place.center())
        for down, up in layout.position.columns:
            if card in down:  # It stands clear of the first face, whose index must show.
                box.moveBottom(layout.card(up[0]).top() - layout.width // 20)
        pixmap = clear_pixmap(box.size() * _TAG_RATIO, _TAG_RATIO)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.translate(-_TAG.topLeft())
            paint_tag(painter, layout.look.style, card)
        self.tag = self._scene.addPixmap(pixmap)
        self.tag.setPos(box.topLeft())
        self.tag.setZValue(ABOVE_THE_TABLE * 2)
        return box


def _place(layout: Layout, card: Card) -> QRect:
    """A card that is buried in the waste comes by way of the stock, so it is marked there."""
    position = layout.position
    if spot := spot_of(position, card):
        return layout.visible(spot) if spot.pile is Pile.WASTE else layout.run(spot)
    if card in position.stock or card in position.waste:
        return layout.top(Pile.STOCK)
    return layout.card(card)
