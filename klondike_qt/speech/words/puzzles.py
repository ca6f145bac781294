"""The puzzles' themes with their examples, the hints that nudge, and the rating."""

from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import parse_card
from klondike_qt.play.events import PuzzleEvent
from klondike_qt.play.events.puzzles import IdeaNamed, KeyCardNamed
from klondike_qt.play.session import Session
from klondike_qt.play.tasks.puzzle_result import PuzzleWin, puzzle_win
from klondike_qt.tasks.puzzles import Theme
from klondike_qt.text import Text, translate

from .wording import Wording, number, sentence, utterance

CLOSE_EXAMPLE = Text("Puzzle", "Close the example", "Button")


class Idea(NamedTuple):
    """A theme in words. `cards` fill the example's {a}, {b} and so on."""

    name: Text
    rule: Text
    example: Text
    cards: str


# fmt: off
IDEAS = {
    Theme.MAKE_SPACE: Idea(
        Text("Puzzle", "Making a space", "A puzzle theme: emptying a column"),
        Text("Puzzle", "Empty a column, and a king can move there.", "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} leaves its column for {b}, and {c} takes the space.",
            "a, b and c are cards; a moves onto b, and c is a king"),
        "9D 10C KS"),
    Theme.KEEP_SPACE: Idea(
        Text("Puzzle", "Keeping a space", "A puzzle theme: not filling an empty column too soon"),
        Text("Puzzle", "Save an empty column for the king whose colour you need.",
            "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} needs {b}, so {c} must not take the space.",
            "a is a red queen, b a black king and c a red king"),
        "QH KS KD"),
    Theme.TWINS: Idea(
        Text("Puzzle", "Choosing between twins",
            "A puzzle theme. Twins are the two cards of one rank and colour"),
        Text("Puzzle", "Two cards of one rank and colour fit alike, but only one of them helps.",
            "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} and {b} both fit on {c}. Take the one that frees a card "
            "you need.", "a, b and c are cards"),
        "7H 7D 8S"),
    Theme.HOLD_DOWN: Idea(
        Text("Puzzle", "Holding a card down",
            "A puzzle theme: not sending a card to its foundation yet"),
        Text("Puzzle", "A card that could go home may be needed to build on.",
            "A puzzle theme's idea. Home is the foundation"),
        Text("Puzzle", "For example, {a} stays off its foundation, so that {b} can lie on it.",
            "a and b are cards"),
        "4S 3H"),
    Theme.TAKE_BACK: Idea(
        Text("Puzzle", "Taking a card back", "A puzzle theme: from a foundation to a column"),
        Text("Puzzle", "A card can come back from its foundation, for another to lie on.",
            "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} comes back onto {b}, and then {c} has a place.",
            "a, b and c are cards; a leaves its foundation"),
        "5H 6S 4C"),
    Theme.SPLIT_RUN: Idea(
        Text("Puzzle", "Splitting a run",
            "A puzzle theme. A run is the face-up cards of a column, in sequence"),
        Text("Puzzle", "Move part of a run to another column, to free the card under it.",
            "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} moves from {b} to {c}, and then {b} can go home.",
            "a, b and c are cards; a lay on b. Home is the foundation"),
        "6S 7H 7D"),
    Theme.SHIFT_TRIPLES: Idea(
        Text("Puzzle", "Shifting the triples",
            "A puzzle theme. Triples: the stock is turned in threes"),
        Text("Puzzle", "Take a card from the stock, and the next pass brings others to the top.",
            "A puzzle theme's idea"),
        Text("Puzzle", "For example, {a} ends one turn and {b} lies deepest in the next. Play "
            "{a}, and in the next pass {b} is on top.",
            "a and b are cards; a turn of the stock shows three"),
        "9C AD"),
}
# fmt: on


def example(words: Wording, theme: Theme) -> str:
    idea = IDEAS[theme]
    names = (words.card(parse_card(code)) for code in idea.cards.split())
    return str(idea.example).format_map(dict(zip("abc", names, strict=False)))


def explanation(words: Wording, theme: Theme) -> str:
    return utterance([str(IDEAS[theme].rule), example(words, theme)])


def new_idea(theme: Theme) -> str:
    text = translate("Puzzle", "A new idea: {theme}.", "theme is a name, such as 'Making a space'")
    return text.format(theme=IDEAS[theme].name)


def sentences(words: Wording, event: PuzzleEvent) -> Iterator[str]:
    match event:
        case IdeaNamed(theme, is_new=True):
            yield from (new_idea(theme), str(IDEAS[theme].rule), example(words, theme))
        case IdeaNamed(theme):
            yield sentence(str(IDEAS[theme].name))
            yield "" if words.short else str(IDEAS[theme].rule)
        case KeyCardNamed(card, is_last=True):
            text = translate("Puzzle", "Find a way to move {card}.", "A hint: it ends the puzzle")
            yield text.format(card=words.card(card))
        case KeyCardNamed(card):
            text = translate("Puzzle", "The next card to move is {card}.", "A hint")
            yield text.format(card=words.card(card))


def result_sentences(session: Session) -> list[str]:
    won = puzzle_win(session)
    return [_theme_sentence(won), _rating_sentence(won)] if won else []


def _rating_sentence(won: PuzzleWin) -> str:
    if won.change > 0:
        text = translate("Puzzle", "Your rating rises to {rating}.", "A number for puzzle skill")
    elif won.change < 0:
        text = translate(
            "Puzzle",
            "With help, your rating falls to {rating}.",
            "A number for puzzle skill; the puzzle was solved with a hint",
        )
    else:
        text = translate("Puzzle", "Your rating stays at {rating}.", "A number for puzzle skill")
    return text.format(rating=number(won.rating))


def _theme_sentence(won: PuzzleWin) -> str:
    if won.mastered:
        text = translate("Puzzle", "Theme mastered: {theme}!", "theme is like 'Making a space'")
    else:
        text = translate("Puzzle", "The idea: {theme}.", "theme is like 'Making a space'")
    return text.format(theme=IDEAS[won.theme].name)
