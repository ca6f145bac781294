"""The game in progress: one row, and a row for each step that undo or redo can reach."""

import os
from dataclasses import replace
from sqlite3 import Connection

from klondike_qt.engine import Game, Step, format_moves, parse_card, parse_moves
from klondike_qt.engine.game import Undone

from .database import lenient_text
from .rows import options_row, read_day, read_options, read_seconds, read_time, time_text
from .saved import Attempt, SavedGame

_COLUMNS = (
    "revision, deal, draw, passes, take_back, scoring, step, last_step, seen, seconds, "
    "key, daily, started, counted, assisted, finished"
)
_WRITE = f"INSERT INTO game (id, {_COLUMNS}) VALUES (1{', ?' * 16})"


class GameTable:
    """Remembers which steps are stored, so that a save writes only those that are not."""

    def __init__(self) -> None:
        self._line: list[Step] = []  # From the deal to the last step that redo reaches.
        self._redo_stacks: dict[int, Undone] = {}  # By step; each is known to end where it does.
        # Written with every save. If the table has another, the two above do not describe it:
        # the transaction failed, the file was replaced, or another program wrote to it.
        self._revision = -1

    def read(self, db: Connection) -> SavedGame | None:
        """Replays every step. Raises `ValueError` or `TypeError` if that cannot be done."""
        with lenient_text(db):
            row = db.execute(f"SELECT {_COLUMNS} FROM game").fetchone()
            steps = db.execute("SELECT CAST(moves AS TEXT) FROM steps ORDER BY number").fetchall()
        if row is None and not steps:
            return None
        revision, deal, *options, step, last_step, seen, seconds = row[:10]
        key, daily, started, *flags = row[10:]
        game = Game.new(deal, read_options(options))
        for (moves,) in steps:
            game = game.play(*parse_moves(moves or ""))
        if not 0 <= step <= last_step == game.step.number:
            raise ValueError("steps are missing")
        line = game.steps()
        for _ in range(last_step - step):
            game = game.undo()
        game = replace(game, seen=frozenset(map(parse_card, str(seen).split())))
        time = None if started is None else read_time(started)
        attempt = Attempt(str(key), read_day(daily), time, *map(bool, flags))
        saved = SavedGame(game, attempt, read_seconds(seconds))
        self._line, self._redo_stacks, self._revision = line, {}, revision
        self._redo_stacks = self._find_end(game)[1]
        return saved

    def write(self, db: Connection, saved: SavedGame) -> None:
        """Call it inside a transaction."""
        game, attempt = saved.game, saved.attempt
        if db.execute("SELECT revision FROM game").fetchone() != (self._revision,):
            self._line, self._redo_stacks = [], {}
        self._revision = int.from_bytes(os.urandom(7))
        end, stacks = self._find_end(game)
        if not self._line or end is not self._line[-1]:
            self._write_steps(db, end)
        self._redo_stacks.update(stacks)
        row = (
            self._revision,
            game.number,
            *options_row(game.options),
            game.step.number,
            end.number,
            " ".join(map(str, sorted(game.seen))),
            saved.seconds,
            attempt.key,
            attempt.daily.isoformat() if attempt.daily else None,
            time_text(attempt.started) if attempt.started else None,
            attempt.counted,
            attempt.assisted,
            attempt.finished,
        )
        db.execute("DELETE FROM game")
        db.execute(_WRITE, row)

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
        db.executemany("INSERT INTO steps VALUES (?, ?)", rows)


def clear_game(db: Connection) -> None:
    db.execute("DELETE FROM game")
    db.execute("DELETE FROM steps")
