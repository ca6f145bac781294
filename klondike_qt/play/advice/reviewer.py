"""Starting a review, and playing on from a step of the viewer."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from klondike_qt.engine import TURN, Game, Refusal, refusal
from klondike_qt.play import commands
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Origin, Refused
from klondike_qt.play.events.viewer import Judged, ViewerNotice
from klondike_qt.play.session import new_attempt
from klondike_qt.solver.outcomes import Outcome, Review
from klondike_qt.solver.protocol import AskReview, Reviewed
from klondike_qt.storage.kinds import Kind

from .advisor import Advisor
from .inquiry import Inquiry
from .peeking import Peeking
from .viewer import Viewer


class Reviewer:
    """Has the solver judge a game, and opens the viewer on what it found."""

    def __init__(
        self,
        controller: Controller,
        viewer: Viewer,
        inquiry: Inquiry,
        peeking: Peeking,
        advisor: Advisor,
        attempts: Attempts,
    ) -> None:
        self._controller, self._viewer, self._inquiry = controller, viewer, inquiry
        self._peeking, self._advisor, self._attempts = peeking, advisor, attempts
        self._reviewed: Game | None = None
        controller.review_asked.connect(self.review)
        controller.concluding.connect(self._point_at_better_move)

    def review_own_game(self) -> None:
        self.review(self._controller.session.game)

    def review(self, game: Game) -> None:
        with self._controller.action():
            if not game.can_undo:
                self._controller.tell(ViewerNotice.NOTHING_TO_REVIEW)
            elif game.position.won and not self._controller.session.unfinished_at(game.number):
                # There is nothing to search, and no game under way that it could give away.
                self._open(game, Review(Outcome.WON))
            else:
                self._peeking.after_agreement(partial(self._ask, game))

    def play_on(self) -> None:
        """Rewind the open attempt if it is the one in review, and otherwise practise."""
        controller, session = self._controller, self._controller.session
        game = replace(controller.game, undone=None)
        if game.position.won:
            controller.tell(Refused(TURN, Refusal.GAME_WON))
        elif self._viewer.judged and self._reviewed is session.game and session.under_way:
            controller.rewind(game.step.number)
        else:
            attempt = new_attempt(Kind.PLAYED_ON, opening=game.step.number)
            self._attempts.start(game, Origin.OPENED, attempt, command=commands.PLAY_ON)

    def _ask(self, game: Game) -> None:
        def answered(reply: Reviewed | None) -> None:
            self._open(game, reply.review if reply else Review(Outcome.UNDECIDED))

        self._inquiry.begin()
        self._inquiry.ask(AskReview, game, self._inquiry.seconds_left, then=answered)

    def _open(self, game: Game, review: Review) -> None:
        """Stepping through a win shows every card, so it marks the deal without any search."""
        self._reviewed = game
        shows = game.position.won or review.outcome is not Outcome.UNDECIDED
        with self._peeking.using_cards_of(game.number) if shows else nullcontext():
            self._viewer.open_review(game, Judged(review, _before_losing_move(game, review)))

    def _point_at_better_move(self, events: list[Event]) -> None:
        for event in events:
            better = event.review.better if isinstance(event, Judged) else None
            if better and not refusal(self._controller.position, better.move):
                self._advisor.point_at(better)


def _before_losing_move(game: Game, review: Review) -> Game | None:
    """A step can hold several moves, and the one that lost need not be its first."""
    if review.step is None or review.move_number is None:
        return None
    while game.step.number > review.step:
        game = game.undo()
    moves, game = game.step.moves, game.undo()
    return game.play(*moves[: review.move_number - 1 - game.step.move_count])
