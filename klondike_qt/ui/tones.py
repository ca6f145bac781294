"""The dialogs' colours. They follow the system's palette: light, dark or high contrast."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessibilityHints,
    QColor,
    QFont,
    QGuiApplication,
    QPainter,
    QPen,
    QPixmap,
    QStyleHints,
)

GOLD = QColor("#f5c04a")  # Stars, badges and other fills. For text there is `Tones.gold`.


class Tones(NamedTuple):
    """Each colour that is used for text has a contrast of 4.5:1 on `ground` and on `card`."""

    ground: QColor  # The window.
    card: QColor  # Tiles, lists and fields, which lie on the ground.
    line: QColor  # The edge of a card, and the lines between rows.
    ink: QColor
    quiet: QColor  # Captions, and the edges of controls.
    accent: QColor  # The main button, and whatever is chosen or switched on.
    on_accent: QColor
    chosen: QColor  # The ground of a chosen row or tile.
    good: QColor
    bad: QColor
    gold: QColor
    high_contrast: bool

    @property
    def focus(self) -> QColor:
        """The ring around the control that has the keyboard's focus."""
        return blend(self.accent, self.ink, 0.35)

    @property
    def edge(self) -> QColor:
        """The outline of a button or a field."""
        return self.ink if self.high_contrast else blend(self.card, self.ink, 0.3)

    @property
    def starred(self) -> QColor:
        """A card with a tint of gold."""
        return blend(self.card, GOLD, 0.11 if self.card.lightness() < 128 else 0.2)


def blend(first: QColor, second: QColor, share_of_second: float) -> QColor:
    channels = ((one(first), one(second)) for one in (QColor.red, QColor.green, QColor.blue))
    red, green, blue = (round(a + (b - a) * share_of_second) for a, b in channels)
    return QColor(red, green, blue)


@cache
def system_hints() -> tuple[QStyleHints, QAccessibilityHints]:
    """PySide deletes what `accessibility()` returns unless the style hints are kept too."""
    hints = QGuiApplication.styleHints()
    return hints, hints.accessibility()


def tones() -> Tones:
    """The colours of this moment. Ask whenever you paint, since the system may change them."""
    high_contrast = system_hints()[1].contrastPreference() == Qt.ContrastPreference.HighContrast
    palette = QGuiApplication.palette()
    brushes = (palette.window(), palette.windowText())
    return tones_for(*(brush.color().name() for brush in brushes), high_contrast)


@cache
def tones_for(window: str, text: str, high_contrast: bool) -> Tones:
    ground, ink = QColor(window), QColor(text)
    dark = ground.lightness() < 128
    green, red, gold = map(
        QColor, ("#6fd6a0", "#ffa69b", "#f5c95c") if dark else ("#17693f", "#b02a22", "#8a5d00")
    )
    if high_contrast:
        chosen = blend(ground, ink, 0.2)
        return Tones(ground, ground, ink, ink, ink, ink, ground, chosen, green, red, gold, True)
    card = blend(ground, QColor("white"), 0.06 if dark else 0.9)
    return Tones(
        ground=ground,
        card=card,
        line=blend(card, ink, 0.14),
        ink=ink,
        quiet=blend(ink, card, 0.26 if dark else 0.3),
        accent=green,
        on_accent=QColor("#0c2417" if dark else "white"),
        chosen=blend(card, green, 0.14),
        good=green,
        bad=red,
        gold=gold,
        high_contrast=False,
    )


def scaled(font: QFont, factor: float = 1, bold: bool = False) -> QFont:
    """A font of another size or weight. The system's font may be sized in points or in pixels."""
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * factor)
    else:
        result.setPixelSize(round(font.pixelSize() * factor))
    result.setBold(bold)
    return result


def clear_pixmap(pixels: QSize, ratio: float = 1) -> QPixmap:
    """A transparent pixmap of so many device pixels."""
    pixmap = QPixmap(pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def paint_box(
    painter: QPainter,
    area: QRect | QRectF,
    radius: float,
    fill: QColor | None,
    edge: QColor | None = None,
    edge_width: float = 1,
) -> None:
    """A rounded box whose edge lies inside `area`."""
    inset = edge_width / 2 if edge is not None else 0
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(Qt.PenStyle.NoPen) if edge is None else QPen(edge, edge_width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()


def paint_focus(painter: QPainter, area: QRect | QRectF, radius: float) -> None:
    """The ring that marks the keyboard's focus, the same on every control."""
    colours = tones()
    paint_box(painter, area, radius, None, colours.focus, 4 if colours.high_contrast else 2.5)
