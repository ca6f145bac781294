"""Each place's game, and the records. Whatever the disk does, play goes on.

One rule holds throughout: no record that any file in the data folder holds is dropped or hidden
without the player being told.
"""

import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from klondike_qt.engine import DealId, Game

from . import contents, database, kept_files, statistics
from .contents import Contents, Entry
from .daily import DailyResults, DayState
from .faults import Fault, FaultHandler, FaultKind
from .kinds import Kind, Place
from .merging import Gain, Merge, News
from .places import Places
from .progress import Cancelled, Progress, stage, tracked, unwatched
from .record_table import RecordTable
from .rows import GARBLED, read_steps, steps_text
from .saved import Record, SavedGame
from .statistics import Statistics, WinSummary
from .store_file import Change, StoreFile

if TYPE_CHECKING:
    from .awards.award import Award, AwardState
    from .medals import DailyPoints

__all__ = ["Fault", "FaultKind", "Gain", "Statistics", "Store"]
T = TypeVar("T")
_RECORDS_A_PAGE = 500


def _enrol(watchers: list[T], watcher: T) -> Callable[[], None]:
    def stop() -> None:
        with suppress(ValueError):
            watchers.remove(watcher)

    watchers.append(watcher)
    return stop


class Store:
    """Use it from one thread. `on_fault` is called on that thread, maybe from the constructor."""

    def __init__(self, folder: Path, on_fault: FaultHandler, on_share: bool = False) -> None:
        """`on_share` says that the folder is on a network share."""
        self.path = folder / "store.sqlite3"
        self._on_fault = on_fault
        self._watchers: list[Callable[[], object]] = []
        self._accuracy_watchers: list[Callable[[Record], object]] = []
        self._end_watchers: list[Callable[[Record], object]] = []
        self._record_table = RecordTable()
        self._answers: dict[Hashable, Any] = {}  # To queries, until the records change.
        self._found: kept_files.Restorable | None = None
        self._unreadable_reported = 0
        self._file = StoreFile(self.path, on_share)
        self._places = Places(self._file)
        self._report(self._files_never_offered())

    def watch(self, on_change: Callable[[], object]) -> Callable[[], None]:
        """Call `on_change` whenever the records change. Returns a function that ends this."""
        return _enrol(self._watchers, on_change)

    def watch_accuracy(self, on_judged: Callable[[Record], object]) -> Callable[[], None]:
        """The same for a record that gets its accuracy, which is no reason to reload a list."""
        return _enrol(self._accuracy_watchers, on_judged)

    def watch_ends(self, on_ended: Callable[[Record], object]) -> Callable[[], None]:
        """The same for the record of each attempt that is played to its end here."""
        return _enrol(self._end_watchers, on_ended)

    @property
    def failing(self) -> bool:
        """Whether the disk has refused a write, and has taken none since."""
        return self._file.failing

    def catch_up(self) -> bool:
        """Try again to write what is waiting. True if quitting now would lose nothing."""
        self._write()
        return not (self._file.changes_waiting or self._places.progress_waiting)

    def close(self) -> None:
        """Write what is still waiting, and bring the backup up to date."""
        self._file.close()
        for fault in self._file.take_faults():
            if fault.kind is not FaultKind.MISSING:  # The next start offers those.
                self._on_fault(fault)

    # The places' games

    def load(self) -> SavedGame | None:
        """The game of the open place, which is that of the last `save`."""
        return self.game_in(self._places.open)

    def game_in(self, place: Place) -> SavedGame | None:
        saved = self._places.game_in(place)
        self._report()
        return saved

    def save(
        self, saved: SavedGame, ended: Record | None = None, played: Game | None = None
    ) -> None:
        """Store the game in its place, and open that place.

        The same transaction takes the record of an attempt that `ended`. `played` is the game at
        the end of that attempt. Its moves are kept with the record.
        """
        entries = [Entry(ended, steps_text(played) if played else None)] if ended else []
        changes = (partial(contents.add, entry=entry) for entry in entries)
        self._write(*changes, games=[saved], opened=saved.attempt.kind.place)
        if ended:
            self._records_changed()
            for on_ended in list(self._end_watchers):
                on_ended(ended)

    def keep(self, saved: SavedGame) -> None:
        """Store the game of a waiting place, without opening that place."""
        self._write(games=[saved])

    def _games(self) -> dict[Place, SavedGame]:
        return {place: saved for place in Place if (saved := self.game_in(place))}

    def mark_assisted(self, deal: DealId) -> None:
        """Note for good that the hidden cards of this layout have been shown or used."""
        if not self.is_assisted(deal):
            self._write(partial(contents.mark_assisted, deal=deal))

    def is_assisted(self, deal: DealId) -> bool:
        return self._read(lambda db: contents.is_assisted(db, deal))

    # The records

    def statistics(self, draw: int, include_assisted: bool = True) -> Statistics:
        chosen = partial(self._record_table.chosen, draw, include_assisted)
        key = "statistics", draw, include_assisted
        return self._remember(key, lambda db: statistics.statistics(db, chosen()))

    def vegas_balance(self, draw: int) -> int:
        """The sum of the scores of one draw's Vegas games that have ended."""
        chosen = partial(self._record_table.chosen, draw)
        return self._remember(("vegas", draw), lambda db: statistics.vegas_balance(db, chosen()))

    def win_summary(self, win: Record) -> WinSummary:
        """The streak that a saved win reached, and the bests that it set."""
        chosen = partial(self._record_table.chosen, win.options.draw)
        return self._remember(win, lambda db: statistics.win_summary(db, chosen(), win))

    def history(
        self, draw: int, include_assisted: bool = True, skip: int = 0, limit: int = 100
    ) -> list[Record]:
        """A page of one draw's records as the statistics count them, the latest first."""
        chosen = partial(self._record_table.chosen, draw, include_assisted)
        return self._read(lambda db: self._record_table.history(db, chosen(), skip, limit))

    def records(self, progress: Progress = unwatched) -> list[Record]:
        """Every record of every kind, the oldest first."""
        return [entry.record for entry in self._entries(progress)]

    def records_of(self, kind: Kind) -> list[Record]:
        """The records of one kind, the oldest first."""
        return self._remember(kind, partial(self._record_table.of_kind, kind=kind))

    def record(self, key: str) -> Record | None:
        return self._remember(("record", key), partial(self._record_table.with_key, key=key))

    def has_moves(self, record: Record) -> bool:
        query = "SELECT 1 FROM record_steps WHERE key = ?"
        return bool(self._read(lambda db: database.value(db, query, [record.key])))

    def game_of(self, record: Record) -> Game | None:
        """The game as the attempt ended. None if its moves were not kept or cannot be replayed."""
        query = "SELECT steps FROM record_steps WHERE key = ?"
        text = self._read(lambda db: database.value(db, query, [record.key]))
        with suppress(*GARBLED):
            return None if text is None else read_steps(record, text)
        return None

    def unjudged(self, latest: int) -> list[Record]:
        """Of so many latest records, the counted ones with moves and no accuracy, latest first."""
        query = partial(self._record_table.unjudged, latest=latest)
        return self._remember(("unjudged", latest), query)

    def with_mistakes(self, latest: int) -> list[Record]:
        """So many of the games in which the review has found mistakes, the latest first."""
        query = partial(self._record_table.with_mistakes, latest=latest)
        return self._remember(("mistakes", latest), query)

    def keep_accuracy(self, record: Record, accuracy: int, mistakes: tuple[int, ...]) -> None:
        judged = replace(record, accuracy=accuracy, mistakes=mistakes)
        self._write(partial(contents.keep_accuracy, judged=judged))
        self._answers.clear()
        for on_judged in list(self._accuracy_watchers):
            on_judged(judged)

    def daily_results(self) -> DailyResults:
        saved = self.game_in(Place.DAILY)
        current = saved.attempt if saved else None
        return DailyResults(self._remember("daily", self._record_table.daily), current)

    def daily_points(self) -> "DailyPoints":
        from .medals import DailyPoints

        deals = self._remember("daily", self._record_table.daily)
        challenges = self.records_of(Kind.CHALLENGE)
        return self._remember("points", lambda _: DailyPoints([*deals, *challenges]))

    def day_state(self, day: date) -> DayState:
        """The state of one daily deal, from the attempts that have ended."""
        records = self._remember(day, lambda db: self._record_table.of_day(db, day))
        return DailyResults(records).state(day)

    def awards(self, kind: Kind | None = None) -> list["AwardState"]:
        """All awards, or those that one kind of attempt can earn."""
        from .awards.states import states

        return self._remember(("awards", kind), lambda db: states(db, self._record_table, kind))

    def awards_of(self, record: Record) -> tuple["Award", ...]:
        """The awards that this record was the first to complete."""
        possible = self.awards(record.kind)
        return tuple(award for award, _, by in possible if by and by.key == record.key)

    def reset_statistics(self) -> None:
        """Delete every record. The games in progress and the assisted deals stay."""
        self._write(partial(contents.forget, keys=self._read(contents.reset_keys)))
        self._start_afresh()

    # Restoring, exporting and importing

    @property
    def can_restore(self) -> bool:
        return bool(self.restorable())

    def restorable(self) -> Gain:
        """What `restore` would bring back from the held backups and the damaged stores."""
        found = self._search()
        return self._plan(Merge(found.parts, found.news), self._games())[0]

    def note_offer_answered(self) -> None:
        """Until this is called, every start reports the kept files that have something."""
        names = [[path.name] for path in kept_files.kept_files(self.path.parent)]
        query = "INSERT OR IGNORE INTO offered_files (name) VALUES (?)"
        self._write(lambda db: db.executemany(query, names))

    def restore(self) -> Gain:
        self._found = None
        found = self._search()
        self._write(*(partial(contents.merge, contents=part) for part in found.parts))
        gain = self._take_games(Merge(found.parts, found.news))
        self.note_offer_answered()
        return gain

    def export(self, progress: Progress = unwatched) -> Contents:
        entries, layouts = self._entries(progress), self._read(contents.assisted_layouts)
        return Contents(entries, layouts, games=list(self._games().values()))

    def import_contents(self, imported: Contents, progress: Progress = unwatched) -> Gain:
        """Add what the store lacks. Records that a Reset deleted come back too.

        If `progress` raises `Cancelled`, nothing has changed.
        """
        import_id, news = f"+{os.urandom(8).hex()}", News()
        outcomes, entries = self._read(self._record_table.outcomes), []
        for entry in tracked(imported.entries, stage(progress, 0, 0.05)):
            news.note(entry.record, outcomes.get(entry.record.key))
            entries.append(entry._replace(import_id=import_id))
        part = replace(imported, entries=entries)
        try:
            self._file.write_watched(
                lambda db, watch: contents.merge(db, part, watch), stage(progress, 0.05, 1)
            )
            return self._take_games(Merge([part], news))
        except Cancelled:
            self._answers.clear()  # A query in the meantime saw a part of the import.
            raise

    def _take_games(self, merge: Merge) -> Gain:
        """The second half of a restore or an import, once the records are in."""
        here = self._games()
        gain, games = self._plan(merge, here)
        attempts = merge.open_attempts(here)
        self._write(*(partial(contents.pass_marks_on, attempt=a) for a in attempts), games=games)
        self._start_afresh()
        return gain

    def _plan(self, merge: Merge, here: dict[Place, SavedGame]) -> tuple[Gain, list[SavedGame]]:
        return self._read(partial(merge.games, here=here, open_place=self._places.open))

    def _entries(self, progress: Progress) -> list[Entry]:
        ids, entries = self._read(self._record_table.ids), []
        for start in range(0, len(ids), _RECORDS_A_PAGE):
            progress(start / len(ids))
            page = ids[start : start + _RECORDS_A_PAGE]
            entries += self._read(
                partial(self._record_table.entries, first_id=page[0], last_id=page[-1])
            )
        return entries

    def _search(self) -> kept_files.Restorable:
        while self._found is None:  # The search can find damage, which calls for another.
            self._found = self._file.read(partial(kept_files.search, self.path.parent))
            self._report()
        return self._found

    def _files_never_offered(self) -> list[Fault]:
        if not (paths := kept_files.kept_files(self.path.parent)):
            return []
        offered = self._file.read(lambda db: database.column(db, "SELECT name FROM offered_files"))
        return [Fault(FaultKind.MISSING, path) for path in paths if path.name not in offered]

    # Reaching the file

    def _write(
        self, *changes: Change, games: Iterable[SavedGame] = (), opened: Place | None = None
    ) -> None:
        self._places.write(*changes, games=games, opened=opened)
        self._report()

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            return self._file.read(lambda db: self._record_table.skipping_unreadable(db, query))
        finally:
            self._report()

    def _remember(self, key: Hashable, query: Callable[[Connection], T]) -> T:
        answer: T = self._answers[key] if key in self._answers else self._read(query)
        self._answers[key] = answer
        return answer

    def _records_changed(self) -> None:
        self._answers.clear()
        for on_change in list(self._watchers):
            on_change()

    def _start_afresh(self) -> None:
        """Forget all that was known of the rows, since they have moved or gone."""
        self._found = None
        self._record_table.unreadable = set()
        self._records_changed()

    def _report(self, also: Iterable[Fault] = ()) -> None:
        """Pass the file's faults on. A held backup is news only if something is wrong."""
        faults = [*self._file.take_faults(), *also]
        held = [fault.path for fault in faults if fault.kind is FaultKind.MISSING]
        faults = [fault for fault in faults if fault.kind is not FaultKind.MISSING]
        damaged = any(fault.kind is FaultKind.DAMAGED for fault in faults)
        if held or damaged:
            self._start_afresh()
        if held and not damaged:
            faults += self._judge(held)
        if (count := len(self._record_table.unreadable)) > self._unreadable_reported:
            self._unreadable_reported = count
            faults.append(Fault(FaultKind.UNREADABLE, self.path, records=count))
            self._records_changed()
        for fault in faults:
            self._on_fault(fault)

    def _judge(self, held: list[Path]) -> list[Fault]:
        if self.can_restore:
            return [Fault(FaultKind.MISSING, held[0])]
        if unreadable := [path for path in held if path in self._search().unreadable]:
            if not database.is_newer(unreadable[0]):
                return [Fault(FaultKind.DAMAGED, unreadable[0])]
            self.note_offer_answered()
            return [Fault(FaultKind.NEWER, unreadable[0])]
        self.note_offer_answered()  # There is nothing to offer.
        return []
