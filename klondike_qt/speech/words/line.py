"""The visible message line, which leaves out what the table and its panels already show."""

from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play import viewer_events as viewer
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Lesson, Notice
from klondike_qt.play.viewer_events import ViewerEvent, ViewerNotice

from . import advice
from .narrator import Narrator
from .wording import Wording, utterance

_SHOWN_KINDS = (
    *(ev.Dealt, ev.Moved, ev.SentUp, ev.TurnedStock, ev.Undid, ev.PickedUp, ev.PutBack, ev.Arrived),
    *(viewer.Judged, viewer.SolutionOpened, viewer.Stepped, viewer.Jumped, viewer.SpeedSet),
    viewer.ViewerClosed,
)
_SHOWN_NOTICES = (
    *(Notice.WON, Notice.ALREADY_WON, Notice.STUCK, Notice.LOST, Notice.NEVER_WINNABLE),
    *(Notice.REDID, Notice.EDGE, Notice.PAUSED, Notice.RESUMED, Notice.WELCOME),
    *(Notice.GUIDE_SKIPPED, Notice.FULL_SCREEN_ON, Notice.FULL_SCREEN_OFF),
    *(ViewerNotice.PLAYING, ViewerNotice.STOPPED),
)
_MAY_OFFER_KEYS = (Notice, ViewerEvent, ev.Hinted, ev.Warned, ev.Taught)


def line_text(words: Wording, controller: Controller, events: list[Event], keys: bool) -> str:
    """Without `keys` the player is using the pointer, and is not told of keys."""
    everything, narrator = words.preferences[settings.ALL_MESSAGES], Narrator(controller, words)
    return utterance(
        utterance(advice.sentences(words, controller, event, keys))
        if isinstance(event, _MAY_OFFER_KEYS)
        else narrator.tell([event])
        for event in events
        if everything or not _is_on_the_table(event)
    )


def _is_on_the_table(event: Event) -> bool:
    if isinstance(event, ev.Taught):
        return event.lesson is not Lesson.DONE
    if isinstance(event, ev.Warned):
        return event.notice in _SHOWN_NOTICES
    return isinstance(event, _SHOWN_KINDS) or event in _SHOWN_NOTICES
