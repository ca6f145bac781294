"""A command and its keys in words, for the help and the settings."""

from klondike_qt.play.commands import Command
from klondike_qt.play.commands.buttons import ButtonMap
from klondike_qt.play.commands.keymap import key_label
from klondike_qt.speech.words.wording import listed
from klondike_qt.text import translate


def keys_line(command: Command, keys: list[str]) -> str:
    if not keys:
        return translate("Keys", "{command}: no key", "It has none").format(command=command.name)
    text = translate("Keys", "{command}: {keys}", "A command and its keys")
    return text.format(command=command.name, keys=listed(map(key_label, keys)))


def button_line(buttons: ButtonMap, command: Command) -> str:
    if not (button := buttons.button(command)):
        text = translate("Buttons", "{command}: no button", "It has none on the controller")
        return text.format(command=command.name)
    text = translate("Keys", "{command}: {keys}", "A command and its keys")
    return text.format(command=command.name, keys=buttons.phrase(button))
