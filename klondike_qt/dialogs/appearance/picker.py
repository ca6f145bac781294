"""Choosing the deck, the card back or the table. A choice applies at once and is kept."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFileDialog, QPushButton, QVBoxLayout, QWidget

from klondike_qt import timers
from klondike_qt.board.art.files.installed import installed_decks, name_of
from klondike_qt.board.art.files.names import deck_meant_by
from klondike_qt.board.look import Appearance
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.text import plain_label, translate
from klondike_qt.ui.labels import title
from klondike_qt.ui.layouts import Pair

from .gallery import Gallery
from .shelves import BACKS, DECKS, Choice, Shelf

_SETTLING_MS = 350
_PATIENCE_MS = 1000  # A file that takes longer is said to be on its way.


class Picker(QWidget):
    """A heading, the thumbnails of one shelf, and a button to open a file for it."""

    def __init__(
        self,
        shelf: Shelf,
        preferences: Preferences,
        speak: Callable[[str], None],
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._shelf, self._preferences, self._speak = shelf, preferences, speak
        self._heading, self.gallery = title(factor=1), Gallery(shelf, appearance)
        self.gallery.chosen.connect(self._on_choice)
        self.open_file = QPushButton(autoDefault=False)
        self.open_file.clicked.connect(self._ask_for_file)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(Pair(self._heading, self.open_file, room=6))
        column.addWidget(self.gallery)
        # A file is read only when the arrows come to rest on it, so passing it is quick.
        self._settling = timers.single_shot(self, _SETTLING_MS)
        self._settling.timeout.connect(self._apply)
        self._patience = timers.single_shot(self, _PATIENCE_MS)
        self._patience.timeout.connect(self._tell_of_the_wait)
        self._file = appearance.file(shelf.file_setting)
        self._file.settled.connect(self._on_settled)
        self._to_announce = False
        preferences.changed.connect(self._on_setting)
        self.retranslate()
        for deck in installed_decks() if shelf is DECKS else ():
            self.gallery.offer(deck.path, deck.name)
        self._offer_files()

    def retranslate(self) -> None:
        name = str(self._shelf.setting.label)
        self._heading.setText(name)
        self.gallery.retranslate()
        self.open_file.setText(f"{plain_label(str(self._shelf.open_label))}…")
        self.open_file.setAccessibleDescription(name)

    def tab_stops(self) -> list[QWidget]:
        return [self.open_file, *self.gallery.tiles.values()]

    def hideEvent(self, event: QHideEvent) -> None:
        if self._settling.isActive():
            self._apply()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is DECKS.file_setting and self._shelf is BACKS:  # A deck brings its own back.
            self._offer_files()

    def _offer_files(self) -> None:
        shelf, gallery, deck = self._shelf, self.gallery, DECKS.chosen(self._preferences)
        chosen = shelf.chosen(self._preferences)
        for path in (deck if shelf is BACKS else None, chosen):
            if isinstance(path, Path):
                gallery.offer(path, name_of(path))
        gallery.show_value(chosen)

    def _on_choice(self, choice: Choice) -> None:
        if isinstance(choice, Path):
            self._file.stop()
            self._settling.start()
        else:
            self._apply()

    def _apply(self) -> None:
        self._settling.stop()
        if isinstance(choice := self.gallery.value, Path):
            self._prepare(choice)  # If it is refused, the arrows can go on past its tile.
        else:
            self._preferences[self._shelf.setting] = choice
            self._file.choose(None)

    def _prepare(self, path: Path, announce: bool = False) -> None:
        self._file.choose(path)
        self._to_announce = announce
        if self._file.busy:
            self._patience.start()

    def _tell_of_the_wait(self) -> None:
        text = translate(
            "Appearance", "Preparing the pictures…", "A chosen deck or picture takes some seconds"
        )
        self._heading.setText(text)
        self.gallery.show_wait(not self._to_announce)  # A file that was opened has no tile yet.
        if self.isVisible():
            self._speak(text)
        self._to_announce = True

    def _on_settled(self, in_use: bool) -> None:
        self._patience.stop()
        self.gallery.show_wait(False)
        self._heading.setText(str(self._shelf.setting.label))
        if in_use and self._to_announce:
            self._offer_files()
            done = translate("Appearance", "Now using {file}.", "{file} is a file's name")
            self._speak(done.format(file=self.gallery.tiles[self.gallery.value].name))

    def _ask_for_file(self) -> None:
        shelf, places = self._shelf, QStandardPaths.StandardLocation
        place = places.DownloadLocation if shelf is DECKS else places.PicturesLocation
        folder = QStandardPaths.writableLocation(place)
        chooser = QFileDialog(self, plain_label(str(shelf.open_label)), folder, shelf.file_filter())
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        # Queued, so that the chooser has gone before a message takes its place.
        chooser.fileSelected.connect(self._use_file, Qt.ConnectionType.QueuedConnection)
        chooser.open()

    def _use_file(self, name: str) -> None:
        self._prepare(deck_meant_by(Path(name)) if self._shelf is DECKS else Path(name), True)
