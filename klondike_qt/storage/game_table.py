"""The game in progress: one row, and a row for each step that undo or redo can reach."""

import os
from sqlite3 import Connection

from klondike_qt.engine import Game, Step, format_moves
from klondike_qt.engine.game import Undone

from . import database
from .rows import game_row, insertion, read_game
from .saved import SavedGame


class GameTable:
    """Remembers which steps are stored, so that a save writes only those that are not."""

    def __init__(self) -> None:
        self._line: list[Step] = []  # From the deal to the last step that redo reaches.
        self._redo_stacks: dict[int, Undone] = {}  # By step number; each ends where the line does.
        # Written with every save. If the table has another, the two above do not describe it:
        # the transaction failed, the file was replaced, or another program wrote to it.
        self._revision = -1

    def read(self, db: Connection) -> SavedGame | None:
        """Replays every step. Raises one of `rows.GARBLED` if that cannot be done."""
        rows = database.rows(db, "SELECT * FROM game")
        steps = database.column(db, "SELECT CAST(moves AS TEXT) FROM steps ORDER BY number")
        if not rows:
            if steps:
                raise ValueError("there are steps without a game")
            return None
        saved = read_game(rows[0], steps)
        self._line = [*saved.game.steps(), *saved.game.undone_steps()]
        self._redo_stacks, self._revision = {}, rows[0]["revision"]
        self._redo_stacks = self._find_end(saved.game)[1]
        if self._line[-1].number != len(steps):  # Steps were joined, so all are written anew.
            self._revision = -1
        return saved

    def write(self, db: Connection, saved: SavedGame) -> None:
        """Call it inside a transaction."""
        if database.value(db, "SELECT revision FROM game") != self._revision:
            self._line, self._redo_stacks = [], {}
        self._revision = int.from_bytes(os.urandom(7))
        end, stacks = self._find_end(saved.game)
        if not self._line or end is not self._line[-1]:
            self._write_steps(db, end)
        self._redo_stacks.update(stacks)
        row = game_row(saved, end.number) | {"id": 1, "revision": self._revision}
        db.execute("DELETE FROM game")
        db.execute(insertion("game", row), row)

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
        db.execute("DELETE FROM steps WHERE number >= ?", (kept,))
        rows = ((step.number, format_moves(step.moves)) for step in reversed(new) if step.number)
        db.executemany("INSERT INTO steps (number, moves) VALUES (?, ?)", rows)


def clear_game(db: Connection) -> None:
    db.execute("DELETE FROM game")
    db.execute("DELETE FROM steps")
