"""One action's events, out to the focus, speech, sound and the picture, in that order."""

from functools import partial

from PySide6.QtWidgets import QWidget

from klondike_qt.board.handles import Handle
from klondike_qt.play import settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import (
    Arrived,
    Dealt,
    Event,
    Notice,
    Offered,
    Repeated,
    Warned,
    changes_board,
)
from klondike_qt.play.events.asking import AskedForItem
from klondike_qt.play.modes import Mode
from klondike_qt.sound.cues import CuePlayer
from klondike_qt.speech.output.message_log import MessageLog
from klondike_qt.speech.output.speaker import Priority, Speaker
from klondike_qt.speech.output.widget_voice import WidgetVoice
from klondike_qt.speech.words.changes import CHANGES
from klondike_qt.speech.words.items import ItemCursor
from klondike_qt.speech.words.kana import for_reader
from klondike_qt.speech.words.narrator import Narrator
from klondike_qt.speech.words.spot_names import spot_name
from klondike_qt.speech.words.wording import Medium
from klondike_qt.window.main_window import MainWindow


class Presenter:
    """The only place where the main window's events become speech."""

    def __init__(
        self,
        controller: Controller,
        narrator: Narrator,
        speaker: Speaker,
        log: MessageLog,
        window: MainWindow,
    ) -> None:
        self._controller, self._narrator = controller, narrator
        self._speaker, self._log = speaker, log
        self._window, self._board = window, window.board
        self._widget_voice = WidgetVoice(speaker, controller.preferences, self._name_for_voice)
        self._widget_voice.setParent(window)
        self._cues = CuePlayer(controller, self._note_no_sound)
        self._owes_no_sound = False
        self._last_told: list[Event] = []
        self._item = ItemCursor()
        self._board.pointer.click_delay.needed_ms = speaker.click_delay_ms
        controller.concluding.connect(self._add_owed_notice)
        controller.happened.connect(self.present)
        speaker.voice_failed.connect(self._tell_no_speech)
        # Moving the focus renames the cards.
        controller.preferences.watch(partial(self._board.move_focus, []), settings.KANA)
        controller.preferences.watch(self._set_roles, settings.CARDS_AS_BUTTONS)
        self._set_roles()

    def present(self, events: list[Event]) -> None:
        self._window.prepare_for(events)
        if any(isinstance(event, Dealt) for event in events):
            self._speaker.forget_waiting()
        text = self._repeat(events[0]) if _only(events, Repeated) else self._narrator.tell(events)
        line = self._line_for_the_focus(events, text)
        with self._board.handles.focus_first():
            moved = self._board.move_focus(events, line, self._renews_focus(events, line))
            if not (line and moved) or self._speaker.has_own_voice:
                self._speak(events, text, moved)
        self._narrator.note_told(events)
        if _only(events, Warned):
            self._log.extend_last(text)
            self._last_told = self._last_told + events
        elif not _only(events, (Arrived, Offered, Repeated)):  # The last message stays.
            self._log.keep(text)
            self._last_told, self._item = events, ItemCursor()
        if self._board.isVisible():  # Start-up is silent, and need not load the audio library.
            self._cues.sound(events)
        self._window.show_events(events, text)

    def _repeat(self, asked: Event) -> str:
        if not isinstance(asked, AskedForItem):
            return self._log.last
        medium = Medium.VOICE if self._speaker.has_own_voice else Medium.READER
        return self._item.step(self._narrator.for_medium(medium).items(self._last_told), asked.step)

    @property
    def _reader_follows_focus(self) -> bool:
        return self._board.handles.is_read and not self._speaker.separates_speech

    def _line_for_the_focus(self, events: list[Event], text: str) -> str:
        """The action's one line, if the focus is to have it as its name."""
        if self._controller.mode is Mode.PAUSED:
            return ""
        if self._controller.session.succeeded and _only(events, Warned):
            return ""  # A result's line is too long to hear twice, as for a late award.
        if _only(events, Warned):  # As a message it would wipe the line that it follows.
            last = self._log.last
            follows = self._reader_follows_focus and self._is_on_the_focus(last)
            return f"{last} {text}" if follows else ""
        can_be_heard = self._reader_follows_focus or any(isinstance(e, CHANGES) for e in events)
        return text if can_be_heard and self._narrator.is_lasting(events) else ""

    def _renews_focus(self, events: list[Event], line: str) -> bool:
        """Whether the focus needs another name, even if it stays on its spot."""
        if line and self._reader_follows_focus:
            return not self._is_on_the_focus(line)  # A reader may skip the same name again.
        if self._speaker.separates_speech or not self._board.handles.passing_name:
            return False
        asks_for_name = self._narrator.words.short and _only(events, Arrived)
        return asks_for_name or changes_board(events) or self._controller.mode is Mode.PAUSED

    def _is_on_the_focus(self, text: str) -> bool:
        name = for_reader(text, self._controller.preferences)
        return bool(text) and name == self._board.handles.passing_name

    def _note_no_sound(self) -> None:
        self._owes_no_sound = True

    def _add_owed_notice(self, events: list[Event]) -> None:
        """It can wait for the end of the next move's line, and so need not cut into this one."""
        if self._owes_no_sound and any(isinstance(event, CHANGES) for event in events):
            self._owes_no_sound = False
            events.append(Warned(Notice.NO_SOUND))

    def _speak(self, events: list[Event], text: str, focus_moved: bool) -> None:
        heard, priority = None, Priority.FOLLOWING if _only(events, Warned) else Priority.ANSWER
        if focus_moved:
            self._widget_voice.skip(self._board.handles.current)
            if not self._speaker.has_own_voice:  # The screen reader is naming the focus.
                heard, priority = self._controller.cursor, Priority.AFTER_FOCUS
        if _only(events, Repeated):
            self._speaker.say(text, priority)
        elif self._speaker.separates_speech:
            braille = self._narrator.for_medium(Medium.WRITING).tell(events, heard)
            speech = self._narrator.for_medium(Medium.VOICE).tell(events, heard)
            self._speaker.say(braille, priority, speech)
        else:
            self._speaker.say(self._narrator.tell(events, heard) if heard else text, priority)

    def _name_for_voice(self, widget: QWidget) -> str:
        """A handle's own name may be in a braille form, or repeat the last move."""
        if not isinstance(widget, Handle):
            return ""
        if self._controller.mode is Mode.PAUSED:
            return widget.full_name
        words = self._narrator.words.for_medium(Medium.VOICE)
        return spot_name(words, self._controller.position, widget.spot)

    def close(self) -> None:
        self._cues.close()

    def _set_roles(self) -> None:
        as_buttons = self._controller.preferences[settings.CARDS_AS_BUTTONS]
        self._board.handles.present_as_buttons(as_buttons)

    def _tell_no_speech(self) -> None:
        self._controller.tell(Warned(Notice.NO_SPEECH))


def _only(events: list[Event], kinds: type[Event] | tuple[type[Event], ...]) -> bool:
    return all(isinstance(event, kinds) for event in events)
