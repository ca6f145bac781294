"""The colours of every deck, card back and table."""

from typing import Literal, NamedTuple

# A mark is a bright line in a dark casing, so one of its tones stands out on anything.
MARK_LIGHT = "#ffe14d"
MARK_DARK = "#101014"


class SuitColours(NamedTuple):
    ink: str  # Indices and pips.
    robe: str  # The court's main cloth.
    lining: str  # The court's second cloth.
    panel: str  # Behind the court figure.


class Deck(NamedTuple):
    paper: str
    edge: str
    suits: tuple[SuitColours, SuitColours, SuitColours, SuitColours]  # Indexed by `Suit`.
    layout: Literal["pips", "large"] = "pips"
    strip: float = 0.17  # The share of a covered card's height that holds its index.
    banded: bool = False  # Clubs and spades have their index reversed out of a solid band.
    edge_width: float = 0.4
    outline: str = "#23203a"
    gold: str = "#f0bf4c"
    linen: str = "#fffdf6"
    skin: str = "#fbdfc4"


class Table(NamedTuple):
    colour: str
    ink: str  # Empty places, and text on the table.
    felt: bool = True


class Back(NamedTuple):
    colour: str
    tracery: str
    gold: str
    drawing: str = "back"


_CLASSIC = (
    SuitColours("#14141c", "#1f6b57", "#27386e", "#e6f0ec"),
    SuitColours("#b00a1c", "#d9482b", "#1f6f80", "#fdf0d8"),
    SuitColours("#b00a1c", "#c21f38", "#2c4a94", "#fdeadf"),
    SuitColours("#14141c", "#2c4a94", "#5a2d6e", "#e6ecf7"),
)

DECKS = {
    "classic": Deck("#fffefa", "#8d8a82", _CLASSIC),
    "large_print": Deck("#fffefa", "#77746d", _CLASSIC, layout="large", strip=0.27),
    "four_colour": Deck(
        "#fffefa",
        "#8d8a82",
        (
            SuitColours("#000e66", "#2850b4", "#1c2a5c", "#e2ebfb"),
            SuitColours("#8f4200", "#e07b16", "#8f4200", "#fdf0d2"),
            SuitColours("#b00a1c", "#c9203a", "#7d1230", "#fde8e0"),
            SuitColours("#111114", "#3d4252", "#22242e", "#e8eaee"),
        ),
    ),
    "high_contrast": Deck(
        "#ffffff",
        "#000000",
        (
            SuitColours("#000000", "#000000", "#000000", "#ffffff"),
            SuitColours("#b00000", "#c80000", "#c80000", "#ffffff"),
            SuitColours("#b00000", "#c80000", "#c80000", "#ffffff"),
            SuitColours("#000000", "#000000", "#000000", "#ffffff"),
        ),
        layout="large",
        strip=0.27,
        banded=True,
        edge_width=1.2,
        outline="#000000",
        gold="#ffd83d",
        linen="#ffffff",
        skin="#ffffff",
    ),
    "dark": Deck(
        "#1b1d26",
        "#8b90a3",
        (
            SuitColours("#e8f1ff", "#2f917a", "#425cb0", "#28353f"),
            SuitColours("#ff9673", "#dd5a33", "#2c8496", "#3f2d29"),
            SuitColours("#ff9673", "#d2344d", "#4663b8", "#3f2930"),
            SuitColours("#e8f1ff", "#486ccb", "#8150a0", "#29314a"),
        ),
        outline="#0e0e16",
        gold="#e6b950",
        linen="#e8e5de",
        skin="#efd0b4",
    ),
}

TABLES = {
    "green": Table("#196740", "#e2f7e9"),
    "blue": Table("#1f5585", "#d6e8fa"),
    "wine": Table("#6b2135", "#f7dbe0"),
    "slate": Table("#414a56", "#e0e6ee"),
    "black": Table("#000000", "#ffffff", felt=False),
}

BACKS = {
    "blue": Back("#1d3c85", "#8fb0ee", "#f0cd7a"),
    "red": Back("#961a2c", "#ee9c98", "#f5d588"),
    "green": Back("#0f4f45", "#74c2a8", "#f0cd7a"),
    "plain": Back("#34497f", "#a9bbe6", "#a9bbe6", drawing="back-plain"),
}
