"""A choice among a few options that are all in view, each as a tile with an optional picture."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGroupBox, QRadioButton, QVBoxLayout, QWidget

from klondike_qt.play.commands.key_names import WALKS_WITH_ARROWS

from .icons import Icon, paint_icon
from .inputs import control_height
from .layouts import Grid, wraps
from .text_layout import CENTRED, Align, longest_word, mirrored, paint_text, text_height, text_width
from .tones import paint_box, paint_focus, scaled, tones

T = TypeVar("T")
Picture = Callable[[QPainter, QRect], None]  # Paints itself into the rectangle.
Key = Qt.Key
_PADDING = 6
_RADIUS = 8


class OptionTile(QRadioButton):
    """One option: a picture, a name and a remark, of which only the name is required."""

    stepped = Signal(int)  # An arrow key asks for the next option, 1, or the previous one, -1.

    def __init__(self, name: str, remark: str, picture: Picture | None, size: QSize) -> None:
        super().__init__()
        self._picture = picture
        self._heights: dict[int, int] = {}  # By width. A gallery may ask a hundred tiles often.
        self._width = 0
        self._picture_size = size if picture else QSize(0, 0)
        self.rename(name, remark)
        self.setProperty(WALKS_WITH_ARROWS, True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        wraps(self)

    def rename(self, name: str, remark: str = "") -> None:
        self.name, self._remark = name, remark
        self._heights, self._width = {}, 0
        self.setText(name.replace("&", "&&"))
        self.setAccessibleDescription(remark)

    def _name_font(self) -> QFont:
        return scaled(self.font(), bold=bool(self._remark))

    def _inset(self) -> int:
        """A tile with no picture keeps room beside its text for the tick."""
        return _PADDING + (0 if self._picture else self.fontMetrics().height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._heights, self._width = {}, 0
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        self._width = self._width or self._preferred_width()
        return QSize(self._width, self.heightForWidth(self._width))

    def _preferred_width(self) -> int:
        words = [longest_word(self._name_font(), self.name), self._picture_size.width()]
        if self._remark:
            words += [longest_word(self.font(), self._remark), self.fontMetrics().height() * 7]
        elif not self._picture:
            words.append(min(text_width(self.font(), self.name), self.fontMetrics().height() * 5))
        return max(words) + 2 * self._inset()

    def minimumSizeHint(self) -> QSize:
        width = min(self.sizeHint().width(), self.fontMetrics().height() * 8)
        return QSize(width, control_height(self))

    def _parts(self, width: int) -> tuple[QRect, QRect, QRect]:
        """Where the picture, the name and the remark go."""
        picture = QRect(_PADDING, _PADDING, width - 2 * _PADDING, self._picture_size.height())
        left, room = self._inset(), width - 2 * self._inset()
        top = picture.bottom() + 1 + (_PADDING if self._picture else 1)
        name = QRect(left, top, room, text_height(self._name_font(), self.name, room))
        gap = 2 if self._remark else 0
        remark_height = text_height(self.font(), self._remark, room)
        return picture, name, QRect(left, name.bottom() + 1 + gap, room, remark_height)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = self._parts(width)[2].bottom() + 2 + _PADDING
        return max(control_height(self), self._heights[width])

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onward = -1 if self.isRightToLeft() else 1
        steps: dict[int, int] = {
            Key.Key_Down: 1,
            Key.Key_Up: -1,
            Key.Key_Right: onward,
            Key.Key_Left: -onward,
        }
        if event.key() in steps:
            self.stepped.emit(steps[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, chosen = tones(), self.fontMetrics().height(), self.isChecked()
        picture, name, remark = self._parts(self.width())
        if not (self._picture or self._remark):
            name.moveTop((self.height() - name.height()) // 2)
        edge = colours.accent if chosen else colours.quiet if self.underMouse() else colours.line
        with QPainter(self) as painter:
            fill = colours.chosen if chosen else colours.card
            paint_box(painter, self.rect(), _RADIUS, fill, edge)
            if self._picture:
                painter.save()
                self._picture(painter, picture)
                painter.restore()
            paint_text(painter, name, self.name, self._name_font(), colours.ink, CENTRED)
            top = Align.AlignHCenter | Align.AlignTop
            paint_text(painter, remark, self._remark, self.font(), colours.quiet, top)
            if chosen and self._picture:
                disc = QRect(picture.topLeft() + QPoint(3, 3), QSize(line + 6, line + 6))
                disc = mirrored(painter, self.rect(), disc)
                paint_box(painter, disc, disc.width() / 2, colours.accent, colours.card, 1.5)
                tick = disc.adjusted(4, 4, -4, -4)
                paint_icon(painter, tick, Icon.TICK, colours.on_accent, stroke=3.5)
            elif chosen:
                tick = mirrored(painter, self.rect(), QRect(_PADDING, name.top(), line - 2, line))
                paint_icon(painter, tick, Icon.TICK, colours.accent, stroke=3.2)
            if self.hasFocus():
                paint_focus(painter, self.rect(), _RADIUS)


class OptionGroup(QGroupBox, Generic[T]):
    """A named group of radio buttons: one Tab stop, in which the arrows choose.

    It draws no title. Put a `heading` above it, or give it an accessible name.
    """

    chosen = Signal(object)  # The value, when the player changes it.

    def __init__(self, fill: bool = True, picture_size: QSize | None = None) -> None:
        super().__init__()
        self.setObjectName("bare")
        self.tiles: dict[T, OptionTile] = {}
        self._picture_size = picture_size or QSize(0, 0)
        self._group = QButtonGroup(self)
        self._grid = Grid(fill=fill)
        self._showing = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._grid)

    def add(self, value: T, name: str, remark: str = "", picture: Picture | None = None) -> None:
        tile = OptionTile(name, remark, picture, self._picture_size)
        before = next(reversed(self.tiles.values()), None)
        self.tiles[value] = tile
        self._group.addButton(tile)
        self._grid.add(tile)
        if before:
            QWidget.setTabOrder(before, tile)
            tile.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        tile.toggled.connect(self._on_toggle)
        tile.stepped.connect(self._step)
        if not before:
            self.show_value(value)

    @property
    def value(self) -> T:
        return next(value for value, tile in self.tiles.items() if tile.isChecked())

    def show_value(self, value: T) -> None:
        """Change the choice without the `chosen` signal."""
        self._showing = True
        self.tiles[value].setChecked(True)
        self._showing = False

    def _on_toggle(self, checked: bool) -> None:
        if not checked:
            return
        current = self.tiles[self.value]
        for tile in self.tiles.values():
            policy = Qt.FocusPolicy.StrongFocus if tile is current else Qt.FocusPolicy.ClickFocus
            tile.setFocusPolicy(policy)
        if not self._showing:
            self.chosen.emit(self.value)

    def _step(self, step: int) -> None:
        tiles = list(self.tiles.values())
        tile = tiles[(tiles.index(self.tiles[self.value]) + step) % len(tiles)]
        tile.setChecked(True)  # Before the focus comes, or a reader would say "not selected".
        tile.setFocus(Qt.FocusReason.TabFocusReason)

    def take_focus(self) -> None:
        self.tiles[self.value].setFocus()
