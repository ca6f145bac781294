"""Where each setting stands in the settings dialog."""

import sys
from typing import Any, NamedTuple

from klondike_qt.play import settings as s
from klondike_qt.text import Text

from .preferences import Setting


class Group(NamedTuple):
    """Settings that belong together. A search looks in the heading too."""

    heading: Text | None
    members: tuple[Setting[Any], ...]


FOR_NEW_GAMES: tuple[Setting[Any], ...] = (s.DRAW, s.LEVEL, s.SCORING, s.PASSES, s.TAKE_BACK)
_ORCA: tuple[Setting[Any], ...] = (s.ROUTE,) if sys.platform == "linux" else ()
# On macOS the cards are always buttons.
_ROLE: tuple[Setting[Any], ...] = () if sys.platform == "darwin" else (s.CARDS_AS_BUTTONS,)

# fmt: off
SECTIONS: dict[Text, tuple[Group, ...]] = {
    Text("Settings", "Playing", "Section"): (
        Group(None, (s.SOUNDS, s.SOUND_VOLUME, s.SINGLE_CLICK, s.AUTO_SEND)),
        Group(Text("Settings", "Rules for new games", "Heading"), FOR_NEW_GAMES),
        Group(Text("Settings", "Hints", "Heading"), (s.FAIR_HINTS, s.WARN_LOST)),
    ),
    Text("Settings", "Appearance", "Section: the look of the cards and the table"): (
        Group(None, (s.THEME,)),
        Group(None, (s.DECK, s.BACK, s.TABLE)),
    ),
    Text("Settings", "Display", "Section: what is shown, how large, and how it moves"): (
        Group(None, (s.SHOW_CLOCK, s.SHOW_SCORE, s.MARK_LAST_MOVE, s.ALL_MESSAGES, s.LEFT_HANDED)),
        Group(Text("Settings", "Motion", "Heading: animation"), (s.ANIMATION, s.CELEBRATION)),
        Group(Text("Settings", "Low vision", "Heading"), (s.ZOOM, s.MAGNIFIER, s.COLLAPSE)),
    ),
    Text("Settings", "Speech", "Section"): (
        Group(None, (s.VERBOSITY, s.SAY_FITS, s.SHORT_NAMES, *_ROLE)),
        Group(None, (s.OUTPUT, *_ORCA, s.VOICE, s.VOICE_RATE, s.VOICE_PITCH, s.VOICE_VOLUME)),
    ),
    Text("Settings", "Keys", "Section: of the keyboard"): (
        Group(None, (s.CHARACTER_KEYS, s.KEYS)),
    ),
    Text("Settings", "Controller", "Section: a game controller, or gamepad"): (
        Group(None, (s.GAMEPAD, s.BUTTONS)),
    ),
    Text("Settings", "Tremor and switches", "Section: for a shaky hand, and assistive buttons"): (
        Group(None, (s.DRAGGING, s.REPEAT_PAUSE)),
        Group(None, (s.SWITCHES, s.FIRST_SWITCH, s.SECOND_SWITCH, s.SCAN_TIME)),
    ),
    Text("Settings", "Language", "Section"): (
        Group(None, (s.LANGUAGE, s.ENGLISH_INDICES, s.KANA)),
    ),
}
# fmt: on
