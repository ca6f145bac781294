"""Faces and hair. A head looks left, with the origin between its eyes."""

import re

from pen import (
    GOLD,
    LINEN,
    OUTLINE,
    QUATREFOIL,
    ROBE,
    SKIN,
    band,
    between,
    both,
    dots,
    enclosed,
    fill,
    line,
    put,
    shape,
    walk,
)

# Hair, and the strands drawn on it.
SILVER = ("#e9e9ee", "#858aa3")
BLOND = ("#f3cf6e", "#a8701e")
AUBURN = ("#c9692e", "#70300f")
CHESTNUT = ("#8a5433", "#42230f")
RAVEN = ("#3a3550", "#9691b8")
_SHADE, _BLUSH, _LIPS = "#b5603a", "#f0605a", "#c8303c"


def lock(first, second, hair, strands=3):
    return shape(enclosed(first, second), hair[0]) + line(
        between(first, second, strands), 0.75, hair[1]
    )


def curls(hair, radius, *centres):
    spiral = "M.62 .25 C.3 .85 -.6 .65 -.6 0 C-.6 -.6 .3 -.65 .3 -.1 C.3 .25 -.1 .25 -.12 .05"
    return "".join(
        shape(dots(radius, (x, y)), hair[0])
        + line(put(spiral, x, y, radius, flip=x < 0), 0.8, hair[1])
        for x, y in centres
    )


def _eye(x, size, flip, gaze, lashes):
    """Its outer corner is on the right, unless flipped."""

    def at(path):
        return put(path, x, 0, size, flip=flip)

    lid = "M-5.2 1 C-3 -3.6 3 -3.8 5.8 .4"
    return (
        fill(at(lid + " C3 3 -2 3.2 -5.2 1 Z"), LINEN)
        + fill(dots(2.45 * size, (x + gaze, -0.1)), OUTLINE)
        + fill(dots(0.65, (x + gaze - 0.8, -0.8)), LINEN)
        + line(at(lid + (" L7.4 -.9" if lashes else "")), 1.45 if lashes else 1.2)
        + line(at("M5.4 .8 C3 3 -2 3.2 -5 1.2 M-4 -3 C-1.5 -5 2.5 -5 5 -2.8"), 0.55, _SHADE)
    )


def _lips(x, y, size, colour):
    def at(path):
        return put(path, x, y, size)

    return fill(
        at(
            "M-5 -.3 Q-2.4 -2.8 -1.2 -2.2 L-.2 -1.6 L1 -2.2 Q2.6 -2.4 5.8 -.5 "
            "C3 4.2 -3 4.2 -5 -.3 Z"
        ),
        colour,
    ) + line(at("M-5.4 -.5 Q-2.5 .6 -.2 .5 Q3 .6 6.2 -.8"), 0.75)


def neck():
    return shape("M-8 20 L-9 40 L-20 48 L0 64 L22 48 L11 40 L12 14 Z", SKIN) + fill(
        "M-8 24 L-8.5 35 Q4 39 11.5 27 L12 14 Z", _SHADE, 0.3
    )


def face(rank):
    """Three-quarter view."""
    queen, king = rank == "queen", rank == "king"
    jaw = (
        "C-14 26 -8 32 -3 32 C4 32 17 23 19 8" if queen else "C-14 28 -9 33 -3 33 C6 33 18 26 20 8"
    )
    brows = (
        "M-16 -6.5 Q-11 -9.5 -6 -6 M1 -6 Q8 -10.5 14.5 -6"
        if king
        else "M-16 -6.5 Q-11 -10.5 -6 -7 M1.5 -7.2 Q8 -11.2 14 -6.5"
    )
    nose = (
        "M-5.5 -4 C-4.5 2 -6 7 -7.6 11 Q-7 13.8 -4 13.8"
        if queen
        else "M-5.5 -5 C-4.5 1 -7 7 -9 11.5 Q-8 14.5 -4.5 14.5"
    )
    return (
        shape(f"M-17 -20 C-19 -12 -19 -6 -18.5 -1 C-20 6 -19 13 -16.5 19 {jaw} L20 -20 Z", SKIN)
        + fill(
            "M20 -20 L19 8 C17 21 8 29 1 31 C11 23 16 12 15.5 -9 Q0 -14 -18 -9 L-17 -20 Z",
            _SHADE,
            0.16,
        )
        + fill(dots(5.2, (8.5, 11.5)) + dots(3.2, (-14.3, 11)), _BLUSH, 0.3 if queen else 0.17)
        + fill("M-5.5 -4 C-4.5 2 -7 7 -8.5 12 L-10.5 11 Q-7 3 -7.5 -4 Z", _SHADE, 0.25)
        + _eye(-11.2, 0.86, True, -0.6, queen)
        + _eye(7, 1, False, -0.7, queen)
        + line(brows, 2 if king else 1.05 if queen else 1.5)
        + line(nose + " M-2.5 13.6 Q-.2 13.8 -.2 11.8", 0.85)
        + _lips(-3.8, 21.5, 0.98, _LIPS if queen else "#d9806e")
    )


def profile(rank):
    return (
        shape(
            "M-15 -20 C-17 -14 -18 -8 -17 -3 C-17.5 2 -22 8 -23.5 11.5 C-23 14 -20 14 -18 15 "
            "C-18 17 -20 18.5 -19 20 L-17.5 21.2 C-19.5 23.5 -17.5 25 -16.5 26 "
            "C-18.5 31 -15 34 -10 33.5 C2 32 16 25 19 10 L20 -20 Z",
            SKIN,
        )
        + fill(
            "M20 -20 L19 10 C15 24 3 31 -6 32.5 C5 25 8 10 4 -9 L-17 -10 L-15 -20 Z", _SHADE, 0.16
        )
        + fill(dots(5.4, (-5, 12.5)), _BLUSH, 0.2)
        + fill("M-19 18.6 L-12.5 20.6 L-18 24 L-17.6 21.2 Z", "#d9806e")
        + _eye(-8.5, 0.92, False, -2, False)
        + line("M-15.5 -6.5 Q-9 -10.5 -1 -6", 2 if rank == "king" else 1.5)
        + line("M-17.5 21.2 Q-14 21.6 -11.5 19.8 M-19 12 Q-15.5 13.5 -15.3 10.3", 0.85)
    )


def beard(cut, hair):
    top = "M-18.5 8 Q-16 17 -11 19 C-10 28 3 28 4 19 Q14 18 18.5 4 "
    edge, left, right = {
        "long": (
            "C25 22 17 34 11 42 C7 48 1 50 -4 59 C-7 50 -13 47 -16 40 C-21 31 -22 20 -18.5 8 Z",
            "M-19 16 C-20 26 -16 32 -14 38 C-12 45 -7 48 -5 55",
            "M20 14 C20 26 13 32 10 38 C6 45 0 48 -3 55",
        ),
        "forked": (
            "C25 22 20 34 14 41 Q10 47 11 55 Q0 52 -3 42 Q-6 52 -17 54 Q-15 46 -18 39 "
            "C-22 31 -22 20 -18.5 8 Z",
            "M-19 16 C-20 26 -17 32 -16 38 C-14 42 -14 45 -15 47",
            "M20 14 C21 26 16 32 12 38 C9 42 8 45 8 48",
        ),
        "round": (
            "C25 20 20 36 10 42 Q-3 49 -14 42 C-22 34 -22 20 -18.5 8 Z",
            "M-19 16 C-20 22 -19 26 -18 30 C-17 35 -15 38 -12 41",
            "M20 14 C21 20 19 26 17 30 C15 35 12 38 8 41",
        ),
        "side": (
            "C24 22 14 36 4 42 C-4 47 -14 50 -25 50 C-20 42 -22 32 -18 25 Z",
            "M-18 22 C-17 27 -17 30 -18 35 C-18 40 -19 44 -21 47",
            "M18 12 C18 22 13 29 8 35 C2 41 -7 45 -15 47",
        ),
    }[cut]
    if cut == "side":
        top = "M-18 25 Q-10 27 -7 20 Q5 18 8 2 L18.5 4 "
    # The strands start lowest under the mouth.
    middle = re.sub(r"M\S+ \S+ C\S+ \S+ \S+ \S+", "M-3 29 C-3 31 -3 33", between(left, right, 1))
    strands = f"{between(left, middle, 2)} {middle} {between(middle, right, 3)}"
    if cut == "side":
        strands = between(left.replace("M-18 22", "M-18 27"), right, 6)
    return shape(top + edge, hair[0]) + line(strands, 0.75, hair[1])


def moustache(hair, side=False):
    wing = "M0 15.5 C5 13.5 8 19 13 18.5 Q15.5 18 16 15.5 C18 23 7 24.5 0 19 Z"
    if side:
        return shape(put(wing, -18.5, 0), hair[0])
    return shape(put(wing, -4.2, 0) + put(wing, -4.2, 1.7, 0.9, flip=True), hair[0])


def mane(hair, style):
    """What hangs behind the face."""
    if style == "long":
        return lock(
            "M-18 -20 C-31 -12 -24 4 -28 16 C-33 28 -24 34 -30 50",
            "M0 -20 C0 -12 0 4 0 16 C0 28 -8 34 -8 44",
            hair,
            6,
        ) + lock(
            "M0 -20 C0 -12 0 4 0 16 C0 28 8 34 8 44",
            "M20 -20 C34 -12 27 4 32 16 C37 28 28 34 34 50",
            hair,
            7,
        )
    if style == "veil":
        outer = "M20 -22 C32 -10 30 20 42 46"
        return (
            shape(enclosed(outer, put(outer, 2, flip=True)), LINEN)
            + line(between(outer, put(outer, 2, flip=True), 13), 0.7, SILVER[1])
            + band(both(outer, 1), 2.4, GOLD, 0.9)
        )
    return lock("M-18 -18 C-27 -8 -22 8 -28 22", "M-8 -18 C-8 -8 -8 8 -10 28", hair, 4) + curls(
        hair, 5.4, (-23, 24), (-15, 28)
    )


def side_hair(hair, style, from_x=15):
    """What falls in front of the near ear."""
    inner = f"M{from_x - 3} -18 C{from_x + 3} -6 {from_x + 3} 8 {from_x} 24"
    outer = "M22 -18 C31 -6 26 8 32 22"
    strands = round((30 - from_x) / 3.4)
    if style == "bob":
        return lock(
            f"M{from_x - 3} -18 C{from_x + 2} -6 {from_x + 3} 6 {from_x + 1} 16 "
            f"C{from_x} 22 {from_x - 2} 25 {from_x - 4} 26",
            "M22 -18 C29 -8 32 4 32 14 C32 26 24 31 17 29",
            hair,
            strands,
        )
    ends = [(x, 26 - (x - from_x) / 4) for x in range(29, from_x, -9)]
    more = [(29, 13), (28, 3)] if style == "ringlets" else []
    return lock(inner, outer, hair, strands) + curls(hair, 5.4, *reversed(more), *ends)


def parted(hair, style):
    """A queen's hair, swept from a parting to each side."""
    swept = lock(
        "M-4 -20 C-12 -24 -26 -20 -24.5 8", "M-4 -15 C-9 -9 -18 -12 -19.5 8", hair, 2
    ) + lock("M-4 -20 C10 -26 30 -20 27 10", "M-4 -15 C3 -8 15 -12 18.5 10", hair, 3)
    if style == "plaits":
        for curve in ("M-22 5 C-23 20 -19 34 -22 54", "M23 7 C24 22 19 34 23 56"):
            places = list(walk(curve, [step / 11 for step in range(12)]))
            for step, (x, y, heading) in reversed(list(enumerate(places))):
                side = 1 if step % 2 else -1
                strand = put(
                    "M-1 0 Q0 -1.15 1 0 Q0 1.15 -1 0 Z", x + 1.8 * side, y, 6, heading + 35 * side
                )
                swept += shape(strand, hair[0])
        return swept
    if style == "coils":
        for x, radius in ((-24, 7), (25, 9)):
            swept += shape(dots(radius, (x, 7)), GOLD) + shape(
                put(QUATREFOIL, x, 7, radius * 0.8, 45), ROBE
            )
            swept += shape(dots(2, (x, 7)), LINEN)
        return swept
    if style == "ringlets":
        return swept + curls(
            hair, 5.2, (-23, 9), (-22, 18), (-23, 27), (24, 9), (23, 18), (25, 27), (23, 36)
        )
    return swept + line("M18 12 L18 17", 0.9) + shape(dots(2.4, (18, 19)), LINEN)
