"""All the settings. A change applies at once and is kept."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QGroupBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.board.look import Appearance
from klondike_qt.play import settings
from klondike_qt.play.keymap import Keymap
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.speech.speaker import Speaker
from klondike_qt.text import Text, plain_label, translate

from .base import Button, Dialog, paragraph
from .controls import Control
from .key_editor import KeyEditor
from .preview import Preview

_TITLE = Text("Settings", "Settings", "Dialog title")
_AUTOMATIC_VOICE = Text("Settings", "Automatic", "Own voice: the first of the game's language")
_AFTER_TYPING_MS = 400


class SettingsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        keymap: Keymap,
        speaker: Speaker,
        appearance: Appearance,
    ) -> None:
        super().__init__(parent, str(_TITLE))
        self._preferences, self._speaker = preferences, speaker
        self.search, self.section = QLineEdit(), QComboBox()
        self.section.addItems([""] * len(settings.SECTIONS))
        self._search_label, self._section_label, self._found = QLabel(), QLabel(), paragraph()
        form = self._heading = QFormLayout()
        for label, field in (
            (self._search_label, self.search),
            (self._section_label, self.section),
        ):
            label.setBuddy(field)
            form.addRow(label, field)
        self.body.addLayout(form)
        self.body.addWidget(self._found)

        self.controls: dict[Setting[Any], Control] = {}
        self.key_editor = KeyEditor(keymap, speaker.speak)
        self._groups: dict[Text, tuple[QGroupBox, QFormLayout]] = {}
        page = QWidget()
        column = QVBoxLayout(page)
        for title, members in settings.SECTIONS.items():
            column.addWidget(self._new_group(title, members, appearance))
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(page)
        self.body.addWidget(scroll, 1)
        self.buttons.button(Button.Close).setAutoDefault(False)

        self._tell_count = QTimer(self, singleShot=True, interval=_AFTER_TYPING_MS)
        self._tell_count.timeout.connect(self._speak_count)
        self.search.textChanged.connect(self._on_search)
        self.section.currentIndexChanged.connect(self._filter)
        preferences.changed.connect(self._on_setting)
        self._list_voices()
        self._retranslate()
        self.search.setFocus()
        self.resize_in_lines(40, 38)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._list_voices()
            self._retranslate()

    def _new_group(
        self, title: Text, members: tuple[Setting[Any], ...], appearance: Appearance
    ) -> QGroupBox:
        group = QGroupBox()
        form = QFormLayout(group)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._groups[title] = group, form
        if settings.DECK in members:
            form.addRow(Preview(appearance))
        for setting in members:
            if setting is settings.KEYS:
                form.addRow(self.key_editor)
            else:
                store = partial(self._preferences.__setitem__, setting)
                self.controls[setting] = Control(setting, self._preferences[setting], store)
                self.controls[setting].add_to(form)
        return group

    def _list_voices(self) -> None:
        # Asking the speech service takes time, and can start it: only for those who use it.
        names = self._speaker.voice_names() if self._preferences[settings.OUTPUT] == "voice" else []
        control = self.controls[settings.VOICE]
        control.choices = {"": _AUTOMATIC_VOICE, **{name: name for name in names}}
        control.retranslate()

    def _retranslate(self) -> None:
        self.setWindowTitle(str(_TITLE))
        self._search_label.setText(translate("Settings", "Search:", "Label: find a setting"))
        self._section_label.setText(translate("Settings", "Section:", "Label: group of settings"))
        self.search.setAccessibleName(plain_label(self._search_label.text()))
        self.section.setAccessibleName(plain_label(self._section_label.text()))
        for index, (title, (group, _)) in enumerate(self._groups.items()):
            self.section.setItemText(index, str(title))
            group.setTitle(str(title))
        for control in self.controls.values():
            control.retranslate()
        self.key_editor.retranslate()
        self._filter()

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting in self.controls:
            self.controls[setting].show_value(self._preferences[setting])
        if setting is settings.OUTPUT:
            self._list_voices()

    def _on_search(self) -> None:
        self._filter()
        self._tell_count.start()

    def _speak_count(self) -> None:
        if self._found.text():
            self._speaker.speak(self._found.text())

    def _filter(self) -> None:
        """Show the chosen section; or, while there is a search, what fits it in any section."""
        typed, count = self.search.text().casefold().split(), 0
        for index, (title, members) in enumerate(settings.SECTIONS.items()):

            def matches(text: str, title: Text = title) -> bool:
                return all(word in f"{title} {text}".casefold() for word in typed)

            group, form = self._groups[title]
            shown = 0
            for setting in members:
                if setting is settings.KEYS:
                    widget: QWidget = self.key_editor
                    fits = self.key_editor.show_matching(matches)
                else:
                    widget = self.controls[setting].widget
                    fits = matches(self.controls[setting].searchable_text())
                form.setRowVisible(widget, fits)
                shown += fits
            group.setVisible(shown > 0 if typed else index == self.section.currentIndex())
            count += shown
        found = translate("Settings", "%n setting(s) found.", "Result of a search", count)
        self._found.setText(found if typed else "")
        self._found.setVisible(bool(typed))
        self._heading.setRowVisible(self.section, not typed)
