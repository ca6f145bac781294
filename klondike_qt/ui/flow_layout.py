"""A layout that Qt lacks: a centred row that wraps."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem


class FlowLayout(QLayout):
    """Lays widgets out like the words of a centred paragraph."""

    def __init__(self, spacing: int) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        rows = self._rows(width)
        return max(0, sum(_height(row) + self.spacing() for row in rows) - self.spacing())

    def sizeHint(self) -> QSize:
        shown = [item for item in self._items if not item.isEmpty()]
        return QSize(self._width(shown), _height(shown)) if shown else QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        parent, y = self.parentWidget(), area.top()
        mirrored = parent is not None and parent.isRightToLeft()
        for row in self._rows(area.width()):
            x = area.left() + max(0, area.width() - self._width(row)) // 2
            for item in reversed(row) if mirrored else row:
                size = QSize(min(item.sizeHint().width(), area.width()), _height(row))
                item.setGeometry(QRect(QPoint(x, y), size))
                x += size.width() + self.spacing()
            y += _height(row) + self.spacing()

    def _width(self, row: list[QLayoutItem]) -> int:
        return sum(item.sizeHint().width() + self.spacing() for item in row) - self.spacing()

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        rows: list[list[QLayoutItem]] = []
        for item in self._items:
            if item.isEmpty():
                continue
            if rows and self._width([*rows[-1], item]) <= width:
                rows[-1].append(item)
            else:
                rows.append([item])
        return rows


def _height(row: list[QLayoutItem]) -> int:
    return max(item.sizeHint().height() for item in row)
