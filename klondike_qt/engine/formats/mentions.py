"""Finds the deal that a short text speaks of: "Deal 12345", the status line or a daily result."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from klondike_qt.engine.deal_ids import DealId
from klondike_qt.engine.position import PASSES

from .deal_names import (
    GREEN_FELT_ADDRESS,
    LAYOUT_PREFIX,
    PROGRAM_PATTERNS,
    PROGRAM_PREFIX,
    parse_deal,
    program_named,
    read_address,
    read_layout,
)
from .errors import NotationError, Problem
from .notation import CARD_PATTERN
from .plain_text import plain_characters, without_wrapping

MAX_LENGTH = 4000  # A longer text that has "deal 3" somewhere in it is about something else.
_PROGRAM = f"(?:{'|'.join(PROGRAM_PATTERNS.values())})"
# This takes in "-3" and "1.5" too, so that they are refused and not read as 3 and 1.
_NUMBER = r"(?:-(?=\d))?\d++(?:[,.']\d++|[ ]\d{3}(?!\d))*+(?![a-z]|-\d)"
_GAP = r"[\s:#]*+"
_BLANKS = {
    "{program}": f"(?P<program>{_PROGRAM})",
    "{number}": f"(?P<number>{_NUMBER})",
    "{total}": r"(?P<total>\d)(?!\d)",
}
# Every translation of the daily result has the game's name, the date in this form and the draw.
_DAILY = r"Klondike\s++Qt\D{1,60}(\d{4})-\s*(\d\d)-\s*(\d\d)(?:[^\d.]{1,30}([13])(?![\d:]))?"
# A game file that has lost its first line must not open without its moves. Nor may a number of a
# program whose shuffle we lack open as ours.
_NOT_A_MENTION = (
    r"(?is)klondike-qt game|\bdeal\s*+:.*\b(?:draw|passes|scoring|moves):"
    r"|\b(?:windows|microsoft|aisleriot)(?: solitaire| klondike)? deal"
)
_OTHER_GAME = r"(?i)\b(freecell|spider|yukon|golf|pyramid)(?: solitaire)? deal"


class Phrases(NamedTuple):
    """How the game words things, in any number of languages, with the blanks left in."""

    deal: tuple[str, ...] = (
        "Deal {number}",
        "Deal number {number}",
        "Deal no. {number}",
        "{program} {number}",
        "{program} deal {number}",
        "{program} game {number}",
    )
    imported: tuple[str, ...] = ("Imported deal",)
    draw_one: tuple[str, ...] = ("Draw one", "Draw 1")
    draw_three: tuple[str, ...] = ("Draw three", "Draw 3")
    passes: tuple[str, ...] = ("Pass {number} of {total}",)


class Mention(NamedTuple):
    """A deal, or the date of a daily deal, with the options that the text gives for it."""

    deal: DealId | date
    options: Mapping[str, Any]


def find_mention(text: str, phrases: Phrases | None = None) -> Mention:
    """Read text from `readable_text`. Raises `NotationError` unless it names exactly one deal."""
    phrases = phrases or Phrases()
    text = without_wrapping(text).strip()
    if not text or len(text) > MAX_LENGTH or re.search(_NOT_A_MENTION, text):
        raise NotationError(Problem.NOT_A_GAME)
    if other_game := re.search(_OTHER_GAME, text):
        raise NotationError(Problem.OTHER_GAME, other_game[1])
    if not any(map(str.isalpha, text)) and any(map(str.isdigit, text)):
        return Mention(parse_deal(text.removesuffix(".")), {})
    found = [*_days(text), *_addresses(text), *_layouts(text), *_numbers(text, phrases)]
    if not found:
        if name := re.fullmatch(rf"{_PROGRAM}\s*+:.*", text, re.IGNORECASE):
            parse_deal(name[0])  # For its message, which gives that program's range.
        imported = any(_matches(phrases.imported, text))
        raise NotationError(Problem.NO_NUMBER if imported else Problem.NOT_A_GAME)
    if len({mention.deal for mention in found}) > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    return Mention(found[0].deal, {**_options(text, phrases), **found[0].options})


def deals_named(text: str) -> list[DealId]:
    """The deals that a short text names beyond doubt, as beside a board: "kpat:1" or an address."""
    if len(text) > MAX_LENGTH or re.search(_NOT_A_MENTION, text):
        return []
    text = without_wrapping(text)
    names = re.finditer(rf"{PROGRAM_PREFIX}{_NUMBER}|{GREEN_FELT_ADDRESS}", text)
    layouts = [deal for deal, _ in _layouts(text) if isinstance(deal, str)]
    return [*(parse_deal(name[0]) for name in names), *layouts]


def _days(text: str) -> Iterator[Mention]:
    for match in re.finditer(_DAILY, text, re.IGNORECASE):
        try:
            day = date(*map(int, match.groups()[:3]))
        except ValueError:
            continue
        yield Mention(day, {"draw": int(match[4])} if match[4] else {})


def _addresses(text: str) -> Iterator[Mention]:
    for match in re.finditer(GREEN_FELT_ADDRESS, text):
        deal, draw = read_address(match)
        yield Mention(deal, {"draw": draw})


def _layouts(text: str) -> Iterator[Mention]:
    for match in re.finditer(rf"{LAYOUT_PREFIX}(?=\s*+(?:{CARD_PATTERN}\b|\S{{1,3}},))", text):
        yield Mention(read_layout(text[match.end() :])[0], {})


def _numbers(text: str, phrases: Phrases) -> Iterator[Mention]:
    # One language's word for a deal can be another's for a pass.
    passes = {match.span("number") for match in _matches(phrases.passes, text)}
    matches = [one for one in _matches(phrases.deal, text) if one.span("number") not in passes]
    # "KPatience deal 1" also reads as "deal 1". The reading with the program's name wins.
    matches.sort(key=lambda match: "program" in match.groupdict())
    for match in {match.end("number"): match for match in matches}.values():
        if "program" in match.groupdict():
            yield Mention(parse_deal(match["number"], program_named(match["program"])), {})
        elif other := re.search(_PROGRAM, text, re.IGNORECASE):
            source = program_named(other[0])
            name = str(parse_deal(match["number"], source))
            if name not in map(str, (mention.deal for mention in _addresses(text))):
                raise NotationError(Problem.WHOSE_NUMBER, name, source=source)
        else:
            yield Mention(parse_deal(match["number"]), {})


def _options(text: str, phrases: Phrases) -> dict[str, int]:
    options = {}
    one, three = any(_matches(phrases.draw_one, text)), any(_matches(phrases.draw_three, text))
    if one != three:
        options["draw"] = 1 if one else 3
    for match in _matches(phrases.passes, text):
        if int(match["total"]) in PASSES:
            options["passes"] = int(match["total"])
    return options


def _matches(templates: Iterable[str], text: str) -> Iterator[re.Match[str]]:
    for template in dict.fromkeys(templates):
        parts = re.split(r"(\{\w+\})", plain_characters(template))
        words = " ".join(p if p in _BLANKS else without_wrapping(p) for p in parts).split()
        pattern = _GAP.join(_BLANKS.get(word) or re.escape(word) for word in words)
        yield from re.finditer(rf"(?<![a-z]){pattern}(?![a-z\d])", text, re.IGNORECASE)
