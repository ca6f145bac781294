"""The open attempt: its game, its clock, and how it counts. Every change is saved at once."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from klondike_qt.engine import DealId, Game, Scoring, Step, auto_finish, layout_key
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.saved import Attempt, Record, SavedGame
from klondike_qt.storage.store import Store

from .clock import Clock
from .standing import Standing, has_succeeded, standing_of

_SAVE_CLOCK_EVERY = 10  # Seconds. A crash can take this much time off the clock.


def new_attempt(kind: Kind = Kind.GAME, **facts: Any) -> Attempt:
    return Attempt(os.urandom(16).hex(), kind, hints=0, undos=0, **facts)


class Session:
    """Holds the open place's game, and turns each attempt into a record when it ends."""

    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.clock = Clock()
        self.clock.ticked.connect(self._save_clock)
        self._attended = self._halted = False
        self._hinted: Step | None = None
        self.adopt(saved)

    @property
    def under_way(self) -> bool:
        return self.attempt.under_way

    @property
    def place(self) -> Place:
        return self.attempt.kind.place

    @property
    def succeeded(self) -> bool:
        """Whether a task's goal is reached, or any other game is won."""
        return self.standing.reached if self.standing else self.game.position.won

    @property
    def first_step(self) -> int:
        """The step before which undo does not go."""
        return self.attempt.opening if self.attempt.kind.is_task else 0

    @property
    def moves_made(self) -> int:
        """The player's own moves, as a task's goal counts them."""
        return self.standing.progress.moves if self.standing else self.game.step.move_count

    @property
    def last_record(self) -> Record | None:
        """The record of the open attempt, once it has been won."""
        return self.store.record(self.attempt.key) if self.attempt.finished else None

    @property
    def vegas_balance(self) -> int:
        """The balance of the game's draw, with the open game's score once that counts."""
        options = self.game.options
        counts = self.under_way and self.attempt.kind.counted and options.scoring is Scoring.VEGAS
        open_score = (self.game.position.score or 0) if counts else 0
        lost_elsewhere = self.store.record(self.attempt.key) if counts else None
        counted_already = (lost_elsewhere.score or 0) if lost_elsewhere else 0
        return self.store.vegas_balance(options.draw) - counted_already + open_score

    def game_in(self, place: Place) -> SavedGame | None:
        if place is self.place:
            return SavedGame(self.game, self.attempt, self.clock.read())
        return self.store.game_in(place)

    def waits_in(self, place: Place) -> bool:
        """Whether the player has left a game under way there, to play in another place."""
        saved = None if place is self.place else self.store.game_in(place)
        return saved is not None and saved.attempt.under_way

    def unfinished_at(self, deal: DealId) -> list[SavedGame]:
        """The games of all places that have this deal's cards, and have not been won."""
        games = filter(None, map(self.game_in, Place))
        layout = layout_key(deal)
        return [s for s in games if not s.attempt.finished and layout_key(s.game.number) == layout]

    def adopt(self, saved: SavedGame) -> None:
        """Take this as the open game, and end nothing."""
        self.game, self.attempt = saved.game, self._marked(saved)
        self.standing: Standing | None = standing_of(self.game, self.attempt)
        self.clock.reset(saved.seconds)

    def begin(self, saved: SavedGame) -> None:
        """Open the attempt's place with it. Another attempt that is under way there ends."""
        place = saved.attempt.kind.place
        replaced, ended, left = self.game_in(place), None, None
        if replaced and replaced.attempt.under_way and replaced.attempt.key != saved.attempt.key:
            left = replaced.game.play(*auto_finish(replaced.game.position))
            ended = self._record(replace(replaced, game=left))
        if place is not self.place:
            self.save()
        self.adopt(saved)
        self.save(ended, left)

    def advance(self, game: Game) -> None:
        """Take the game after a move, an undo or a redo. Going back any way is one undo."""
        attempt, ended = _started(self.attempt), None
        went_back = game.step.number < self.game.step.number and not attempt.finished
        standing = standing_of(game, attempt)
        # Where turning the stock is free, so is taking a turn back.
        if went_back and (standing is None or standing.progress.moves != self.moves_made):
            attempt = replace(attempt, undos=_one_more(attempt.undos))
        attempt = replace(attempt, opening=min(attempt.opening, game.step.number))
        self.standing = standing
        if (standing.reached if standing else game.position.won) and not attempt.finished:
            ended = self._record(SavedGame(game, attempt, self.clock.read()))
            attempt = replace(attempt, finished=True)
        self.game, self.attempt = game, attempt
        self.save(ended, game)

    def note_hint(self, game: Game) -> None:
        """Count a hint in every attempt that it could help, wherever it was asked for.

        Asking again before the next move is the same hint.
        """
        if self._hinted is not game.step:
            self._hinted = game.step
            self._change_attempts_at(game.number, _with_a_hint)

    def note_task(self, task: str) -> None:
        if task != self.attempt.task:
            self.attempt = replace(self.attempt, task=task)
            self.save()

    def mark_assisted(self, deal: DealId) -> bool:
        """Note that a deal's hidden cards were shown or used.

        True the first time for that deal. An attempt that is already won stays as it was.
        """
        if self.store.is_assisted(deal):
            return False
        self.store.mark_assisted(deal)
        self._change_attempts_at(deal, lambda attempt: replace(attempt, assisted=True))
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

    def _change_attempts_at(self, deal: DealId, change: Callable[[Attempt], Attempt]) -> None:
        for saved in self.unfinished_at(deal):
            if saved.attempt is self.attempt:
                self.attempt = change(self.attempt)
                self.save()
            else:
                self.store.keep(replace(saved, attempt=change(saved.attempt)))

    def _marked(self, saved: SavedGame) -> Attempt:
        """The attempt with its deal's mark, which an import or a restore may have brought."""
        marked = not saved.attempt.finished and self.store.is_assisted(saved.game.number)
        return replace(saved.attempt, assisted=True) if marked else saved.attempt

    def _record(self, saved: SavedGame) -> Record:
        game, attempt = saved.game, self._marked(saved)
        shared = {name: value for name, value in vars(attempt).items() if name != "finished"}
        return Record(
            deal=game.number,
            options=game.options,
            won=has_succeeded(game, attempt),
            seconds=saved.seconds,
            moves=game.step.move_count,
            score=game.position.score,
            ended=datetime.now(UTC),
            **shared,
        )


def _started(attempt: Attempt) -> Attempt:
    if attempt.started:
        return attempt
    return replace(attempt, started=datetime.now(UTC), began_assisted=attempt.assisted)


def _with_a_hint(attempt: Attempt) -> Attempt:
    """A hint begins a task, or leaving it and coming back would wipe the hint out."""
    attempt = replace(attempt, hints=(attempt.hints or 0) + 1)
    return _started(attempt) if attempt.kind.is_task else attempt


def _one_more(count: int | None) -> int | None:
    """A count that is unknown stays unknown."""
    return None if count is None else count + 1
