"""The game among Windows' windows, processes and files."""

import time

from klondike_qt.engine import format_game
from tests.games import WINS
from tests.wine.game import GameUnderWine, cards_in, name_of, needs_wine, words
from windows.wine import windows_path

pytestmark = needs_wine

WIN = WINS[0]


def test_a_drag_moves_a_run_and_a_miss_changes_nothing(desk, tmp_path):
    game = next(
        WIN.after(count)
        for count, move in enumerate(WIN.moves)
        if move.card and len(WIN.after(count).position.run_from(move.card)) > 1
    )
    card, target = move = WIN.moves[game.step.number]
    (tmp_path / "game.klondike").write_text(format_game(game))
    desk.start_game(windows_path(tmp_path / "game.klondike"))
    desk.do(f"drag:{name_of(card)}>^Stock")
    assert desk.saved_game().position == game.position
    desk.hear(f"drag:{name_of(card)}>^Column {int(target)}")
    assert desk.saved_game().position == game.play(move).position


def test_a_second_launch_hands_over_a_file_in_a_folder_with_spaces_and_other_scripts(
    checkout, tmp_path
):
    with GameUnderWine(tmp_path, data="Zoë Müller/遊び и игры") as desk:
        desk.start_game("--deal", 77)
        game, path = WIN.after(5), desk.data.parent / "ma partie à moi.klondike"
        path.write_text(format_game(game))
        desk.run_windows(*desk.game, windows_path(path))
        desk.hear("sleep:0", message=True)
        assert desk.saved_game().position == game.position
        desk.hear("space")
        desk.hear("h", message=True)  # The solver's process starts from there too.
        desk.quit()
        desk.start_game()
        assert len(desk.saved_game().moves()) == 6


def test_kills_during_play_lose_no_move_that_was_announced(desk):
    arguments, moves = ["--deal", 3, "--draw", 1], 0
    for delay in (0, 0.04, 0.13):
        desk.start_game(*arguments)
        first = desk.hear("space") + desk.hear("space")
        keys = desk.processes.spawn("keys", ["xdotool", "key", "--delay", 150, *["space"] * 5])
        desk.processes.wait_for("program", "another move", lambda: cards_in(words(desk.peek())))
        time.sleep(delay)
        heard = cards_in(words(first + desk.kill()))
        keys.wait()  # Ending it early could leave the key held down.
        game = desk.saved_game()
        assert heard and heard <= game.seen
        assert (game.number, len(game.moves()) >= moves + 3) == (3, True)
        arguments, moves = [], len(game.moves())


def test_a_damaged_store_is_reported_and_kept_and_play_goes_on(desk):
    desk.start_game("--deal", 3)
    desk.hear("space")
    desk.quit()
    store = desk.data / "store.sqlite3"
    damaged = b"not a database" * 20 + store.read_bytes()[280:]
    store.write_bytes(damaged)
    desk.start([*desk.game, "--deal", 4])
    desk.expect("(?i)damaged")
    assert damaged in [path.read_bytes() for path in desk.data.rglob("*") if path.is_file()]
    desk.do("Escape")  # In case it offers to restore something.
    desk.hear("space")
    game = desk.saved_game()
    assert (game.number, len(game.moves())) == (4, 1)
