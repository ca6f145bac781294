import json

import pytest

from klondike_qt.engine import Game, Options, Scoring, parse_card, parse_moves
from klondike_qt.tasks.goals import (
    GoalError,
    Hidden,
    Home,
    Progress,
    Score,
    Status,
    TurnUp,
    Win,
    format_goal,
    parse_goal,
    progress,
)
from tests.games import SHORTEST_WIN

GOING, REACHED, PASSED = Status.UNDER_WAY, Status.REACHED, Status.LIMIT_PASSED
ACES = Home((parse_card("AD"), parse_card("AH")))


def played(moves, **options):
    """Deal 3, where AH lies on 3D, AD is alone in column 1, and 4C lies on four cards."""
    return Game.replay(3, Options(**options), parse_moves(moves))


@pytest.mark.parametrize(
    ("data", "goal"),
    [
        ({"kind": "turn-up", "moves": 4}, TurnUp(4)),
        ({"kind": "home", "cards": ["AD", "AH"]}, ACES),
        ({"kind": "hidden", "count": 0}, Hidden(0)),
        ({"kind": "score", "points": 300}, Score(300)),
        ({"kind": "win"}, Win()),
        ({"kind": "win", "moves": 140}, Win(140)),
    ],
)
def test_goals_as_json(data, goal):
    assert parse_goal(json.dumps(data)) == goal
    assert json.loads(format_goal(goal)) == data


def test_an_attempt_with_no_goal_is_to_be_won():
    assert parse_goal("") == Win()


@pytest.mark.parametrize(
    "text",
    [
        "win",
        "[]",
        pytest.param("[" * 100_000, id="nested"),
        '{"kind": "juggle"}',
        '{"kind": "turn-up"}',
        '{"kind": "turn-up", "moves": 0}',
        '{"kind": "turn-up", "moves": true}',
        '{"kind": "win", "moves": "140"}',
        '{"kind": "win", "passes": 1}',
        '{"kind": "score", "points": 300, "moves": 20}',
        '{"kind": "hidden", "count": -1}',
        '{"kind": "home", "cards": []}',
        '{"kind": "home", "cards": "AD"}',
        '{"kind": "home", "cards": ["AD", "AD"]}',
        '{"kind": "home", "cards": ["1D", ["AD"]]}',
    ],
)
def test_what_is_no_goal_is_refused(text):
    with pytest.raises(GoalError, match="is not a goal"):
        parse_goal(text)


@pytest.mark.parametrize(
    ("goal", "moves", "opening", "expected"),
    [
        (TurnUp(2), "", 0, (GOING, 0, 1, 0, 2)),
        (TurnUp(2), "D D AD-F D", 0, (GOING, 0, 1, 1, 1)),
        (TurnUp(2), "D AD-F D AH-F", 0, (REACHED, 1, 1, 2, 0)),
        (TurnUp(1), "AD-F", 0, (PASSED, 0, 1, 1, 0)),
        (TurnUp(1), "AD-F AH-F", 0, (PASSED, 1, 1, 2, 0)),
        (TurnUp(1), "AD-F AH-F", 1, (REACHED, 1, 1, 1, 0)),
        (TurnUp(1), "AH-F D", 1, (GOING, 0, 1, 0, 1)),
        (TurnUp(1), "AH-F AD-F", 0, (REACHED, 1, 1, 1, 0)),
        (TurnUp(1), "", 5, (GOING, 0, 1, 0, 1)),
        (ACES, "D AH-F", 0, (GOING, 1, 2, 2, None)),
        (ACES, "AH-F AD-F D", 1, (REACHED, 2, 2, 1, None)),
        (Hidden(18), "AH-F", 0, (GOING, 1, 3, 1, None)),
        (Hidden(18), "AH-F", 1, (GOING, 0, 2, 0, None)),
        (Hidden(20), "AH-F", 0, (REACHED, 1, 1, 1, None)),
        (Score(20), "AH-F", 0, (GOING, 15, 20, 1, None)),
        (Score(20), "AH-F AD-F", 0, (REACHED, 20, 20, 2, None)),
        (Win(), "AH-F D", 0, (GOING, 1, 52, 2, None)),
        (Win(2), "AH-F D", 0, (PASSED, 1, 52, 2, 0)),
    ],
)
def test_progress(goal, moves, opening, expected):
    assert progress(goal, played(moves), opening) == Progress(*expected)


def test_undo_takes_a_passed_limit_back():
    assert progress(TurnUp(1), played("AD-F").undo()).status is GOING


def test_the_score_is_the_standard_one_and_stays_reached_when_points_are_lost():
    game = played("AH-F" + " D" * 25, draw=1, scoring=Scoring.VEGAS)
    assert game.position.points == 0
    assert progress(Score(15), game).status is REACHED


def test_a_step_of_several_moves_is_judged_move_by_move():
    step = Game.new(3).play(*parse_moves("AH-F AD-F"))
    assert progress(TurnUp(1), step) == Progress(REACHED, 1, 1, 1, 0)
    assert progress(TurnUp(1), Game.new(3).play(*parse_moves("AD-F AH-F"))).status is PASSED


def test_a_win_may_take_every_allowed_move_and_no_more():
    moves = SHORTEST_WIN.moves
    game = Game.replay(SHORTEST_WIN.deal, Options(SHORTEST_WIN.draw), moves)
    assert progress(Win(), game).status is REACHED
    assert progress(Win(len(moves)), game).status is REACHED
    assert progress(Win(len(moves) - 1), game).status is PASSED
    assert progress(Win(len(moves) - 1), game, opening=1).status is REACHED
