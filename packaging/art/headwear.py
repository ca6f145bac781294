"""Crowns and hats, in the same coordinates as the heads."""

from heads import BLOND, SILVER, lock
from pen import (
    DOT,
    GOLD,
    LEAF,
    LILY,
    LINEN,
    LINING,
    LOZENGE,
    OUTLINE,
    ROBE,
    along,
    band,
    between,
    both,
    dots,
    fill,
    group,
    line,
    pip,
    put,
    shape,
)


def _circlet(jewel):
    curve = "M-21.5 -16.5 Q1 -21.5 23.5 -16.5"
    return (
        band(curve, 6, GOLD, 1)
        + fill(along(curve, LOZENGE, 3.2, 9), jewel)
        + fill(along("M-17 -17.4 Q1 -20.6 19 -17.4", DOT, 0.9, 9), OUTLINE)
    )


def crown(style, suit):
    """Drawn about x = 0, from y = -18 up to -43."""
    cap = shape("M-21 -18 C-27 -42 27 -42 21 -18 Z", ROBE)
    tips = [(-26, -35), (-14, -38), (0, -39.5), (14, -38), (26, -35)]
    if style == "points":
        points = (
            "M-21 -17 L-26 -35 Q-17 -20 -14 -38 Q-7 -17 0 -39.5 Q7 -17 14 -38 Q17 -20 26 -35 "
            "L21 -17 Z"
        )
        parts = cap + shape(points, GOLD) + shape(dots(2.5, *tips), LINEN)
    elif style == "arches":
        parts = (
            shape("M-21 -18 C-36 -38 -10 -42 0 -35 C10 -42 36 -38 21 -18 Z", ROBE)
            + band(both("M21 -18 C35 -37 10 -42 0 -34") + " M0 -34 L0 -20", 4, GOLD, 1)
            + fill(both(along("M22.5 -20 C33 -37 10 -41 2 -35", DOT, 1.1, 4.5)), LINEN)
            + shape(both(put(LILY, 12, -26, 6, 8)), GOLD)
            + shape(pip(suit, 0, -38, 11), GOLD)
        )
    elif style == "lilies":
        parts = (
            cap
            + shape(both(put(LILY, 21, -32, 8, 18)) + put(LILY, 0, -34, 9), GOLD)
            + shape(
                "M-21 -17 L-22.5 -27 Q-15 -20 -11 -29 Q-7 -21 0 -28 Q7 -21 11 -29 "
                "Q15 -20 22.5 -27 L21 -17 Z",
                GOLD,
            )
            + shape(both(dots(2, (11, -31))), LINEN)
        )
    elif style == "suits":
        parts = (
            cap
            + shape(both(pip(suit, 22, -34, 13, 18)) + pip(suit, 0, -36.5, 14), GOLD)
            + shape(
                "M-21 -17 L-24 -28 L-18 -30 Q-11 -17 -3 -31 L3 -31 Q11 -17 18 -30 L24 -28 "
                "L21 -17 Z",
                GOLD,
            )
            + fill(both(dots(1.7, (22, -34))) + dots(1.9, (0, -36)), ROBE)
        )
    elif style == "petals":
        petals = [
            (-19, -26, 9, -112),
            (19, -26, 9, -68),
            (-10.5, -28, 11, -101),
            (10.5, -28, 11, -79),
            (0, -29, 12.5, -90),
        ]
        parts = "".join(
            shape(put("M-1 -.3 C0 -.65 .5 -.4 1 0 C.5 .4 0 .65 -1 .3 Z", x, y, size, turn), GOLD)
            + fill(put(LEAF, x, y - 1, size * 0.5, turn), ROBE)
            for x, y, size, turn in petals
        ) + shape(both(dots(1.9, (22.8, -35.5), (12.8, -39.5))) + dots(1.9, (0, -42)), LINEN)
    else:
        arc = "M-22 -18 C-30 -32 -10 -35 0 -41 C10 -35 30 -32 22 -18"
        parts = (
            shape(arc + " Z", LINING)
            + band(arc, 3.6, GOLD, 1)
            + fill(along(arc, DOT, 1.1, 4.2), ROBE)
            + shape(pip(suit, 0, -29.5, 12) + both(put(LEAF, 12, -26, 5, -25)), GOLD)
        )
    return group(parts, transform="translate(1 0)") + _circlet(LINING)


def hat(style, suit):
    plume = lock(
        "M12 -22 C10 -42 34 -48 47 -33", "M14 -20 C24 -30 34 -36 47 -33", (LINEN, SILVER[1]), 3
    )
    brim = "M-22 -14 Q0 -21 24 -15"
    if style == "beret":
        return (
            shape("M-20 -16 C-40 -22 -26 -39 0 -38 C24 -38 38 -24 23 -16 Z", ROBE)
            + line(
                between("M-20 -18 C-32 -24 -22 -36 -4 -37", "M22 -18 C32 -24 22 -36 2 -37", 5),
                1.3,
                GOLD,
            )
            + plume
            + band(brim, 5.5, LINING, 1)
            + fill(along(brim, DOT, 1.2, 5), GOLD)
            + shape(dots(4.6, (13, -19)), GOLD)
            + fill(pip(suit, 13, -19, 5.5), ROBE)
        )
    if style == "hunter":
        return (
            shape("M-24 -15 C-14 -28 -2 -40 12 -39 C20 -36 23 -26 25 -15 Z", ROBE)
            + lock(
                "M6 -20 C12 -38 30 -44 46 -42", "M9 -19 C24 -26 36 -30 46 -42", (GOLD, BLOND[1]), 3
            )
            + shape(
                "M-34 -12 C-14 -18 6 -24 22 -30 Q29 -20 26 -10 C8 -16 -14 -13 -34 -12 Z", LINING
            )
            + line("M-27 -13.8 C-12 -18 6 -23 21.5 -28", 1.5, GOLD)
            + fill(pip(suit, 17, -19.5, 8), GOLD)
        )
    if style == "helmet":
        return (
            lock("M-6 -34 C-4 -50 40 -48 42 -16", "M2 -32 C14 -36 28 -32 42 -16", (ROBE, LINEN), 3)
            + shape("M-21 -16 C-22 -44 24 -44 24 -15 Z", SILVER[0])
            + fill("M4 -36.5 C16 -35 24 -28 24 -15 L12 -16 Q13 -29 4 -36.5 Z", SILVER[1], 0.5)
            + band("M-1 -36 Q-10 -30 -10 -18", 3, GOLD, 0.9)
            + shape("M-31 -13 Q-6 -25 25 -19 L31 -8 Q2 -18 -31 -13 Z", GOLD)
            + fill(along("M-18 -16 Q4 -20 26 -14", DOT, 1.1, 5), OUTLINE)
        )
    crest = "M-21 -16 L-27 -35 Q0 -43 28 -35 L23 -16 Z"
    return (
        shape(crest, LINING)
        + band("M-27 -35 Q0 -43 28 -35", 2.6, GOLD, 1)
        + "".join(
            shape(put("M-5.5 4 L-6 -8 Q0 -15 6 -8 L5.5 4 Z", x, y, 1, x / 1.6), ROBE)
            + fill(pip(suit, x * 1.15, y - 5.5, 7, x / 1.6), GOLD)
            for x, y in ((-17, -20), (18, -20), (-5.5, -22), (6.5, -22))
        )
        + band(brim, 4.5, GOLD, 1)
    )
