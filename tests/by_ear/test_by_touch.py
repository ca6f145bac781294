"""The game as a braille display shows it. tests/end_to_end/test_braille.py has the real one."""

import random
import re

import pytest

from klondike_qt.engine import Game, Options, Pile
from klondike_qt.play import events as ev
from klondike_qt.play import settings
from klondike_qt.play.events import Notice
from klondike_qt.play.events.asking import Asked, Topic
from klondike_qt.solver.fair import fair_hint
from tests.by_ear.fingers import CARD, play_by_touch
from tests.by_ear.memory import visible
from tests.by_ear.quick_player import QuickPlayer
from tests.games import EVERY_RULE_SET, table


@pytest.fixture
def reader(player):
    player.preferences[settings.SHORT_NAMES] = True
    return player


def lasting(player, keys):
    """What stays on the display, after checking that the last key made only that one line."""
    *before, last = keys.split()
    player.press(before)
    said = player.press(last)
    assert (said, player.listener.announced) == (player.board.handles.current.accessibleName(), [])
    return said


@pytest.mark.parametrize(("cells", "deal", "draw"), [(20, 1061, 3), (40, 158, 1)])
def test_a_game_is_won_from_the_cells(reader, cells, deal, draw):
    def check(picture):
        assert picture == visible(reader.position)

    reader.begin(Game.new(deal, Options(draw)))
    play_by_touch(
        draw, lambda key: lasting(reader, key)[:cells], lambda: reader.message[cells:], check
    )
    assert reader.position.won


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("Space", "9D over 3-S 9C."),
        ("Space " * 9 + "T", "7H, fits c7, 2 turns."),
        ("2 P", "A-H home, new 3D c2."),
        ("2 P P", "3D to c5, c2 empty."),
        ("2 P U", "A-H back c2, 3D down."),
        ("2 P U R", "A-H home, new 3D c2. Redone."),
        ("4 P", "No move. JD needs bQ."),
        ("4 Return", "JD held."),
        ("4 Return Right", "4C c5 4dn, JD held"),
        ("4 Return 5", "JD needs bQ. Still held."),
        ("4 Return Q", "r3 b5 r5 r7 b10, aces. JD held."),
        ("4 Return Space", "9D over 3-S 9C. Put back."),
        ("4 Return Esc", "JD put back."),
        ("4 Return Esc 4", "JD c4 3dn"),
        ("1 P E", "0 A-H 6-S JD 4C 6H 8-S, w empty."),
        ("M", "A-D c1 to home, empties. A-H c2 to home, flips."),
        ("M D D", "A-H c2 to home, flips."),
    ],
)
def test_a_key_makes_one_line_that_stays(reader, keys, line):
    assert lasting(reader, keys) == line


def test_the_turned_and_the_held_card_stay_without_short_names_too(player):
    assert lasting(player, "Space") == "9 of diamonds, over 3 of spades, 9 of clubs."
    assert lasting(player, "4 Return") == "Picked up jack of diamonds."
    assert lasting(player, "Left Right").endswith(", held")
    assert lasting(player, "Esc 1 Up") == "Stock: 21 cards."


def test_the_stock_keeps_its_own_name_beside_the_line(player):
    player.press("Space Space")
    assert player.handle(Pile.STOCK).accessibleName() == "Stock"
    player.assert_in_agreement()
    player.handle(Pile.STOCK).setFocus()
    assert player.press("Space").startswith("Jack of spades, over")
    player.assert_in_agreement()


def test_what_follows_a_move_does_not_wipe_it(reader):
    reader.set_table(table("9C / 5H", stock="2S 3S 9S 7S"))
    assert lasting(reader, "Space Space").startswith("7-S over 9-S 3-S, stock 0. No moves left.")
    reader.press("U")
    reader.controller.tell(ev.Warned(Notice.LOST))
    assert reader.listener.heard[-1].startswith("Undone, w 9-S. This game can no longer be won.")
    assert reader.listener.announced == []


def test_a_line_does_not_outlast_a_pause_or_its_game(player):
    player.press("Space Ctrl+P")
    assert player.board.handles.current.accessibleName() == "Stock"
    player.press("Ctrl+P Space")
    player.begin(Game.new(4))
    assert player.board.handles.current.accessibleName() == "Stock"


def test_the_welcome_names_the_key_for_short_names(launch):
    player = launch({settings.SOUNDS.key: False}, deal=3)
    assert "Short names for braille: F7." in player.message
    assert lasting(player, "F7") == "Short names on."
    assert player.press("F7").endswith("Short names off.")


_MEASURED = (ev.Moved, ev.TurnedStock, ev.Undid, ev.Refused, ev.NoMoveFor, ev.Hinted, ev.PickedUp)
_KEYS = [*"12345678WPPTURQ", "Return", "Return", "Up", "Space", "Esc"]


@pytest.mark.parametrize("seed", range(6))
def test_the_cards_fit_20_cells_and_the_line_40(qapp, tmp_path, seed):
    """Whole games by the plain hints, with stray keys between the moves."""
    chance, player, lines = random.Random(seed), QuickPlayer(tmp_path), []
    controller = player.controller

    def measure(events):
        own = [event for event in events if not isinstance(event, Notice) or event is Notice.REDID]
        if any(isinstance(event, _MEASURED) for event in own):
            lines.append((player.app.narrator.tell(own), 20))
        elif own == [Asked(Topic.WANTED)] and not controller.held:
            lines.append((player.app.narrator.tell(own), 40))

    try:
        player.preferences[settings.SHORT_NAMES] = True
        player.preferences[settings.VERBOSITY] = ("normal", "learning")[seed % 2]
        controller.happened.connect(measure)
        player.begin(Game.new(1061 + seed, EVERY_RULE_SET[2 * seed]))
        for _ in range(150):
            if controller.position.won or not (hint := fair_hint(controller.game)):
                break
            controller.tell(ev.Hinted(hint))
            controller.make_move(hint.move, chosen=False)
            player.press([*chance.choices(_KEYS, k=3), "Esc"])
    finally:
        player.close()
    assert len(lines) > 30
    for line, room in lines:
        assert len(line) <= 40, line
        assert all(card.end() <= room for card in re.finditer(CARD, line)), line
