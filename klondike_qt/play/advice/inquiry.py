"""The player's open question to the solver, with its time limit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice
from klondike_qt.play.solver_link import SolverLink

ANSWER_MS = 15_000  # The longest that a question waits, however many searches it takes.
PATIENCE_MS = 1000
_REPLY_SECONDS = 1.0  # The search stops this much earlier, to leave time for its reply.


class Inquiry(QObject):
    """Only one question is open at a time, and it always gets an answer unless it is dropped."""

    ended = Signal()  # The solver is free for background work.

    def __init__(self, controller: Controller, solver: SolverLink) -> None:
        super().__init__()
        self._controller, self._solver = controller, solver
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._lose_patience)
        self._deadline = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._deadline.timeout.connect(self._run_out_of_time)
        self._waiting = self._lasting = False

    @property
    def is_open(self) -> bool:
        return self._waiting

    @property
    def is_asked(self) -> bool:
        """Whether a question about the position on the table is open."""
        return self._waiting and not self._lasting

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline.remainingTime() / 1000 - _REPLY_SECONDS)

    def begin(self, by_player: bool = True, lasting: bool = False) -> None:
        """Start the clock of a new question. The player hears if theirs takes long.

        A `lasting` question is about a whole game, and stays open while the viewer steps.
        """
        self.drop()
        self._lasting = lasting
        self._deadline.start(ANSWER_MS - 100)
        if by_player:
            self._patience.start(PATIENCE_MS)

    def ask(self, kind: Callable[..., Any], *fields: Any, then: Callable[[Any], None]) -> None:
        """`then` gets the reply, or None if the solver fails. It may ask again."""

        def answered(reply: object) -> None:
            self._waiting = False
            with self._controller.action(by_player=False):
                then(reply)
            if not self._waiting:
                self.drop()

        if self._deadline.isActive():
            self._waiting = True
            self._solver.ask(kind, *fields, then=answered)
        else:
            answered(None)

    def drop(self) -> None:
        """The player has moved on; a late answer would act behind their back."""
        self._patience.stop()
        self._deadline.stop()
        if self._waiting:
            self._waiting = False
            self._solver.cancel()
        self.ended.emit()

    def note_new_position(self) -> None:
        if not (self._waiting and self._lasting):
            self.drop()

    def drop_lasting(self) -> None:
        if self._waiting and self._lasting:
            self.drop()

    def _lose_patience(self) -> None:
        if self._waiting:
            self._controller.tell(Notice.SEARCHING)

    def _run_out_of_time(self) -> None:
        if self._waiting:
            self._solver.give_up()
