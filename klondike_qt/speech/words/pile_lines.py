"""The board as lines of text that know where each card's name stands."""

from typing import NamedTuple

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Pile, Position
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot, showing, top_spot
from klondike_qt.play.modes import Mode
from klondike_qt.text import translate

from .answers import table
from .piles import pile_name
from .wording import Wording, capitalised, utterance

_PILES_BY_LINE = ((Pile.STOCK,), (Pile.WASTE,), FOUNDATIONS, *((pile,) for pile in COLUMNS))


class Mention(NamedTuple):
    """A card's name in a line."""

    start: int
    end: int
    spot: Spot


class PileLine(NamedTuple):
    """A pile, or the four foundations."""

    text: str
    top: Spot  # What the line stands for, outside its cards' names.
    mentions: tuple[Mention, ...] = ()

    def spot_at(self, offset: int) -> Spot:
        """The characters on either side of a name count as part of it, the later name first."""
        near = (m.spot for m in reversed(self.mentions) if m.start - 1 <= offset <= m.end)
        return next(near, self.top)

    def mention_of(self, spot: Spot) -> Mention | None:
        return next((mention for mention in self.mentions if mention.spot == spot), None)


def row_of(pile: Pile) -> int:
    return next(row for row, piles in enumerate(_PILES_BY_LINE) if pile in piles)


def pile_lines(words: Wording, controller: Controller) -> list[PileLine]:
    """The held card stands in brackets. A pause leaves only the piles' names."""
    position, lines = controller.position, []
    for piles in _PILES_BY_LINE:
        top = top_spot(position, next(filter(position.top, piles), piles[0]))
        if controller.mode is Mode.PAUSED:
            all_four = translate("Name", "Foundations", "Name of the four piles together")
            lines.append(PileLine(all_four if top.pile.is_foundation else pile_name(top.pile), top))
            continue
        text = _text(words, position, top.pile, controller.is_open(top.pile))
        if controller.held and (span := _find(words, text, controller.held)):
            start, end = span
            text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
        spots = (Spot(pile, card) for pile in piles for card in showing(position, pile))
        found = ((_find(words, text, spot.card), spot) for spot in spots if spot.card)
        mentions = sorted(Mention(*span, spot) for span, spot in found if span)
        lines.append(PileLine(text, top, tuple(mentions)))
    return lines


def _text(words: Wording, position: Position, pile: Pile, open_cards: bool) -> str:
    if pile.is_foundation:
        return table.foundations(words, position)
    return utterance(table.whole_pile(words, position, pile, open_cards))


def _find(words: Wording, text: str, card: Card) -> tuple[int, int] | None:
    """A translation may use any form of the name, and may start its sentence with it."""
    name = words.card(card)
    for form in sorted({*name.spellings, capitalised(name)}, key=len, reverse=True):
        if (start := text.find(form)) >= 0:
            return start, start + len(form)
    return None
