"""The keys as a table: what each command is called and does, and its keys as key caps."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter

from klondike_qt.dialogs.key_words import button_line, keys_line
from klondike_qt.play.commands import COMMANDS, Command, Menu
from klondike_qt.play.commands.buttons import DEFAULT_BUTTONS, ButtonMap
from klondike_qt.play.commands.keymap import Keymap, key_label
from klondike_qt.text import Text
from klondike_qt.ui.key_caps import caps_height, paint_caps
from klondike_qt.ui.pages import Block, Heading
from klondike_qt.ui.text_layout import mirrored, paint_text, text_height
from klondike_qt.ui.tones import scaled, tones

_SHARE_FOR_WORDS = 0.62
_LINE = Text("Help", "{keys}. {description}", "A command with its keys; what it does")


@dataclass(frozen=True)
class KeyRow(Block):
    """One row of the table."""

    name: str
    description: str
    keys: Sequence[str]

    def _heights(self, font: QFont, width: int) -> tuple[int, int]:
        room = round(width * _SHARE_FOR_WORDS)
        name = text_height(scaled(font, bold=True), self.name, room)
        return name, text_height(font, self.description, room)

    def height(self, font: QFont, width: int) -> int:
        caps = caps_height(font, self.keys, width - round(width * _SHARE_FOR_WORDS))
        return max(sum(self._heights(font, width)), caps)

    def paint(self, painter: QPainter, area: QRect, font: QFont) -> None:
        colours, room = tones(), round(area.width() * _SHARE_FOR_WORDS)
        above, below = self._heights(font, area.width())
        name = QRect(area.left(), area.top() + (area.height() - above - below) // 2, room, above)
        description = QRect(area.left(), name.bottom() + 1, room, below)
        name, description = mirrored(painter, area, name), mirrored(painter, area, description)
        paint_text(painter, name, self.name, scaled(font, bold=True), colours.ink)
        paint_text(painter, description, self.description, font, colours.quiet)
        paint_caps(painter, mirrored(painter, area, area.adjusted(room, 0, 0, 0)), font, self.keys)
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, colours.line)


def key_table(keymap: Keymap) -> list[Block]:
    """The commands that have a key now, under the names of their menus. Playing comes first."""
    blocks: list[Block] = []
    for menu in sorted(Menu, key=lambda menu: Menu.GAME in (menu, menu.parent)):
        rows = [
            _row(command, keys_line(command, keys), [key_label(key) for key in keys])
            for command in COMMANDS
            if command.menu is menu and (keys := keymap.keys(command))
        ]
        if rows:
            blocks += [Heading(str(menu.value), 1.05 if menu.parent else 1.2), *rows]
    return blocks


def button_table(buttons: ButtonMap) -> list[Block]:
    """The commands that have a button of the gamepad."""
    return [
        _row(command, button_line(buttons, command), [buttons.cap(button)])
        for command in dict.fromkeys([*DEFAULT_BUTTONS, *COMMANDS])
        if (button := buttons.button(command))
    ]


def _row(command: Command, spoken_keys: str, caps: Sequence[str]) -> KeyRow:
    line = str(_LINE).format(keys=spoken_keys, description=command.description)
    return KeyRow(line, command.name, command.description, caps)
