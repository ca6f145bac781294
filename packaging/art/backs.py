"""Draw the waves, the sunburst and the night sky. Run as `python packaging/art/backs.py`."""

import math
from itertools import groupby, pairwise
from random import Random

from pen import (
    DOT,
    GOLD,
    GROUND,
    LOZENGE,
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
    pair,
    polyline,
    put,
    save,
)


def _polar(x, y, radius, degrees):
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(
        math.radians(degrees)
    )


def _arc(x, y, radius, start, end):
    """Clockwise, in degrees from three o'clock."""
    count = math.ceil((end - start) / 90)
    reach = radius * 4 / 3 * math.tan(math.radians(end - start) / count / 4)
    path = f"M{pair(*_polar(x, y, radius, start))}"
    for first, last in pairwise(start + (end - start) * n / count for n in range(count + 1)):
        begin, finish = _polar(x, y, radius, first), _polar(x, y, radius, last)
        handles = _polar(*begin, reach, first + 90), _polar(*finish, reach, last - 90)
        path += " C" + " ".join(pair(*point) for point in (*handles, finish))
    return path


def _arcs_where(shows, x, y, radius):
    """The parts of a circle's upper half at which `shows` holds. Qt's SVG cannot clip."""
    steps = groupby(range(360, 721), lambda half: shows(*_polar(x, y, radius, half / 2)))
    runs = [list(run) for is_shown, run in steps if is_shown]
    return [_arc(x, y, radius, run[0] / 2, run[-1] / 2) for run in runs if len(run) > 3]


def waves():
    """Rows of waves, each in front of the last, round a fish that chases another."""
    size, crests, ripples = 10.5, [], []
    for row in range(27):
        for column in range(-1, 5):
            x, y = 8 + size * (2 * column + row % 2), 7 + row * size / 2
            in_front = [(x - size, y + size / 2), (x + size, y + size / 2), (x, y + size)]

            def shows(across, down, in_front=in_front):
                inside = 8 <= across <= 92 and 8 <= down <= 132
                return inside and all(math.dist((across, down), at) >= size for at in in_front)

            crests += _arcs_where(shows, x, y, size)
            ripples += [arc for r in (8, 5.6, 3.2) for arc in _arcs_where(shows, x, y, r)]
    body = "M65 64 C62 54 50 50.5 42 56 C38 58.7 35.7 62 34.8 65.5 C39 60 45 59.2 51 61.6 "
    body += "C56 63.6 61 67.5 65 64 Z"
    tail = "M35.2 64 C31 66 30 70 31 73.5 C32.5 71 34 70 35 68.6 C36 70.5 37.5 72 40 72.6 "
    tail += "C39.6 69 37.5 66 35.2 64 Z"
    fins = "M57 57 C57 53 54 50 50.5 49.3 C52 52 52 54 51.5 56 Z "
    fins += "M56 62.5 C55 66 52 67.6 48.6 67.4 C50.6 65.5 51.4 63.6 51.4 61 Z"
    scales = " ".join(
        put("M0 -1 Q-1.1 0 0 1", x, y, size, turn)
        for x, y, size, turn in ((53.5, 58.2, 2.6, 15), (50, 57.3, 2.3, 5), (46.6, 57.2, 1.9, -12))
    )
    return (
        fill(box(3, 5), GROUND)
        + line(" ".join(ripples), 0.55, TRACERY, 0.7, cap="butt")
        + line(" ".join(crests), 0.95, TRACERY, cap="butt")
        + line(box(8, 0), 1, GOLD)
        + line(box(5.5, 3), 0.4, GOLD)
        + fill(dots(27, (50, 70)), GROUND)
        + fill(dots(27, (50, 70)), "#000000", 0.3)
        + line(dots(27, (50, 70)), 1, GOLD)
        + line(dots(24.8, (50, 70)), 0.35, GOLD)
        + double_headed(
            fill(fins + tail, TRACERY),
            fill(body, GOLD),
            line(scales + " M58.6 57 Q56 59.6 57 63.4", 0.45, GROUND),
            fill(dots(0.75, (61.3, 61.4)), GROUND),
            fill(dots(0.9, (67.4, 67.4)) + dots(0.55, (69.8, 65.2)), TRACERY),
        )
    )


def sunburst():
    """Gilt rays from a stepped lozenge, with a fan in each corner."""

    def edge(degrees):
        across, down = _polar(0, 0, 1, degrees)
        return _polar(50, 70, min(40 / max(abs(across), 1e-9), 60 / max(abs(down), 1e-9)), degrees)

    rays = " ".join(
        polyline([(50, 70), edge(turn - 2.2), edge(turn + 2.2)]) + " Z"
        for turn in range(0, 360, 10)
    )
    threads = " ".join(polyline([(50, 70), edge(turn)]) for turn in range(5, 360, 10))
    lozenge = "M0 -38 L25 0 L0 38 L-25 0 Z"
    fan = _arc(10, 10, 19, 0, 90) + " L10 10 Z"
    ribs = " ".join(
        polyline([_polar(10, 10, 6, turn), _polar(10, 10, 16.5, turn)])
        for turn in range(15, 90, 15)
    )
    plumes = " ".join(
        put("M0 0 L-1.7 -14 L0 -19 L1.7 -14 Z", 50, 67, size, turn)
        for turn, size in ((0, 1.15), (-19, 0.84), (19, 0.84), (-40, 0.64), (40, 0.64))
    )
    return (
        fill(box(3, 5), GROUND)
        + fill(rays, TRACERY, 0.55)
        + line(threads, 0.4, GOLD, cap="butt")
        + line(box(5.6, 3), 1.2, GOLD)
        + line(box(8.1, 0.5), 0.35, GOLD)
        + line(box(10, 0), 0.6, GOLD)
        + fill(put(lozenge, 50, 70, 1.1), GROUND)
        + line(put(lozenge, 50, 70, 1.1), 0.45, GOLD)
        + line(put(lozenge, 50, 70), 1.4, GOLD)
        + line(put(lozenge, 50, 70, 0.88), 0.4, GOLD)
        + double_headed(
            fill(both(fan, 50), GROUND),
            line(both(fan, 50), 0.9, GOLD),
            line(both(f"{ribs} {_arc(10, 10, 16.5, 0, 90)}", 50), 0.45, GOLD),
            fill(both(_arc(10, 10, 4.6, 0, 90) + " L10 10 Z", 50), GOLD),
            fill(plumes + put(LOZENGE, 61.5, 70, 5), GOLD),
        )
        + fill(dots(4.6, (50, 70)), GROUND)
        + line(dots(4.6, (50, 70)), 0.7, GOLD)
        + fill(put(LOZENGE, 50, 70, 3, 90), GOLD)
    )


def night():
    """A star among the moon's phases, under two constellations."""
    random, stars = Random(4), []
    plough = [(17, 31), (27, 22), (38, 22.5), (48, 26), (55, 34), (69, 30), (66, 18.5), (48, 26)]
    while len(stars) < 46:
        at = random.uniform(12, 88), random.uniform(12, 68)
        if math.dist(at, (50, 70)) > 36 and all(math.dist(at, b) > 4.4 for b in stars + plough):
            stars.append(at)

    def moon(lit):
        """Lit from the left: a sliver near 0, and full at 1."""
        inner = 1.33 * (2 * lit - 1)
        return f"M0 -1 C-1.33 -1 -1.33 1 0 1 C{pair(inner, 1)} {pair(inner, -1)} 0 -1 Z"

    phases = " ".join(
        put(moon(lit), *_polar(50, 70, 25.5, turn), 4.3, flip=turn > 270)
        for turn, lit in ((180, 0.2), (210, 0.45), (240, 0.72), (270, 1), (300, 0.72), (330, 0.45))
    )
    point = "M0 0 L.17 -.17 L1 0 L.17 .17 Z"
    return (
        fill(box(3, 5), GROUND)
        + line(box(5.3, 3.4), 0.55, GOLD)
        + line(box(9.4, 1.5), 0.35, GOLD)
        + fill(dots(32.5, (50, 70)), "#000000", 0.3)
        + line(dots(32.5, (50, 70)), 0.9, GOLD)
        + line(dots(18.6, (50, 70)), 0.4, GOLD)
        + fill(around(DOT, 12, 25.5, 4.3, 50, 70), TRACERY, 0.28)
        + double_headed(
            fill(
                along("M9 7.35 L91 7.35", STAR, 1.5, 5.5)
                + along("M7.35 9 L7.35 131", STAR, 1.5, 5.5),
                GOLD,
            ),
            fill(" ".join(put(DOT, *at, random.uniform(0.3, 0.7)) for at in stars[8:]), TRACERY),
            fill(" ".join(put(STAR, *at, 1.9) for at in stars[:8]), TRACERY),
            line(polyline(plough), 0.35, TRACERY),
            fill(" ".join(put(STAR, *at, 2.9) for at in plough[:-1]), GOLD),
            fill(phases, GOLD),
        )
        + fill(around(point, 8, 0, 12, 50, 70, 22.5), TRACERY)
        + fill(around(point, 4, 0, 13, 50, 70, 45), GOLD)
        + fill(around(point, 4, 0, 17.6, 50, 70), GOLD)
        + fill(dots(2.6, (50, 70)), GROUND)
        + fill(dots(1.2, (50, 70)), GOLD)
    )


if __name__ == "__main__":
    for design in (waves, sunburst, night):
        save(f"back-{design.__name__}", design())
