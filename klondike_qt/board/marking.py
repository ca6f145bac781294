"""Decides which marks are on the table, and where."""

from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import Card, Game, Move, Pile, Position, legal_moves
from klondike_qt.play.cursor import Spot, spot_of, top_spot

from . import marks
from .blame import Blame
from .layout import Layout
from .pointing.dragging import Drag


class Marking:
    """One mark for each purpose. Given None, each method takes its mark away."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.last_move = marks.Mark(scene)
        self.focus = marks.Mark(scene)
        self.held = marks.Mark(scene)
        self.targets = marks.Mark(scene)
        self.suggestion = marks.Mark(scene)
        self.blame = Blame(scene)

    def mark_hand(self, layout: Layout, held: Card | None, drag: Drag | None) -> None:
        """The held card, and the places where it or the dragged card can go."""
        spot = spot_of(layout.position, held) if held and not drag else None
        self.held.draw(marks.held_ring(layout.run(spot), layout.width) if spot else None)
        card = drag.card if drag else held
        moves = legal_moves(layout.position) if card else []
        places = [layout.top(move.target) for move in moves if move.card == card]
        self.targets.draw(marks.brackets(places, layout.width) if places else None)

    def mark_focus(self, layout: Layout, cursor: Spot | None, drag: Drag | None) -> None:
        """During a drag, the ring shows where the card would land instead."""
        shape = None
        if drag and (target := drag.legal_target()):
            shape = marks.ring(layout.top(Move.to(drag.card, target).target), layout.width)
        elif cursor and not drag:
            # It goes round the whole run, since a ring on one strip would hide the next index.
            shape = marks.focus_ring(layout.run(cursor), layout.width)
        self.focus.draw(shape)

    def mark_suggestion(self, layout: Layout, move: Move | None) -> None:
        shape = None
        if move:
            source = layout.visible(source_of(layout.position, move))
            shape = marks.arrow(source, layout.top(move.target), layout.width)
        self.suggestion.draw(shape)

    def mark_last_move(self, layout: Layout, game: Game | None) -> None:
        """Each card that the last step put down, or the top of the pile that now covers it."""
        position, spots = layout.position, set()
        for card, target in game.step.moves if game else ():
            spots.add((spot_of(position, card) if card else None) or top_spot(position, target))
        rects = [layout.run(spot) for spot in sorted(spots, key=str) if spot.card]
        self.last_move.draw(marks.lozenges(rects, layout.width) if rects else None)


def source_of(position: Position, move: Move) -> Spot:
    return (spot_of(position, move.card) if move.card else None) or Spot(Pile.STOCK)
