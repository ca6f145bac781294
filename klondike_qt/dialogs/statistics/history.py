"""The table of past games, fetched a page at a time as it is scrolled."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from math import ceil

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from klondike_qt import timers
from klondike_qt.dialogs.dates import full_date, local_day
from klondike_qt.speech.words.deal_names import short_deal_name
from klondike_qt.speech.words.shares import percent
from klondike_qt.speech.words.wording import clock_face, listed, number
from klondike_qt.storage.saved import Record
from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.painted_list import Index
from klondike_qt.ui.targets import least_target
from klondike_qt.ui.text_layout import CENTRED, LEADING, TRAILING, mirrored, paint_text, text_width
from klondike_qt.ui.tones import blend, paint_box, paint_focus, scaled, tones

from . import words

PAGE = 100
_LARGEST_PAGE = 2000
_ROWS_MEASURED = 20
_ROOT = QModelIndex()


class Column(IntEnum):
    """The table's columns, in their order."""

    RESULT = 0
    ENDED = 1
    TIME = 2
    MOVES = 3
    SCORE = 4
    ACCURACY = 5
    HINTS = 6
    UNDOS = 7
    DEAL = 8
    NOTES = 9

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        return TRAILING if Column.TIME <= self <= Column.UNDOS else LEADING


_HEADINGS = {
    Column.RESULT: Text("History", "Result", "Column heading: won or lost."),
    Column.ENDED: Text("History", "Date", "Column heading: the day on which a game ended."),
    Column.TIME: Text("History", "Time", "Column heading: how long the game took."),
    Column.MOVES: Text("History", "Moves", "Column heading: how many moves were made."),
    Column.SCORE: Text("History", "Score", "Column heading: the points scored."),
    Column.ACCURACY: Text("History", "Accuracy", "Column heading: the share of good decisions."),
    Column.HINTS: Text("History", "Hints", "Column heading: how many hints were used. Short."),
    Column.UNDOS: Text("History", "Undos", "Column heading: how often undo was used. Short."),
    Column.DEAL: Text("History", "Deal", "Column heading: the deal's number."),
    Column.NOTES: Text(
        "History", "Notes", "Column heading: options and such things as 'assisted'."
    ),
}
_WON = Text("History", "Won", "The result of one game.")
_LOST = Text("History", "Lost", "The result of one game.")
Role = Qt.ItemDataRole
_SPOKEN = (Role.DisplayRole, Role.AccessibleTextRole)
PageReader = Callable[[int, int], list[Record]]  # How many to skip, and how many to read.


class HistoryModel(QAbstractTableModel):
    """The records read so far. Only the first cell of a row has text: the row as a sentence."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: list[Record] = []
        self._read_page: PageReader | None = None  # None once the last page is in.
        # Adding rows in the middle of a cursor move keeps Orca from speaking that move.
        self._fetch_soon = timers.single_shot(self, 250)
        self._fetch_soon.timeout.connect(self._fetch)

    def start(self, read_page: PageReader) -> None:
        self._fetch_soon.stop()
        self.beginResetModel()
        self.records = read_page(0, PAGE)
        self._read_page = read_page if len(self.records) == PAGE else None
        self.endResetModel()

    def show_accuracy(self, judged: Record) -> None:
        """The row keeps its place, and the cursor stays where it is."""
        for row, record in enumerate(self.records):
            if record.key == judged.key:
                self.records[row] = replace(
                    record, accuracy=judged.accuracy, mistakes=judged.mistakes
                )

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and self._read_page is not None

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent) and not self._fetch_soon.isActive():
            self._fetch_soon.start()

    def _fetch(self) -> None:
        if self._read_page is None:
            return
        first = len(self.records)
        size = min(first, _LARGEST_PAGE)  # Growing pages bring old games within reach.
        page = self._read_page(first, size)
        if len(page) < size:
            self._read_page = None
        if page:
            self.beginInsertRows(_ROOT, first, first + len(page) - 1)
            self.records += page
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return int(Column(section).alignment)
        return str(_HEADINGS[Column(section)]) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Role.ToolTipRole or (role in _SPOKEN and index.column() == 0):
            return words.record_sentence(self.records[index.row()])
        return None


class _RowPainter:
    """Paints whole rows. A delegate, called for each cell, took twice as long."""

    def __init__(self, table: "HistoryTable") -> None:
        self._table = table

    def paint(self, painter: QPainter, row: int) -> None:
        table, colours = self._table, tones()
        metrics, top, height = (
            table.fontMetrics(),
            table.rowViewportPosition(row),
            table.rowHeight(row),
        )
        record, margin = table.games.records[row], metrics.height() // 2
        if row == table.currentIndex().row():
            painter.fillRect(0, top, table.viewport().width(), height, colours.chosen)
        for column in Column:
            left, width = table.columnViewportPosition(column), table.columnWidth(column)
            area = QRect(left + margin, top, width - 2 * margin, height)
            text = cell_text(record, column)
            if column is Column.RESULT:
                self._paint_result(painter, area.adjusted(0, 3, 0, -3), text, record.won)
                painter.setFont(table.font())
                painter.setPen(colours.ink)
                continue
            if column >= Column.DEAL:
                painter.setPen(colours.quiet)
                text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, column.alignment | Qt.TextFlag.TextDontClip, text)

    def _paint_result(self, painter: QPainter, area: QRect, text: str, won: bool) -> None:
        """A win is a solid pill with a tick, and a loss has only a cross."""
        colours, line = tones(), self._table.fontMetrics().height()
        ink = colours.on_accent if won else colours.quiet
        if won:
            paint_box(painter, area, area.height() / 2, colours.accent)
        else:
            paint_box(painter, area, area.height() / 2, blend(colours.card, colours.ink, 0.06))
        icon = QRect(area.left() + line // 3, area.top(), line - 2, area.height())
        mark = Icon.TICK if won else Icon.CROSS
        paint_icon(painter, mirrored(painter, area, icon), mark, ink, stroke=3)
        label = mirrored(painter, area, area.adjusted(line * 3 // 2, 0, 0, 0))
        paint_text(painter, label, text, scaled(self._table.font(), bold=won), ink)


class HistoryTable(QTableView):
    """Some screen readers speak the cursor's cell and some its whole row. So that both say a game
    once, the cursor keeps to the first cell, which is named by a sentence; the rest are unnamed."""

    def __init__(self) -> None:
        super().__init__()
        self.games = HistoryModel(self)
        self.width_in_lines = 0  # At which no column needs scrolling to.
        self.setModel(self.games)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        row = max(self.fontMetrics().height() + 12, least_target())
        self.verticalHeader().setDefaultSectionSize(row)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)

    def start(self, read_page: PageReader) -> None:
        self.games.start(read_page)
        self.setCurrentIndex(self.games.index(0, 0))
        font, line = self.font(), self.fontMetrics().height()
        whole = 0
        for column, heading in _HEADINGS.items():
            cells = (cell_text(record, column) for record in self.games.records[:_ROWS_MEASURED])
            width = max(text_width(font, text) for text in (str(heading), *cells))
            if column is Column.RESULT:
                pills = (text_width(scaled(font, bold=True), str(text)) for text in (_WON, _LOST))
                width = max(width, max(pills) + 2 * line)
            elif column is Column.NOTES:  # They take what room is left.
                width = max(min(width, 6 * line), text_width(font, str(heading)))
            padded = width + line * 4 // 3
            self.setColumnWidth(column, padded)
            whole += padded
        self.width_in_lines = ceil(whole / line)

    @property
    def current_record(self) -> Record | None:
        index = self.currentIndex()
        return self.games.records[index.row()] if index.isValid() else None

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(12 * line, 8 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, rows = self.viewport().rect(), _RowPainter(self)
        last = self.rowAt(whole.bottom())
        with QPainter(self.viewport()) as painter:
            for row in range(
                max(0, self.rowAt(0)), last + 1 if last >= 0 else self.games.rowCount()
            ):
                rows.paint(painter, row)
            if not self.games.records:
                paint_text(painter, whole, str(words.NO_GAMES), self.font(), tones().quiet, CENTRED)
            if self.hasFocus():
                ring = self.visualRect(self.currentIndex()) if self.games.records else whole
                paint_focus(painter, QRect(0, ring.top(), whole.width(), ring.height()), 4)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # The focus ring spans the view, and must not move with a column.

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            keys = Qt.KeyboardModifier.ControlModifier  # To the first or last row.
        return super().moveCursor(action, keys).siblingAtColumn(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):  # In large type, it may not fit.
            bar = self.horizontalScrollBar()
            onward = (event.key() == Qt.Key.Key_Right) != self.isRightToLeft()
            bar.setValue(bar.value() + bar.pageStep() // 2 * (1 if onward else -1))
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.setCurrentIndex(self.currentIndex().siblingAtColumn(0))


def cell_text(record: Record, column: Column) -> str:
    """What the eye gets. A dash stands for a count that older games did not keep."""
    match column:
        case Column.RESULT:
            return str(_WON if record.won else _LOST)
        case Column.ENDED:
            return full_date(local_day(record.ended), short_month=True)
        case Column.TIME:
            return clock_face(record.seconds)
        case Column.ACCURACY:
            return words.NO_FIGURE if record.accuracy is None else percent(record.accuracy / 100)
        case Column.DEAL:
            return short_deal_name(record.deal)
        case Column.NOTES:
            return listed(words.record_notes(record))
    count = {
        Column.MOVES: record.moves,
        Column.SCORE: record.score,
        Column.HINTS: record.hints,
        Column.UNDOS: record.undos,
    }[column]
    return words.NO_FIGURE if count is None else number(count)
