"""Each place's game: one row, and a row for each step that undo or redo can reach."""

import os
from sqlite3 import Connection
from typing import Any

from klondike_qt.engine import Game, Step, format_moves
from klondike_qt.engine.game import Undone

from . import database
from .kinds import Place
from .migrations import FIRST_WITH_PLACES
from .rows import game_row, insertion, read_game
from .saved import SavedGame


class GameTable:
    """One place's rows. It remembers the stored steps, so that a save writes only the others."""

    def __init__(self, place: Place) -> None:
        self._place = place.value
        self._line: list[Step] = []  # From the deal to the last step that redo reaches.
        self._redo_stacks: dict[int, Undone] = {}  # By step number; each ends where the line does.
        # Written with every save. If the table has another, the two above do not describe it:
        # the transaction failed, the file was replaced, or another program wrote to it.
        self._revision = -1

    def read(self, db: Connection) -> SavedGame | None:
        """Replays every step. Raises one of `rows.GARBLED` if that cannot be done."""
        rows, steps = self._rows(db)
        if not rows:
            if steps:
                raise ValueError("there are steps without a game")
            return None
        saved = read_game(rows[0], steps)
        if saved.attempt.kind.place != self._place:
            raise ValueError("a game is in the wrong place")
        self._line = [*saved.game.steps(), *saved.game.undone_steps()]
        self._redo_stacks, self._revision = {}, rows[0]["revision"]
        self._redo_stacks = self._find_end(saved.game)[1]
        if self._line[-1].number != len(steps):  # Steps were joined, so all are written anew.
            self._revision = -1
        return saved

    def write(self, db: Connection, saved: SavedGame) -> None:
        """Call it inside a transaction."""
        query = "SELECT revision FROM game WHERE place = ?"
        if database.value(db, query, [self._place]) != self._revision:
            self._line, self._redo_stacks = [], {}
        self._revision = int.from_bytes(os.urandom(7))
        end, stacks = self._find_end(saved.game)
        if not self._line or end is not self._line[-1]:
            self._write_steps(db, end)
        self._redo_stacks.update(stacks)
        row = game_row(saved, end.number) | {"place": self._place, "revision": self._revision}
        db.execute("DELETE FROM game WHERE place = ?", [self._place])
        db.execute(insertion("game", row), row)

    def clear(self, db: Connection) -> None:
        db.execute("DELETE FROM game WHERE place = ?", [self._place])
        db.execute("DELETE FROM steps WHERE place = ?", [self._place])

    def _rows(self, db: Connection) -> tuple[list[dict[str, Any]], list[str]]:
        here = f"place = '{self._place}'"
        if database.version_of(db) < FIRST_WITH_PLACES:  # A set-aside file is never migrated.
            is_daily = "EXISTS (SELECT 1 FROM game WHERE daily IS NOT NULL)"
            here = f"'{self._place}' = CASE WHEN {is_daily} THEN 'daily' ELSE 'own' END"
        steps = f"SELECT CAST(moves AS TEXT) FROM steps WHERE {here} ORDER BY number"
        return database.rows(db, f"SELECT * FROM game WHERE {here}"), database.column(db, steps)

    def _find_end(self, game: Game) -> tuple[Step, dict[int, Undone]]:
        """The last step that redo reaches, and the stacks on the way that were not known."""
        end, stack = game.step, game.undone
        passed: dict[int, Undone] = {}
        while stack is not None:
            if self._redo_stacks.get(stack.step.number) is stack:
                return self._line[-1], passed
            passed[stack.step.number] = stack
            end, stack = stack.step, stack.rest
        return end, passed

    def _write_steps(self, db: Connection, end: Step) -> None:
        line, new = self._line, []
        step: Step | None = end
        while step is not None and not (step.number < len(line) and line[step.number] is step):
            new.append(step)
            step = step.previous
        kept = 0 if step is None else step.number + 1
        line[kept:] = new[::-1]
        self._redo_stacks = {}
        db.execute("DELETE FROM steps WHERE place = ? AND number >= ?", (self._place, kept))
        rows = ((self._place, s.number, format_moves(s.moves)) for s in reversed(new) if s.number)
        db.executemany("INSERT INTO steps (place, number, moves) VALUES (?, ?, ?)", rows)


def read_open_place(db: Connection) -> Place:
    name = database.value(db, "SELECT place FROM open_place")
    return next((place for place in Place if place == name), Place.OWN)


def write_open_place(db: Connection, place: Place) -> None:
    db.execute("UPDATE open_place SET place = :new WHERE place != :new", {"new": place.value})
