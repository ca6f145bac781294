"""One section of the settings dialog."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.appearance.preview import Preview
from klondike_qt.play import settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.kana import is_japanese
from klondike_qt.text import Text
from klondike_qt.ui.inputs import WrappingButton
from klondike_qt.ui.labels import title
from klondike_qt.ui.layouts import GroupFrame, column_of

from .button_editor import LIST_NAME, ButtonEditor
from .control import Control
from .key_editor import KeyEditor, searchable_line
from .switch_control import SwitchControl

_AUTOMATIC_VOICE = Text("Settings", "Automatic", "Own voice: the first of the game's language")
_OPEN_GALLERY = Text("Settings", "Choose the deck, card back and table…", "Button")
_IN_THE_GALLERY: tuple[Setting[Any], ...] = (settings.DECK, settings.BACK, settings.TABLE)
_LISTING_DELAY_MS = 500  # Listing the voices holds up speech, so let that begin first.


class Section(QWidget):
    """A title over a panel of settings. Its controls are made when it is first shown.

    Each new control sends events to the screen reader, and all of them at once keep Orca from
    speaking for seconds.
    """

    gallery_wanted = Signal()

    def __init__(
        self,
        name: Text,
        preferences: Preferences,
        keymap: Keymap,
        speaker: Speaker,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self.name, self.members = name, settings.SECTIONS[name]
        self._preferences, self._keymap = preferences, keymap
        self._speaker, self._appearance = speaker, appearance
        self.controls: dict[Setting[Any], Control | SwitchControl] = {}
        self.key_editor: KeyEditor | None = None
        self.button_editor: ButtonEditor | None = None
        self.open_gallery: WrappingButton | None = None
        self._gallery_row: QWidget | None = None
        self._rules: dict[Setting[Any], QFrame] = {}  # The line above each control.
        self._title, self._panel = title(), GroupFrame()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(10)
        self._column.addWidget(self._title)
        self._column.addWidget(self._panel)
        preferences.changed.connect(self._on_setting)
        speaker.voices_changed.connect(self._list_voices)
        self._listing = QTimer(self, singleShot=True, interval=_LISTING_DELAY_MS)
        if settings.VOICE in self.members:
            self._listing.timeout.connect(speaker.list_voices)

    def showEvent(self, event: QShowEvent) -> None:
        self._listing.start()

    def tab_stops(self) -> list[QWidget]:
        stops: list[QWidget] = [self.open_gallery] if self.open_gallery else []
        stops += [control.widget for control in self.controls.values()]
        editor = self.key_editor or self.button_editor
        return stops + (editor.tab_stops() if editor else [])

    def show_matching(self, typed: list[str]) -> int:
        """Show the settings that have all these words, and return their number."""

        def matches(text: str) -> bool:
            return all(word in f"{self.name} {text}".casefold() for word in typed)

        fitting = [setting for setting in self.members if self._fits(setting, matches)]
        if fitting and not self.controls:
            self._fill()
        shown = [setting for setting in self.controls if setting in fitting]
        for setting, control in self.controls.items():
            control.row.setVisible(setting in shown)
            self._rules[setting].setVisible(setting in shown[1:])
        self._panel.setVisible(bool(shown))
        if self._gallery_row:
            self._gallery_row.setVisible(any(setting in fitting for setting in _IN_THE_GALLERY))
        if self.key_editor:
            self.key_editor.show_matching(matches)
            self.key_editor.setVisible(settings.KEYS in fitting)
        if self.button_editor:
            self.button_editor.setVisible(settings.BUTTONS in fitting)
        self.setVisible(bool(fitting))
        return len(fitting)

    def retranslate(self) -> None:
        self._title.setText(str(self.name))
        self._listing.start()
        self._list_voices()
        for control in self.controls.values():
            control.retranslate()
        if self.open_gallery:
            self.open_gallery.setText(str(_OPEN_GALLERY))
        if editor := self.key_editor or self.button_editor:
            editor.retranslate()

    def _fits(self, setting: Setting[Any], matches: Callable[[str], bool]) -> bool:
        if setting is settings.KANA and not is_japanese():
            return False
        if setting is settings.KEYS:
            return any(matches(searchable_line(self._keymap, command)) for command in COMMANDS)
        if setting is settings.BUTTONS:
            return matches(f"{settings.GAMEPAD.label} {LIST_NAME}")
        return matches(" ".join(map(str, (setting.label, *setting.choices.values()))))

    def _fill(self) -> None:
        self._title.setText(str(self.name))
        if settings.DECK in self.members:
            self.open_gallery = WrappingButton(str(_OPEN_GALLERY))
            self.open_gallery.clicked.connect(self.gallery_wanted)
            self._gallery_row = column_of(Preview(self._appearance), self.open_gallery)
            self._column.insertWidget(1, self._gallery_row)
        for setting in self.members:
            if setting is settings.KEYS:
                self.key_editor = KeyEditor(self._keymap, self._speaker.say)
                self._column.addWidget(self.key_editor)
            elif setting is settings.BUTTONS:
                toggle = self.controls[settings.GAMEPAD].widget
                needs = (self._keymap.buttons, self._preferences, self._speaker.say)
                self.button_editor = ButtonEditor(*needs, toggle)
                self._column.addWidget(self.button_editor)
            elif setting not in _IN_THE_GALLERY:
                self.controls[setting] = self._control(setting)
                self._rules[setting] = self._panel.add_rule()
                self._panel.column.addWidget(self.controls[setting].row)
        self._list_voices()

    def _control(self, setting: Setting[Any]) -> Control | SwitchControl:
        if setting in (settings.FIRST_SWITCH, settings.SECOND_SWITCH):
            return SwitchControl(setting, self._preferences, self._keymap.buttons)
        store = partial(self._preferences.__setitem__, setting)
        return Control(setting, self._preferences[setting], store)

    def _list_voices(self) -> None:
        if isinstance(control := self.controls.get(settings.VOICE), Control):
            # They are known only while the own voice is on.
            names = self._speaker.voice_names or filter(None, [self._preferences[settings.VOICE]])
            control.choices = {"": _AUTOMATIC_VOICE, **{name: name for name in names}}
            control.retranslate()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is settings.OUTPUT:
            self._listing.start()
        if setting in self.controls:
            self.controls[setting].show_value(self._preferences[setting])
