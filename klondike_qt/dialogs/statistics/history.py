"""The table of past games, fetched a page at a time as it is scrolled."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from klondike_qt.engine import MAX_DEAL
from klondike_qt.speech.words.wording import clock_face, listed, local_time, number
from klondike_qt.storage.saved import Record
from klondike_qt.text import Text

from . import words
from .facts import Index

PAGE = 100
_LARGEST_PAGE = 2000
_DEAL_COLUMN = 1
_ROOT = QModelIndex()
_HEADINGS = (
    Text("History", "Ended", "Column heading: the date and time a game ended."),
    Text("History", "Deal", "Column heading: the deal's number."),
    Text("History", "Result", "Column heading: won or lost."),
    Text("History", "Time", "Column heading: how long the game took."),
    Text("History", "Moves", "Column heading: how many moves were made."),
    Text("History", "Score", "Column heading: the points scored."),
    Text("History", "Notes", "Column heading: options and such things as 'assisted'."),
)
_WON = Text("History", "Won", "The result of one game.")
_LOST = Text("History", "Lost", "The result of one game.")
Role = Qt.ItemDataRole
SHOWN = Role.UserRole  # A cell's text on screen; readers would speak the display role.
_SPOKEN = (Role.DisplayRole, Role.AccessibleTextRole)
PageReader = Callable[[int, int], list[Record]]  # How many to skip, and how many to read.


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: list[Record] = []
        self._read_page: PageReader | None = None  # None once the last page is in.
        # Adding rows in the middle of a cursor move keeps Orca from speaking that move.
        self._fetch_soon = QTimer(self, singleShot=True, interval=250)
        self._fetch_soon.timeout.connect(self._fetch)

    def start(self, read_page: PageReader) -> None:
        self._fetch_soon.stop()
        self.beginResetModel()
        self.records = read_page(0, PAGE)
        self._read_page = read_page if len(self.records) == PAGE else None
        self.endResetModel()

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
        return str(_HEADINGS[section]) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        record = self.records[index.row()]
        if role == SHOWN:
            return _cell(record, index.column())
        if role == Role.ToolTipRole or (role in _SPOKEN and index.column() == 0):
            return words.record_sentence(record)
        return None


class _CellDelegate(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = index.data(SHOWN)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDisplay


class HistoryTable(QTableView):
    """Some screen readers speak the cursor's cell and some its whole row. So that both say a game
    once, the cursor keeps to the first cell, which is named by a sentence; the rest are unnamed."""

    def __init__(self) -> None:
        super().__init__()
        self.games = HistoryModel(self)
        self.setModel(self.games)
        self.setItemDelegate(_CellDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(20)

    def start(self, read_page: PageReader) -> None:
        self.games.start(read_page)
        self.setCurrentIndex(self.games.index(0, 0))
        metrics = self.fontMetrics()
        for column in range(len(_HEADINGS) - 1):  # The notes take what room is left.
            self.resizeColumnToContents(column)
            width = self.columnWidth(column)
            if column == _DEAL_COLUMN:
                width = max(width, metrics.horizontalAdvance(str(MAX_DEAL)))
            self.setColumnWidth(column, width + metrics.height() * 2 // 3)

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            keys = Qt.KeyboardModifier.ControlModifier  # To the first or last row.
        return super().moveCursor(action, keys).siblingAtColumn(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):  # In large type, it may not fit.
            bar = self.horizontalScrollBar()
            onward = (event.key() == Qt.Key.Key_Right) != self.isRightToLeft()
            bar.setValue(bar.value() + bar.singleStep() * (1 if onward else -1))
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.setCurrentIndex(self.currentIndex().siblingAtColumn(0))


def _cell(record: Record, column: int) -> str:
    match column:
        case 0:
            return QLocale().toString(local_time(record.ended), words.SHORT)
        case 1:
            return str(record.deal)
        case 2:
            return str(_WON if record.won else _LOST)
        case 3:
            return clock_face(record.seconds)
        case 4:
            return number(record.moves)
        case 5:
            return "" if record.score is None else number(record.score)
    return listed(words.record_notes(record))
