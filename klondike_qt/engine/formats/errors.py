"""The one error that every reader raises, and its causes."""

from enum import Enum

from klondike_qt.engine.cards import Card
from klondike_qt.engine.deal_ids import NUMBER_RANGES, PROGRAM_NAMES, DealSource

_LONGEST_QUOTE = 40


class Problem(Enum):
    """Why a text cannot be read. The values are the command line's words."""

    DEAL_NUMBER = "{text} is not a deal number: use a whole number from {lowest} to {highest}"
    PROGRAM_NUMBER = (
        "{text} is not a {program} deal number: use a whole number from {lowest} to {highest}"
    )
    CARD = "{text} is not a card: write one like 9D or AS"
    MOVE = "move {number} ({text}) is not a move: write D, or one like 9D-2 or AS-F"
    TOO_LARGE = "the file is over 1 MB, too large for a game file"
    NOT_A_GAME = (
        "this is not a game file: it must hold a game that starts with 'klondike-qt game 1', "
        "a KPatience save, a PySolFC board, Solvitaire's JSON or Klondike-Solver's digits"
    )
    EMPTY = "there is nothing to read: it is empty"
    NEWER_VERSION = "this game file is from a newer version of Klondike Qt"
    NO_DEAL = "the game file has no 'deal' line"
    LINE = "line {number} ({text}) is not understood"
    REPEATED = "line {number} ({text}) repeats an earlier line"
    UNKNOWN_CARD = "the deal has an unknown card ({text}): all 52 cards must be given"
    MISSING_CARD = "the deal lacks {missing}: all 52 cards must be given"
    DOUBLED_CARD = "the deal has {doubled} more than once"
    SWAPPED_CARD = "the deal has {doubled} more than once, and lacks {missing}"
    NOT_AN_OPENING = (
        "this is not the start of a Klondike game, "
        "which has seven columns of 1 to 7 cards and 24 cards in the stock"
    )
    OTHER_GAME = "this is a game of {text}, not of Klondike"
    DIGIT_COUNT = "a Klondike-Solver deal has 156 digits, but this has {number}"
    DAMAGED = "this {program} file is damaged or incomplete"
    TOO_DEEP = "this {program} file is nested more than {number} levels deep"
    LEGACY_SAVE = (
        "this save is in KPatience's legacy format, which has no moves: "
        "save the game in the normal format"
    )
    PYSOL_SAVE = (
        "a PySolFC save cannot be read: to play its deal, give pysol:NUMBER, "
        "with the game number that PySolFC shows"
    )
    IMPOSSIBLE_STEP = "move {number} of this KPatience save is not possible in Klondike"
    SEVERAL_DEALS = "the text holds more than one game or deal: give one at a time"
    WHOSE_NUMBER = "the text mentions {program}: if the number is that program's, write {text}"
    NO_NUMBER = "an imported deal has no number: give its game file"
    FUTURE_DAY = "the daily deal for {text} is not available yet"


class NotationError(ValueError):
    """A text cannot be read. The attributes are the details that its message needs.

    `text` quotes the part at fault, and `number` is a line, a move or a count. `source` says whose
    deal number was expected, and `program` whose file it is.
    """

    def __init__(
        self,
        problem: Problem,
        text: str = "",
        number: int = 0,
        *,
        source: DealSource = DealSource.OWN,
        program: str = "",
        doubled: Card | None = None,
        missing: Card | None = None,
    ) -> None:
        self.problem, self.text, self.number = problem, quotable(text), number
        self.program = program or PROGRAM_NAMES.get(source, "")
        self.lowest, self.highest = NUMBER_RANGES[source]
        self.doubled, self.missing = doubled, missing
        super().__init__(problem.value.format_map(vars(self) | {"text": f"'{self.text}'"}))


def quotable(text: str) -> str:
    """One short line. It stops before a layout's cards, which would give the hidden ones away."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[: _LONGEST_QUOTE + 1])
    layout = shown.lower().find(f"{DealSource.LAYOUT}:")
    end = _LONGEST_QUOTE if layout < 0 else layout + len(DealSource.LAYOUT) + 1
    return shown if len(shown) <= end else shown[:end] + "…"
