"""A month's medals. Each has its own emblem, so that they differ in more than colour."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from klondike_qt.storage.medals import Medal

from .icons import Icon
from .tones import blend, clear_pixmap, tones


class _Metal(NamedTuple):
    light: str
    body: str
    dark: str
    ribbon: str
    emblem: str  # An SVG path on a square of 24 units.


_SPADE = (
    "M12 2c3 4.5 9 7 9 11.5a4.4 4.4 0 0 1-7.8 2.7q.3 3.3 2.3 5.3h-7"
    "q2-2 2.3-5.3A4.4 4.4 0 0 1 3 13.5C3 9 9 6.5 12 2z"
)
_DIAMOND = "M12 2q3.5 6 8 10q-4.5 4-8 10q-3.5-6-8-10q4.5-4 8-10z"
_METALS = {
    Medal.BRONZE: _Metal("#f6c9a0", "#cd8346", "#743e15", "#2e8b5a", _DIAMOND),
    Medal.SILVER: _Metal("#ffffff", "#bcc5cf", "#525d6a", "#3a6fc4", _SPADE),
    Medal.GOLD: _Metal("#fff3b8", "#f2b92e", "#875a00", "#c8372d", Icon.STAR.value),
}
_RIBBON = "M10 1h10l8 16-9 4zM38 1H28l-8 16 9 4z"
_EMBLEM = 'transform="translate(24 30.5) scale(.8) translate(-12 -12)"'


@cache
def _struck(medal: Medal) -> QSvgRenderer:
    light, body, dark, ribbon, emblem = _METALS[medal]
    return _picture(f"""
        <linearGradient id="rim" x1="0" y1="0" x2="1" y2="1">
        <stop offset=".1" stop-color="{light}"/><stop offset=".7" stop-color="{body}"/>
        </linearGradient>
        <linearGradient id="face" x1="0" y1="0" x2="1" y2="1">
        <stop offset=".15" stop-color="{body}"/><stop offset="1" stop-color="{light}"/>
        </linearGradient>
        <path d="M10 1h10l8 16-9 4z" fill="{QColor(ribbon).darker(135).name()}"/>
        <path d="M38 1H28l-8 16 9 4z" fill="{ribbon}"/>
        <path d="M33 1l-8 17" stroke="white" stroke-opacity=".85" stroke-width="2"/>
        <path d="M15 1l6 13" stroke="white" stroke-opacity=".55" stroke-width="2"/>
        <circle cx="24" cy="30.5" r="16.5" fill="url(#rim)" stroke="{dark}"/>
        <circle cx="24" cy="30.5" r="12.5" fill="url(#face)" stroke="{dark}"
            stroke-opacity=".5" stroke-width=".8"/>
        <g transform="translate(.6 .8)"><path d="{emblem}" {_EMBLEM} fill="{light}"/></g>
        <path d="{emblem}" {_EMBLEM} fill="{dark}"/>""")


@cache
def _outlined(medal: Medal, ground: str, ink: str) -> QSvgRenderer:
    tint = blend(QColor(ground), QColor(_METALS[medal].body), 0.22).name()
    return _picture(f"""
        <g stroke="{ink}" stroke-width="1.5" stroke-linejoin="round">
        <path d="{_RIBBON}" fill="{ground}"/>
        <circle cx="24" cy="30.5" r="16.2" fill="{tint}"/>
        <path d="{_METALS[medal].emblem}" {_EMBLEM} fill="none"/></g>""")


def _picture(shapes: str) -> QSvgRenderer:
    return QSvgRenderer(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">{shapes}</svg>'.encode()
    )


def paint_medal(painter: QPainter, square: QRect, medal: Medal, earned: bool = True) -> None:
    """Until it is earned, it is an outline."""
    colours = tones()
    ink = colours.ink if colours.high_contrast else blend(colours.ground, colours.ink, 0.55)
    picture = _struck(medal) if earned else _outlined(medal, colours.ground.name(), ink.name())
    picture.render(painter, QRectF(square))


def medal_pixmap(medal: Medal, side: int, ratio: float) -> QPixmap:
    pixmap = clear_pixmap(QSize(side, side) * ratio, ratio)
    with QPainter(pixmap) as painter:
        paint_medal(painter, QRect(0, 0, side, side), medal)
    return pixmap
