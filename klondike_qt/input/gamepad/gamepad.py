"""From a gamepad's presses to the switches, a menu, a dialog or the table."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.input.keyboard import BoardFocus
from klondike_qt.input.keypad import OwnKeyEvent
from klondike_qt.input.scanning import Scanner
from klondike_qt.input.switches import ButtonEvent, button_switch, capturing_dialog
from klondike_qt.play import settings
from klondike_qt.play.commands.buttons import ButtonMap
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice, Warned
from klondike_qt.speech.output.detection import screen_reader_runs
from klondike_qt.speech.output.speaker import Speaker

from .devices import Devices
from .sdl import SdlMissingError
from .table import Table
from .widgets import ARROWS, work_dialog, work_popup

_FIRST_REPEAT_MS, _REPEAT_MS, _SPOKEN_REPEAT_MS = 500, 130, 400
_OTHER_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)


class Gamepad(QObject):
    """Runs SDL while the setting is on, and keeps `buttons` told of the devices."""

    def __init__(
        self,
        board: QWidget,
        focus: BoardFocus,
        controller: Controller,
        buttons: ButtonMap,
        scanner: Scanner,
        speaker: Speaker,
    ) -> None:
        super().__init__()
        self._board, self._controller, self._buttons = board, controller, buttons
        self._scanner, self._speaker = scanner, speaker
        self._table = Table(board, focus, controller, speaker.say)
        self.devices: Devices | None = None
        self._repeating = ""
        self._repeat = QTimer(self, singleShot=True)
        self._repeat.timeout.connect(self._on_repeat)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._watch_for_other_input)
        controller.preferences.watch(self._follow_setting, settings.GAMEPAD)
        self._follow_setting()

    def close(self) -> None:
        if self.devices:
            self.devices.close()
        self.devices = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _OTHER_INPUT and not isinstance(event, OwnKeyEvent):
            self._use(False)
        return False

    def _use(self, in_use: bool) -> None:
        if in_use != self._buttons.in_use:
            self._buttons.use(in_use)
            self._watch_for_other_input()

    def _watch_for_other_input(self) -> None:
        """Not on the whole application, where a filter would double the cost of each poll."""
        if self._buttons.in_use:
            for watched in filter(None, (QApplication.focusWindow(), self._board)):
                watched.installEventFilter(self)

    def _follow_setting(self) -> None:
        self.close()
        preferences = self._controller.preferences
        if preferences[settings.GAMEPAD]:
            try:
                self.devices = Devices(lambda: preferences[settings.REPEAT_PAUSE], self)
            except SdlMissingError:
                self._buttons.failure = ""
            except OSError as error:
                self._buttons.failure = str(error)
            else:
                self._buttons.failure = None
                self.devices.pressed.connect(self._on_press)
                self.devices.plugged.connect(self._on_plugged)
        self._list_devices()

    def _list_devices(self) -> None:
        connected = list(self.devices.connected.values()) if self.devices else []
        if connected:
            self._buttons.set_model(connected[-1].model)
        else:
            self._use(False)
        self._buttons.set_connected([device.name for device in connected])

    def _on_plugged(self, came: bool) -> None:
        self._list_devices()
        self._controller.tell(Warned(Notice.GAMEPAD_IN if came else Notice.GAMEPAD_OUT))

    def _on_press(self, button: str, model: int) -> None:
        self._repeat.stop()
        self._speaker.hush()
        self._buttons.set_model(model)
        if dialog := capturing_dialog():
            QApplication.sendEvent(dialog, ButtonEvent(button))
        elif not self._scanner.take(button_switch(button)):
            self._use(True)
            if self._act(button, repeated=False):
                self._repeating = button
                self._repeat.start(_FIRST_REPEAT_MS)

    def _on_repeat(self) -> None:
        devices, button = self.devices, self._repeating
        if devices and devices.is_held(button) and self._act(button, repeated=True):
            spoken = self._speaker.has_own_voice or screen_reader_runs()
            self._repeat.start(_SPOKEN_REPEAT_MS if spoken else _REPEAT_MS)

    def _act(self, button: str, repeated: bool) -> bool:
        """Returns whether the button repeats while it is held, as only directions do."""
        command = self._buttons.command_for(button)
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if not (popup or dialog):
            label = self._buttons.phrase(button)
            return self._table.act(command, label, repeated) and command in ARROWS
        if command and popup:
            work_popup(popup, command)
        elif command and dialog:
            work_dialog(dialog, command, self._speaker.say)
        return command in ARROWS
