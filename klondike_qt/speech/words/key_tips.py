"""Telling the player which key does something."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.text import Text, translate

from .wording import Wording, listed

# A placeholder for a key is its command's id, or one of two shorter names.
KEY_PLACEHOLDERS = {command.id: command for command in commands.COMMANDS}
KEY_PLACEHOLDERS |= {"moves": commands.ASK_MOVES, "board": commands.ASK_BOARD}


def with_keys(words: Wording, text: Text | str, **fields: object) -> str:
    """Fill in the keys that the player has for the commands that a sentence names."""
    sentence = str(text)
    keys = {name: words.key(c) for name, c in KEY_PLACEHOLDERS.items() if f"{{{name}}}" in sentence}
    return sentence.format_map(keys | fields)


def key_tips(
    words: Wording, offered: Iterable[Command], name: Callable[[Command], str] = attrgetter("name")
) -> list[str]:
    """Such as "Undo: U." A letter at the end of a sentence is spoken as a letter, not as a word."""
    text = translate("Notice", "{command}: {key}.", "A command's name, then its key: 'Undo: U.'")
    offered, buttons = list(offered), words.keymap.buttons
    is_bound = buttons.button if buttons.in_use else words.keymap.keys
    tips = [(name(command), command) for command in offered if is_bound(command)]
    if buttons.in_use and (others := listed(name(c) for c in offered if not is_bound(c))):
        tips.append((others, commands.ALL_MENUS))
    return [text.format(command=called, key=words.key(command)) for called, command in tips]
