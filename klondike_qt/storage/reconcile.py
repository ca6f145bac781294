"""Making one of two versions of an attempt, as two computers can hold.

The result does not depend on which came first, so computers that swap files end up alike.
"""

from dataclasses import replace
from typing import TypeVar

from .saved import Attempt, Record, SavedGame

Marked = TypeVar("Marked", Attempt, Record)


def with_marks_of(other: Attempt | Record, own: Marked) -> Marked:
    """Help that was used on either computer was used in the attempt."""
    return replace(
        own,
        assisted=own.assisted or other.assisted,
        hints=_larger(own.hints, other.hints),
        undos=_larger(own.undos, other.undos),
    )


def prevails(record: Record, other: Record) -> bool:
    """A win beats a loss. The first win ended the attempt, and the last loss gave it up."""
    if record.won != other.won:
        return record.won
    return record.ended < other.ended if record.won else record.ended > other.ended


def one_record(here: Record, other: Record) -> Record:
    kept, beaten = (other, here) if prevails(other, here) else (here, other)
    if kept.accuracy is None and (kept.won, kept.ended) == (beaten.won, beaten.ended):
        kept = replace(kept, accuracy=beaten.accuracy, mistakes=beaten.mistakes)
    began_assisted = kept.began_assisted and beaten.began_assisted  # Either may be a guess.
    return with_marks_of(beaten, replace(kept, began_assisted=began_assisted))


def is_later(saved: SavedGame, other: SavedGame) -> bool:
    """Whether play has gone further in `saved` than in another state of the same attempt.

    The clock decides last, since it also runs while the player looks for the file to import.
    """
    if saved.game.moves() == other.game.moves():
        return False
    if _continues(saved, other) or _continues(other, saved):
        return _continues(saved, other)
    return saved.seconds > other.seconds


def _continues(saved: SavedGame, other: SavedGame) -> bool:
    undos, other_undos = saved.attempt.undos, other.attempt.undos
    if undos is None or other_undos is None or undos < other_undos:
        return False
    moves, other_moves = saved.game.moves(), other.game.moves()
    return moves[: len(other_moves)] == other_moves


def _larger(count: int | None, other: int | None) -> int | None:
    return count if other is None else max(count or 0, other)
