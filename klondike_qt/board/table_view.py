"""A position on a table that fills the widget. It takes no input."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from klondike_qt.engine import Card, Position

from .art.card_art import paint_table
from .layout import Layout
from .look import Appearance
from .scene import TableScene


class TableView(QGraphicsView):
    def __init__(
        self, appearance: Appearance, position: Position, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        # Asked for Qt's own viewport, PySide would load every widget class to learn its type.
        self.setViewport(QWidget())
        self.appearance, self._position = appearance, position
        self.table = TableScene(self)
        self._drawn = False
        self._shrunk = 0
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # The layout mirrors by itself.
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        # One rectangle is about twice as fast to paint as a region of many cards.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        appearance.changed.connect(self.redraw)

    @property
    def zoom(self) -> float:
        return 1.0

    def lay_out(self, position: Position) -> Layout:
        size = self.viewport().size() * self.zoom
        layout = Layout(size, position, self.appearance.look, self._shrunk)
        self._shrunk = layout.shrunk  # Cards that changed size back and forth would distract.
        return layout

    def show_position(self, position: Position, queue: Sequence[Card] = ()) -> None:
        self._position = position
        if self._drawn:
            self.table.move_to(self.lay_out(position), self.devicePixelRatioF(), queue)

    def forget_long_columns(self) -> None:
        self._shrunk = 0

    def show_deal(self, position: Position) -> None:
        self._position = position
        if self._drawn:
            self.table.deal(self.lay_out(position), self.devicePixelRatioF())

    def redraw(self) -> None:
        # Before the widget is shown its size is not the real one, and cards are costly to render.
        if self.isVisible():
            self._drawn = True
            self.forget_long_columns()
            self.table.draw(self.lay_out(self._position), self.devicePixelRatioF())
            self.resetCachedContent()
            self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_table(painter, self.sceneRect(), self.appearance.look.table)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.redraw()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self.redraw()
        return handled
