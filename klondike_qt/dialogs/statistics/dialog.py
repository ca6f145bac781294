"""Statistics for one draw at a time: figures, the win rate over time, and past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QWidget,
)

from klondike_qt.dialogs.base import Button, Dialog
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.speech.words.wording import number
from klondike_qt.storage.export import write_csv
from klondike_qt.storage.store import Store
from klondike_qt.text import Text, plain_label, translate

from . import words
from .chart import WinRateChart
from .facts import FactList
from .history import HistoryTable

_DRAWS = {
    3: Text("Statistics", "Draw three", "The kind of game whose statistics are shown."),
    1: Text("Statistics", "Draw one", "The kind of game whose statistics are shown."),
}
_GAMES = Text("Statistics", "&Games:", "Label of the choice between draw three and draw one.")
_UNASSISTED = Text(
    "Statistics",
    "&Leave out assisted games",
    "Check box. An assisted game used help that sees hidden cards.",
)
_FIGURES = Text("Statistics", "&Figures", "Heading of the list: played, won, win rate and so on.")
_OVER_TIME = Text("Statistics", "&Win rate over time", "Heading of the chart and its text.")
_HISTORY = Text("Statistics", "&History", "Heading of the table of past games.")
_AGAIN = Text("Statistics", "&Play again", "Button: deal the selected past game again.")
_EXPORT = Text("Statistics", "&Export…", "Button: save all past games as a CSV file.")
_RESET = Text("Statistics", "&Reset…", "Button: delete all statistics, after a question.")
_NO_GAMES = Text("Statistics", "No games yet.", "Shown when there are no statistics.")
_EXPORT_TITLE = Text("Statistics", "Export statistics", "Window title.")


class StatisticsDialog(Dialog):
    deal_chosen = Signal(object)  # The Record to play again.

    def __init__(
        self, parent: QWidget | None, store: Store, announce: Callable[[str], None], draw: int
    ) -> None:
        super().__init__(parent, translate("Statistics", "Statistics", "Window title."))
        self._store, self._announce = store, announce
        self._add_choices(draw)
        self._add_views()
        self.play_again = self.add_button(str(_AGAIN))
        self.play_again.clicked.connect(self._play_again)
        self.export = self.add_button(str(_EXPORT))
        self.export.clicked.connect(self._ask_where_to_export)
        self.reset = self.add_button(str(_RESET))
        self.reset.clicked.connect(self._ask_to_reset)
        self.buttons.button(Button.Close).setDefault(True)
        self._refresh()
        self.figures.setFocus()
        self.resize_in_lines(50, 38)

    def _add_choices(self, draw: int) -> None:
        self.draw = QComboBox()
        for value, name in _DRAWS.items():
            self.draw.addItem(str(name), value)
        self.draw.setCurrentIndex(self.draw.findData(draw))
        self.draw.currentIndexChanged.connect(self._choice_changed)
        self.unassisted = QCheckBox(str(_UNASSISTED))
        self.unassisted.toggled.connect(self._choice_changed)
        row = QHBoxLayout()
        row.addWidget(_label(_GAMES, self.draw))
        row.addWidget(self.draw)
        row.addStretch()
        row.addWidget(self.unassisted)
        self.body.addLayout(row)

    def _add_views(self) -> None:
        self.figures = FactList(plain_label(str(_FIGURES)))
        self.chart = WinRateChart()
        self.chart.setAccessibleName(
            translate("Statistics", "Win rate chart", "Name of the picture, for screen readers.")
        )
        self.periods = QListWidget()
        self.periods.setWordWrap(True)
        self.periods.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.periods.currentRowChanged.connect(self.chart.mark)
        self.history = HistoryTable()
        self.history.activated.connect(self._play_again)
        line = self.fontMetrics().height()
        self.periods.setFixedHeight(line * 9 // 2)
        self.history.setMinimumHeight(line * 5)
        grid = QGridLayout()
        grid.addWidget(_label(_FIGURES, self.figures, bold=True), 0, 0)
        grid.addWidget(self.figures, 1, 0, 2, 1)
        grid.addWidget(_label(_OVER_TIME, self.periods, bold=True), 0, 1)
        grid.addWidget(self.chart, 1, 1)
        grid.addWidget(self.periods, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        self.body.addLayout(grid)
        self.body.addWidget(_label(_HISTORY, self.history, bold=True))
        self.body.addWidget(self.history, 1)

    def _refresh(self) -> str:
        """Show what is chosen, and return it in a sentence."""
        draw, assisted = self.draw.currentData(), not self.unassisted.isChecked()
        found = self._store.statistics(draw, assisted)
        self.figures.show_facts(words.figures(found))
        self.chart.show_periods(found.periods)
        self.periods.clear()
        self.periods.addItems([words.period_sentence(p) for p in found.periods] or [str(_NO_GAMES)])
        self.history.start(partial(self._store.history, draw, assisted))
        self.history.setAccessibleDescription("" if found.played else str(_NO_GAMES))
        self.periods.setCurrentRow(0)
        self.play_again.setEnabled(found.played > 0)
        if found.win_rate is None:
            return str(_NO_GAMES)
        return translate(
            "Statistics",
            "{draw}: {won} of {played} won, {rate}.",
            "Spoken summary. {draw} is 'Draw three' or 'Draw one'; {rate} is a percentage.",
        ).format(
            draw=self.draw.currentText(),
            won=number(found.won),
            played=number(found.played),
            rate=words.percent(found.win_rate),
        )

    def _choice_changed(self) -> None:
        self._announce(self._refresh())

    def _play_again(self) -> None:
        if (index := self.history.currentIndex()).isValid():
            self.deal_chosen.emit(self.history.games.records[index.row()])
            self.accept()

    def _ask_where_to_export(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = translate("Statistics", "CSV files (*.csv)", "File type. Keep (*.csv) as it is.")
        chooser = QFileDialog(self, str(_EXPORT_TITLE), folder, kinds)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("csv")
        chooser.selectFile("klondike-statistics.csv")
        # Queued, so that the chooser has gone before a message takes its place.
        chooser.fileSelected.connect(self._export_to, Qt.ConnectionType.QueuedConnection)
        chooser.open()

    def _export_to(self, name: str) -> None:
        # Where the comma is the decimal mark, spreadsheets split columns at semicolons.
        separator = ";" if QLocale.system().decimalPoint() == "," else ","
        path, records = Path(name), self._store.records()
        try:
            write_csv(path, records, separator)
        except OSError as error:
            text = translate(
                "Statistics",
                "The statistics could not be saved as {file}: {reason}. Try another folder.",
                "{reason} is the system's own message, such as 'Permission denied'.",
            ).format(file=path, reason=error.strerror or error)
            QuestionDialog(self, str(_EXPORT_TITLE), text).open()
            return
        done = translate(
            "Statistics", "Exported %n game(s) to {file}.", "{file} is a file name.", len(records)
        )
        QuestionDialog(self, str(_EXPORT_TITLE), done.format(file=path.name)).open()

    def _ask_to_reset(self) -> None:
        question = QuestionDialog(
            self,
            translate("Statistics", "Reset statistics", "Window title."),
            translate(
                "Statistics",
                "Delete the statistics and history of both draws, and your daily deal results? "
                "This cannot be undone. The game in progress is kept.",
                "Asked before resetting the statistics.",
            ),
            translate("Statistics", "&Reset", "Button that confirms deleting the statistics."),
            risky=True,
        )
        question.accepted.connect(self._reset)
        question.open()

    def _reset(self) -> None:
        self._store.reset_statistics()
        self._refresh()
        done = translate("Statistics", "The statistics are reset.", "After resetting.")
        self._announce(done)


def _label(text: Text, buddy: QWidget, bold: bool = False) -> QLabel:
    label = QLabel(str(text))
    label.setBuddy(buddy)
    for widget in (label, buddy):  # Orca 48 would read out the label's ampersand.
        widget.setAccessibleName(plain_label(str(text)))
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label
