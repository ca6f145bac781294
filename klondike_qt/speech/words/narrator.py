"""The events of one action, as one utterance."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QLocale

from klondike_qt.engine import COLUMNS, KING, TURN, Card, Move, Pile, Refusal
from klondike_qt.play import events as ev
from klondike_qt.play.asking import Asked, Sought, Topic
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot
from klondike_qt.play.data_events import DataEvent
from klondike_qt.play.events import Event, Notice, Origin
from klondike_qt.text import translate

from . import advice, answers, faults, moves
from .spot_names import spot_name
from .wording import Wording, qt_date, utterance


class Narrator:
    """Puts events into words."""

    def __init__(self, controller: Controller, words: Wording) -> None:
        self._controller, self.words = controller, words

    def tell(self, events: Iterable[Event], heard: Spot | None = None) -> str:
        """Leave out what a screen reader has just said in the name of `heard`."""
        return utterance(part for event in events for part in self._sentences(event, heard))

    def _sentences(self, event: Event, heard: Spot | None) -> Iterator[str]:
        words, game, position = self.words, self._controller.game, self._controller.position
        match event:
            case ev.Moved():
                yield from moves.moved(words, event, heard)
            case ev.Arrived(spot):
                yield from self._arrived(spot, heard)
            case ev.SentUp():
                yield from moves.sent_up(words, event, heard)
            case ev.Undid():
                yield from moves.undid(words, event, position, heard)
            case ev.Dealt(origin):
                yield from self._dealt(origin)
            case ev.PickedUp(card):
                yield from self._picked_up(card, heard)
            case ev.PutBack(card):
                text = translate("Speech", "Put back {card}.", "The held card has been let go")
                yield text.format(card=words.card(card))
            case ev.Refused(move, reason):
                yield moves.refusal(words, move, reason, position)
            case ev.NoMoveFor(card):
                yield from self._no_move(card)
            case Asked(topic):
                yield from self._answer(topic)
            case Sought(cards):
                yield from (answers.whereabouts(words, game, card, heard) for card in cards)
            case ev.Offered(choice):
                yield self._choice(choice)
            case ev.Practised(key, Command() as command):
                text = translate("Speech", "{key}: {description}", "Key practice: what a key does")
                yield text.format(key=key, description=command.description)
            case ev.Practised(key) | ev.UnboundKey(key):
                text = translate("Speech", "{key} does nothing.", "A key with no command")
                yield text.format(key=key)
            case DataEvent():
                yield faults.data_event(event)
            case _:
                yield from advice.sentences(words, self._controller, event)

    def _arrived(self, spot: Spot, heard: Spot | None) -> Iterator[str]:
        position = self._controller.position
        if spot.pile is Pile.STOCK:
            count = translate("Speech", "%n card(s).", "Follows 'Stock'", len(position.stock))
            yield count if heard else answers.stock_count(position)
        elif heard is None:
            text = translate("Speech", "{name}.", "The name of what has the focus, as a sentence")
            yield text.format(name=spot_name(self.words, position, spot))

    def _dealt(self, origin: Origin) -> Iterator[str]:
        game, day = self._controller.game, self._controller.session.attempt.daily
        if origin is Origin.GUIDED:
            return
        if origin is Origin.RANDOM:
            yield translate("Speech", "New deal.", "The cards have been shuffled and dealt")
        elif origin is Origin.RESTARTED:
            yield translate("Speech", "Restarted.", "The same cards have been dealt again")
        elif origin is Origin.RESUMED:
            yield translate("Speech", "Your game is as you left it.", "At start-up")
        elif origin is Origin.DAILY and day:
            shown = QLocale().toString(qt_date(day))
            yield translate("Speech", "Daily deal for {date}.", "Just dealt").format(date=shown)
        else:
            yield answers.deal_number(game)
        yield answers.draw(game)
        if game.can_undo:
            yield translate("Speech", "%n move(s) made.", "So far", game.step.move_count)
        elif not self.words.brief:
            text = translate("Speech", "Columns: {cards}.", "The seven face-up cards of a new deal")
            yield text.format(cards=self.words.cards(filter(None, map(game.position.top, COLUMNS))))

    def _picked_up(self, card: Card, heard: Spot | None) -> Iterator[str]:
        more = len(self._controller.position.run_from(card)) - 1
        if heard or self.words.brief:
            yield translate("Speech", "Picked up.", "Follows the name of the card now held")
        else:
            if more:
                text = translate("Speech", "Picked up {card} and %n more.", "A run is held", more)
            else:
                text = translate("Speech", "Picked up {card}.", "The card is now held")
            yield text.format(card=self.words.card(card))
        if self.words.learning:
            text = translate(
                "Speech",
                "Choose its new pile and press {activate}; {cancel} puts it back.",
                "For learners; activate and cancel are keys",
            )
            yield advice.with_keys(self.words, text)

    def _no_move(self, card: Card) -> Iterator[str]:
        yield translate("Speech", "No move.", "The card cannot go anywhere; the reason follows")
        if not self.words.brief:
            reason = Refusal.KING_NEEDS_SPACE if card.rank == KING else Refusal.DOES_NOT_FIT
            yield moves.refusal(self.words, Move(card, Pile.COLUMN_1), reason, None)

    def _choice(self, choice: Move | Command | Notice) -> str:
        if isinstance(choice, Move):
            return moves.proposal(self.words, self._controller.position, choice)
        return choice.name if isinstance(choice, Command) else advice.notice(self.words, choice)

    def _answer(self, topic: Topic) -> Iterable[str]:
        words, controller = self.words, self._controller
        match topic:
            case Topic.BOARD:
                return answers.board_summary(words, controller.position)
            case Topic.MOVES if controller.position.won:
                return [moves.refusal(words, TURN, Refusal.GAME_WON, None)]
            case Topic.MOVES if controller.stuck:
                return [advice.notice(words, Notice.STUCK)]
            case Topic.MOVES:
                return answers.useful(words, controller.position)
            case Topic.PILE:
                return answers.whole_pile(words, controller.position, controller.cursor.pile)
            case Topic.FOUNDATIONS:
                return [answers.foundations(words, controller.position)]
            case Topic.STOCK:
                return answers.stock_and_waste(controller.position)
            case Topic.REACHABLE:
                return answers.reachable(words, controller.game)
            case Topic.GAME:
                number, draw = answers.deal_number(controller.game), answers.draw(controller.game)
                return [number, draw, *answers.progress(controller.session)]
