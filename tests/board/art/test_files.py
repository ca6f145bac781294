"""Decks and pictures from the player's computer. The files here are made by the tests."""

import gzip
from pathlib import Path

import pytest
from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtGui import QColor, QImage

from klondike_qt.board import gallery
from klondike_qt.board.art.card_pixmaps import CardPixmaps
from klondike_qt.board.art.files.decks import installed_decks
from klondike_qt.board.art.files.limits import LARGEST_FILE, ArtFileError
from klondike_qt.board.art.files.pictures import load_picture
from klondike_qt.board.art.table import Sign
from klondike_qt.engine import DECK, Pile, Suit
from klondike_qt.play import settings
from tests.board.art.samples import style

pytestmark = pytest.mark.usefixtures("qapp")

RANKS = [*map(str, range(1, 11)), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]
BACK_COLOUR = "#00ff00"


def colour_of(card):
    return f"#{card * 4:02x}00ff"


def deck_text(pattern="{rank}_{suit}", cards=DECK):
    ids = {pattern.format(rank=RANKS[c.rank - 1], suit=SUITS[c.suit]): colour_of(c) for c in cards}
    shapes = (
        f'<rect id="{name}" x="{index * 10}" width="10" height="14" fill="{colour}"/>'
        for index, (name, colour) in enumerate({**ids, "back": BACK_COLOUR}.items())
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(shapes)}</svg>'.encode()


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def picture(path, width=40, height=30, colour="#ff8000"):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    image.save(str(path))
    return path


def middle(pixmap):
    return pixmap.toImage().pixelColor(pixmap.rect().center()).name()


@pytest.mark.parametrize("pattern", ["{rank}_{suit}", "{suit}_{rank}"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_card_comes_from_its_own_element(tmp_path, pattern, pack):
    file = str(write(tmp_path / "deck.svgz", pack(deck_text(pattern))))
    cards = CardPixmaps(style(deck_file=file, back_picture=file), 30, 1)
    assert [middle(cards.face(card)) for card in DECK] == list(map(colour_of, DECK))
    assert middle(cards.back()) == BACK_COLOUR


def test_decks_are_found_in_the_data_folders(tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _kind: [str(tmp_path)])
    index = b"[KDE Backdeck]\nName=Zinnia 100%\nName[xx]=Other\nSVG=z.svg\n"
    kde = write(tmp_path / "carddecks/z/z.svg", deck_text())
    gallery.check_deck(write(kde.with_name("index.desktop"), index))
    write(tmp_path / "carddecks/gone/index.desktop", index.replace(b"Zinnia", b"Gone"))
    write(tmp_path / "carddecks/broken/index.desktop", b"\xff\x00 no section")
    gnome = write(tmp_path / "aisleriot/cards/old_style.svgz", b"")
    assert installed_decks() == [("Old Style", gnome), ("Zinnia 100%", kde)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is damaged"),
        (b"plain words", "is damaged"),
        (deck_text()[:900], "is damaged"),
        (gzip.compress(deck_text())[:200], "is damaged"),
        (b"\x1f\x8b not gzip at all", "is damaged"),
        (gzip.compress(gzip.compress(deck_text())), "is damaged"),
        (deck_text(cards=()), "not a card deck"),
        (deck_text(cards=DECK[3:]), "lacks 3 card"),
    ],
    ids=range(8),
)
def test_a_broken_deck_is_named_with_its_fault(tmp_path, data, message):
    with pytest.raises(ArtFileError, match=f"deck.svgz.* {message}"):
        gallery.check_deck(write(tmp_path / "deck.svgz", data))


def test_huge_files_are_refused(tmp_path):
    blank = bytes(LARGEST_FILE + 1)
    plain, packed = write(tmp_path / "a", blank), write(tmp_path / "b", gzip.compress(blank, 1))
    for check, path in ((gallery.check_picture, plain), (gallery.check_deck, packed)):
        with pytest.raises(ArtFileError, match="The limit is 40 MB"):
            check(path)
    plain.unlink()
    with pytest.raises(ArtFileError, match="The limit is 60 megapixels"):
        gallery.check_picture(write(tmp_path / "c.pbm", b"P4 9000 9000\n"))


@pytest.mark.parametrize("check", [gallery.check_deck, gallery.check_picture])
def test_what_is_not_a_file_is_refused(tmp_path, check):
    for path in (tmp_path, tmp_path / "gone.svg", Path("a\0b")):
        with pytest.raises(ArtFileError, match="missing or cannot be read"):
            check(path)


def test_a_broken_picture_is_refused(tmp_path):
    whole = picture(tmp_path / "whole.png").read_bytes()
    for data in (b"", b"words", whole[:50]):
        with pytest.raises(ArtFileError, match="is damaged, or is not a picture"):
            gallery.check_picture(write(tmp_path / "cut.png", data))


@pytest.mark.parametrize("stored", [(1, 1), (3000, 1), (1, 3000), (900, 700)])
def test_a_picture_of_any_shape_covers_the_size(tmp_path, stored):
    image = load_picture(picture(tmp_path / "p.png", *stored), QSize(200, 120))
    assert image.size() == QSize(200, 120)
    assert {image.pixelColor(*at).name() for at in ((0, 0), (199, 119))} == {"#ff8000"}


def test_chosen_files_reach_the_table_and_missing_ones_fall_back(player, tmp_path):
    def shown():
        view = player.board.viewport().grab()
        layout, image = player.board.table.layout, view.toImage()
        points = (layout.top(pile).center() for pile in (Pile.COLUMN_1, Pile.STOCK))
        return [image.pixelColor(point).name() for point in (*points, view.rect().bottomLeft())]

    files = {
        settings.DECK_FILE: write(tmp_path / "deck.svg", deck_text()),
        settings.BACK_PICTURE: picture(tmp_path / "back.png"),
        settings.TABLE_PICTURE: picture(tmp_path / "table.png", colour="#ff0000"),
    }
    built_in = shown()
    for setting, path in files.items():
        player.preferences[setting] = str(path)
    face, back, table = shown()
    assert (face, back) == (colour_of(player.position.top(Pile.COLUMN_1)), "#ff8000")
    assert QColor(table).getRgb()[:3] == pytest.approx((153, 0, 0), abs=2)
    for setting, path in files.items():
        player.preferences[setting] = f"{path}.gone"
    assert shown() == built_in


def test_thumbnails_have_the_size_asked_for_and_show_the_choice(player, tmp_path):
    look, size = player.board.appearance.look, QSize(90, 60)
    for draw, setting, file in (
        (gallery.deck_thumbnail, settings.DECK, write(tmp_path / "d.svg", deck_text())),
        (gallery.back_thumbnail, settings.BACK, picture(tmp_path / "b.png")),
        (gallery.table_thumbnail, settings.TABLE, picture(tmp_path / "t.png")),
    ):
        choices = [*(choice for choice in setting.choices if choice != "system"), file]
        images = [draw(look, choice, size, 2).toImage() for choice in choices]
        assert {image.size().toTuple() for image in images} == {(180, 120)}
        assert len({bytes(image.constBits()) for image in images}) == len(choices)


def test_a_picture_of_a_few_cards_grows_with_its_piles(player):
    look = player.board.appearance.look
    one = gallery.draw_cards(look, [[DECK[0]]], 50, 1)
    more = gallery.draw_cards(look, [[None, DECK[0]], Suit.HEARTS, Sign.CROWN], 50, 1)
    assert (one.size().toTuple(), more.size().toTuple()) == ((70, 90), (190, 96))


def test_the_decks_installed_here_all_load():
    if not (decks := installed_decks()):
        pytest.skip("Neither KDE's card decks nor Aisleriot are installed.")
    for deck in decks:
        gallery.check_deck(deck.path)
