"""Draw the awards. Run as `python packaging/art/awards.py`.

A medal is an emblem on the frame of its family. Both are drawn about the origin.
"""

import math

from emblems import EMBLEMS
from pen import (
    DOT,
    GOLD,
    GROUND,
    LEAF,
    LILY,
    LINEN,
    LINING,
    LOZENGE,
    ROBE,
    around,
    both,
    fill,
    group,
    line,
    polyline,
    put,
    ring,
    save,
    shape,
    spiked,
)

_FIELD = 33  # The radius of the enamel.
_DEEP_GOLD, _PALE_GOLD = "#c4902a", "#fbe59c"
_CRIMSON, _NIGHT, _GREEN, _PURPLE = "#8f1630", "#171f52", "#17634a", "#55308a"


def _ribbons(colour, stripe):
    tail = "M-9 20 L9 20 L9 59 L0 52.5 L-9 59 Z"
    stripes = "M-6.4 20 L-4 20 L-4 55.4 L-6.4 57.1 Z"
    return (
        fill(both(put(tail, 2, -2, turn=-30)), colour)
        + fill(both(put(both(stripes), 2, -2, turn=-30)), stripe)
        + line(both(put(tail, 2, -2, turn=-30)), 0.8)
    )


def _enamel(colour):
    """Rays under the glaze, in a beaded bezel."""
    rays = around("M0 0 L1 -.065 L1 .065 Z", 24, 0, _FIELD)
    return (
        shape(ring(_FIELD + 4.2), GOLD)
        + fill(around(DOT, 48, _FIELD + 2.1, 1.25), _DEEP_GOLD)
        + fill(around(DOT, 48, _FIELD + 2.1, 0.85, -0.2, -0.3), _PALE_GOLD)
        + fill(ring(_FIELD), colour)
        + fill(rays, "#ffffff", 0.09)
        + line(ring(_FIELD - 1), 2, "#000000", 0.22)
        + line(ring(_FIELD), 0.8)
    )


def game():
    return (
        _ribbons(ROBE, LINEN)
        + shape(around(DOT, 20, 37.5, 6), GOLD)
        + fill(around(DOT, 20, 37.3, 3.9), _DEEP_GOLD)
        + _enamel(GROUND)
    )


def feat():
    sprays = "".join(
        shape(both(put(put(LEAF, reach, 0, 5.8, -90 + lean), turn=turn)), colour)
        for turn in range(-78, 90, 14)
        for reach, lean, colour in ((38.6, -4, _DEEP_GOLD), (40.6, 32, GOLD))
    )
    return _ribbons(LINING, GOLD) + sprays + _enamel(_CRIMSON)


def daily():
    facets = around("M0 0 L1 0 L.77 .153 Z", 16, 0, 45.5, start=-90)
    return (
        _ribbons(LINING, LINEN)
        + shape(put(spiked(16, 42.5, 35), turn=11.25), _DEEP_GOLD)
        + fill(spiked(16, 45.5, 35.7), GOLD)
        + fill(facets, _PALE_GOLD)
        + line(spiked(16, 45.5, 35.7), 0.8)
        + _enamel(_NIGHT)
    )


def puzzle():
    return (
        _ribbons(_GREEN, GOLD)
        + shape(spiked(8, 44, 44 * math.cos(math.pi / 8)), GOLD)
        + shape(put(spiked(8, 45.5, 34.8), turn=22.5), _DEEP_GOLD)
        + shape(around(LOZENGE, 8, 40.2, 3), LINEN)
        + _enamel(_GREEN)
    )


def challenge():
    arm = "M20 -7 Q35 -9 41 -17 Q48 0 41 17 Q35 9 20 7 Z"
    return (
        _ribbons(_PURPLE, LINEN)
        + shape(around(put(LILY, turn=90), 4, 39.5, 7.5, start=45), GOLD)
        + shape(around(arm, 4, 0, 1), GOLD)
        + fill(around(arm, 4, 0, 0.93), _DEEP_GOLD)
        + _enamel(_PURPLE)
    )


def unearned():
    dash = polyline([(0, -1), (0, 1)])
    return line(around(dash, 32, 38, 1.7), 1.2)


if __name__ == "__main__":
    where = {"folder": "awards", "view": "-50 -46.5 100 100"}
    for frame in (game, feat, daily, puzzle, challenge, unearned):
        save(f"frames/{frame.__name__}", group(frame(), stroke=0.8), **where)
    for emblem in EMBLEMS:
        save(emblem.__name__, group(emblem(), stroke=1), **where)
