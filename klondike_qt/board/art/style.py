"""Everything that decides how the cards and the table are drawn, apart from their size."""

from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.play.settings.values import Deck, Table

from .themes import DECKS

if TYPE_CHECKING:
    from .files.pixels import Pixels

# Most installed decks print the suit below the rank, so more of a covered card must show.
_INSTALLED_STRIP = 0.24


class Style(NamedTuple):
    """A deck, a back and a table. The pictures of a player's own file come first."""

    deck: Deck
    back: str
    table: Table
    indices: tuple[str, ...]  # What is printed for each rank, from the ace up.
    deck_file: "Pixels | None" = None
    back_picture: "Pixels | None" = None
    table_picture: "Pixels | None" = None

    @property
    def strip(self) -> float:
        """The share of a covered card's height that holds its rank and suit."""
        return _INSTALLED_STRIP if self.deck_file else DECKS[self.deck].strip
