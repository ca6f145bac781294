"""The commands that act on the player's stored data: restore, export and import."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid

from klondike_qt.app.questions import ask
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice
from klondike_qt.play.events.data import Exported, Imported, Restored
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.speech.words.faults import file_problem, restore_offer
from klondike_qt.storage.faults import ArchiveError
from klondike_qt.storage.progress import Cancelled, Progress, stage
from klondike_qt.text import Text, translate
from klondike_qt.window.main_window import MainWindow

from .file_chooser import CANNOT_OPEN, CANNOT_SAVE, FileChooser

_SUFFIX = "klondike-data"
_NOT_IMPORTED = (
    # These belong to one computer.
    settings.GEOMETRY,
    settings.NEXT_DEAL,
    settings.GUIDE_PLACE,
    settings.FIRST_START_STRIP,
    # These would let hidden cards be used, and so mark games, without a question.
    settings.PEEKING_ACCEPTED,
    settings.WARN_LOST,
)


class DataCommands:
    """Restores lost games, and moves the player's data between computers."""

    def __init__(
        self, window: MainWindow, controller: Controller, speak: Callable[[str], None]
    ) -> None:
        self._window, self._controller, self._speak = window, controller, speak
        self._session, self._store = controller.session, controller.session.store
        self._chooser = FileChooser(window, Text("Data", "Klondike Qt data", "A type of file"))
        window.menus.set_shown(commands.RESTORE, False)
        window.menus.menus[commands.RESTORE.menu].aboutToShow.connect(self._show_restore_if_useful)

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.RESTORE: self._restore_command,
            commands.EXPORT: self.ask_where_to_export,
            commands.IMPORT: self._ask_what_to_import,
        }

    def offer_restore(self, reason: str = "") -> QDialog:
        """Say what can be restored, after the reason if there is one, and ask."""
        text = f"{reason}\n\n{restore_offer(self._store.restorable())}".strip()
        title = translate("Data", "Restore lost games?", "Dialog title")
        action = translate("Problem", "Restore the backup", "Button")
        dialog = ask(self._window, title, text, action)
        dialog.accepted.connect(self.restore)
        dialog.rejected.connect(self._store.note_offer_answered)
        return dialog

    def restore(self) -> None:
        # PySide returns a guard that restores the cursor, which its stubs do not know.
        wait: Any = QGuiApplication.setOverrideCursor
        with self._controller.action(by_player=False), wait(Qt.CursorShape.WaitCursor):
            self._session.save()
            self._controller.tell(Restored(self._store.restore()))
            self._controller.follow_store()

    def ask_where_to_export(self) -> None:
        name = f"klondike-qt-{date.today()}.{_SUFFIX}"
        self._chooser.save(commands.EXPORT.name, name, partial(self._later, self.export_to))

    def export_to(self, path: Path) -> None:
        from klondike_qt.storage.archive import Archive, write_archive

        doing = translate("Data", "Exporting your data…", "Above a progress bar")
        self._session.save()
        try:
            with self._progress(commands.EXPORT, doing) as progress:
                contents = self._store.export(stage(progress, 0, 0.45))
                archive = Archive(contents, self._controller.preferences.stored())
                write_archive(path, archive, stage(progress, 0.45, 1))
        except Cancelled:
            self._tell_cancelled()
        except OSError as error:
            text = f"{str(CANNOT_SAVE).format(name=path.name)} {file_problem(error)}"
            ask(self._window, commands.EXPORT.name, text)
        else:
            self._controller.tell(Exported(path.name))

    def import_from(self, path: Path) -> None:
        from klondike_qt.storage.archive import read_archive

        doing = translate("Data", "Importing your data…", "Above a progress bar")
        try:
            with self._progress(commands.IMPORT, doing) as progress:
                archive = read_archive(path, stage(progress, 0, 0.3))
                self._session.save()
                gain = self._store.import_contents(archive.contents, stage(progress, 0.3, 1))
        except Cancelled:
            self._tell_cancelled()
        except (ArchiveError, OSError) as error:
            same = translate("Data", "Your data has not been changed.", "After a failed import")
            text = f"{str(CANNOT_OPEN).format(name=path.name)} {file_problem(error)} {same}"
            ask(self._window, commands.IMPORT.name, text)
        else:
            with self._controller.action(by_player=False):
                self._controller.tell(Imported(gain))
                self._controller.follow_store()  # At once: a save would put the old game back.
                self._take_settings(archive.settings)  # The result is then in their language.

    def _restore_command(self) -> None:
        gain = self._store.restorable()
        if gain:
            self.offer_restore()
        else:
            self._controller.tell(Restored(gain))

    def _progress(self, command: Command, text: str) -> AbstractContextManager[Progress]:
        from klondike_qt.dialogs.progress import ProgressDialog, showing_progress

        dialog = ProgressDialog(self._window, command.name, text)
        return showing_progress(dialog, lambda: self._window.show_dialog(dialog), self._speak)

    def _tell_cancelled(self) -> None:
        if isValid(self._window):  # Quitting cancels a job too.
            self._controller.tell(Notice.TRANSFER_CANCELLED)

    def _take_settings(self, values: Mapping[str, object]) -> None:
        declared = (value for value in vars(settings).values() if isinstance(value, Setting))
        for setting in (each for each in declared if each not in _NOT_IMPORTED):
            if setting.key in values and setting.allows(values[setting.key]):
                self._controller.preferences[setting] = values[setting.key]

    def _ask_what_to_import(self) -> None:
        self._chooser.open(
            commands.IMPORT.name, f"*.{_SUFFIX}", partial(self._later, self.import_from)
        )

    def _later(self, job: Callable[[Path], None], path: Path) -> None:
        """A long job runs events, which would delete the chooser in the middle of its signal."""
        QTimer.singleShot(0, self._window, lambda: job(path))

    def _show_restore_if_useful(self) -> None:
        """Searching the kept files takes time, so it waits until the command's menu opens."""
        self._window.menus.set_shown(commands.RESTORE, self._store.can_restore)
