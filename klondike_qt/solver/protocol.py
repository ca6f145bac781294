"""What the game and its solver process say to each other: one pickle a line, in base 64.

Pickle is safe here, as it is in `multiprocessing`: the pipes join the game to its own child, and
nothing else can write to them. Never give `decode` anything from a file or a socket.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from io import BytesIO
from typing import Any, NamedTuple

from klondike_qt.engine import Card, DealId, Game, Move, Options, Position

from .deals import Level
from .hints import Hint
from .outcomes import Comparison, Judgement, Retry, Review


class Verdict(StrEnum):
    """Whether a position can be won by a player who knows every card."""

    WINNABLE = "winnable"  # With a line that the engine has replayed.
    UNWINNABLE = "unwinnable"  # Only after a complete search.
    UNKNOWN = "unknown"


class Solve(NamedTuple):
    """Asks whether a position can be won. The reply is `Solved`."""

    id: int
    position: Position
    seconds: float


class LastWinnable(NamedTuple):
    """Asks for the last step of a game that could be won. The reply is `WayBack`."""

    id: int
    deal: DealId
    options: Options
    steps: Sequence[tuple[Move, ...]]  # The moves of step 1, step 2 and so on.
    seconds: float


class FindDeal(NamedTuple):
    """Asks for a deal of a level. The reply is `DealFound`."""

    id: int
    options: Options
    level: Level
    seed: int


class AskCoach(NamedTuple):
    """Asks for the coach's next move. The reply is `Coached`."""

    id: int
    game: Game


class AskReview(NamedTuple):
    """Asks where a game was lost, and why. The reply is `Reviewed`."""

    id: int
    game: Game
    seconds: float


class AskJudgement(NamedTuple):
    """Asks for a game's mistakes and accuracy, by the cards seen. The reply is `JudgementMade`.

    If it is cancelled and asked again, most of the work already done is not repeated.
    """

    id: int
    game: Game
    opening: int = 0  # So many moves at the start were not the player's, and are not judged.


class AskComparison(NamedTuple):
    """Asks how the coach and the search do on a deal that was won. The reply is `Compared`."""

    id: int
    game: Game


class AskRetry(NamedTuple):
    """Asks whether other moves hold where one went wrong. The reply is `Retried`."""

    id: int
    game: Game  # Before the move that went wrong; see `earlier.before_move`.
    moves: tuple[Move, ...]
    looks: bool  # Whether the game must stay winnable. Otherwise no move may be a mistake.
    seconds: float


class Cancel(NamedTuple):
    """Stops the running request. There is no reply."""

    id: int


class Solved(NamedTuple):
    """A position's verdict, with the winning moves if there are any."""

    id: int
    verdict: Verdict
    moves: tuple[Move, ...]


class WayBack(NamedTuple):
    """How far a game must be undone to be winnable again."""

    id: int
    step: int | None  # The latest step proved winnable; 0 is the deal.
    certain: bool  # Every later step, or with no step the deal itself, was proved unwinnable.


class DealFound(NamedTuple):
    """The number of a deal that has the level asked for."""

    id: int
    number: int


class Coached(NamedTuple):
    """The coach's hint, or None if it has no move."""

    id: int
    hint: Hint | None


class Reviewed(NamedTuple):
    """The review of a game."""

    id: int
    review: Review


class JudgementMade(NamedTuple):
    """A game's mistakes and accuracy."""

    id: int
    judgement: Judgement


class Compared(NamedTuple):
    """The coach's game and the shortest win found."""

    id: int
    comparison: Comparison


class Retried(NamedTuple):
    """Whether the moves hold."""

    id: int
    result: Retry


_ReviewRequest = AskReview | AskJudgement | AskComparison | AskRetry
_ReviewReply = Reviewed | JudgementMade | Compared | Retried
SolverRequest = Solve | LastWinnable | FindDeal | AskCoach | _ReviewRequest | Cancel
SolverReply = Solved | WayBack | DealFound | Coached | _ReviewReply
SolverMessage = SolverRequest | SolverReply


def encode(message: SolverMessage) -> bytes:
    """One line, with its line feed."""
    import pickle  # On first use, which is after the first frame.

    data = BytesIO()
    pickler = pickle.Pickler(data)
    pickler.dispatch_table = {Game: _as_moves, Card: lambda card: (Card.of, (card.rank, card.suit))}
    pickler.dump(message)
    return b2a_base64(data.getvalue())


def decode(line: bytes) -> SolverMessage:
    """Raises `ValueError` if the line is not a message."""
    import pickle

    try:
        message: SolverMessage = pickle.loads(a2b_base64(line))
    except (EOFError, ValueError, pickle.UnpicklingError) as error:
        raise ValueError(f"not a solver message: {line[:80]!r}") from error
    return message


def _as_moves(game: Game) -> tuple[Any, ...]:
    """A game's chain of steps is too deep for pickle, so the other side plays them again.

    The steps that were undone are left out, but not the cards that they showed.
    """
    steps = [step.moves for step in game.steps()[1:]]
    return _replayed, (game.number, game.options, steps, game.seen)


def _replayed(
    deal: DealId, options: Options, steps: list[tuple[Move, ...]], seen: frozenset[Card]
) -> Game:
    return replace(Game.from_steps(deal, options, steps), seen=seen)
