"""Telling the player about a failing disk, damaged data or an error of our own."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from klondike_qt import timers
from klondike_qt.play.controller import Controller
from klondike_qt.speech.words.faults import fault_message, fault_title
from klondike_qt.storage.faults import Fault, FaultKind
from klondike_qt.window.main_window import MainWindow

from .handlers.data_commands import DataCommands
from .questions import ask
from .quit_guard import QuitGuard

_RESTORING_MAY_HELP = (FaultKind.DAMAGED, FaultKind.MISSING, FaultKind.UNREADABLE)


class Troubles(QObject):
    """Shows faults and errors one at a time, once there is a window to show them over."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._window: MainWindow | None = None
        self._waiting: deque[Fault | str] = deque()  # A string is the report of an error.
        self._showing: Fault | str | None = None
        self._reported: set[str] = set()
        self._timer = timers.single_shot(self, 0)
        self._timer.timeout.connect(self._show_next)

    def attach(
        self,
        window: MainWindow,
        controller: Controller,
        data: DataCommands,
        speak: Callable[[str], None],
    ) -> None:
        self._window, self._controller, self._data, self._speak = window, controller, data, speak
        self._store = controller.session.store
        self._quit_guard = QuitGuard(window, controller, data)
        self._timer.start()

    def detach(self) -> None:
        if self._window:
            self._window.removeEventFilter(self._quit_guard)
        self._window = None

    def on_fault(self, fault: Fault) -> None:
        if fault.error:
            self.on_error(fault.error)
        elif not (fault.kind is FaultKind.CANNOT_WRITE and self._is_warning_of_the_disk()):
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

    def _is_warning_of_the_disk(self) -> bool:
        """The settings and the store share a disk, and one warning does for both."""
        troubles = (self._showing, *self._waiting)
        return any(isinstance(t, Fault) and t.kind is FaultKind.CANNOT_WRITE for t in troubles)

    def _show_next(self) -> None:
        while self._window and self._waiting and self._showing is None:
            # Nothing can be unsaved before the first trouble, so events go unfiltered until then.
            self._window.installEventFilter(self._quit_guard)
            self._showing = self._waiting.popleft()
            if dialog := self._show(self._window, self._showing):
                dialog.finished.connect(self._on_closed)
            else:
                self._showing = None

    def _on_closed(self) -> None:
        self._showing = None
        self._timer.start()

    def _show(self, window: MainWindow, trouble: Fault | str) -> QDialog | None:
        """None if there is no longer anything to say."""
        if isinstance(trouble, str):
            from klondike_qt.dialogs.error import ErrorDialog

            window.show_dialog(dialog := ErrorDialog(window, self._speak, trouble))
            return dialog
        of_store = trouble.path.suffix == self._store.path.suffix
        if of_store and trouble.kind in _RESTORING_MAY_HELP and self._store.can_restore:
            self._waiting = deque(other for other in self._waiting if not _is_offer(other))
            return self._data.offer_restore(fault_message(trouble))
        if trouble.kind is FaultKind.MISSING:
            return None
        if trouble.kind is FaultKind.CANNOT_WRITE and not of_store and self._store.failing:
            return None  # The store has warned of this disk already.
        notice = ask(window, fault_title(trouble), fault_message(trouble))
        if of_store and trouble.kind is FaultKind.DAMAGED:
            notice.finished.connect(self._store.note_offer_answered)
        return notice


def _is_offer(trouble: Fault | str) -> bool:
    return isinstance(trouble, Fault) and trouble.kind is FaultKind.MISSING
