"""One section of the settings dialog."""

from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt import timers
from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.appearance.picker import Picker
from klondike_qt.dialogs.appearance.shelves import SHELVES
from klondike_qt.play import settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.play.settings.sections import SECTIONS
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.kana import is_japanese
from klondike_qt.text import Text
from klondike_qt.ui.labels import title
from klondike_qt.ui.option_group import OptionGroup

from .button_editor import LIST_NAME, ButtonEditor
from .control import Control
from .group import GroupView
from .key_editor import KeyEditor, searchable_line
from .rules import CasinoPresets, DrawTiles
from .switch_control import SwitchControl

Part = DrawTiles | CasinoPresets | Picker | KeyEditor | ButtonEditor

_AUTOMATIC_VOICE = Text("Settings", "Automatic", "Own voice: the first of the game's language")
_OF_THE_OWN_VOICE = (
    settings.VOICE,
    settings.VOICE_RATE,
    settings.VOICE_PITCH,
    settings.VOICE_VOLUME,
)
_LISTING_DELAY_MS = 500  # Listing the voices holds up speech, so let that begin first.


class Section(QWidget):
    """A title over groups of settings. Its controls are made when it is first shown.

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
        self.name = name
        self.members = {
            setting: group.heading for group in SECTIONS[name] for setting in group.members
        }
        self._preferences, self._keymap = preferences, keymap
        self._speaker, self._appearance = speaker, appearance
        self.controls: dict[Setting[Any], Control | SwitchControl] = {}
        self.parts: dict[Setting[Any], Part] = {}
        self._groups: list[GroupView] = []
        self._in_order: list[QWidget | Part] = []
        self._typed: list[str] = []
        self._title = title()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(10)
        self._column.addWidget(self._title)
        preferences.changed.connect(self._on_setting)
        speaker.voices_changed.connect(self._list_voices)
        self._listing = timers.single_shot(self, _LISTING_DELAY_MS)
        if settings.VOICE in self.members:
            self._listing.timeout.connect(speaker.list_voices)

    def showEvent(self, event: QShowEvent) -> None:
        self._listing.start()

    def tab_stops(self) -> list[QWidget]:
        return [
            stop
            for member in self._in_order
            for stop in (member.tab_stops() if isinstance(member, Part) else [member])
        ]

    def tiles_of(self, setting: Setting[Any]) -> OptionGroup[Any] | None:
        part = self.parts.get(setting)
        tiles = part.gallery if isinstance(part, Picker) else part
        return tiles if isinstance(tiles, OptionGroup) else None

    def show_matching(self, typed: list[str]) -> int:
        """Show the settings that have all these words, and return their number."""
        self._typed = typed
        fitting = [setting for setting in self.members if self._fits(setting)]
        if fitting and not self._groups:
            self._fill()
        for group in self._groups:
            group.show_only(fitting)
        if isinstance(editor := self.parts.get(settings.KEYS), KeyEditor):
            editor.show_matching(self._matches)
        self.setVisible(bool(fitting))
        return len(fitting)

    def retranslate(self) -> None:
        self._title.setText(str(self.name))
        self._listing.start()
        self._list_voices()
        for members in (self._groups, self.controls.values(), self.parts.values()):
            for member in members:
                member.retranslate()

    def _matches(self, text: str) -> bool:
        return all(word in f"{self.name} {text}".casefold() for word in self._typed)

    def _fits(self, setting: Setting[Any]) -> bool:
        if setting is settings.KANA and not is_japanese():
            return False
        if setting in _OF_THE_OWN_VOICE and not self._typed:  # They would have no effect.
            return self._preferences[settings.OUTPUT] is Output.VOICE
        if setting is settings.KEYS:
            return any(self._matches(searchable_line(self._keymap, each)) for each in COMMANDS)
        if setting is settings.BUTTONS:
            return self._matches(f"{settings.GAMEPAD.label} {LIST_NAME}")
        words = (self.members[setting] or "", setting.label, *setting.choices.values())
        return self._matches(" ".join(map(str, words)))

    def _fill(self) -> None:
        self._title.setText(str(self.name))
        for heading, members in SECTIONS[self.name]:
            group = GroupView(heading)
            self._groups.append(group)
            self._column.addWidget(group.widget)
            for setting in members:
                if (part := self._part(setting)) is not None:
                    self._add_part(group, setting, part)
                else:
                    self.controls[setting] = control = self._control(setting)
                    group.add_row(setting, control.row)
                    self._in_order.append(control.widget)
            if settings.SCORING in members:
                presets = CasinoPresets(self._preferences, self._speaker.say)
                self._add_part(group, settings.SCORING, presets)
        self._list_voices()

    def _add_part(self, group: GroupView, setting: Setting[Any], part: Part) -> None:
        self.parts[setting] = part
        group.add_part(setting, part)
        self._in_order.append(part)

    def _part(self, setting: Setting[Any]) -> Part | None:
        """What stands for a setting that needs more than a row."""
        preferences, say = self._preferences, self._speaker.say
        if setting is settings.DRAW:
            return DrawTiles(preferences, self._appearance)
        if setting is settings.KEYS:
            return KeyEditor(self._keymap, say)
        if setting is settings.BUTTONS:
            toggle = self.controls[settings.GAMEPAD].widget
            return ButtonEditor(self._keymap.buttons, preferences, say, toggle)
        shelf = next((shelf for shelf in SHELVES if shelf.setting is setting), None)
        return Picker(shelf, preferences, say, self._appearance) if shelf else None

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
        if setting in self.controls:
            self.controls[setting].show_value(self._preferences[setting])
            if setting is settings.OUTPUT and self.isVisible():
                self._listing.start()
                self.show_matching(self._typed)
