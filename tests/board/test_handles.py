"""The cards as an assistive program finds them."""

import gc

import pytest
from PySide6.QtGui import QAccessible

from klondike_qt.board import handle_roles
from klondike_qt.engine import Pile
from klondike_qt.play import settings

Role = QAccessible.Role


def interface(widget):
    return QAccessible.queryAccessibleInterface(widget)


def roles(player):
    return {interface(handle).role() for handle in player.board.handles.by_spot.values()}


@pytest.fixture(autouse=True)
def no_narrator(monkeypatch):
    monkeypatch.setattr(handle_roles, "narrator_runs", lambda: False)


@pytest.mark.parametrize(
    ("platform", "as_buttons", "role"),
    [
        ("linux", False, Role.ListItem),
        ("win32", False, Role.ListItem),
        ("win32", True, Role.Button),
        ("darwin", False, Role.Button),
    ],
)
def test_the_role_is_silent_wherever_it_can_still_be_pressed(platform, as_buttons, role):
    assert handle_roles.card_role(as_buttons, platform) is role


def test_the_setting_makes_buttons_at_once_and_at_the_next_start(launch):
    player = launch(deal=3)
    assert roles(player) == {handle_roles.card_role(False)}
    player.press("Space 2 P")
    player.preferences[settings.CARDS_AS_BUTTONS] = True
    player.press("Space U U")
    assert roles(player) == {Role.Button}
    assert roles(launch()) == {Role.Button}


@pytest.mark.parametrize("as_buttons", [False, True])
def test_the_default_action_plays(player, as_buttons):
    player.preferences[settings.CARDS_AS_BUTTONS] = as_buttons
    gc.collect()
    for pile in (Pile.COLUMN_2, Pile.HEARTS):
        target = interface(player.handle(pile))
        target.doAction(target.actionNames()[0])
    assert str(player.position.top(Pile.HEARTS)) == "AH"


def test_on_windows_no_card_is_not_selected(launch, monkeypatch):
    monkeypatch.setattr(handle_roles, "sys", type("sys", (), {"platform": "win32"}))
    player = launch(deal=3)
    player.press("2")
    assert {interface(each).state().selected for each in player.board.handles.by_spot.values()} == {
        True
    }


def test_under_narrator_the_cards_are_buttons(monkeypatch):
    monkeypatch.setattr(handle_roles, "narrator_runs", lambda: True)
    assert handle_roles.card_role(False, "win32") is Role.Button


def test_pointing_at_a_card_finds_the_card_and_not_its_pile(player):
    player.press("Space 2 P 2 Return 5")
    surface = interface(player.board.viewport())
    for spot, handle in player.board.handles.by_spot.items():
        if spot.card or not player.position.face_up(spot.pile):
            point = handle.mapToGlobal(handle.rect().center())
            assert surface.childAt(point.x(), point.y()).object() is handle, spot


def test_coming_back_to_the_board_names_the_card_and_not_the_old_move(player):
    assert "Revealed" in player.press("2 P")
    assert player.press("Tab Esc") == "3 of diamonds, column 2"
