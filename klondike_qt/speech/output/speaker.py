"""One queue of messages, out through exactly one spoken route."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.play.setting_values import Output

from .combo_box_echo import ComboBoxEcho
from .reader import Reader
from .voice import READERS, VOICES, Voice

_VOICE_SETTINGS = (settings.VOICE, settings.VOICE_RATE, settings.VOICE_VOLUME)
_MS_A_CHARACTER = 55
_MOST_WAITING = 3  # Older messages are stale by the time that anyone could hear them.


class Priority(Enum):
    """Whether a message may cut off the speech before it."""

    ANSWER = auto()  # It answers what the player just did, and interrupts.
    FOCUS = auto()  # It names the focus for the own voice, and interrupts.
    FOLLOWING = auto()  # It waits until the speech before it has ended.


class Message(NamedTuple):
    """Something to say."""

    text: str
    priority: Priority


class Speaker(QObject):
    """Speaks through the screen reader, through NVDA or JAWS directly, or with the own voice."""

    answered = Signal()  # A message with the priority of an answer has been queued.
    voice_failed = Signal()
    voices_changed = Signal()

    def __init__(self, preferences: Preferences, reader: Reader | None = None) -> None:
        super().__init__()
        self._preferences, self._reader = preferences, reader or Reader()
        self._voice: Voice | None = None
        self._voice_failed = False
        self._last_direct = ""
        self.voice_names: list[str] = []
        self._queue: deque[Message] = deque(maxlen=_MOST_WAITING)
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._flush)
        self._combo_box_echo = ComboBoxEcho(self._echo_choice, self)
        preferences.changed.connect(self._on_setting)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus)

    @property
    def has_own_voice(self) -> bool:
        """The own voice stands down for a screen reader: two voices would speak at once."""
        wanted = self._preferences[settings.OUTPUT] is Output.VOICE and not self._voice_failed
        return wanted and not self._reader.is_running()

    @property
    def has_waiting(self) -> bool:
        return bool(self._queue)

    def say(self, text: str, priority: Priority = Priority.ANSWER) -> None:
        if not text:
            return
        self._queue.append(Message(text, priority))
        if priority is Priority.ANSWER:
            self.answered.emit()
        if self.has_own_voice:
            self._next_turn.start()  # All that comes in this turn of the event loop is joined.
        elif not self._next_turn.isActive():
            self._flush()

    def listening_ms(self, text: str) -> int:
        """About how long it takes to hear the text; nothing if nobody listens."""
        listening = QAccessible.isActive() or self.has_own_voice
        return listening * _MS_A_CHARACTER * len(text)

    def adjust_voice(self) -> None:
        if self._voice and self._preferences[settings.OUTPUT] is Output.VOICE:
            self._voice.adjust(self._preferences)

    def close(self) -> None:
        self._close_voice()
        self._reader.close()

    def _flush(self) -> None:
        own_voice, focus = self.has_own_voice, QApplication.focusWidget()
        if not self._queue or not (own_voice or (focus and focus.isVisible())):
            return  # A reader would cut the message off to name the focus when that comes back.
        text = " ".join(message.text for message in self._queue)
        interrupt = any(message.priority is not Priority.FOLLOWING for message in self._queue)
        self._queue.clear()
        if own_voice:
            self._speak_directly(text, VOICES, interrupt)
        elif self._preferences[settings.OUTPUT] is Output.DIRECT and not self._voice_failed:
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
            self.say(self._last_direct)
            self.voice_failed.emit()

    def _on_voices_listed(self, names: list[str]) -> None:
        if names != self.voice_names:
            self.voice_names = names
            self.voices_changed.emit()

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and self._queue and not self.has_own_voice:
            # The reader names the focus first, and what has waited for it must not cut that off.
            waiting = [Message(message.text, Priority.FOLLOWING) for message in self._queue]
            self._queue.clear()
            self._queue.extend(waiting)
            self._next_turn.start()
        if new is not None and new.inherits("QComboBox"):
            self._combo_box_echo.watch(new)

    def _echo_choice(self, text: str) -> None:
        route = self._preferences[settings.ROUTE]
        if not self.has_own_voice and self._reader.misses_combo_boxes(route):
            self.say(text)

    def _on_setting(self, setting: Setting[object]) -> None:
        if setting is settings.OUTPUT:
            self._close_voice()
            self._voice_failed = False
        elif setting in _VOICE_SETTINGS:
            self.adjust_voice()
