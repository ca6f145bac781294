"""A deal with its history. Playing, undoing and redoing take the same time however long it is."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from .cards import Card, Move
from .deal_ids import DealId
from .deals import deal
from .long_games import Walk
from .position import Options, Position
from .rules import IllegalMoveError, play
from .tactics import still_taken_down


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """What one undo takes back, and the position it led to. The deal itself is step 0."""

    position: Position
    moves: tuple[Move, ...] = ()
    previous: "Step | None" = field(default=None, repr=False)
    number: int = 0
    move_count: int = 0
    taken_down: frozenset[Card] = frozenset()  # Off a foundation, and not yet put to use.


@dataclass(frozen=True, slots=True, eq=False)
class Undone:
    """The redo stack: the step to redo first, then the rest."""

    step: Step
    rest: "Undone | None" = field(repr=False)


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """A deal, the moves made in it, and the moves that redo would make again."""

    number: DealId  # Never show it to a player as it is: a layout's name lists its hidden cards.
    step: Step
    seen: frozenset[Card]  # Every card that has been face up; undo does not forget.
    undone: Undone | None = None

    @staticmethod
    def new(number: DealId, options: Options | None = None) -> "Game":
        position = deal(number, options)
        return Game(number, Step(position), frozenset(up[0] for _, up in position.columns))

    @staticmethod
    def replay(number: DealId, options: Options, moves: Iterable[Move]) -> "Game":
        """One step a move. An `IllegalMoveError` carries the move's number, from 1."""
        return Game.from_steps(number, options, ((move,) for move in moves))

    @staticmethod
    def from_steps(number: DealId, options: Options, steps: Iterable[Sequence[Move]]) -> "Game":
        """Each group of moves is one undo step. Errors are as in `replay`."""
        game = Game.new(number, options)
        for moves in steps:
            try:
                game = game.play(*moves)
            except IllegalMoveError as error:
                place = game.step.move_count + (error.number or 1)
                raise IllegalMoveError(error.move, error.reason, place) from None
        return game

    @property
    def position(self) -> Position:
        return self.step.position

    @property
    def options(self) -> Options:
        return self.step.position.options

    @property
    def can_undo(self) -> bool:
        return self.step.previous is not None

    @property
    def can_redo(self) -> bool:
        return self.undone is not None

    def play(self, *moves: Move) -> "Game":
        """Make the moves as one undo step, all or none. This clears the redo stack."""
        if not moves:
            return self
        step, seen = self.step, self.seen
        if len(moves) == 1:
            position = play(step.position, moves[0])
            taken_down = still_taken_down(step.taken_down, step.position, moves[0])
            showing: Collection[Card] = position.newest_face_up
        else:
            walk = Walk(step.position, step.taken_down)
            walk.follow(moves)
            position, taken_down, showing = walk.position, walk.taken_down, walk.seen
        if not seen.issuperset(showing):
            seen = seen.union(showing)
        count = step.move_count + len(moves)
        step = Step(position, moves, step, step.number + 1, count, taken_down)
        return Game(self.number, step, seen)

    def undo(self) -> "Game":
        """The game itself when there is nothing to undo."""
        if self.step.previous is None:
            return self
        return Game(self.number, self.step.previous, self.seen, Undone(self.step, self.undone))

    def redo(self) -> "Game":
        if self.undone is None:
            return self
        return Game(self.number, self.undone.step, self.seen, self.undone.rest)

    def steps(self) -> list[Step]:
        """From the deal (step 0) to now."""
        steps = [self.step]
        while steps[-1].previous is not None:
            steps.append(steps[-1].previous)
        return steps[::-1]

    def undone_steps(self) -> Iterator[Step]:
        """In the order that redo would make them."""
        undone = self.undone
        while undone is not None:
            yield undone.step
            undone = undone.rest

    def moves(self) -> list[Move]:
        return list(chain.from_iterable(step.moves for step in self.steps()))
