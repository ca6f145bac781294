"""One queue of messages, out through exactly one spoken route."""

import time
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt import timers
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.words.kana import for_reader

from .combo_box_echo import ComboBoxEcho
from .reader import Reader
from .voice import READERS, VOICES, Voice

_VOICE_SETTINGS = (settings.VOICE, settings.VOICE_RATE, settings.VOICE_PITCH, settings.VOICE_VOLUME)
_MS_A_CHARACTER = 55
_MOST_WAITING = 3  # Older messages are stale by the time that anyone could hear them.
_FRESH_SECONDS = 5.0
_LOOK_OFTEN_MS, _LOOK_SELDOM_MS = 100, 1000  # Qt has no signal for a reader's arrival.
_ARRIVAL_MS = 500  # A reader that has just arrived names the window and the focus first.
RETRY_MS = 10_000


class Priority(Enum):
    """Whether a message may cut off the speech before it."""

    ANSWER = auto()  # It answers what the player just did, and interrupts.
    AFTER_FOCUS = auto()  # It answers too, but the reader is naming the new focus first.
    FOCUS = auto()  # It names the focus for the own voice, and interrupts.
    FOLLOWING = auto()  # It adds to the speech before it, and waits until that has ended.

    @property
    def interrupts(self) -> bool:
        return self in (Priority.ANSWER, Priority.FOCUS)


class Message(NamedTuple):
    """Something to say."""

    text: str  # For a screen reader, which both speaks it and shows it in braille.
    speech: str  # For a route that only speaks: never in a braille form.
    priority: Priority
    queued_at: float
    from_main_window: bool  # If a dialog opens before it is said, it waits until that has closed.


class Speaker(QObject):
    """Speaks through the screen reader, through NVDA or JAWS directly, or with the own voice.

    A message for the reader stays in the queue until it can be heard: until a reader has
    connected, the focus has come to rest, and the message before it is out of the way.
    """

    answered = Signal()  # A message with the priority of an answer has been queued.
    voice_failed = Signal()  # Sent once, until the voice has worked again.
    voices_changed = Signal()

    def __init__(self, preferences: Preferences, reader: Reader | None = None) -> None:
        super().__init__()
        self._preferences, self._reader = preferences, reader or Reader()
        self._voice: Voice | None = None
        self._voice_is_down = self._failure_told = False
        self._last_direct = ""
        self._has_had_focus = False
        self.voice_names: list[str] = []
        self._queue: deque[Message] = deque(maxlen=_MOST_WAITING)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._flush)
        self._looking_for_reader = QTimer(self)
        self._looking_for_reader.timeout.connect(self._flush)
        self._retry = timers.single_shot(self, RETRY_MS)
        self._retry.timeout.connect(self._try_voice_again)
        self._combo_box_echo = ComboBoxEcho(self._echo_choice, self)
        preferences.changed.connect(self._on_setting)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus)
        application.focusWindowChanged.connect(self._on_new_window)

    @property
    def has_own_voice(self) -> bool:
        """The own voice stands down for a screen reader: two voices would speak at once."""
        return self._uses(Output.VOICE) and not self._reader.is_running()

    @property
    def is_heard(self) -> bool:
        """Whether the player listens, to a screen reader or to the own voice."""
        return self._reader.is_running() or self._uses(Output.VOICE)

    @property
    def separates_speech(self) -> bool:
        """Whether the present route has a use for a text that is only spoken."""
        return self.has_own_voice or self._uses(Output.DIRECT)

    @property
    def has_waiting(self) -> bool:
        return bool(self._due())

    def say(self, text: str, priority: Priority = Priority.ANSWER, speech: str = "") -> None:
        """Give `speech` if the text is in a braille form, which a voice would stumble over."""
        if priority is not Priority.FOLLOWING and self._looking_for_reader.isActive():
            self._drop_stale()
        if not text:
            return
        from_main_window = not (self._has_had_focus and QApplication.activeModalWidget())
        self._queue.append(
            Message(text, speech or text, priority, time.monotonic(), from_main_window)
        )
        if priority is Priority.ANSWER:
            self.answered.emit()
        if self.has_own_voice:
            self._pause.start(0)  # All that comes in this turn of the event loop is joined.
        else:
            self._flush()

    def forget_waiting(self) -> None:
        """Drop what has not been said yet, since the game that it tells of has left the table."""
        self._queue.clear()

    def hush(self) -> None:
        """Cut off the own voice, with all that it has yet to say."""
        if self.has_own_voice:
            for message in self._due():
                self._queue.remove(message)
        if self._voice and self._preferences[settings.OUTPUT] is Output.VOICE:
            self._voice.cancel()

    def listening_ms(self, text: str) -> int:
        """About how long it takes to hear the text; nothing if nobody listens."""
        listening = self._reader.is_running() or self.has_own_voice
        return listening * _MS_A_CHARACTER * len(text)

    def click_delay_ms(self) -> int:
        return self._reader.click_delay_ms()

    def adjust_voice(self) -> None:
        if self._voice and self._preferences[settings.OUTPUT] is Output.VOICE:
            self._voice.adjust(self._preferences)

    def list_voices(self) -> None:
        """Fill `voice_names`, if the own voice is on. That may keep it silent for a second."""
        if self._voice and self._preferences[settings.OUTPUT] is Output.VOICE:
            self._voice.list_voices()

    def close(self) -> None:
        self._queue.clear()
        self._close_voice()
        self._reader.close()

    def _uses(self, output: Output) -> bool:
        return self._preferences[settings.OUTPUT] is output and not self._voice_is_down

    def _drop_stale(self) -> None:
        """Nobody heard these, and the game has moved on since."""
        while self._queue and self._queue[0].queued_at < time.monotonic() - _FRESH_SECONDS:
            self._queue.popleft()

    def _flush(self) -> None:
        if self._pause.isActive():
            return
        was_looking = self._looking_for_reader.isActive()
        self._looking_for_reader.stop()
        if not self._due():
            return
        if self.has_own_voice:
            self._speak_directly(VOICES)
        elif not _focus_is_at_rest():
            return  # The reader would cut the message off to name the focus, when that comes.
        elif self._uses(Output.DIRECT):
            self._speak_directly(READERS)
        elif not self._reader.is_connected():
            fresh = self._queue[-1].queued_at > time.monotonic() - _FRESH_SECONDS
            self._looking_for_reader.start(_LOOK_OFTEN_MS if fresh else _LOOK_SELDOM_MS)
        elif was_looking:
            self._pause.start(_ARRIVAL_MS)
        else:
            route = self._preferences[settings.ROUTE]
            self._reader.say(for_reader(self._take().text, self._preferences), route)
            if spacing := self._reader.spacing_ms(route):
                self._pause.start(spacing)

    def _due(self) -> list[Message]:
        in_dialog = QApplication.activeModalWidget() is not None
        return [message for message in self._queue if not (in_dialog and message.from_main_window)]

    def _take(self) -> Message:
        """Take the messages that are due out of the queue, as one."""
        due = self._due()
        for message in due:
            self._queue.remove(message)
        return next((message for message in due if message.priority.interrupts), due[0])._replace(
            text=" ".join(message.text for message in due),
            speech=" ".join(message.speech for message in due),
        )

    def _speak_directly(self, backends: tuple[str, ...]) -> None:
        if self._voice is None:
            self._voice = Voice(backends, self)
            self._voice.failed.connect(self._on_voice_failed)
            self._voice.spoke.connect(self._on_voice_spoke)
            self._voice.listed.connect(self._on_voices_listed)
            self.adjust_voice()
        message = self._take()
        self._last_direct = message.text
        speech = for_reader(message.speech, self._preferences)
        self._voice.say(speech, message.text, message.priority.interrupts)

    def _close_voice(self) -> None:
        if self._voice:
            self._voice.close()
            self._voice.deleteLater()
        self._voice = None

    def _on_voice_failed(self, hangs: bool) -> None:
        if self.sender() is not self._voice:
            return
        self._close_voice()
        self._voice_is_down = True
        if not hangs:  # Each try at a service that hangs would cost a long silence and a thread.
            self._retry.start()
        self.say(self._last_direct)
        if not self._failure_told:
            self._failure_told = True
            self.voice_failed.emit()

    def _on_voice_spoke(self) -> None:
        self._failure_told = False

    def _try_voice_again(self) -> None:
        self._voice_is_down = False
        self._forget_unheard()

    def _forget_unheard(self) -> None:
        if self._looking_for_reader.isActive():
            self._queue.clear()

    def _on_voices_listed(self, names: list[str]) -> None:
        if names != self.voice_names:
            self.voice_names = names
            self.voices_changed.emit()

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        self._has_had_focus |= new is not None
        if new is not None and self._queue and not self.has_own_voice:
            # The reader names the focus first, and what has waited for it must not cut that off.
            waiting = [message._replace(priority=Priority.FOLLOWING) for message in self._queue]
            self._queue.clear()
            self._queue.extend(waiting)
            if not self._pause.isActive():
                self._pause.start(0)
        if new is not None and new.inherits("QComboBox"):
            self._combo_box_echo.watch(new)

    def _on_new_window(self) -> None:
        if not self.has_own_voice:
            settling = self._reader.settling_ms()
            if settling or self._queue:
                self._pause.start(max(settling, self._pause.remainingTime()))

    def _echo_choice(self, text: str) -> None:
        route = self._preferences[settings.ROUTE]
        if not self.has_own_voice and self._reader.misses_combo_boxes(route):
            self.say(text)

    def _on_setting(self, setting: Setting[object]) -> None:
        if setting is settings.OUTPUT:
            self._close_voice()
            self._failure_told = False
            self._try_voice_again()
        elif setting in _VOICE_SETTINGS:
            if setting is settings.VOICE:
                listed = self._preferences[settings.VOICE] in self.voice_names
                self._preferences[settings.VOICE_LOCALE] = QLocale().name() if listed else ""
            self.adjust_voice()


def _focus_is_at_rest() -> bool:
    """False while a dialog opens or closes: Qt moves its focus before the system moves its own."""
    focus, dialog = QApplication.focusWidget(), QApplication.activeModalWidget()
    if focus is None or not focus.isVisible():
        return False
    if QApplication.activePopupWidget():
        return True
    window = focus.window()
    return dialog in (None, window) and QApplication.focusWindow() is window.windowHandle()
