import json
import os
import signal
import subprocess
import sys
from datetime import date

import pytest

from klondike_qt import __version__, cli
from klondike_qt.cli import advice, commands
from klondike_qt.engine import (
    Game,
    Options,
    deal,
    format_game,
    format_moves,
    parse_game,
    parse_moves,
)
from klondike_qt.solver.hints import Reason, Restraint
from klondike_qt.solver.outcomes import Outcome
from klondike_qt.solver.solve import COMPILED
from klondike_qt.storage.daily_deals import deal_of_the_day
from tests.engine.formats.samples import layout_name, solver_digits
from tests.games import DATA, SHORTEST_WIN
from tests.solver.positions import wins

COMMAND = [sys.executable, "-m", "klondike_qt.cli"]
MESSAGE = DATA / "messages/clean.klondike"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert cli.main(list(map(str, arguments))) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return run


def test_show_hides_face_down_cards(run):
    assert run("show", "--deal", "#3", "--moves", "ah-f d d", "--passes", "3").splitlines() == [
        "Deal 3, draw 3, pass 1 of 3, score 15",
        "Stock: 18 face down",
        "Waste: 3 covered, 6D 7D 7H",
        "Foundations: AH",
        "Column 1: AD",
        "Column 2: 3D",
        "Column 3: 2 face down, 6S",
        "Column 4: 3 face down, JD",
        "Column 5: 4 face down, 4C",
        "Column 6: 5 face down, 6H",
        "Column 7: 6 face down, 8S",
    ]


def test_show_json_lists_every_card_in_order(run):
    board = json.loads(run("show", "--deal", 3, "--draw", 1, "--moves", "AH-F D D", "--json"))
    start = deal(3)
    assert board.pop("columns")[6] == {"down": list(map(str, start.columns[6].down)), "up": ["8S"]}
    assert {"AD-F", "3D-5", "D"} <= set(board.pop("legal"))
    assert board == {
        "deal": 3,
        "draw": 1,
        "stock": list(map(str, start.stock[2:])),
        "waste": list(map(str, start.stock[:2])),
        "foundations": {"C": 0, "D": 0, "H": 1, "S": 0},
        "score": 15,
        "won": False,
    }


def test_show_reads_a_game_file(run, tmp_path):
    path = tmp_path / "won.klondike"
    path.write_text(format_game(SHORTEST_WIN.after(None)), encoding="utf-16")
    board = json.loads(run("show", path, "--json"))
    assert (board["won"], board["legal"], board["score"]) == (True, [], SHORTEST_WIN.score)
    assert run("show", path).splitlines()[0].endswith(", won")


def test_daily_prints_the_number_alone(run, monkeypatch):
    expected = f"{deal_of_the_day(date(2026, 7, 26)).number}\n"
    assert run("daily", "2026-07-26") == expected
    monkeypatch.setattr(commands, "utc_today", lambda: date(2026, 7, 26))
    assert run("daily") == expected


def test_solve_json_is_one_object_a_deal(run):
    results = list(map(json.loads, run("solve", "2-3", "5", "--json").splitlines()))
    assert [(each["deal"], each["verdict"]) for each in results] == [
        (2, "unwinnable"),
        (3, "winnable"),
        (5, "winnable"),
    ]
    assert list(results[1]) == ["deal", "draw", "verdict", "moves", "nodes", "ms", "compiled"]
    assert results[1]["compiled"] is COMPILED
    assert results[0]["moves"] == []
    assert wins(deal(3), parse_moves(" ".join(results[1]["moves"])))


def test_solve_starts_after_the_moves_with_the_options(run):
    text = run("solve", 3, "--draw", 1, "--passes", 3, "--take-back", "no", "--moves", "D D AH-F")
    verdict, line = text.removeprefix("Deal 3: ").split(": ")
    moves = parse_moves(line)
    assert verdict == f"winnable in {len(moves)} moves"
    assert Game.replay(3, Options(1, 3, False), parse_moves("D D AH-F") + moves).position.won


def test_solve_says_unknown_when_time_runs_out(run):
    assert run("solve", 1, "--seconds", "0.001") == "Deal 1: unknown\n"


def test_solve_accepts_a_won_game(run):
    number, draw, _, moves = SHORTEST_WIN
    text = run("solve", number, "--draw", draw, "--moves", format_moves(moves))
    assert text == f"Deal {number}: winnable\n"


def test_progress_shows_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert cli.main(["solve", "2-3"]) == 0
    assert "Solving deal 3 (2 of 2)" in capsys.readouterr().err


def test_help_and_version(run):
    assert run("--version") == f"klondike-cli {__version__}\n"
    assert "daily" in run("--help")
    assert "--seconds" in run("solve", "--help")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "required"),
        (["shuffle"], "invalid choice"),
        (["show"], "--deal"),
        (["show", "--deal", "1.5"], "0 to 4294967295"),
        (["show", "--deal", "-3"], "0 to 4294967295"),
        (["show", "--deal", "1", "--draw", "2"], "--draw"),
        (["show", "--deal", "1", "--moves", "D X"], "move 2 ('X')"),
        (["show", "--deal", "1", "--moves", "D KS-F"], "move 2 (KS-F) is not legal"),
        (["show", "no\nsuch.klondike"], "cannot read no such.klondike"),
        (["show", "."], "cannot read"),
        (["show", __file__], "not a game file"),
        (["show", __file__, "--deal", "1"], "not allowed with"),
        (["show", str(MESSAGE), "--draw", "3"], "its own options"),
        (["solve", "3", "no such.xml"], "cannot read no such.xml"),
        (["solve", "kpat:0"], "KPatience deal number: use a whole number from 1 to 2147483647"),
        (["solve", "kpat:1-pysol:3"], "one program's numbers"),
        (["show", "--deal", "cards:9D,??"], "unknown card ('??')"),
        (["hint"], "--deal"),
        (["play", "0.5"], "0 to 4294967295"),
        (["review", "Two  Spaces.klondike"], "cannot read Two  Spaces.klondike"),
        (["daily", "2026-02-30"], "not a date"),
        (["daily", "20260726"], "not a date"),
        (["solve"], "required"),
        (["solve", "3", "4294967296"], "0 to 4294967295"),
        (["solve", "-3"], "0 to 4294967295"),
        (["solve", "3-"], "0 to 4294967295"),
        (["solve", "9-3"], "backwards"),
        (["solve", "3", "--moves", "KS-F"], "deal 3: move 1"),
        *((["solve", "3", "--seconds", bad], "above 0") for bad in ("0", "-1", "nan", "soon")),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, words):
    assert cli.main(arguments) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert len(printed.err.splitlines()) == 1
    assert words in printed.err


def test_it_never_imports_qt():
    code = "import sys; from klondike_qt.cli import main; main(['solve', '3']); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "klondike_qt.solver.search" in printed
    assert "PySide6" not in printed


@pytest.fixture
def long_run():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", "2-4294967295"], **pipes) as process:
        process.stdout.readline()
        yield process
        process.kill()


def test_a_closed_pipe_ends_it_quietly(long_run):
    long_run.stdout.close()
    assert (long_run.stderr.read(), long_run.wait()) == (b"", 141)


@pytest.mark.skipif(
    sys.platform == "win32" or signal.getsignal(signal.SIGINT) is signal.SIG_IGN,
    reason="Ctrl+C cannot be sent to one child process here",
)
def test_ctrl_c_ends_it_quietly(long_run):
    long_run.send_signal(signal.SIGINT)
    assert (long_run.communicate(timeout=60)[1], long_run.returncode) == (b"", 130)


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="it needs Linux's full device")
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("show --deal 3 >/dev/full", "No space left"),
        ("--help >/dev/full", "No space left"),
        ("show --deal 3 >&-", "it is closed"),
    ],
)
def test_an_output_that_cannot_be_written_gets_one_line(arguments, words):
    shell = ["sh", "-c", f'"$@" {arguments}', "sh", *COMMAND]
    done = subprocess.run(shell, stderr=subprocess.PIPE, text=True, env=os.environ | {"LANG": "C"})
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert words in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes")
def test_a_named_pipe_is_refused_but_the_shell_can_pipe_a_game_in(tmp_path, run):
    os.mkfifo(tmp_path / "pipe")
    refused = subprocess.run([*COMMAND, "show", tmp_path / "pipe"], capture_output=True, timeout=60)
    assert (refused.returncode, b"a pipe or a device" in refused.stderr) == (2, True)
    piped = subprocess.check_output([*COMMAND, "show", "/dev/stdin"], input=MESSAGE.read_bytes())
    assert piped.decode() == run("show", MESSAGE)


def test_other_programs_deals_are_solved(run):
    names = ["greenfelt:4", "GreenFelt:1492773577", "kpat:1-2"]
    results = list(map(json.loads, run("solve", *names, "--draw", 1, "--json").splitlines()))
    assert [each["deal"] for each in results[2:]] == ["kpat:1", "kpat:2"]
    assert [each["verdict"] for each in results[:2]] == ["unwinnable", "winnable"]
    assert wins(deal(results[1]["deal"], Options(1)), parse_moves(" ".join(results[1]["moves"])))


def test_an_address_gives_its_draw_to_every_command(run):
    address = (DATA / "cases/greenfelt-address.txt").read_text().strip()
    assert run("solve", address).startswith("Green Felt deal 12: winnable")
    for command in ("solve", "play", "show --deal", "hint --deal", "review --deal"):
        assert json.loads(run(*command.split(), address, "--json"))["draw"] == 1
    assert json.loads(run("show", "--deal", address, "--draw", 3, "--json"))["draw"] == 3
    mixed = run("solve", address, 3, "--json").splitlines()
    assert [json.loads(line)["draw"] for line in mixed] == [1, 3]


def test_unread_text_is_reported_beside_the_output(run, capsys):
    clean = run("show", MESSAGE, "--json")
    assert cli.main(["show", str(DATA / "messages/sent-from.klondike"), "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.out == clean
    assert printed.err.endswith("the text after the game was not read: 'Sent from my phone'\n")


def test_a_board_takes_the_options_and_its_cards_stay_hidden(run, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(solver_digits(3))
    shown = run("show", path, "--draw", 1)
    assert shown == run("show", "--deal", 3, "--draw", 1).replace("Deal 3", "Imported deal")
    assert json.loads(run("show", path, "--json"))["deal"] == layout_name(3)
    assert run("solve", path).startswith("Imported deal: winnable in ")


def test_solve_starts_where_a_file_ends(run):
    moves = json.loads(run("solve", MESSAGE, "--json"))["moves"]
    assert json.loads(run("show", MESSAGE, "--moves", " ".join(moves), "--json"))["won"]


def test_play_makes_the_moves_that_hint_gives(run):
    played = json.loads(run("play", 3, "--draw", 1, "--json"))
    assert list(played) == ["deal", "draw", "won", "moves"]
    moves = played["moves"]
    assert Game.replay(3, Options(1), parse_moves(" ".join(moves))).position.won == played["won"]
    for count in (0, 5, 20):
        arguments = ["hint", "--deal", 3, "--draw", 1, "--moves", " ".join(moves[:count])]
        hint = json.loads(run(*arguments, "--json"))
        assert hint["move"] == moves[count]
        assert run(*arguments) == f"{hint['move']}: {hint['reason']}\n"


def test_a_won_game_has_no_hint_and_is_set_beside_the_coachs(run, tmp_path):
    path = tmp_path / "won.klondike"
    path.write_text(format_game(SHORTEST_WIN.after(None)))
    assert run("hint", path) == "The game is won.\n"
    assert json.loads(run("review", path, "--json"))["outcome"] == "won"
    assert all(words in run("review", path) for words in ("Accuracy", "The coach", "shortest win"))


def test_review_names_the_move_that_lost_the_game(run):
    game = ["--deal", 5, "--draw", 1, "--passes", 1, "--take-back", "no"]
    assert "never could be won" in run("review", "--deal", "greenfelt:4", "--draw", 1)
    found = json.loads(run("review", *game, "--moves", "D " * 24, "--json"))
    assert (found["outcome"] in ("mistake", "bad-luck"), found["move"]) == (True, "D")
    for count, verdict in ((found["move_number"] - 1, "winnable"), (found["move_number"], "un")):
        assert f": {verdict}" in run("solve", *game[1:], "--moves", "D " * count)


def test_review_gives_the_cause_the_line_and_the_mistakes(run):
    path = DATA / "cases/lost-118.klondike"
    found = json.loads(run("review", path, "--json"))
    assert found["cause"] == {"kind": "place-taken", "cards": ["JH", "JD"]}
    assert (found["mistakes"][-1], 80 < found["accuracy"] < 100) == (72, True)
    moves = [*map(str, parse_game(path.read_text()).moves()[:71]), *found["line"]]
    assert json.loads(run("show", "--deal", 118, "--moves", " ".join(moves), "--json"))["won"]
    assert "JH took the only place for JD." in run("review", path)


def test_a_review_with_no_decision_has_no_accuracy(run):
    found = json.loads(run("review", "--deal", 3, "--moves", "D D", "--json"))
    assert [found[key] for key in ("cause", "line", "accuracy", "mistakes")] == [None] * 3 + [[]]


def test_every_reason_and_outcome_has_words():
    assert set(advice.REASONS) == set(Reason)
    assert set(advice.RESTRAINTS) == set(Restraint)
    assert set(advice.OUTCOMES) == set(Outcome)
