"""The events of one action, as one utterance."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from klondike_qt.engine import KING, TURN, Card, Move, Pile, Refusal
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot
from klondike_qt.play.events import Event, Notice, Origin
from klondike_qt.play.events.asking import Asked, AskedForPile, Passed, Sought, Topic
from klondike_qt.play.events.data import DataEvent
from klondike_qt.play.events.viewer import ViewerEvent, ViewerNotice, WaysOn
from klondike_qt.play.modes import Mode
from klondike_qt.play.planning import places_for
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.text import translate

from . import advice, faults, moves, piles, viewing
from .answers import game as about_game
from .answers import plans, table
from .changes import CHANGES, Changes
from .deal_names import deal_sentence
from .items import split_sentences
from .key_tips import key_tips, with_keys
from .places import place_sentence, way_back
from .short import lines as short
from .spot_names import spot_name
from .wording import Medium, Wording, sentence, utterance

_LASTING = (*CHANGES, ev.PickedUp, ev.PutBack)


def _gathered(events: list[Event], sentences: Callable[[Event], Iterable[str]]) -> list[str]:
    """An award follows the first sentence of its win, since a key may cut the figures short."""
    parts: list[str] = []
    after_headline = None
    for event in events:
        if event in (Notice.WON, Notice.GOAL_REACHED):
            after_headline = len(parts) + 1
        at = after_headline if isinstance(event, ev.Awarded) and after_headline else len(parts)
        parts[at:at] = sentences(event)
    return parts


class Narrator:
    """Puts events into words."""

    def __init__(
        self, controller: Controller, words: Wording, advised: set[Hashable] | None = None
    ) -> None:
        self._controller, self.words = controller, words
        self._advised = set() if advised is None else advised

    def for_medium(self, medium: Medium) -> "Narrator":
        return Narrator(self._controller, self.words.for_medium(medium), self._advised)

    def tell(self, events: Iterable[Event], heard: Spot | None = None) -> str:
        """Leave out what a screen reader has just said in the name of `heard`, the new focus."""
        words, events = self.words, list(events)
        if not words.short or (heard and all(isinstance(event, ev.Arrived) for event in events)):
            parts = _gathered(events, lambda event: self._sentences(event, heard))
        else:  # A message takes the name's place on the display, so it must be whole.
            parts = _gathered(short.news_first(events), lambda event: self._short(event, events))
            parts = short.with_the_hand(words, self._controller, events, parts)
        return words.without_needless_key_words(utterance(parts, capitals=not words.short))

    def is_lasting(self, events: list[Event]) -> bool:
        """Whether their whole text is to be the focus's name, and not a message.

        A name stays on a braille display, and a message is gone in seconds. A message would also
        be heard after the name of a new focus, so a move would follow the card that it uncovered.
        Voice control needs the card's own name at all times.
        """
        if self.words.preferences[settings.CARDS_AS_BUTTONS]:
            return False
        if all(isinstance(event, ev.Arrived) for event in events):
            return self._controller.cursor.pile is Pile.STOCK  # Its own name has no count.
        return self.words.short or any(isinstance(event, _LASTING) for event in events)

    def note_told(self, events: list[Event]) -> None:
        """Any advice about keys that came with these events is not to be given again."""
        self._advised.update(filter(None, map(self._advice_in, events)))

    def items(self, events: list[Event]) -> list[str]:
        """The text in parts to step through, with what it has left out to be short."""
        parts = filter(None, _gathered(events, lambda event: self._items(event, events)))
        capitals = not self.words.short
        texts = (self.words.without_needless_key_words(utterance([p], capitals)) for p in parts)
        return [item for text in texts for item in split_sentences(text)]

    def _items(self, event: Event, events: list[Event]) -> Iterable[str]:
        words, controller = self.words, self._controller
        position, known = controller.position, controller.known
        match event:
            case Asked(Topic.MOVES) if plans.left_out(position, known):
                return (line.text for line in plans.options(words, position, known))
            case Asked(Topic.PLAYABLE):
                return table.playable_items(words, position)
            case Asked(Topic.REACHABLE) if lines := plans.stock_list(words, position, known):
                return (line.text for line in lines)
            case AskedForPile(pile) if pile.is_column and not controller.open_cards:
                return table.pile_items(words, position, pile)
        in_full = not words.short or isinstance(event, (ev.Hinted, Passed, ViewerEvent))
        return self._sentences(event, None, keys=True) if in_full else self._short(event, events)

    def _advice_in(self, event: Event) -> Hashable:
        """What stands for the advice about keys that an event brings, or None."""
        controller = self._controller
        match event:
            case ev.Warned(notice):
                return self._advice_in(notice)
            case Asked(Topic.MOVES) if controller.stuck:
                return self._advice_in(Notice.STUCK)
            case Asked(Topic.MOVES) if plans.left_out(controller.position, controller.known):
                return commands.NEXT_ITEM
            case ev.Dealt() if controller.open_stock and self._is_away(event):
                return commands.ASK_STOCK
            case ev.Dealt() | Asked(Topic.GAME) if self._is_away(event):
                return commands.OWN_GAME
            case ViewerNotice.HOW_TO | WaysOn():
                return event
            case Notice() if advice.offers_keys(event):
                return event, controller.onward, self.words.keymap.buttons.in_use
        return None

    def _is_away(self, event: Event) -> bool:
        """Whether the event tells of a place from which there is a way back to the own game."""
        attempt = self._controller.attempt
        if attempt is None or attempt.kind.place is Place.OWN:
            return False
        if isinstance(event, ev.Dealt) and event.origin is not Origin.RESUMED:
            return attempt.kind is not Kind.GUIDE and event.origin is not Origin.RESTARTED
        return True

    def _short(self, event: Event, events: list[Event]) -> Iterable[str]:
        line = short.sentences(self.words, self._controller, event, alone=len(events) == 1)
        return self._sentences(event, None) if line is None else line

    def _sentences(self, event: Event, heard: Spot | None, keys: bool = False) -> Iterator[str]:
        """Advice about keys is given the first time, to a learner, and with `keys`."""
        keys = keys or self.words.learning or self._advice_in(event) not in self._advised
        words, controller = self.words, self._controller
        position = controller.position
        match event:
            case _ if isinstance(event, (*CHANGES, ev.PutBack)):
                yield from Changes(words, position, controller.cursor).sentences(event)
            case ev.Arrived(spot):
                yield from self._arrived(spot, heard)
            case ev.Dealt(origin):
                yield from self._dealt(origin, keys)
            case ev.PickedUp(card):
                yield from self._picked_up(card, heard)
            case ev.Refused(move, reason):
                yield moves.refusal(words, move, reason, position)
            case ev.NoMoveFor(card):
                yield from self._no_move(card)
            case Asked(topic):
                yield from self._answer(topic, keys)
            case AskedForPile(pile):
                yield from table.whole_pile(words, position, pile, controller.is_open(pile))
                yield table.holding(words, position, controller.held)
            case Sought(cards):
                named = heard.card if heard else None
                yield from plans.whereabouts(words, position, controller.known, cards, named)
            case Passed(cards):
                text = translate("Move", "New on the way: {cards}.", "Stock cards turned past")
                yield text.format(cards=words.cards(cards))
            case ev.Offered(choice):
                yield self._choice(choice)
            case ev.Practised(key, command):
                text = translate("Speech", "{key}: {description}", "Key practice: what a key does")
                yield text.format(key=key, description=command.description)
            case ev.UnboundKey(key):
                text = translate("Speech", "{key} does nothing.", "A key with no command")
                yield text.format(key=words.key_named(key))
            case DataEvent():
                yield faults.data_event(event)
            case _:
                yield from advice.sentences(words, controller, event, keys)

    def _arrived(self, spot: Spot, heard: Spot | None) -> Iterator[str]:
        position = self._controller.position
        if spot.pile is Pile.STOCK:
            count = translate("Speech", "%n card(s).", "Follows 'Stock'", len(position.stock))
            yield count if heard else piles.stock_count(position)
        elif heard is None:
            yield sentence(spot_name(self.words, position, spot))

    def _dealt(self, origin: Origin, keys: bool) -> Iterator[str]:
        game, attempt = self._controller.game, self._controller.session.attempt
        if attempt.kind is Kind.GUIDE and origin is not Origin.RESUMED:
            return  # Its first lesson says where the player is.
        if origin is Origin.RANDOM:
            yield translate("Speech", "New deal.", "The cards have been shuffled and dealt")
        elif origin is Origin.RESTARTED:
            yield translate("Speech", "Restarted.", "The same cards have been dealt again")
        elif attempt.kind.place is not Place.OWN:
            yield place_sentence(attempt)
        elif origin is Origin.RESUMED:
            yield translate("Speech", "Your game is as you left it.", "At start-up")
        else:
            yield deal_sentence(game.number)
        yield from about_game.goal(self.words, self._controller)
        if self._controller.cards_are_given:
            yield advice.notice(self.words, Notice.OPEN_CARDS_ON)
        yield about_game.draw(game)
        if game.can_undo and not attempt.kind.is_task:
            yield translate("Speech", "%n move(s) made.", "So far", game.step.move_count)
        elif not self.words.brief:
            yield table.column_ends(self.words, game.position)
        if keys and attempt.kind is Kind.PUZZLE and origin is not Origin.RESTARTED:
            yield from key_tips(self.words, (commands.ASK_BOARD, commands.ASK_STOCK))
        yield from way_back(self.words, attempt) if keys and origin is not Origin.RESTARTED else ()

    def _picked_up(self, card: Card, heard: Spot | None) -> Iterator[str]:
        words, position = self.words, self._controller.position
        if heard or words.brief:
            yield translate("Speech", "Picked up.", "Follows the name of the card now held")
        else:
            text = translate("Speech", "Picked up {card}.", "The card is now held")
            yield text.format(card=words.run(position.run_from(card)))
        if words.says_fits:
            home = position.pile_of(card)
            places = [pile for pile in places_for(position, card) if pile is not home]
            nowhere = translate("Pile", "fits nowhere", "Clause about a card, of either gender")
            yield sentence(piles.fits(places, by_number=False) or nowhere)
        if words.learning:
            text = translate(
                "Speech",
                "Choose its new pile and press {activate}; {cancel} puts it back.",
                "For learners; activate and cancel are keys",
            )
            yield with_keys(words, text)

    def _no_move(self, card: Card) -> Iterator[str]:
        yield translate("Speech", "No move.", "The card cannot go anywhere; the reason follows")
        if not self.words.brief:
            reason = Refusal.KING_NEEDS_SPACE if card.rank == KING else Refusal.DOES_NOT_FIT
            yield moves.refusal(self.words, Move(card, Pile.COLUMN_1), reason, None)

    def _choice(self, choice: Move | Command | Notice) -> str:
        if isinstance(choice, Move):
            return moves.proposal(self.words, self._controller.position, choice)
        if isinstance(choice, Command) and self._controller.attempt is None:
            return viewing.offer_name(choice, self._controller.mode is Mode.TRYING)
        return choice.name if isinstance(choice, Command) else advice.notice(self.words, choice)

    def _answer(self, topic: Topic, keys: bool) -> Iterable[str]:
        words, controller = self.words, self._controller
        position, open_cards = controller.position, controller.open_cards
        holding = table.holding(words, position, controller.held)
        match topic:
            case Topic.MOVES | Topic.WANTED | Topic.NEXT_FIT if position.won:
                return [moves.refusal(words, TURN, Refusal.GAME_WON, None)]
            case Topic.MOVES if controller.stuck:
                return advice.sentences(words, controller, Notice.STUCK, keys)
            case Topic.MOVES:
                more = [commands.NEXT_ITEM] if plans.left_out(position, controller.known) else []
                tips = key_tips(words, more) if keys else []
                return [*plans.useful(words, position, controller.known), *tips]
            case Topic.NEXT_FIT:
                return plans.no_next_fit(words, position, controller.known)
            case Topic.WANTED:
                return plans.wanted(words, position)
            case Topic.REACHABLE:
                return plans.reachable(words, position, controller.known)
            case Topic.BOARD:
                return [holding, *table.summary(words, position, open_cards)]
            case Topic.PLAYABLE:
                return table.playable(words, position)
            case Topic.FOUNDATIONS:
                return [table.foundations(words, position)]
            case Topic.STOCK:
                return table.stock_and_waste(words, position, controller.open_stock)
            case Topic.GAME:
                return [*about_game.information(words, controller, keys), holding]
