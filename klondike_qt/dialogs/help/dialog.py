"""How to play."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from klondike_qt.board.look import Look
from klondike_qt.dialogs.base import Button, Dialog, Role
from klondike_qt.play import commands
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.speech.words.key_tips import KEY_PLACEHOLDERS
from klondike_qt.text import translate
from klondike_qt.ui.labels import title
from klondike_qt.ui.pages import Block, Heading, Page
from klondike_qt.ui.side_list import SideList

from .figures import Figure, Scene
from .key_table import button_table, key_table
from .pages import TOPICS, Generated, Subheading, Topic


class HelpDialog(Dialog):
    """It is accepted when the player asks for the guided game."""

    def __init__(self, parent: QWidget | None, keymap: Keymap, look: Look) -> None:
        super().__init__(parent, translate("Help", "How to play", "Dialog title"))
        self._keymap, self._look = keymap, look
        self.topics = SideList(translate("Help", "Topics", "Name of the list"))
        self.topics.show_pages([(topic.icon, str(topic.title)) for topic in TOPICS])
        self.add_side(self.topics)
        self.title, self.page = title(), Page()
        self.title.setIndent(Page.PADDING)
        self.page.setObjectName("bare")
        self.body.setContentsMargins(Page.PADDING, self.body.contentsMargins().top(), 4, 0)
        self.body.addWidget(self.title)
        self.body.addWidget(self.page, 1)
        self.guide = self.add_button(commands.GUIDE.name, Role.AcceptRole)
        self.buttons.button(Button.Close).setDefault(True)
        self.topics.currentRowChanged.connect(self._show)
        of_buttons = [Generated.BUTTON_TABLE in topic.parts for topic in TOPICS].index(True)
        self.topics.setCurrentRow(of_buttons if keymap.buttons.in_use else 0)
        self.topics.setFocus()
        self.resize_in_lines(56, 42)

    def _show(self, row: int) -> None:
        topic = TOPICS[row]
        self.title.setText(str(topic.title))
        self.page.show_blocks(str(topic.title), list(self._blocks(topic)))

    def _blocks(self, topic: Topic) -> Iterator[Block]:
        label = self._keymap.key_label if topic.of_keys else self._keymap.label
        keys = {name: label(command) for name, command in KEY_PLACEHOLDERS.items()}
        for part in topic.parts:
            if part is Generated.KEY_TABLE:
                yield from key_table(self._keymap)
            elif part is Generated.BUTTON_TABLE:
                yield from button_table(self._keymap.buttons)
            elif isinstance(part, Scene):
                ratio, mirrored = self.devicePixelRatioF(), self.isRightToLeft()
                yield Figure(str(part.description), part.rows, self._look, ratio, mirrored)
            elif isinstance(part, Subheading):
                yield Heading(str(part.text))
            else:
                yield from map(Block, str(part).format_map(keys).split("\n"))
