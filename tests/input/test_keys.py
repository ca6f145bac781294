import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidget, QPushButton

from klondike_qt.engine import Pile, format_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.commands.key_names import character_at, is_function_key, key_names
from klondike_qt.play.commands.keymap import default_keys, key_label
from tests.games import table

SHIFT, CONTROL, ALT, NONE = Qt.ShiftModifier, Qt.ControlModifier, Qt.AltModifier, Qt.NoModifier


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
        "9 of diamonds on 10 of clubs. It fits; the held card did not. Revealed 2 of clubs."
    )


def test_again_means_no_other_command_in_between(player):
    assert player.press("4 4").endswith("Column 4: 3 hidden, then jack of diamonds.")
    assert player.press("O 4").endswith("Jack of diamonds, column 4, 3 hidden.")
    assert player.press("2 P Return 5 5").endswith("run from 4 of clubs, 4 hidden.")


def test_escape_puts_back_before_it_leaves_full_screen(player):
    player.press("F 2 Return Esc")
    assert player.window.isFullScreen()
    assert player.press("Esc") == "Full screen off."
    assert not player.window.isFullScreen()


def test_key_practice_describes_and_does_nothing(player):
    player.press("Ctrl+K")
    assert player.press("Space") == "Space: " + commands.TURN.description
    assert player.press("Ctrl+Q") == "Ctrl+Q: " + commands.QUIT.description
    assert player.press("Ctrl+Shift+U") == "Ctrl+Shift+U-key does nothing."
    assert (played(player), player.window.isVisible()) == ("", True)
    player.press("Esc Space")
    assert played(player) == "D"


@pytest.fixture
def on_a_button(player):
    button = player.window.toolbar.buttons[commands.DAILY]
    button.setFocus()
    return button


@pytest.mark.parametrize("key", ["B", "M", "O", "E", "Ctrl+4", "J"])
def test_a_key_gets_the_same_answer_on_any_control(player, key):
    answer, button = player.press(key), player.window.toolbar.buttons[commands.DAILY]
    player.press("I")
    button.setFocus()
    assert (player.press(key), button.hasFocus()) == (answer, True)


def test_a_list_does_not_keep_the_letters(player):
    control = QListWidget(player.window)
    control.addItems(["One", "Other"])
    control.show()
    control.setFocus()
    assert player.press("O") == "The foundations are empty."
    player.press("End")
    assert (control.currentRow(), control.hasFocus()) == (1, True)


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_button_keeps_the_keys_that_press_it(player, on_a_button, key):
    player.press(key)
    assert (played(player), bool(player.dialog)) == ("", True)


def test_escape_returns_to_the_board_and_does_no_more(player):
    player.press("2 Return Tab")
    assert not player.board.handles.has_focus()
    assert player.press("Esc").startswith("Ace of hearts")
    assert (player.board.handles.has_focus(), str(player.controller.held)) == (True, "AH")


def test_letters_typed_in_a_menu_are_not_commands(player):
    player.press("Alt+H")
    assert player.press("O") == ""


def test_on_macos_tab_still_reaches_the_buttons_of_a_dialog(player, qapp):
    qapp.styleHints().setTabFocusBehavior(
        Qt.TabFocusBehavior(Qt.TabFocusTextControls.value | Qt.TabFocusListControls.value)
    )

    def reaches_a_button():
        player.press("Ctrl+G")
        for button in player.dialog.findChildren(QPushButton):
            button.setFocusPolicy(Qt.TabFocus)  # As the macOS style makes them.
        stops = [player.press("Tab") or player.dialog.focusWidget() for _ in range(8)]
        reached = any(isinstance(stop, QPushButton) for stop in stops)
        player.press("Esc")
        return reached

    try:
        assert not reaches_a_button()
    finally:
        qapp.reach_every_control()
    assert reaches_a_button()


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
    editor = player.dialog.sections[4].parts[settings.KEYS]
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
        ("/", NONE, 24, "Q"),  # Hebrew
        ("'", NONE, 25, "W"),
        (";", NONE, 24, "Q"),  # Greek
    ],
)
def test_other_layouts_fall_back_to_the_key_position(qapp, character, modifiers, scan_code, name):
    assert name in key_names(key_at(scan_code, character, modifiers))


def test_latin_layouts_keep_their_own_letters_and_punctuation(qapp):
    for character in "Z;":  # On QWERTZ and Dvorak, where a US keyboard has U and Z.
        assert key_names(key_at(30, character, NONE)) == [character]
    assert key_names(key_at(24, "'", NONE)) == ["'"]  # Dvorak, where a US keyboard has Q.


def test_ctrl_q_on_a_hebrew_keyboard_is_not_taken_for_ctrl_slash(qapp):
    assert key_names(key_at(24, "/", CONTROL))[0] == "Ctrl+Q"


def test_key_positions_on_each_platform():
    assert character_at(30, 0, "linux") == character_at(22, 0, "win32") == "U"
    assert [character_at(0, key, "darwin") for key in (32, 18, 29, 46, 10)] == [*"U10M", ""]


def key_at(x11_code, character, modifiers):
    """A press of the key that has this code on X11, as this platform reports it."""
    scan_code = x11_code - 8 if sys.platform == "win32" else x11_code
    letter = character_at(x11_code, 0, "linux")
    on_a_mac = next(code for code in range(64) if character_at(0, code, "darwin") == letter)
    return QKeyEvent(QEvent.KeyPress, ord(character), modifiers, scan_code, on_a_mac, 0, character)


def test_altgr_runs_no_command_of_ctrl_although_windows_reports_ctrl_and_alt(player):
    for code, character in ((16, "{"), (24, "@"), (57, "Ń")):  # At 7, Q and N.
        assert player.app.keymap.command_for(key_at(code, character, CONTROL | ALT)) is None


def test_windows_alt_enter_is_the_main_enter_key(launch, monkeypatch):
    def on_windows(standard):
        return [QKeySequence("Alt+Enter")] * (standard == QKeySequence.FullScreen)

    monkeypatch.setattr(QKeySequence, "keyBindings", on_windows)
    player = launch(deal=3)
    player.press("Alt+Return")
    assert player.window.isFullScreen()


def test_a_mac_is_told_of_a_key_that_needs_no_fn(qapp):
    assert default_keys(commands.FULL_SCREEN, "darwin")[-1] == "F11"
    first_keys = {c.id: keys[0] for c in COMMANDS if (keys := default_keys(c, "darwin"))}
    assert [name for name, key in first_keys.items() if is_function_key(key)] == []


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has a symbol for the key")
def test_the_enter_key_has_one_name(qapp):
    assert [key_label("Return"), key_label("Ctrl+Return")] == ["Enter", "Ctrl+Enter"]


@pytest.mark.parametrize("key", ["Backspace", "Shift+Left", "Ctrl+H", "F5"])
def test_a_key_with_no_command_says_so(player, key):
    assert player.press(key) == f"{key} does nothing."


def test_arrows_are_no_keypad_keys_although_macos_says_so(qapp):
    assert key_names(QKeyEvent(QEvent.KeyPress, Qt.Key_Left, Qt.KeypadModifier)) == ["Left"]
