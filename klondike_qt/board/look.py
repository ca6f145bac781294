"""How the table looks now: the player's settings, and the system's where those defer to it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication

from klondike_qt.play import settings
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.cursor import Arrangement
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.play.settings.values import Animation, Celebration, Deck, Table
from klondike_qt.speech.words.wording import indices
from klondike_qt.ui.colour_scheme import system_is_dark
from klondike_qt.ui.shades import Shades, shades_of
from klondike_qt.ui.tones import system_hints

from .art.style import Style
from .art.themes import TABLES

if TYPE_CHECKING:
    from .art.files.chosen import ChosenFile
    from .art.files.limits import ArtFileError
    from .art.files.pixels import Pixels

_MOVE_MS = {Animation.SLOW: 450, Animation.NORMAL: 200, Animation.FAST: 100, Animation.NONE: 0}
_LARGE_FONT_POINTS = 16
_IN_TURN = (Celebration.WREATH, Celebration.CASCADE, Celebration.FLOWERS)
# The settings that name a file, each with the title of its refusals.
_FILES = {
    settings.DECK_FILE: settings.DECK.label,
    settings.BACK_PICTURE: settings.BACK.label,
    settings.TABLE_PICTURE: settings.TABLE.label,
}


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
    deck_file: "Pixels | None" = None
    back_picture: "Pixels | None" = None
    table_picture: "Pixels | None" = None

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
    )


class Appearance(QObject):
    """Holds the current `Look`, and says when it changes."""

    changed = Signal()
    refused = Signal(str, str)  # A title, and why a deck or a picture cannot be used.

    def __init__(self, preferences: Preferences, cache: Path) -> None:
        super().__init__()
        self._preferences, self._cache = preferences, cache
        self._files: dict[Setting[str], ChosenFile] = {}
        self._hints, self._accessibility = system_hints()
        self.look = self._resolve()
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
        plain = resolve_look(self._preferences, system)
        return plain._replace(deck=system.deck, table=system.table)

    def file(self, setting: Setting[str]) -> "ChosenFile":
        """What follows one of the settings that name a file."""
        if setting not in self._files:
            from .art.files.chosen import ChosenFile

            self._files[setting] = file = ChosenFile(setting, self._preferences, self._cache, self)
            file.changed.connect(self.refresh)
            file.refused.connect(partial(self._on_refusal, setting))
        return self._files[setting]

    def close(self) -> None:
        for file in self._files.values():
            file.close()

    def next_celebration(self) -> Celebration:
        """The show for the win that has just happened. Asking passes the turn on."""
        chosen = self._preferences[settings.CELEBRATION]
        if chosen is not Celebration.IN_TURN:
            return chosen
        turn = self._preferences[settings.CELEBRATION_TURN] % len(_IN_TURN)
        self._preferences[settings.CELEBRATION_TURN] = turn + 1
        return _IN_TURN[turn]

    def refresh(self) -> None:
        look = self._resolve()
        if look != self.look:
            self.look = look
            self.changed.emit()

    def _resolve(self) -> Look:
        deck, back, table = (
            self.file(setting).pixels if self._preferences[setting] else None for setting in _FILES
        )
        look = resolve_look(self._preferences, self.system_style())
        return look._replace(deck_file=deck, back_picture=back, table_picture=table)

    def _on_refusal(self, setting: Setting[str], error: "ArtFileError") -> None:
        from .art.files.refusals import refusal

        self.refused.emit(str(_FILES[setting]), refusal(error))
