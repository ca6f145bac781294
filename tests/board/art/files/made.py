"""Decks and pictures made for the tests."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from klondike_qt.engine import DECK

RANKS = [*map(str, range(1, 11)), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]
BACK_COLOUR = "#00ff00"


def colour_of(card):
    return f"#{card * 4:02x}00ff"


def name_of(card, pattern="{suit}_{rank}"):
    return pattern.format(rank=RANKS[card.rank - 1], suit=SUITS[card.suit])


def svg(body, attributes='width="40" height="30"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{body}</svg>".encode()


def deck_text(pattern="{rank}_{suit}", cards=DECK, back=True):
    ids = {name_of(card, pattern): colour_of(card) for card in cards}
    ids |= {"back": BACK_COLOUR} if back else {}
    shapes = (
        f'<rect id="{name}" x="{index * 10}" width="10" height="14" fill="{colour}"/>'
        for index, (name, colour) in enumerate(ids.items())
    )
    return svg("".join(shapes), "")


def deck_folder(folder, name=lambda card: f"{name_of(card)}.png", cards=DECK, size=(10, 14)):
    for card in cards:
        picture(folder / name(card), *size, colour_of(card))
    picture(folder / "back.png", *size, BACK_COLOUR)
    return folder


def cardset(folder, name="Zinnia", kind=1):
    deck_folder(folder, lambda card: f"{card.rank:02}{card.suit.code.lower()}.png")
    picture(folder / "back02.png", colour="#123456")
    lines = [f"PySolFC solitaire cardset;4;.png;{kind};52;7", f"123-x;{name}", "10 14 8", "1 1 7 7"]
    write(folder / "config.txt", "\r\n".join([*lines, "back02.png", "back02.png"]).encode())
    return folder


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def picture(path, width=40, height=30, colour="#ff8000"):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    assert image.save(str(path))
    return path


def colour_at(pixels, name, x=50, y=70):
    return pixels.stretched(name, QSize(100, 140)).pixelColor(x, y).name()
