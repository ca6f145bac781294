"""The commands that act on the player's stored data."""

from collections.abc import Callable

from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.data_events import DataNotice
from klondike_qt.play.events import Origin
from klondike_qt.window.main_window import MainWindow


class DataCommands:
    """Restores the backup."""

    def __init__(self, window: MainWindow, controller: Controller) -> None:
        self._window, self._controller = window, controller
        self._store = controller.session.store

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {}

    def restore(self) -> None:
        controller = self._controller
        with controller.action():
            if not self._store.restore_backup():
                controller.tell(DataNotice.BACKUP_UNREADABLE)
                return
            saved = self._store.load()
            if saved and saved.attempt.key != controller.session.attempt.key:
                controller.take_up(saved, Origin.RESUMED)
            controller.tell(DataNotice.BACKUP_RESTORED)
