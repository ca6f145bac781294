"""The game under a real X server: mouse, keyboard layouts, AT-SPI, its own voice, two launches."""

import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from klondike_qt.engine import Pile, format_game, format_moves
from klondike_qt.speech.words.card_names import NAMES
from tests.games import SHORTEST_WIN as WIN
from tests.games import WINS
from tests.rig import needs_desktop, needs_tools

pytestmark = needs_desktop


def played(desk):
    return format_moves(desk.saved_game().moves())


def test_a_real_drag_moves_a_run_and_a_miss_changes_nothing(desktop, tmp_path):
    game = next(
        WINS[0].after(count)
        for count, move in enumerate(WINS[0].moves)
        if move.card and len(WINS[0].after(count).position.run_from(move.card)) > 1
    )
    card, target = move = WINS[0].moves[game.step.number]
    (tmp_path / "game.klondike").write_text(format_game(game))
    with desktop(orca=False) as desk:
        desk.start_game(tmp_path / "game.klondike")
        run = f"(?i)^{NAMES[card].source},"
        before = [(node.name, node.rect) for node in desk.tree() if ", column" in node.name]
        for miss in ("^Stock", "5,5", "^Spades foundation"):
            desk.do(f"drag:{run}>{miss}")
            assert desk.saved_game().position == game.position
        after = [(node.name, node.rect) for node in desk.tree() if ", column" in node.name]
        assert after == before
        desk.do(f"drag:{run}>^Column {target + 0}")
        assert desk.saved_game().position == game.play(move).position


def test_a_file_dragged_from_another_program_onto_a_card_is_opened(desktop, tmp_path):
    game, path = WIN.after(5), tmp_path / "my game.klondike"
    path.write_text(format_game(game))
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 77)
        holder = Path(__file__).with_name("file_holder.py")
        desk.processes.spawn("holder", [sys.executable, holder, path])
        desk.processes.wait_for("holder", "its window", lambda: "shown" in desk.log("holder"))
        desk.do("drag:20,20>, column 4")
        assert desk.saved_game().position == game.position


@pytest.mark.thorough
def test_won_by_accessibility_actions_alone(desktop):
    with desktop(orca=False, quiet=0.06) as desk:
        # As for voice control, which needs each card to keep its own name after a move.
        desk.start_game("--deal", WIN.deal, "--draw", WIN.draw, stored={"cards_as_buttons": True})
        stock = desk.find("^Stock$")
        tree = desk.tree()
        spots = list(takewhile(lambda node: node.depth == stock.depth, tree[tree.index(stock) :]))
        assert len(spots) == 13 + 7
        assert all("Press" in node.actions and "focusable" in node.states for node in spots)
        desk.do("focus:^Column 4")
        assert "focused" in desk.find("^Column 4").states
        for card, target in WIN.moves:
            if card is None:
                desk.do("do:^Stock$")
                desk.do("sleep:0.05")  # Qt ignores a button's action for 0.1 s after the last.
            else:
                desk.do(f"do:(?i)^{NAMES[card].source},")
                pile = f"Column {target + 0}" if target.is_column else Pile(target).name
                desk.do(f"do:(?i)^{pile}")
        assert desk.saved_game().position.won


@needs_tools("setxkbmap")
@pytest.mark.parametrize("layout", ["fr", "ru", "ara", "us"])
def test_keys_work_on_other_layouts_and_with_caps_lock(desktop, layout):
    # Key codes, so that X applies the layout: the digit row's 2 and 1, then P, U, R and Z.
    two, one, p, u, r, z = "11", "10", "33", "30", "27", "25" if layout == "fr" else "52"
    with desktop(orca=False) as desk:
        desk.run("setxkbmap", layout)
        desk.start_game("--deal", 3)
        desk.run("setxkbmap", layout)
        for lock in ("off", "on"):
            for code in (two, p, f"50+{one}", p, u, r):
                desk.do(code)
            assert played(desk) == "AH-F AD-F", f"Caps Lock {lock}"
            for code in (f"37+{z}", u, "66"):
                desk.do(code)
            assert played(desk) == ""


def test_the_real_keypad_plays_with_num_lock_on(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3)
        # Num Lock, 2, Enter, 8, plus, plus, minus; then star, 2, 6, Enter: Play, Turn the stock.
        for code in ("77", "88", "104", "80", "86", "86", "82", "63", "88", "85", "104"):
            desk.do(code)
        assert played(desk) == "AH-F D D"


def test_the_own_voice_is_heard_with_its_rate_and_language(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3, stored={"voice_rate": 75})
        assert desk.do("space") == []
        for step, pattern in [
            ("F8", "Own voice on"),
            ("2", "^Ace of hearts, column 2, 1 hidden.$"),
            ("p", "^Ace of hearts home. Revealed 3 of diamonds.$"),
            ("alt+g", "Game menu, New deal, N"),
            ("Down", "New game with options"),
            ("Return", "Settings, Cards to turn, Draw three"),
            ("Down", "^Draw one"),
            ("Escape", "3 of diamonds"),
        ]:
            desk.do(step)
            desk.expect(pattern)
        assert any("RATE 50" in command for command in desk.speech_commands)
        desk.start_game("--lang", "de")
        desk.do("o")
        desk.expect("Herz-Ass")
        assert "LANGUAGE de" in [c for c in desk.speech_commands if "LANGUAGE" in c][-1]


def test_a_second_launch_hands_over_its_arguments_and_raises_the_window(desktop):
    with desktop(orca=False) as desk:
        desk.start_game("--deal", 3)
        window = desk.run("xdotool", "getactivewindow")
        desk.run("xdotool", "windowminimize", "--sync", window.strip())
        desk.run(*desk.command, "--deal", "77", "--draw", "1")
        desk.do("sleep:0.3")
        game = desk.saved_game()
        assert (game.number, game.options.draw) == (77, 1)
        assert desk.run("xdotool", "getactivewindow") == window
        desk.do("ctrl+q")
        assert desk.program.wait(10) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--deal", "1.5"], "0 to 4294967295"),
        (["--lang", "xx"], "use one of ar, cs, da, de, el, en, es"),
        (["--draw", "2"], "--draw"),
        (["--deal", "1", "--daily"], "not allowed"),
        (["missing.klondike"], "cannot read missing.klondike"),
        ([__file__], "not a game file"),
    ],
)
def test_bad_arguments_get_one_line(arguments, message, tmp_path):
    command = [sys.executable, "-m", "klondike_qt", "--data-dir", tmp_path, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
