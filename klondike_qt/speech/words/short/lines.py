"""Which events have a short line, and their order."""

from collections.abc import Iterable

from klondike_qt.engine import Move, Pile, Refusal
from klondike_qt.play import events as ev
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.events.asking import Asked, Passed, Topic
from klondike_qt.play.events.viewer import Judged
from klondike_qt.play.planning import places_for
from klondike_qt.text import translate

from ..changes import are_only_counted
from ..wording import Wording, sentence, utterance
from . import answers, changes, forms, moves, review


def news_first(events: list[Event]) -> list[Event]:
    """What only led up to the action goes to the end of the line."""
    preludes = (Notice.REDID, Notice.RESUMED, Notice.ASSISTED)
    return sorted(events, key=lambda event: event in preludes or isinstance(event, Judged))


def sentences(
    words: Wording, controller: Controller, event: Event, alone: bool
) -> Iterable[str] | None:
    """None if the event has no short line. It is `alone` if it is all that the action tells."""
    position = controller.position
    match event:
        case ev.Moved(before, move):
            return [changes.moved(words, before, move)]
        case ev.TurnedStock(before, turns):
            return [changes.turned(words, before, turns, sought=True)]
        case ev.SentUp(finishing=False):
            return [changes.sent_up(words, event)]
        case ev.Undid(undone) if not are_only_counted(undone):
            return changes.undid(words, position, undone)
        case Passed():
            return []  # None of them fits, and stepping through the line names them.
        case ev.PickedUp(card):
            places = set(places_for(position, card)) - {position.pile_of(card)}
            fits = forms.fits(sorted(places)) if words.says_fits else ""
            return [forms.line(forms.held(words, card), fits)]
        case ev.PutBack(card) if alone:
            text = translate("Braille", "{card} put back.", "The held card has been let go")
            return [text.format(card=words.card(card))]
        case ev.PutBack():
            return []
        case ev.Refused(move, reason) if line := moves.refusal(words, move, reason, position):
            return [line]
        case ev.NoMoveFor(card):
            no_move = translate(
                "Speech", "No move.", "The card cannot go anywhere; the reason follows"
            )
            move = Move(card, Pile.COLUMN_1)
            return [no_move, moves.refusal(words, move, Refusal.DOES_NOT_FIT, position)]
        case ev.Hinted():
            return [moves.hint(words, controller.game, event)]
        case Asked(Topic.PLAYABLE):
            return [answers.playable(words, position)]
        case Asked(Topic.WANTED) if not position.won:
            return [answers.wanted(words, position)]
    return review.sentences(words, event)


def with_the_hand(
    words: Wording, controller: Controller, events: list[Event], parts: list[str]
) -> list[str]:
    """Every line ends with the held card. So "Put back" can be left out of a full one."""
    kinds = set(map(type, events))
    if controller.held and ev.Refused in kinds:  # The refusal has named the card.
        return [*parts, translate("Braille", "Still held.", "The refused card is not put back")]
    if controller.held and ev.PickedUp not in kinds:
        return [*parts, sentence(forms.held(words, controller.held))]
    if ev.PutBack in kinds and len(events) > 1:
        ended = [*parts, translate("Braille", "Put back.", "Ends a line: the held card is let go")]
        return ended if len(utterance(ended)) <= forms.BRAILLE_CELLS else parts
    return parts
