"""The list of a dialog's pages, down its side."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from .icons import Icon, paint_icon
from .inputs import control_height
from .painted_list import PaintedList
from .targets import least_target
from .text_layout import mirrored, paint_text, text_height, text_width
from .tones import paint_box, paint_focus, tones

_PAGE_LINES = 26  # The width, in lines of text, that the page beside the list needs.
_WIDEST_NAME_LINES = 11


class SideList(PaintedList):
    """In a narrow dialog it shows only its icons, and the page's title gives the name."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setObjectName("side")
        self._icons: list[Icon] = []
        self._icons_only = False

    def show_pages(self, pages: Sequence[tuple[Icon, str]]) -> None:
        """Call it again, with as many pages, to rename them."""
        self._icons = [icon for icon, _ in pages]
        for row, (_, name) in enumerate(pages):
            if row == self.count():
                self.addItem(name)
            self.item(row).setText(name)
            self.item(row).setToolTip(name)
        self.fit_into(self.window().width())

    def fit_into(self, dialog_width: int) -> None:
        line = self.fontMetrics().height()
        names = (text_width(self.font(), self.item(row).text()) for row in range(self.count()))
        name = min(max(names, default=0), _WIDEST_NAME_LINES * line)
        narrow = self._icon_width() + line + 14  # With the padding and a scroll bar.
        self._icons_only = dialog_width - narrow - name < _PAGE_LINES * line
        self.setFixedWidth(narrow if self._icons_only else narrow + name + line // 2)
        self.doItemsLayout()

    def _icon_width(self) -> int:
        return max(min(48, self.fontMetrics().height() * 5 // 2), least_target())

    def row_size(self, row: int, width: int) -> QSize:
        height = control_height(self) + (0 if least_target() else 6)
        if not self._icons_only:
            name = text_height(self.font(), self.item(row).text(), width - self._icon_width() - 4)
            height = max(height, name + 12)
        return QSize(width, height)

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        colours, line = tones(), self.fontMetrics().height()
        box = area.adjusted(0, 1, 0, -1)
        current = row == self.currentRow() and bool(self.selectedItems())
        if current:
            paint_box(painter, box, 6, colours.chosen)
            bar = QRect(box.left() + 2, box.center().y() - line // 2, 3, line + 2)
            paint_box(painter, mirrored(painter, box, bar), 1.5, colours.accent)
        if self.is_focused(row):
            paint_focus(painter, box, 6)
        cell = (
            box
            if self._icons_only
            else QRect(box.topLeft(), QSize(self._icon_width(), box.height()))
        )
        icon = QRect(0, 0, line + 4, line + 4)
        icon.moveCenter(mirrored(painter, box, cell).center())
        paint_icon(painter, icon, self._icons[row], colours.accent if current else colours.quiet)
        if not self._icons_only:
            name = mirrored(painter, box, box.adjusted(cell.width(), 0, -4, 0))
            paint_text(painter, name, self.item(row).text(), self.font(), colours.ink)
