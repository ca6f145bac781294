"""The sounds that a listener waits for, and who gets them."""

import pytest

from klondike_qt.play import settings
from klondike_qt.sound.sounds import Sounds
from klondike_qt.speech.output import by_ear
from tests.games import table


@pytest.fixture
def sounds_of(player, monkeypatch):
    played = []
    monkeypatch.setattr(Sounds, "play", lambda _self, cue, *_: played.append(str(cue)))
    monkeypatch.setattr(by_ear, "screen_reader_runs", lambda: player.listener.running)
    player.preferences[settings.SOUNDS] = player.listener.running = True

    def press(keys):
        played.clear()
        player.press(keys)
        return " ".join(played)

    return press


def test_a_turn_tells_of_the_top_card_and_of_none_under_or_after_it(player, sounds_of):
    player.set_table(table("KD / 5S", "2D", stock="AH 4D 9C JC JD 4H 9D 9H AS"))
    assert [sounds_of("Space") for _ in range(4)] == [
        *("stock", "stock fits", "stock goes_home", "stock")
    ]
    assert sounds_of("T") == "stock fits"


def test_an_emptied_column_and_a_dead_end_sound_once(player, sounds_of):
    player.set_table(table("AS", "KD / 6H", "2C / 9C"))
    assert sounds_of("1 P") == "foundation empty_column dead_end"
    assert sounds_of("H M") == ""


@pytest.mark.parametrize(
    ("reader", "say_fits", "heard"),
    [(False, "when_learning", False), (False, "always", True), (True, "never", False)],
)
def test_nobody_gets_a_hint_unasked(player, sounds_of, reader, say_fits, heard):
    player.listener.running, player.preferences[settings.SAY_FITS] = reader, say_fits
    assert ("fits" in sounds_of("Space Space")) == heard
