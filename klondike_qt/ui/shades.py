"""The colours of what lies on or beside the table: the panels, the viewer's bar and the line."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QWidget

from .targets import least_height, least_width
from .tones import GOLD


class Shades(NamedTuple):
    """Light on dark in every theme, since the table itself is always dark."""

    ground: str
    edge: str
    ink: str
    quiet: str
    button: str
    high_contrast: bool


def shades_of(table: QColor, high_contrast: bool) -> Shades:
    if high_contrast:
        return Shades("#000000", "#ffffff", "#ffffff", "#ffffff", "#000000", True)

    def shade(lightness: float) -> str:
        return QColor.fromHslF(table.hslHueF(), table.hslSaturationF() * 0.6, lightness).name()

    return Shades(shade(0.09), shade(0.27), "#ffffff", "#d3dad7", shade(0.19), False)


def shade_bar(bar: QWidget, ground: str, ink: str) -> None:
    """Colour a bar by its palette, which costs start-up less than a style sheet."""
    palette = bar.palette()
    palette.setColor(QPalette.ColorRole.Window, QColor(ground))
    palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
    bar.setPalette(palette)
    bar.setBackgroundRole(QPalette.ColorRole.Window)
    bar.setAutoFillBackground(True)


def table_style_sheet(shade: Shades, line_height: int) -> str:
    """Every control's focus is a thick white edge, and the main button is gold."""
    radius, pad, box = line_height // 2, max(3, line_height // 4), line_height * 3 // 4
    edge, gold = shade.edge if shade.high_contrast else shade.button, GOLD.name()
    return f"""
        {least_height("QPushButton, QCheckBox", 2 * pad + 4)}
        {least_width("QPushButton#icon", 2 * pad + 4)}
        #panel {{ background: {shade.ground}; border: 1px solid {shade.edge};
            border-radius: {radius * 2}px; }}
        #bar {{ background: {shade.ground}; }}
        #inside, #inside > QWidget {{ background: transparent; border: none; }}
        QLabel, QCheckBox {{ color: {shade.ink}; background: transparent; }}
        QLabel#quiet {{ color: {shade.quiet}; }}
        QLabel#gold {{ color: {gold}; }}
        QPushButton {{ color: {shade.ink}; background: {shade.button};
            border: 2px solid {edge}; border-radius: {radius}px; padding: {pad}px {pad * 3}px; }}
        QPushButton#icon {{ padding: {pad}px; }}
        QPushButton#quiet {{ color: {shade.quiet}; background: none; border-color: transparent; }}
        QPushButton:hover, QPushButton#quiet:hover {{ border-color: {shade.quiet}; }}
        QPushButton:pressed {{ background: {shade.ground}; }}
        QPushButton:disabled {{ color: #8d9692; background: transparent; }}
        QPushButton#main, QPushButton:checked {{ color: #1c1503; background: {gold};
            border-color: {gold}; }}
        QPushButton#main {{ font-weight: bold; }}
        QPushButton#main:hover {{ background: #ffdc82; }}
        QPushButton:focus, QPushButton#main:focus, QPushButton#quiet:focus {{
            border: 3px solid white; padding: {pad - 1}px {pad * 3 - 1}px; }}
        QPushButton#icon:focus {{ padding: {pad - 1}px; }}
        QCheckBox {{ border: 2px solid transparent; border-radius: {radius}px; padding: {pad}px; }}
        QCheckBox:focus {{ border-color: white; }}
        QCheckBox::indicator {{ width: {box}px; height: {box}px; border-radius: {box // 4}px;
            border: 2px solid {shade.quiet}; }}
        QCheckBox::indicator:checked {{ background: {gold}; border-color: {gold}; }}
        QPushButton::menu-indicator {{ image: none; width: 0; }}
        QScrollBar {{ background: {shade.ground}; width: {radius + 2}px; }}
        QScrollBar::handle {{ background: {shade.quiet}; border-radius: {radius // 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
            height: 0; background: none; }}
    """
