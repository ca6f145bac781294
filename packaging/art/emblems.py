"""The awards' emblems, each within 30 units of the origin and named as its award is.

They use only the colours of `ROLES`, so that the game can reduce them to their outlines.
"""

import math

from headwear import crown
from pen import (
    DOT,
    GOLD,
    INK,
    LEAF,
    LINEN,
    LINING,
    OUTLINE,
    ROBE,
    SKIN,
    STAR,
    TRACERY,
    along,
    around,
    band,
    both,
    dots,
    fill,
    group,
    line,
    pip,
    put,
    ring,
    shape,
    spiked,
    walk,
)

from klondike_qt.engine.cards import Suit

_ONE = "M-3 -6.5 L1 -10 L1 10 M-3 10 L5 10"
_NOUGHT = "M0 -10 C7.5 -10 7.5 10 0 10 C-7.5 10 -7.5 -10 0 -10 Z"
_FIVE = "M5 -10 L-4 -10 L-5 -1 C8 -6 9 10 -.5 10 Q-4 10 -5.5 7.5"
_CARD = (
    "M-8 -14 L8 -14 Q10 -14 10 -12 L10 12 Q10 14 8 14 L-8 14 Q-10 14 -10 12 "
    "L-10 -12 Q-10 -14 -8 -14 Z"
)


def _shaded(path, colour, shadow, tint=ROBE, depth=0.22):
    return fill(path, colour) + fill(shadow, tint, depth) + line(path, 1)


def _sparkles(*places):
    return fill(" ".join(put(STAR, *place) for place in places), LINEN)


def _star(x, y, size):
    facets = around("M0 0 L1 0 L.364 .265 Z", 5, 0, size, x, y, -90)
    return _shaded(put(spiked(5, 1, 0.45), x, y, size), GOLD, facets, depth=0.3)


def _card(suit, x, y, size=1, turn=0):
    sign = put(pip(suit, size=12), x, y, size, turn)
    colour = ROBE if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
    return shape(put(_CARD, x, y, size, turn), LINEN) + fill(sign, colour) + line(sign, 0.6)


def _laurel():
    branch = "M2 26 C15 25 26 14 24 -7"
    leaves = "".join(
        shape(both(put(put(LEAF, 1, 0), x, y, 4, heading + side * 34)), GOLD)
        for x, y, heading in walk(branch, [1 - step / 6.5 for step in range(7)])
        for side in (-1, 1)
    )
    return group(leaves, stroke=0.6)


def winner():
    bowl = (
        "M-15 -20 L15 -20 C15 -4 10 4 3 7 C2 13 4 16 9 18 L-9 18 C-4 16 -2 13 -3 7 "
        "C-10 4 -15 -4 -15 -20 Z"
    )
    shadow = "M9 -20 L15 -20 C15 -4 10 4 3 7 C2 13 4 16 9 18 L3 18 Q0 13 0 7 C7 1 9 -8 9 -20 Z"
    return (
        band(both("M14 -15 C26 -20 26 -3 9 1"), 2.6, GOLD, 1)
        + _shaded(bowl, GOLD, shadow)
        + line("M-11 -15 Q-10.5 -7 -8 -3", 1.5, LINEN)
        + band("M-15.5 -20 L15.5 -20 M-3.5 8 L3.5 8", 2.4, GOLD, 1)
        + shape("M-12 18 L12 18 L13 24 L-13 24 Z", ROBE)
        + fill(along("M-10 21 L10 21", DOT, 0.9, 4), GOLD)
        + group(shape(pip(Suit.HEARTS, 0, -8, 12), ROBE), stroke=0.6)
    )


def ten_wins():
    figures = put(_ONE, -9, -1, 1.1) + put(_NOUGHT, 7, -1, 1.1)
    return _laurel() + band(figures, 3.8, LINEN, 1) + _star(0, -22, 6)


def hundred_wins():
    figures = put(_ONE, -14, 14, 0.7) + put(_NOUGHT, -1, 14, 0.7) + put(_NOUGHT, 13, 14, 0.7)
    head = group(crown("points", Suit.SPADES), transform="translate(-.6 11) scale(.8)", stroke=1.2)
    return head + band(figures, 2.9, LINEN, 1)


def both_draws():
    """An ace and a three."""
    ace = _card(Suit.SPADES, -10, -1, 1.3, -14)
    signs = " ".join(pip(Suit.HEARTS, 0, y, 6.6, 180 * (y > 0)) for y in (-8.2, 0, 8.2))
    signs = put(signs, 10, 2, 1.3, 14)
    three = shape(put(_CARD, 10, 2, 1.3, 14), LINEN) + fill(signs, ROBE) + line(signs, 0.6)
    return ace + three + _sparkles((1, -25, 3.6), (-7, 25, 2.6))


def comeback():
    """A phoenix."""
    quill = "M0 0 Q.5 -.24 1 0 Q.5 .24 0 0 Z"
    tail = "".join(
        shape(both(put(quill, 0, 7, size, turn)), colour)
        for size, turn, colour in ((22, 48, ROBE), (22, 69, GOLD))
    ) + shape(put(quill, 0, 7, 23, 90), ROBE)
    wings = "".join(
        shape(both(put(quill, 3, 2, size, turn)), colour)
        for reach, colour in ((1, ROBE), (0.68, GOLD))
        for size, turn in (
            (21 * reach, 10),
            (25 * reach, -10),
            (28 * reach, -30),
            (29 * reach, -50),
        )
    )
    body = (
        "M0 14 C-8 6 -6 -3 -3 -9 C-2 -12 -5 -14 -4 -18 C-2 -23 4 -22 5 -18 L10 -15.5 "
        "L4.5 -14 C2 -11 9 2 0 14 Z"
    )
    crest = "".join(shape(put(quill, -1, -19, 10, turn), ROBE) for turn in (-165, -130, -95))
    return (
        group(tail, wings, crest, stroke=0.8)
        + shape(body, GOLD)
        + fill(dots(0.9, (1.6, -17.6)), OUTLINE)
        + line("M-3 -1 Q0 2 3 -1 M-3 3 Q0 6 3 3", 0.6)
    )


def five_in_a_row():
    flame = (
        "M0 27 C-14 27 -22 17 -20 5 C-19 -2 -15 -5 -16 -13 C-11 -11 -9 -8 -8 -5 "
        "C-9 -16 -2 -20 1 -29 C9 -22 10 -14 9 -8 C12 -10 14 -12 15 -16 C24 -2 24 27 0 27 Z"
    )
    heart = (
        "M0 25 C-11 25 -16 17 -14 6 Q-11 8 -9 4 C-6 -3 -2 -8 1 -17 C5 -10 4 -4 7 1 "
        "Q11 1 13 -3 C18 10 14 25 0 25 Z"
    )
    return shape(flame, ROBE) + fill(heart, GOLD) + band(put(_FIVE, 0, 11, 0.85), 3.2, LINEN, 1)


def unaided():
    """A boat under sail."""
    waves = "M-22 18 Q-16.5 22 -11 18 Q-5.5 22 0 18 Q5.5 22 11 18 Q16.5 22 22 18"
    return (
        band("M-2 10 L-2 -27", 1.2, GOLD, 0.8)
        + shape("M-1 -28 L10 -25.5 L-1 -23 Z", GOLD)
        + _shaded("M0 -21 C13 -15 20 -4 20 6 Q10 3 0 6 Z", LINEN, "M0 -21 Q5 -6 0 6 Z", LINING)
        + shape("M-4.5 -19 C-12 -12 -19 -3 -21 6 Q-13 3 -4.5 6 Q-8 -6 -4.5 -19 Z", LINEN)
        + group(shape(pip(Suit.SPADES, 9, -4, 9), LINING), stroke=0.6)
        + shape("M-24 8 Q0 12 24 7 Q21 19 11 20 L-12 20 Q-21 18 -24 8 Z", GOLD)
        + fill(along("M-16 13.5 Q0 15 16 13", DOT, 1.1, 6.5), OUTLINE)
        + band(waves + " M-11 24 Q-5.5 28 0 24 Q5.5 28 11 24", 2.4, TRACERY, 0.9)
    )


def hard_deal():
    peak = "M0 -14 L9 1 L14 -4 L25 15 C14 33 -14 33 -25 15 L-16 0 L-11 4 Z"
    shadow = "M0 -14 L9 1 L14 -4 L25 15 Q17 27 3 28.5 L7 16 L1 8 L3 0 Z"
    snow = "M0 -14 L7.8 -1 L4 2 L1 -2 L-3 4 L-5 -1 L-9 .7 Z M14 -4 L18.6 4 L15 2.6 L12 5.5 L9 1 Z"
    return (
        band("M0 -13 L0 -28", 1, LINEN, 0.8)
        + shape("M1 -28 C5 -29 8 -25 15 -26 L12 -22 L15 -18 C8 -17 5 -21 1 -20 Z", GOLD)
        + _shaded(peak, TRACERY, shadow, LINING, 0.7)
        + shape(snow, LINEN)
        + line("M1 8 L7 16 L3 28 M-11 4 L-7 11 L-12 19", 0.7)
        + _sparkles((-17, -15, 4), (22, -11, 2.5))
    )


def faultless():
    """A cut gem."""
    gem = "M-13 -17 L13 -17 L24 -4 L0 25 L-24 -4 Z"
    return (
        fill(gem, TRACERY)
        + fill("M-13 -17 L-9 -4 L-24 -4 Z M0 -17 L9 -4 L0 25 L-9 -4 Z", LINEN)
        + fill("M-9 -4 L9 -4 L0 25 Z", TRACERY, 0.4)
        + fill("M9 -4 L24 -4 L0 25 Z M0 -17 L13 -17 L9 -4 Z", LINING, 0.55)
        + line("M-24 -4 L24 -4 M-13 -17 L-9 -4 L0 -17 L9 -4 L13 -17 M-9 -4 L0 25 L9 -4", 0.7)
        + line(gem, 1)
        + _sparkles((-18, 14, 4.5), (19, 13, 3), (3, -24, 4))
    )


def one_pass():
    """An arrow through an ace."""
    feathers = both("M.8 14 L5.5 18 L5.5 28 L.8 24 Z")
    return (
        band(put("M0 0 L0 -20", turn=55), 1.8, GOLD, 0.9)
        + shape(put("M0 -31 L5.5 -18.5 L0 -21 L-5.5 -18.5 Z", turn=55), GOLD)
        + _card(Suit.HEARTS, 0, 0, 1.5, -12)
        + shape(put(feathers, turn=55), TRACERY)
        + band(put("M0 2 L0 26", turn=55), 1.8, GOLD, 0.9)
    )


def high_score():
    """Stacks of coins."""
    side = "M-8 0 L-8 4 C-8 8 8 8 8 4 L8 0 Z"
    face = "M-8 0 C-8 -4 8 -4 8 0 C8 4 -8 4 -8 0 Z"
    milling = "M-5 3.4 L-5 5 M-1.7 4 L-1.7 5.8 M1.7 4 L1.7 5.8 M5 3.4 L5 5"
    coins = "".join(
        _shaded(put(side, x, y), GOLD, put(side, x, y))
        + line(put(milling, x, y), 0.45)
        + shape(put(face, x, y), GOLD)
        for x, count in ((-16, 3), (16, 5), (0, 8))
        for y in (10 - 4.4 * step for step in range(count))
    )
    front = shape(ring(10.5, -1, 16), GOLD) + line(ring(8.2, -1, 16), 0.5)
    sign = group(shape(pip(Suit.DIAMONDS, -1, 16, 11), ROBE), stroke=0.6)
    return coins + front + sign + _sparkles((-18, -13, 4.5), (16, -19, 3))


def daily_star():
    return _star(0, 1, 26) + fill(around(STAR, 5, 23, 3.4, 0, 1, -54), LINEN)


def daily_week():
    turns = (math.radians(60 * step) for step in range(6))
    six = "".join(_star(21 * math.sin(turn), -21 * math.cos(turn), 8.6) for turn in turns)
    return six + _star(0, 0, 12)


def daily_month():
    """The moon, asleep behind a cloud."""
    shadow = "M9 -22.1 C29 -12 28 18 0 20 C16 13 20 -8 9 -22.1 Z"
    face = (
        "M-13 -6 Q-9 -2 -5 -6 M4 -6 Q8 -2 12 -6 M-13 -11 Q-9 -14 -4 -11 M3 -11 Q8 -14 12 -11 "
        "M0 -7 L-2.5 2 L.5 2.6 M-5 7 Q0 11 5 7"
    )
    cloud = "M-18 22 C-26 22 -25 12 -18 13 C-17 7 -8 8 -7 15 C-3 12 2 15 2 18 C8 16 10 22 4 22 Z"
    return (
        _shaded(ring(22, 0, -2), LINEN, shadow, GOLD, 0.45)
        + fill(dots(3.2, (-11, 2), (10, 2)), SKIN)
        + line(face, 0.9)
        + shape(cloud, TRACERY)
        + _sparkles((21, 18, 3.4), (-23, -17, 2.6), (13, 25, 2))
    )


def first_puzzle():
    """A key with a club for its bow."""
    bit = "M0 14 L11 14 L11 17.5 L7.5 17.5 L7.5 20.5 L11 20.5 L11 24 L0 24 Z"
    lobes = ((0, -21), (-7.5, -11.5), (7.5, -11.5))
    key = (
        shape(bit, GOLD)
        + band("M0 -8 L0 26", 4, GOLD, 1)
        + band(" ".join(ring(5, *lobe) for lobe in lobes), 3.4, GOLD, 1)
        + shape(ring(3.4, 0, -14), ROBE)
        + band("M-3 -1 L3 -1 M-2.4 3 L2.4 3", 2, GOLD, 0.9)
    )
    return group(key, transform="rotate(-40)") + _sparkles((17, -14, 5), (-15, 16, 3.6))


def fifty_puzzles():
    edge = "L-4 -17 C-1 -17 -3 -19 -4.5 -21 C-8 -30 8 -30 4.5 -21 C3 -19 1 -17 4 -17 L17 -17"
    notch = "L-4 -17 C-1 -17 -3 -16 -4 -14.6 C-7 -8 7 -8 4 -14.6 C3 -16 1 -17 4 -17 L17 -17"
    piece = f"M-17 -17 {edge} {put(edge, turn=90)} {put(notch, turn=180)} {put(edge, turn=270)} Z"
    figures = put(_FIVE, -6.5, -2, 0.7) + put(_NOUGHT, 6.5, -2, 0.7)
    return shape(piece, GOLD) + band(figures, 2.6, LINEN, 1)


def theme_mastered():
    """An owl on a book."""
    body = (
        "M-15 -24 Q-9 -20 0 -21 Q9 -20 15 -24 Q16 -17 15 -12 C21 4 14 19 0 19 "
        "C-14 19 -21 4 -15 -12 Q-16 -17 -15 -24 Z"
    )
    wing = "M15 -7 C22 2 19 13 12 17 C8 10 8 0 15 -7 Z"
    specks = " ".join(
        put("M-1.5 0 Q0 2.2 1.5 0", x, y)
        for x, y in ((-4, 5), (0, 5), (4, 5), (-2, 9), (2, 9), (0, 13))
    )
    return (
        shape("M-17 19 L17 19 Q15 22 17 25 L-17 25 Q-20 22 -17 19 Z", ROBE)
        + shape(body, GOLD)
        + shape("M0 -2 C12 -2 11 18 0 18 C-11 18 -12 -2 0 -2 Z", LINEN)
        + _shaded(both(wing), GOLD, both(wing), depth=0.35)
        + shape(both(ring(7, 7, -10)), LINEN)
        + shape(both(ring(3.4, 6.4, -10)), INK)
        + fill(dots(1, (-7.3, -11), (5.5, -11)), LINEN)
        + shape("M0 -7 L2.6 -4 L0 1 L-2.6 -4 Z", ROBE)
        + line(specks, 0.6)
        + band(both("M4 17.5 L4 20 M6.6 17.2 L6.8 20"), 1.2, GOLD, 0.6)
    )


def hard_challenge():
    blade = "M-3.2 10 L-3.2 -23 L0 -30 L3.2 -23 L3.2 10 Z"
    one = (
        _shaded(blade, LINEN, "M0 10 L0 -30 L3.2 -23 L3.2 10 Z", LINING, 0.35)
        + band("M0 12 L0 23", 3, ROBE, 0.9)
        + band("M-8 10 Q0 14 8 10", 2.6, GOLD, 0.9)
        + shape(ring(3, 0, 25.5), GOLD)
    )
    swords = (group(one, transform=f"rotate({turn})") for turn in (-42, 42))
    return "".join(swords) + _sparkles((0, -21, 4.5))


def full_day():
    """A castle, with a tower for each of the day's challenges."""

    def tower(x, top):
        wall = f"M{x - 5.5} {top} L{x + 5.5} {top} L{x + 5.5} 21 L{x - 5.5} 21 Z"
        shadow = f"M{x + 2} {top} L{x + 5.5} {top} L{x + 5.5} 21 L{x + 2} 21 Z"
        return (
            shape(put("M0 -11 L0 -17.5 L7 -15 L0 -12.8 Z", x, top), GOLD)
            + _shaded(wall, LINEN, shadow, LINING)
            + shape(put("M-7.5 0 Q-2 -5 0 -12 Q2 -5 7.5 0 Z", x, top), ROBE)
            + shape(put("M-1.4 9 L-1.4 5 Q0 2.4 1.4 5 L1.4 9 Z", x, top), GOLD)
        )

    merlon = "L0 0 L3 0 L3 3 L5.5 3"
    battlements = " ".join(put(merlon, x, 6) + f" L{x + 5.5} 6" for x in (-12.5, -7, -1.5, 4, 9.5))
    return (
        tower(0, -12)
        + shape(f"M-13 21 {battlements} L15 21 Z", LINEN)
        + tower(-16, 1)
        + tower(16, 1)
        + shape("M-4.5 21 L-4.5 16 C-4.5 10.5 4.5 10.5 4.5 16 L4.5 21 Z", GOLD)
        + line("M0 12 L0 21", 0.6)
        + band("M-21 22 L21 22", 2, GOLD, 0.9)
    )


def bronze_month():
    shield = "M0 -25 Q9 -19 20 -20 C22 4 14 19 0 27 C-14 19 -22 4 -20 -20 Q-9 -19 0 -25 Z"
    inner = put(shield, size=0.8)
    return (
        _shaded(shield, GOLD, shield, depth=0.45)
        + fill("M0 -25 Q9 -19 20 -20 C22 4 14 19 0 27 Z", INK, 0.18)
        + line(inner, 0.6)
        + shape(pip(Suit.CLUBS, 0, -1, 21), SKIN)
    )


def gold_month():
    """The sun in splendour."""
    wavy = "M13 -4 C19 -6 21 2 28 -1 C24 7 18 1 13 4 Z"
    face = "M-9 -5 Q-6 -7.5 -3 -5 M3 -5 Q6 -7.5 9 -5 M.3 -3 L-1.4 2.6 L1 3 M-5 6.5 Q0 11 5 6.5"
    flames = around(wavy, 8, 0, 1, start=22.5)
    return (
        _shaded(flames, GOLD, flames)
        + shape(spiked(8, 30, 11), GOLD)
        + shape(ring(15), GOLD)
        + fill(dots(2.6, (-8.5, 3), (8.5, 3)), ROBE, 0.3)
        + fill(dots(1.2, (-5.6, -2.6), (5.6, -2.6)), OUTLINE)
        + line(face, 0.8)
    )


EMBLEMS = (
    *(winner, ten_wins, hundred_wins, both_draws, comeback, five_in_a_row),
    *(unaided, hard_deal, faultless, one_pass, high_score),
    *(daily_star, daily_week, daily_month),
    *(first_puzzle, fifty_puzzles, theme_mastered),
    *(full_day, hard_challenge, bronze_month, gold_month),
)
