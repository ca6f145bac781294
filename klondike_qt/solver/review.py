"""Where a game was lost, and whether the player could have known better."""

from collections.abc import Callable

from klondike_qt.engine import Game, play

from .coach import coach_hint
from .outcomes import Outcome, Review
from .protocol import Verdict
from .solve import decide
from .way_back import last_winnable


def review_game(
    game: Game, seconds: float = 15.0, cancelled: Callable[[], bool] | None = None
) -> Review:
    """Review the moves up to the game's present step. `seconds` limits the search for the loss."""
    if game.position.won:
        return Review(Outcome.WON)
    moves = game.moves()
    games = [Game.new(game.number, game.options)]
    for move in moves:
        games.append(games[-1].play(move))
    last, certain = last_winnable([each.position for each in games], seconds, cancelled)
    if not certain:
        return Review(Outcome.UNDECIDED)
    if last is None:
        return Review(Outcome.NEVER_WINNABLE)
    if last == len(moves):
        return Review(Outcome.STILL_WINNABLE)
    step = next(step.number for step in game.steps() if step.move_count > last)
    better = coach_hint(games[last], cancelled)
    if better:
        after = decide(play(games[last].position, better.move), nodes=100_000, cancelled=cancelled)
        if after.verdict is Verdict.WINNABLE:
            return Review(Outcome.MISTAKE, step, last + 1, moves[last], better)
    return Review(Outcome.BAD_LUCK, step, last + 1, moves[last])
