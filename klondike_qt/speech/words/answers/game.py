"""Answers about the game as a whole: its deal, its rules and how far it has come."""

from collections.abc import Iterator

from klondike_qt.engine import Game, Position, Scoring
from klondike_qt.play.controller import Controller
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.text import Text, translate

from .. import piles
from ..deal_names import deal_sentence
from ..places import place_sentence, way_back
from ..wording import Wording, duration, number, sentence

DRAWS = {
    1: Text("Ask", "Draw one.", "The rule in use: one card is turned at once"),
    3: Text("Ask", "Draw three.", "The rule in use: three cards are turned at once"),
}


def information(words: Wording, controller: Controller, keys: bool) -> Iterator[str]:
    """The viewer's game has no clock, and no place."""
    game, attempt = controller.game, controller.attempt
    away = attempt is not None and attempt.kind.place is not Place.OWN
    if attempt and controller.standing:
        yield from (place_sentence(attempt), *goal(words, controller), deal_sentence(game.number))
    else:
        yield deal_sentence(game.number)
        yield place_sentence(attempt) if attempt and away else ""
    yield draw(game)
    yield time_played(duration(controller.session.clock.read())) if attempt else ""
    yield moves_made(controller.session.moves_made if attempt else game.step.move_count)
    yield "" if attempt and attempt.kind is Kind.PUZZLE else score(game.position.score)
    yield _cards_home_and_hidden(game.position)
    yield from _rules(game.position, words.brief)
    if attempt:
        yield "" if away else place_sentence(attempt)
        yield from way_back(words, attempt) if keys else ()


def goal(words: Wording, controller: Controller) -> list[str]:
    """A task's goal, and how far it has come."""
    if controller.standing is None:
        return []
    from ..goals import goal_and_progress

    return goal_and_progress(words, controller.standing)


def draw(game: Game) -> str:
    return str(DRAWS[game.options.draw])


def passes(position: Position) -> str:
    return piles.passes_left(position) or translate("Ask", "Unlimited passes.", "Through the stock")


def time_played(length: str) -> str:
    text = translate("Ask", "Time: {time}.", "Playing time, e.g. '3 minutes, 5 seconds'")
    return text.format(time=length)


def moves_made(count: int) -> str:
    return translate("Ask", "%n move(s).", "Made so far", count)


def score(points: int | None) -> str:
    text = translate("Ask", "Score {score}.", "Points so far")
    return "" if points is None else text.format(score=number(points))


def _cards_home_and_hidden(position: Position) -> str:
    hidden = sum(len(column.down) for column in position.columns)
    return sentence(
        translate("Ask", "%n card(s) home", "Clause: on the foundations", position.cards_home),
        translate("Ask", "%n hidden", "Clause: cards face down in all the columns", hidden),
    )


def _rules(position: Position, only_unusual: bool) -> Iterator[str]:
    options = position.options
    yield piles.passes_left(position) if only_unusual else passes(position)
    if not options.take_back:
        yield translate("Refusal", "Cards stay on the foundations in this game.", "A rule")
    elif not only_unusual:
        yield translate("Ask", "Cards may leave the foundations.", "The rule in use")
    if options.scoring is Scoring.VEGAS:
        yield translate("Ask", "Vegas scoring.", "The rule in use")
    elif options.scoring is Scoring.STANDARD and not only_unusual:
        yield translate("Ask", "Standard scoring.", "The rule in use")
