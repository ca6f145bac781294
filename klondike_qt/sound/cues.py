"""Which sound an action makes, and where."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from klondike_qt.engine import COLUMNS, Pile, Position, play, turned_up
from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.planning import places_for
from klondike_qt.play.settings.values import SayFits
from klondike_qt.speech.output.by_ear import is_played_by_ear

if TYPE_CHECKING:
    from .sounds import Sounds

_REFUSING = (
    *(Notice.EMPTY_PILE, Notice.NOTHING_TO_UNDO, Notice.NOTHING_TO_REDO, Notice.NOTHING_SAFE),
    Notice.LIMIT_PASSED,
)


def cues_for(event: Event, focus: Pile) -> list[tuple[str, Pile]]:
    """Each cue's name, with the pile that it comes from."""
    match event:
        case ev.Moved(before, move) if move.card:
            cues = [("foundation" if move.target.is_foundation else "drop", move.target)]
            if turned_up(before, play(before, move)):
                cues.append(("turn_up", before.pile_of(move.card) or focus))
            return cues
        case ev.Moved() | ev.TurnedStock() | ev.Dealt(ev.Origin.RANDOM):
            return [("stock", Pile.STOCK)]
        case ev.SentUp(_, moves, False):
            return [("foundation", moves[0].target)]
        case ev.PickedUp():
            return [("pick_up", focus)]
        case ev.PutBack() | ev.Undid() | ev.WentBack():
            return [("drop", focus)]
        case ev.Refused() | ev.NoMoveFor():
            return [("refuse", focus)]
        case Notice.EDGE:
            return [("edge", focus)]
        case Notice.WON | Notice.GOAL_REACHED:
            return [("win", Pile.COLUMN_4)]
    return [("refuse", focus)] if event in _REFUSING else []


def listening_cues(events: list[Event], now: Position, fits: bool) -> list[tuple[str, Pile]]:
    """What the eye gets at a glance. Only a card that lies face up is told of."""
    cues = []
    changes = [e for e in events if isinstance(e, ev.Moved | ev.SentUp | ev.TurnedStock)]
    if not changes or now.won:
        return []
    before, top = changes[0].before, now.top(Pile.WASTE)
    if fits and before.stock != now.stock and top and (places := places_for(now, top)):
        cues.append(("goes_home" if places[0].is_foundation else "fits", places[0]))
    cues += [("empty_column", pile) for pile in COLUMNS if before.top(pile) and not now.top(pile)][
        :1
    ]
    if Notice.STUCK in events:
        cues.append(("dead_end", Pile.COLUMN_4))
    return cues


class CuePlayer:
    """Plays the cues of an action. The audio library is loaded for the first one."""

    def __init__(self, controller: Controller, on_unavailable: Callable[[], None]) -> None:
        self._controller, self._on_unavailable = controller, on_unavailable
        self._sounds: Sounds | None = None

    def sound(self, events: list[Event]) -> None:
        preferences = self._controller.preferences
        volume = preferences[settings.SOUND_VOLUME] / 100
        if not preferences[settings.SOUNDS] or not volume:
            return
        for name, pile in self._cues(events):
            from .sounds import Cue, Sounds

            self._sounds = self._sounds or Sounds(self._on_unavailable)
            self._sounds.play(Cue(name), (arrangement(preferences).place(pile) - 3) / 3.5, volume)

    def _cues(self, events: list[Event]) -> list[tuple[str, Pile]]:
        """To someone who sees the table, "it fits" would be a hint that they did not ask for."""
        controller = self._controller
        cues = [cue for event in events for cue in cues_for(event, controller.cursor.pile)]
        say_fits = controller.preferences[settings.SAY_FITS]
        if say_fits is SayFits.ALWAYS or is_played_by_ear(controller.preferences):
            cues += listening_cues(events, controller.position, say_fits is not SayFits.NEVER)
        return cues

    def close(self) -> None:
        if self._sounds:
            self._sounds.close()
