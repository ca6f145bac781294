"""Keys that come twice from a shaky hand. The pointer's are in `board/pointing/test_tremor.py`."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.input import repeated_presses
from klondike_qt.input.switches import CLICK
from klondike_qt.play import commands, settings
from klondike_qt.play.settings.values import Switches
from tests.board.pointing.hands import played


@pytest.fixture
def shaky(player):
    player.preferences[settings.REPEAT_PAUSE] = 2000
    return player


def strike(player, *keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWindow(), key)
        player.settle()


def test_by_default_every_press_counts(player):
    strike(player, Qt.Key_Space, Qt.Key_Space)
    assert played(player) == "D D"


def test_the_same_key_is_ignored_and_another_is_not(shaky):
    strike(shaky, Qt.Key_Space, Qt.Key_Space, Qt.Key_1, Qt.Key_P, Qt.Key_P, Qt.Key_Space)
    assert played(shaky) == "D AD-F D"


def test_the_key_counts_again_after_the_pause(shaky):
    shaky.preferences[settings.REPEAT_PAUSE] = 100
    strike(shaky, Qt.Key_Space)
    QTest.qWait(150)
    strike(shaky, Qt.Key_Space)
    assert played(shaky) == "D D"


def test_typing_is_left_alone_but_a_second_enter_does_not_reach_the_table(shaky):
    shaky.press("Ctrl+G")
    strike(shaky, Qt.Key_1, Qt.Key_1, Qt.Key_1, Qt.Key_1, Qt.Key_Backspace, Qt.Key_Backspace)
    assert shaky.dialog.field.text() == "11"
    strike(shaky, Qt.Key_Return, Qt.Key_Return)
    assert (shaky.controller.game.number, played(shaky)) == (11, "")


def test_a_switch_that_bounces_steps_once(shaky):
    shaky.preferences[settings.SWITCHES] = Switches.TWO
    strike(shaky, Qt.Key_Space)
    offered = shaky.app.scanner.offered
    strike(shaky, Qt.Key_Space)
    assert offered is not None
    assert shaky.app.scanner.offered == offered


def test_the_answer_that_an_ignored_key_cut_off_is_said_again(shaky, monkeypatch):
    monkeypatch.setattr(repeated_presses, "screen_reader_runs", lambda: True)
    strike(shaky, Qt.Key_Space, Qt.Key_Space)
    answer = shaky.message
    shaky.listener.heard.clear()
    shaky.wait_until(lambda: answer in shaky.listener.heard, seconds=5)


def test_menus_work_and_ignore_a_repeat_too(shaky):
    shaky.window.resize(1120, 780)
    shaky.settle()
    window, bar = shaky.window, shaky.window.head_bar.menu_bar
    title = bar.mapTo(window, bar.actionGeometry(bar.actions()[0]).center())
    for _ in range(2):  # The second would close the menu again.
        QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=title, delay=50)
    menu = QApplication.activePopupWidget()
    strike(shaky, Qt.Key_Down, Qt.Key_Down)
    assert menu.activeAction() is menu.actions()[0]
    item = menu.actionGeometry(window.menus.actions[commands.SETTINGS]).center()
    item = window.mapFromGlobal(menu.mapToGlobal(item))
    QTest.mouseMove(window.windowHandle(), item)
    QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=item, delay=50)
    assert shaky.dialog.sections


def test_a_click_that_is_a_switch_and_bounces_steps_once(shaky):
    shaky.preferences[settings.FIRST_SWITCH] = CLICK
    shaky.preferences[settings.SWITCHES] = Switches.TWO
    offers = []
    for _ in range(2):
        QTest.mouseClick(shaky.window.windowHandle(), Qt.LeftButton, pos=QPoint(9, 200), delay=50)
        offers.append(shaky.app.scanner.offered)
    assert offers[0] is not None
    assert offers[0] == offers[1]
