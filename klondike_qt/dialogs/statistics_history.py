"""The table of past games, fetched a page at a time as it is scrolled."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QObject, Qt

from klondike_qt.storage.saved import Record
from klondike_qt.text import Text

from . import statistics_words as words
from .statistics_facts import Index

PAGE = 100
DEAL_COLUMN = 1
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
PageReader = Callable[[int, int], list[Record]]  # How many to skip, and how many to read.


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: list[Record] = []
        self._read_page: PageReader | None = None  # None once the last page is in.

    def start(self, read_page: PageReader) -> None:
        self.beginResetModel()
        self.records = read_page(0, PAGE)
        self._read_page = read_page if len(self.records) == PAGE else None
        self.endResetModel()

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and self._read_page is not None

    def fetchMore(self, parent: Index) -> None:
        if parent.isValid() or self._read_page is None:
            return
        first = len(self.records)
        page = self._read_page(first, PAGE)
        if len(page) < PAGE:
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
        if role == Role.DisplayRole and index.isValid():
            return _cell(self.records[index.row()], index.column())
        if role == Role.ToolTipRole and index.isValid():
            return words.record_sentence(self.records[index.row()])
        if role == Role.AccessibleTextRole and index.column() == 0:
            return words.record_sentence(self.records[index.row()])  # The cursor's cell says all.
        return None


def _cell(record: Record, column: int) -> str:
    match column:
        case 0:
            return QLocale().toString(words.local_time(record.ended), words.SHORT)
        case 1:
            return str(record.deal)
        case 2:
            return str(_WON if record.won else _LOST)
        case 3:
            return words.clock(record.seconds)
        case 4:
            return words.number(record.moves)
        case 5:
            return "" if record.score is None else words.number(record.score)
    return words.listed(words.record_notes(record))
