"""All the settings. A change applies at once and is kept."""

from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.base import Button, Dialog, after_typing, paragraph
from klondike_qt.dialogs.controls import show_items
from klondike_qt.play import settings
from klondike_qt.play.keymap import Keymap
from klondike_qt.play.preferences import Preferences
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.text import Text, plain_label, translate

from .section import Section

_TITLE = Text("Settings", "Settings", "Dialog title")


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
        self._speaker = speaker
        self.search, self.section = QLineEdit(), QComboBox()
        self._labels, self._found = {self.search: QLabel(), self.section: QLabel()}, paragraph()
        self._heading = QFormLayout()
        for field, label in self._labels.items():
            label.setBuddy(field)
            self._heading.addRow(label, field)
        self.body.addLayout(self._heading)
        self.body.addWidget(self._found)

        needs = (preferences, keymap, speaker, appearance)
        self.sections = [Section(name, *needs) for name in settings.SECTIONS]
        page = QWidget()
        column = QVBoxLayout(page)
        for section in self.sections:
            column.addWidget(section)
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(page)
        self.body.addWidget(scroll, 1)
        self.buttons.button(Button.Close).setAutoDefault(False)

        self._retranslate()
        self._filter()
        self._typing = after_typing(self.search)
        self._typing.timeout.connect(self._after_typing)
        self.section.currentIndexChanged.connect(self._filter)
        self.search.setFocus()
        self.resize_in_lines(40, 38)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            for section in self.sections:
                section.retranslate()
            self._retranslate()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self._typing.isActive():  # Tab goes to the matches, however soon it comes.
            self._typing.stop()
            self._filter()
        return super().focusNextPrevChild(forwards)

    def _retranslate(self) -> None:
        self.setWindowTitle(str(_TITLE))
        texts = (
            translate("Settings", "Search:", "Label: find a setting"),
            translate("Settings", "Section:", "Label: group of settings"),
        )
        for (field, label), text in zip(self._labels.items(), texts, strict=True):
            label.setText(text)
            field.setAccessibleName(plain_label(text))
        show_items(self.section, [str(section.name) for section in self.sections])

    def _after_typing(self) -> None:
        self._filter()
        if self._found.text():
            self._speaker.say(self._found.text())

    def _filter(self) -> None:
        """Show the chosen section; or, while there is a search, what fits it in any section."""
        typed, count = self.search.text().casefold().split(), 0
        for index, section in enumerate(self.sections):
            if typed or index == self.section.currentIndex():
                count += section.show_matching(typed)
            else:
                section.hide()
        found = translate("Settings", "%n setting(s) found.", "Result of a search", count)
        self._found.setText(found if typed else "")
        self._found.setVisible(bool(typed))
        self._heading.setRowVisible(self.section, not typed)
        stops = [stop for section in self.sections for stop in section.tab_stops()]
        for first, second in pairwise([self.section, *stops]):
            QWidget.setTabOrder(first, second)
