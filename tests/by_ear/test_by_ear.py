import random

import pytest

from klondike_qt.engine import Game, Options
from klondike_qt.play import settings
from klondike_qt.speech.words.changes import Changes
from tests.by_ear.listener import Listener
from tests.by_ear.quick_player import QuickPlayer
from tests.games import SHORTEST_WIN as WIN
from tests.player import keys_to_play


@pytest.mark.parametrize(
    ("verbosity", "options"),
    [("brief", Options(3)), ("normal", Options(3, passes=3)), ("learning", Options(1))],
)
def test_a_listener_knows_the_board_after_every_key(player, verbosity, options):
    player.preferences[settings.VERBOSITY] = verbosity
    listener = Listener(player, random.Random(1))
    listener.play(Game.new(3, options), 30)
    assert min(listener.counts[key] for key in ("U", "T", "P", "Shift+H")) > 0
    asked = any(name.startswith("questions") for name in listener.counts)
    assert asked == (verbosity == "brief")


def test_the_listener_notices_a_fact_that_is_left_out(player, monkeypatch):
    monkeypatch.setattr(Changes, "_undid", lambda *_: iter(["Undone."]))
    with pytest.raises(AssertionError):
        Listener(player, random.Random(1)).play(Game.new(3), 30)


def test_the_quick_player_hears_what_the_window_says(player, tmp_path):
    keys = [key for keys in keys_to_play(WIN.after(0), WIN.moves[:40]) for key in keys]
    keys += [*"UURTA3", "Return", "Space"]

    def transcript(listening):
        listening.begin(WIN.after(0))
        return [listening.press([key]) for key in keys]

    expected = transcript(player)
    player.close()
    quick = QuickPlayer(tmp_path / "quick")
    try:
        assert transcript(quick) == expected
    finally:
        quick.close()
