"""Light or dark menus and dialogs.

Some platforms ignore the request for either, and Qt's own GNOME theme reports dark mode but keeps
a light palette. There the game supplies the palette.
"""

from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.play.settings.values import Theme
from klondike_qt.ui.colour_scheme import ask_for_scheme

_SCHEMES = {
    Theme.SYSTEM: Qt.ColorScheme.Unknown,
    Theme.LIGHT: Qt.ColorScheme.Light,
    Theme.DARK: Qt.ColorScheme.Dark,
}


def dark_palette() -> QPalette:
    return _palette(button="#3c3c3c", window="#303030", base="#222222", other_base="#2c2c2c")


def light_palette() -> QPalette:
    return _palette(button="#efefef", window="#efefef", base="#ffffff", other_base="#f7f7f7")


def _palette(button: str, window: str, base: str, other_base: str) -> QPalette:
    palette = QPalette(QColor(button), QColor(window))  # The other roles follow from these.
    for role, colour in (
        (QPalette.ColorRole.Base, base),
        (QPalette.ColorRole.AlternateBase, other_base),
        (QPalette.ColorRole.Highlight, "#2a6cb0"),
        (QPalette.ColorRole.HighlightedText, "#ffffff"),
    ):
        palette.setColor(role, QColor(colour))
    return palette


class DarkMode(QObject):
    """Keeps the palette as light or dark as the setting, or else the system, asks."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._supplied = preferences, False
        # Queued, so that a theme which does change its palette has done so.
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self.follow, Qt.ConnectionType.QueuedConnection)
        preferences.changed.connect(self._on_setting)
        if preferences[settings.THEME] is Theme.SYSTEM:
            self.follow(hints.colorScheme())
        else:
            self._on_setting(settings.THEME)

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is settings.THEME:
            ask_for_scheme(_SCHEMES[self._preferences[settings.THEME]])
            self.follow(QApplication.styleHints().colorScheme())

    def follow(self, scheme: Qt.ColorScheme) -> None:
        if self._supplied:
            QApplication.setPalette(QPalette())
        theme = self._preferences[settings.THEME]
        if QApplication.palette().window().color().lightness() > 128:
            wanted = scheme if theme is Theme.SYSTEM else _SCHEMES[theme]
            palette = dark_palette() if wanted == Qt.ColorScheme.Dark else None
        else:
            palette = light_palette() if theme is Theme.LIGHT else None
        self._supplied = palette is not None
        if palette is not None:
            QApplication.setPalette(palette)
