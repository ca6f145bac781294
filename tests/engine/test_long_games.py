from random import Random

import pytest

from klondike_qt.engine import (
    MAX_FILE_BYTES,
    TURN,
    Game,
    IllegalMoveError,
    NotationError,
    deal,
    format_game,
    parse_game,
    parse_moves,
)
from klondike_qt.engine.formats import game_file
from klondike_qt.engine.formats.game_text import SINGLE_STEPS
from klondike_qt.engine.long_games import Walk
from tests.games import EVERY_RULE_SET, SHORTEST_WIN, wander


@pytest.mark.parametrize("options", EVERY_RULE_SET, ids=str)
def test_many_moves_at_once_end_as_one_at_a_time_do(options):
    for seed in range(3):
        slow = wander(Game.new(seed + 3, options), Random(seed), 400)
        quick = Game.new(slow.number, options).play(*slow.moves())
        assert (quick.position, quick.seen) == (slow.position, slow.seen)
        assert quick.step.taken_down == slow.step.taken_down


@pytest.mark.parametrize("options", EVERY_RULE_SET, ids=str)
def test_leaving_out_circles_keeps_the_board_and_the_score(options):
    game = wander(Game.new(3, options), Random(1), 600)
    kept = Walk(deal(3, options)).without_circles(game.moves())
    short = Game.replay(3, options, kept).position
    assert short._replace(pass_number=0) == game.position._replace(pass_number=0)
    assert short.recycles_left == game.position.recycles_left
    assert options.passes or len(kept) < len(game.moves())


def test_the_largest_file_opens_in_few_steps_and_can_be_saved_and_opened_again():
    start = "klondike-qt game 1\ndeal: 3\nmoves: AH-F"
    turns = (MAX_FILE_BYTES - len(start)) // 2
    game = parse_game(start + " D" * turns).play(TURN)
    assert (game.step.move_count, game.step.number) == (turns + 2, SINGLE_STEPS + 2)
    assert game.position.pass_number == (turns + 1) // 9 + 1
    again = parse_game(format_game(game)).position
    assert again._replace(pass_number=0) == game.position._replace(pass_number=0)


def test_a_game_that_cannot_be_made_to_fit_is_not_written(monkeypatch):
    monkeypatch.setattr(game_file, "MAX_FILE_BYTES", 200)
    with pytest.raises(NotationError, match="over 1 MB"):
        format_game(SHORTEST_WIN.after(None))


def test_an_illegal_move_inside_a_step_has_its_place_in_the_game():
    with pytest.raises(IllegalMoveError, match=r"move 4 \(KS-F\)"):
        Game.from_steps(3, EVERY_RULE_SET[0], [[TURN, TURN], parse_moves("D KS-F D")])
