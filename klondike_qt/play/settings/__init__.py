"""Every setting, declared once. The settings dialog is made from `sections.py`."""

import sys
from typing import Any

from klondike_qt.engine import Options, Scoring
from klondike_qt.languages import LANGUAGES
from klondike_qt.text import Text

from .preferences import Preferences, Setting
from .values import (
    Animation,
    Celebration,
    Deck,
    Output,
    ReplaySpeed,
    Route,
    SayFits,
    Switches,
    Table,
    Theme,
    Verbosity,
)

SYSTEM = "system"
_FOLLOW_SYSTEM = Text("Settings", "Follow the system", "Choice: use the operating system's setting")

# fmt: off
VERBOSITY = Setting("verbosity", Verbosity.NORMAL,
    Text("Settings", "Verbosity", "How much is spoken"), {
    Verbosity.BRIEF: Text("Settings", "Brief", "Verbosity"),
    Verbosity.NORMAL: Text("Settings", "Normal", "Verbosity"),
    Verbosity.LEARNING: Text("Settings", "Learning: adds colours and keys", "Verbosity"),
})
SHORT_NAMES = Setting("short_names", False,
    Text("Settings", "Short card names for braille", "Check box: 9D for 9 of diamonds"))
SAY_FITS = Setting("say_fits", SayFits.WHEN_LEARNING,
    Text("Settings", "Say where a card fits", "When it is turned, turned up or picked up"), {
    SayFits.WHEN_LEARNING: Text("Settings", "At the Learning level", "Say where a card fits"),
    SayFits.ALWAYS: Text("Settings", "Always", "Say where a card fits"),
    SayFits.NEVER: Text("Settings", "Never", "Say where a card fits"),
})
CARDS_AS_BUTTONS = Setting("cards_as_buttons", False,
    Text("Settings", "Cards are buttons, for voice control", "Check box"))
OUTPUT = Setting[Output]("output", Output.READER,
    Text("Settings", "Speak through", "Where speech goes"), {
    Output.READER: Text("Settings", "Screen reader", "Speak through"),
    Output.VOICE: Text("Settings", "Own voice, if no screen reader runs",
                  "Speak through: the game's own text-to-speech"),
    **({Output.DIRECT: Text("Settings", "NVDA or JAWS directly", "Speak through")}
       if sys.platform == "win32" else {}),
})
ROUTE = Setting[Route]("route", Route.AUTOMATIC,
    Text("Settings", "Messages to Orca", "How messages reach the Orca screen reader"), {
    Route.AUTOMATIC: Text("Settings", "Automatic", "Messages to Orca"),
    Route.ANNOUNCEMENT: Text("Settings", "As announcements (Orca 46 and later)",
        "Messages to Orca"),
    Route.DESCRIPTION: Text("Settings", "As descriptions (Orca 45 and earlier)",
        "Messages to Orca"),
})
VOICE = Setting("voice", "", Text("Settings", "Own voice", "Which text-to-speech voice"))
VOICE_RATE = Setting("voice_rate", 50,
    Text("Settings", "Voice rate", "Speed of speech"), span=range(0, 101, 5))
VOICE_PITCH = Setting("voice_pitch", 50,
    Text("Settings", "Voice pitch", "How high or low the speech is"), span=range(0, 101, 5))
VOICE_VOLUME = Setting("voice_volume", 100,
    Text("Settings", "Voice volume", "Loudness of speech"), span=range(10, 101, 5))
SOUNDS = Setting("sounds", True, Text("Settings", "Play sounds", "Check box; off is mute"))
SOUND_VOLUME = Setting("sound_volume", 60,
    Text("Settings", "Sound volume", "Loudness of sound cues"), span=range(0, 101, 5))

LANGUAGE = Setting[str]("language", SYSTEM, Text("Settings", "Language", "Of the whole game"),
    {SYSTEM: _FOLLOW_SYSTEM, **{code: language.name for code, language in LANGUAGES.items()}})
ENGLISH_INDICES = Setting("english_indices", False,
    Text("Settings", "Keep A, J, Q and K on the cards", "Check box: not the local letters"))
KANA = Setting("kana", False,
    Text("Settings", "Give the screen reader kana instead of kanji",
         "Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak"))
THEME = Setting("theme", Theme.SYSTEM,
    Text("Settings", "Theme of menus and dialogs", "Light or dark"), {
    Theme.SYSTEM: _FOLLOW_SYSTEM,
    Theme.LIGHT: Text("Settings", "Light", "Theme: bright colours"),
    Theme.DARK: Text("Settings", "Dark", "Theme"),
})
DECK = Setting("deck", Deck.SYSTEM,
    Text("Settings", "Deck", "The design of the card faces"), {
    Deck.SYSTEM: _FOLLOW_SYSTEM,
    Deck.CLASSIC: Text("Settings", "Classic", "Deck"),
    Deck.LARGE_PRINT: Text("Settings", "Large print", "Deck"),
    Deck.FOUR_COLOUR: Text("Settings", "Four colours", "Deck"),
    Deck.HIGH_CONTRAST: Text("Settings", "High contrast", "Deck"),
    Deck.DARK: Text("Settings", "Dark faces", "Deck: light symbols on dark cards"),
})
TABLE = Setting("table", Table.SYSTEM,
    Text("Settings", "Table", "The colour behind the cards"), {
    Table.SYSTEM: _FOLLOW_SYSTEM,
    Table.GREEN: Text("Settings", "Green", "Table colour"),
    Table.BLUE: Text("Settings", "Blue", "Table colour"),
    Table.WINE: Text("Settings", "Wine red", "Table colour"),
    Table.SLATE: Text("Settings", "Slate grey", "Table colour"),
    Table.BLACK: Text("Settings", "Black", "Table colour"),
})
BACK = Setting("back", "blue", Text("Settings", "Card back", "The design of face-down cards"), {
    "blue": Text("Settings", "Blue", "Card back"),
    "red": Text("Settings", "Red", "Card back"),
    "green": Text("Settings", "Green", "Card back"),
    "waves": Text("Settings", "Waves", "Card back: two fish among waves"),
    "sunburst": Text("Settings", "Sunburst", "Card back: gold rays on black"),
    "night": Text("Settings", "Night sky", "Card back: stars and moons"),
    "plain": Text("Settings", "Plain", "Card back with no pattern"),
})
ZOOM = Setting("zoom", 100,
    Text("Settings", "Zoom in percent", "Size of the board"), span=range(100, 301, 25))
MAGNIFIER = Setting("magnifier", False,
    Text("Settings", "Show the focused card enlarged", "Check box"))
COLLAPSE = Setting("collapse", False,
    Text("Settings", "Show face-down cards as one, with a count", "Check box"))
LEFT_HANDED = Setting("left_handed", False,
    Text("Settings", "Left-handed layout", "Check box: stock and foundations swap sides"))
ANIMATION = Setting("animation", Animation.SYSTEM,
    Text("Settings", "Animation", "Speed of card motion"), {
    Animation.SYSTEM: _FOLLOW_SYSTEM,
    Animation.SLOW: Text("Settings", "Slow", "Animation"),
    Animation.NORMAL: Text("Settings", "Normal", "Animation"),
    Animation.FAST: Text("Settings", "Fast", "Animation"),
    Animation.NONE: Text("Settings", "None", "Animation"),
})
CELEBRATION = Setting("celebration", Celebration.IN_TURN,
    Text("Settings", "Celebration", "What the cards do after a win"), {
    Celebration.IN_TURN: Text("Settings", "Each in turn", "Celebration: another one every time"),
    Celebration.WREATH: Text("Settings", "Wreath and fireworks", "Celebration"),
    Celebration.CASCADE: Text("Settings", "Bouncing cards", "Celebration"),
    Celebration.FLOWERS: Text("Settings", "Flowers", "Celebration: each suit opens in a circle"),
    Celebration.NONE: Text("Settings", "None", "Celebration"),
})
SHOW_CLOCK = Setting("show_clock", True, Text("Settings", "Show the clock", "Check box"))
SHOW_SCORE = Setting("show_score", True, Text("Settings", "Show the score", "Check box"))
MARK_LAST_MOVE = Setting("mark_last_move", False,
    Text("Settings", "Mark the last move", "Check box: on the table"))
ALL_MESSAGES = Setting("all_messages", False,
    Text("Settings", "Show every message", "Check box: on the line under the table"))

# A newcomer is given "fair" at the first start. Earlier players have no stored value.
LEVEL = Setting("level", "winnable", Text("Settings", "New deals", "Which shuffles are dealt"), {
    "fair": Text("Settings", "Fair", "New deals: ones that the coach has won without peeking"),
    "winnable": Text("Settings", "Winnable", "New deals"),
    "easy": Text("Settings", "Winnable and easy", "New deals"),
    "medium": Text("Settings", "Winnable and medium", "New deals"),
    "hard": Text("Settings", "Winnable and hard", "New deals"),
    "any": Text("Settings", "Any shuffle", "New deals: winnable or not"),
})
FAIR_HINTS = Setting("fair_hints", False,
    Text("Settings", "Fair hints only: never show the winning move", "Check box"))
WARN_LOST = Setting("warn_lost", False,
    Text("Settings", "Warn when the game is lost (sees hidden cards)", "Check box"))
AUTO_SEND = Setting("auto_send", False,
    Text("Settings", "Send up safe cards after every move", "Check box: to the foundations"))
SINGLE_CLICK = Setting("single_click", False,
    Text("Settings", "A single click plays a card", "Check box: instead of a double click"))
DRAGGING = Setting("dragging", True,
    Text("Settings", "Cards can be dragged", "Check box; when off, every press is a click"))
REPEAT_PAUSE = Setting("repeat_pause", 0,
    Text("Settings", "Ignore a repeated press, in milliseconds",
         "For a shaky hand: how long a second press of the same key or place does nothing"),
    span=range(0, 2001, 100))

DRAW = Setting("draw", 3, Text("Settings", "Cards to turn", "How many leave the stock at once"), {
    3: Text("Settings", "Draw three", "Three cards are turned at once"),
    1: Text("Settings", "Draw one", "One card is turned at once"),
})
PASSES = Setting[int | None]("passes", None,
    Text("Settings", "Passes through the stock", "How often the stock can be gone through"), {
    None: Text("Settings", "Unlimited", "Passes"),
    3: Text("Settings", "Three", "Passes"),
    1: Text("Settings", "One", "Passes"),
})
TAKE_BACK = Setting("take_back", True,
    Text("Settings", "Cards may come back off a foundation", "Check box"))
SCORING = Setting("scoring", "standard", Text("Settings", "Scoring", "How points are counted"), {
    "standard": Text("Settings", "Standard", "Scoring"),
    "vegas": Text("Settings", "Vegas", "Scoring, as in a Las Vegas casino"),
    "none": Text("Settings", "None", "Scoring"),
})

CHARACTER_KEYS = Setting("character_keys", True,
    Text("Settings", "Single letters and digits are commands", "Check box: keys such as U and 3"))
SWITCHES = Setting("switches", Switches.OFF,
    Text("Settings", "Switch access", "Playing with one or two assistive buttons"), {
    Switches.OFF: Text("Settings", "Off", "Switch access"),
    Switches.ONE: Text("Settings", "One switch: the choices come by in turn", "Switch access"),
    Switches.TWO: Text("Settings", "Two switches: the first steps, the second chooses",
        "Switch access"),
})
# A key's name, or one of the names in input/switches.py.
FIRST_SWITCH = Setting("first_switch", "Space",
    Text("Settings", "First switch", "Which key, click or button it is"))
SECOND_SWITCH = Setting("second_switch", "Return",
    Text("Settings", "Second switch", "Which key, click or button it is"))
GAMEPAD = Setting("gamepad", True,
    Text("Settings", "Play with a controller", "Check box: a game controller, or gamepad"))
SCAN_TIME = Setting("scan_time", 2000,
    Text("Settings", "Scan step in milliseconds", "How long one switch stays on each choice"),
    span=range(250, 10_001, 250))
# fmt: on

OUTPUT_BEFORE_VOICE = Setting("output_before_voice", Output.READER, choices=OUTPUT.choices)
VOICE_LOCALE = Setting("voice_locale", "")  # The language in which VOICE was chosen.
DECK_FILE = Setting("deck_file", "")  # A path. If it is empty or missing, DECK applies.
BACK_PICTURE = Setting("back_picture", "")
TABLE_PICTURE = Setting("table_picture", "")
KEYS = Setting[dict[str, Any]]("keys", {})
BUTTONS = Setting[dict[str, Any]]("buttons", {})
NEXT_DEAL = Setting[dict[str, Any]]("next_deal", {})
WELCOMED = Setting("welcomed", False)
FIRST_START_STRIP = Setting("first_start_strip", False)  # Whether it is still on offer.
PEEKING_ACCEPTED = Setting("peeking_accepted", False)
GUIDE_PLACE = Setting[dict[str, Any]]("guide_place", {})
REPLAY_SPEED = Setting[ReplaySpeed](
    "replay_speed",
    ReplaySpeed.NORMAL,
    choices={
        ReplaySpeed.SLOW: Text("Viewer", "Slow", "Speed of a replay"),
        ReplaySpeed.NORMAL: Text("Viewer", "Normal", "Speed of a replay"),
        ReplaySpeed.FAST: Text("Viewer", "Fast", "Speed of a replay"),
    },
)
CELEBRATION_TURN = Setting("celebration_turn", 0)
GEOMETRY = Setting("geometry", "")

RULES: tuple[Setting[Any], ...] = (DRAW, PASSES, TAKE_BACK, SCORING)


def chosen_options(preferences: Preferences) -> Options:
    """The rules for the next new deal."""
    scoring = Scoring(preferences[SCORING])
    return Options(preferences[DRAW], preferences[PASSES], preferences[TAKE_BACK], scoring)
