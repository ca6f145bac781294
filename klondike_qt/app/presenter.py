"""One action's events, out to the focus, speech, sound and the picture, in that order."""

from klondike_qt.board.board import Board
from klondike_qt.play.events import Arrived, Event, Offered, Warned
from klondike_qt.sound.cues import CuePlayer
from klondike_qt.speech.output.widget_voice import WidgetVoice
from klondike_qt.text import translate

from .parts import Parts


class Presenter:
    def __init__(self, parts: Parts, board: Board) -> None:
        self._parts, self._board = parts, board
        self.widget_voice = WidgetVoice(parts.speaker, parts.preferences)
        self.widget_voice.setParent(board)
        self.cues = CuePlayer(parts.controller, self._tell_no_sound)

    def present(self, events: list[Event]) -> None:
        narrator, speaker = self._parts.narrator, self._parts.speaker
        text, after_focus = narrator.tell(events), None
        if self._board.move_focus(events):
            after_focus = narrator.tell(events, heard=self._parts.controller.cursor)
            self.widget_voice.skip(self._board.handles.current)
        if all(isinstance(event, Arrived) for event in events):
            speaker.speak(text, after_focus)  # The last message stays, to be read or repeated.
        elif all(isinstance(event, Offered) for event in events):
            speaker.speak(text, after_focus)
            speaker.shown.emit(text)
        elif all(isinstance(event, Warned) for event in events):
            speaker.add(text)
        else:
            speaker.say(text, after_focus)
        if self._board.isVisible():  # Start-up is silent, and need not load the audio library.
            self.cues.sound(events)
        self._board.draw(events)

    def _tell_no_sound(self) -> None:
        text = translate("Window", "No audio device: sounds are off.", "Sound cues cannot play")
        self._parts.speaker.add(text)
