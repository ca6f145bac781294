"""Sentences about moves that have been made or undone. The cause comes first, then its effects."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from klondike_qt.engine import TURN, Card, Move, Pile, Position, play, turned_up
from klondike_qt.grammar import Name
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot
from klondike_qt.play.events import Event
from klondike_qt.play.planning import places_for
from klondike_qt.text import translate

from . import piles
from .wording import Wording, listed, sentence

CHANGES = (ev.Moved, ev.SentUp, ev.TurnedStock, ev.Undid)
_MOST_UNDONE_BY_NAME = 8  # More cards than this come back only from an auto-finish or a long A.


def are_only_counted(undone: Sequence[Move]) -> bool:
    """Whether moves that have been undone are too mixed or too many to be named."""
    cards = sum(move.card is not None for move in undone)
    return 0 < cards < len(undone) or cards > _MOST_UNDONE_BY_NAME


class Changes:
    """Words the changes of one action, which has left the table as `now` and the focus there."""

    def __init__(self, words: Wording, now: Position, focus: Spot) -> None:
        self._words, self._now, self._focus = words, now, focus

    def sentences(self, event: Event) -> Iterator[str]:
        match event:
            case ev.Moved(before, move) if move.card is None:
                yield from self._turned(before, 1)
            case ev.Moved():
                yield from self._moved(event)
            case ev.TurnedStock(before, turns):
                yield from self._turned(before, turns, sought=True)
            case ev.SentUp():
                yield from self._sent_up(event)
            case ev.Undid(moves):
                yield from self._undid(moves)
            case ev.PutBack(card):
                text = translate("Speech", "Put back {card}.", "The held card has been let go")
                yield text.format(card=self._words.card(card))

    # Cards

    def _moved(self, event: ev.Moved) -> Iterator[str]:
        words, before, (card, target) = self._words, event.before, event.move
        source = before.pile_of(card) if card else None
        assert card is not None and source is not None
        if event.chosen:
            yield self._chosen_move(card, target, before.top(target))
        else:
            text = translate(
                "Move", "{card} {origin} {destination}.", "A move: 'from the waste', 'to column 5'"
            )
            yield text.format(
                card=words.run(before.run_from(card)),
                origin=piles.origin(source),
                destination=piles.destination(target),
            )
        if event.instead_of:
            yield translate("Move", "It fits; the held card did not.", "Another card moved instead")
        yield from self._uncovered(before, play(before, event.move), source)

    def _chosen_move(self, card: Card, target: Pile, under: Card | None) -> str:
        """Only what the player did not choose: the column after P, the card after putting down."""
        words = self._words
        if target.is_foundation and words.learning:
            text = translate("Move", "{card} to the foundation.", "A move that was made")
        elif target.is_foundation:
            text = translate("Move", "{card} home.", "Moved to the foundation, at its shortest")
        elif under and words.learning:
            text = translate(
                "Move", "{card} on {target}, column {column}.", "Moved onto another card"
            )
        elif under and self._focus.card == card:
            text = translate("Move", "{card} on {target}.", "A card was moved onto another")
        else:
            text = translate("Move", "{card} to column {column}.", "A move that was made")
        lower = under and words.card(under)
        return text.format(card=words.card(card), target=lower, column=int(target))

    def _uncovered(self, before: Position, after: Position, source: Pile) -> Iterator[str]:
        """What the source pile shows, now that cards have left it."""
        words, top = self._words, after.top(source)
        if source.is_foundation:
            return
        if source is Pile.WASTE:
            yield piles.waste_top(words, after)
            yield self._fits(top)
        elif top is None:
            yield piles.empty_column(words, source)
        elif top in turned_up(before, after):
            text = translate("Move", "Revealed {card}.", "A face-down card has been turned face up")
            yield text.format(card=words.card(top))
            yield self._fits(top)
        elif not words.brief or self._focus.card == top:
            text = translate("Move", "Uncovered {card}.", "A face-up card is now its column's last")
            yield text.format(card=words.card(top))

    def _fits(self, card: Card | None, wanted: bool = False) -> str:
        """Nothing for a card that a later move of the same action has sent home."""
        pile = self._now.pile_of(card) if card else None
        if not (card and pile and (wanted or self._words.says_fits)) or pile.is_foundation:
            return ""
        clause = piles.fits(places_for(self._now, card), by_number=False)
        return sentence(clause) if clause else ""

    def _sent_up(self, event: ev.SentUp) -> Iterator[str]:
        cards = [move.card for move in event.moves if move.card]
        if event.finishing:
            yield translate("Move", "%n card(s) sent up.", "To the foundations", len(cards))
            return
        positions = list(accumulate(event.moves, play, initial=event.before))
        sources = {
            card: source
            for position, card in zip(positions, cards, strict=False)
            if (source := position.pile_of(card))
        }
        text = translate("Move", "Sent up {cards}.", "To the foundations; cards is a list of names")
        names = (self._sent_card(event.before, *sent) for sent in sources.items())
        yield text.format(cards=Name.joined(names, listed))
        for source in dict.fromkeys(sources.values()):
            yield from self._left_by_sending(event.before, positions[-1], source)

    def _sent_card(self, before: Position, card: Card, source: Pile) -> Name:
        """The player cannot know the column of a card that was face down until now."""
        name = self._words.card(card)
        if before.pile_of(card):
            return name
        text = translate("Move", "{name} {origin}", "In a list: a card and 'from column 3'")
        return name.within(text, origin=piles.origin(source))

    def _left_by_sending(self, before: Position, after: Position, source: Pile) -> Iterator[str]:
        """Several piles may have changed, so a column's new card is told with its number."""
        top = after.top(source)
        if not (top and source.is_column):
            yield from self._uncovered(before, after, source)
        elif top in turned_up(before, after):
            text = translate("Move", "Revealed {card}, column {column}.", "It was face down there")
            yield text.format(card=self._words.card(top), column=int(source))
            yield self._fits(top)
        elif self._focus.card == top:
            yield from self._uncovered(before, after, source)

    # The stock

    def _turned(self, before: Position, turns: int, sought: bool = False) -> Iterator[str]:
        """A card that was `sought` is told with its turns and its places, whatever the settings."""
        words = self._words
        *_, after = accumulate([TURN] * turns, play, initial=before)
        if after.pass_number > before.pass_number:
            yield translate("Move", "Stock refilled.", "The waste has become the stock again")
            yield piles.passes_left(after)
        if not after.waste:
            return
        top, *under = after.fan[::-1]
        names_under = words.learning or not (words.brief or piles.has_seen_the_stock(before))
        count = translate("Move", "after %n turn(s)", "Clause after a card's name", turns)
        clauses = [words.card(top), count if sought else ""]
        if fits := self._fits(top, wanted=sought):
            yield from (sentence(*clauses), fits)
            yield piles.under_the_top(words, after) if names_under else ""
        else:
            yield sentence(*clauses, piles.over(words.cards(under)) if names_under else "")
        if not after.stock:
            yield translate("Move", "Stock empty.", "Its last card has been turned")

    # Undo

    def _undid(self, moves: Sequence[Move]) -> Iterator[str]:
        words, now = self._words, self._now
        if not any(move.card for move in moves):
            yield translate("Move", "Undone: %n turn(s).", "Of the stock, after undo", len(moves))
            yield piles.waste_top(words, now)
        elif are_only_counted(moves):
            yield translate("Move", "Undone: %n move(s).", "After undo", len(moves))
        else:
            steps = list(zip(accumulate(moves, play, initial=now), moves, strict=False))
            first, *rest = (line for step in reversed(steps) for line in self._taken_back(*step))
            text = translate("Move", "Undone: {move}", "move is a sentence: a card went back")
            yield from (text.format(move=first), *rest)

    def _taken_back(self, before: Position, move: Move) -> Iterator[str]:
        words, card = self._words, move.card
        source = before.pile_of(card) if card else None
        assert card is not None and source is not None
        text = translate("Move", "{card} {origin} back {destination}.", "A move was undone")
        yield text.format(
            card=words.run(before.run_from(card)),
            origin=piles.origin(move.target),
            destination=piles.destination(source),
        )
        for hidden in turned_up(before, play(before, move)):
            text = translate("Move", "{card} is hidden again.", "After undo: it lies face down")
            yield text.format(card=words.card(hidden))
