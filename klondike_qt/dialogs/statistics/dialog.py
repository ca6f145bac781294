"""Statistics for one draw at a time: figures, two charts, and past games. And the awards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QGridLayout, QPushButton, QVBoxLayout, QWidget
from shiboken6 import isValid

from klondike_qt.dialogs.base import Button, Dialog
from klondike_qt.dialogs.progress import ProgressDialog, showing_progress
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.dialogs.store_watch import reload_on_change
from klondike_qt.speech.words.faults import CANCELLED
from klondike_qt.speech.words.wording import utterance
from klondike_qt.storage.csv_file import write_csv
from klondike_qt.storage.progress import Cancelled, stage
from klondike_qt.storage.saved import Record
from klondike_qt.storage.store import Statistics, Store
from klondike_qt.text import Text, plain_label, shown_path, translate
from klondike_qt.ui.facts import Fact, FactTiles
from klondike_qt.ui.inputs import Toggle
from klondike_qt.ui.labels import caption, heading
from klondike_qt.ui.layouts import Ends, Grid
from klondike_qt.ui.option_group import OptionGroup

from . import awards, words
from .chart import BarChart, accuracy_bars, win_rate_bars
from .history import HistoryTable

_MARGINS_IN_LINES = 4  # Beside the history: its scroll bar and the dialog's margins.
_DRAWS = {
    3: Text("Statistics", "Draw three", "The kind of game whose statistics are shown."),
    1: Text("Statistics", "Draw one", "The kind of game whose statistics are shown."),
}
_AWARDS = Text("Statistics", "Awards", "The list of medals for things that the player has done.")
_AWARDS_PAGE = 0  # Chosen in place of a draw.
_SHOW = Text("Statistics", "Show", "Names the choice between draw three, draw one and the awards.")
_NO_AWARDS = Text(
    "Statistics",
    "Assisted games and practice earn no awards.",
    "Above the awards. An assisted game used help that sees hidden cards.",
)
_UNASSISTED = Text(
    "Statistics",
    "&Leave out assisted games",
    "Check box. An assisted game used help that sees hidden cards.",
)
_LOOKS_LOSE = Text(
    "Statistics",
    "Games that began assisted are left out. A game that became assisted later counts as lost.",
    "Under the check box 'Leave out assisted games', while it is ticked.",
)
_BY_LEVEL = Text("Statistics", "Wins &by level", "Heading of the results of easy and hard deals.")
_FIGURES = Text("Statistics", "&Figures", "Heading of the list: played, won, win rate and so on.")
_OVER_TIME = Text("Statistics", "&Win rate over time", "Heading of the chart and its text.")
_ACCURACY = Text("Statistics", "&Accuracy over time", "Heading of the chart of good decisions.")
_HISTORY = Text("Statistics", "&History", "Heading of the table of past games.")
_AGAIN = Text("Statistics", "&Play again", "Button: deal the selected past game again.")
_EXPORT = Text("Statistics", "&Export…", "Button: save all past games as a CSV file.")
_RESET = Text("Statistics", "&Reset…", "Button: delete all statistics, after a question.")
_REVIEW = Text("Statistics", "Re&view", "Button: step through the selected past game.")
_EXPORT_TITLE = Text("Statistics", "Export statistics", "Window title.")


class StatisticsDialog(Dialog):
    """It closes when the player chooses a past game to play again or to review."""

    deal_chosen = Signal(object)  # The Record to play again.
    review_chosen = Signal(object)  # The Game to review, with its moves.

    def __init__(
        self, parent: QWidget | None, store: Store, speak: Callable[[str], None], draw: int
    ) -> None:
        super().__init__(parent, translate("Statistics", "Statistics", "Window title."))
        self._store, self._speak = store, speak
        self._pages: list[QWidget] = []
        self._add_choices(draw)
        self._games = self._add_page()
        self.figures = FactTiles(plain_label(str(_FIGURES)))
        self._games.addWidget(self.figures)
        self.levels = FactTiles(plain_label(str(_BY_LEVEL)))
        self._levels_heading = heading(str(_BY_LEVEL), self.levels)
        self._games.addWidget(self._levels_heading)
        self._games.addWidget(self.levels)
        self._add_charts()
        self._add_history()
        self._add_awards()
        self.export = self.add_button(str(_EXPORT))
        self.export.clicked.connect(self._ask_where_to_export)
        self.reset = self.add_button(str(_RESET))
        self.reset.clicked.connect(self._ask_to_reset)
        self.buttons.button(Button.Close).setDefault(True)
        self._refresh()
        reload_on_change(self, store, self._refresh)
        stop_watching = store.watch_accuracy(self._show_judged)
        self.finished.connect(lambda: stop_watching())
        self.figures.setFocus()
        height = 58 if self.levels.count() else 52
        self.resize_in_lines(max(56, self.history.width_in_lines + _MARGINS_IN_LINES), height)

    def _add_choices(self, draw: int) -> None:
        self.draw = OptionGroup[int]()
        self.draw.setAccessibleName(str(_SHOW))
        for value, name in _DRAWS.items():
            self.draw.add(value, str(name))
        self.draw.add(_AWARDS_PAGE, str(_AWARDS))
        self.draw.show_value(draw)
        self.draw.chosen.connect(self._choice_changed)
        self.unassisted = Toggle(str(_UNASSISTED))
        self.unassisted.toggled.connect(self._choice_changed)
        self.body.addWidget(Ends(self.draw, self.unassisted))
        self._looks_lose = caption(str(_LOOKS_LOSE))
        self.unassisted.setAccessibleDescription(str(_LOOKS_LOSE))
        self.body.addWidget(self._looks_lose)
        self.body.addSpacing(2)

    def _add_page(self) -> QVBoxLayout:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self.body.spacing())
        self.body.addWidget(page, 1)
        self._pages.append(page)
        return column

    def _add_charts(self) -> None:
        self.chart, self.accuracy = BarChart(), BarChart()
        self._accuracy_heading = heading(str(_ACCURACY), self.accuracy)
        charts = QGridLayout()
        self._games.addLayout(charts, 2)
        charts.addWidget(heading(str(_OVER_TIME), self.chart), 0, 0)
        charts.addWidget(self.chart, 1, 0)
        charts.addWidget(self._accuracy_heading, 0, 1)
        charts.addWidget(self.accuracy, 1, 1)
        charts.setRowStretch(1, 1)

    def _add_history(self) -> None:
        self.history = HistoryTable()
        self.history.activated.connect(self._play_again)
        self.history.selectionModel().currentRowChanged.connect(self._enable_buttons)
        self.play_again = QPushButton(str(_AGAIN), autoDefault=False)
        self.play_again.clicked.connect(self._play_again)
        self.review = QPushButton(str(_REVIEW), autoDefault=False)
        self.review.clicked.connect(self._review)
        self._games.addSpacing(self.body.spacing() // 2)
        self._games.addWidget(heading(str(_HISTORY), self.history))
        self._games.addWidget(self.history, 3)
        self._games.addWidget(Ends(Grid([self.play_again, self.review]), QWidget()))

    def _add_awards(self) -> None:
        self.awards, self._awards_earned = awards.AwardList(str(_AWARDS)), caption()
        self.awards.setAccessibleDescription(str(_NO_AWARDS))
        column = self._add_page()
        column.addWidget(self._awards_earned)
        column.addWidget(self.awards)
        column.addStretch()

    def _refresh(self) -> str:
        """Show what is chosen, and return it in a sentence."""
        draw, assisted = self.draw.value, not self.unassisted.isChecked()
        of_games = draw != _AWARDS_PAGE
        for page, chosen in zip(self._pages, (of_games, not of_games), strict=True):
            page.setVisible(chosen)
        self.unassisted.setVisible(of_games)
        self._looks_lose.setVisible(of_games and not assisted)
        return self._show_games(draw, assisted) if of_games else self._show_awards()

    def _show_awards(self) -> str:
        states = self._store.awards()
        self.awards.show_states(states)
        summary = awards.summary(states)
        self._awards_earned.setText(utterance([summary, str(_NO_AWARDS)]))
        return summary

    def _show_games(self, draw: int, assisted: bool) -> str:
        found = self._store.statistics(draw, assisted)
        self.figures.show_facts(words.figures(found))
        self._show_levels(words.level_facts(found))
        self.chart.show_bars(win_rate_bars(found.periods))
        self._show_accuracy(found)
        self.history.start(partial(self._store.history, draw, assisted))
        self.history.setAccessibleDescription("" if found.played else str(words.NO_GAMES))
        self._enable_buttons()
        return words.summary(str(_DRAWS[draw]), found)

    def _show_accuracy(self, found: Statistics) -> None:
        self.accuracy.show_bars(accuracy_bars(found.accuracies))
        for part in (self._accuracy_heading, self.accuracy):
            part.setVisible(bool(found.accuracies))

    def _show_judged(self, record: Record) -> None:
        """A game has just been judged. Nothing changes under a screen reader's cursor."""
        self.history.games.show_accuracy(record)
        self.history.viewport().update()
        if self.draw.value == _AWARDS_PAGE:
            self._show_awards()
        elif not self.accuracy.hasFocus():
            assisted = not self.unassisted.isChecked()
            self._show_accuracy(self._store.statistics(self.draw.value, assisted))

    def _show_levels(self, facts: list[Fact]) -> None:
        self.levels.clear()
        if facts:
            self.levels.show_facts(facts)
        self.levels.setVisible(bool(facts))
        self._levels_heading.setVisible(bool(facts))

    def _enable_buttons(self) -> None:
        record = self.history.current_record
        self.play_again.setEnabled(record is not None)
        self.review.setEnabled(record is not None and self._store.has_moves(record))

    def _choice_changed(self) -> None:
        self._speak(self._refresh())

    def _play_again(self) -> None:
        if record := self.history.current_record:
            self.deal_chosen.emit(record)
            self.accept()

    def _review(self) -> None:
        record = self.history.current_record
        if record and (game := self._store.game_of(record)):
            self.review_chosen.emit(game)
            self.accept()
        else:
            text = translate(
                "Statistics", "This game's moves cannot be read.", "After choosing Review."
            )
            QuestionDialog(self, plain_label(str(_REVIEW)), text).open()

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
        path = Path(name)
        doing = translate("Statistics", "Exporting your games…", "Above a progress bar.")
        dialog = ProgressDialog(self, str(_EXPORT_TITLE), doing)
        try:
            with showing_progress(dialog, dialog.open, self._speak) as progress:
                records = self._store.records(stage(progress, 0, 0.7))
                count = write_csv(path, records, separator, stage(progress, 0.7, 1))
        except Cancelled:
            if isValid(self):  # Quitting cancels the job too.
                self._speak(str(CANCELLED))
            return
        except OSError as error:
            text = translate(
                "Statistics",
                "The statistics could not be saved as {file}: {reason}. Try another folder.",
                "{reason} is the system's own message, such as 'Permission denied'.",
            ).format(file=shown_path(path), reason=error.strerror or error)
            QuestionDialog(self, str(_EXPORT_TITLE), text).open()
            return
        done = translate(
            "Statistics", "Exported %n game(s) to {file}.", "{file} is a file name.", count
        )
        QuestionDialog(self, str(_EXPORT_TITLE), done.format(file=path.name)).open()

    def _ask_to_reset(self) -> None:
        question = QuestionDialog(
            self,
            translate("Statistics", "Reset statistics", "Window title."),
            translate(
                "Statistics",
                "Delete all your statistics, history, results and awards? "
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
        self._speak(translate("Statistics", "The statistics are reset.", "After resetting."))
