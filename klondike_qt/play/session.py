"""The open attempt: its game, its clock, and how it counts. Every change is saved at once."""

import os
from dataclasses import replace
from datetime import UTC, date, datetime

from klondike_qt.engine import Game, auto_finish
from klondike_qt.storage.saved import Attempt, Record, SavedGame
from klondike_qt.storage.store import Store

from .clock import Clock

_SAVE_CLOCK_EVERY = 10  # Seconds of thinking that a crash can cost.


def new_attempt(daily: date | None = None, counted: bool = True) -> Attempt:
    return Attempt(os.urandom(16).hex(), daily=daily, counted=counted)


class Session:
    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.game, self.attempt = saved.game, saved.attempt
        self.clock = Clock()
        self.clock.reset(saved.seconds)
        self.clock.ticked.connect(self._save_clock)
        self.paused = False
        self._attended = False

    @property
    def under_way(self) -> bool:
        return self.attempt.started is not None and not self.attempt.finished

    @property
    def leaving_loses(self) -> bool:
        return self.under_way and self.attempt.counted and not auto_finish(self.game.position)

    def begin(self, saved: SavedGame) -> None:
        """Leave the open attempt for another."""
        ended = None
        if self.under_way:
            ended = self._record(self.game.play(*auto_finish(self.game.position)))
        # What the solver showed of a deal is still known when it is restarted.
        known = self.attempt.assisted and saved.game.number == self.game.number
        self.attempt = replace(saved.attempt, assisted=saved.attempt.assisted or known)
        self.game, self.paused = saved.game, False
        self.clock.reset(saved.seconds)
        self.save(ended)

    def advance(self, game: Game) -> None:
        """Take the game after a move, an undo or a redo."""
        self.game, ended = game, None
        if self.attempt.started is None:
            self.attempt = replace(self.attempt, started=datetime.now(UTC))
        if game.position.won and not self.attempt.finished:
            ended = self._record(game)
            self.attempt = replace(self.attempt, finished=True)
        self.save(ended)

    def mark_assisted(self) -> bool:
        """Note that hidden cards were looked at. True the first time that it matters."""
        if self.attempt.assisted or self.attempt.finished:
            return False
        self.attempt = replace(self.attempt, assisted=True)
        self.save()
        return True

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.save()

    def set_attended(self, attended: bool) -> None:
        """Whether the application is active and not minimised."""
        if attended != self._attended:
            self._attended = attended
            self.save()

    def save(self, ended: Record | None = None) -> None:
        self.clock.run(self.under_way and self._attended and not self.paused)
        self.store.save(SavedGame(self.game, self.attempt, self.clock.read()), ended)

    def _save_clock(self) -> None:
        if int(self.clock.read()) % _SAVE_CLOCK_EVERY == 0:
            self.save()

    def _record(self, game: Game) -> Record | None:
        attempt = self.attempt
        if not attempt.counted or attempt.started is None:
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
            daily=attempt.daily,
            started=attempt.started,
            ended=datetime.now(UTC),
        )
