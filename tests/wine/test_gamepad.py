"""SDL for Windows, with its virtual gamepad."""

from tests.gamepad import send
from tests.player import QUIET, store_settings
from tests.wine.game import messages, needs_wine, words
from windows.wine import windows_path

pytestmark = needs_wine


def test_a_gamepad_comes_plays_works_a_dialog_and_goes(desk, tmp_path):
    def hear(line, text):
        desk.do("sleep:0")
        send(file, line)
        desk.listen_for(text, lambda events: text in words(events))

    file = tmp_path / "gamepad"
    file.touch()
    store_settings(desk.data, QUIET)
    desk.start(["-m", "tests.gamepad", windows_path(file), *desk.game[2:], "--deal", 3])
    desk.listen_for("the opening message", messages)
    hear("plug", "Controller connected.")
    hear("down", "Ace of diamonds")
    hear("north", "Ace of diamonds home")
    hear("west", "9 of diamonds")
    assert len(desk.saved_game().moves()) == 2
    hear("start", "Game")
    hear("south", "New deal")
    hear("south", "Leaving this game")
    hear("right", "Cancel")
    hear("south", "Column 1")
    hear("unplug", "Controller disconnected.")
    assert desk.saved_game().number == 3
