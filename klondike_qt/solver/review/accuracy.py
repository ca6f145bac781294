"""A game's mistakes, each judged by the cards seen before it."""

from collections.abc import Callable

from klondike_qt.engine import Card, Game, is_take_back, play
from klondike_qt.solver.coach.judgement import judge_move, judge_wasted_move
from klondike_qt.solver.outcomes import Judgement, Mistake
from klondike_qt.solver.solve import stop_if


def judge_game(
    game: Game, opening: int = 0, cancelled: Callable[[], bool] = lambda: False
) -> Judgement:
    """Judge every move after the first `opening`. It may raise `CancelledError`."""
    decisions, mistakes = 0, []
    wasted = wasted_take_backs(game)
    before = Game.new(game.number, game.options)
    for step in game.steps():
        for move in step.moves:
            stop_if(cancelled)
            number = before.step.move_count + 1
            if number > opening:
                judge = judge_wasted_move if number in wasted else judge_move
                is_decision, better = judge(before, move, cancelled)
                decisions += is_decision
                if better:
                    mistakes.append(Mistake(step.number, number, move, better))
            before = before.play(move)
    return Judgement(decisions, tuple(mistakes))


def wasted_take_backs(game: Game) -> set[int]:
    """The numbers of the moves that took a card back, only for it to go up again unused.

    A card is used when another is put on it, or the one under it is taken back too.
    """
    wasted: set[int] = set()
    unused: dict[Card, int] = {}
    position = Game.new(game.number, game.options).position
    for number, move in enumerate(game.moves(), 1):
        if card := move.card:
            if not move.target.is_foundation:
                if place := position.top(move.target):
                    unused.pop(place, None)
            elif card in unused:
                wasted.add(unused.pop(card))
            if is_take_back(position, move):
                unused = {each: at for each, at in unused.items() if each.suit != card.suit}
                unused[card] = number
        position = play(position, move)
    return wasted
