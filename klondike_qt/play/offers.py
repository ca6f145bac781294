"""What the game offers the player next, on its buttons and in switch scanning."""

from klondike_qt.engine import Move, legal_moves

from . import commands
from .advisor import Advisor
from .choices import distinct_moves
from .commands import Command
from .controller import Controller
from .events import Notice

Choice = Move | Command | Notice


class Offers:
    """Decides which commands suit the game as it stands."""

    def __init__(self, controller: Controller, advisor: Advisor) -> None:
        self._controller, self._advisor = controller, advisor

    def shortcuts(self) -> list[Command]:
        """Commands that carry the game forward without a choice of move, the best first."""
        wanted = {
            commands.FINISH: self._controller.can_finish,
            commands.PLAY_HINT: self._advisor.hint,
        }
        return [command for command, applies in wanted.items() if applies]

    def ways_out(self) -> list[Command]:
        """Commands for a game that is won, lost or out of moves, the best first."""
        wanted = {
            commands.WAY_BACK: self._advisor.can_go_back,
            commands.NEW: self._controller.position.won or self._controller.stuck,
        }
        return [command for command, applies in wanted.items() if applies]

    def other_moves(self) -> list[Move]:
        """The legal moves that change nothing that matters."""
        useful = distinct_moves(self._controller.position)
        return [move for move in legal_moves(self._controller.position) if move not in useful]

    def switch_choices(self) -> list[Choice]:
        """Everything that one round of switch scanning passes, in order."""
        game = self._controller.game
        last: dict[Choice, object] = {
            commands.UNDO: game.can_undo,
            commands.HINT: not game.position.won,
            Notice.OTHER_MOVES: self.other_moves(),
            commands.ALL_MENUS: True,
        }
        return [
            *self.shortcuts(),
            *distinct_moves(game.position),
            *self.ways_out(),
            *(choice for choice, applies in last.items() if applies),
        ]
