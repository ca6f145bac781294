"""All the settings. A change applies at once and is kept."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.base import Button, Dialog, after_typing
from klondike_qt.play import settings
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.text import Text, plain_label, translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import caption
from klondike_qt.ui.side_list import SideList

from .section import Section

_TITLE = Text("Settings", "Settings", "Dialog title")
_SEARCH = Text("Settings", "Search:", "Label: find a setting")
_SEARCH_TIP = Text("Settings", "Find a setting or a key", "Grey text in the empty search field")
_SECTION = Text("Settings", "Section:", "Label: group of settings")
# A section has the icon of the first of these that it holds.
_ICONS: dict[Setting[Any], Icon] = {
    settings.VERBOSITY: Icon.SPEAKER,
    settings.DECK: Icon.EYE,
    settings.LEVEL: Icon.CARD,
    settings.KEYS: Icon.KEYBOARD,
    settings.GAMEPAD: Icon.GAMEPAD,
    settings.LANGUAGE: Icon.GLOBE,
}


def _icon(section: Section) -> Icon:
    icons = (icon for setting, icon in _ICONS.items() if setting in section.members)
    return next(icons, Icon.SLIDERS)


class SettingsDialog(Dialog):
    """It shows the section that was open last; or, during a search, what fits in any section."""

    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        keymap: Keymap,
        speaker: Speaker,
        appearance: Appearance,
    ) -> None:
        super().__init__(parent, str(_TITLE))
        self._preferences, self._speaker, self._appearance = preferences, speaker, appearance
        self.search, self.pages, self._found = QLineEdit(), SideList(""), caption()
        self.add_top(self.search)
        self.add_side(self.pages)
        self.body.addWidget(self._found)
        needs = (preferences, keymap, speaker, appearance)
        self.sections = [Section(name, *needs) for name in settings.SECTIONS]
        for section in self.sections:
            section.gallery_wanted.connect(self._open_gallery)
            self.body.addWidget(section)
        self.body.addStretch()
        self.buttons.button(Button.Close).setAutoDefault(False)

        self._retranslate()
        last = preferences[settings.SETTINGS_SECTION]
        self.pages.setCurrentRow(last if 0 <= last < len(self.sections) else 0)
        self._filter()
        self._typing = after_typing(self.search)
        self._typing.timeout.connect(self._after_typing)
        self.pages.currentRowChanged.connect(self._on_section)
        self.pages.itemClicked.connect(self._on_section)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.search.setFocus()
        self.resize_in_lines(54, 45)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            for section in self.sections:
                section.retranslate()
            self._retranslate()
            self._filter()  # Some settings belong to one language.

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self._typing.isActive():  # Tab goes to the matches, however soon it comes.
            self._typing.stop()
            self._filter()
        return super().focusNextPrevChild(forwards)

    def _retranslate(self) -> None:
        self.setWindowTitle(str(_TITLE))
        self.search.setAccessibleName(plain_label(str(_SEARCH)))
        self.search.setPlaceholderText(str(_SEARCH_TIP))
        self.pages.setAccessibleName(plain_label(str(_SECTION)))
        self.pages.show_pages([(_icon(section), str(section.name)) for section in self.sections])

    def _on_section(self) -> None:
        self._preferences[settings.SETTINGS_SECTION] = self.pages.currentRow()
        self.search.clear()
        self._filter()

    def _after_typing(self) -> None:
        self._filter()
        if self._found.text():
            self._speaker.say(self._found.text())

    def _filter(self) -> None:
        typed, count = self.search.text().casefold().split(), 0
        for index, section in enumerate(self.sections):
            if typed or index == self.pages.currentRow():
                count += section.show_matching(typed)
            else:
                section.hide()
        found = translate("Settings", "%n setting(s) found.", "Result of a search", count)
        self._found.setText(found if typed else "")
        self._found.setVisible(bool(typed))
        # During a search no section is the chosen one, and Tab passes their list by.
        self.pages.currentItem().setSelected(not typed)
        policies = Qt.FocusPolicy
        self.pages.setFocusPolicy(policies.ClickFocus if typed else policies.StrongFocus)
        stops = [stop for section in self.sections for stop in section.tab_stops()]
        for first, second in pairwise([self.search, self.pages, *stops]):
            QWidget.setTabOrder(first, second)
        self.scroller.verticalScrollBar().setValue(0)

    def _open_gallery(self) -> None:
        from klondike_qt.dialogs.appearance.dialog import AppearanceDialog

        AppearanceDialog(self, self._preferences, self._speaker.say, self._appearance).open()
