"""The pixmaps keep the promises that the board's layout relies on."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QTransform

from klondike_qt.app.application import app_icon
from klondike_qt.board.art import glyphs
from klondike_qt.board.art.card_pixmaps import ASPECT, SHADOW, CardPixmaps
from klondike_qt.board.art.table import Sign
from klondike_qt.board.art.themes import BACKS, DECKS
from klondike_qt.engine.cards import DECK, JACK, KING, RANK_CODES, Card, Suit
from klondike_qt.paths import CATALOGUES
from klondike_qt.ui.icons import Icon, icon_pixmap
from tests.board.art.samples import style
from translations import linguist

pytestmark = pytest.mark.usefixtures("qapp")

MARKS = (*Suit, *Sign)


def art(deck="classic", back="blue", indices=RANK_CODES, width=100, ratio=1):
    return CardPixmaps(style(deck=deck, back=back, indices=indices), width, ratio)


def pixels(image):
    return bytes(image.constBits())


def part(pixmap, left, top, width, height):
    """Of a card 100 wide."""
    margin = round(SHADOW * 100)
    return pixmap.toImage().copy(QRect(margin + left, margin + top, width, height))


def blots(image, colour):
    """The bounds and area of each connected patch of one colour."""
    wanted = QColor(colour).rgba()
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    left = {point for point in points if image.pixel(*point) == wanted}
    while left:
        patch = [left.pop()]
        for x, y in patch:
            near = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= near
            patch += near
        xs, ys = zip(*patch, strict=True)
        yield QRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1), len(patch)


@pytest.mark.parametrize(("width", "ratio"), [(70, 1), (93, 1.25), (140, 2), (1, 1)])
def test_every_pixmap_has_one_size_and_the_ratio(width, ratio):
    cards = art(width=width, ratio=ratio)
    pixmaps = [cards.back(), *map(cards.face, DECK[:13]), *map(cards.slot, MARKS)]
    assert {(p.width(), p.height(), p.devicePixelRatio()) for p in pixmaps} == {
        (pixmaps[0].width(), pixmaps[0].height(), ratio)
    }
    assert pixmaps[0].width() == pytest.approx(width * (1 + 2 * SHADOW) * ratio, abs=1.5)
    assert pixmaps[0].height() == pytest.approx(width * (ASPECT + 2 * SHADOW) * ratio, abs=1.5)


def test_the_shadow_fades_out_inside_the_margin():
    image = art().back().toImage()
    down = [image.pixelColor(56, y).alpha() for y in range(145, image.height())]
    assert down[0] == 255 and 30 < down[1] < 128 and down[-1] < 8
    assert down == sorted(down, reverse=True)


def test_pixmaps_are_rendered_once():
    cards = art()
    assert cards.face(DECK[0]) is cards.face(DECK[0])
    assert cards.back() is cards.back()
    assert cards.slot(Sign.SPENT) is cards.slot(Sign.SPENT)


@pytest.mark.parametrize("deck", DECKS)
def test_the_top_strip_and_the_left_strip_each_tell_all_cards_apart(deck):
    cards, strip = art(deck), DECKS[deck].strip
    assert 0.16 <= strip <= 0.3
    for size in ((65, int(strip * 140)), (30, 70)):
        assert len({pixels(part(cards.face(card), 0, 0, *size)) for card in DECK}) == 52


@pytest.mark.parametrize("deck", ["classic", "large_print"])
@pytest.mark.parametrize("label", [*RANK_CODES, *"BDRVТВДК"])
def test_rank_and_suit_lie_wholly_inside_both_strips(deck, label):
    theme = DECKS[deck]
    for suit in Suit:
        face = art(deck, indices=[label] * 13).face(Card.of(2, suit))
        found = blots(part(face, 0, 0, 70, 70), theme.suits[suit].ink)
        signs = [box for box, area in found if area > 12]
        in_top = [box for box in signs if box.bottom() < theme.strip * 140]
        in_left = [box for box in signs if box.right() < 30]
        assert len(in_top) == len(in_left) == (3 if label == "10" else 2)


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_as_many_pips_as_its_rank(suit):
    cards, ink = art(), DECKS["classic"].suits[suit].ink
    for rank in range(2, JACK):
        middle = part(cards.face(Card.of(rank, suit)), 10, 23, 80, 94)
        assert sum(area > 80 for _, area in blots(middle, ink)) == rank


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_courts_are_twelve_figures_with_two_heads(ratio):
    cards, skin = art(ratio=ratio), DECKS["classic"].skin
    heads = set()
    for card in (card for card in DECK if card.rank >= JACK):
        image = cards.face(card).toImage()
        box = QRect(*(round(value * ratio) for value in (44, 26, 24, 26)))
        head = image.copy(box)
        assert sum(area for _, area in blots(head, skin)) > 20
        assert pixels(image.transformed(QTransform().rotate(180)).copy(box)) == pixels(head)
        heads.add(pixels(head))
    assert len(heads) == 12


@pytest.mark.parametrize("deck", DECKS)
def test_a_court_wears_the_colours_of_its_deck(deck):
    for suit in Suit:
        image = art(deck, ratio=2).face(Card.of(JACK, suit)).toImage().copy(80, 90, 120, 180)
        assert sum(area for _, area in blots(image, DECKS[deck].suits[suit].robe)) > 100


def test_labels_differ_and_other_characters_come_from_the_font():
    labels = ["", "Ж", "Kn", *"ABDJKQRVТД0123456789"]
    faces = [art(indices=[label] * 13).face(Card.of(KING, Suit.CLUBS)) for label in labels]
    assert len({pixels(face.toImage()) for face in faces}) == len(labels)


def test_backs_and_empty_places_all_differ():
    pixmaps = [*(art(back=back).back() for back in BACKS), *map(art().slot, MARKS)]
    assert all(a.toImage() != b.toImage() for a, b in combinations(pixmaps, 2))


@pytest.mark.parametrize("wrong", [{"indices": "AKQ"}, {"width": 0}, {"ratio": 0}])
def test_impossible_cards_are_refused(wrong):
    with pytest.raises(ValueError, match=r"indices|wide"):
        art(**wrong)


def test_icons_differ_and_take_their_colour():
    images = [icon_pixmap(icon, QColor("#12ab34"), 96).toImage() for icon in Icon]
    assert all(sum(area for _, area in blots(image, "#12ab34")) > 100 for image in images)
    assert len(set(map(pixels, images))) == len(images)


@pytest.mark.parametrize("size", [16, 512])
def test_the_application_icon_scales(size):
    image = app_icon().pixmap(size).toImage()
    assert image.width() == size
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(size * 6 // 10, size * 6 // 10).lightness() < 90  # The spade.


def test_every_languages_corner_letters_are_drawn_without_a_font():
    for language in linguist.LANGUAGES:
        for key, letter in linguist.read(CATALOGUES / f"klondike_qt_{language}.ts").items():
            if key.comment.startswith("Corner letter") and letter.finished:
                assert letter.forms[0].translate(glyphs._CYRILLIC_TWINS) in glyphs._STROKES
