"""Choosing the deck, the card back and the table. A choice applies at once and is kept."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from klondike_qt.board.art.files.decks import installed_decks
from klondike_qt.board.art.files.limits import ArtFileError
from klondike_qt.board.gallery import check_deck
from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.base import Button, Dialog
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import commands
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.text import plain_label, translate
from klondike_qt.ui.labels import title
from klondike_qt.ui.side_list import SideList

from .gallery import Gallery
from .preview import Preview
from .shelves import BACKS, DECKS, SHELVES, Choice, Shelf

_SETTLING_MS = 350


class AppearanceDialog(Dialog):
    """A page of thumbnails for each shelf, under a preview of the present look."""

    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        speak: Callable[[str], None],
        appearance: Appearance,
    ) -> None:
        super().__init__(parent, commands.APPEARANCE.name)
        self._preferences, self._speak, self._appearance = preferences, speak, appearance
        self.galleries: dict[Shelf, Gallery] = {}
        self._shelf = DECKS
        # A file is read only when the arrows come to rest on it, so passing it is quick.
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._apply)
        self.pages = SideList(translate("Appearance", "What to change", "Name of the list"))
        self.pages.show_pages([(shelf.icon, str(shelf.setting.label)) for shelf in SHELVES])
        self.add_side(self.pages)
        self.title = title()
        self.body.addWidget(self.title)
        self.body.addWidget(Preview(appearance))
        self.body.addStretch()
        self.open_file = self.add_button("")
        self.open_file.clicked.connect(self._ask_for_file)
        self.buttons.button(Button.Close).setDefault(True)
        self.pages.currentRowChanged.connect(self._show_page)
        self.pages.setCurrentRow(0)
        self.pages.setFocus()
        self.resize_in_lines(56, 42)

    def done(self, result: int) -> None:
        self._settle_now()
        super().done(result)

    def _settle_now(self) -> None:
        if self._settling.isActive():
            self._apply()

    def _show_page(self, row: int) -> None:
        self._settle_now()
        shelf = self._shelf = SHELVES[row]
        if shelf not in self.galleries:
            self.galleries[shelf] = Gallery(shelf, self._appearance)
            self.galleries[shelf].chosen.connect(self._on_choice)
            self.body.insertWidget(self.body.count() - 1, self.galleries[shelf])
        self._offer_files(shelf)
        for each, gallery in self.galleries.items():
            gallery.setVisible(each is shelf)
        self.galleries[shelf].follow_in_tab_order(self.pages)
        self.title.setText(str(shelf.setting.label))
        self.open_file.setText(str(shelf.open_label))
        self.scroller.verticalScrollBar().setValue(0)

    def _offer_files(self, shelf: Shelf) -> None:
        gallery, deck = self.galleries[shelf], DECKS.chosen(self._preferences)
        names = {installed.path: installed.name for installed in installed_decks()}
        if shelf is DECKS:
            for path, name in names.items():
                gallery.offer(path, name)
        elif shelf is BACKS and isinstance(deck, Path):
            gallery.offer(deck, names.get(deck, deck.stem))
        chosen = shelf.chosen(self._preferences)
        if isinstance(chosen, Path):
            gallery.offer(chosen, names.get(chosen, chosen.stem))
        gallery.show_value(chosen)

    def _on_choice(self, choice: Choice) -> None:
        if isinstance(choice, Path):
            self._settling.start()
        else:
            self._apply()

    def _apply(self) -> None:
        self._settling.stop()
        shelf, gallery = self._shelf, self.galleries[self._shelf]
        choice = gallery.value
        is_deck_back = shelf is BACKS and choice == DECKS.chosen(self._preferences)
        if isinstance(choice, Path) and not self._passes(choice, is_deck_back):
            return  # The tile stays chosen, so that the arrows can go on past it.
        shelf.store(self._preferences, choice)

    def _passes(self, path: Path, is_deck: bool = False) -> bool:
        """Whether the file can be used. If it cannot, a notice says why."""
        try:
            (check_deck if is_deck else self._shelf.check)(path)
        except ArtFileError as error:
            QuestionDialog(self, self.windowTitle(), str(error)).open()
            return False
        return True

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
        path = Path(name)
        if self._passes(path):
            self._shelf.store(self._preferences, path)
            self._offer_files(self._shelf)
            done = translate("Appearance", "Now using {file}.", "{file} is a file's name")
            self._speak(done.format(file=path.name))
