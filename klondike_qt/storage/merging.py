"""What a restore or an import brings, and what becomes of each place's game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import NamedTuple

from . import contents
from .contents import Contents
from .kinds import Place
from .reconcile import is_later, with_marks_of
from .saved import Attempt, Record, SavedGame


class Gain(NamedTuple):
    """What a restore or an import brings that the store did not have."""

    records: int = 0
    game: bool = False  # A game in progress, which its place has from then on.
    game_left_out: bool = False  # There is one, but it would replace a game that is under way.
    wins: int = 0  # Attempts that stood as losses here.
    won_elsewhere: bool = False  # A game that was under way here.
    waiting: tuple[Place, ...] = ()  # The places that get a game and are not open.
    waiting_marked: bool = False  # A game in such a place was not assisted, and now is.

    def __bool__(self) -> bool:
        return bool(self.records or self.game or self.wins)


@dataclass
class News:
    """The attempts of which the incoming records say something new, by key."""

    added: set[str] = field(default_factory=set)
    won: set[str] = field(default_factory=set)  # These stand as losses in the store.

    def note(self, record: Record, won_here: bool | None) -> bool:
        """`won_here` is None if the store lacks the record. True if the record is news."""
        if won_here is None:
            self.added.add(record.key)
        elif record.won and not won_here:
            self.won |= {record.key} - self.added
        return won_here is None or record.won > won_here


class Merge:
    """Decides about the games in progress. It changes nothing itself."""

    def __init__(self, parts: Sequence[Contents], news: News) -> None:
        self._parts, self._news = parts, news
        self._incoming = [s for part in parts for s in part.games if s.attempt.under_way]

    def games(
        self, db: Connection, here: Mapping[Place, SavedGame], open_place: Place
    ) -> tuple[Gain, list[SavedGame]]:
        """What is gained, and the games that take the place of those `here`."""
        gain, changed = Gain(len(self._news.added), wins=len(self._news.won)), []
        for place in Place:
            before = after = here.get(place)
            if before and before.attempt.under_way:
                after, is_new = self._brought_up_to_date(before)
                gain = gain._replace(won_elsewhere=gain.won_elsewhere or after.attempt.finished)
                if place is not open_place and self._becomes_assisted(db, before, after):
                    gain = gain._replace(waiting_marked=True)
            else:
                is_new = False
            if other := self._another_attempt(db, place, before):
                if after and after.attempt.under_way:
                    gain = gain._replace(game_left_out=True)
                else:
                    after, is_new = self._brought_up_to_date(other)[0], True
            if is_new:
                waiting = () if place is open_place else (place,)
                gain = gain._replace(game=True, waiting=gain.waiting + waiting)
            if after and after is not before:
                changed.append(after)
        return gain, changed

    def open_attempts(self, here: Mapping[Place, SavedGame]) -> list[Attempt]:
        """Those under way on either side. One may have a record from the other side."""
        return [s.attempt for s in (*here.values(), *self._incoming) if s.attempt.under_way]

    def _brought_up_to_date(self, saved: SavedGame) -> tuple[SavedGame, bool]:
        """An attempt's latest state with all its marks, and whether that state is another.

        Only a win ends it. Someone who is still playing has not given up.
        """
        key, attempt, latest = saved.attempt.key, saved.attempt, saved
        states = [state for state in self._incoming if state.attempt.key == key]
        records = [record for part in self._parts for record in _records_of(key, part)]
        for record in records:
            attempt = with_marks_of(record, attempt)
        for state in states:
            attempt = with_marks_of(state.attempt, attempt)
        if any(record.won for record in records):
            return replace(saved, attempt=replace(attempt, finished=True)), False
        for state in states:
            latest = state if is_later(state, latest) else latest
        if latest is saved:
            return (saved if attempt == saved.attempt else replace(saved, attempt=attempt)), False
        return SavedGame(latest.game, attempt, max(saved.seconds, latest.seconds)), True

    def _becomes_assisted(self, db: Connection, before: SavedGame, after: SavedGame) -> bool:
        if before.attempt.assisted or after.attempt.finished:
            return False
        return after.attempt.assisted or contents.is_assisted(db, before.game.number)

    def _another_attempt(
        self, db: Connection, place: Place, here: SavedGame | None
    ) -> SavedGame | None:
        """The latest of a place's incoming games that is neither the one here nor over."""
        games = [
            saved
            for part in self._parts
            for saved in part.games
            if saved.attempt.kind.place is place
            and saved.attempt.under_way
            and not (here and here.attempt.key == saved.attempt.key)
            and not self._is_over(db, saved.attempt.key, part)
        ]
        return max(games, key=lambda s: (s.attempt.started, s.seconds), default=None)

    def _is_over(self, db: Connection, key: str, source: Contents) -> bool:
        if key not in self._news.added:
            return contents.has_ended(db, key)
        # A file that has both the game and its loss got that loss from an import.
        won = any(record.won for part in self._parts for record in _records_of(key, part))
        return won or not _records_of(key, source)


def _records_of(key: str, part: Contents) -> list[Record]:
    return [entry.record for entry in part.entries if entry.record.key == key]
