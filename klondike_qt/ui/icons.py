"""Small line drawings, in any colour and at any size."""

import math
from enum import Enum
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer


def _star(x: float, y: float, radius: float) -> str:
    corners = ((math.pi * n / 5, radius * (0.47 if n % 2 else 1)) for n in range(10))
    points = (f"{x + r * math.sin(a):.2f} {y - r * math.cos(a):.2f}" for a, r in corners)
    return f"M{'L'.join(points)}z"


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


_RING = _circle(12, 12, 9)
_CARD = "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z"
_DOT = "v.01"


class Icon(Enum):
    """Each value is an SVG path on a square of 24 units."""

    STAR = _star(12, 12.8, 10)
    TICK = "M5 12.5l4.6 4.8L19 7"
    CROSS = "M7 7l10 10M17 7L7 17"
    BADGE = _circle(12, 9.5, 7) + _star(12, 9.7, 3) + "M8 15.5L6.8 22l5.2-2.5 5.2 2.5-1.2-6.5"
    LEFT = "M14.5 6l-6 6 6 6"
    RIGHT = "M9.5 6l6 6-6 6"
    DOWN = "M6 9.5l6 6 6-6"
    UP = "M6 14.5l6-6 6 6"
    PREVIOUS = "M6 6v12M18 6v12l-9-6z"
    NEXT = "M18 6v12M6 6v12l9-6z"
    PLAY = "M8 5v14l11-7z"
    STOP = "M7.5 6v12h2V6zM14.5 6v12h2V6z"
    DIAMOND = "M12 4l6 8-6 8-6-8z"
    SPEED = "M4 17a8 8 0 1 1 16 0M12 17l4-6"
    TAKE_OVER = "M6 20v-6a5 5 0 0 1 5-5h8M15 5l4 4-4 4"
    NEW = _CARD + "M12 9v6M9 12h6"
    UNDO = "M8.5 4.5L4 9l4.5 4.5M4.5 9H15a5.2 5.2 0 0 1 0 10.4H10"
    REDO = "M15.5 4.5L20 9l-4.5 4.5M19.5 9H9a5.2 5.2 0 0 0 0 10.4h5"
    FINISH = "M5 3.5h14M6.5 13L12 7.8l5.5 5.2M6.5 20l5.5-5.2 5.5 5.2"
    CALENDAR = "M3.5 5h17v16h-17zM8 2.8v4M16 2.8v4M3.5 10h17M12 13.5l1.6 2-1.6 2-1.6-2z"
    PUZZLE = (
        "M4 7h4.6a2.7 2.7 0 1 1 3.8 0H17v4.6a2.7 2.7 0 1 1 0 3.8V20H4v-4.6a2.7 2.7 0 1 0 0-3.8z"
    )
    BARS = "M3 20.5h18M6 16.5v-4h1v4zM11.5 16.5v-12h1v12zM17 16.5v-8h1v8z"
    ARROW = "M4 12h16M14 6l6 6-6 6"
    ARROW_BACK = "M20 12H4M10 6l-6 6 6 6"
    SPEAKER = "M3 9.5h4l5-4.5v14l-5-4.5H3zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12"
    EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z" + _circle(12, 12, 3)
    CARD = _CARD + "M12 8.5l2.6 3.5-2.6 3.5L9.4 12z"
    CARD_BACK = _CARD + "M6 10l7-7M6 16L18 4.5M7 20.5L18 10M13 21l5-5"
    PICTURE = "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4" + _circle(16, 9, 1)
    KEYBOARD = f"M2.5 6h19v12h-19zM6.5 10{_DOT}M10.2 10{_DOT}M13.8 10{_DOT}M17.5 10{_DOT}M8 14.5h8"
    GAMEPAD = (
        "M7.5 6h9q3.5 0 4.5 4l1 6a2.6 2.6 0 0 1-4.5 2l-2-2.5h-7l-2 2.5A2.6 2.6 0 0 1 2 16l1-6"
        f"q1-4 4.5-4zM6 11h4M8 9v4M15 12{_DOT}M17.5 10{_DOT}"
    )
    SWITCH = "M3 16h18v4H3zM6 16a6 5 0 0 1 12 0M12 3v4M6 5l2 3M18 5l-2 3"
    GLOBE = _RING + "M3 12h18M12 3q-8 9 0 18M12 3q8 9 0 18"
    COLUMNS = "M3 4h4v8H3zM10 4h4v12h-4zM17 4h4v16h-4z"
    BOOK = "M12 6.5Q8 3.5 3 5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5zv13.5"
    BULB = "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4"
    WARNING = f"M12 3.5L22 20.5H2zM12 10v4.5M12 17.5{_DOT}"
    QUESTION = _RING + f"M9.3 9.5a2.7 2.7 0 1 1 4 2.4Q12 12.6 12 13.8M12 17{_DOT}"
    INFORMATION = _RING + f"M12 11v6M12 7.5{_DOT}"
    CLOCK = _RING + "M12 7v5l3.5 2"
    SLIDERS = "M3 7h9M18 7h3M3 17h3M12 17h9" + _circle(15, 7, 2.5) + _circle(9, 17, 2.5)
    PERSON = _circle(12, 4.5, 2) + "M4.5 8.5L12 10l7.5-1.5M12 10v5M8.5 21.5L12 15l3.5 6.5"
    HEADPHONES = "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3.5v6H4zM16.5 14H20v6h-3.5z"
    MENU = "M4 6.5h16M4 12h16M4 17.5h16"
    ENLARGE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
    SHRINK = "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4"
    SEARCH = _circle(10.5, 10.5, 6.5) + "M15.5 15.5L21 21"


@lru_cache(maxsize=64)
def _renderer(icon: Icon, colour: str, filled: bool, stroke: float) -> QSvgRenderer:
    return QSvgRenderer(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{icon.value}" '
        f'fill="{colour if filled else "none"}" stroke="{colour}" stroke-width="{stroke}" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'.encode()
    )


def paint_icon(
    painter: QPainter,
    area: QRect | QRectF,
    icon: Icon,
    colour: QColor,
    filled: bool = False,
    stroke: float = 1.8,
) -> None:
    """Paint it as large as fits, in the middle of `area`."""
    side = min(area.width(), area.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(QRectF(area).center())
    _renderer(icon, colour.name(), filled, stroke).render(painter, square)


SOLID = (Icon.STAR, Icon.PREVIOUS, Icon.NEXT, Icon.PLAY, Icon.STOP, Icon.DIAMOND)


def icon_pixmap(icon: Icon, colour: QColor, side: int, opacity: float = 1) -> QPixmap:
    """It has enough pixels for the densest screen."""
    ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    pixmap = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(opacity)
        paint_icon(painter, pixmap.rect(), icon, colour, filled=icon in SOLID)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def button_icon(icon: Icon, colour: QColor, side: int) -> QIcon:
    """Qt's own disabled look hardly dims a light icon on a dark ground."""
    made = QIcon(icon_pixmap(icon, colour, side))
    made.addPixmap(icon_pixmap(icon, colour, side, opacity=0.35), QIcon.Mode.Disabled)
    return made
