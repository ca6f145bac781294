"""All the settings. A change applies at once and is kept."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from klondike_qt.board.look import Appearance
from klondike_qt.dialogs.base import Button, Dialog, Role, after_typing
from klondike_qt.play import commands, settings
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.play.settings.preferences import Preferences, Setting
from klondike_qt.play.settings.sections import FOR_NEW_GAMES, SECTIONS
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
    settings.DECK: Icon.PICTURE,
    settings.ZOOM: Icon.EYE,
    settings.SWITCHES: Icon.SWITCH,
    settings.LEVEL: Icon.CARD,
    settings.KEYS: Icon.KEYBOARD,
    settings.GAMEPAD: Icon.GAMEPAD,
    settings.LANGUAGE: Icon.GLOBE,
}


def _icon(section: Section) -> Icon:
    icons = (icon for setting, icon in _ICONS.items() if setting in section.members)
    return next(icons, Icon.SLIDERS)


class SettingsDialog(Dialog):
    """It shows one section; or, during a search, what fits in any. To accept it asks for a deal.

    It opens with the focus on `at`, if that is given.
    """

    def __init__(
        self,
        parent: QWidget | None,
        preferences: Preferences,
        keymap: Keymap,
        speaker: Speaker,
        appearance: Appearance,
        at: Setting[Any] | None = None,
    ) -> None:
        super().__init__(parent, str(_TITLE))
        self._speaker = speaker
        self.search, self.pages, self._found = QLineEdit(), SideList(""), caption()
        self.add_top(self.search)
        self.add_side(self.pages)
        self.body.addWidget(self._found)
        needs = (preferences, keymap, speaker, appearance)
        self.sections = [Section(name, *needs) for name in SECTIONS]
        for section in self.sections:
            self.body.addWidget(section)
        self.body.addStretch()
        self.buttons.button(Button.Close).setAutoDefault(False)
        # Rules apply from the next deal, so one is offered as soon as they are the subject.
        # With the accepting role it would become the default, and Enter in a search would deal.
        self.deal = self.add_button("", Role.ApplyRole)
        self.deal.setProperty("primary", True)
        self.deal.clicked.connect(self.accept)
        self.deal.setAutoDefault(at in FOR_NEW_GAMES)
        self.deal.setDefault(at in FOR_NEW_GAMES)
        self.deal.setVisible(at in FOR_NEW_GAMES)
        preferences.changed.connect(self._on_setting)

        self._retranslate()
        first = at or (settings.VERBOSITY if speaker.is_heard else settings.SOUNDS)
        section = next(section for section in self.sections if first in section.members)
        self.pages.setCurrentRow(self.sections.index(section))
        self._filter()
        self._typing = after_typing(self.search)
        self._typing.timeout.connect(self._after_typing)
        self.pages.currentRowChanged.connect(self._on_section)
        self.pages.itemClicked.connect(self._on_section)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.search.setFocus()
        if at and (tiles := section.tiles_of(at)):
            tiles.take_focus()
        self.resize_in_lines(58, 48)

    def open(self) -> None:
        super().open()
        if self.deal.isDefault():  # The rules and their heading, if the page must scroll.
            top = self.focusWidget().mapTo(self.scroller.viewport(), QPoint()).y()
            bar = self.scroller.verticalScrollBar()
            bar.setValue(bar.value() + top - 3 * self.fontMetrics().height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            for section in self.sections:
                section.retranslate()
            self._retranslate()
            if self.search.text():  # Its words are the old language's, so its matches stay.
                self._found.hide()
                self.pages.currentItem().setSelected(False)
            else:
                self._filter()  # Some settings belong to one language.

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self._typing.isActive():  # Tab goes to the matches, however soon it comes.
            self._typing.stop()
            self._filter()
        return super().focusNextPrevChild(forwards)

    def _retranslate(self) -> None:
        self.setWindowTitle(str(_TITLE))
        self.deal.setText(commands.NEW.name)
        self.search.setAccessibleName(plain_label(str(_SEARCH)))
        self.search.setPlaceholderText(str(_SEARCH_TIP))
        self.pages.setAccessibleName(plain_label(str(_SECTION)))
        self.pages.show_pages([(_icon(section), str(section.name)) for section in self.sections])

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting in FOR_NEW_GAMES:
            self.deal.show()

    def _on_section(self) -> None:
        self.search.clear()
        if self.pages.hasFocus() and QAccessible.isActive() and self._speaker.is_heard:
            self._typing.start()  # A page's new controls would keep its name from being spoken.
        else:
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
