"""Containers that rearrange their contents to suit the width they are given."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStyle, QVBoxLayout, QWidget


def wraps(widget: QWidget, vertical: QSizePolicy.Policy = QSizePolicy.Policy.Preferred) -> None:
    """Have layouts ask the widget's `heightForWidth`."""
    policy = QSizePolicy(QSizePolicy.Policy.Preferred, vertical)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


def height_at(widget: QWidget, width: int) -> int:
    wanted = widget.heightForWidth(width) if widget.hasHeightForWidth() else -1
    return max(widget.minimumHeight(), wanted if wanted >= 0 else widget.sizeHint().height())


def even_columns(count: int, most: int) -> int:
    """Columns for `count` cells, such that the last row is about as full as the others."""
    return math.ceil(count / math.ceil(count / max(1, most))) if count else 1


class GroupFrame(QFrame):
    """A rounded card that holds a `column` of related things."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.column = QVBoxLayout(self)
        margin = min(16, self.fontMetrics().height() * 3 // 4)
        self.column.setContentsMargins(margin, 8, margin, 8)
        self.column.setSpacing(7)

    def add_rule(self) -> QFrame:
        """Add a thin line across the panel."""
        rule = QFrame()
        rule.setObjectName("rule")
        rule.setFixedHeight(1)
        self.column.addWidget(rule)
        return rule


class Reflowing(QWidget):
    """Places its members itself, for a width. Subclasses say where, in `places`."""

    def __init__(self, members: Sequence[QWidget] = ()) -> None:
        super().__init__()
        self.members, self._unplaced = list(members), False
        self.gap = min(14, self.fontMetrics().height() * 2 // 3)
        wraps(self)
        for member in members:
            member.setParent(self)

    def add(self, member: QWidget) -> None:
        member.setParent(self)
        self.members.append(member)
        if self.isVisible():
            member.show()
            self._place()
        else:  # Placing all after each of many would take seconds.
            self._unplaced = True
        self.updateGeometry()

    def places(self, width: int, height: int) -> list[QRect]:
        """A rectangle for each member, as if left to right. `height` is 0 when it is asked for."""
        raise NotImplementedError

    def stacked(self, width: int) -> list[QRect]:
        """The places of the members one above the other."""
        places, top = [], 0
        for member in self.members:
            places.append(QRect(0, top, width, max(0, height_at(member, width))))
            top += places[-1].height() + self.gap
        return places

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self.places(width, 0)), default=0)

    def minimumSizeHint(self) -> QSize:
        widths = (member.minimumSizeHint().width() for member in self.members)
        return QSize(max(widths, default=0), 0)

    def sizeHint(self) -> QSize:
        width = sum(member.sizeHint().width() + self.gap for member in self.members) - self.gap
        return QSize(width, self.heightForWidth(width))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def showEvent(self, event: QShowEvent) -> None:
        if self._unplaced:
            self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.LayoutDirectionChange):
            self._place()
            self.updateGeometry()
        return super().event(event)

    def _place(self) -> None:
        self._unplaced, places = False, self.places(self.width(), self.height())
        for member, place in zip(self.members, places, strict=True):
            member.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), place))


class Grid(Reflowing):
    """Cells of one width, as many to a row as fit. With `fill`, each row is stretched."""

    def __init__(self, members: Sequence[QWidget] = (), fill: bool = True) -> None:
        self._fill = fill
        super().__init__(members)

    def _widest(self) -> int:
        return max((member.sizeHint().width() for member in self.members), default=1)

    def sizeHint(self) -> QSize:
        width = len(self.members) * (self._widest() + self.gap) - self.gap
        return QSize(width, self.heightForWidth(width))

    def places(self, width: int, height: int) -> list[QRect]:
        columns = max(1, (width + self.gap) // (self._widest() + self.gap))
        if self._fill:
            columns = even_columns(len(self.members), columns)
        cell = (width + self.gap) // columns - self.gap
        places: list[QRect] = []
        for start in range(0, len(self.members), columns):
            row = self.members[start : start + columns]
            top = places[-1].bottom() + 1 + self.gap if places else 0
            tallest = max(height_at(member, cell) for member in row)
            places += [QRect(n * (cell + self.gap), top, cell, tallest) for n in range(len(row))]
        return places


class Pair(Reflowing):
    """Two widgets side by side, or one above the other where that would be too narrow.

    `fixed` is the index of the one that keeps its preferred width, or `share` of the whole if that
    is more. The other takes the rest, and needs `room` lines of text for it. With `stretch` both
    take the full height.
    """

    def __init__(
        self,
        first: QWidget,
        second: QWidget,
        room: int,
        fixed: int = 1,
        share: float = 0,
        stretch: bool = False,
    ) -> None:
        self._room, self._fixed, self._share, self._stretch = room, fixed, share, stretch
        super().__init__([first, second])

    def places(self, width: int, height: int) -> list[QRect]:
        kept = max(self.members[self._fixed].sizeHint().width(), round(width * self._share))
        rest, other = width - kept - self.gap, self.members[1 - self._fixed]
        if rest < max(self._room * self.fontMetrics().height(), other.minimumSizeHint().width()):
            return self.stacked(width)
        widths = (rest, kept) if self._fixed else (kept, rest)
        heights = [height_at(*pair) for pair in zip(self.members, widths, strict=True)]
        tallest = max(*heights, height)
        if self._stretch:
            heights = [tallest, tallest]
        return [
            QRect(left, (tallest - high) // 2, wide, high)
            for left, wide, high in zip((0, widths[0] + self.gap), widths, heights, strict=True)
        ]


class Ends(Reflowing):
    """Two widgets of their preferred widths at the two ends of a row, or one above the other."""

    def __init__(self, first: QWidget, last: QWidget) -> None:
        super().__init__([first, last])

    def places(self, width: int, height: int) -> list[QRect]:
        widths = [max(0, member.sizeHint().width()) for member in self.members]
        if sum(widths) + self.gap > width:
            return self.stacked(width)
        tallest = max(map(height_at, self.members, widths))
        return [QRect(0, 0, widths[0], tallest), QRect(width - widths[-1], 0, widths[-1], tallest)]
