"""The pictures of the deck, the back and the table that the settings name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from klondike_qt import timers
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting

from .cache import Kind, entries_of, remove
from .limits import ArtFileError, Reason
from .pixels import Pixels, open_pixels

if TYPE_CHECKING:
    from .converter import Converter, Outcome

KINDS = {
    settings.DECK_FILE: Kind.DECK,
    settings.BACK_PICTURE: Kind.BACK,
    settings.TABLE_PICTURE: Kind.TABLE,
}
_AFTER_THE_START_MS = 400


class ChosenFile(QObject):
    """Follows one setting. What the cache has of its file shows at once, and the file itself is
    checked a moment later, in the converter's process. Until there are pictures, `pixels` is None.
    """

    changed = Signal()
    refused = Signal(object)  # An `ArtFileError`.
    settled = Signal(bool)  # A choice is no longer on its way. True if it is now in use.

    def __init__(
        self, setting: Setting[str], preferences: Preferences, cache: Path, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.kind, self.cache = KINDS[setting], cache
        self.pixels: Pixels | None = None
        self._setting, self._preferences, self._shown = setting, preferences, ""
        self._converter: Converter | None = None
        self._checking = timers.single_shot(self, _AFTER_THE_START_MS)
        self._checking.timeout.connect(self._check)
        preferences.changed.connect(self._on_setting)
        self._on_setting(setting)

    @property
    def busy(self) -> bool:
        return self._checking.isActive() or bool(self._converter and self._converter.busy)

    def choose(self, path: Path | None) -> None:
        """The setting changes only once the file has been drawn. None is for no file."""
        self.stop()
        if path:
            self._convert(path, self._on_chosen)
        else:
            self._preferences[self._setting] = ""

    def stop(self) -> None:
        self._checking.stop()
        if self._converter:
            self._converter.cancel()
        self.settled.emit(False)

    def close(self) -> None:
        self.stop()
        if self.pixels:
            self.pixels.close()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is not self._setting or (name := self._preferences[setting]) == self._shown:
            return
        self.stop()
        entries = entries_of(self.cache, self.kind, Path(name)) if name else []
        self._show(name, open_pixels(entries[0]) if entries else None)
        if name:
            self._checking.start()

    def _check(self) -> None:
        self._convert(Path(self._shown), self._on_checked)

    def _convert(self, path: Path, then: Callable[[Path, "Outcome"], None]) -> None:
        from .converter import Converter

        self._converter = self._converter or Converter(self.cache, self)
        self._converter.convert(self.kind, path, partial(then, path))

    def _on_chosen(self, path: Path, outcome: "Outcome") -> None:
        if isinstance(outcome, ArtFileError):
            self.settled.emit(False)
            self.refused.emit(outcome)
            if self._shown and not self.pixels:  # This choice interrupted its drawing.
                self._checking.start()
        else:
            self._show(str(path), outcome)
            self._preferences[self._setting] = str(path)
            self.settled.emit(True)

    def _on_checked(self, _path: Path, outcome: "Outcome") -> None:
        if not isinstance(outcome, ArtFileError):
            self._show(self._shown, outcome)
        elif outcome.reason is Reason.UNREADABLE:
            stale = self.pixels
            self._show(self._shown, None)  # The setting stays: its drive may come back.
            if stale:  # On Windows, the converter could not remove what we had open.
                stale.close()
                remove(stale.path)
        elif outcome.reason.may_pass:
            if not self.pixels:
                self.refused.emit(outcome)
        else:  # Every start would otherwise try again, and complain again.
            self._preferences[self._setting] = ""
            self.refused.emit(outcome)

    def _show(self, name: str, pixels: Pixels | None) -> None:
        self._shown = name
        if (pixels and pixels.path) != (self.pixels and self.pixels.path):
            self.pixels = pixels
            self.changed.emit()
