"""A real X pointer that slips and bounces, with the system's own drag and drop."""

import pytest

from klondike_qt.engine import format_moves
from tests.rig import needs_desktop

pytestmark = needs_desktop


def played(desk):
    return format_moves(desk.saved_game().moves())


def slip(desk, name, *offsets):
    x, y, width, height = desk.find(name).rect
    x, y = x + width // 2, y + height // 2
    desk.run("xdotool", "mousemove", x, y, "mousedown", 1)
    for offset in offsets:
        desk.run("xdotool", "mousemove", x + offset, y + offset, "sleep", 0.05)
    desk.run("xdotool", "mouseup", 1)
    desk.do("sleep:0.5")


@pytest.mark.parametrize("offsets", [(5,), (30,), (100, 200, 8)], ids=str)
def test_a_press_that_ends_on_its_own_card_is_a_click(desktop, offsets):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3, stored={"single_click": True})
        slip(desk, "^Ace of diamonds", *offsets)
        assert played(desk) == "AD-F"
        slip(desk, "^Ace of hearts", *offsets)
        assert played(desk) == "AD-F AH-F"


def test_repeated_clicks_and_keys_are_ignored(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3, stored={"repeat_pause": 1000})
        desk.do("dclick:^Stock")
        assert played(desk) == "D"
        desk.run("xdotool", "key", "--delay", 60, "space", "space", "space")
        desk.do("sleep:1.2")
        assert played(desk) == "D D"
        desk.do("space")
        assert played(desk) == "D D D"


def test_the_pause_runs_from_the_end_of_a_slow_drag(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3, stored={"repeat_pause": 700})
        x, y, _, _ = desk.find("^Ace of diamonds").rect
        wobble = ("mousemove", x + 50, y + 50, "sleep", 0.5, "mousemove", x + 60, y + 90)
        bounce = ("sleep", 0.5, "mouseup", 1, "sleep", 0.15, "click", 1)
        desk.run("xdotool", "mousemove", x + 20, y + 20, "mousedown", 1, *wobble, *bounce)
        desk.do("click:^Diamonds foundation")
        assert played(desk) == "AD-F"


def test_a_menu_is_worked_with_the_pause_set(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3, stored={"repeat_pause": 700})
        desk.do("dclick:^Play$")
        desk.do("sleep:0.8")
        desk.do("dclick:^Turn the stock")
        assert played(desk) == "D"
