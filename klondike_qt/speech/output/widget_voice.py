"""With no screen reader, the game's own voice speaks the focus, menus, dialogs and typing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from klondike_qt import timers
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.words.wording import listed

from .speaker import Priority, Speaker

if TYPE_CHECKING:
    from klondike_qt.speech.words.editing import Field, Unit

# A key that is a shortcut comes only as the offer to override it.
_INPUTS = (
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
)

# Whatever changes a control's value or a menu's choice is followed by one of these.
_MAY_CHANGE = (
    QEvent.Type.FocusIn,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.InputMethod,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.Paint,
    QEvent.Type.Hide,
)


class WidgetVoice(QObject):
    """Looks at the focus after each burst of events, and says what differs from last time."""

    def __init__(
        self, speaker: Speaker, preferences: Preferences, card_name: Callable[[QWidget], str]
    ) -> None:
        """`card_name` gives the name of a card or pile, and nothing for any other widget."""
        super().__init__()
        self._card_name = card_name
        self._speaker, self._preferences = speaker, preferences
        self._window: QWidget | None = None
        self._widget: QWidget | None = None
        self._group: QWidget | None = None
        self._value = ""
        self._field: Field | None = None
        self._unit: Unit | None = None  # How far the last key moves a caret.
        self._after_answer = False  # Whether the game has answered since the last input.
        self._timer = timers.single_shot(self, 0)
        self._timer.timeout.connect(self._look)
        speaker.answered.connect(self._on_answer)
        preferences.watch(self._follow_output, settings.OUTPUT)
        self._follow_output()

    def skip(self, focus: QWidget | None) -> None:
        """The message being spoken covers the focus's move to this widget."""
        self._widget, self._value = focus, ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _MAY_CHANGE:
            self._timer.start()
        if kind in _INPUTS:
            self._on_input(event)
        return False

    def _on_input(self, event: QEvent) -> None:
        from klondike_qt.speech.words.editing import unit_of

        self._after_answer = False
        key = event if isinstance(event, QKeyEvent) else None
        self._unit = unit_of(key) if key and self._field else None
        # On its way up to the parents an event is no longer spontaneous, and may have an answer.
        # A repeat that the game passes over would only swallow the answer to the one before.
        if event.spontaneous() and not (key and key.isAutoRepeat()):
            self._speaker.hush()

    def _on_answer(self) -> None:
        self._after_answer, self._unit = True, None

    def _follow_output(self) -> None:
        if application := QApplication.instance():
            # A filter on the whole application slows every event, so it is there only when needed.
            application.removeEventFilter(self)
            if self._preferences[settings.OUTPUT] is Output.VOICE:
                application.installEventFilter(self)

    def _look(self) -> None:
        from klondike_qt.speech.words.editing import change_in, field_of
        from klondike_qt.speech.words.widgets import group_of, name_of, value_of

        popup = QApplication.activePopupWidget()
        widget = popup if isinstance(popup, QMenu) else QApplication.focusWidget()
        if widget is None or not widget.isVisible():
            return
        parts, window, value = [], widget.window(), value_of(widget)
        field, edit = field_of(widget), ""
        if window is not self._window and isinstance(window, QDialog):
            parts.append(window.windowTitle())
        if (group := group_of(widget)) and group is not self._group:
            parts.append(name_of(group))
        if widget is not self._widget:
            parts += [
                self._card_name(widget) or name_of(widget),
                value,
                widget.accessibleDescription(),
            ]
        elif not (self._after_answer and widget.property("playsCards")):  # Or it is said twice.
            if field and self._field:
                edit = change_in(self._field, field, self._unit, value)
            parts.append(edit or (value if value != self._value else ""))
        self._field, self._unit = field, None
        self._widget, self._group, self._value = widget, group, value
        self._window = self._window if popup else window
        if any(parts) and self._speaker.has_own_voice:
            # The focus coming back from a dialog, say, must not cut off what that dialog did.
            priority = Priority.FOLLOWING if self._after_answer else Priority.FOCUS
            self._after_answer &= self._speaker.has_waiting
            said = dict.fromkeys(part.rstrip(".?") for part in parts if part)
            self._speaker.say(edit or listed(said) + ".", priority)
