"""Working out the accuracy of games that have ended, while the solver has nothing else to do."""

from collections.abc import Callable

from klondike_qt.play.solver_link import SolverLink
from klondike_qt.solver.protocol import AskJudgement, JudgementMade
from klondike_qt.storage.store import Store

_LATEST_GAMES = 20  # Judging a long history would keep the processor busy for hours.


class AccuracyKeeper:
    """The records themselves say what is left to do, so quitting loses no work for good."""

    def __init__(self, store: Store, solver: SolverLink) -> None:
        self._store, self._solver = store, solver
        self._done: set[str] = set()  # Also games with no decision, which get no accuracy.

    def judge_next(self, then: Callable[[], None]) -> None:
        """Any question of the player's takes the solver over, and `then` is not called."""
        if self._solver.busy:
            return
        waiting = (r for r in self._store.unjudged(_LATEST_GAMES) if r.key not in self._done)
        record = next(waiting, None)
        if record is None:
            return

        def keep(reply: JudgementMade | None) -> None:
            self._done.add(record.key)
            if reply and (accuracy := reply.judgement.accuracy) is not None:
                numbers = tuple(mistake.move_number for mistake in reply.judgement.mistakes)
                self._store.keep_accuracy(record, accuracy, numbers)
            then()

        if game := self._store.game_of(record):
            self._solver.ask(AskJudgement, game, then=keep)
        else:
            keep(None)
