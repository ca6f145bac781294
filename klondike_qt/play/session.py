"""The open attempt: its game, its clock, and how it counts. Every change is saved at once."""

import os
from dataclasses import replace
from datetime import UTC, date, datetime

from klondike_qt.engine import DealId, Game, Scoring, Step, auto_finish
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt, Record, SavedGame
from klondike_qt.storage.store import Store

from .clock import Clock

_SAVE_CLOCK_EVERY = 10  # Seconds. A crash can take this much time off the clock.


def new_attempt(daily: date | None = None, counted: bool = True) -> Attempt:
    kind = Kind.DAILY if daily else Kind.GAME if counted else Kind.OPENED
    return Attempt(os.urandom(16).hex(), kind, daily, hints=0, undos=0)


class Session:
    """Holds the player's own game, and turns each attempt into a record when it ends."""

    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.game, self.attempt = saved.game, saved.attempt
        self.clock = Clock()
        self.clock.reset(saved.seconds)
        self.clock.ticked.connect(self._save_clock)
        self._attended = self._halted = False
        self._hinted: Step | None = None
        self._take_the_deals_mark()

    @property
    def under_way(self) -> bool:
        return self.attempt.under_way

    @property
    def leaving_loses(self) -> bool:
        return self.under_way and self.attempt.kind.counted and not auto_finish(self.game.position)

    @property
    def last_record(self) -> Record | None:
        """The record of the open attempt, once it has been won. None if it is not counted."""
        return self.store.record(self.attempt.key) if self.attempt.finished else None

    @property
    def vegas_balance(self) -> int:
        """The balance of the game's draw, with the open game's score once that counts."""
        options = self.game.options
        counts = self.under_way and self.attempt.kind.counted and options.scoring is Scoring.VEGAS
        open_score = (self.game.position.score or 0) if counts else 0
        return self.store.vegas_balance(options.draw) + open_score

    def begin(self, saved: SavedGame) -> None:
        """Leave the open attempt for another, or take up another state of the same attempt."""
        ended = left = None
        if self.under_way and saved.attempt.key != self.attempt.key:
            left = self.game.play(*auto_finish(self.game.position))
            ended = self._record(left)
        self.game, self.attempt = saved.game, saved.attempt
        self._take_the_deals_mark()
        self.clock.reset(saved.seconds)
        self.save(ended, left)

    def advance(self, game: Game) -> None:
        """Take the game after a move, an undo or a redo. Going back any way is one undo."""
        if game.step.number < self.game.step.number and not self.attempt.finished:
            self.attempt = replace(self.attempt, undos=_one_more(self.attempt.undos))
        self.game, ended = game, None
        if self.attempt.started is None:
            self.attempt = replace(self.attempt, started=datetime.now(UTC))
        if game.position.won and not self.attempt.finished:
            ended = self._record(game)
            self.attempt = replace(self.attempt, finished=True)
        self.save(ended, game)

    def note_hint(self) -> None:
        """Count a hint. Asking again before the next move is the same hint."""
        if self._hinted is not self.game.step and not self.attempt.finished:
            self._hinted = self.game.step
            self.attempt = replace(self.attempt, hints=_one_more(self.attempt.hints))
            self.save()

    def mark_assisted(self, deal: DealId | None = None) -> bool:
        """Note that a deal's hidden cards were shown or used: by default, the open deal's.

        True the first time for that deal. An attempt that is already won stays as it was.
        """
        deal = self.game.number if deal is None else deal
        if self.store.is_assisted(deal):
            return False
        self.store.mark_assisted(deal)
        self._take_the_deals_mark()
        self.save()
        return True

    def set_halted(self, halted: bool) -> None:
        """The clock stops in a pause, and while the table shows a review or a solution."""
        if halted != self._halted:
            self._halted = halted
            self.save()

    def set_attended(self, attended: bool) -> None:
        """Whether the application is active and not minimised."""
        if attended != self._attended:
            self._attended = attended
            self.save()

    def save(self, ended: Record | None = None, played: Game | None = None) -> None:
        self.clock.run(self.under_way and self._attended and not self._halted)
        self.store.save(SavedGame(self.game, self.attempt, self.clock.read()), ended, played)

    def _save_clock(self) -> None:
        if int(self.clock.read()) % _SAVE_CLOCK_EVERY == 0:
            self.save()

    def _take_the_deals_mark(self) -> None:
        if not self.attempt.finished and self.store.is_assisted(self.game.number):
            self.attempt = replace(self.attempt, assisted=True)

    def _record(self, game: Game) -> Record | None:
        self._take_the_deals_mark()  # An import or a restore may have brought it.
        attempt = self.attempt
        if not attempt.kind.counted or attempt.started is None:
            return None
        return Record(
            key=attempt.key,
            deal=game.number,
            options=game.options,
            won=game.position.won,
            seconds=self.clock.read(),
            moves=game.step.move_count,
            score=game.position.score,
            assisted=attempt.assisted,
            day=attempt.day,
            kind=attempt.kind,
            started=attempt.started,
            ended=datetime.now(UTC),
            hints=attempt.hints,
            undos=attempt.undos,
        )


def _one_more(count: int | None) -> int | None:
    """A count that is unknown stays unknown."""
    return None if count is None else count + 1
