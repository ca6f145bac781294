"""The values that settings can take. They are stored, so a member keeps its name for good."""

from enum import IntEnum, StrEnum, auto


class Verbosity(StrEnum):
    """How much the game says."""

    BRIEF = auto()
    NORMAL = auto()
    LEARNING = auto()


class Output(StrEnum):
    """Where speech goes."""

    READER = auto()
    VOICE = auto()
    DIRECT = auto()


class Route(StrEnum):
    """How a message reaches Orca."""

    AUTOMATIC = auto()
    ANNOUNCEMENT = auto()
    DESCRIPTION = auto()


class Deck(StrEnum):
    """The design of the card faces."""

    SYSTEM = auto()
    CLASSIC = auto()
    LARGE_PRINT = auto()
    FOUR_COLOUR = auto()
    HIGH_CONTRAST = auto()
    DARK = auto()


class Table(StrEnum):
    """The colour behind the cards."""

    SYSTEM = auto()
    GREEN = auto()
    BLUE = auto()
    WINE = auto()
    SLATE = auto()
    BLACK = auto()


class Animation(StrEnum):
    """How fast the cards move."""

    SYSTEM = auto()
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    NONE = auto()


class Celebration(StrEnum):
    """What the cards do after a win."""

    IN_TURN = auto()
    WREATH = auto()
    CASCADE = auto()
    FLOWERS = auto()
    NONE = auto()


class Theme(StrEnum):
    """The colours of the menus and dialogs."""

    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class SayFits(StrEnum):
    """When the game adds where a card fits."""

    WHEN_LEARNING = auto()
    ALWAYS = auto()
    NEVER = auto()


class Switches(IntEnum):
    """How many assistive switches the player uses."""

    OFF = 0
    ONE = 1
    TWO = 2


class ReplaySpeed(StrEnum):
    """How fast the viewer plays."""

    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
