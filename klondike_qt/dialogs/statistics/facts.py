"""A list of labelled figures: two columns to the eye, one sentence a row to the ear."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from .words import Fact

Index = QModelIndex | QPersistentModelIndex


class FactList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.facts: list[Fact] = []
        self.setAccessibleName(name)
        self.setAlternatingRowColors(True)
        self.setItemDelegate(_FactDelegate(self))
        self.currentRowChanged.connect(self._update_sentences)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)

    def show_facts(self, facts: list[Fact], quietly: bool = False) -> None:
        """`quietly` leaves the focused row's sentence alone: readers would speak each change."""
        self.facts = facts
        for row, fact in enumerate(facts):
            if row == self.count():
                self.addItem(fact.sentence)
            elif not (quietly and self.hasFocus() and row == self.currentRow()):
                self.item(row).setText(fact.sentence)
        if self.currentRow() < 0:
            self.setCurrentRow(0)
        self.updateGeometry()
        self.viewport().update()

    def _update_sentences(self) -> None:
        self.show_facts(self.facts, quietly=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._update_sentences()

    def sizeHint(self) -> QSize:
        frame = 2 * self.frameWidth()
        height = sum(map(self.sizeHintForRow, range(self.count())))
        return QSize(self.sizeHintForColumn(0) + frame, height + frame)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setBold(True)
    return bold


class _FactDelegate(QStyledItemDelegate):
    def __init__(self, view: FactList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        fact, plain = self._view.facts[index.row()], self._view.fontMetrics()
        width = plain.horizontalAdvance(fact.label) + 2 * plain.height()
        width += QFontMetrics(_bold(self._view.font())).horizontalAdvance(fact.value)
        return QSize(width, plain.height() + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, fact = self._view, self._view.facts[index.row()]
        style = view.style()
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
        selected = option.state & QStyle.StateFlag.State_Selected
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        margin = view.fontMetrics().height() // 2
        area = option.rect.adjusted(margin, 0, -margin, 0)
        painter.save()
        painter.setPen(option.palette.color(role))
        painter.setLayoutDirection(view.layoutDirection())  # Mirrors the alignments below.
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setFont(view.font())
        painter.drawText(area, middle | Qt.AlignmentFlag.AlignLeading, fact.label)
        painter.setFont(_bold(view.font()))
        painter.drawText(area, middle | Qt.AlignmentFlag.AlignTrailing, fact.value)
        painter.restore()
