"""The board as text and a dialog's explanation, on a real braille display behind Orca."""

import pytest

from klondike_qt.engine import Pile, parse_card
from tests.rig import needs_braille, needs_orca

pytestmark = [needs_orca, needs_braille]


def wait_for_line(desk, start):
    """A message lies over the line for five seconds."""
    for _ in range(20):
        if desk.cells.lower().startswith(start):
            return
        desk.do("sleep:0.5")
    raise AssertionError(f"the display shows {desk.cells!r}")


@pytest.mark.parametrize("cells", [20, pytest.param(40, marks=pytest.mark.thorough)])
def test_a_routing_key_takes_the_card_under_it_and_another_puts_it_down(desktop, cells):
    with desktop(braille=cells) as desk:
        desk.start_game("--deal", 3, stored={"short_names": True})
        for key in ("t", "p", "shift+b"):
            desk.do(key)
        desk.expect("Board as text")
        desk.do("7")
        wait_for_line(desk, "c7 6dn 8s 7h")
        for _ in range(2):  # The caret must not come to rest under the key.
            desk.do("route:8")
            wait_for_line(desk, "c7 6dn [8s] 7h")
            desk.do("Escape")
            wait_for_line(desk, "c7 6dn 8s 7h")
        for key in ("2", "Return", *["Up"] * 2):
            desk.do(key)
        desk.do("route:3")
        desk.expect("A-H")
        assert desk.saved_game().position.pile_of(parse_card("AH")) is Pile.HEARTS


def test_a_question_shows_what_it_is_about(desktop):
    with desktop(braille=40) as desk:
        desk.start_game("--deal", 3)
        desk.do("space")
        desk.do("n")
        said = " ".join(desk.expect("counts as a loss"))
        assert said.count("counts as a loss") == 1
        wait_for_line(desk, "new deal. leaving this game counts")
