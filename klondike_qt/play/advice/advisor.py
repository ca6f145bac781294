"""The coach's hint, the winning move, "can I still win?" and the way back."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from klondike_qt import timers
from klondike_qt.engine import TURN, Move, Position, Refusal, auto_finish, deal
from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play.attempts.dealer import Dealer
from klondike_qt.play.board_commands import turn_to
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.planning import stop_after
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.solver.hints import Hint, Reason, explain
from klondike_qt.solver.protocol import (
    AskCoach,
    Coached,
    LastWinnable,
    Solve,
    Solved,
    Verdict,
    WayBack,
)
from klondike_qt.storage.kinds import Kind

from .accuracy_keeper import AccuracyKeeper
from .inquiry import Inquiry
from .known_lines import KnownLines
from .peeking import Peeking

if TYPE_CHECKING:
    from .puzzle_hints import PuzzleHints


class Advisor(QObject):
    """Answers the player's questions about the game on the table, without ever making them wait."""

    changed = Signal()  # The hint on show, or what is known of the position.

    def __init__(
        self,
        controller: Controller,
        inquiry: Inquiry,
        peeking: Peeking,
        dealer: Dealer,
        accuracy: AccuracyKeeper,
    ) -> None:
        super().__init__()
        self._controller, self._inquiry = controller, inquiry
        self._peeking, self._dealer, self._accuracy = peeking, dealer, accuracy
        self._start = deal(controller.game.number, controller.game.options)
        self._known = KnownLines()
        self._awake = self._warned = self._checked = self._lost = False
        self._shown: ev.Hinted | None = None
        self._hints_for: tuple[str, PuzzleHints] | None = None  # With their attempt's key.
        # Background work waits until the move has been told.
        self._idle = timers.single_shot(self, 0)
        self._idle.timeout.connect(self._work_in_background)
        inquiry.ended.connect(self._idle.start)
        controller.concluding.connect(self._follow)
        controller.preferences.changed.connect(self._on_setting)

    @property
    def hint(self) -> Hint | None:
        """The hint that the table points at."""
        return self._shown.hint if self._shown else None

    @property
    def hint_is_winning(self) -> bool:
        return self._shown is not None and self._shown.winning

    @property
    def verdict(self) -> Verdict | None:
        """A game that is known to be lost stays so until a move is undone."""
        if self._lost:
            return Verdict.UNWINNABLE
        return self._known.verdict(self._controller.position)

    @property
    def never_winnable(self) -> bool:
        return self._known.verdict(self._start) is Verdict.UNWINNABLE

    @property
    def can_go_back(self) -> bool:
        return self.verdict is Verdict.UNWINNABLE and not self.never_winnable

    def wake(self) -> None:
        """Allow background work, now that the window is up."""
        self._awake = True
        self._idle.start()

    # Hints

    @property
    def _puzzle_hints(self) -> "PuzzleHints | None":
        """In a puzzle these stand in for both the coach and the winning move."""
        attempt = self._controller.attempt
        if attempt is None or attempt.kind is not Kind.PUZZLE:
            return None
        if self._hints_for is None or self._hints_for[0] != attempt.key:
            from .puzzle_hints import PuzzleHints

            self._hints_for = attempt.key, PuzzleHints(self._controller, self._inquiry)
        return self._hints_for[1]

    def show_hint(self) -> None:
        if hints := self._puzzle_hints:
            hints.nudge_or(self._show)
        else:
            self._with_coach(self._show)

    def play_hint(self) -> None:
        if self._shown and not self._shown.winning:
            self._follow_hint(self._shown.hint)
        else:
            self._with_coach(self._make)

    def show_winning_move(self) -> None:
        self._with_winning_move(self._show)

    def play_winning_move(self) -> None:
        if self._shown and self._shown.winning:
            self._follow_hint(self._shown.hint)
        else:
            self._with_winning_move(self._make)

    def point_at(self, hint: Hint) -> None:
        """Show a move on the table, as the review does with the better one."""
        self._shown = ev.Hinted(hint)
        self.changed.emit()

    def _with_coach(self, use: Callable[[ev.Hinted], None]) -> None:
        controller = self._controller

        def answered(reply: Coached | None) -> None:
            if reply is None:  # The solver's process has failed, so the plain rules stand in.
                from klondike_qt.solver.fair import fair_hint

                reply = Coached(0, fair_hint(controller.game))
            if reply.hint:
                use(ev.Hinted(reply.hint))
            else:
                controller.tell(Notice.NO_FAIR_HINT)

        if hints := self._puzzle_hints:
            hints.tell_move(use)
        elif controller.position.won:
            controller.tell(ev.Refused(TURN, Refusal.GAME_WON))
        elif controller.standing and controller.standing.reached:
            controller.tell(Notice.GOAL_STANDS)
        elif controller.stuck:
            controller.tell(Notice.STUCK)
        else:
            self._inquiry.begin()
            self._inquiry.ask(AskCoach, controller.game, then=answered)

    def _with_winning_move(self, use: Callable[[ev.Hinted], None]) -> None:
        position = self._controller.position
        if self._controller.preferences[settings.FAIR_HINTS] or self._puzzle_hints:
            self._with_coach(use)
        elif finish := auto_finish(position):
            use(ev.Hinted(explain(position, finish), winning=True))
        else:
            self.with_solution(lambda line: use(ev.Hinted(explain(position, line), winning=True)))

    def _show(self, hinted: ev.Hinted) -> None:
        if hinted != self._shown:  # Hearing the same hint again is not another hint.
            self._count_hint()
        self._shown = hinted
        self._controller.tell(hinted)
        self.changed.emit()

    def _make(self, hinted: ev.Hinted) -> None:
        self._count_hint()
        self._follow_hint(hinted.hint)

    def _follow_hint(self, hint: Hint) -> None:
        """All the turns that a hint names are one step."""
        controller = self._controller
        turns = hint.turns if hint.reason is Reason.TURN_TO_REACH else 1
        if turns > 1 and (stop := stop_after(controller.position, turns)):
            turn_to(controller, stop)
        else:
            controller.make_move(hint.move, chosen=False)

    def _count_hint(self) -> None:
        self._controller.session.note_hint(self._controller.game)

    # Questions that look at hidden cards

    def tell_verdict(self) -> None:
        self.with_solution(lambda _: self._controller.tell(Notice.WINNABLE))

    def with_solution(self, then: Callable[[list[Move]], None]) -> None:
        """Hand over a win from here, or tell why there is none."""
        self._search(winnable=lambda: then(self._known.line(self._controller.position)))

    def go_back(self) -> None:
        controller = self._controller

        def find_way_back() -> None:
            game = controller.game
            steps = [step.moves for step in game.steps()[1:]]
            question = (game.number, game.options, steps, self._inquiry.seconds_left)
            self._inquiry.ask(LastWinnable, *question, then=arrive)

        def arrive(reply: WayBack | None) -> None:
            if reply is None or reply.step is None:
                never = reply is not None and reply.certain
                controller.tell(Notice.NEVER_WINNABLE if never else Notice.NO_WAY_BACK_FOUND)
            elif reply.step == controller.game.step.number:
                controller.tell(Notice.WINNABLE)
            else:
                controller.go_back(reply.step, reply.certain)

        self._search(winnable=partial(controller.tell, Notice.WINNABLE), lost=find_way_back)

    def _search(self, winnable: Callable[[], None], lost: Callable[[], None] | None = None) -> None:
        controller = self._controller

        def answer() -> None:
            if self.verdict not in (Verdict.WINNABLE, Verdict.UNWINNABLE):
                controller.tell(Notice.UNDECIDED)  # It has shown nothing, so it marks nothing.
                return
            with self._peeking.using_cards_of(controller.game.number):
                if self.verdict is Verdict.WINNABLE:
                    winnable()
                elif lost and self.can_go_back:
                    lost()
                else:
                    controller.tell(self._loss())
            self.changed.emit()

        def start() -> None:
            self._inquiry.begin()
            self._assess(answer)

        if controller.position.won:
            controller.tell(ev.Refused(TURN, Refusal.GAME_WON))
        else:
            self._peeking.after_agreement(start)

    def _assess(self, then: Callable[[], None]) -> None:
        """Decide the position; if it is lost, also the deal, for whether there is a way back."""

        def decided() -> None:
            if self.verdict is Verdict.UNWINNABLE:
                self._lost = True
                self._decide(self._start, then)
            else:
                then()

        if self._lost:
            decided()
        else:
            self._decide(self._controller.position, decided)

    def _decide(self, position: Position, then: Callable[[], None]) -> None:
        def keep(reply: Solved | None) -> None:
            if reply:
                self._known.add(position, reply.verdict, reply.moves)
            then()

        if self._known.verdict(position):
            then()
        else:
            self._inquiry.ask(Solve, position, self._inquiry.seconds_left, then=keep)

    def _loss(self) -> Notice:
        self._shown, self._warned = None, True
        return Notice.LOST if self.can_go_back else Notice.NEVER_WINNABLE

    # Keeping up with the game

    def _follow(self, events: list[Event]) -> None:
        if Notice.PAUSED in events or Notice.PRACTICE_ON in events:
            self._inquiry.drop()
        if not ev.changes_board(events):
            return
        if any(isinstance(event, ev.Dealt | ev.Replaced) for event in events):
            game = self._controller.game
            start = deal(game.number, game.options)
            if start != self._start or any(isinstance(event, ev.Dealt) for event in events):
                self._start, self._known, self._warned = start, KnownLines(), False
        if any(
            isinstance(event, ev.Dealt | ev.Replaced | ev.Undid | ev.WentBack) for event in events
        ):
            self._lost = False
        self._shown, self._checked = None, False
        self._inquiry.note_new_position()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting in (settings.WARN_LOST, settings.LEVEL, *settings.RULES):
            self._checked = False
            self._idle.start()

    def _work_in_background(self) -> None:
        controller = self._controller
        if not self._awake or self._inquiry.is_open:
            return
        is_a_game = controller.attempt and not controller.standing
        wanted = controller.preferences[settings.WARN_LOST] and is_a_game
        if wanted and not self._checked and not controller.position.won:
            self._inquiry.begin(by_player=False)
            self._assess(self._warn_if_lost)
        else:
            self._dealer.look_ahead(then=self._idle.start)
            self._accuracy.judge_next(then=self._idle.start)

    def _warn_if_lost(self) -> None:
        self._checked = True
        session, decided = self._controller.session, (Verdict.WINNABLE, Verdict.UNWINNABLE)
        if self.verdict in decided and session.mark_assisted(session.game.number):
            marked = Notice.IS_ASSISTED if session.attempt.assisted else Notice.DEAL_MARKED
            self._controller.tell(ev.Warned(marked))
        if self.verdict is Verdict.WINNABLE:
            self._warned = False
        elif self.verdict is Verdict.UNWINNABLE and not self._warned:
            self._controller.tell(ev.Warned(self._loss()))
        self.changed.emit()
