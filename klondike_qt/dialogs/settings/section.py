"""One section of the settings dialog."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QGroupBox, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.controls import Control
from klondike_qt.play import settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.keymap import Keymap
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.text import Text

from .key_editor import KeyEditor, searchable_line
from .preview import Preview

_AUTOMATIC_VOICE = Text("Settings", "Automatic", "Own voice: the first of the game's language")


class Section(QGroupBox):
    """Its controls are made when first shown.

    Each new control sends events to the screen reader, and all of them at once keep Orca from
    speaking for seconds.
    """

    def __init__(
        self,
        name: Text,
        preferences: Preferences,
        keymap: Keymap,
        speaker: Speaker,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self.name, self._members = name, settings.SECTIONS[name]
        self._preferences, self._keymap = preferences, keymap
        self._speaker, self._appearance = speaker, appearance
        self.controls: dict[Setting[Any], Control] = {}
        self.key_editor: KeyEditor | None = None
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        preferences.changed.connect(self._on_setting)
        speaker.voices_changed.connect(self._list_voices)

    def tab_stops(self) -> list[QWidget]:
        stops: list[QWidget] = [control.widget for control in self.controls.values()]
        return stops + (self.key_editor.tab_stops() if self.key_editor else [])

    def show_matching(self, typed: list[str]) -> int:
        """Show the settings that have all these words, and return their number."""

        def matches(text: str) -> bool:
            return all(word in f"{self.name} {text}".casefold() for word in typed)

        fitting = [setting for setting in self._members if self._fits(setting, matches)]
        if fitting and not self.controls:
            self._fill()
        for setting, control in self.controls.items():
            self._form.setRowVisible(control.widget, setting in fitting)
        if self.key_editor:
            self.key_editor.show_matching(matches)
            self._form.setRowVisible(self.key_editor, settings.KEYS in fitting)
        self.setVisible(bool(fitting))
        return len(fitting)

    def retranslate(self) -> None:
        self.setTitle(str(self.name))
        self._list_voices()
        for control in self.controls.values():
            control.retranslate()
        if self.key_editor:
            self.key_editor.retranslate()

    def _fits(self, setting: Setting[Any], matches: Callable[[str], bool]) -> bool:
        if setting is settings.KEYS:
            return any(matches(searchable_line(self._keymap, command)) for command in COMMANDS)
        return matches(" ".join(map(str, (setting.label, *setting.choices.values()))))

    def _fill(self) -> None:
        self.setTitle(str(self.name))
        if settings.DECK in self._members:
            self._form.addRow(Preview(self._appearance))
        for setting in self._members:
            if setting is settings.KEYS:
                self.key_editor = KeyEditor(self._keymap, self._speaker.say)
                self._form.addRow(self.key_editor)
            else:
                store = partial(self._preferences.__setitem__, setting)
                self.controls[setting] = Control(setting, self._preferences[setting], store)
                self.controls[setting].add_to(self._form)
        self._list_voices()

    def _list_voices(self) -> None:
        if control := self.controls.get(settings.VOICE):
            names = self._speaker.voice_names  # Known once the own voice has spoken.
            control.choices = {"": _AUTOMATIC_VOICE, **{name: name for name in names}}
            control.retranslate()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting in self.controls:
            self.controls[setting].show_value(self._preferences[setting])
