"""What the converter makes of each kind of file. Here it runs in the tests' own process."""

import base64
import gzip
import os
import struct
import zlib
from pathlib import Path

import pytest
from PySide6.QtCore import QSize, QStandardPaths

from klondike_qt.board.art.files import cache, worker
from klondike_qt.board.art.files.cache import Kind
from klondike_qt.board.art.files.drawing import kinds
from klondike_qt.board.art.files.installed import installed_decks
from klondike_qt.board.art.files.limits import LARGEST_FILE, MOST_ELEMENTS, ArtFileError, Reason
from klondike_qt.board.art.files.names import card_named, deck_meant_by
from klondike_qt.board.art.files.pixels import BACK, PICTURE, SAMPLE, Pixels
from klondike_qt.board.art.files.refusals import refusal
from klondike_qt.engine import DECK, parse_card
from tests.board.art.files.made import (
    BACK_COLOUR,
    cardset,
    colour_at,
    colour_of,
    deck_folder,
    deck_text,
    name_of,
    picture,
    svg,
    write,
)
from tests.games import CASES

RED = '<rect width="40" height="30" fill="red"/>'


@pytest.fixture
def convert(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "_CARD", QSize(50, 70))  # Small is quick.
    monkeypatch.setattr(kinds, "_TABLE_DRAWING", QSize(80, 80))
    return lambda kind, source: Pixels(worker.convert(kind, source, tmp_path / "cache"))


@pytest.fixture
def refused(convert, tmp_path):
    def words(kind, source):
        with pytest.raises(ArtFileError) as caught:
            convert(kind, source)
        assert not list(tmp_path.glob("cache/*"))
        return refusal(caught.value)

    return words


@pytest.mark.parametrize(
    ("pattern", "pack"), [("{rank}_{suit}", bytes), ("{suit}_{rank}", gzip.compress)]
)
def test_every_card_comes_from_its_own_element(convert, tmp_path, pattern, pack):
    file = write(tmp_path / "deck.svgz", pack(deck_text(pattern)))
    deck = convert(Kind.DECK, file)
    for x, y in ((4, 4), (95, 135)):
        assert [colour_at(deck, card, x, y) for card in DECK] == list(map(colour_of, DECK))
    assert colour_at(convert(Kind.BACK, file), BACK) == BACK_COLOUR


@pytest.mark.parametrize("name", ["deck-symbol.svg", "deck-clip.svg"])
def test_symbols_and_clips_are_drawn(convert, name):
    deck, ace = convert(Kind.SAMPLE, CASES / name), SAMPLE[0]
    colours = [colour_at(deck, ace, *at) for at in ((50, 70), (50, 30), (15, 70))]
    assert colours == ["#000000", "#ffffff", "#ffffff"]


@pytest.mark.parametrize("left", [5, 76, 300])  # The page is 40 wide.
def test_a_card_is_found_anywhere_with_what_it_inherits_and_refers_to(convert, tmp_path, left):
    cards = "".join(f'<use id="{name_of(card)}" xlink:href="#paper"/>' for card in DECK)
    body = f"""<style>.dot {{ fill: url(#blue) }}</style>
        <defs><linearGradient id="stops"><stop stop-color="blue"/></linearGradient>
        <linearGradient id="blue" xlink:href="#stops"/>
        <g id="paper"><rect width="10" height="14"/><circle class="dot" cx="5" cy="7" r="2"/></g>
        </defs><g fill="yellow" transform="translate({left} 3)">{cards}</g>"""
    deck = convert(Kind.SAMPLE, write(tmp_path / "deck.svg", svg(body)))
    assert [colour_at(deck, SAMPLE[0], x, 70) for x in (50, 90)] == ["#0000ff", "#ffff00"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is damaged"),
        (b"plain words", "is damaged"),
        (b"<html/>", "is damaged"),
        (deck_text()[:900], "is damaged"),
        (gzip.compress(deck_text())[:200], "is damaged"),
        (b"\x1f\x8b not gzip at all", "is damaged"),
        (gzip.compress(gzip.compress(deck_text())), "is damaged"),
        (deck_text(cards=()), "not a card deck"),
        (deck_text(cards=DECK[2:]), "lacks 2 cards. Missing: ace of clubs, 2 of clubs."),
        (deck_text(cards=DECK[9:]), "lacks 9 cards. Among them: ace of clubs, "),
        (deck_text().replace(b'"#0000ff"', b'"none"'), "lacks 1 card. Missing: ace of clubs."),
    ],
    ids=range(11),
)
def test_a_broken_deck_is_named_with_its_fault(refused, tmp_path, data, message):
    words = refused(Kind.DECK, write(tmp_path / "deck.svgz", data))
    assert "deck.svgz" in words and message in words


def test_a_deck_without_a_back_says_so(refused, tmp_path):
    assert "no card back" in refused(Kind.BACK, write(tmp_path / "d.svg", deck_text(back=False)))


def test_each_limit_gives_its_own_reason(refused, tmp_path):
    blank = bytes(LARGEST_FILE + 1)
    plain, packed = write(tmp_path / "a", blank), write(tmp_path / "b", gzip.compress(blank, 1))
    for kind, path in ((Kind.TABLE, plain), (Kind.TABLE, packed), (Kind.DECK, packed)):
        assert "The limit is 40 MB" in refused(kind, path)
    plain.unlink()
    assert "60 megapixels" in refused(Kind.TABLE, write(tmp_path / "c.pbm", b"P4 9000 9000\n"))
    for crowded in (svg("<g/>" * MOST_ELEMENTS), svg("<g>" * 3000 + "</g>" * 3000)):
        assert "too many parts" in refused(Kind.TABLE, write(tmp_path / "d.svg", crowded))
    assert "too many parts" in refused(Kind.TABLE, CASES / "picture-nested-use.svg")


@pytest.mark.thorough
def test_a_deep_picture_within_the_limit_is_not_called_damaged(convert, tmp_path):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    width, height, packer = 6000, 5700, zlib.compressobj(1)  # 16 bits a colour make it 274 MB.
    rows = b"".join(packer.compress(b"\0" + b"\xff" * 6 * width) for _ in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 16, 2, 0, 0, 0))
    data = (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", rows + packer.flush()) + chunk(b"IEND", b"")
    )
    assert colour_at(convert(Kind.BACK, write(tmp_path / "deep.png", data)), PICTURE) == "#ffffff"


@pytest.mark.parametrize("kind", Kind)
def test_what_is_not_a_file_is_refused(refused, tmp_path, kind):
    paths = [tmp_path / "gone.svg", Path("a\0b")]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.svg")
        paths.append(tmp_path / "pipe.svg")
    for path in paths:
        assert "missing or cannot be read" in refused(kind, path)


def test_a_broken_picture_is_refused(refused, tmp_path):
    whole = picture(tmp_path / "whole.png").read_bytes()
    for data in (b"", b"words", whole[:50]):
        assert "is not a picture" in refused(Kind.TABLE, write(tmp_path / "cut.png", data))


@pytest.mark.parametrize("stored", [(1, 1), (3000, 1), (1, 3000), (900, 700)])
def test_a_picture_of_any_shape_covers_the_size(convert, tmp_path, stored):
    image = convert(Kind.BACK, picture(tmp_path / "p.png", *stored)).covering(QSize(200, 120))
    assert image.size() == QSize(200, 120)
    assert {image.pixelColor(*at).name() for at in ((0, 0), (199, 119))} == {"#ff8000"}


@pytest.mark.parametrize(
    "data",
    [
        svg(RED, 'width="100%" height="100%" viewBox="0,0,40,30"'),
        svg('<rect width="100%" height="100%" fill="red"/>', 'width="900mm" height="2e3mm"'),
        svg(RED).decode().encode("utf-16"),
        b"\xef\xbb\xbf" + svg(RED),
        f'<svg width="40" height="30">{RED}</svg>'.encode(),
        b'<!DOCTYPE svg [<!ENTITY c "red">]>' + svg(RED.replace("red", "&c;")),
        svg(f'<a xlink:href="https://example.org">{RED}</a>'),
        svg(f'<g fill="red">{RED.replace("red", "#none")}</g>'),
    ],
    ids=range(8),
)
def test_a_drawing_as_programs_save_it_is_drawn(convert, tmp_path, data):
    assert colour_at(convert(Kind.BACK, write(tmp_path / "p.svg", data)), PICTURE) == "#ff0000"


def image_of(target):
    return f'<image width="40" height="30" xlink:href="{target}"/>'


def embedded(data, kind):
    return image_of(f"data:image/{kind};base64,{base64.b64encode(data).decode()}")


def test_a_link_to_another_file_is_refused(refused, tmp_path):
    other = picture(tmp_path / "other.png")
    filtered = f'<filter id="f"><feImage href="{other}"/></filter><g filter="url(#f)">{RED}</g>'
    for body in (*map(image_of, (other, other.as_uri(), "other.png", "data:/../x.png")), filtered):
        assert "links to other files" in refused(Kind.TABLE, write(tmp_path / "p.svg", svg(body)))


def test_no_other_file_is_drawn_by_a_way_round(convert, tmp_path, monkeypatch):
    other = picture(tmp_path / "#other.png")
    monkeypatch.chdir(tmp_path)
    for index, (body, colour) in enumerate(
        [
            (embedded(other.read_bytes(), "png"), "#ff8000"),
            (image_of("#other.png"), "#ff0000"),
            (embedded(svg(image_of(other)), "svg+xml"), "#ff0000"),
        ]
    ):
        file = write(tmp_path / f"{index}.svg", svg(RED + body))
        assert colour_at(convert(Kind.BACK, file), PICTURE) == colour


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("AS", "spade_1 1_spade ace_of_spades AS as SA 01s s01 cardSpadesA Ace-of-Spades"),
        ("10H", "heart_10 10_of_hearts 10H TH 0H 10h ten_of_hearts card_hearts_10"),
        ("QD", "diamond_queen queen_of_diamonds QD 12d"),
    ],
)
def test_the_usual_names_are_known(code, names):
    assert {card_named(name) for name in names.split()} == {parse_card(code)}


def test_other_names_are_no_cards():
    names = "back joker_red shade l01 bottom01 suit-club 01z 15s king_of_clubs2 card-base"
    assert {card_named(name) for name in names.split()} == {None}


def test_a_folder_is_a_deck(convert, tmp_path):
    folder = deck_folder(tmp_path / "cards", lambda card: f"{card}.PNG")
    write(folder / "._AS.png", b"What macOS leaves.")
    picture(folder / "back-red.png")
    deck = convert(Kind.DECK, folder)
    assert [colour_at(deck, card) for card in DECK] == list(map(colour_of, DECK))
    assert colour_at(convert(Kind.BACK, folder), BACK) == BACK_COLOUR


def test_a_card_drawn_without_paper_is_given_some(convert, tmp_path):
    folder = deck_folder(tmp_path / "cards", cards=DECK[1:])
    write(folder / "AC.svg", svg('<circle cx="50" cy="70" r="20"/>', 'viewBox="0 0 100 140"'))
    deck = convert(Kind.DECK, folder)
    assert [colour_at(deck, DECK[0], 50, y) for y in (20, 70)] == ["#ffffff", "#000000"]


def test_a_cardset_has_the_back_that_it_names(convert, tmp_path):
    assert colour_at(convert(Kind.BACK, cardset(tmp_path / "set")), BACK) == "#123456"


def test_a_folder_that_is_no_deck_says_why(refused, tmp_path):
    folder = deck_folder(tmp_path / "cards", cards=DECK[:-1])
    assert refused(Kind.DECK, folder) == "The deck cards lacks 1 card. Missing: king of spades."
    write(folder / "KS.png", b"torn")
    assert "KS.png is damaged" in refused(Kind.DECK, folder)
    assert "for another game" in refused(Kind.DECK, cardset(tmp_path / "tarot", kind=3))
    assert "has no pictures with names" in refused(Kind.DECK, picture(tmp_path / "x/y.png").parent)


def test_any_card_stands_for_its_folder():
    for name in ("AS.png", "club_1.svg", "config.txt", "back01.gif"):
        assert deck_meant_by(Path("cards", name)) == Path("cards")
    assert deck_meant_by(Path("cards/paris.svgz")) == Path("cards/paris.svgz")


def test_decks_are_found_in_the_data_folders(convert, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _kind: [str(tmp_path)])
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.delenv("APPDATA", raising=False)
    index = b"[KDE Backdeck]\nName=Zinnia 100%\nName[xx]=Other\nSVG=z.svg\n"
    kde = write(tmp_path / "carddecks/z/z.svg", deck_text())
    sample = convert(Kind.SAMPLE, write(kde.with_name("index.desktop"), index))
    assert colour_at(sample, SAMPLE[0]) == colour_of(SAMPLE[0])
    write(tmp_path / "carddecks/gone/index.desktop", index.replace(b"Zinnia", b"Gone"))
    write(tmp_path / "carddecks/broken/index.desktop", b"\xff\x00 no section")
    gnome = write(tmp_path / "aisleriot/cards/old_style.svgz", b"")
    pysol = cardset(tmp_path / ".PySolFC/cardsets/cardset-a", "Aster")
    cardset(tmp_path / "PySolFC/cardset-tarot", "Tarot", kind=3)
    assert installed_decks() == [("Aster", pysol), ("Old Style", gnome), ("Zinnia 100%", kde)]
    namesake = cardset(tmp_path / "PySolFC/cardset-old", "Old Style")
    both = [("Old Style (Aisleriot)", gnome), ("Old Style (PySol)", namesake)]
    assert installed_decks()[1:3] == both


def test_a_file_is_drawn_once_until_it_changes(convert, tmp_path, monkeypatch):
    folder = deck_folder(tmp_path / "cards")
    first = convert(Kind.DECK, folder).path
    with monkeypatch.context() as patch:
        patch.setattr(worker, "pictures_of", None)
        assert convert(Kind.DECK, folder).path == first
    picture(folder / "club_1.png", colour="#010203")
    assert colour_at(convert(Kind.DECK, folder), DECK[0]) == "#010203"
    assert len(list(first.parent.iterdir())) == 1


@pytest.mark.parametrize("kept", [slice(0), slice(-1), slice(8, None), slice(-30, None)])
def test_a_damaged_entry_is_drawn_again(convert, tmp_path, kept):
    file = picture(tmp_path / "p.png")
    entry = convert(Kind.BACK, file).path
    whole = entry.read_bytes()
    entry.write_bytes(whole[kept])
    assert convert(Kind.BACK, file).path.read_bytes() == whole


def test_the_cache_drops_what_was_used_longest_ago(convert, tmp_path, monkeypatch):
    files = [picture(tmp_path / f"{index}.png") for index in range(3)]
    entries = [convert(Kind.TABLE, file).path for file in files[:2]]
    left_over = write(cache.unfinished_file(tmp_path / "cache", 1), b"")
    for age, file in enumerate([*entries, left_over]):
        os.utime(file, (age, age))
    monkeypatch.setattr(cache, "LARGEST_CACHE", entries[0].stat().st_size * 2)
    kept = {convert(Kind.TABLE, files[index]).path for index in (0, 2)}
    assert set(left_over.parent.iterdir()) == kept


def test_a_cache_that_cannot_be_written_is_the_reason(refused, tmp_path):
    write(tmp_path / "cache", b"A file is in the way.")
    assert "could not be stored" in refused(Kind.TABLE, picture(tmp_path / "p.png"))


def test_every_reason_has_its_own_words(qapp):
    sentences = {refusal(ArtFileError(reason, "x.svg", DECK[:1])) for reason in Reason}
    assert len(sentences) == len(Reason) and all("x.svg" in words for words in sentences)
