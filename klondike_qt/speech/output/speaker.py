"""Messages out: to the visible line, the history, and exactly one spoken route."""

from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.text import Text

from .combo_box_echo import ComboBoxEcho
from .reader import Reader
from .voice import READERS, VOICES, Voice

_VOICE_SETTINGS = (settings.VOICE, settings.VOICE_RATE, settings.VOICE_VOLUME)
_MS_A_CHARACTER = 55
_NO_SPEECH = Text(
    "Speech",
    "No speech service answers. Messages are still shown, and sent to screen readers.",
    "The game's own voice or direct speech cannot be used",
)


class Speaker(QObject):
    shown = Signal(str)
    voices_changed = Signal()

    def __init__(self, preferences: Preferences, reader: Reader | None = None) -> None:
        super().__init__()
        self._preferences, self._reader = preferences, reader or Reader()
        self.history: deque[str] = deque(maxlen=200)
        self._voice: Voice | None = None
        self._voice_failed = False
        self._last_direct = ""
        self.voice_names: list[str] = []
        self._for_voice: list[str] = []
        self._has_message = self._message_is_fresh = False
        self._voice_timer = QTimer(self, singleShot=True, interval=0)
        self._voice_timer.timeout.connect(self._flush_voice)
        self._waiting: deque[str] = deque(maxlen=3)
        self._focus_timer = QTimer(self, singleShot=True, interval=0)
        self._focus_timer.timeout.connect(self._flush_reader)
        self._combo_box_echo = ComboBoxEcho(self._echo_choice, self)
        preferences.changed.connect(self._on_setting)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus)

    @property
    def has_own_voice(self) -> bool:
        """It stands down for a screen reader: two voices would speak at once."""
        wanted = self._preferences[settings.OUTPUT] == "voice" and not self._voice_failed
        return wanted and not self._reader.is_running()

    def say(self, text: str, after_focus: str | None = None) -> None:
        """`after_focus` is what is left to say if the focus has just moved, and so been named."""
        self.history.append(text)
        self.speak(text, after_focus)
        self.shown.emit(text)

    def add(self, text: str) -> None:
        """A notice that follows the last message, and should not displace it."""
        self.history.append(f"{self.history.pop()} {text}" if self.history else text)
        if self.has_own_voice:
            self.voice_only(text)
        else:
            self.speak(text, after_focus=text)
        self.shown.emit(self.history[-1])

    def repeat(self) -> None:
        if self.history:
            self.speak(self.history[-1])
            self.shown.emit(self.history[-1])

    def speak(self, text: str, after_focus: str | None = None) -> None:
        """Say it without showing or keeping it."""
        if self.has_own_voice:
            self._has_message = True
            self.voice_only(text)
        elif rest := text if after_focus is None else after_focus:
            self._waiting.append(rest)
            self._flush_reader(interrupt=after_focus is None)

    def voice_only(self, text: str) -> None:
        """What the own voice says in one turn of the event loop is one utterance."""
        self._for_voice.append(text)
        self._voice_timer.start()

    def notice_input(self) -> None:
        """The player has moved on, so whatever comes next may interrupt."""
        self._message_is_fresh = False

    def listening_ms(self, text: str) -> int:
        """About how long it takes to hear; nothing if nobody listens."""
        listening = QAccessible.isActive() or self.has_own_voice
        return listening * _MS_A_CHARACTER * len(text)

    def adjust_voice(self) -> None:
        if self._voice and self._preferences[settings.OUTPUT] == "voice":
            self._voice.adjust(self._preferences)

    def close(self) -> None:
        self._close_voice()
        self._reader.close()

    def _flush_voice(self) -> None:
        text, self._for_voice = " ".join(self._for_voice), []
        # The focus coming back from a dialog, say, must not cut off what that dialog did.
        interrupt = self._has_message or not self._message_is_fresh
        self._message_is_fresh, self._has_message = self._has_message, False
        if text and self.has_own_voice:
            self._speak_directly(text, VOICES, interrupt)

    def _flush_reader(self, interrupt: bool = False) -> None:
        focus = QApplication.focusWidget()
        if focus is None or not focus.isVisible() or self._focus_timer.isActive():
            return  # A reader would cut it off to name the focus when that comes back.
        text = " ".join(self._waiting)
        self._waiting.clear()
        if not text:
            return
        if self._preferences[settings.OUTPUT] == "direct" and not self._voice_failed:
            self._speak_directly(text, READERS, interrupt)
        else:
            self._reader.say(text, self._preferences[settings.ROUTE])

    def _speak_directly(self, text: str, backends: tuple[str, ...], interrupt: bool) -> None:
        if self._voice is None:
            self._voice = Voice(backends, self)
            self._voice.failed.connect(self._on_voice_failed)
            self._voice.listed.connect(self._on_voices_listed)
            self.adjust_voice()
        self._last_direct = text
        self._voice.say(text, interrupt)

    def _close_voice(self) -> None:
        if self._voice:
            self._voice.close()
            self._voice.deleteLater()
        self._voice = None

    def _on_voice_failed(self) -> None:
        if self.sender() is self._voice:
            self._close_voice()
            self._voice_failed = True
            self.speak(self._last_direct)
            self.add(str(_NO_SPEECH))

    def _on_voices_listed(self, names: list[str]) -> None:
        if names != self.voice_names:
            self.voice_names = names
            self.voices_changed.emit()

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and self._waiting:
            self._focus_timer.start()
        if new is not None and new.inherits("QComboBox"):
            self._combo_box_echo.watch(new)

    def _echo_choice(self, text: str) -> None:
        route = self._preferences[settings.ROUTE]
        if not self.has_own_voice and self._reader.misses_combo_boxes(route):
            self.speak(text)

    def _on_setting(self, setting: Setting[object]) -> None:
        if setting is settings.OUTPUT:
            self._close_voice()
            self._voice_failed = False
        elif setting in _VOICE_SETTINGS:
            self.adjust_voice()
