"""The commands that change how the game is shown or heard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Dealt, Event, Notice, Zoomed
from klondike_qt.play.events.asking import Asked, Topic
from klondike_qt.play.modes import Mode
from klondike_qt.play.settings.values import Output, Verbosity
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.result import shared_text
from klondike_qt.window.main_window import MainWindow

_ZOOMS = range(100, 301, 25)


class ViewCommands:
    """Full screen, zoom, the voice, short names, copying a result, and what Escape leaves."""

    def __init__(
        self, window: MainWindow, controller: Controller, guide: Guide, speaker: Speaker
    ) -> None:
        self._window, self._controller = window, controller
        self._guide, self._speaker = guide, speaker
        self._preferences = controller.preferences
        self._output = self._preferences[settings.OUTPUT]
        self._preferences.watch(self._follow_output, settings.OUTPUT)

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.CANCEL: self._cancel,
            commands.COPY_RESULT: self._copy_result,
            commands.BOARD_TEXT: self._window.toggle_text_view,
            commands.FULL_SCREEN: self._toggle_full_screen,
            commands.ZOOM_IN: partial(self._zoom, +_ZOOMS.step),
            commands.ZOOM_OUT: partial(self._zoom, -_ZOOMS.step),
            commands.ZOOM_FIT: partial(self._zoom, -_ZOOMS.stop),
            commands.OWN_VOICE: self._toggle_voice,
            commands.SHORT_NAMES: self._toggle_short_names,
            commands.ALL_MENUS: self._window.open_menus,
        }

    def _cancel(self) -> None:
        if not self._controller.held and self._window.is_in_text_view:
            self._window.close_text_view()
        elif not self._controller.held and self._guide.taught:
            self._guide.skip()
        elif not self._controller.held and self._controller.new_theme:
            self._controller.close_example()
        elif not self._controller.held and self._window.isFullScreen():
            self._toggle_full_screen()
        else:
            self._controller.put_back()

    def _copy_result(self) -> None:
        session = self._controller.session
        if session.game.position.won:
            QGuiApplication.clipboard().setText(shared_text(session))
            self._controller.tell(Notice.RESULT_COPIED)
        else:
            self._controller.tell(Notice.NO_RESULT)

    def _toggle_full_screen(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        is_on = window.isFullScreen()
        self._controller.tell(Notice.FULL_SCREEN_ON if is_on else Notice.FULL_SCREEN_OFF)

    def _zoom(self, change: int) -> None:
        percent = min(_ZOOMS[-1], max(_ZOOMS[0], self._preferences[settings.ZOOM] + change))
        self._preferences[settings.ZOOM] = percent
        self._controller.tell(Zoomed(percent))

    def _toggle_short_names(self) -> None:
        is_on = not self._preferences[settings.SHORT_NAMES]
        self._preferences[settings.SHORT_NAMES] = is_on
        self._controller.tell(Notice.SHORT_NAMES_ON if is_on else Notice.SHORT_NAMES_OFF)

    def speak(self) -> None:
        """Turn the own voice on. If it is on already, it still answers."""
        if self._output is Output.VOICE:
            self._greet()
        else:
            self._preferences[settings.OUTPUT] = Output.VOICE

    def _toggle_voice(self) -> None:
        preferences = self._preferences
        if self._output is Output.VOICE:
            before = preferences[settings.OUTPUT_BEFORE_VOICE]
            preferences[settings.OUTPUT] = Output.READER if before is Output.VOICE else before
            self._controller.tell(Notice.VOICE_OFF)
        else:
            self.speak()

    def _follow_output(self) -> None:
        before, self._output = self._output, self._preferences[settings.OUTPUT]
        if self._output is Output.VOICE:
            self._preferences[settings.OUTPUT_BEFORE_VOICE] = before
            self._greet()

    def _greet(self) -> None:
        """Whoever turns the voice on may have seen and heard nothing of the game so far."""
        controller = self._controller
        if not self._speaker.has_own_voice:
            controller.tell(Notice.VOICE_STANDING_BY)
            return
        with controller.action(by_player=False) as events:
            rest = [event for event in events if event is not Notice.WELCOME]
            events[:] = [Notice.VOICE_ON, Notice.WELCOME, *rest]
            if controller.mode is Mode.PAUSED:
                events.append(Notice.PAUSED)
            elif not self._deal_tells_the_table(rest):
                events.append(Asked(Topic.BOARD))

    def _deal_tells_the_table(self, events: list[Event]) -> bool:
        is_brief = self._preferences[settings.VERBOSITY] is Verbosity.BRIEF
        is_dealt = any(isinstance(event, Dealt) for event in events)
        return is_dealt and not (is_brief or self._controller.game.can_undo)
