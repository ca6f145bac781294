"""A puzzle's hints. They nudge before they tell, and use only what the puzzle shows."""

from collections.abc import Callable

from klondike_qt.engine import Move, Position, auto_finish
from klondike_qt.play import events as ev
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice
from klondike_qt.play.events.puzzles import IdeaNamed, KeyCardNamed
from klondike_qt.solver.hints import explain
from klondike_qt.solver.protocol import Solve, Solved, Verdict
from klondike_qt.storage.puzzle_results import puzzles_by_name
from klondike_qt.tasks.mining.shortest import TurnUpSearch
from klondike_qt.tasks.puzzles import with_turns

from .inquiry import Inquiry
from .known_lines import KnownLines

_NODES = 5000  # The miner proved each shipped puzzle in fewer.


class PuzzleHints:
    """For one attempt. First the idea, then the card that matters, and then each move."""

    def __init__(self, controller: Controller, inquiry: Inquiry) -> None:
        self._controller, self._inquiry = controller, inquiry
        self._known, self._nudges = KnownLines(), 0
        self._puzzle = puzzles_by_name().get(controller.session.attempt.task)

    def nudge_or(self, use: Callable[[ev.Hinted], None]) -> None:
        def nudge(line: list[Move]) -> None:
            nudges = self._nudges_for(line)
            if self._nudges < len(nudges):
                self._tell(nudges[self._nudges])
                self._nudges += 1
            else:
                use(ev.Hinted(explain(self._controller.position, line)))

        self._with_line(nudge)

    def tell_move(self, use: Callable[[ev.Hinted], None]) -> None:
        self._with_line(lambda line: use(ev.Hinted(explain(self._controller.position, line))))

    def _nudges_for(self, line: list[Move]) -> list[ev.Event]:
        standing, cards = self._controller.standing, [move.card for move in line if move.card]
        assert standing is not None
        idea = [IdeaNamed(self._puzzle.theme)] if self._puzzle else []
        if standing.is_a_win:
            return [*idea, KeyCardNamed(cards[0], is_last=False)]
        return [*idea, KeyCardNamed(cards[-1], is_last=True)]

    def _tell(self, event: ev.Event) -> None:
        self._controller.session.note_hint(self._controller.game)
        self._controller.tell(event)

    def _with_line(self, then: Callable[[list[Move]], None]) -> None:
        """Hand over a way to the goal from here, or tell that there is none."""
        standing, position = self._controller.standing, self._controller.position
        assert standing is not None
        if standing.reached:
            self._controller.tell(Notice.GOAL_STANDS)
        elif standing.limit_passed:
            self._controller.tell(Notice.LIMIT_PASSED)
        elif standing.is_a_win:
            self._with_win(position, then)
        elif line := _way_to_turn_up(position, standing.progress.moves_left or 0):
            then(line)
        else:
            self._tell(Notice.OFF_TRACK)

    def _with_win(self, position: Position, then: Callable[[list[Move]], None]) -> None:
        def answer(reply: Solved | None = None) -> None:
            if reply:
                self._known.add(position, reply.verdict, reply.moves)
            if line := auto_finish(position) or self._known.line(position):
                then(list(line))
            elif self._known.verdict(position) is Verdict.UNWINNABLE:
                self._tell(Notice.OFF_TRACK)
            else:
                self._controller.tell(Notice.UNDECIDED)

        if self._puzzle:
            self._known.add(
                self._puzzle.start().position, Verdict.WINNABLE, self._puzzle.solution()
            )
        if self._known.verdict(position) in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            answer()
        else:
            self._inquiry.begin()
            self._inquiry.ask(Solve, position, self._inquiry.seconds_left, then=answer)


def _way_to_turn_up(position: Position, moves_left: int) -> list[Move]:
    search = TurnUpSearch(position)
    line = next(search.shortest(search.start, moves_left, _NODES), ())
    return with_turns(position, [play.move for _, play in line])[0]
