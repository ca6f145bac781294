"""What the player could have done at a misstep: a second try, the better move, and the win."""

from collections.abc import Callable

from klondike_qt.engine import Game
from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice, Warned
from klondike_qt.play.events.viewer import AtMisstep, Stage, ViewerNotice
from klondike_qt.play.findings import Misstep
from klondike_qt.play.modes import Mode
from klondike_qt.solver.outcomes import Retry
from klondike_qt.solver.protocol import AskRetry, Retried
from klondike_qt.storage.kinds import Kind

from .advisor import Advisor
from .inquiry import Inquiry
from .peeking import Peeking
from .viewer import Viewer

_STAGES = {
    Retry.HOLDS: Stage.HOLDS,
    Retry.FAILS: Stage.FAILS,
    Retry.NOTHING_DECIDED: Stage.NOTHING_DECIDED,
    Retry.UNKNOWN: Stage.UNKNOWN,
}


class SecondTry:
    """A try at the move that lost is judged by the search, and any other by the cards seen."""

    def __init__(
        self,
        controller: Controller,
        viewer: Viewer,
        inquiry: Inquiry,
        advisor: Advisor,
        peeking: Peeking,
    ) -> None:
        self._controller, self._viewer = controller, viewer
        self._inquiry, self._advisor, self._peeking = inquiry, advisor, peeking
        self._judged: Game | None = None
        controller.concluding.connect(self._follow)

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.TRY_AGAIN: self._begin,
            commands.HINT: self._show_answer,
            commands.WATCH: self._watch,
        }

    def _begin(self) -> None:
        if at := self._viewer.at:
            self._viewer.show_misstep(at.misstep, Stage.TRYING)
        else:
            self._controller.tell(ViewerNotice.NOTHING_TO_TRY)

    def _show_answer(self) -> None:
        """At a misstep the hint is the review's own, so that the two never disagree."""
        at = self._viewer.at
        if at and at.misstep.answer:
            self._viewer.show_misstep(at.misstep, Stage.ANSWERED)
        else:
            self._advisor.show_hint()

    def _watch(self) -> None:
        """After a try that holds, the win goes on from the player's own move."""
        viewer, at, findings = self._viewer, self._viewer.at, self._viewer.findings
        if at and at.misstep.line and at.stage is not Stage.HOLDS:
            viewer.open_solution(at.misstep.line, at.misstep.before)
        elif at is None and findings and findings.comparison and viewer.shows_review:
            deal = Game.new(findings.game.number, findings.game.options)
            viewer.open_solution(findings.comparison.shortest, deal)
        elif self._controller.standing:
            self._watch_task()
        else:
            self._advisor.with_solution(viewer.open_solution)

    def _watch_task(self) -> None:
        """The stored solution, from the task's start. That of a challenge turns up unseen cards."""
        from klondike_qt.play.tasks.task import task_of

        session = self._controller.session
        task = task_of(session.attempt)
        if task is None:
            self._controller.tell(Notice.NOT_IN_A_TASK)
            return

        def show() -> None:
            session.note_hint(session.game)
            self._viewer.open_solution(task.solution, task.start)

        def look() -> None:
            with self._peeking.using_cards_of(task.start.number):
                show()

        if task.kind is Kind.PUZZLE:
            show()
        else:
            self._peeking.after_agreement(look)

    def _follow(self, events: list[Event]) -> None:
        at, game = self._viewer.at, self._controller.game
        if at is None:
            return
        if at in events and at.stage is Stage.ANSWERED and at.misstep.answer:
            self._advisor.point_at(at.misstep.answer)
        has_moved = game is not at.misstep.before and game is not self._judged
        if self._controller.mode is Mode.TRYING and has_moved and not self._inquiry.is_asked:
            self._judge(at.misstep, game)

    def _judge(self, misstep: Misstep, game: Game) -> None:
        viewer, inquiry = self._viewer, self._inquiry

        def answered(reply: Retried | None) -> None:
            self._judged, stage = game, _STAGES[reply.result if reply else Retry.UNKNOWN]
            if viewer.at and stage is not viewer.at.stage:  # The player may go on moving.
                viewer.at = AtMisstep(misstep, stage)
                viewer.changed.emit()
                self._controller.tell(Warned(viewer.at), Warned(viewer.ways_on_told))

        moves = tuple(game.moves()[misstep.number - 1 :])
        inquiry.begin()
        question = (misstep.before, moves, misstep.lost, inquiry.seconds_left)
        inquiry.ask(AskRetry, *question, then=answered)
