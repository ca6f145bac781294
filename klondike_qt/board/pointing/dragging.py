"""Native drag and drop of a card or a run."""

from collections.abc import Iterable

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QDrag, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QWidget

from klondike_qt.board.art.card_pixmaps import CORNER
from klondike_qt.board.layout import Layout
from klondike_qt.board.scene import LIFT, TableScene
from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Move, Pile, refusal
from klondike_qt.play.cursor import Spot
from klondike_qt.ui.tones import clear_pixmap

MIME_TYPE = "application/x-klondike-qt-cards"


class Drag:
    """A card or a run on its way under the pointer. Points are in the scene's coordinates."""

    def __init__(self, table: TableScene, spot: Spot, grabbed_at: QPoint) -> None:
        assert spot.card is not None
        self._table, self._grabbed_at = table, grabbed_at
        self.layout: Layout = table.layout
        self.spot, self.card = spot, spot.card
        self.cards: tuple[Card, ...] = self.layout.position.run_from(spot.card)
        self.offset = QPoint()
        self.dropped = False

    def follow(self, point: QPoint) -> None:
        self.offset = point - self._grabbed_at
        self._table.shade(self.offset)

    def legal_target(self) -> Pile | None:
        """The legal pile that the card overlaps most, once the pointer has left its own place."""
        if self.layout.card(self.card).contains(self._grabbed_at + self.offset):
            return None
        position = self.layout.position
        piles = (*COLUMNS, *FOUNDATIONS)
        return self._most_overlapped(
            pile for pile in piles if not refusal(position, Move.to(self.card, pile))
        )

    def aimed_at(self) -> Pile | None:
        """The pile that the card overlaps most, legal or not."""
        return self._most_overlapped((self.spot.pile, *COLUMNS, *FOUNDATIONS))

    def run(self, source: QWidget) -> None:
        """Returns when the cards are let go."""
        data = QMimeData()
        data.setData(MIME_TYPE, str(self.card).encode())
        drag = QDrag(source)
        drag.setMimeData(data)
        bounds = self.layout.run(self.spot)
        drag.setPixmap(self._picture(bounds, source.devicePixelRatioF()))
        drag.setHotSpot(
            self._grabbed_at - bounds.center() + (bounds.center() - bounds.topLeft()) * LIFT
        )
        drag.exec(Qt.DropAction.MoveAction)
        drag.deleteLater()

    def _most_overlapped(self, piles: Iterable[Pile]) -> Pile | None:
        card = self.layout.card(self.card).translated(self.offset)
        overlaps = {pile: self.layout.drop_area(pile).intersected(card) for pile in piles}
        areas = {pile: rect.width() * rect.height() for pile, rect in overlaps.items() if rect}
        return max(areas, key=areas.__getitem__, default=None)

    def _picture(self, bounds: QRect, ratio: float) -> QPixmap:
        pixmap = clear_pixmap(bounds.size() * (ratio * LIFT), ratio)
        # The scene draws the shadow: here, X11 without a compositor would make it black.
        outline, radius = QPainterPath(), self.layout.width * CORNER
        outline.addRoundedRect(QRectF(bounds), radius, radius)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(LIFT, LIFT)
            painter.translate(-bounds.topLeft())
            painter.setClipPath(outline)
            for card in self.cards:
                corner = self.layout.card(card).topLeft().toPointF()
                painter.drawPixmap(corner + self._table.art.offset, self._table.art.face(card))
        return pixmap
