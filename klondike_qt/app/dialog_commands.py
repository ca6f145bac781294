"""The commands that open a dialog. Each is imported on first use, to keep start-up short."""

from collections.abc import Callable

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QWidget

from klondike_qt import __version__
from klondike_qt.engine import Move
from klondike_qt.play import commands
from klondike_qt.play.board_commands import find_cards
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.commands import Command
from klondike_qt.play.events import Asked, Topic
from klondike_qt.speech.words import answers, moves
from klondike_qt.speech.words.wording import capitalised
from klondike_qt.text import translate

from .games import Games
from .parts import Parts

_AFTER_CLOSING = Qt.ConnectionType.QueuedConnection


class DialogCommands:
    def __init__(
        self, parts: Parts, window: QWidget, show: Callable[[QDialog], None], games: Games
    ) -> None:
        self._parts, self._window, self._show, self._games = parts, window, show, games
        self._controller, self._words, self._speak = (
            parts.controller,
            parts.words,
            parts.speaker.speak,
        )

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.NEW_WITH_OPTIONS: self._new_game,
            commands.BY_NUMBER: self._deal_number,
            commands.DAILY: self._daily,
            commands.STATISTICS: self._statistics,
            commands.SETTINGS: self._settings,
            commands.WATCH: lambda: self._parts.advisor.with_solution(self._solution),
            commands.BOARD_TEXT: self._board_text,
            commands.MOVE_LIST: self._move_list,
            commands.FIND: self._find,
            commands.HISTORY: self._history,
            commands.HELP: self._help,
            commands.ABOUT: self._about,
        }

    def _new_game(self) -> None:
        from klondike_qt.dialogs.new_game import NewGameDialog

        warning = self._games.cost_of_leaving()
        dialog = NewGameDialog(self._window, self._parts.preferences, self._speak, warning)
        dialog.accepted.connect(self._games.deal_now)
        self._show(dialog)

    def _deal_number(self) -> None:
        from klondike_qt.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._window, self._words, self._speak)
        dialog.accepted.connect(lambda: self._games.numbered(dialog.number))
        self._show(dialog)

    def _daily(self) -> None:
        from klondike_qt.dialogs.daily.dialog import DailyDialog

        parts = self._parts
        dialog = DailyDialog(self._window, parts.store, self._speak, parts.session.attempt)
        dialog.day_chosen.connect(self._games.daily, _AFTER_CLOSING)
        self._show(dialog)

    def _statistics(self) -> None:
        from klondike_qt.dialogs.statistics.dialog import StatisticsDialog

        draw = self._controller.game.options.draw
        dialog = StatisticsDialog(self._window, self._parts.store, self._speak, draw)
        dialog.deal_chosen.connect(self._games.play_again, _AFTER_CLOSING)
        self._show(dialog)

    def _settings(self) -> None:
        from klondike_qt.dialogs.settings.dialog import SettingsDialog

        parts = self._parts
        needs = (parts.preferences, parts.keymap, parts.speaker, parts.appearance)
        self._show(SettingsDialog(self._window, *needs))

    def _solution(self, line: list[Move]) -> None:
        from klondike_qt.dialogs.solution import SolutionDialog

        parts = self._parts
        needs = (self._words, parts.speaker, parts.appearance, self._controller.position, line)
        self._show(SolutionDialog(self._window, *needs))

    def _move_list(self) -> None:
        from klondike_qt.dialogs.choice import ChoiceDialog

        position = self._controller.position
        found = distinct_moves(position)
        if not found:
            self._controller.tell(Asked(Topic.MOVES))
            return
        dialog = ChoiceDialog(
            self._window,
            commands.MOVE_LIST.name,
            commands.ASK_MOVES.name,
            [capitalised(moves.proposal(self._words, position, move)) for move in found],
            translate("Window", "Play", "Button: make the chosen move"),
        )
        dialog.accepted.connect(
            lambda: self._controller.make_move(found[dialog.lines.currentRow()], True)
        )
        self._show(dialog)

    def _find(self) -> None:
        from klondike_qt.dialogs.find import FindDialog

        dialog = FindDialog(self._window, self._words, self._speak)
        dialog.accepted.connect(lambda: find_cards(self._controller, dialog.cards))
        self._show(dialog)

    def _help(self) -> None:
        from klondike_qt.dialogs.help.dialog import HelpDialog

        dialog = HelpDialog(self._window, self._words, self._parts.keymap)
        dialog.accepted.connect(self._games.guided)
        self._show(dialog)

    def _board_text(self) -> None:
        self._read(commands.BOARD_TEXT, answers.board_text(self._words, self._controller.position))

    def _history(self) -> None:
        self._read(commands.HISTORY, "\n".join(reversed(self._parts.speaker.history)))

    def _about(self) -> None:
        from klondike_qt.dialogs.help.pages import ABOUT

        text = str(ABOUT).format(version=__version__, qt=qVersion(), path=self._parts.folder)
        self._read(commands.ABOUT, text)

    def _read(self, command: Command, text: str) -> None:
        from klondike_qt.dialogs.reading import ReadingDialog

        self._show(ReadingDialog(self._window, command.name, text))
