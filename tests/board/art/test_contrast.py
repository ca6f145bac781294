"""WCAG contrast, from the themes and from pixels. Run with `-s` to see the figures."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from klondike_qt.board.art.card_pixmaps import CardPixmaps
from klondike_qt.board.art.table import Sign, paint_table
from klondike_qt.board.art.themes import BACKS, DECKS, MARK_DARK, MARK_LIGHT, TABLES
from klondike_qt.engine.cards import DECK, Card, Suit
from tests.board.art.samples import style

pytestmark = pytest.mark.usefixtures("qapp")

# What each of linear red, green and blue adds to luminance. The last two are the first row seen
# through the full-severity matrices of Machado, Oliveira and Fernandes (2009).
SIGHT = {
    "typical": (0.2126, 0.7152, 0.0722),
    "protanopia": (0.1140, 0.7827, 0.1034),
    "deuteranopia": (0.2776, 0.6670, 0.0554),
}
SMALLEST = 62  # The width of a card in a window of 640 by 480. Its margin is 4.


def luminance(colour, sight="typical"):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * value for weight, value in zip(SIGHT[sight], linear, strict=True))


def contrast(first, second, sight="typical"):
    dark, light = sorted((luminance(first, sight), luminance(second, sight)))
    return (light + 0.05) / (dark + 0.05)


def colours(image, left, top, width, height):
    return [image.pixel(left + x, top + y) for x in range(width) for y in range(height)]


def table_image(table):
    image = QImage(160, 120, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_table(painter, QRectF(image.rect()), table)
    return image


def extremes(table):
    shades = sorted(set(colours(table_image(table), 0, 0, 160, 120)), key=luminance)
    return shades[0], shades[-1]


def at_least(needed, ratios, what):
    lowest = min(ratios)
    print(f"{what}: {lowest:.2f}")
    assert lowest >= needed


def test_the_formula_gives_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("deck", DECKS)
def test_ink_on_paper(deck):
    theme = DECKS[deck]
    at_least(7, (contrast(suit.ink, theme.paper) for suit in theme.suits), f"{deck} ink")


@pytest.mark.parametrize("deck", DECKS)
def test_rendered_indices_on_the_smallest_cards(deck):
    """Thin strokes would blur to less than their ink, so several pixels must reach the ratio."""
    art = CardPixmaps(style(deck=deck), SMALLEST, 1)
    large = DECKS[deck].large
    boxes = [(7, 7, 16, 18), (24, 7, 18, 18)] if large else [(6, 6, 9, 12), (15, 7, 8, 11)]
    ratios = []
    for card, box in product(DECK, boxes):
        shades = sorted(colours(art.face(card).toImage(), *box), key=luminance)
        ratios.append(contrast(shades[4], shades[-5]))
    at_least(7, ratios, f"{deck} rendered")


@pytest.mark.parametrize(
    ("deck", "sight"), list(product(sorted(set(DECKS) - {"four_colour"}), SIGHT))
)
def test_the_two_families_differ_in_lightness(deck, sight):
    inks = {suit: DECKS[deck].suits[suit].ink for suit in Suit}
    pairs = product((Suit.DIAMONDS, Suit.HEARTS), (Suit.CLUBS, Suit.SPADES))
    ratios = [contrast(inks[red], inks[black], sight) for red, black in pairs]
    at_least(1.5, ratios, f"{deck} families, {sight}")


def test_the_four_colours_are_blue_orange_red_and_black():
    clubs, diamonds, hearts, spades = (QColor(suit.pip) for suit in DECKS["four_colour"].suits)
    for colour, hues in (
        (clubs, range(215, 235)),
        (diamonds, range(22, 35)),
        (hearts, range(340, 360)),
    ):
        assert colour.hue() in hues and min(colour.value(), colour.saturation()) >= 200
    assert spades.value() < 30
    theme = DECKS["four_colour"]
    at_least(3, (contrast(suit.pip, theme.paper) for suit in theme.suits), "four_colour signs")


def test_a_high_contrast_card_has_a_white_top_against_the_black_table():
    art = CardPixmaps(style(deck="high_contrast"), 100, 1)
    for suit in Suit:
        top = colours(art.face(Card.of(2, suit)).toImage(), 6, 6, 100, 36)
        assert sum(luminance(shade) > 0.9 for shade in top) > len(top) / 2


@pytest.mark.parametrize("deck", DECKS)
def test_the_two_families_differ_in_shape_on_a_covered_card(deck):
    art = CardPixmaps(style(deck=deck), 100, 1)

    def inked(suit):
        corner = colours(art.face(Card.of(2, suit)).toImage(), 76, 9, 27, 20)
        return {at for at, shade in enumerate(corner) if contrast(shade, DECKS[deck].paper) > 2}

    clubs, diamonds, hearts, spades = map(inked, Suit)
    across = len(hearts ^ spades)
    assert across > 20
    assert len(clubs ^ spades) < across / 2 and len(diamonds ^ hearts) < across / 2


def test_one_tone_of_a_mark_shows_on_every_card_and_table():
    grounds = {shade for table in TABLES for shade in colours(table_image(table), 0, 0, 160, 120)}
    for deck in DECKS:
        arts = [CardPixmaps(style(deck=deck, back=back), SMALLEST, 1) for back in BACKS]
        for pixmap in [*(art.back() for art in arts), *map(arts[0].face, DECK[::3])]:
            grounds.update(colours(pixmap.toImage(), 6, 6, 58, 83)[::7])
    ratios = (max(contrast(MARK_LIGHT, g), contrast(MARK_DARK, g)) for g in grounds)
    at_least(3, ratios, "marks")


@pytest.mark.parametrize("table", TABLES)
def test_text_on_the_table(table):
    at_least(4.5, (contrast(TABLES[table].ink, g) for g in extremes(table)), f"{table} text")


@pytest.mark.parametrize(("deck", "table"), list(product(DECKS, TABLES)))
def test_empty_places_on_the_lightest_and_darkest_felt(deck, table):
    art = CardPixmaps(style(deck=deck, table=table), SMALLEST, 1)
    ratios = []
    for ground, mark in product(extremes(table), (*Suit, Sign.CROWN, Sign.RECYCLE, Sign.SPENT)):
        image = QImage(art.slot(mark).size(), QImage.Format.Format_RGB32)
        image.fill(ground)
        with QPainter(image) as painter:
            painter.drawPixmap(0, 0, art.slot(mark))
        for box in ((0, 47, 10, 1), (18, 47, 34, 1)):  # Across the outline, and the sign.
            ratios.append(max(contrast(shade, ground) for shade in colours(image, *box)))
    at_least(3, ratios, f"{table} places")
