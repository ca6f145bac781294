"""Draw resources/cards/courts. Run as `python packaging/art/courts.py`.

A file holds the upper half of a figure and its sash; the game adds the half that is upside down.
"""

import heads
import headwear
import regalia
from heads import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from pen import (
    CHEVRON,
    DOT,
    ERMINE,
    GOLD,
    INK,
    LEAF,
    LILY,
    LINEN,
    LINING,
    LOZENGE,
    OUTLINE,
    QUATREFOIL,
    ROBE,
    STAR,
    along,
    around,
    band,
    between,
    both,
    dots,
    enclosed,
    fill,
    group,
    hatch,
    line,
    pair,
    pip,
    polyline,
    put,
    save,
    scatter,
    shape,
    walk,
)

from klondike_qt.engine.cards import Suit

_HEAD = "translate(50 29.5) scale(.5)"


def _waist(x):
    """The two halves meet on a slant, which leaves room for the hand on the right."""
    return 70 + (x - 50) * 0.17


def _seam(top, y, bulge, bottom, side):
    """From the shoulder to the waist; the three x values are measured from the middle."""
    x0, x1, x2 = (50 + side * x for x in (top, bulge, bottom))
    end = _waist(x2)
    fall = end - y
    return f"M{pair(x0, y)} C{pair(x1, y + fall * 0.25)} {pair(x2, y + fall * 0.7)} {pair(x2, end)}"


def robe(pattern, size, gap):
    """The mantle, with a sleeve at each side."""
    mantle = (
        f"M40 43.5 C35 48 27 48 21 51 L16 {_waist(16):g} L84 {_waist(84):g} L79 51 "
        "C73 48 65 48 60 43.5 "
        "Q50 58 40 43.5 Z"
    )
    parts = shape(mantle, ROBE) + fill(scatter(mantle, pattern, size * 0.85, gap * 1.2), GOLD)
    for side in (-1, 1):
        inner, outer = _seam(27, 50, 28, 29, side), _seam(27, 50, 47, 45, side)
        parts += shape(enclosed(inner, outer), LINING) + line(between(inner, outer, 2), 0.6, GOLD)
        parts += band(inner, 1.5, GOLD, 0.4)
    return parts


def bodice(style, suit, top=48):
    area = f"M39 {top} Q50 {top + 10} 61 {top} L62 {_waist(62):g} L38 {_waist(38):g} Z"
    if style == "lattice":
        return shape(area, LINING) + line(hatch(area, 3, 55) + hatch(area, 3, -55), 0.45, GOLD)
    if style == "pleats":
        return shape(area, LINEN) + line(hatch(area, 2.2, 90), 0.8, LINING)
    if style == "chevrons":
        return shape(area, GOLD) + line(
            between("M40 51 L50 57 L60 51", "M40 66 L50 72 L60 66", 4), 1.3, LINING
        )
    return shape(area, LINING) + fill(scatter(area, pip(suit), 1.5, 4.6), GOLD)


def lapels(style):
    parts = ""
    for side in (-1, 1):
        if style == "ermine":
            inner, outer = _seam(9, 42.5, 11, 7, side), _seam(17, 43.5, 25, 15, side)
            parts += shape(enclosed(inner, outer), LINEN)
            parts += fill(along(between(inner, outer, 1), ERMINE, 1.9, 5.4, upright=True), OUTLINE)
            parts += band(outer, 1.2, GOLD, 0.4)
            continue
        curve = _seam(13, 46.5, 15, 9, side)
        motif, size, gap, colour = {
            "jewels": (LOZENGE, 1.9, 4, ROBE),
            "chevrons": (CHEVRON, 1.5, 2.6, LINING),
            "flowers": (QUATREFOIL, 1.5, 3.8, LINING),
        }[style]
        parts += band(curve, 4, GOLD) + fill(along(curve, motif, size, gap), colour)
    return parts


def chain():
    curve = "M36 52 C39 65 61 65 64 52"
    return band(curve, 2, GOLD, 0.4) + fill(along(curve, LOZENGE, 1.1, 2.8), ROBE)


def necklace(suit):
    return shape(along("M44.5 48.5 Q50.5 54.5 56.5 48.5", DOT, 0.9, 1.9), LINEN) + shape(
        pip(suit, 50.5, 54.2, 4), ROBE
    )


def neckline():
    curve = "M38 49 C41 60 59 60 62 49"
    return band(curve, 1.8, GOLD, 0.4) + fill(along(curve, DOT, 0.5, 2), LINING)


def standing_collar():
    """Lace that rises behind a queen's head."""
    rim = "M34 50 C26 44 25 35 29 29"
    return (
        shape(both(along(rim, DOT, 1.9, 3.3), 50), LINEN)
        + shape(both(rim + " L46 40 L46 52 Z", 50), LINEN)
        + line(both(between("M35 50 L44 51", "M29 29 L44 42", 6), 50), 0.35, SILVER[1])
        + line(both(rim, 50), 0.9, GOLD)
    )


def ruff():
    places = list(walk("M39 45 Q50 53.5 62 44.5", [step / 9 for step in range(10)]))
    pleat = "M-1.5 -2 L1.5 -2 L1.8 2 Q0 4.4 -1.8 2 Z"
    return "".join(shape(put(pleat, x, y, 1, heading * 1.2), LINEN) for x, y, heading in places)


def flat_collar():
    return shape(both("M50 49 L44 44 L36 47 Q38 54 45 56 Z", 50.5), LINEN) + line(
        both("M38 48 Q39.6 52.8 44.4 54.2", 50.5), 0.7, ROBE
    )


def gorget():
    plate = "M43 43 Q50 48 58 43 L65 48 Q51 64 36 48 Z"
    return (
        shape(plate, SILVER[0])
        + line("M40.5 45 Q50.5 53.5 60.5 45", 0.4)
        + band("M36.5 48.4 Q51 63 64.5 48.4", 1.4, GOLD, 0.4)
        + fill(along("M39.5 48 Q50.5 58 61.5 48", DOT, 0.45, 3), OUTLINE)
    )


def _slanted(reach, colour):
    corners = [(x, _waist(x) + side * reach) for x, side in ((5, -1), (95, -1), (95, 1), (5, 1))]
    return shape(polyline(corners) + " Z", colour)


def sash(motif, suit):
    curve = f"M5.3 {_waist(5.3):g} L94.7 {_waist(94.7):g}"
    return (
        _slanted(3.1, GOLD)
        + _slanted(1.9, LINING)
        + fill(along(curve, motif, 1.4, 3.9), GOLD)
        + shape(around(DOT, 12, 5, 1.4, 50, 70), GOLD)
        + shape(dots(4.6, (50, 70)), ROBE)
        + fill(around(LEAF, 4 if suit.is_red else 6, 2.1, 1.8, 50, 70), LINEN)
    )


def king(suit, hair, cut, crown, held, cloth, front):
    side = cut == "side"
    head = (
        ("" if side else heads.mane(hair, "curls"))
        + (heads.profile("king") if side else heads.face("king"))
        + heads.beard(cut, hair)
        + (
            heads.curls(hair, 4.6, (-16, 36), (14, 35), (-9, 42), (7, 42), (-1, 44))
            if cut == "round"
            else ""
        )
        + heads.moustache(hair, side)
        + heads.side_hair(hair, "ringlets" if cut == "round" else "curls", 6 if side else 16)
        + headwear.crown(crown, suit)
    )
    return robe(*cloth) + bodice(front, suit) + chain() + lapels("ermine"), head, held


def queen(suit, hair, style, crown, held, cloth, front, trim):
    behind = heads.mane(hair, "long" if style == "loose" else "veil")
    behind = standing_collar() if style == "ringlets" else _on_head(behind)
    body = behind + robe(*cloth) + _on_head(heads.neck()) + bodice(front, suit, top=52)
    head = heads.face("queen") + heads.parted(hair, style) + headwear.crown(crown, suit)
    return body + neckline() + lapels(trim) + necklace(suit), head, held


def jack(suit, hair, style, hat, held, cloth, front, trim, collar, side=False):
    head = (
        ("" if side else heads.mane(hair, "curls"))
        + (heads.profile("jack") if side else heads.face("jack"))
        + heads.side_hair(hair, style, 5 if side else 16)
        + headwear.hat(hat, suit)
    )
    return (
        _on_head(heads.neck()) + robe(*cloth) + bodice(front, suit) + lapels(trim) + collar,
        head,
        held,
    )


def _on_head(parts, mirrored=False):
    return group(parts, transform=_HEAD + (" scale(-1 1)" if mirrored else ""), stroke=1)


def figures():
    clubs, diamonds, hearts, spades = Suit
    return {
        ("king", spades): king(
            spades, SILVER, "long", "points", regalia.sword(), (LILY, 2, 5.6), "lattice"
        ),
        ("king", hearts): king(
            hearts,
            BLOND,
            "round",
            "arches",
            regalia.sceptre(hearts),
            (QUATREFOIL, 1.8, 5.4),
            "suits",
        ),
        ("king", diamonds): king(
            diamonds, SILVER, "side", "suits", regalia.axe(), (STAR, 2.1, 5), "pleats"
        ),
        ("king", clubs): king(
            clubs,
            CHESTNUT,
            "forked",
            "lilies",
            regalia.orb_staff(),
            (pip(clubs), 1.7, 5.4),
            "chevrons",
        ),
        ("queen", spades): queen(
            spades, RAVEN, "coils", "hood", regalia.tulip(), (STAR, 1.9, 5), "pleats", "jewels"
        ),
        ("queen", hearts): queen(
            hearts,
            BLOND,
            "loose",
            "suits",
            regalia.rose(),
            (pip(hearts), 1.5, 5),
            "lattice",
            "flowers",
        ),
        ("queen", diamonds): queen(
            diamonds,
            AUBURN,
            "ringlets",
            "points",
            regalia.fan(diamonds),
            (QUATREFOIL, 1.7, 5),
            "suits",
            "jewels",
        ),
        ("queen", clubs): queen(
            clubs,
            BLOND,
            "plaits",
            "petals",
            regalia.daisy(),
            (LILY, 1.8, 5.2),
            "lattice",
            "chevrons",
        ),
        ("jack", spades): jack(
            spades,
            BLOND,
            "curls",
            "helmet",
            regalia.pennant(spades),
            (pip(spades), 1.6, 5),
            "chevrons",
            "flowers",
            gorget(),
            side=True,
        ),
        ("jack", hearts): jack(
            hearts,
            CHESTNUT,
            "bob",
            "beret",
            regalia.laurel(),
            (STAR, 1.9, 5),
            "pleats",
            "chevrons",
            ruff(),
            side=True,
        ),
        ("jack", diamonds): jack(
            diamonds,
            BLOND,
            "ringlets",
            "toque",
            regalia.halberd(),
            (pip(diamonds), 2, 4.4),
            "chevrons",
            "flowers",
            ruff(),
        ),
        ("jack", clubs): jack(
            clubs,
            AUBURN,
            "bob",
            "hunter",
            regalia.arrow(),
            (QUATREFOIL, 1.6, 4.8),
            "lattice",
            "jewels",
            flat_collar(),
        ),
    }


def draw(rank, suit, body, head, held):
    # A queen is mirrored: her flower is short enough to stand under the index.
    mirror = "translate(100 0) scale(-1 1)" if rank == "queen" else ""
    looks_right = (rank, suit) in {
        ("king", Suit.SPADES),
        ("queen", Suit.CLUBS),
        ("queen", Suit.HEARTS),
    }
    sign = pip(suit, 85, 31.5, 14) if rank == "queen" else pip(suit, 17.5, 38.5, 16)
    motif = {"king": QUATREFOIL, "queen": put(DOT, size=0.65), "jack": LOZENGE}[rank]
    if rank != "queen":  # So that it stops below the medallion in the corner.
        held = group(held, transform="scale(.9 .8)")
    half = group(
        body,
        _on_head(head, mirrored=looks_right == (rank != "queen")),
        group(held, regalia.hand(), transform="translate(83 61)"),
        transform=mirror,
    )
    save(
        f"courts/{rank}-{suit.name.lower()}",
        half,
        fill(sign, INK),
        group(sash(motif, suit), transform=mirror),
    )


if __name__ == "__main__":
    for (rank, suit), figure in figures().items():
        draw(rank, suit, *figure)
