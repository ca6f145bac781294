from functools import reduce
from random import Random
from statistics import mean

import pytest

from klondike_qt.engine import DRAWS, TURN, Game, Options, parse_moves, play, useful_moves
from klondike_qt.solver.coach import coach_hint, follow_coach
from klondike_qt.solver.coach.judgement import Ruling, changes_nothing, judge_move
from klondike_qt.solver.ordinary import play_ordinarily
from klondike_qt.solver.outcomes import Judgement, Retry
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.review.accuracy import judge_game, wasted_take_backs
from klondike_qt.solver.review.comparison import compare_win
from klondike_qt.solver.review.earlier import before_move
from klondike_qt.solver.review.losing_move import judge_retry, review_game
from klondike_qt.solver.solve import COMPILED, CancelledError, decide
from tests.benchmarks.coach_review import PLAYERS
from tests.games import SHORTEST_WIN, stored_game, wander
from tests.solver.review.causes import PATIENCE

pytestmark = [
    pytest.mark.skipif(not COMPILED, reason="judging whole games is slow in plain Python"),
    pytest.mark.usefixtures("quick_coach"),
]


@pytest.mark.parametrize("name", ["lost-107", "lost-114", "lost-118"])
def test_the_losing_move_and_the_accuracy_have_one_judge(name):
    game = stored_game(name)
    review = review_game(game, PATIENCE)
    better = {each.move_number: each.better for each in judge_game(game).mistakes}
    assert better.get(review.move_number) == review.better
    assert all(hint == coach_hint(before_move(game, number)) for number, hint in better.items())


def test_an_earlier_move_knows_nothing_of_the_cards_seen_later():
    game = stored_game("lost-114")
    assert len(before_move(game, 2).seen) == 8 < len(game.seen)


def test_a_mistake_names_its_step_and_an_opening_is_not_judged():
    moves = stored_game("lost-118").moves()
    game = Game.from_steps(118, Options(), [moves[:30], moves[30:70], moves[70:]])
    judgement = judge_game(game, opening=70)
    assert [mistake[:3] for mistake in judgement.mistakes] == [(3, 72, moves[71])]
    assert 0 < judgement.decisions < 4


@pytest.mark.parametrize("options", [Options(3), Options(1, 3)], ids=repr)
def test_the_coach_makes_no_mistake(options):
    assert not judge_game(follow_coach(Game.new(3, options))).mistakes


def test_free_turns_are_not_decisions():
    assert judge_game(Game.replay(3, Options(), [TURN] * 20)).accuracy is None


def test_a_choice_between_moves_that_all_win_is_not_a_decision():
    late = range(len(SHORTEST_WIN.moves) - 20, len(SHORTEST_WIN.moves))
    games = [before_move(SHORTEST_WIN.after(None), number) for number in late]
    rulings = {
        judge_move(game, move, lambda: False)
        for game in games
        for move in useful_moves(game.position)
    }
    assert rulings == {Ruling(False)}


TAKEN_BACK = "D 3S-5 D D D 4C-3 D D D D D D D D KC-1 D D AS-F 2S-F D D 3S-F D D 5S-4 4D-4 3S-5"


@pytest.mark.parametrize(
    ("sequel", "wasted"), [("AD-F 2D-F D 3S-F", {27}), ("D", set()), ("2D-5 AD-F 2D-F 3S-F", set())]
)
def test_a_take_back_is_a_mistake_once_the_card_goes_up_again_unused(sequel, wasted):
    game = Game.replay(25, Options(1), parse_moves(f"{TAKEN_BACK} {sequel}"))
    assert wasted_take_backs(game) == wasted
    assert {each.move_number for each in judge_game(game, opening=26).mistakes} & {27} == wasted


def test_only_a_faultless_game_scores_100():
    assert Judgement(300, (None,)).accuracy == 99
    assert Judgement(8, (None, None)).accuracy == 75


@pytest.mark.parametrize("options", [Options(3), Options(3, 3, False), Options(1, 3)], ids=repr)
def test_a_move_that_changes_nothing_never_loses(options):
    checked = 0
    for number in range(1, 13):
        steps = wander(Game.new(number, options), Random(number), 60).steps()
        verdicts = [decide(step.position, nodes=1500).verdict for step in steps]
        for index, step in enumerate(steps[1:]):
            free = changes_nothing(steps[index].position, step.moves[0])
            if free and verdicts[index] is Verdict.WINNABLE:
                assert verdicts[index + 1] is not Verdict.UNWINNABLE
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("looks", [False, True])
@pytest.mark.parametrize(
    ("moves", "result"),
    [("JH-5", Retry.FAILS), ("D", Retry.NOTHING_DECIDED), ("D D JD-5", Retry.HOLDS)],
)
def test_a_second_try(looks, moves, result):
    assert (
        judge_retry(before_move(stored_game("lost-118"), 72), parse_moves(moves), looks) is result
    )


def test_bad_luck_fails_only_a_try_that_looks():
    before, moves = before_move(stored_game("lost-114"), 2), parse_moves("5S-4")
    assert judge_retry(before, moves, looks=True) is Retry.FAILS
    assert judge_retry(before, moves, looks=True, seconds=0) is Retry.UNKNOWN
    assert judge_retry(before, moves, looks=False) is Retry.HOLDS


def test_a_win_is_compared_with_the_coachs_game_and_the_shortest_line():
    start = Game.new(SHORTEST_WIN.deal, Options(SHORTEST_WIN.draw))
    coached = follow_coach(start)
    coach_moves, shortest = compare_win(SHORTEST_WIN.after(None))
    assert coach_moves == (coached.step.move_count if coached.position.won else None)
    assert reduce(play, shortest, start.position).won
    assert len(shortest) <= len(SHORTEST_WIN.moves)
    with pytest.raises(ValueError, match="won game"):
        compare_win(start)


def test_cancelled_work_gives_no_answer():
    with pytest.raises(CancelledError):
        judge_game(stored_game("lost-118"), cancelled=lambda: True)
    with pytest.raises(CancelledError):
        compare_win(SHORTEST_WIN.after(None), lambda: True)


def test_the_ordinary_player_depends_only_on_the_seed():
    games = [play_ordinarily(Game.new(3), Random(seed)).moves() for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def mean_accuracy(player, draw, deals):
    games = [PLAYERS[player](Game.new(number, Options(draw)), Random(number)) for number in deals]
    return mean(each.accuracy for each in map(judge_game, games) if each.decisions)


@pytest.mark.parametrize("draw", DRAWS)
def test_better_players_are_more_accurate(draw):
    coach, rules, ordinary, random = (mean_accuracy(each, draw, range(1, 9)) for each in PLAYERS)
    assert 100 == coach >= rules > ordinary > random
