"""The commands of planning that need a dialog, which is imported on first use for a quick start."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QDialog

from klondike_qt.app.questions import ask
from klondike_qt.engine import TURN, Card, Move, refusal
from klondike_qt.play import commands, planning
from klondike_qt.play.board_commands import find_cards, turn_to
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events.asking import Asked, Topic
from klondike_qt.play.planning import Stop
from klondike_qt.speech.output.message_log import MessageLog
from klondike_qt.speech.words import moves
from klondike_qt.speech.words.answers import plans
from klondike_qt.speech.words.answers.plans import Line
from klondike_qt.speech.words.wording import Wording, capitalised, utterance
from klondike_qt.text import translate
from klondike_qt.window.main_window import MainWindow


class AskDialogs:
    """The lists of moves, stock and messages, Find, and turning to a card."""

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
            commands.TURN_TO_FIT: self._turn_to_fit,
            commands.MOVE_LIST: self._move_list,
            commands.STOCK_LIST: self._stock_list,
            commands.FIND: self._find,
            commands.HISTORY: self._history,
        }

    def _show(self, dialog: QDialog) -> None:
        self._window.board.number_columns_for(dialog)
        self._window.show_dialog(dialog)

    # Turning to a card

    def _turn_to_fit(self) -> None:
        """Turning into the unknown could use up a limited pass for nothing."""
        controller, position = self._controller, self._controller.position
        is_free = position.options.passes is None
        if is_free and (end := planning.end_of_search(position, controller.known)):
            turn_to(controller, end, searching=True)
        elif found := planning.fitting_stops(position, controller.known):
            self._turn(found[0], planning.first_fit(position))
        else:
            controller.tell(Asked(Topic.NEXT_FIT))

    def _turn(self, goal: Stop, sooner: Stop | None = None) -> None:
        """The question is about the known `goal`, so that it tells nothing of a `sooner` stop."""
        controller = self._controller

        def turn() -> None:
            controller.run(commands.TURN_TO_FIT, partial(turn_to, controller, sooner or goal))

        if not goal.spends_pass or not controller.allows(commands.TURN_TO_FIT):
            turn()
            return
        title = translate("Plan", "Use a pass?", "Dialog title: refill the stock, which is limited")
        action = translate("Plan", "Use a pass", "Button: refill the stock and turn to the card")
        text = plans.pass_question(self._words, controller.position, goal)
        ask(self._window, title, utterance(text), action).accepted.connect(turn)

    # Lists to choose from

    def _move_list(self) -> None:
        position = self._controller.position
        lines = plans.options(self._words, position, self._controller.known)
        if not refusal(position, TURN):
            lines.append(Line(moves.proposal(self._words, position, TURN), TURN))
        if lines:
            play = translate("Window", "Play", "Button: make the chosen move")
            self._choose(commands.MOVE_LIST, commands.ASK_MOVES.name, lines, play)
        else:
            self._controller.tell(Asked(Topic.MOVES))

    def _stock_list(self) -> None:
        position, known = self._controller.position, self._controller.known
        if lines := plans.stock_list(self._words, position, known):
            name = translate("Plan", "Seen cards", "Name of the list of the stock's cards")
            turn = translate(
                "Plan", "Turn to it", "Button: turn the stock until the card is on top"
            )
            self._choose(commands.STOCK_LIST, name, lines, turn)
        else:
            self._controller.tell(Asked(Topic.REACHABLE))

    def _choose(self, command: Command, name: str, lines: Sequence[Line], action: str) -> None:
        from klondike_qt.dialogs.choice import ChoiceDialog
        from klondike_qt.ui.icons import Icon

        icon = Icon.CARD_BACK if command is commands.STOCK_LIST else Icon.BULB
        dialog = ChoiceDialog(self._window, command.name, icon, action)
        dialog.show_lines(name, [capitalised(line.text) for line in lines])
        dialog.accepted.connect(lambda: self._carry_out(lines[dialog.row].choice))
        self._show(dialog)

    def _carry_out(self, choice: Move | Stop | Card) -> None:
        if isinstance(choice, Move):
            move = partial(self._controller.make_move, choice, follow=True)
            self._controller.run(commands.BEST, move)
        elif isinstance(choice, Stop):
            self._turn(choice)
        else:
            find_cards(self._controller, (choice,))

    def _find(self) -> None:
        from klondike_qt.dialogs.find import FindDialog

        stops = planning.stops_ahead(self._controller.position, self._controller.known)
        dialog = FindDialog(self._window, self._words, self._speak, stops)
        dialog.accepted.connect(lambda: find_cards(self._controller, dialog.cards))
        dialog.turn_asked.connect(self._turn)
        self._show(dialog)

    # Text to read

    def _history(self) -> None:
        from klondike_qt.dialogs.texts import MessagesDialog

        messages = list(reversed(self._log.messages))
        self._show(MessagesDialog(self._window, commands.HISTORY.name, messages))
