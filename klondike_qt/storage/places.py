"""The game that each place keeps, and which place is open."""

from collections.abc import Iterable
from functools import partial
from sqlite3 import Connection

from .game_table import GameTable, read_open_place, write_open_place
from .kinds import Place
from .rows import GARBLED
from .saved import SavedGame
from .store_file import Change, StoreFile

_OPEN_PLACE = "open place"


class Places:
    """Replays a place's game on first use, and answers from memory after that."""

    def __init__(self, file: StoreFile) -> None:
        self._file = file
        self._tables = {place: GameTable(place) for place in Place}
        self._open: Place | None = None
        self._latest: dict[Place, SavedGame] = {}
        self._last_written: dict[Place, SavedGame] = {}

    @property
    def open(self) -> Place:
        return self._open or self._file.read(read_open_place)

    @property
    def progress_waiting(self) -> bool:
        """Whether a player would miss something that has not reached the file."""
        return any(
            _progress(saved) not in (None, _progress(self._last_written.get(place)))
            for place, saved in self._latest.items()
        )

    def game_in(self, place: Place) -> SavedGame | None:
        if place not in self._latest:
            found = self._file.read(partial(self._replay, place))
            if isinstance(found, SavedGame):
                self._latest[place] = self._last_written[place] = found
                self._file.note_states({place: partial(self._write_game, found)})
            elif found and self._file.keep_copy():  # The records and the other places stay in use.
                self._file.write(states={place: self._tables[place].clear})
        return self._latest.get(place)

    def write(
        self, *changes: Change, games: Iterable[SavedGame] = (), opened: Place | None = None
    ) -> None:
        """Write the changes, the games and the open place in one transaction."""
        states: dict[str, Change] = {}
        for saved in games:
            self._latest[saved.attempt.kind.place] = saved
            states[saved.attempt.kind.place] = partial(self._write_game, saved)
        if opened:
            self._open = opened
            states[_OPEN_PLACE] = partial(write_open_place, place=opened)
        self._file.write(*changes, states=states)
        if not self._file.states_waiting:
            self._last_written = dict(self._latest)

    def _replay(self, place: Place, db: Connection) -> SavedGame | Exception | None:
        try:
            return self._tables[place].read(db)
        except GARBLED as error:
            return error

    def _write_game(self, saved: SavedGame, db: Connection) -> None:
        self._tables[saved.attempt.kind.place].write(db, saved)


def _progress(saved: SavedGame | None) -> tuple[object, ...] | None:
    """What a player would miss of a game if it were not saved. None for an untouched deal."""
    return (saved.attempt.key, saved.game.step) if saved and saved.attempt.started else None
