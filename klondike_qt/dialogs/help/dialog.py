"""How to play."""

from PySide6.QtWidgets import QHBoxLayout, QListWidget, QWidget

from klondike_qt.dialogs.base import Button, Dialog, Role
from klondike_qt.dialogs.pieces.reading import ReadingPane
from klondike_qt.dialogs.settings.key_editor import keys_line
from klondike_qt.play.commands import COMMANDS, GUIDE
from klondike_qt.play.keymap import Keymap
from klondike_qt.speech.words.advice import with_keys
from klondike_qt.speech.words.wording import Wording
from klondike_qt.text import translate

from .pages import KEYS_TOPIC, TOPICS


def key_list(keymap: Keymap) -> str:
    line = translate("Help", "{keys}. {description}", "A command with its keys; what it does")
    return "\n".join(
        line.format(keys=keys_line(command, keys), description=command.description)
        for command in COMMANDS
        if (keys := keymap.keys(command))
    )


class HelpDialog(Dialog):
    """It is accepted when the player asks for the guided game."""

    def __init__(self, parent: QWidget | None, words: Wording, keymap: Keymap) -> None:
        super().__init__(parent, translate("Help", "How to play", "Dialog title"))
        self._texts = {str(title): with_keys(words, text) for title, text in TOPICS.items()}
        self._texts[str(KEYS_TOPIC)] = key_list(keymap)
        self.topics = QListWidget()
        self.topics.setAccessibleName(translate("Help", "Topics", "Name of the list"))
        self.topics.addItems(list(self._texts))
        self.topics.setFixedWidth(
            self.topics.sizeHintForColumn(0) + self.fontMetrics().height() * 2
        )
        self.pane = ReadingPane("")
        row = QHBoxLayout()
        row.addWidget(self.topics)
        row.addWidget(self.pane, 1)
        self.body.addLayout(row)
        self.guide = self.add_button(GUIDE.name, Role.AcceptRole)
        self.buttons.button(Button.Close).setDefault(True)
        self.topics.currentTextChanged.connect(self._show)
        self.topics.setCurrentRow(0)
        self.topics.setFocus()
        self.resize_in_lines(48, 28)

    def _show(self, title: str) -> None:
        self.pane.show_text(title, self._texts[title])
