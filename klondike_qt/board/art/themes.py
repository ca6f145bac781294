"""The colours of every deck, card back and table."""

from typing import NamedTuple

from klondike_qt.play.settings.values import Deck, Table

# A mark is a bright line in a dark casing, so one of its tones stands out on anything.
MARK_LIGHT = "#ffe14d"
MARK_DARK = "#101014"
TAG_PAPER = "#fbefcf"


class SuitColours(NamedTuple):
    """The colours of one suit in one deck."""

    ink: str  # The index, which must reach a contrast of 7 to 1.
    robe: str  # The court's main cloth.
    lining: str  # The court's second cloth.
    panel: str  # Behind the court figure.
    bright: str = ""  # For the other suit signs, where the ink is too dark to show its hue.

    @property
    def pip(self) -> str:
        return self.bright or self.ink


class DeckTheme(NamedTuple):
    """The colours and proportions of one built-in deck."""

    paper: str
    edge: str
    suits: tuple[SuitColours, SuitColours, SuitColours, SuitColours]  # Indexed by `Suit`.
    large: bool = False  # One large suit sign and a large index, in place of counted pips.
    strip: float = 0.16  # The share of a covered card's height that holds its index.
    edge_width: float = 0.4
    outline: str = "#23203a"
    gold: str = "#f0bf4c"
    linen: str = "#fffdf6"
    skin: str = "#fbdfc4"


class TableTheme(NamedTuple):
    """The colours of one built-in table."""

    colour: str
    ink: str  # Empty places, and text on the table.
    felt: bool = True


class BackTheme(NamedTuple):
    """The drawing and the colours of one built-in card back."""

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
    Deck.CLASSIC: DeckTheme("#fffefa", "#8d8a82", _CLASSIC),
    Deck.LARGE_PRINT: DeckTheme("#fffefa", "#77746d", _CLASSIC, large=True, strip=0.26),
    Deck.FOUR_COLOUR: DeckTheme(
        "#fffefa",
        "#8d8a82",
        (
            SuitColours("#0a22b8", "#2850d0", "#1c2a7c", "#e2ebfb", "#1240dc"),
            SuitColours("#a32c00", "#f08010", "#b84a00", "#fdf0d2", "#ee6a00"),
            SuitColours("#b00028", "#c9203a", "#7d1230", "#fde8e0", "#cc0630"),
            SuitColours("#111114", "#3d4252", "#22242e", "#e8eaee"),
        ),
    ),
    Deck.HIGH_CONTRAST: DeckTheme(
        "#ffffff",
        "#000000",
        (
            SuitColours("#000000", "#000000", "#000000", "#ffffff"),
            SuitColours("#b00000", "#c80000", "#c80000", "#ffffff"),
            SuitColours("#b00000", "#c80000", "#c80000", "#ffffff"),
            SuitColours("#000000", "#000000", "#000000", "#ffffff"),
        ),
        large=True,
        strip=0.26,
        edge_width=1.2,
        outline="#000000",
        gold="#ffd83d",
        linen="#ffffff",
        skin="#ffffff",
    ),
    Deck.DARK: DeckTheme(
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
    Table.GREEN: TableTheme("#196740", "#e2f7e9"),
    Table.BLUE: TableTheme("#1f5585", "#d6e8fa"),
    Table.WINE: TableTheme("#6b2135", "#f7dbe0"),
    Table.SLATE: TableTheme("#414a56", "#e0e6ee"),
    Table.BLACK: TableTheme("#000000", "#ffffff", felt=False),
}

BACKS = {
    "blue": BackTheme("#1d3c85", "#8fb0ee", "#f0cd7a"),
    "red": BackTheme("#961a2c", "#ee9c98", "#f5d588"),
    "green": BackTheme("#0f4f45", "#74c2a8", "#f0cd7a"),
    "waves": BackTheme("#0e5670", "#9fd8e2", "#f7d9a0", drawing="back-waves"),
    "sunburst": BackTheme("#17171d", "#a8853c", "#ecc873", drawing="back-sunburst"),
    "night": BackTheme("#33226b", "#bdb0f2", "#f5dc94", drawing="back-night"),
    "plain": BackTheme("#34497f", "#a9bbe6", "#a9bbe6", drawing="back-plain"),
}
