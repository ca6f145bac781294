"""The Edit menu of macOS, as far as Qt shows it on any platform."""

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Game, Options, format_game
from klondike_qt.play import commands
from klondike_qt.window import menus


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch):
    monkeypatch.setattr(menus, "_ON_A_MAC", True)


def test_qt_can_give_each_item_its_role_in_the_players_language(launch):
    window = launch(deal=3, language="de").window
    edit = window.head_bar.menu_bar.actions()[1].menu()
    labels = [item.text() for item in edit.actions()]
    assert labels == ["Ausschneiden", "Kopieren", "Einsetzen", "Alles auswählen"]
    assert labels[2] == QCoreApplication.translate("QCocoaMenuItem", "Paste")
    assert {item.menuRole() for item in edit.actions()} == {QAction.MenuRole.TextHeuristicRole}


def test_no_other_item_takes_its_keys(player):
    shown = player.window.menus
    items = [*shown.actions.values(), *shown.edit.actions()]
    for name, key in {"Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}.items():
        owners = [item for item in items if key in [s.toString() for s in item.shortcuts()]]
        assert owners == [shown.edit.items[name]]
    assert shown.actions[commands.RESTART].shortcut().toString() == "Ctrl+R"


def test_it_copies_and_pastes_games(player):
    items = player.window.menus.edit.items
    items["Copy"].trigger()
    assert QApplication.clipboard().text() == format_game(player.controller.game)
    other = Game.new(7, Options())
    QApplication.clipboard().setText(format_game(other))
    items["Paste"].trigger()
    assert player.position == other.position


def test_it_selects_and_copies_the_board_as_text(player):
    edit = player.window.menus.edit
    edit.aboutToShow.emit()
    assert not edit.items["Select All"].isEnabled()
    player.window.toggle_text_view()
    edit.aboutToShow.emit()
    edit.items["Select All"].trigger()
    edit.items["Copy"].trigger()
    assert QApplication.clipboard().text() == player.window.text_view.text.toPlainText()
