"""Starting a review, and playing on from a step of the viewer."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from klondike_qt.engine import TURN, Game, Refusal, layout_key, refusal
from klondike_qt.play import commands
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice, Origin, Refused
from klondike_qt.play.events.viewer import Judged, ViewerNotice
from klondike_qt.solver.outcomes import Outcome, Review
from klondike_qt.solver.protocol import AskReview, Reviewed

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
        controller.review_asked.connect(self.review)
        controller.concluding.connect(self._point_at_better_move)

    def review_own_game(self) -> None:
        self.review(self._controller.session.game)

    def review(self, game: Game) -> None:
        with self._controller.action():
            if not game.can_undo:
                self._controller.tell(ViewerNotice.NOTHING_TO_REVIEW)
            elif game.position.won and not self._is_being_played(game):
                # The player has seen every card, and there is nothing to search.
                self._viewer.open_review(game, Judged(Review(Outcome.WON), None))
            else:
                self._peeking.after_agreement(partial(self._ask, game))

    def play_on(self) -> None:
        controller = self._controller
        game, own = replace(controller.game, undone=None), controller.session
        daily = own.attempt.day if game.number == own.game.number else None

        def begin() -> None:
            own.mark_assisted(game.number)
            with controller.action():
                controller.begin(game, Origin.PLAYED_ON, daily)
                controller.tell(Notice.ASSISTED)

        if game.position.won:
            controller.tell(Refused(TURN, Refusal.GAME_WON))
        else:
            self._attempts.after_asking(commands.PLAY_ON, begin)

    def _is_being_played(self, game: Game) -> bool:
        """A past win at the open attempt's deal would give its hidden cards away."""
        own = self._controller.session
        return not own.attempt.finished and layout_key(own.game.number) == layout_key(game.number)

    def _ask(self, game: Game) -> None:
        def answered(reply: Reviewed | None) -> None:
            review = reply.review if reply else Review(Outcome.UNDECIDED)
            decided = review.outcome is not Outcome.UNDECIDED
            with self._peeking.using_cards_of(game.number) if decided else nullcontext():
                self._viewer.open_review(game, Judged(review, _before_losing_move(game, review)))

        self._inquiry.begin()
        self._inquiry.ask(AskReview, game, self._inquiry.seconds_left, then=answered)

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
