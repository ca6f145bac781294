"""A deal with its history. Playing, undoing and redoing take the same time however long it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from .cards import Card, Move
from .deal_ids import DealId
from .deals import deal
from .position import Options, Position
from .rules import IllegalMoveError, play
from .tactics import is_take_back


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
    number: DealId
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
        game = Game.new(number, options)
        for count, move in enumerate(moves, 1):
            try:
                game = game.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(move, error.reason, count) from None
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
        position, taken_down = step.position, step.taken_down
        for move in moves:
            before, position = position, play(position, move)
            showing = (*position.fan, *(up[0] for _, up in position.columns if up))
            if not seen.issuperset(showing):
                seen = seen.union(showing)
            if move.card and is_take_back(before, move):
                taken_down |= {move.card}
            elif move.card and taken_down:
                taken_down -= {move.card, before.top(move.target)}
        count = step.move_count + len(moves)
        step = Step(position, moves, step, step.number + 1, count, taken_down)
        return Game(self.number, step, seen)

    def undo(self) -> "Game":
        """The game itself when there is nothing to undo."""
        if self.step.previous is None:
            return self
        return replace(self, step=self.step.previous, undone=Undone(self.step, self.undone))

    def redo(self) -> "Game":
        if self.undone is None:
            return self
        return replace(self, step=self.undone.step, undone=self.undone.rest)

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
        return [move for step in self.steps() for move in step.moves]
