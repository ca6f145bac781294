"""Which sound an action makes, and where."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from klondike_qt.engine import Pile, play, turned_up
from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice

if TYPE_CHECKING:
    from .sounds import Sounds

_REFUSING = (Notice.EMPTY_PILE, Notice.NOTHING_TO_UNDO, Notice.NOTHING_TO_REDO, Notice.NOTHING_SAFE)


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
        case Notice.WON:
            return [("win", Pile.COLUMN_4)]
    return [("refuse", focus)] if event in _REFUSING else []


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
        for event in events:
            for name, pile in cues_for(event, self._controller.cursor.pile):
                from .sounds import Cue, Sounds

                self._sounds = self._sounds or Sounds(self._on_unavailable)
                self._sounds.play(
                    Cue(name), (arrangement(preferences).place(pile) - 3) / 3.5, volume
                )

    def close(self) -> None:
        if self._sounds:
            self._sounds.close()
