"""The game on a real braille display, behind Orca and brltty."""

import pytest

from klondike_qt.play import settings
from tests.by_ear.fingers import play_by_touch
from tests.by_ear.memory import visible
from tests.rig import needs_braille

pytestmark = needs_braille
FLASH_SECONDS = 5  # How long Orca shows a message.


def touch(desk, key):
    """The cells, once the key has been answered."""
    desk.do(key if key in ("Return", "F7") else key.lower())
    desk.expect(".")
    return desk.cells


@pytest.mark.parametrize(("cells", "deal"), [(20, 1061), (40, 254)])
@pytest.mark.thorough
def test_a_game_is_won_from_the_cells_alone(desktop, cells, deal):
    with desktop(braille=cells) as desk:

        def press(key):
            touch(desk, key)
            assert len({shown.cells for shown in desk.shown}) <= 2, desk.shown  # Old, then new.
            return desk.cells

        def read_on():
            desk.do("pan:right")
            return " " + desk.cells

        def check(picture):
            assert picture == visible(desk.saved_game().position), desk.transcript[-3:]

        desk.start_game("--deal", deal)
        assert touch(desk, "F7").startswith("Short names on.")
        assert "You" in play_by_touch(3, press, read_on, check) + read_on()
        assert desk.saved_game().position.won


def test_the_turned_card_outlasts_a_message_and_a_missing_audio_device(desktop):
    with desktop(braille=40) as desk:
        desk.start_game("--deal", 3, stored={settings.SOUNDS.key: True})
        touch(desk, "space")
        desk.do(f"sleep:{FLASH_SECONDS + 0.5}")
        assert (desk.cells, desk.shown) == ("9 of diamonds, over 3 of spades, 9 of cl", [])
        touch(desk, "F7")
        touch(desk, "4")
        desk.do("route:1")
        assert desk.cells.startswith("JD held.")
