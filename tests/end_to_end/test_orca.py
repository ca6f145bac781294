"""The game as the real Orca speaks it."""

import re
import sys

import pytest

from klondike_qt.engine import DECK, turned_up
from klondike_qt.speech.words.card_names import NAMES
from tests.games import SHORTEST_WIN as WIN
from tests.player import X_KEYS, keys_to_play
from tests.rig import CUT, Desktop, needs_orca

pytestmark = needs_orca


def mentions(text):
    names = {NAMES[card].source: card for card in DECK}
    return [names[name] for name in re.findall(rf"\b(?:{'|'.join(names)})\b", text.lower())]


@pytest.mark.thorough
def test_a_whole_deal_is_won_by_ear(desktop):
    game = WIN.after(0)
    with desktop() as desk:
        opening = " ".join(desk.start_game("--deal", WIN.deal, "--draw", WIN.draw))
        assert set(mentions(opening)) == game.seen
        for move, keys in zip(WIN.moves, keys_to_play(game, WIN.moves), strict=True):
            before = game
            for count, key in enumerate(keys, 1):
                game = before.play(move) if count == len(keys) else before
                said = desk.do(X_KEYS.get(key, key))
                if count == len(keys) and (move.card is None or key == "P"):
                    said = desk.expect(r"\.$")
                named, where = mentions(" ".join(said)), f"{move}, {key}: {said}"
                assert said and CUT not in said and "button" not in " ".join(said), where
                assert len(said) == len(set(said)) and len(named) == len(set(named)), where
                assert set(named) <= game.seen, where
            assert set(named) >= game.seen - before.seen, where
            assert set(named) >= {move.card, *turned_up(before.position, game.position)} - {None}
        assert "You won!" in " ".join(said)


def hear_each(desk, script):
    for step, pattern in script:
        desk.do(step)
        desk.expect(pattern)


def test_every_ask_key_and_the_settings(desktop):
    with desktop() as desk:
        desk.start_game("--deal", 3)
        hear_each(desk, [
            ("space", "^9 of diamonds, over 3 of spades"),
            ("b", "^Column 1: ace of diamonds. 2: ace of hearts, 1 hidden.*Stock: 21 cards"),
            ("shift+b", "Board as text.*Stock: 21 cards"),
            ("Down", "^Waste: 9 of diamonds"),
            ("Escape", "^9 of diamonds, waste"),
            ("m", "^Ace of diamonds, from column 1 to the foundation"),
            ("shift+m", "Useful moves.*Ace of diamonds, from column 1"),
            ("Return", "Ace of diamonds home. Column 1 empty"),
            ("c", "^Diamonds foundation: up to ace of diamonds"),
            ("o", "^Foundations: ace of diamonds"),
            ("s", "^Stock: 21 cards. Waste: 3 cards"),
            ("s", "^Turning reaches 9 of diamonds. 7 unseen"),
            ("e", "^Empty, ace of hearts.*Waste: 9 of diamonds"),
            ("q", "^Columns take red 3.*Foundations take ace of clubs"),
            ("ctrl+4", "^Column 4: 3 hidden, then jack of diamonds"),
            ("shift+s", "Seen cards.*9 of diamonds"),
            ("Escape", "Ace of diamonds, foundation"),
            ("ctrl+f", "Card.*red 7"),
            ("type:red 6", "red 6"),
            ("Return", "6 of hearts, column 6.*6 of diamonds has not been seen"),
            ("i", "^Deal 3. Draw three. Time.*2 moves. Score 10"),
            ("l", "^Deal 3. Draw three"),
            ("shift+l", "Message history.*Deal 3"),
            ("Escape", "6 of hearts, column 6"),
            ("v", "^This game can still be won"),
            ("shift+v", "^This game can still be won"),
            ("h", "^Hint: "),
            ("g", "^Winning move: "),
            ("ctrl+k", "^Key practice"),
            ("u", "^U: Takes back the last move"),
            ("Escape", "^Key practice ended"),
            ("F1", "Topics.*Set-up"),
            ("Tab", "Picture: the table"),
            ("Escape", "6 of hearts, column 6"),
            ("n", "New deal.*counts as a loss"),
            ("Escape", "6 of hearts, column 6"),
            ("ctrl+comma", "Search"),
            ("Tab", "Speech"),
            ("Down", "Keys"),
            ("shift+Tab", "Search"),
            ("type:card names", "1 setting found"),
            ("Tab", "Short card names for braille check box not checked"),
            ("space", "^checked"),
            ("Escape", "6H c6 5dn"),
        ])  # fmt: skip


def test_the_menus_and_the_toolbar(desktop):
    """Orca 43 ends a name with a full stop. Orca 51 does not, and adds a menu's access key."""
    with desktop() as desk:
        desk.start_game("--deal", 3)
        hear_each(desk, [
            ("alt+g", r"Game(\.| \| Alt\+G)$"),  # As the very first key.
            ("Down", r"^New deal\sN"),
            ("Down", r"^New game with options.*Ctrl\+Shift\+N"),
            ("Right", r"Play(\.| \| Alt\+P)$"),
            ("Down", r"^Turn the stock\sSpace"),
            ("Return", "9 of diamonds, over"),
            ("Tab", "button"),
            ("o", "^The foundations are empty"),
            ("Escape", r"^Stock\.?$"),
            *[("space", ", over")] * 7,
            ("space", "Stock refilled"),
            ("t", "^7 of hearts, after 2 turns. Fits column 7"),
        ])  # fmt: skip


def test_the_viewer_and_the_panels(desktop):
    with desktop() as desk:
        desk.start_game("--deal", 3)
        hear_each(desk, [
            ("ctrl+p", "Paused"),
            ("Tab", "Resume.*button"),
            ("Return", "Resumed"),
            ("ctrl+l", r"A way to win in \d+ moves"),
            ("Next", r"Step 1\."),
            ("Prior", r"Undone: .*Step 0\."),
            ("Tab", "Close the replay.*button"),
            ("Tab", "Play on from here.*button"),
            ("Tab", "Play or stop.*button"),
            ("Tab", "Next step.*button"),
            ("space", r"Step 1\."),
            ("Tab", "Timeline.*slider"),
            ("Right", r"Step 2\."),
            ("b", "^Column 1"),
            ("Escape", "."),
            ("Escape", "Your game is as you left it"),
            ("space", "9 of diamonds"),
            ("ctrl+e", "could still be won"),
            ("Escape", "Your game is as you left it"),
        ])  # fmt: skip


def test_the_statistics_and_daily_dialogs_from_start_to_end(desktop):
    with desktop() as desk:
        desk.start_game("--deal", 3)
        hear_each(desk, [
            ("space", "9 of diamonds"),
            ("ctrl+r", "counts as a loss"),
            ("Return", "Restarted"),
            ("space", "9 of diamonds"),
            ("ctrl+d", "Today's deal.*Not played yet"),
            ("Tab", "^Easy challenge.*It earns 10 points"),
            ("shift+Tab", "^Play"),
            ("shift+Tab", "Today, .*: not played"),
            ("shift+Tab", "Later month.*0 of 200 points towards bronze"),
            ("shift+Tab", "Earlier month"),
            ("shift+Tab", "Daily streak: 0 days"),
            ("Tab", "Earlier month"),
            ("Tab", "Later month"),
            ("Tab", "^Today, .*: not played"),
            ("Right", "Future days cannot be played"),
            ("Left", r"day \d+ .*: not played"),
            ("Return", "Daily deal for .*Columns: "),
            ("space", ", over"),
            ("ctrl+t", "Played: 1"),
            ("Down", "Won: 0"),
            ("Tab", "0%, 0 of 1 won"),
            ("Tab", "Lost, .*1 move.*Deal 3"),
            ("alt+e", "(?i)file name"),
            (f"type:{desk.folder}/games.csv", ""),
            ("Return", "Exported 1 game"),
            ("Return", "Lost, "),
            ("alt+p", "Your game is as you left it"),
            ("ctrl+t", "Played: 1"),
            ("alt+r", "cannot be undone"),
            ("alt+r", "statistics are reset"),
            ("Escape", "Stock"),
        ])  # fmt: skip
        assert (desk.folder / "games.csv").read_text(encoding="utf-8-sig").count("\n") == 2


def test_a_dialog_at_start_up_is_heard_before_the_deal(desktop):
    with desktop() as desk:
        (desk.folder / "data").mkdir()
        (desk.folder / "data/store.sqlite3").write_bytes(b"Not a database." * 100)
        desk.start_game("--deal", 3)
        assert "Columns" not in " ".join(desk.expect("damaged"))
        hear_each(desk, [("Escape", "Deal 3.*Columns")])


BROKEN_START = """
from klondike_qt.app import assembly, launch
assembly.App._open = lambda *_: 1 / 0
raise SystemExit(launch.main())
"""


def test_an_error_at_start_up_is_spoken_and_logged(tmp_path):
    with Desktop(tmp_path) as desk:
        desk.start([sys.executable, "-c", BROKEN_START, "--data-dir", tmp_path / "data"])
        desk.expect("cannot start")
        hear_each(desk, [("shift+Tab", "Copy the report"), ("space", "^Report copied")])
        desk.run("xdotool", "key", "Escape")
        assert desk.program.wait(10) == 1
    assert "ZeroDivisionError" in (tmp_path / "data/errors.log").read_text()


def test_a_reader_that_starts_late_is_noticed(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3)
        desk.do("space")
        desk.start_orca()
        desk.do("2")
        desk.do("space")
        assert " ".join(desk.expect("7 of hearts")).count("7 of hearts") == 1


@pytest.mark.parametrize(
    ("locale", "pattern"),
    [("de_AT.UTF-8", "Karo-Drei in Spalte 5"), ("ru_RU.UTF-8", "бубён в столбец 5"),
     ("ar_EG.UTF-8", "ديناري إلى العمود"), ("tr_TR.UTF-8", "(?i)karo")],
)  # fmt: skip
def test_a_move_is_spoken_in_the_systems_language(desktop, locale, pattern):
    with desktop(lang=locale) as desk:
        desk.start_game("--deal", 3)
        for key in ("2", "p", "p"):
            desk.do(key)
        assert not re.search("[a-z] of [a-z]", " ".join(desk.expect(pattern)))
