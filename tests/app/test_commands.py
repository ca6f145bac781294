"""The table of handlers, and the commands that change how the game is shown or heard."""

import pytest

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.play import commands, settings
from klondike_qt.play.settings.values import Output


def test_every_command_has_a_handler(player):
    assert {command.id for command in player.app.handlers} == {c.id for c in commands.COMMANDS}


@pytest.mark.parametrize("key", ["Ctrl+C", "Ctrl+Shift+C", "Ctrl+=", "Ctrl+0", "F8"])
def test_a_command_while_paused_makes_one_utterance(player, key):
    player.listener.running = True
    player.press("Ctrl+P")
    heard = player.press(key)
    assert heard.startswith("Resumed. ") and "|" not in heard


def test_the_own_voice_gives_way_to_the_output_before_it(player, monkeypatch):
    monkeypatch.setitem(settings.OUTPUT.choices, Output.DIRECT, "as on Windows")
    monkeypatch.setattr(player.app.speaker, "say", lambda *_: None)
    player.preferences[settings.OUTPUT] = Output.DIRECT
    player.press("F8")
    assert player.preferences[settings.OUTPUT] is Output.VOICE
    player.press("F8")
    assert player.preferences[settings.OUTPUT] is Output.DIRECT


def test_cancelling_a_second_launch_keeps_the_draw(player):
    player.press("Space")
    player.app.receive(LaunchRequest(deal=4, draw=1))
    player.dialog.reject()
    assert (player.preferences[settings.DRAW], player.controller.game.number) == (3, 3)
