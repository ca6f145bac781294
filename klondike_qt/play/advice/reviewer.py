"""Starting a review, having the solver work on it, and playing on from a step of the viewer."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from klondike_qt import timers
from klondike_qt.engine import TURN, Game, Refusal
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Origin, Refused, Warned
from klondike_qt.play.events.viewer import Judged, Stage, ViewerNotice
from klondike_qt.play.findings import Findings, Work, step_by_step
from klondike_qt.play.modes import Mode
from klondike_qt.play.session import new_attempt
from klondike_qt.solver import protocol
from klondike_qt.solver.outcomes import Outcome, Review
from klondike_qt.storage.kinds import Kind

from .advisor import Advisor
from .inquiry import PATIENCE_MS, Inquiry
from .peeking import Peeking
from .second_try import SecondTry
from .viewer import Viewer

if TYPE_CHECKING:
    from .own_mistakes import OwnMistakes


class Reviewer(QObject):
    """Opens the viewer at once, and fills in its findings as the solver gives them.

    They are spoken together when the last is in, or as they stand if that takes long.
    """

    def __init__(
        self,
        controller: Controller,
        viewer: Viewer,
        inquiry: Inquiry,
        peeking: Peeking,
        advisor: Advisor,
        attempts: Attempts,
    ) -> None:
        super().__init__()
        self._controller, self._viewer, self._inquiry = controller, viewer, inquiry
        self._peeking, self._attempts = peeking, attempts
        self._second_try = SecondTry(controller, viewer, inquiry, advisor, peeking)
        self._reviewed: Game | None = None
        self._waiting_at: Game | None = None  # While this is on the table, the review may lead.
        self._patience = timers.single_shot(self, PATIENCE_MS)
        self._patience.timeout.connect(self._tell_so_far)
        controller.review_asked.connect(self.review)
        controller.concluding.connect(self._carry_on)

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            **self._second_try.handlers(),
            commands.REVIEW: self.review_own_game,
            commands.TURNING_POINT: self._go_to_turning_point,
            commands.PLAY_ON: self.play_on,
        }

    def review_own_game(self) -> None:
        self.review(self._controller.session.game)

    def review(self, game: Game) -> None:
        controller, preferences = self._controller, self._controller.preferences
        with controller.action():
            if not game.can_undo:
                controller.tell(ViewerNotice.NOTHING_TO_REVIEW)
            elif not game.position.won:
                looks = (
                    preferences[settings.PEEKING_ACCEPTED] and not preferences[settings.FAIR_HINTS]
                )
                self._open(game, Work.JUDGING, *[Work.LOOKING] * looks)
            elif controller.session.unfinished_at(game.number):  # It would give that game away.
                self._peeking.after_agreement(partial(self._open_win, game))
            else:
                self._open_win(game)

    def own_mistakes(self) -> "OwnMistakes":
        from .own_mistakes import OwnMistakes

        return OwnMistakes(self._controller, self._viewer, self._inquiry, self._set_puzzle)

    def _set_puzzle(self, findings: Findings) -> None:
        self._reviewed, self._viewer.findings = findings.game, findings
        self._controller.tell(Judged(findings, alone=False))
        self._viewer.show_misstep(next(iter(findings.missteps.values())), Stage.TRYING)

    def play_on(self) -> None:
        """Rewind the open attempt if it is the one in review, and otherwise practise."""
        controller, session = self._controller, self._controller.session
        game = replace(controller.game, undone=None)
        if game.position.won:
            controller.tell(Refused(TURN, Refusal.GAME_WON))
        elif self._viewer.shows_review and self._reviewed is session.game and session.under_way:
            controller.rewind(game.moves())
        else:
            attempt = new_attempt(Kind.PLAYED_ON, opening=game.step.number)
            self._attempts.start(game, Origin.OPENED, attempt, command=commands.PLAY_ON)

    def _open_win(self, game: Game) -> None:
        """Stepping through a win shows every card, so it marks the deal without any search."""
        with self._peeking.using_cards_of(game.number):
            self._open(game, Work.JUDGING, Work.COMPARING)

    def _open(self, game: Game, *work: Work) -> None:
        self._inquiry.drop()
        self._viewer.open_review(Findings(step_by_step(game), work))
        self._reviewed, self._waiting_at = game, self._controller.game

    def _go_to_turning_point(self) -> None:
        findings = self._viewer.findings
        if findings and findings.losing:
            self._viewer.show_misstep(findings.losing)
        elif findings and findings.can_look:
            self._peeking.after_agreement(self._look)
        elif findings and findings.waiting_for:
            self._controller.tell(Judged(findings))
        else:
            self._controller.tell(ViewerNotice.NO_TURNING_POINT)

    def _look(self) -> None:
        if findings := self._viewer.findings:
            self._waiting_at = self._controller.game
            self._note(waiting_for=(*findings.waiting_for, Work.LOOKING))
            self._patience.start()

    def _note(self, **found: Any) -> Findings:
        assert self._viewer.findings is not None
        findings = self._viewer.findings = replace(self._viewer.findings, **found)
        self._viewer.changed.emit()
        return findings

    def _carry_on(self, _events: list[Event]) -> None:
        """After each action, since a hint, a dialog or a pause may have dropped the question."""
        findings, inquiry = self._viewer.findings, self._inquiry
        if findings is None:
            inquiry.drop_lasting()
        elif findings.waiting_for and self._is_attended and not inquiry.is_open:
            inquiry.begin(by_player=False, lasting=True)
            match findings.waiting_for[0]:
                case Work.JUDGING:
                    inquiry.ask(protocol.AskJudgement, findings.game, then=self._judged)
                case Work.LOOKING:
                    seconds = inquiry.seconds_left
                    inquiry.ask(protocol.AskReview, findings.game, seconds, then=self._looked)
                case Work.COMPARING:
                    inquiry.ask(protocol.AskComparison, findings.game, then=self._compared)

    @property
    def _is_attended(self) -> bool:
        return self._controller.mode in (Mode.VIEWING, Mode.TRYING)

    def _judged(self, reply: protocol.JudgementMade | None) -> None:
        """Its better moves could help any open game at this deal, so it is a hint there."""
        session, game = self._controller.session, self._reviewed
        assert game is not None
        helped = session.unfinished_at(game.number) if reply else []
        if helped:
            session.note_hint(game)
        findings = self._take(judgement=reply and reply.judgement)
        if any(not saved.attempt.assisted for saved in helped) and not findings.waiting_for:
            self._controller.tell(ViewerNotice.COUNTS_AS_HINT)

    def _looked(self, reply: protocol.Reviewed | None) -> None:
        """A search with no answer has shown nothing, so it marks nothing."""
        assert self._reviewed is not None
        review = reply.review if reply else Review(Outcome.UNDECIDED)
        shows = review.outcome is not Outcome.UNDECIDED
        with self._peeking.using_cards_of(self._reviewed.number) if shows else nullcontext():
            self._take(review=review)

    def _compared(self, reply: protocol.Compared | None) -> None:
        self._take(comparison=reply and reply.comparison)

    def _take(self, **found: Any) -> Findings:
        assert self._viewer.findings is not None
        findings = self._note(waiting_for=self._viewer.findings.waiting_for[1:], **found)
        if findings.waiting_for:
            self._patience.start()
        else:
            self._present(findings)
        return findings

    def _present(self, findings: Findings) -> None:
        """Go to the move that lost, or else the first mistake, unless the player has moved on."""
        controller, viewer = self._controller, self._viewer
        self._patience.stop()
        if controller.game is not self._waiting_at or not viewer.shows_review:
            controller.tell(Warned(Judged(findings)))
            return
        first = None if viewer.at else next(iter(findings.missteps.values()), None)
        misstep = findings.losing or first
        controller.tell(Judged(findings, alone=misstep is None))
        if misstep:
            viewer.show_misstep(misstep)
        else:
            controller.tell(viewer.ways_on_told)

    def _tell_so_far(self) -> None:
        findings = self._viewer.findings
        if findings and findings.waiting_for and self._is_attended:
            self._controller.tell(Warned(Judged(findings)))
