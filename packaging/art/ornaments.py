"""Draw the aces and the patterned back. Run as `python packaging/art/ornaments.py`."""

import math

from pen import (
    DOT,
    GOLD,
    GROUND,
    INK,
    LEAF,
    LILY,
    LOZENGE,
    PAPER,
    STAR,
    TRACERY,
    along,
    around,
    both,
    box,
    dots,
    double_headed,
    fill,
    line,
    pip,
    polyline,
    put,
    save,
    walk,
)

from klondike_qt.engine.cards import Suit

_OLD_GOLD = "#c4962f"  # Shows on light and on dark paper.
_SCROLL = (
    "M0 0 C4 -1 7 -6 12 -6 C17 -6 18.5 0 14.5 1.6 C11.5 2.6 9.8 -.6 11.6 -2 "
    "C12.6 -2.7 13.8 -2 13.5 -1"
)


def _flourish(x, y, size, turn, colour, width):
    """A scroll with leaves, and its mirror image across the card."""
    leaves = (
        put(LEAF, 6.5, 0.6, 3, 15) + put(LEAF, 3.6, -5, 2.8, -70) + put(LEAF, 19.5, -5, 2.6, -30)
    )
    return line(both(put(_SCROLL, x, y, size, turn), 50), width, colour) + fill(
        both(put(leaves, x, y, size, turn), 50), colour
    )


def back():
    # A trellis whose lines end on the inner rule, with a star in every whole cell.
    step, columns, rows = 10, 8, 12
    trellis = " ".join(
        polyline([(10 + step * x, 10 + step * y) for x, y in (start, end)])
        for k in range(1, columns + rows)
        for ends in [((max(0, k - rows), min(k, rows)), (min(k, columns), max(0, k - columns)))]
        for start, end in (ends, [(columns - x, y) for x, y in ends])
    )
    cells = [
        (10 + step * x / 2, 10 + step * y / 2)
        for x in range(1, 2 * columns)
        for y in range(1, 2 * rows)
        if (x + y) % 2
    ]
    stars = " ".join(put(STAR, x, y, 2.5) for x, y in cells if math.hypot(x - 50, y - 70) > 25)
    corner = "M10 10 L27 10 C27 15 22 14 21 21 C14 22 15 27 10 27 Z"
    ogee = "M50 29 C53 41 78 46 78 70 C78 94 53 99 50 111 C47 99 22 94 22 70 C22 46 47 41 50 29 Z"
    inner = put(put(ogee, -50, -70), 50, 70, 0.91)
    return (
        fill(box(3, 5), GROUND)
        + line(trellis, 0.45, TRACERY, 0.75, cap="butt")
        + fill(stars, TRACERY, 0.85)
        + line(box(5.3, 3.4), 0.55, GOLD)
        + line(box(10, 0), 0.55, GOLD)
        + fill(ogee, GROUND)
        + fill(ogee, "#000000", 0.25)
        + line(ogee, 1, GOLD)
        + line(inner, 0.35, GOLD)
        + double_headed(
            fill(
                along("M10 7.65 L90 7.65", LOZENGE, 1.7, 5)
                + along("M7.65 10 L7.65 130", LOZENGE, 1.7, 5),
                GOLD,
            ),
            fill(both(corner, 50), GROUND),
            line(both(corner, 50), 0.55, GOLD),
            fill(both(put(LILY, 15.8, 15.8, 4, 135) + dots(0.9, (7.9, 7.9)), 50), GOLD),
            fill(put(LILY, 50, 44, 4.6), GOLD),
        )
        + fill(around(LEAF, 16, 15.5, 5.6, 50, 70, 11.25), TRACERY)
        + fill(around(DOT, 16, 20.3, 0.8, 50, 70), GOLD)
        + fill(around("M0 0 L.3 -.15 L1 0 L.3 .15 Z", 8, 0, 19, 50, 70), GOLD)
        + fill(dots(8.2, (50, 70)), GROUND)
        + line(dots(8.2, (50, 70)), 0.8, GOLD)
        + fill(around(LEAF, 8, 4.2, 2.7, 50, 70) + dots(1, (50, 70)), GOLD)
    )


def ace(suit):
    """The sign in a gilt ring."""
    return (
        line(dots(32, (50, 70)), 0.7, _OLD_GOLD)
        + fill(around(DOT, 48, 34.6, 0.6, 50, 70), _OLD_GOLD)
        + double_headed(
            fill(put(LILY, 50, 27.5, 5), _OLD_GOLD), _flourish(52, 33, 0.8, 22, _OLD_GOLD, 0.7)
        )
        + fill(pip(suit, 50, {Suit.HEARTS: 72.5, Suit.CLUBS: 68}.get(suit, 70), 46), INK)
    )


def ace_of_spades():
    """Crowned, wreathed, and engraved with a flower."""
    branch = "M53 111 C74 110 89 94 87.5 66"
    leaves = " ".join(
        put(put(LEAF, 1, 0), x, y, 3.5, heading + side * 36)
        for x, y, heading in walk(branch, [0.1 + step / 10.01 for step in range(10)])
        for side in (-1, 1)
    )
    inlay = both("M50 42.5 C59 56 76 63.5 76 77 C76 84 71 88 65.5 88 C58 88 53 83 50 77", 50)
    crown = (
        "M41 29 L38 19.5 L45 24 L50 16 L55 24 L62 19.5 L59 29 Z M41 30 L59 30 L59 31.6 L41 31.6 Z"
    )
    return (
        line(both(branch, 50), 0.6, _OLD_GOLD)
        + fill(both(leaves, 50), _OLD_GOLD)
        + fill(crown + dots(1.3, (37.7, 18.2), (50, 14.6), (62.3, 18.2)), _OLD_GOLD)
        + fill(put(STAR, 50, 111, 3.4), _OLD_GOLD)
        + fill(pip(Suit.SPADES, 50, 70, 70), INK)
        + line(inlay, 0.6, PAPER)
        + _flourish(50.5, 76, 1.15, 22, PAPER, 0.75)
        + _flourish(50.5, 73, 0.75, -28, PAPER, 0.65)
        + fill(put(LILY, 50, 58, 5.6) + put(LEAF, 50, 69, 4.5, 90), PAPER)
        + fill(put(LEAF, 50, 98.5, 3.4, 90), PAPER)
    )


if __name__ == "__main__":
    save("back", back())
    for suit in Suit:
        save(f"ace-{suit.name.lower()}", ace_of_spades() if suit == Suit.SPADES else ace(suit))
