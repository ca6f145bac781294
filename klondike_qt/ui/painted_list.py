"""The base of the lists that paint their own rows."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from .targets import least_target

Index = QModelIndex | QPersistentModelIndex
Action = QAbstractItemView.CursorAction


class PaintedList(QListWidget):
    """To a screen reader, a switch or the keys, a plain list with one sentence to an item.

    To the eye it is whatever `row_size` and `paint_row` make of it: tiles, a chart or a page.
    """

    rows_are_targets = True  # Otherwise they are only read, and need no room for a finger.

    def __init__(self, name: str = "", across: bool = False) -> None:
        """With `across`, the items run in the reading direction and wrap, as words do."""
        super().__init__()
        self._across = across
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        if across:
            self.setObjectName("bare")
            self.setFlow(QListWidget.Flow.LeftToRight)
            self.setWrapping(True)
            self.setAutoScroll(False)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def row_size(self, row: int, width: int) -> QSize:
        """The item's size in a list of this width."""
        raise NotImplementedError

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        raise NotImplementedError

    def is_focused(self, row: int) -> bool:
        return self.hasFocus() and row == self.currentRow()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(12 * line, 5 * line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height() * 3 // 2)

    def currentChanged(self, current: Index, before: Index) -> None:
        """On a small screen the dialog's body scrolls, and it must follow the current item."""
        super().currentChanged(current, before)
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (page := area.widget()) and self.hasFocus():
            item = self.visualRect(current)
            middle = self.viewport().mapTo(page, item.center())
            area.ensureVisible(middle.x(), middle.y(), 0, item.height() // 2)

    def moveCursor(self, action: Action, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Down is always the next item. A listener cannot know where the rows break."""
        onward = -1 if self.isRightToLeft() else 1
        steps = {
            Action.MoveDown: 1,
            Action.MoveUp: -1,
            Action.MoveRight: onward,
            Action.MoveLeft: -onward,
        }
        if not self._across or action not in steps:
            return super().moveCursor(action, keys)
        row = min(max(self.currentRow() + steps[action], 0), self.count() - 1)
        return self.model().index(row, 0)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = self._view.row_size(index.row(), self._view.viewport().width())
        return size.expandedTo(QSize(0, least_target() * self._view.rows_are_targets))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setLayoutDirection(self._view.layoutDirection())
        self._view.paint_row(painter, option.rect, index.row())
        painter.restore()
