"""Hints, "can I still win?", the way back and the solution."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from klondike_qt.engine import TURN, Move, Position, Refusal, auto_finish
from klondike_qt.solver.hints import Hint, explain
from klondike_qt.solver.protocol import LastWinnable, Solve, Solved, Verdict, WayBack

from . import events as ev
from . import settings
from .controller import Controller
from .dealer import Dealer
from .events import Event, Notice
from .findings import Findings
from .preferences import Setting
from .solver_link import SolverLink

SEARCH_SECONDS = 15.0
PATIENCE_MS = 1000


class Advisor(QObject):
    changed = Signal()  # The hint on show, or what is known of the position.

    def __init__(self, controller: Controller, solver: SolverLink, dealer: Dealer) -> None:
        super().__init__()
        self._controller, self._solver, self._dealer = controller, solver, dealer
        self._findings = Findings()
        self._start = controller.game.steps()[0].position
        self._awake = False
        self._warned = False
        self._searching = False
        self.hint: Hint | None = None
        self._meanwhile: Callable[[], None] | None = None
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)
        # Background work waits until the move has been told.
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._work_in_background)
        controller.concluding.connect(self._follow)
        controller.preferences.changed.connect(self._on_setting)

    @property
    def verdict(self) -> Verdict | None:
        return self._findings.verdict(self._controller.position)

    @property
    def can_go_back(self) -> bool:
        lost = self.verdict is Verdict.UNWINNABLE
        return lost and self._findings.verdict(self._start) is not Verdict.UNWINNABLE

    def wake(self) -> None:
        """Allow background work, now that the window is up."""
        self._awake = True
        self._idle.start()

    def drop_question(self) -> None:
        """The player has moved on; a late answer would act behind their back."""
        self._patience.stop()
        if self._searching:
            self._searching = False
            self._solver.cancel()
        self._idle.start()

    # Questions

    def show_hint(self) -> None:
        self._with_hint(self._show, meanwhile=self._show_fair_hint)

    def play_hint(self) -> None:
        if self.hint:
            self._make(self.hint)
        else:
            self._with_hint(self._make)

    def tell_verdict(self) -> None:
        self.with_solution(lambda _: self._controller.tell(Notice.WINNABLE))

    def with_solution(self, then: Callable[[list[Move]], None]) -> None:
        """Hand over a win from here, or tell why there is none."""

        def decided() -> None:
            if self.verdict is Verdict.WINNABLE:
                then(self._findings.line(self._controller.position))
            else:
                self._controller.tell(Notice.UNDECIDED)

        self._unless_lost(decided)

    def go_back(self) -> None:
        def search() -> None:
            game = self._controller.game
            steps = [step.moves for step in game.steps()[1:]]
            self._wait(None)
            self._ask(LastWinnable, game.number, game.options, steps, SEARCH_SECONDS, then=arrive)

        def arrive(reply: WayBack | None) -> None:
            self._patience.stop()
            if reply is None or reply.step is None:
                never = reply is not None and reply.certain
                self._controller.tell(Notice.NEVER_WINNABLE if never else Notice.NO_WAY_BACK_FOUND)
            elif reply.step == self._controller.game.step.number:
                self._controller.tell(Notice.WINNABLE)
            else:
                self._controller.go_back(reply.step, reply.certain)

        self._unless_lost(
            lambda: self._controller.tell(
                Notice.WINNABLE if self.verdict is Verdict.WINNABLE else Notice.UNDECIDED
            ),
            lost=search,
        )

    # Hints

    def _with_hint(
        self, use: Callable[[Hint], None], meanwhile: Callable[[], None] | None = None
    ) -> None:
        position = self._controller.position

        def use_fair_hint() -> None:
            if hint := self._fair_hint():
                use(hint)
            else:
                self._controller.tell(
                    Notice.STUCK if self._controller.stuck else Notice.NO_FAIR_HINT
                )

        def decided() -> None:
            if line := self._findings.line(position):
                use(explain(position, line))
            else:
                self._controller.tell(Notice.UNDECIDED)
                use_fair_hint()

        if position.won:
            self._controller.tell(ev.Refused(TURN, Refusal.GAME_WON))
        elif self._controller.preferences[settings.FAIR_HINTS]:
            use_fair_hint()
        elif finish := auto_finish(position):
            use(explain(position, finish))
        else:
            self._unless_lost(decided, meanwhile=meanwhile)

    def _fair_hint(self) -> Hint | None:
        from klondike_qt.solver.fair import fair_hint

        return fair_hint(self._controller.game)

    def _show(self, hint: Hint) -> None:
        self.hint = hint
        self._controller.tell(ev.Hinted(hint))

    def _make(self, hint: Hint) -> None:
        self._controller.make_move(hint.move, chosen=False)

    def _show_fair_hint(self) -> None:
        if hint := self._fair_hint():
            self._show(hint)

    # Searching

    def _unless_lost(
        self,
        then: Callable[[], None],
        lost: Callable[[], None] | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> None:
        if self._controller.position.won:
            self._controller.tell(ev.Refused(TURN, Refusal.GAME_WON))
            return

        def answer() -> None:
            self._patience.stop()
            with self._controller.action(by_player=False):
                first_look = self._controller.session.mark_assisted()
                if self.verdict is not Verdict.UNWINNABLE:
                    then()
                elif lost and self.can_go_back:
                    lost()
                else:
                    self._controller.tell(self._loss())
                if first_look:
                    self._controller.tell(Notice.ASSISTED)
            self.changed.emit()
            self._idle.start()

        self._wait(meanwhile)
        self._assess(answer)

    def _assess(self, then: Callable[[], None]) -> None:
        """Decide the position; if it is lost, also the deal, for whether there is a way back."""

        def decided() -> None:
            if self.verdict is Verdict.UNWINNABLE:
                self._decide(self._start, then)
            else:
                then()

        self._decide(self._controller.position, decided)

    def _loss(self) -> Notice:
        self.hint, self._warned = None, True
        return Notice.LOST if self.can_go_back else Notice.NEVER_WINNABLE

    def _decide(self, position: Position, then: Callable[[], None]) -> None:
        def keep(reply: Solved | None) -> None:
            if reply:
                self._findings.add(position, reply.verdict, reply.moves)
            then()

        if self._findings.verdict(position):
            then()
        else:
            self._ask(Solve, position, SEARCH_SECONDS, then=keep)

    def _ask(self, kind: Callable[..., object], *fields: object, then: Callable[..., None]) -> None:
        def answered(reply: object) -> None:
            self._searching = False
            then(reply)

        self._searching = True
        self._solver.ask(kind, *fields, then=answered)

    def _wait(self, meanwhile: Callable[[], None] | None) -> None:
        self._meanwhile = meanwhile
        if not self._patience.isActive():
            self._patience.start()

    def _lose_patience(self) -> None:
        with self._controller.action(by_player=False):
            self._controller.tell(Notice.SEARCHING)
            if self._meanwhile:
                self._meanwhile()

    def _follow(self, events: list[Event]) -> None:
        if Notice.PAUSED in events:
            self.drop_question()
        if not ev.changes_board(events):
            return
        if any(isinstance(event, ev.Dealt) for event in events):
            self._findings, self._warned = Findings(), False
            self._start = self._controller.game.steps()[0].position
        self.hint = None
        self.drop_question()

    def _on_setting(self, setting: Setting[object]) -> None:
        if setting is settings.FAIR_HINTS:
            self.hint = None
        if setting in (settings.WARN_LOST, settings.LEVEL, *settings.RULES):
            self._idle.start()

    def _work_in_background(self) -> None:
        if not self._awake or self._searching:
            return
        if self._controller.preferences[settings.WARN_LOST] and not self._controller.position.won:
            self._assess(self._warn_if_lost)
        else:
            self._dealer.look_ahead()

    def _warn_if_lost(self) -> None:
        self._controller.session.mark_assisted()
        if self.verdict is Verdict.WINNABLE:
            self._warned = False
        elif self.verdict is Verdict.UNWINNABLE and not self._warned:
            self._controller.tell(ev.Warned(self._loss()))
        self.changed.emit()
        self._dealer.look_ahead()
