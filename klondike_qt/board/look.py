"""How the table looks now: the player's settings, and the system's where those defer to it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from klondike_qt.play import settings
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.cursor import Arrangement
from klondike_qt.play.preferences import Preferences
from klondike_qt.play.setting_values import Animation, Deck, Table
from klondike_qt.speech.words.wording import indices

_MOVE_MS = {Animation.SLOW: 450, Animation.NORMAL: 200, Animation.FAST: 100, Animation.NONE: 0}
_LARGE_FONT_POINTS = 16


class Look(NamedTuple):
    deck: str
    back: str
    table: str
    indices: tuple[str, ...]
    arrangement: Arrangement
    collapse: bool
    zoom: float
    move_ms: int


class SystemStyle(NamedTuple):
    dark: bool = False
    high_contrast: bool = False
    large_font: bool = False
    reduced_motion: bool = False


def resolve_look(preferences: Preferences, system: SystemStyle) -> Look:
    deck, table = preferences[settings.DECK], preferences[settings.TABLE]
    animation = preferences[settings.ANIMATION]
    if deck is Deck.SYSTEM:
        deck = Deck.LARGE_PRINT if system.large_font else Deck.CLASSIC
        deck = Deck.HIGH_CONTRAST if system.high_contrast else deck
    if table is Table.SYSTEM:
        table = Table.BLACK if system.high_contrast else Table.SLATE if system.dark else Table.GREEN
    if animation is Animation.SYSTEM:
        animation = Animation.NONE if system.reduced_motion else Animation.NORMAL
    return Look(
        deck,
        preferences[settings.BACK],
        table,
        indices(preferences),
        arrangement(preferences),
        preferences[settings.COLLAPSE],
        preferences[settings.ZOOM] / 100,
        _MOVE_MS[animation],
    )


class Appearance(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        # PySide deletes what `accessibility()` returns unless the style hints are kept too.
        self._hints = QGuiApplication.styleHints()
        self._accessibility = self._hints.accessibility()
        self.look = resolve_look(preferences, self.system_style())
        self._hints.colorSchemeChanged.connect(self.refresh)
        self._accessibility.contrastPreferenceChanged.connect(self.refresh)
        self._accessibility.motionPreferenceChanged.connect(self.refresh)

    def system_style(self) -> SystemStyle:
        return SystemStyle(
            self._hints.colorScheme() == Qt.ColorScheme.Dark,
            self._accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast,
            QGuiApplication.font().pointSizeF() >= _LARGE_FONT_POINTS,
            self._accessibility.motionPreference() == Qt.MotionPreference.ReducedMotion,
        )

    def refresh(self) -> None:
        look = resolve_look(self._preferences, self.system_style())
        if look != self.look:
            self.look = look
            self.changed.emit()
