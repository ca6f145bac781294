"""Says in a sentence why a deck or a picture cannot be used."""

from klondike_qt.speech.words.card_names import NAMES
from klondike_qt.speech.words.wording import listed
from klondike_qt.text import Text, translate

from .limits import LARGEST_FILE, MEGABYTE, MOST_MEGAPIXELS, MOST_MEMORY, ArtFileError, Reason

_MOST_NAMED = 4
_SIZES = {
    Reason.TOO_LARGE: LARGEST_FILE // MEGABYTE,
    Reason.TOO_MANY_PIXELS: MOST_MEGAPIXELS,
    Reason.TOO_MUCH_MEMORY: MOST_MEMORY // MEGABYTE,
}
_SENTENCES = {
    Reason.UNREADABLE: Text(
        "Art", "The file {name} is missing or cannot be read.", "A card deck or a picture"
    ),
    Reason.TOO_LARGE: Text(
        "Art",
        "The file {name} is too large. The limit is {size} MB.",
        "A card deck or a picture. MB is megabytes",
    ),
    Reason.TOO_MANY_PIXELS: Text(
        "Art",
        "The picture {name} is too large. The limit is {size} megapixels.",
        "{name} is a file name",
    ),
    Reason.TOO_COMPLEX: Text(
        "Art", "The drawing {name} has too many parts.", "{name} is the name of an SVG file"
    ),
    Reason.TOO_SLOW: Text(
        "Art", "{name} takes too long to draw.", "{name} is the file of a card deck or a picture"
    ),
    Reason.TOO_MUCH_MEMORY: Text(
        "Art",
        "{name} needs too much memory to draw. The limit is {size} MB.",
        "{name} is the file of a card deck or a picture. MB is megabytes",
    ),
    Reason.LINKS_OUT: Text(
        "Art",
        "The drawing {name} links to other files. Save it with its pictures embedded.",
        "{name} is the name of an SVG file. Embedded means stored inside that file",
    ),
    Reason.NOT_A_PICTURE: Text(
        "Art", "The file {name} is damaged, or is not a picture.", "{name} is a file name"
    ),
    Reason.NOT_A_DECK: Text(
        "Art",
        "The file {name} is damaged, or is not a card deck for KDE's games or Aisleriot.",
        "KDE is a desktop and Aisleriot is a solitaire program: keep both names",
    ),
    Reason.NO_CARDS_IN_FOLDER: Text(
        "Art",
        "The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.",
        "Keep both file names in English",
    ),
    Reason.OTHER_GAME: Text(
        "Art",
        "The deck {name} is for another game. Klondike needs the usual 52 cards.",
        "{name} is a folder of cards for tarot or mahjong, say",
    ),
    Reason.NO_BACK: Text(
        "Art", "The deck {name} has no card back.", "{name} is the name of a file or a folder"
    ),
    Reason.CANNOT_STORE: Text(
        "Art",
        "The pictures from {name} could not be stored. The disk may be full or read-only.",
        "{name} is the file of a card deck or a picture",
    ),
    Reason.FAILED: Text(
        "Art", "{name} could not be drawn.", "{name} is the file of a card deck or a picture"
    ),
}


def refusal(error: ArtFileError) -> str:
    if error.reason is not Reason.CARDS_MISSING:
        return str(_SENTENCES[error.reason]).format(name=error.name, size=_SIZES.get(error.reason))
    missing = len(error.cards)
    count = translate("Art", "The deck {name} lacks %n card(s).", "A file name", missing)
    if missing > _MOST_NAMED:
        which = translate(
            "Art", "Among them: {cards}.", "Follows 'The deck lacks 9 cards.' and names a few"
        )
    else:
        which = translate(
            "Art", "Missing: {cards}.", "Follows 'The deck lacks 2 cards.' and names one or more"
        )
    names = listed(NAMES[card] for card in error.cards[:_MOST_NAMED])
    return f"{count.format(name=error.name)} {which.format(cards=names)}"
