import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from klondike_qt.dialogs.settings.button_editor import ButtonEditor
from klondike_qt.engine import Pile, best_move, parse_card
from klondike_qt.input.gamepad import sdl
from klondike_qt.play import commands, settings
from klondike_qt.play.cursor import Arrangement, Spot
from klondike_qt.play.modes import Mode
from klondike_qt.speech.words.widgets import name_of, value_of
from tests.dialog_tour import tour
from tests.gamepad import Hands, needs_sdl
from tests.games import SHORTEST_WIN, table
from tests.player import QUIET

pytestmark = needs_sdl


@pytest.fixture
def hands(player):
    return Hands(player)


def go_to(hands, text, button="down"):
    """Press a button until a menu item or a control is called this."""
    for _ in range(60):
        popup, focus = QApplication.activePopupWidget(), QApplication.focusWidget()
        names = [value_of(popup)] if isinstance(popup, QMenu) else [name_of(focus), value_of(focus)]
        if any(name.startswith(text) for name in names):
            return
        hands.press(button)
    raise AssertionError(f"{text} never came by")


def choose(hands, *texts):
    for text in texts:
        go_to(hands, text)
        hands.press("south")


def walk_to(hands, spot):
    controller, place = hands.player.controller, Arrangement().place
    for _ in range(30):
        pile, card = controller.cursor
        if pile is spot.pile and spot.card in (None, card):
            return
        if pile is spot.pile or (pile.is_column and not spot.pile.is_column):
            hands.press("up")
        elif spot.pile.is_column and not pile.is_column:
            hands.press("down")
        else:
            hands.press("left" if place(spot.pile) < place(pile) else "right")
        if pile is spot.pile or controller.cursor.pile is not spot.pile or not spot.card:
            continue
        while controller.cursor.card not in (spot.card, controller.position.top(spot.pile)):
            hands.press("down")
    raise AssertionError(f"{spot} was not reached")


def test_a_gamepad_alone_wins_a_game_and_starts_the_next(launch):
    player = launch(QUIET | {"animation": "none"}, deal=SHORTEST_WIN.deal, draw=SHORTEST_WIN.draw)
    hands = Hands(player)
    for count, (card, target) in enumerate(SHORTEST_WIN.moves, 1):
        if card is None:
            assert hands.press("west")
        elif best_move(player.position, card) == (card, target):
            walk_to(hands, Spot(player.position.pile_of(card), card))
            assert hands.press("north")
        else:
            walk_to(hands, Spot(player.position.pile_of(card), card))
            hands.press("south")
            walk_to(hands, Spot(target))
            assert hands.press("south")
        assert player.controller.game.moves() == SHORTEST_WIN.after(count).moves()
    assert player.position.won and player.message.endswith("New deal, Review: Start.")
    player.wait_until(lambda: player.window.panels.shown)
    choose(hands, "Next deal")
    assert not player.position.won


def test_the_buttons_say_what_the_keys_say(launch):
    keys = "Down Right P Space U R M B Right Return Esc"
    buttons = "down right north west left_shoulder right_shoulder right_trigger back"
    buttons += " right south east"
    by_keys = launch(deal=3)
    heard = [by_keys.press(key) for key in keys.split()]
    by_keys.begin(by_keys.controller.game.new(3, by_keys.controller.game.options))
    hands = Hands(by_keys)
    assert [hands.press(button) for button in buttons.split()] == heard
    assert all(heard)


def test_a_held_card_goes_first_to_the_piles_that_take_it(player, hands):
    player.set_table(table("6S", "KH", "9C", "5H", "QD", "JD", "6C", stock="2C"))
    walk_to(hands, Spot(Pile(4), parse_card("5H")))
    hands.press("south")
    piles = [hands.press(way) and player.controller.cursor.pile for way in ("up", "right", "left")]
    assert piles == [1, 7, 1]


def test_the_stick_ignores_drift_and_a_held_direction_repeats_to_the_edge(player, hands):
    hands.press("down")
    for value in (0.3, 0.5, 0):
        hands.set("left_x", value)
    assert player.controller.cursor.pile == 1
    for value in (0.7, 0.5, 0.7, 0):
        hands.set("left_x", value)
    assert player.controller.cursor.pile == 2
    player.listener.heard.clear()
    hands.set("left_x", 1)
    player.wait_to_hear("Edge")
    QTest.qWait(300)
    assert (player.controller.cursor.pile, player.listener.heard.count("Edge.")) == (7, 1)


def test_the_first_press_after_a_rest_is_noticed_unasked(player, hands):
    QTest.qWait(200)
    hands.device.set("west", 1)
    hands.device.set("west", 0)
    player.wait_until(lambda: player.controller.game.can_undo, seconds=5)


def test_a_held_button_does_not_repeat(player, hands):
    hands.set("west", 1)
    QTest.qWait(700)
    assert len(player.controller.game.moves()) == 1


def test_the_pause_for_a_shaky_hand_drops_a_doubled_press(player, hands):
    player.preferences[settings.REPEAT_PAUSE] = 2000
    hands.press("west west down west")
    assert len(player.controller.game.moves()) == 2


def test_it_comes_and_goes_with_a_word_and_hints_follow_the_device(player, hands):
    buttons = player.app.keymap.buttons
    assert (player.line, buttons.connected) == ("Controller connected.", ["Virtual Controller"])
    player.controller.run(commands.GUIDE)
    hands.press("down right right south")
    panel = player.window.panels
    assert "A-button" in panel.shown.instruction.text()
    player.press("Right")
    assert "A-button" not in panel.shown.instruction.text()
    hands.set("right", 1)
    hands.device.unplug()
    hands.settle()
    assert player.line.endswith("Controller disconnected.")
    assert (buttons.in_use, buttons.connected) == (False, [])


def test_it_does_nothing_while_another_program_is_active(player, hands, monkeypatch):
    devices = player.app.gamepad.devices
    with monkeypatch.context() as patch:
        patch.setattr("PySide6.QtGui.QGuiApplication.focusWindow", lambda: None)
        devices.poll()
        assert not devices.timer.isActive()
        hands.device.set("west", 1)
    hands.settle()
    assert not player.controller.game.can_undo
    hands.set("west", 0)
    hands.press("west")
    assert player.controller.game.can_undo


def test_a_pause_and_key_practice_and_the_viewer(player, hands):
    player.controller.run(commands.PAUSE)
    assert hands.press("west").endswith("Resumed.") and not player.controller.game.can_undo
    player.controller.run(commands.PRACTICE)
    assert hands.press("west").startswith("X-button: Turns cards")
    hands.press("east")
    player.begin(SHORTEST_WIN.after(0))
    player.app.viewer.open_solution(SHORTEST_WIN.moves)
    hands.press("right_shoulder right_shoulder left_shoulder")
    assert player.app.viewer.step == 1
    choose(hands, "Close")
    assert player.controller.mode is Mode.PLAYING


def test_it_types_a_deal_number(player, hands):
    hands.press("start")
    choose(hands, "Game", "Play a deal by", "Deal number", "0 1", "4", "0 1", "2", "0 1", "7")
    assert value_of(QApplication.activePopupWidget()) == "Done: 427"
    hands.press("south west start")
    assert player.controller.game.number == 42


def test_it_changes_each_kind_of_setting(player, hands):
    hands.press("start")
    choose(hands, "Game", "Settings")
    go_to(hands, "Appearance")
    hands.press("south down down right right left")
    go_to(hands, "Appearance", "left_shoulder")
    choose(hands, "Speech")
    hands.press("south down south")
    choose(hands, "Short card names")
    go_to(hands, "Speech", "left_shoulder")
    hands.press("up south")
    go_to(hands, "Zoom")
    hands.press("right east")
    chosen = (settings.VERBOSITY, settings.SHORT_NAMES, settings.ZOOM, settings.DECK)
    assert [player.preferences[s] for s in chosen] == ["learning", True, 125, "classic"]
    assert player.dialog is None


def test_it_reaches_every_control_of_every_dialog(player, hands):
    def stops(step):
        seen = []
        while (focus := dialog.focusWidget()) not in seen:
            seen.append(focus)
            step()
        return set(seen)

    hands.press("west")
    for dialog in tour(player):
        if not dialog.property("takes_any_press"):
            by_keys = stops(lambda: QWidget.focusNextChild(player.dialog))
            assert stops(lambda: hands.press("right_shoulder")) == by_keys
            assert QApplication.testAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def open_editor(player):
    player.press(["Ctrl+,"])
    player.dialog.pages.setCurrentRow(5)
    return player.dialog.findChild(ButtonEditor)


def test_a_taken_button_changes_places_also_in_dialogs_and_after_a_restart(player, hands, launch):
    open_editor(player).lines.setFocus()
    choose(hands, "Pick up or put down")
    assert hands.press("north") == "Pick up or put down: Y-button, Play the focused card: A-button"
    go_to(hands, "Close", "right_shoulder")
    hands.press("north")
    assert player.dialog is None
    assert "Picked up" in Hands(launch()).press("down north")


def test_the_buttons_that_menus_need_cannot_be_lost(player, hands):
    open_editor(player).lines.setFocus()
    choose(hands, "New deal")
    assert hands.press("start") == "Start is needed for Open the menu."
    hands.press("east")
    assert player.preferences[settings.BUTTONS] == {}
    hands.press("south left_stick south east")
    assert player.app.keymap.buttons.command_for("left_stick") is commands.NEW


def test_help_opens_on_the_buttons_and_names_them_as_the_maker_does(player, hands):
    hands.press("down")
    player.app.keymap.buttons.set_model(7)
    player.controller.run(commands.HELP)
    rows = [block.text for block in player.dialog.page.blocks]
    assert any(row.startswith("Turn the stock: Square.") for row in rows)


def test_a_joystick_of_unknown_layout_has_numbered_buttons(player):
    assert Hands(player, plain=True).press("west") == "Button 3 does nothing."


def test_it_can_be_turned_off(player, hands):
    player.preferences[settings.GAMEPAD] = False
    assert player.app.gamepad.devices is None
    assert open_editor(player).state.text() == "Controllers are turned off."
    player.preferences[settings.GAMEPAD] = True
    Hands(player).press("east")
    assert player.dialog is None


@pytest.mark.parametrize(("file", "reason"), [("none", "not installed"), ("__init__.py", "start")])
def test_without_sdl_the_game_runs_and_the_settings_say_why(launch, monkeypatch, file, reason):
    monkeypatch.setattr(sdl, "_FILES", (file,))
    monkeypatch.setattr(sdl, "library", sdl.library.__wrapped__)
    monkeypatch.setattr(sdl, "_started", sdl._started.__wrapped__)
    player = launch(QUIET, deal=3)
    player.app.start_gamepad()
    assert player.press("Space")
    assert reason in open_editor(player).state.text()


def test_the_check_of_a_package_presses_a_button():
    assert subprocess.call([sys.executable, "-m", "klondike_qt", "--check-controller"]) == 0


def test_down_walks_a_list_whose_items_lie_one_below_the_other(player, hands):
    player.press("Ctrl+U")
    themes = player.dialog.topics
    hands.press("right down down up")
    assert (themes.hasFocus(), themes.currentRow()) == (True, 1)
    hands.press("left")
    assert player.dialog.next.play.hasFocus()
