"""How the table looks now: the player's settings, and the system's where those defer to it."""

import os
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication

from klondike_qt.play import settings
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.cursor import Arrangement
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.settings.values import Animation, Celebration, Deck, Table
from klondike_qt.speech.words.wording import indices
from klondike_qt.ui.colour_scheme import system_is_dark
from klondike_qt.ui.shades import Shades, shades_of
from klondike_qt.ui.tones import system_hints

from .art.style import Style
from .art.themes import TABLES

_MOVE_MS = {Animation.SLOW: 450, Animation.NORMAL: 200, Animation.FAST: 100, Animation.NONE: 0}
_LARGE_FONT_POINTS = 16
_IN_TURN = (Celebration.WREATH, Celebration.CASCADE, Celebration.FLOWERS)


class Look(NamedTuple):
    """Every setting that the board is drawn by, with "follow the system" already decided."""

    deck: Deck
    back: str
    table: Table
    indices: tuple[str, ...]
    arrangement: Arrangement
    collapse: bool
    zoom: float
    move_ms: int  # How long a card takes to move. Zero means no animation of any kind.
    mark_last_move: bool = False
    deck_file: str = ""
    back_picture: str = ""
    table_picture: str = ""

    @property
    def style(self) -> Style:
        files = (self.deck_file, self.back_picture, self.table_picture)
        return Style(self.deck, self.back, self.table, self.indices, *files)


class SystemStyle(NamedTuple):
    """What the player has asked of the operating system."""

    dark: bool = False
    high_contrast: bool = False
    large_font: bool = False
    reduced_motion: bool = False

    @property
    def deck(self) -> Deck:
        if self.high_contrast:
            return Deck.HIGH_CONTRAST
        return Deck.LARGE_PRINT if self.large_font else Deck.CLASSIC

    @property
    def table(self) -> Table:
        return Table.BLACK if self.high_contrast else Table.SLATE if self.dark else Table.GREEN


def resolve_look(preferences: Preferences, system: SystemStyle) -> Look:
    deck, table = preferences[settings.DECK], preferences[settings.TABLE]
    animation = preferences[settings.ANIMATION]
    if animation is Animation.SYSTEM:
        animation = Animation.NONE if system.reduced_motion else Animation.NORMAL
    return Look(
        system.deck if deck is Deck.SYSTEM else deck,
        preferences[settings.BACK],
        system.table if table is Table.SYSTEM else table,
        indices(preferences),
        arrangement(preferences),
        preferences[settings.COLLAPSE],
        preferences[settings.ZOOM] / 100,
        _MOVE_MS[animation],
        preferences[settings.MARK_LAST_MOVE],
        _if_present(preferences[settings.DECK_FILE]),
        _if_present(preferences[settings.BACK_PICTURE]),
        _if_present(preferences[settings.TABLE_PICTURE]),
    )


def _if_present(file: str) -> str:
    """The setting is kept, since the file may be on a drive that will be plugged in again."""
    return file if file and os.access(file.replace("\0", ""), os.R_OK) else ""


class Appearance(QObject):
    """Holds the current `Look`, and says when it changes."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._hints, self._accessibility = system_hints()
        self.look = resolve_look(preferences, self.system_style())
        preferences.changed.connect(self.refresh)
        self._hints.colorSchemeChanged.connect(self.refresh)
        self._accessibility.contrastPreferenceChanged.connect(self.refresh)
        self._accessibility.motionPreferenceChanged.connect(self.refresh)

    def system_style(self) -> SystemStyle:
        return SystemStyle(
            system_is_dark(),
            self._accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast,
            QGuiApplication.font().pointSizeF() >= _LARGE_FONT_POINTS,
            self._accessibility.motionPreference() == Qt.MotionPreference.ReducedMotion,
        )

    @property
    def shades(self) -> Shades:
        """The colours of the panels and bars that go with this table."""
        look = self.look
        stark = look.deck is Deck.HIGH_CONTRAST or self.system_style().high_contrast
        return shades_of(
            QColor("#30343a" if look.table_picture else TABLES[look.table].colour), stark
        )

    def system_look(self) -> Look:
        """The look that "follow the system" would give for the deck and the table."""
        system = self.system_style()
        return self.look._replace(
            deck=system.deck, table=system.table, deck_file="", back_picture="", table_picture=""
        )

    def next_celebration(self) -> Celebration:
        """The show for the win that has just happened. Asking passes the turn on."""
        chosen = self._preferences[settings.CELEBRATION]
        if chosen is not Celebration.IN_TURN:
            return chosen
        turn = self._preferences[settings.CELEBRATION_TURN] % len(_IN_TURN)
        self._preferences[settings.CELEBRATION_TURN] = turn + 1
        return _IN_TURN[turn]

    def refresh(self) -> None:
        look = resolve_look(self._preferences, self.system_style())
        if look != self.look:
            self.look = look
            self.changed.emit()
