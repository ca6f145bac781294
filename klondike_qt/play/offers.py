"""What the game offers the player next, on its buttons and panels and in switch scanning."""

from klondike_qt.engine import TURN, Move, legal_moves, refusal, safe_moves
from klondike_qt.solver.protocol import Verdict
from klondike_qt.storage.kinds import Kind, Place

from . import commands, gate
from .advice.advisor import Advisor
from .advice.viewer import Viewer
from .choices import distinct_moves
from .commands import Command
from .controller import Controller
from .events import Notice
from .modes import Mode

Choice = Move | Command | Notice


class Offers:
    """Decides which commands suit the game as it stands."""

    def __init__(self, controller: Controller, advisor: Advisor, viewer: Viewer) -> None:
        self._controller, self._advisor, self._viewer = controller, advisor, viewer

    @property
    def dead_end(self) -> Notice | None:
        """Why the game cannot go on, if the player knows that it cannot."""
        if self._viewer.is_open:
            return None
        if standing := self._controller.standing:  # Its goal need not be a win.
            stuck = Notice.STUCK if self._controller.stuck else None
            return Notice.LIMIT_PASSED if standing.limit_passed else stuck
        if self._advisor.verdict is Verdict.UNWINNABLE and self._advisor.never_winnable:
            return Notice.NEVER_WINNABLE
        if self._controller.stuck:
            return Notice.STUCK
        return Notice.LOST if self._advisor.verdict is Verdict.UNWINNABLE else None

    def has_effect(self, command: Command) -> bool:
        """Whether a button or a menu item for the command would do something now."""
        controller, viewer = self._controller, self._viewer
        game, position = controller.game, controller.position
        if not controller.allows(command):
            return False
        command = gate.meaning(command, controller.table_mode)
        if place := commands.PLACES.get(command):
            session = controller.session
            return place is not session.place and (place is Place.OWN or session.waits_in(place))
        if controller.standing and controller.standing.reached and command in _PLAY_ON_A_TASK:
            return False
        match command:
            case commands.PREVIOUS_STEP:
                return viewer.step > 0
            case commands.NEXT_STEP | commands.PLAY_STEPS:
                return viewer.step < viewer.steps
            case commands.TURNING_POINT:
                findings = viewer.findings
                return bool(findings and (findings.losing or findings.can_look))
            case commands.NEXT_MISTAKE:
                return bool(viewer.findings and viewer.findings.missteps)
            case commands.TRY_AGAIN:
                return viewer.at is not None
            case commands.WATCH if viewer.is_open and command in viewer.ways_on:
                return True
            case commands.UNDO | commands.REVIEW | commands.RESTART | commands.WAY_BACK:
                return controller.can_undo
            case commands.REDO:
                return game.can_redo
            case commands.FINISH:
                return controller.can_finish or bool(safe_moves(position, game.step.taken_down))
            case commands.TURN | commands.TURN_TO_FIT:
                return not refusal(position, TURN)
            case commands.CANCEL:  # With no card held, it skips the guide.
                attempt = controller.session.attempt
                teaches = controller.new_theme or (attempt.kind is Kind.GUIDE and attempt.task)
                return bool(controller.held or teaches)
            case commands.COPY_RESULT:
                return position.won
        return not (position.won and command in _NEED_CARDS_TO_PLAY)

    def label(self, command: Command) -> str:
        """Auto-finish has that name only once it would finish the game."""
        sends_up = command is commands.FINISH and not self._controller.can_finish
        return str(commands.SEND_SAFE) if sends_up else command.label

    def shortcuts(self) -> list[Command]:
        """Commands that carry the game forward without a choice of move, the best first."""
        if (mode := self._controller.mode) is not Mode.PLAYING:
            return [commands.PRACTICE] if mode is Mode.PRACTISING else []
        hint = commands.PLAY_WINNING_MOVE if self._advisor.hint_is_winning else commands.PLAY_HINT
        wanted = {commands.FINISH: self._controller.can_finish, hint: self._advisor.hint}
        return [command for command, applies in wanted.items() if applies]

    def ways_out(self) -> list[Command]:
        """Commands for a game that is won or at a dead end, the best first."""
        onward = self._controller.onward
        if standing := self._controller.standing:
            if standing.reached:
                return list(dict.fromkeys([onward, commands.OWN_GAME]))
            again = (commands.UNDO, commands.RESTART, onward)
            return list(filter(self.has_effect, again)) if self.dead_end else []
        if self._controller.position.won and self._controller.attempt:
            return [onward, commands.REVIEW, commands.COPY_RESULT]
        if self.dead_end is None:
            return []
        if self.dead_end is Notice.NEVER_WINNABLE:
            return [onward]
        wanted = (commands.WAY_BACK, commands.UNDO, commands.REVIEW, commands.RESTART, onward)
        return list(filter(self.has_effect, wanted))

    def other_moves(self) -> list[Move]:
        """The legal moves that change nothing that matters."""
        useful = distinct_moves(self._controller.position)
        return [move for move in legal_moves(self._controller.position) if move not in useful]

    def switch_choices(self) -> list[Choice]:
        """Everything that one round of switch scanning passes, in order."""
        match self._controller.mode:
            case Mode.PAUSED:
                return [commands.PAUSE]
            case Mode.PRACTISING:
                return [commands.PRACTICE]
            case Mode.VIEWING if self._viewer.playing:  # Each step would restart the scan.
                return [commands.PLAY_STEPS]
            case Mode.VIEWING:
                offered = dict.fromkeys((*self._leading_on, *_IN_THE_VIEWER))
                return [*filter(self.has_effect, offered), commands.ALL_MENUS]
            case Mode.TRYING:
                return self._choices_in_a_try()
        if (standing := self._controller.standing) and standing.reached:
            return [*self.ways_out(), commands.ALL_MENUS]
        choices: list[Choice] = [
            *(self.ways_out() if standing else []),
            *self.shortcuts(),
            *distinct_moves(self._controller.position),
            *self.ways_out(),
            *filter(self.has_effect, (commands.UNDO, commands.HINT, commands.OWN_GAME)),
            *([Notice.OTHER_MOVES] if self.other_moves() else []),
            commands.ALL_MENUS,
        ]
        return list(dict.fromkeys(choices))

    @property
    def _leading_on(self) -> list[Command]:
        """A review's next steps. Leaving it comes last in any scan."""
        leaving = (commands.PLAY_ON, commands.CLOSE_VIEWER)
        return [command for command in self._viewer.ways_on if command not in leaving]

    def _choices_in_a_try(self) -> list[Choice]:
        """The moves come first until the try has been judged."""
        moves: list[Choice] = [*distinct_moves(self._controller.position)]
        moves += [Notice.OTHER_MOVES] if self.other_moves() else []
        ways = [*self._leading_on, commands.CLOSE_VIEWER]
        ordered = [*moves, *ways] if ways[0] is commands.HINT else [*ways, *moves]
        return [*ordered, commands.ALL_MENUS]


_NEED_CARDS_TO_PLAY = (
    *(commands.ACTIVATE, commands.BEST, commands.HINT, commands.PLAY_HINT, commands.PLAY_ON),
    *(commands.WINNING_MOVE, commands.PLAY_WINNING_MOVE, commands.ASK_WINNABLE, commands.WATCH),
)
_PLAY_ON_A_TASK = (
    *(commands.TURN, commands.TURN_TO_FIT, commands.FINISH, commands.REDO),
    *(command for command in _NEED_CARDS_TO_PLAY if command is not commands.WATCH),
)
_IN_THE_VIEWER = (
    commands.NEXT_STEP,
    commands.PREVIOUS_STEP,
    commands.PLAY_STEPS,
    commands.NEXT_MISTAKE,
    commands.TURNING_POINT,
    commands.PLAY_ON,
    commands.CLOSE_VIEWER,
)
