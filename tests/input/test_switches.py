import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from klondike_qt.engine import legal_moves
from klondike_qt.input.click_switch import ClickSwitch, WayOut
from klondike_qt.play import commands, settings
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.events import Notice
from klondike_qt.speech.words.widgets import name_of, value_of
from tests.gamepad import Hands, needs_sdl
from tests.games import SHORTEST_WIN, table
from tests.player import QUIET, tap

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def step_to(player, text):
    """Step with the first switch until a menu item or a control is called this, then choose."""
    for _ in range(60):
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            here = value_of(popup)
        else:
            here = name_of(QApplication.focusWidget()) if player.dialog else player.line
        if here.startswith(text):
            return player.press("Return")
        player.press("Space")
    raise AssertionError(f"{text} never came by")


def test_useful_moves_come_first_and_every_legal_move_comes(player):
    player.set_table(table("6S 5H", "6C", "KH", "9C / AD", stock="2C"))
    player.preferences[settings.SWITCHES] = 2
    scanner, offered = player.app.scanner, []
    while scanner.offered is not Notice.SCAN_BACK:
        assert player.press("Return" if scanner.offered is Notice.OTHER_MOVES else "Space")
        offered.append(scanner.offered)
    useful = distinct_moves(player.position)
    assert offered[: len(useful)] == useful
    assert set(legal_moves(player.position)) <= set(offered)


def test_two_switches_reach_the_menus_and_work_a_dialog(player):
    player.preferences[settings.SWITCHES] = 2
    for text in (commands.ALL_MENUS.name, "View", "Back", "Game", "Settings", "Section"):
        step_to(player, text)
    for text in ("Appearance", "Follow the system", "Large print", "Section", "Display"):
        step_to(player, text)
    for text in ("Left-handed", "Zoom", "Up", "Up", "Back", "Close"):
        step_to(player, text)
    chosen = [player.preferences[s] for s in (settings.DECK, settings.LEFT_HANDED, settings.ZOOM)]
    assert (chosen, player.dialog) == (["large_print", True, 150], None)


def test_a_listener_hears_each_paragraph_although_the_menu_has_the_focus(player):
    player.preferences[settings.SWITCHES] = 2
    player.controller.run(commands.HELP)
    player.settle()
    step_to(player, "Set-up")
    assert step_to(player, "Down") == player.dialog.focusWidget().item(1).text()


def test_switches_step_through_a_solution_stop_it_and_leave_it(player):
    player.preferences[settings.SWITCHES] = 2
    viewer = player.app.viewer
    player.begin(SHORTEST_WIN.after(0))
    viewer.open_solution(SHORTEST_WIN.moves)
    step_to(player, commands.NEXT_STEP.name)
    step_to(player, commands.PLAY_STEPS.name)
    player.wait_until(lambda: viewer.step > 1)
    player.press("Return")
    assert not viewer.playing
    step_to(player, commands.CLOSE_VIEWER.name)
    assert not player.app.viewer.is_open


def test_a_switch_reaches_every_button_of_the_win_panel(player):
    player.begin(SHORTEST_WIN.after(len(SHORTEST_WIN.moves)))
    player.window.panels.allow()
    player.board.landed.emit()
    player.preferences[settings.SWITCHES] = 2
    offered = [player.press("Space") and player.app.scanner.offered for _ in range(8)]
    assert set(offered) >= set(player.window.panels.shown.buttons) > set()


def test_a_switch_types_a_deal_number(player):
    player.preferences[settings.SWITCHES] = 2
    player.controller.run(commands.BY_NUMBER)
    player.settle()
    for text in ("Deal number", "0 1", "4", "0 1", "2", "Back", "Deal, button"):
        step_to(player, text)
    assert player.controller.game.number == 42


def test_one_switch_steps_at_the_set_speed_and_rests_when_unused(player):
    player.preferences[settings.SCAN_TIME] = 250
    player.preferences[settings.SWITCHES] = 1
    scanner = player.app.scanner
    assert scanner.timer.interval() == 250
    player.wait_until(lambda: scanner.offered)
    for _ in range(61):
        scanner.timer.timeout.emit()
    assert (scanner.timer.isActive(), player.message[:14]) == (False, "Scanning rests")
    player.press("Space")
    assert (scanner.timer.isActive(), player.controller.game.can_undo) == (True, False)


def test_a_switch_walks_the_calendar(player):
    player.preferences[settings.SWITCHES] = 2
    player.controller.run(commands.DAILY)
    player.settle()
    today = player.dialog.calendar.selected
    for text in ("Today,", "Left", "Left", "Enter"):
        step_to(player, text)
    assert (today - player.app.session.attempt.day).days == 2


def test_one_switch_leaves_time_for_an_answer_and_ends_a_pause(player):
    player.preferences[settings.SWITCHES] = 1
    timer = player.app.scanner.timer
    player.press("B")
    assert timer.interval() > 3 * player.preferences[settings.SCAN_TIME]
    timer.timeout.emit()
    assert timer.interval() == player.preferences[settings.SCAN_TIME]
    player.press("Ctrl+P Space")
    assert (player.board.paused, player.controller.game.can_undo) == (False, False)


def click(player, button=LEFT, point=None):
    """As the system sends it: to the native window."""
    window = (player.dialog or player.window).windowHandle()
    QTest.mouseClick(window, button, pos=point or QPoint(200, 200))
    player.settle()


def ask_for_switch(player, setting):
    player.press(["Ctrl+,"])
    player.dialog.pages.setCurrentRow(6)
    button = player.dialog.sections[6].controls[setting].widget
    button.click()
    player.settle()
    return button


@needs_sdl
def test_one_button_of_a_gamepad_wins_a_game_as_a_switch(launch):
    player = launch(QUIET | {"animation": "none"}, deal=SHORTEST_WIN.deal, draw=SHORTEST_WIN.draw)
    hands, scanner = Hands(player), player.app.scanner
    button = ask_for_switch(player, settings.FIRST_SWITCH)
    hands.press("left_trigger")
    assert button.accessibleName() == "First switch: LT"
    player.dialog.reject()
    player.settle()
    for move in SHORTEST_WIN.moves:
        wanted = [move] if move in distinct_moves(player.position) else [Notice.OTHER_MOVES, move]
        for choice in wanted:
            for _ in range(40):
                if scanner.offered != choice:
                    scanner.timer.timeout.emit()
            assert scanner.offered == choice
            hands.press("left_trigger")
    assert player.position.won


@pytest.mark.parametrize(
    ("press", "name"),
    [
        (click, "Click or tap"),
        (lambda player: tap(player.dialog), "Click or tap"),
        (lambda player: click(player, RIGHT), "Right click"),
        (lambda player: player.press("F7"), "F7"),
        (lambda player: player.press("Return"), "Enter"),
    ],
)
def test_whatever_is_pressed_becomes_the_switch(player, press, name):
    button = ask_for_switch(player, settings.FIRST_SWITCH)
    press(player)
    player.settle()
    assert button.accessibleName() == f"First switch: {name}"
    player.dialog.reject()
    player.settle()
    player.app.scanner.timer.timeout.emit()
    tap(player.window) if name == "Click or tap" else press(player)
    assert len(player.controller.game.moves()) == 1


def test_two_clicks_step_and_choose_through_menus_and_dialogs(launch):
    stored = {"switches": 2, "first_switch": "click", "second_switch": "right_click"}
    player = launch(QUIET | stored, deal=3)
    player.controller.run(commands.ALL_MENUS)
    click(player)
    assert value_of(QApplication.activePopupWidget()) == "Play"
    click(player, RIGHT)
    for _ in range(5):
        if not value_of(QApplication.activePopupWidget()).startswith(commands.TURN.name):
            click(player)
    click(player, RIGHT)
    assert len(player.controller.game.moves()) == 1
    player.controller.run(commands.ABOUT)
    player.settle()
    assert player.dialog.geometry().contains(player.window.geometry())


def test_the_second_switch_takes_the_place_of_the_first(player):
    ask_for_switch(player, settings.SECOND_SWITCH)
    player.press("Space")
    chosen = (settings.SWITCHES, settings.FIRST_SWITCH, settings.SECOND_SWITCH)
    assert [player.preferences[setting] for setting in chosen] == [2, "Return", "Space"]


@pytest.mark.parametrize("in_the_settings", [True, False])
def test_holding_the_strip_gives_the_mouse_back(player, in_the_settings):
    ask_for_switch(player, settings.FIRST_SWITCH)
    click(player)
    if not in_the_settings:
        player.press("Esc")
    window = player.dialog or player.window
    strip = next(strip for strip in window.findChildren(WayOut) if strip.window() is window)
    point = strip.mapTo(window, strip.rect().center())
    holding = player.app.scanner.findChild(ClickSwitch).findChild(QTimer)
    holding.setInterval(20)
    QTest.mousePress(window.windowHandle(), LEFT, pos=point)
    player.wait_until(lambda: not player.preferences[settings.SWITCHES], seconds=5)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=point)
    assert player.message.startswith("Switch access is off")
    assert not player.window.findChildren(WayOut)
    assert player.preferences[settings.FIRST_SWITCH] == "Space"


@pytest.mark.parametrize("count", [1, 2])
def test_the_switches_of_earlier_releases_keep_their_meaning(launch, count):
    player = launch(QUIET | {"switches": count}, deal=3)
    player.app.scanner.timer.timeout.emit()
    player.press("Space")
    assert len(player.controller.game.moves()) == (count == 1)
    player.app.scanner.timer.timeout.emit()
    player.press("Num+Enter")
    assert len(player.controller.game.moves()) == 1 + (count == 1)
