"""What the courts hold. The origin is in the fist, and an object points up."""

from pen import (
    DOT,
    GOLD,
    LEAF,
    LINEN,
    LINING,
    ROBE,
    SKIN,
    along,
    around,
    band,
    between,
    both,
    dots,
    fill,
    line,
    pip,
    put,
    shape,
)

_STEEL, _STEEL_SHADE, _WOOD, _GREEN = "#eef1f6", "#a4aec4", "#9a6236", "#4c9459"


def hand():
    fingers = "".join(
        band(
            f"M{-2.2 + abs(row - 1) * 0.3:g} {row * 1.65 - 2:g} L1.8 {row * 1.65 - 2.3:g}",
            1.35,
            SKIN,
            0.38,
        )
        for row in (3, 2, 1, 0)
    )
    return (
        shape("M0 -3.4 C4 -4.4 5.5 -1 6 3 L2 6 L0 3 Z", SKIN)
        + fingers
        + fill("M1.2 -2.9 L3.4 -2.9 L3.4 3.6 L1.2 3.2 Z", SKIN)
        + band("M3 -2.8 Q1.5 -4.4 -.6 -3.9", 1.45, SKIN, 0.38)
        + band("M2.2 6 Q4.8 5.2 6.4 2.4", 2, LINEN)
    )


def _staff(top, colour, width=1.7):
    return band(f"M0 8 L0 {top}", width, colour)


def _blade(path, shade):
    return fill(path, _STEEL) + fill(shade, _STEEL_SHADE) + line(path, 0.5)


def _leaves(*places):
    return "".join(shape(put(LEAF, *place), _GREEN) for place in places)


def sword():
    return (
        _blade("M-2.7 -7 L-2.5 -46 L0 -53 L2.5 -46 L2.7 -7 Z", "M0 -7 L0 -53 L2.5 -46 L2.7 -7 Z")
        + _staff(-6, LINING, 2.2)
        + band("M-6.5 -9 Q-4 -6.5 0 -6.8 Q4 -6.5 6.5 -9", 1.8, GOLD)
        + shape(both(dots(1.4, (6.6, -9.2))) + put("M0 -3.4 L2.4 0 L0 2 L-2.4 0 Z", 0, -7.4), GOLD)
        + fill(dots(0.9, (0, -7.6)), ROBE)
    )


def sceptre(suit):
    return (
        _staff(-36, GOLD, 2)
        + line(along("M0 -6 L0 -32", "M-.5 -.9 L.5 .9", 1, 2.4), 0.6, ROBE)
        + band("M-2 -19 L2 -19 M-2.6 -33.5 L2.6 -33.5", 1.3, GOLD)
        + shape(both("M0 -34.5 C4 -34 6 -36 7 -39 C4 -39 2 -38 0 -34.5 Z"), GOLD)
        + shape(pip(suit, 0, -43.5, 14), GOLD)
        + fill(pip(suit, 0, -43.8, 8), ROBE)
    )


def orb_staff():
    return (
        _staff(-33, GOLD, 2)
        + band("M-2 -12 L2 -12 M-2 -22 L2 -22 M-2.6 -32 L2.6 -32", 1.3, GOLD)
        + shape(around("M0 -.2 L1 -.5 L1 .5 L0 .2 Z", 4, 0, 3.6, 0, -47.5), GOLD)
        + shape(dots(5.6, (0, -38.6)), LINING)
        + band("M-5 -38.6 Q0 -36.4 5 -38.6 M0 -37.6 L0 -43.6", 1.4, GOLD, 0.35)
        + fill(put(LEAF, -2.7, -41, 1.4, -50), LINEN, 0.8)
    )


def axe():
    return (
        _staff(-47, GOLD)
        + _blade(
            "M-1 -42 Q-5 -42 -8 -48 C-14 -42 -14 -34 -8 -28 Q-5 -35 -1 -35 Z",
            "M-1 -42 Q-5 -42 -7 -46 C-11 -41 -11 -35 -7 -30 Q-5 -35 -1 -35 Z",
        )
        + _blade("M1 -41 L7.5 -38.5 L1 -36 Z M-1.6 -46 L0 -53 L1.6 -46 Z", "")
        + shape("M-1.8 -43 L1.8 -43 L1.8 -34 L-1.8 -34 Z", ROBE)
        + fill(dots(0.7, (0, -40.5), (0, -36.5)) + put(LEAF, -6, -38.4, 2.6), GOLD)
    )


def halberd():
    return (
        _staff(-38, _WOOD)
        + _blade(
            "M0 -53 Q1 -47 3 -43 L0 -37 L-3 -43 Q-1 -47 0 -53 Z", "M0 -53 Q1 -47 3 -43 L0 -37 Z"
        )
        + _blade(both("M0 -37 Q5 -36 7.5 -42 Q8 -33 0 -33 Z"), "")
        + shape("M-1.5 -31 L-3.4 -23 Q0 -21.6 3.4 -23 L1.5 -31 Z", ROBE)
        + line(between("M-1.5 -31 L-3.4 -22.6", "M1.5 -31 L3.4 -22.6", 3), 0.3)
        + shape(dots(2, (0, -32)), GOLD)
    )


def pennant(suit):
    return (
        shape("M-2 -44 C2 -46 5 -42 9.5 -43 L7 -35 L9.5 -27 C5 -26 2 -30 -2 -28 Z", LINING)
        + fill(pip(suit, 2.9, -36, 7.5), GOLD)
        + band("M.4 8 L-2.4 -46", 1.6, GOLD)
        + _blade(put(LEAF, -2.6, -49, 4.2, 87), "")
    )


def arrow():
    return (
        _staff(-44, _WOOD, 1.2)
        + _blade("M0 -52 L4 -40.5 L0 -43 L-4 -40.5 Z", "M0 -52 L4 -40.5 L0 -43 Z")
        + shape(both("M.6 -20 L4 -16 L4 -6 L.6 -10 Z"), LINEN)
        + line(both(between("M1 -20 L3.6 -17", "M1 -9 L3.6 -6", 3)), 1, ROBE)
    )


def laurel():
    stem = "M0 7 C-1 -12 3 -26 0 -43"
    sprays = [
        (0.6 + side * 3.4, -14 - step * 7.4 + side, 4.6, -90 + side * 42)
        for step in range(5)
        for side in (-1, 1)
    ]
    return (
        band(stem, 0.8, _WOOD, 0.4)
        + _leaves(*sprays, (-0.4, -47.5, 4.6, -95))
        + shape(dots(1.1, (1, -18), (0.4, -26), (1.6, -33)), ROBE)
    )


def _stem():
    return band("M0 7 Q-.8 -8 0 -20", 0.9, _GREEN, 0.4) + _leaves(
        (-3.8, -10, 4.2, 38), (3.4, -12, 4.2, -42)
    )


def rose():
    return (
        _stem()
        + shape(around(LEAF, 5, 6, 2.6, 0, -23, -54), _GREEN)
        + shape(around(DOT, 5, 3.9, 3.2, 0, -23, -90), ROBE)
        + shape(around(DOT, 5, 2.1, 1.9, 0, -23, -54), LINEN)
        + shape(dots(1.6, (0, -23)), GOLD)
    )


def daisy():
    return (
        _stem()
        + shape(around(LEAF, 12, 4.7, 3.2, 0, -23), LINEN)
        + shape(dots(2.6, (0, -23)), GOLD)
        + fill(around(DOT, 6, 1.3, 0.35, 0, -23), _WOOD)
    )


def tulip():
    return (
        _stem()
        + shape(put("M-1 0 Q0 -1.2 1 0 Q0 1.2 -1 0 Z", 0, -24.5, 7, 90), GOLD)
        + shape(both("M0 -16.5 C8 -17 4 -25 7.5 -29.5 C1 -29 -1 -22 0 -16.5 Z"), LINING)
        + line(both("M1.6 -18.6 Q2.4 -24 4.8 -27"), 0.5, GOLD)
    )


def fan(suit):
    leaf = "M0 0 L-2 -17 Q0 -19.5 2 -17 Z"
    turns = (-30, 30, -18, 18, -6, 6)
    return (
        "".join(shape(put(leaf, 0, -3, 1.15, turn * 0.85), LINEN) for turn in turns)
        + fill(
            " ".join(put(pip(suit, 0, -17.5, 4.4), 0, -3, 1, turn * 0.85) for turn in turns), ROBE
        )
        + band("M-5.4 -13 Q0 -15.8 5.4 -13", 1.4, LINING, 0.3)
        + _staff(-5, GOLD)
    )
