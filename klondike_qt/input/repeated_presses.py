"""For a shaky hand: a press of the same key or place soon after the last one does nothing."""

import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QCursor, QInputEvent, QKeyEvent, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QApplication

from klondike_qt import timers
from klondike_qt.play import settings
from klondike_qt.play.commands.key_names import is_modifier
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Repeated
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.speech.output.detection import screen_reader_runs

from .devices import is_finger
from .keypad import off_the_board

_Type = QEvent.Type
_SAME_PLACE = 48  # In pixels.
_READER_SETTLES_MS = 300
_TOUCH = "touch"


@dataclass
class _Counted:
    """A press that counted. Its pause runs from when it was let go."""

    what: Hashable
    place: QPointF
    stamp: int  # By the events' own clock, which a busy moment does not stretch.
    is_down: bool = True
    seen_at: float = field(default_factory=time.monotonic)


class RepeatedPresses(QObject):
    """A filter on the whole application, which is installed only while a pause is set.

    It works on the native windows' events, which come once each and before any widget's.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._preferences = controller, controller.preferences
        # By kind of event, since a touch comes again as a click.
        self._counted: dict[type, _Counted] = {}
        self._ignored: set[Hashable] = set()  # The keys and buttons that are down to no effect.
        self._answered = False
        self._saying_again = timers.single_shot(self, _READER_SETTLES_MS)
        self._saying_again.timeout.connect(self._say_again)
        controller.happened.connect(self._note_answer)
        self._preferences.changed.connect(self._install)
        self._install(settings.REPEAT_PAUSE)

    def _install(self, _setting: Setting[Any]) -> None:
        """After any setting, since the last filter installed is asked first, as before a switch."""
        if application := QApplication.instance():
            application.removeEventFilter(self)
            if self._preferences[settings.REPEAT_PAUSE]:
                application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == _Type.Drop:
            self._end_drag()
        if not (isinstance(watched, QWindow) and event.spontaneous()):
            return False
        ignored = False
        if isinstance(event, QKeyEvent) and not is_modifier(event):
            ignored = self._ignores_key(event)
        elif isinstance(event, QMouseEvent):
            ignored = self._ignores_button(event)
        elif isinstance(event, QTouchEvent) and is_finger(event):
            ignored = self._ignores_touch(event)
        if ignored:
            event.accept()  # Or Qt would make a click of a touch.
        return ignored

    def _ignores_key(self, event: QKeyEvent) -> bool:
        key = (event.key(), event.modifiers())
        if event.type() == _Type.KeyPress:
            return self._press(event, key, QPointF(), exempt=_is_typing())
        if event.type() == _Type.KeyRelease and not event.isAutoRepeat():
            self._release(event, key)  # It is passed on, to end the hold of a key that repeats.
        return False

    def _ignores_button(self, event: QMouseEvent) -> bool:
        kind, button = event.type(), event.button()
        if kind == _Type.MouseButtonPress:
            return self._press(event, button, event.globalPosition())
        if kind == _Type.MouseButtonRelease:
            return self._release(event, button)
        return (button if kind == _Type.MouseButtonDblClick else event.buttons()) in self._ignored

    def _ignores_touch(self, event: QTouchEvent) -> bool:
        if event.type() == _Type.TouchBegin:
            return self._press(event, _TOUCH, event.point(0).globalPosition())
        if event.type() == _Type.TouchUpdate:
            return _TOUCH in self._ignored
        return self._release(event, _TOUCH)

    def _press(
        self, event: QInputEvent, what: Hashable, place: QPointF, exempt: bool = False
    ) -> bool:
        last, pause = self._counted.get(type(event)), self._preferences[settings.REPEAT_PAUSE]
        same = last and last.what == what and QLineF(last.place, place).length() <= _SAME_PLACE
        if last and same and last.is_down and last.stamp == event.timestamp():
            return False  # With a menu open, Qt offers one press to the menu and then the window.
        if last and same and not exempt and 0 <= event.timestamp() - last.stamp < pause:
            self._ignored.add(what)
            return True
        self._ignored.discard(what)
        self._counted[type(event)] = _Counted(what, place, event.timestamp())
        self._answered = False
        self._saying_again.stop()
        return False

    def _release(self, event: QInputEvent, what: Hashable) -> bool:
        if what in self._ignored:
            self._ignored.discard(what)
            self._saying_again.start()
            return True
        if (last := self._counted.get(type(event))) and last.what == what:
            last.stamp, last.is_down = event.timestamp(), False
            if isinstance(event, QMouseEvent | QTouchEvent) and event.pointCount():
                last.place = event.point(0).globalPosition()
        return False

    def _end_drag(self) -> None:
        """The system's drag and drop keeps the button's release to itself."""
        if (last := self._counted.get(QMouseEvent)) and last.is_down:
            last.stamp += round((time.monotonic() - last.seen_at) * 1000)
            last.place, last.is_down = QPointF(QCursor.pos()), False

    def _note_answer(self) -> None:
        self._answered = True

    def _say_again(self) -> None:
        """A screen reader falls silent at any press, and so has cut off the answer to the first."""
        if self._answered and screen_reader_runs() and not off_the_board():
            self._controller.tell(Repeated())


def _is_typing() -> bool:
    focus = QApplication.focusWidget()
    return bool(
        focus
        and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        and not focus.inherits("QAbstractItemView")
    )
