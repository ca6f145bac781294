"""The events of a step that is redone, or replayed in the viewer."""

from klondike_qt.engine import Position, Step, play

from . import Event, Moved, SentUp, TurnedStock


def step_events(before: Position, step: Step) -> list[Event]:
    """How a step that has been made before is told when it is made again."""
    first, *rest = step.moves
    if rest and not any(move.card for move in step.moves):
        return [TurnedStock(before, len(step.moves))]
    if rest and step.position.won:
        return [SentUp(before, step.moves, finishing=True)]
    moved = Moved(before, first, chosen=False)
    return [moved, SentUp(play(before, first), tuple(rest))] if rest else [moved]
