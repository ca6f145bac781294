"""The visible message line, which leaves out what the table and its panels already show."""

from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Lesson, Notice
from klondike_qt.play.events import viewer as viewer
from klondike_qt.play.events.viewer import ViewerEvent, ViewerNotice
from klondike_qt.text import translate

from . import advice
from .narrator import Narrator
from .wording import Wording, utterance

_SHOWN_KINDS = (
    *(ev.Dealt, ev.Moved, ev.SentUp, ev.TurnedStock, ev.Undid, ev.PickedUp, ev.PutBack, ev.Arrived),
    *(viewer.Judged, viewer.SolutionOpened, viewer.Stepped, viewer.Skipped, viewer.SpeedSet),
    *(viewer.ViewerClosed, viewer.ReviewOpened, viewer.AtMisstep),
)
_SHOWN_NOTICES = (
    *(Notice.WON, Notice.ALREADY_WON, Notice.STUCK, Notice.LOST, Notice.NEVER_WINNABLE),
    *(Notice.REDID, Notice.EDGE, Notice.PAUSED, Notice.RESUMED, Notice.WELCOME),
    *(Notice.GUIDE_SKIPPED, Notice.FULL_SCREEN_ON, Notice.FULL_SCREEN_OFF),
    *(Notice.GOAL_PROGRESS, Notice.GOAL_REACHED, Notice.LIMIT_PASSED, Notice.IDEA_CLOSED),
    *(ViewerNotice.PLAYING, ViewerNotice.STOPPED),
)
_MAY_OFFER_KEYS = (Notice, ViewerEvent, ev.Hinted, ev.Warned, ev.Taught)


def line_text(words: Wording, controller: Controller, events: list[Event], keys: bool) -> str:
    """Without `keys` the player is using the pointer, and is not told of keys."""
    everything = words.preferences[settings.ALL_MESSAGES]
    shown = (event for event in events if everything or not _is_on_the_table(event))
    written = (_written(words.written, controller, event, keys) for event in shown)
    return utterance(written, capitals=not words.short)


def _written(words: Wording, controller: Controller, event: Event, keys: bool) -> str:
    if isinstance(event, _MAY_OFFER_KEYS):
        return utterance(advice.sentences(words, controller, event, keys))
    if isinstance(event, ev.PickedUp) and not keys:
        text = translate("Speech", "Picked up {card}.", "The card is now held")
        return text.format(card=words.card(event.card))
    return Narrator(controller, words).tell([event])


def _is_on_the_table(event: Event) -> bool:
    if isinstance(event, ev.Taught):
        return event.lesson is not Lesson.DONE
    if isinstance(event, ev.Awarded):
        return event.on_panel
    if isinstance(event, ev.PuzzleEvent):
        return event.has_a_panel
    if isinstance(event, ev.Warned):
        return _is_on_the_table(event.notice)
    return isinstance(event, _SHOWN_KINDS) or event in _SHOWN_NOTICES
