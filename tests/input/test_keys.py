import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from klondike_qt.engine import Pile, format_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.key_names import character_at, key_names
from klondike_qt.play.keymap import default_keys
from klondike_qt.window.menus import menu_text, with_mnemonics
from tests.games import table

SHIFT, CONTROL, NONE = Qt.ShiftModifier, Qt.ControlModifier, Qt.NoModifier


def played(player):
    return format_moves(player.controller.game.moves())


@pytest.mark.parametrize(
    ("keys", "moves", "focus"),
    [
        ("2 P 2 Return 5", "AH-F 3D-5", 5),
        ("2 Return 8", "AH-F", Pile.HEARTS),
        ("2 9", "AH-F", 2),
        ("3 Space", "D", 3),
        ("Return", "D", Pile.STOCK),
        ("Space Space W P", "D D 7H-7", Pile.WASTE),
        ("2 Return 2", "", 2),
        ("2 Return Space 5", "D", 5),
        ("2 P U", "", 2),
        ("2 P Z R", "AH-F", 2),
        ("2 P Ctrl+Z", "", 2),
        ("A", "AD-F AH-F", Pile.STOCK),
        ("End Left Down Home Right", "", 2),
        ("8 8 8", "", Pile.HEARTS),
        ("3 Up", "", Pile.WASTE),
    ],
)
def test_keys(player, keys, moves, focus):
    player.press(keys)
    assert (played(player), player.controller.cursor.pile, player.controller.held) == (
        moves,
        focus,
        None,
    )
    player.assert_in_agreement()


def test_a_refused_card_stays_held(player):
    assert player.press("4 Return 5").endswith("Jack of diamonds needs a black queen.")
    assert str(player.controller.held) == "JD"
    assert player.press("Esc") == "Put back jack of diamonds."


def test_another_card_of_the_column_moves_if_the_held_one_does_not_fit(player):
    player.set_table(table("2C / 9D 8S 7H", "10C", stock="AS"))
    assert player.press("1 Return 2").endswith(
        "9 of diamonds, column 2 | On 10 of clubs. It fits; the held card did not. "
        "Turned up 2 of clubs."
    )


def test_again_means_no_other_command_in_between(player):
    assert player.press("4 4").endswith("Column 4: 3 face down, then jack of diamonds.")
    assert player.press("O 4").endswith("Jack of diamonds, column 4, 3 face down.")
    assert player.press("2 P Return 5 5").endswith("run from 4 of clubs, 4 face down.")


def test_escape_puts_back_before_it_leaves_full_screen(player):
    player.press("F 2 Return Esc")
    assert player.window.isFullScreen()
    assert player.press("Esc") == "Full screen off."
    assert not player.window.isFullScreen()


def test_key_practice_describes_and_does_nothing(player):
    player.press("Ctrl+K")
    assert player.press("Space") == "Space: " + commands.TURN.description
    assert player.press("Ctrl+Q") == "Ctrl+Q: " + commands.QUIT.description
    assert player.press("J") == "J does nothing."
    assert (played(player), player.window.isVisible()) == ("", True)
    player.press("Esc Space")
    assert played(player) == "D"


def test_plain_keys_act_only_on_the_board(player):
    player.press("2 P")
    player.window.toolbar.buttons[commands.HINT].setFocus()
    player.press("U")
    assert played(player) == "AH-F"
    player.press("Ctrl+Z")
    assert played(player) == ""


def test_single_character_keys_can_be_switched_off(player):
    player.preferences[settings.CHARACTER_KEYS] = False
    player.press("2 P A Space")
    assert played(player) == "D"
    assert player.app.keymap.label(commands.UNDO) == "Ctrl+Z"
    assert player.app.keymap.label(commands.FINISH) == "Auto-finish"


def test_rebinding_names_a_conflict_persists_and_resets(launch):
    player = launch(deal=3)
    player.press(["Ctrl+,"])
    player.dialog.search.setText("keys turn stock")
    player.press("Tab")
    editor = player.dialog.sections[3].key_editor
    editor.add.click()
    player.settle()
    player.press("U")
    assert player.dialog.conflict.text() == "U already belongs to Undo."
    player.press("Space")
    assert editor.lines.currentItem().text().startswith("Turn the stock: U, Space")

    player = launch()
    player.press("U U Z")
    assert played(player) == "D"
    assert player.window.menus.actions[commands.TURN].text().endswith("\tU")
    player.app.keymap.reset()
    player.press("U")
    assert played(player) == ""


def test_a_bad_stored_binding_costs_only_its_own_command(launch):
    player = launch({"keys": {"undo": ["no such key"], "turn": ["T"], "redo": 7}}, deal=3)
    player.press("T T U")
    assert played(player) == "D"


def test_no_default_key_has_two_commands(qapp):
    keys = [key for command in COMMANDS for key in default_keys(command)]
    assert len(keys) == len(set(keys))
    assert all(QKeySequence(key).toString() == key for key in keys)


@pytest.mark.parametrize(
    ("character", "modifiers", "scan_code", "name"),
    [
        ("É", NONE, 11, "2"),  # AZERTY
        ("2", SHIFT, 11, "2"),
        ("@", SHIFT, 11, "2"),
        ("Г", NONE, 30, "U"),  # Russian
        ("Я", CONTROL, 52, "Ctrl+Z"),
        ("ﻻ", NONE, 56, "B"),  # Arabic
        ("{", SHIFT, 55, "Shift+V"),
    ],
)
def test_other_layouts_fall_back_to_the_key_position(qapp, character, modifiers, scan_code, name):
    event = QKeyEvent(QEvent.KeyPress, ord(character), modifiers, scan_code, 0, 0, character)
    assert name in key_names(event)


def test_latin_layouts_keep_their_own_letters_and_punctuation(qapp):
    for character in "Z;":  # On QWERTZ and Dvorak, where a US keyboard has U and Z.
        event = QKeyEvent(QEvent.KeyPress, ord(character), NONE, 30, 0, 0, character)
        assert key_names(event) == [character]


def test_key_positions_on_each_platform():
    assert character_at(30, 0, "linux") == character_at(22, 0, "win32") == "U"
    assert [character_at(0, key, "darwin") for key in (32, 18, 29, 46, 10)] == [*"U10M", ""]


def test_menu_labels():
    assert with_mnemonics(["Undo", "Up", "Column 3", "設定…"]) == [
        "&Undo", "U&p", "Column &3", "設定(&A)…",
    ]  # fmt: skip
    assert menu_text("Undo", "U", "darwin") == "Undo  [U]"


@pytest.mark.parametrize("key", ["J", "PgUp", "Backspace", "Shift+Left", "Ctrl+J", "F5"])
def test_a_key_with_no_command_says_so(player, key):
    assert player.press(key) == f"{key} does nothing."


def test_arrows_are_no_keypad_keys_although_macos_says_so(qapp):
    assert key_names(QKeyEvent(QEvent.KeyPress, Qt.Key_Left, Qt.KeypadModifier)) == ["Left"]
