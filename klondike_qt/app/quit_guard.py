"""Asking before the window closes while something is unsaved."""

from PySide6.QtCore import QEvent, QObject, QTimer

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.text import translate
from klondike_qt.window.main_window import MainWindow

from .handlers.data_commands import DataCommands


class QuitGuard(QObject):
    """An event filter for the window. It tries to save once more, and asks only if that fails."""

    def __init__(self, window: MainWindow, controller: Controller, data: DataCommands) -> None:
        super().__init__(window)
        self._window, self._controller, self._data = window, controller, data
        self._confirmed = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._confirmed:
            return False
        controller = self._controller
        if all([controller.session.store.catch_up(), controller.preferences.catch_up()]):
            return False
        event.ignore()
        self._ask()
        return True

    def _ask(self) -> None:
        from klondike_qt.dialogs.question import QuestionDialog

        title = translate("Data", "Quit without saving?", "Dialog title")
        text = translate(
            "Data",
            "Your latest moves, games or settings could not be saved, and are lost if you quit "
            "now. To keep them, make room on the disk, or export your data to another disk.",
            "Before quitting",
        )
        anyway = translate("Data", "Quit anyway", "Button")
        dialog = QuestionDialog(self._window, title, text, anyway, risky=True)
        export = dialog.add_button(commands.EXPORT.label)
        export.clicked.connect(dialog.reject)
        export.clicked.connect(self._data.ask_where_to_export)
        dialog.accepted.connect(self._quit_anyway)
        self._window.show_dialog(dialog)

    def _quit_anyway(self) -> None:
        self._confirmed = True
        QTimer.singleShot(0, self._window, self._window.close)
