"""A position on a table that fills the widget. It takes no input."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from klondike_qt.engine import Card, Position
from klondike_qt.play.settings.values import Celebration

from .art.table import paint_table
from .layout import Display, Layout
from .look import Appearance
from .scene import TableScene


class TableView(QGraphicsView):
    """Shows a `TableScene` on felt, and lays it out again when its size or its look changes."""

    laid_out = Signal()  # The cards have new places.

    def __init__(
        self, appearance: Appearance, position: Position, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        # Asked for Qt's own viewport, PySide would load every widget class to learn its type.
        self.setViewport(QWidget())
        self.viewport().setAutoFillBackground(False)  # The felt covers every pixel.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.appearance, self._position = appearance, position
        self.table = TableScene(self)
        self._backdrop: QImage | None = None
        self.is_drawn = False  # The scene has no layout until the widget has been shown.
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
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        appearance.changed.connect(self._restyle)
        self.table.motion.ended.connect(self._end_celebration)

    @property
    def zoom(self) -> float:
        return 1.0

    @property
    def display(self) -> Display:
        return Display()

    @property
    def in_view(self) -> QRect:
        """The part of the scene that shows."""
        return QRect(self.mapToScene(0, 0).toPoint(), self.viewport().size())

    def lay_out(self, position: Position) -> Layout:
        size = self.viewport().size() * self.zoom
        return Layout(size, position, self.appearance.look, self.display)

    def show_position(self, position: Position, queue: Sequence[Card] = ()) -> None:
        """Move the cards to a position, unless they already show it."""
        self._position = position
        if self.is_drawn and not self._shows(layout := self.lay_out(position)):
            self.table.move_to(layout, self.devicePixelRatioF(), queue)
            self.laid_out.emit()

    def show_deal(self, position: Position) -> None:
        self._position = position
        if self.is_drawn:
            self.table.deal(self.lay_out(position), self.devicePixelRatioF())
            self.laid_out.emit()

    def celebrate(self) -> None:
        if (kind := self.appearance.next_celebration()) is Celebration.NONE:
            return
        self.table.celebrate(kind, QRectF(self.in_view))
        # Most frames repaint the whole table, so for these seconds a copy is worth its memory.
        ratio, area = self.devicePixelRatioF(), self.in_view
        backdrop = QImage(area.size() * ratio, QImage.Format.Format_RGB32)
        backdrop.setDevicePixelRatio(ratio)
        with QPainter(backdrop) as painter:
            painter.translate(-area.topLeft())
            self.drawBackground(painter, area)
        self._backdrop = backdrop
        self.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It slows turned pixmaps.

    def redraw(self) -> None:
        # Before the widget is shown its size is not the real one, and cards are costly to render.
        if self.isVisible():
            self.is_drawn = True
            self.table.draw(self.lay_out(self._position), self.devicePixelRatioF())
            self.viewport().update()
            self.laid_out.emit()

    def _restyle(self) -> None:
        """Keys and clicks are answered between the pieces of a new deck."""
        layout = self.lay_out(self._position) if self.is_drawn else None
        if layout and not self.table.prepare(layout, self.devicePixelRatioF()):
            QTimer.singleShot(0, self, self._restyle)
        else:
            self.redraw()

    def _shows(self, layout: Layout) -> bool:
        shown = self.table.layout
        return layout.position is shown.position and layout.display == shown.display

    def _end_celebration(self) -> None:
        if self._backdrop:
            self._backdrop = None
            self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._backdrop:
            painter.drawImage(self.in_view.topLeft(), self._backdrop)
            return
        style = self.appearance.look.style
        # A picture stays still under a zoomed board, where it would otherwise be enormous.
        area = QRectF(self.in_view) if style.table_picture else self.sceneRect()
        paint_table(painter, area, style.table, style.table_picture)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._backdrop or self.appearance.look.table_picture:
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._redraw_if_stale()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self._redraw_if_stale()
        return handled

    def _redraw_if_stale(self) -> None:
        """Being shown comes with a resize, and drawing twice would delay the first frame."""
        wanted = (
            self.viewport().size() * self.zoom,
            self.appearance.look,
            self.devicePixelRatioF(),
        )
        table = self.table
        if not self.is_drawn or wanted != (table.layout.size, table.layout.look, table.art.ratio):
            self.redraw()
