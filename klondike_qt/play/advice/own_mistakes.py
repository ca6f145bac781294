"""The mistakes of the player's games as puzzles: each is the review's second try at one move."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Warned
from klondike_qt.play.events.viewer import AtMisstep, Stage, ViewerNotice
from klondike_qt.play.findings import Findings, step_by_step
from klondike_qt.play.session import new_attempt
from klondike_qt.solver.protocol import AskJudgement, JudgementMade
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.puzzle_results import PuzzleResults, mistake_name
from klondike_qt.storage.saved import Record

from .inquiry import Inquiry
from .viewer import Viewer

_LATEST_GAMES = 20  # Older mistakes say little of how the player plays now.


class OwnMistake(NamedTuple):
    """A move of a past game."""

    game: Record
    move_number: int

    @property
    def name(self) -> str:
        return mistake_name(self.game, self.move_number)


class OwnMistakes:
    """One that is put right leaves the queue. One whose answer was shown goes to its end."""

    def __init__(
        self,
        controller: Controller,
        viewer: Viewer,
        inquiry: Inquiry,
        set_puzzle: Callable[[Findings], None],
    ) -> None:
        self._controller, self._viewer, self._inquiry = controller, viewer, inquiry
        self._store, self._set_puzzle = controller.session.store, set_puzzle
        self._open: OwnMistake | None = None  # Until its try has been recorded.
        self._passed: set[str] = set()
        controller.concluding.connect(self._follow)

    @property
    def is_on_the_table(self) -> bool:
        return self._viewer.findings is not None and self._viewer.findings.is_puzzle

    def waiting(self) -> list[OwnMistake]:
        """The latest game's first. A deal that is being played again is not given away."""
        results = PuzzleResults(self._store.records_of(Kind.PUZZLE))
        found = (
            OwnMistake(game, number)
            for game in self._store.with_mistakes(_LATEST_GAMES)
            if not self._controller.session.unfinished_at(game.deal)
            for number in game.mistakes
        )
        left = (mistake for mistake in found if mistake.name not in results.corrected)
        return sorted(left, key=lambda m: results.mistakes_tried.get(m.name, -1))

    def open_first(self) -> None:
        self._passed.clear()
        if not self.open_next():
            self._controller.tell(ViewerNotice.NO_MISTAKE)

    def open_next(self) -> bool:
        """False once each of those that wait has been offered."""
        mistake = next((m for m in self.waiting() if m.name not in self._passed), None)
        if mistake:
            self._passed.add(mistake.name)
            self._judge(mistake)
        return mistake is not None

    def _judge(self, mistake: OwnMistake) -> None:
        """Only the move's number is stored, so the coach is asked again for the better move."""
        from klondike_qt.solver.review.accuracy import wasted_take_backs

        number, game = mistake.move_number, self._store.game_of(mistake.game)
        games = [g for g in step_by_step(game) if g.step.move_count <= number] if game else []

        def show(reply: JudgementMade | None) -> None:
            findings = Findings(games, (), reply.judgement, is_puzzle=True) if reply else None
            if findings and findings.missteps:
                self._set_puzzle(findings)
                self._open = mistake
            elif not self.open_next():
                self._controller.tell(ViewerNotice.NO_MISTAKE)

        if game is None or len(games) < 2 or games[-1].step.move_count != number:
            show(None)
            return
        needs_later_moves = number in wasted_take_backs(game)
        self._inquiry.begin()
        self._inquiry.ask(
            AskJudgement, game if needs_later_moves else games[-1], number - 1, then=show
        )

    def _follow(self, events: list[Event]) -> None:
        if not self.is_on_the_table:
            self._open = None
        told = (event.notice if isinstance(event, Warned) else event for event in events)
        stages = {event.stage for event in told if isinstance(event, AtMisstep)}
        if self._open and stages & {Stage.HOLDS, Stage.ANSWERED}:
            self._keep(self._open, won=Stage.HOLDS in stages)
            self._open = None

    def _keep(self, mistake: OwnMistake, won: bool) -> None:
        game, now = mistake.game, datetime.now(UTC)
        record = Record(
            key=new_attempt().key,
            deal=game.deal,
            options=game.options,
            won=won,
            seconds=0,
            moves=mistake.move_number,
            score=None,
            assisted=False,
            day=None,
            started=now,
            ended=now,
            kind=Kind.PUZZLE,
            task=mistake.name,
        )
        self._controller.session.save(record)
