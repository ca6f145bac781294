"""Telling the player about a failing disk, damaged data or an error of our own."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QTimer
from PySide6.QtWidgets import QDialog

from klondike_qt.play.controller import Controller
from klondike_qt.speech.words.problems import fault_message
from klondike_qt.speech.words.wording import local_time
from klondike_qt.storage.faults import Fault, FaultKind
from klondike_qt.text import translate
from klondike_qt.window.main_window import TITLE, MainWindow

from .data_commands import DataCommands


class Troubles(QObject):
    """One dialog at a time, once there is a window to show it over."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._window: MainWindow | None = None
        self._waiting: deque[Fault | str] = deque()
        self._showing: QDialog | None = None
        self._warned_of_disk = False
        self._reported: set[str] = set()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._show_next)

    def attach(
        self,
        window: MainWindow,
        controller: Controller,
        data: DataCommands,
        speak: Callable[[str], None],
    ) -> None:
        self._window, self._controller, self._data, self._speak = window, controller, data, speak
        self._timer.start()

    def detach(self) -> None:
        self._window = None

    def on_fault(self, fault: Fault) -> None:
        if fault.error:
            self.on_error(fault.error)
            return
        if fault.kind is FaultKind.CANNOT_WRITE:
            if self._warned_of_disk:
                return  # The settings and the store share a disk.
            self._warned_of_disk = True
        self._waiting.append(fault)
        self._timer.start()

    def on_error(self, error: BaseException) -> None:
        from .error_report import describe, log_report

        details = describe(error)
        if details in self._reported:
            return  # An error in painting would otherwise come back with every frame.
        self._reported.add(details)
        game = self._controller.game if self._window else None
        self._waiting.append(log_report(self._folder, details, game))
        self._timer.start()

    def _show_next(self) -> None:
        window = self._window
        if window is None or self._showing or not self._waiting:
            return
        trouble = self._waiting.popleft()
        if isinstance(trouble, Fault):
            self._showing = self._fault_dialog(window, trouble)
        else:
            from klondike_qt.dialogs.error import ErrorDialog

            self._showing = ErrorDialog(window, self._speak, trouble)
        self._showing.finished.connect(self._on_closed)
        window.show_dialog(self._showing)

    def _on_closed(self) -> None:
        self._showing = None
        self._timer.start()

    def _fault_dialog(self, window: MainWindow, fault: Fault) -> QDialog:
        from klondike_qt.dialogs.question import QuestionDialog

        store, text = self._controller.session.store, fault_message(fault)
        is_store = fault.kind is FaultKind.DAMAGED and fault.path.name.startswith(store.path.stem)
        made = store.backup_time() if is_store else None
        if made is None:
            return QuestionDialog(window, TITLE, text)
        when = local_time(made)
        offer = translate("Problem", "There is a backup from {time}.", "time is a date and time")
        offer = offer.format(time=QLocale().toString(when, QLocale.FormatType.ShortFormat))
        action = translate("Problem", "Restore the backup", "Button")
        dialog = QuestionDialog(window, TITLE, f"{text} {offer}", action)
        dialog.accepted.connect(self._data.restore)
        return dialog
