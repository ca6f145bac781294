"""The Ask commands that open a dialog. Each is imported on first use, to keep start-up short."""

from collections.abc import Callable

from klondike_qt.play import commands
from klondike_qt.play.asking import Asked, Topic
from klondike_qt.play.board_commands import find_cards
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.speech.output.message_log import MessageLog
from klondike_qt.speech.words import answers, moves
from klondike_qt.speech.words.wording import Wording, capitalised
from klondike_qt.text import translate
from klondike_qt.window.main_window import MainWindow


class AskDialogs:
    """The board as text, the list of moves, finding a card and the message history."""

    def __init__(
        self,
        window: MainWindow,
        controller: Controller,
        words: Wording,
        speak: Callable[[str], None],
        log: MessageLog,
    ) -> None:
        self._window, self._controller = window, controller
        self._words, self._speak, self._log = words, speak, log

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.BOARD_TEXT: self._board_text,
            commands.MOVE_LIST: self._move_list,
            commands.FIND: self._find,
            commands.HISTORY: self._history,
        }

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
        self._window.show_dialog(dialog)

    def _find(self) -> None:
        from klondike_qt.dialogs.find import FindDialog

        dialog = FindDialog(self._window, self._words, self._speak)
        dialog.accepted.connect(lambda: find_cards(self._controller, dialog.cards))
        self._window.show_dialog(dialog)

    def _board_text(self) -> None:
        self._read(commands.BOARD_TEXT, answers.board_text(self._words, self._controller.position))

    def _history(self) -> None:
        self._read(commands.HISTORY, "\n".join(reversed(self._log.messages)))

    def _read(self, command: Command, text: str) -> None:
        from klondike_qt.dialogs.reading import ReadingDialog

        self._window.show_dialog(ReadingDialog(self._window, command.name, text))
