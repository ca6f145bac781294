"""The commands that lead to a puzzle. What they need is loaded on first use."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from klondike_qt.play import commands
from klondike_qt.play.advice.reviewer import Reviewer
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.window.main_window import MainWindow

if TYPE_CHECKING:
    from klondike_qt.play.advice.next_puzzle import Puzzles


class PuzzleCommands(QObject):
    """Opens the Puzzles dialog, or goes straight to the next puzzle."""

    def __init__(
        self,
        window: MainWindow,
        controller: Controller,
        attempts: Attempts,
        reviewer: Reviewer,
        speak: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._window, self._controller, self._speak = window, controller, speak
        self._attempts, self._reviewer = attempts, reviewer

    @cached_property
    def puzzles(self) -> "Puzzles":
        from klondike_qt.play.advice.next_puzzle import Puzzles

        return Puzzles(self._controller, self._attempts, self._reviewer.own_mistakes())

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.PUZZLES: self._open_dialog,
            commands.NEXT_PUZZLE: lambda: self.puzzles.play_next(),
        }

    def _open_dialog(self) -> None:
        from klondike_qt.dialogs.puzzles.dialog import PuzzlesDialog

        window, store = self._window, self._controller.session.store
        look = window.board.appearance.look
        dialog = PuzzlesDialog(window, self.puzzles, store, look, self._speak)
        dialog.chosen.connect(self._play, Qt.ConnectionType.QueuedConnection)
        window.show_dialog(dialog)

    def _play(self, play: Callable[[], None]) -> None:
        self._controller.run(commands.NEXT_PUZZLE, play)
