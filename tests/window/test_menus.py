"""The menus, as the keys and a screen reader meet them."""

import re
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.play import commands
from klondike_qt.play.commands import Menu
from klondike_qt.window import menus
from klondike_qt.window.menus import menu_text
from klondike_qt.window.mnemonics import with_mnemonics

not_native = pytest.mark.skipif(sys.platform == "darwin", reason="macOS draws the menus itself")


def test_labels():
    assert with_mnemonics(["Undo", "Up", "Column 3", "設定…"]) == [
        "&Undo", "U&p", "Column &3", "設定(&A)…",
    ]  # fmt: skip
    assert menu_text("Undo", "U", "darwin") == "Undo  [U]"


@pytest.mark.parametrize(
    "marked",
    [
        ["表示(&V)", "Klondike Qt について(&H)…", "列 &3"],
        ["보기(&V)", "도움말(&H):", "&3열"],
        ["दृश्य(&V)", "सहायता(&H)", "कॉलम &3"],
        ["Ά&λλο", "Qt &βοήθεια", "Στήλη &3"],
        ["Đổ&i", "Ý(&H)", "Cột &3"],
        ["İ&leri", "{name} &yardım", "&3. sütun"],
        ["มุ&มมอง", "ช่&วย", "แถว &3"],
    ],
)
def test_an_access_key_takes_one_press_in_every_script(marked):
    labels = [re.sub(r"\(&.\)|&", "", label) for label in marked]
    assert with_mnemonics(labels, ["&View", "&Help", "Column &3"]) == marked


def test_a_label_gives_up_its_key_to_one_that_has_no_other():
    assert with_mnemonics(["Save", "Ace", "As"]) == ["&Save", "A&ce", "&As"]


@not_native
def test_an_item_is_named_with_its_shortcut_and_has_it_only_once(player):
    item = player.window.menus.actions[commands.RESTART]
    assert (item.text().replace("&", ""), item.shortcuts()) == ("Restart this deal\tCtrl+R", [])


@not_native
def test_keys_and_menus_work_while_the_bar_is_hidden(player):
    player.window.head_bar.menu_bar.hide()
    player.press("Space Ctrl+Z Alt+P")
    assert not player.controller.game.can_undo
    assert QApplication.activePopupWidget() is player.window.menus.menus[Menu.PLAY]
    player.press("Return")
    assert player.controller.game.can_undo


@not_native
def test_an_alt_that_arrives_after_its_letter_leaves_the_menu_open(player):
    def send_alt(kind):
        QApplication.sendEvent(menu, QKeyEvent(kind, Qt.Key_Alt, Qt.NoModifier))

    menu = player.window.menus.menus[Menu.GAME]
    override = QKeyEvent(QEvent.KeyPress, Qt.Key_G, Qt.AltModifier)
    QApplication.sendEvent(QApplication.focusWidget(), override)
    send_alt(QEvent.KeyPress)
    send_alt(QEvent.KeyRelease)
    assert menu.isVisible()
    send_alt(QEvent.KeyPress)
    assert not menu.isVisible()


@pytest.fixture
def reported(monkeypatch):
    """The names of the items that the game itself reports as focused."""
    names = []

    def record(event):
        names.append(event.object().actions()[event.child()].text().replace("&", ""))

    monkeypatch.setattr(QAccessible, "updateAccessibility", record)
    return names


@pytest.mark.skipif(sys.platform != "linux", reason="only Orca needs it")
def test_with_orca_the_focus_rests_on_each_title(player, monkeypatch, reported):
    monkeypatch.setattr(menus, "screen_reader_runs", lambda: True)
    player.press("Alt+G Right Down Return")
    assert (reported, player.controller.game.can_undo) == (["Game", "Play"], True)


@not_native
def test_the_columns_have_a_submenu_and_leaving_it_is_reported(player, reported):
    player.press("Alt+P Up Right Down Right Left")
    assert reported == ["Read a column"]
    assert "jack of diamonds" in player.press("Right 4")


def test_there_are_five_menus_and_none_has_over_a_dozen_items(player):
    menus = player.window.menus
    assert len(menus.all.actions()) == 5
    for menu in menus.menus.values():
        assert 0 < sum(not item.isSeparator() for item in menu.actions()) <= 12, menu.title()


def test_what_cannot_act_is_disabled_and_its_key_is_still_answered(player):
    def disabled():
        return {command for command, item in menus.actions.items() if not item.isEnabled()}

    menus = player.window.menus
    of_the_viewer = {command for command in commands.COMMANDS if command.menu is Menu.REVIEW}
    assert disabled() == of_the_viewer | set(commands.PLACES) | {
        *(commands.UNDO, commands.REDO, commands.RESTART, commands.REVIEW, commands.WAY_BACK),
        *(commands.CANCEL, commands.COPY_RESULT, commands.RESTORE),
    }
    assert not menus.menus[Menu.REVIEW].menuAction().isEnabled()
    for command in disabled():
        for key in player.app.keymap.keys(command)[:1]:
            player.press([key])
            player.wait_until(lambda: player.listener.heard, 10)
    player.press("Space")
    player.controller.run(commands.GUIDE)
    assert disabled() & {*commands.PLACES, commands.CANCEL} == {
        commands.DAILY_GAME, commands.PRACTICE_GAME,
    }  # fmt: skip
    assert menus.menus[Menu.PLACES].menuAction().isEnabled()
