"""Which card a file or an element is, by its name."""

import re
from pathlib import Path

from klondike_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit

DRAWING_SUFFIXES = (".svg", ".svgz")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".svg")
KDE_INDEX, PYSOL_INDEX = "index.desktop", "config.txt"

_RANKS = {
    **{form: rank for rank in range(ACE, KING + 1) for form in (str(rank), f"{rank:02}")},
    **{
        word: rank
        for rank, word in enumerate(
            ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), ACE
        )
    },
    "jack": JACK,
    "queen": QUEEN,
    "king": KING,
    "a": ACE,
    "t": 10,
    "0": 10,
    "j": JACK,
    "q": QUEEN,
    "k": KING,
    "14": ACE,
}
_SUITS = {form.lower(): suit for suit in Suit for form in (suit.name, suit.name[:-1], suit.code)}
_RANK, _SUIT = f"(?P<rank>{'|'.join(_RANKS)})", f"(?P<suit>{'|'.join(_SUITS)})"
_ORDERS = [re.compile(f"(?:card)?{form}") for form in (f"{_RANK}(?:of)?{_SUIT}", _SUIT + _RANK)]


def card_named(name: str) -> Card | None:
    """As in `club_1`, `ace_of_spades`, `AS`, `01c` and `cardHearts10`."""
    letters = re.sub(r"[-_ .]", "", name.lower())
    for order in _ORDERS:
        if match := order.fullmatch(letters):
            return Card.of(_RANKS[match["rank"]], _SUITS[match["suit"]])
    return None


def is_back(name: str) -> bool:
    return "back" in name.lower() and "background" not in name.lower()


def deck_meant_by(file: Path) -> Path:
    """A file dialog cannot take both files and folders, so any one card stands for its folder."""
    if file.suffix.lower() in DRAWING_SUFFIXES:
        in_folder = card_named(file.stem) is not None or file.stem.lower() == "back"
    else:
        in_folder = file.name == PYSOL_INDEX or file.suffix.lower() in PICTURE_SUFFIXES
    return file.parent if in_folder else file
