"""Every way to the own voice has it read the welcome and the table, once."""

import pytest
from PySide6.QtGui import QAccessible

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.play import settings
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.output.speaker import Speaker

FIRST_START = {"sounds": False}
WAYS = {
    "key": lambda player: player.press("F8"),
    "strip": lambda player: player.window.panels.shown.voice.click(),
    "setting": lambda player: player.preferences.__setitem__(settings.OUTPUT, Output.VOICE),
    "launch": lambda player: player.app.receive(LaunchRequest(speak=True)),
}


@pytest.fixture(autouse=True)
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr(Speaker, "_speak_directly", lambda self, _: said.append(self._take().text))
    return said


def assert_greeted(spoken):
    text = " ".join(spoken).lower()
    assert text.startswith("own voice on. welcome!")
    assert text.count("welcome") == text.count("8 of spades") == 1


@pytest.mark.parametrize("way", WAYS)
def test_it_is_silent_until_asked_and_then_greets(launch, spoken, way):
    player = launch(FIRST_START, deal=3)
    assert not spoken
    WAYS[way](player)
    player.settle()
    assert_greeted(spoken)
    assert player.window.panels.shown.voice.isChecked()
    player.press("F8")
    assert player.preferences[settings.OUTPUT] is Output.READER


def test_speak_greets_at_a_first_start_and_in_a_resumed_game(launch, spoken):
    player = launch(FIRST_START, deal=3, speak=True)
    assert_greeted(spoken)
    player.press("Space")
    spoken.clear()
    launch({}, speak=True)
    assert_greeted(spoken)


def test_speak_names_no_card_in_a_pause(player, spoken):
    player.press("Ctrl+P")
    WAYS["launch"](player)
    player.settle()
    assert "Paused." in spoken[0] and "spades" not in " ".join(spoken)


def test_speak_does_not_wait_for_a_dialog_to_close(player, spoken):
    player.press("Space N")
    WAYS["launch"](player)
    player.settle()
    assert player.dialog and spoken


def test_the_draws_on_the_strip_are_radio_buttons_that_the_arrows_choose(launch):
    player = launch(FIRST_START)
    draws = player.window.panels.shown.draws
    roles = {QAccessible.queryAccessibleInterface(button).role() for button in draws.values()}
    assert roles == {QAccessible.Role.RadioButton}
    player.press("Tab")
    assert draws[3].hasFocus()
    player.press("Left")
    assert player.controller.game.options.draw == 1
