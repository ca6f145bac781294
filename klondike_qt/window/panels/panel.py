"""What all panels share: the frame, the buttons, and finding a place on the table."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.ui.flow_layout import FlowLayout
from klondike_qt.ui.on_table import Button
from klondike_qt.ui.shades import Shades, shade_bar, table_style_sheet
from klondike_qt.ui.tones import scaled

_MARGIN = 10
_GROWTH = {76: 1.8, 54: 1.4}  # From a table's height in lines, so that panels keep up with cards.


def growth_on(table: QWidget) -> float:
    lines = table.height() / table.fontMetrics().height()
    return next((growth for least, growth in _GROWTH.items() if lines >= least), 1.0)


class Panel(QFrame):
    """A dark rounded card. If a large font makes it taller than the table, its contents scroll."""

    centred = False  # Otherwise it lies at the bottom, clear of the cards if there is room.
    width_in_lines = 44

    def __init__(self, table: QWidget, controller: Controller) -> None:
        super().__init__(table)
        self._table, self.controller = table, controller
        self.buttons: dict[Command, Button] = {}
        self.scrolls = False
        self.setObjectName("panel")
        self.setLayoutDirection(table.window().layoutDirection())  # The table has its own.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.growth = growth_on(table)
        self.line = round(table.fontMetrics().height() * self.growth)  # The height of its text.
        self.gap = min(round(10 * self.growth), self.line // 2)
        self._contents = QWidget()
        self.column = QVBoxLayout(self._contents)
        self.column.setSpacing(self.gap)
        self.column.setContentsMargins(self.gap, 2, self.gap, 2)
        inside = self._inside = QScrollArea(widgetResizable=True)
        inside.setFrameShape(QFrame.Shape.NoFrame)
        inside.setObjectName("inside")
        inside.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inside.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        inside.setWidget(self._contents)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(*[self.gap] * 4)
        frame.addWidget(inside)

    @property
    def suits_the_table(self) -> bool:
        return self.growth == growth_on(self._table)

    def refresh(self) -> None:
        """Show the game as it stands now."""

    def dress(self, shade: Shades) -> None:
        """Call this once, when the panel has all its parts."""
        if self.growth > 1:
            for part in (*self.findChildren(QLabel), *self.findChildren(QAbstractButton)):
                part.setFont(scaled(part.font(), self.growth, part.font().bold()))
        self.setStyleSheet(table_style_sheet(shade, self.line))
        # Being opaque, the contents are not painted again for each frame of the show behind them.
        shade_bar(self._contents, shade.ground, shade.ink)

    def add_row(self, *widgets: QWidget) -> FlowLayout:
        row = FlowLayout(self.gap)
        self.column.addLayout(row)
        for widget in widgets:
            row.addWidget(widget)
        return row

    def button(self, command: Command, text: str = "", kind: str = "") -> Button:
        run = partial(self.controller.run, command)
        self.buttons[command] = Button(run, text or command.name, kind)
        return self.buttons[command]

    def place(self, table: QRect, free: QRect) -> None:
        """`free` is the part of the table that has no cards."""
        table, free = (area.adjusted(_MARGIN, 0, -_MARGIN, -_MARGIN) for area in (table, free))
        size = self._size_within(free.width())
        fits = size.height() <= free.height() and free.width() >= table.width() // 2
        area = free if fits and not self.centred else table
        size = self._size_within(area.width())
        self.scrolls, bars = size.height() > area.height(), Qt.ScrollBarPolicy
        policy = bars.ScrollBarAlwaysOn if self.scrolls else bars.ScrollBarAlwaysOff
        self._inside.setVerticalScrollBarPolicy(policy)
        size = QSize(area.width(), area.height()) if self.scrolls else size
        top = area.center().y() - size.height() // 2 if self.centred else None
        top = area.bottom() + 1 - size.height() if top is None else top
        self.setGeometry(area.center().x() - size.width() // 2, top, size.width(), size.height())

    def preferred_width(self) -> int:
        return self.width_in_lines * self.line

    def _size_within(self, width: int) -> QSize:
        for layout in self.findChildren(QLayout):
            layout.invalidate()  # Their sizes are cached until the next turn of the event loop.
        frame = 2 * self.gap + 2
        width = min(width, self.preferred_width())
        return QSize(width, self.column.totalHeightForWidth(width - frame) + frame)

    def snug_width(self) -> int:
        """The width at which no row of buttons wraps."""
        return self.column.totalSizeHint().width() + 2 * self.gap + 6
