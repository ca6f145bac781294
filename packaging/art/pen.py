"""Small tools for writing SVG. Paths are text, in absolute M, L, Q, C and Z commands."""

import math
import re

from PySide6.QtCore import QPointF

from klondike_qt.board.art.drawings import ROLES
from klondike_qt.board.art.paths import PIPS, outline
from klondike_qt.paths import RESOURCES

INK, PAPER, ROBE, LINING = (ROLES[role] for role in ("ink", "paper", "robe", "lining"))
OUTLINE, GOLD, LINEN, SKIN = (ROLES[role] for role in ("outline", "gold", "linen", "skin"))
GROUND, TRACERY = ROLES["ground"], ROLES["tracery"]

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")

# Motifs, about two units across.
DOT = "M1 0 C1 1.33 -1 1.33 -1 0 C-1 -1.33 1 -1.33 1 0 Z"
LOZENGE = "M-1 0 L0 -.7 L1 0 L0 .7 Z"
STAR = "M0 -1 Q.15 -.15 1 0 Q.15 .15 0 1 Q-.15 .15 -1 0 Q-.15 -.15 0 -1 Z"
LEAF = "M-1 0 Q0 -.85 1 0 Q0 .85 -1 0 Z"
CHEVRON = "M-.6 -1 L0 -1 L.7 0 L0 1 L-.6 1 L.1 0 Z"
ERMINE = "M0 -1 Q.1 .1 .55 .7 L.15 .6 L0 1.1 L-.15 .6 L-.55 .7 Q-.1 .1 0 -1 Z"
QUATREFOIL = "M0 0 C-1 -1.4 1 -1.4 0 0 C1.4 -1 1.4 1 0 0 C1 1.4 -1 1.4 0 0 C-1.4 1 -1.4 -1 0 0 Z"
LILY = (
    "M0 -1.1 Q.5 -.5 .12 .2 C.6 -.7 1.4 .1 .7 .5 Q.5 .2 .15 .5 L.3 1 L-.3 1 L-.15 .5 "
    "Q-.5 .2 -.7 .5 C-1.4 .1 -.6 -.7 -.12 .2 Q-.5 -.5 0 -1.1 Z"
)


def pair(x, y):
    return f"{round(x, 2) + 0:g} {round(y, 2) + 0:g}"


def put(path, x=0, y=0, size=1, turn=0, flip=False):
    """The path mirrored, scaled, turned by degrees and moved, in that order."""
    cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))

    def moved(found):
        across, down = float(found[1]) * (-1 if flip else 1), float(found[2])
        return pair(x + across * cos - down * sin, y + across * sin + down * cos)

    return _PAIR.sub(moved, path)


def both(path, axis=0):
    """The path and its mirror image."""
    return f"{path} {put(path, 2 * axis, flip=True)}"


def pip(suit, x=0, y=0, size=2, turn=0):
    return put(PIPS[suit], x, y, size / 100, turn)


def dots(radius, *centres):
    return " ".join(put(DOT, x, y, radius) for x, y in centres)


def box(inset, radius):
    """A frame that follows the card's edge."""
    left, top, right, bottom = inset, inset, 100 - inset, 140 - inset
    return (
        f"M{left + radius} {top} L{right - radius} {top} Q{right} {top} {right} {top + radius} "
        f"L{right} {bottom - radius} Q{right} {bottom} {right - radius} {bottom} "
        f"L{left + radius} {bottom} Q{left} {bottom} {left} {bottom - radius} "
        f"L{left} {top + radius} Q{left} {top} {left + radius} {top} Z"
    )


def polyline(points):
    return "M" + " L".join(pair(*point) for point in points)


def ring(radius, x=0, y=0):
    """A true circle, for sizes at which `DOT` looks square."""
    k, r = 0.5523 * radius, radius
    quarter = f"C{pair(r, k)} {pair(k, r)} {pair(0, r)}"
    quarters = " ".join(put(quarter, x, y, turn=turn) for turn in (0, 90, 180, 270))
    return f"M{pair(x + r, y)} {quarters} Z"


def spiked(points, outer, inner):
    """A star about the origin, with a point at the top."""
    reaches = [outer, inner] * points
    angles = (math.pi * step / points for step in range(2 * points))
    corners = ((r * math.sin(a), -r * math.cos(a)) for r, a in zip(reaches, angles, strict=True))
    return polyline(corners) + " Z"


def walk(curve, shares):
    """(x, y, heading in degrees) at each share of the curve's length."""
    path = outline(curve)
    for share in shares:
        at = path.percentAtLength(share * path.length())
        point = path.pointAtPercent(at)
        yield point.x(), point.y(), -path.angleAtPercent(at)


def along(curve, motif, size, gap, turn=0, upright=False):
    """A motif repeated down a curve."""
    count = max(1, round(outline(curve).length() / gap))
    places = walk(curve, [(step + 0.5) / count for step in range(count)])
    return " ".join(put(motif, x, y, size, turn + (0 if upright else a)) for x, y, a in places)


def around(motif, count, radius, size, x=0, y=0, start=0):
    """A motif repeated round a circle, its x axis pointing outwards."""
    spoke = put(motif, radius, 0, size)
    return " ".join(put(spoke, x, y, turn=start + 360 * step / count) for step in range(count))


def scatter(region, motif, size, gap):
    """A motif on a half-drop grid, wherever it lies well inside the region."""
    area = outline(region)
    reach = [(dx * size, dy * size) for dx, dy in ((-0.8, 0), (0.8, 0), (0, -0.9), (0, 0.5))]
    grid = (
        (50 + gap * (column + row % 2 / 2), gap * row * 0.6)
        for row in range(int(140 / gap / 0.6))
        for column in range(-int(50 / gap) - 1, int(50 / gap) + 1)
    )
    return " ".join(
        put(motif, x, y, size)
        for x, y in grid
        if all(area.contains(QPointF(x + dx, y + dy)) for dx, dy in reach)
    )


def hatch(region, gap, turn):
    """Parallel lines, cut off at the region's edge."""
    area = outline(region)
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    lines = []
    for offset in range(-int(90 / gap), int(90 / gap) + 1):
        run = []
        for step in range(-900, 900):
            x = 50 + step / 10 * cos - offset * gap * sin
            y = 70 + step / 10 * sin + offset * gap * cos
            if area.contains(QPointF(x, y)):
                run.append((x, y))
            elif run:
                lines.append(polyline([run[0], run[-1]]))
                run = []
    return " ".join(lines)


def between(first, second, count):
    """Curves that morph from one path to another made of the same commands."""
    curves = []
    for step in range(1, count + 1):
        share, others = step / (count + 1), iter(_PAIR.findall(second))

        def blend(found, share=share, others=others):
            ends = zip(found.groups(), next(others), strict=True)
            return pair(*(float(a) + (float(b) - float(a)) * share for a, b in ends))

        curves.append(_PAIR.sub(blend, first))
    return " ".join(curves)


def enclosed(first, second):
    """The area between two chains of C commands that run the same way."""
    start, *rest = (" ".join(point) for point in reversed(_PAIR.findall(second)))
    back = " ".join("C" + " ".join(rest[at : at + 3]) for at in range(0, len(rest), 3))
    return f"{first} L{start} {back} Z"


def shape(path, colour):
    """Filled and outlined."""
    return f'<path d="{path}" fill="{colour}"/>\n'


def fill(path, colour, opacity=1):
    faint = f' fill-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}" stroke="none"{faint}/>\n' if path else ""


def line(path, width, colour=OUTLINE, opacity=1, cap="round"):
    style = f' stroke-opacity="{opacity}"' if opacity < 1 else ""
    style += f' stroke-linecap="{cap}"' if cap != "round" else ""
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:g}"{style}/>\n'


def band(curve, width, colour, edge=0.5, cap="round"):
    """An outlined ribbon."""
    return line(curve, width + 2 * edge, cap=cap) + line(curve, width, colour, cap=cap)


def group(*parts, transform="", stroke=None):
    attributes = f' transform="{transform}"' if transform else ""
    attributes += f' stroke-width="{stroke}"' if stroke else ""
    return f"<g{attributes}>\n{''.join(parts)}</g>\n"


def double_headed(*parts):
    return (
        f'<g id="half">\n{"".join(parts)}</g>\n<use href="#half" transform="rotate(180 50 70)"/>\n'
    )


def save(name, *parts, folder="cards", view="0 0 100 140"):
    (RESOURCES / folder / f"{name}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n'
        f'<g fill="none" stroke="{OUTLINE}" stroke-width=".5" stroke-linecap="round" '
        f'stroke-linejoin="round">\n{"".join(parts)}</g>\n</svg>\n',
        encoding="utf-8",
        newline="\n",
    )
