from klondike_qt.engine import Game, Options, is_take_back, parse_card, parse_moves
from klondike_qt.solver.coach import coach_hint, follow_coach
from klondike_qt.solver.coach.teaching import teach
from klondike_qt.solver.hints import Caution, Reason, Restraint
from tests.games import stored_game


def test_an_endgame_is_finished_in_the_plain_way():
    game = stored_game("coach-endgame")
    assert str(coach_hint(game).move) == "7S-F"
    steps = follow_coach(game).steps()[game.step.number + 1 :]
    assert steps[-1].position.won
    assert len(steps) <= 36
    assert not any(is_take_back(step.previous.position, step.moves[0]) for step in steps)


def test_a_take_back_says_what_it_is_for():
    position = stored_game("coach-endgame").position
    assert teach(position, parse_moves("7D-3 6S-3"))[1:3] == (Reason.MAKES_PLACE, parse_card("6S"))
    for_the_six = teach(position, parse_moves("7D-3 6D-5"))
    assert for_the_six[1:3] == (Reason.CLEARS_FOUNDATION, parse_card("6D"))


def test_passing_over_a_card_that_could_be_turned_up_is_explained_once():
    game = Game.replay(20, Options(), parse_moves("AD-F D D D D D D D D 4D-2"))
    plan = parse_moves("D D D D D D 10S-3 9D-3")
    caution = Caution(Restraint.UNCOVER_OTHER, parse_card("7C"), parse_card("9D"))
    assert teach(game.position, plan, game.undo().position).caution == caution
    assert teach(game.play(plan[0]).position, plan[1:], game.position).caution != caution
