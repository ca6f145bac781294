"""The review: what it finds, what it costs, and trying again."""

from functools import partial
from random import Random

import pytest

from klondike_qt.engine import TURN, Game, parse_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.accuracy_keeper import AccuracyKeeper
from klondike_qt.play.events import Notice, Origin, Rewound, Warned
from klondike_qt.play.events.viewer import Judged, Stage, ViewerNotice
from klondike_qt.play.modes import Mode
from klondike_qt.solver import worker
from klondike_qt.solver.outcomes import Outcome
from klondike_qt.solver.protocol import AskCoach, AskJudgement, AskReview
from klondike_qt.storage.store import Store
from tests.games import stored_game
from tests.play.positions import lose, win


def lost(number):
    return stored_game(f"lost-{number}")


def play(table, moves):
    for move in parse_moves(moves) if isinstance(moves, str) else moves:
        table.controller.run(commands.BEST, partial(table.controller.make_move, move))


def run(table, command):
    return table.ask(partial(table.controller.run, command))


def answer_one(table):
    table.solver.answer(worker.answer(table.solver.question, lambda: False))


@pytest.fixture
def jack(table):
    """The open attempt has been lost by the jack of hearts, after a mistake at move 21."""
    table.controller.begin(Game.new(118), Origin.CHOSEN)
    play(table, lost(118).moves())
    return table


def test_it_opens_at_once_and_shows_each_answer_as_it_comes(jack):
    jack.run(commands.REVIEW)
    assert (jack.controller.mode, type(jack.solver.question)) == (Mode.VIEWING, AskJudgement)
    answer_one(jack)
    assert list(jack.viewer.missteps) == [20, 71] and jack.viewer.turning_point is None
    assert type(jack.solver.question) is AskReview and not jack.session.attempt.assisted
    answer_one(jack)
    assert jack.viewer.step == jack.viewer.turning_point == 71 and jack.session.attempt.assisted
    assert jack.advisor.hint is None, "the better move is not given away"


def test_the_fair_part_needs_no_consent_and_is_a_hint(jack):
    jack.preferences[settings.PEEKING_ACCEPTED] = False
    assert ViewerNotice.COUNTS_AS_HINT in run(jack, commands.REVIEW)
    assert (jack.questions, jack.viewer.step, jack.session.attempt.hints) == ([], 20, 1)
    run(jack, commands.TURNING_POINT)
    assert not jack.store.is_assisted(118) and jack.viewer.turning_point is None
    assert Notice.ASSISTED in jack.ask(jack.questions.pop())
    assert jack.viewer.step == jack.viewer.turning_point == 71


def test_stepping_meanwhile_neither_restarts_the_work_nor_is_overruled(jack):
    jack.run(commands.REVIEW)
    question = jack.solver.question
    jack.run(commands.PREVIOUS_STEP)
    assert jack.solver.question is question
    told = jack.ask(lambda: None)
    assert jack.viewer.step == jack.viewer.steps - 1
    assert Warned(Judged(jack.viewer.findings)) in told


def test_the_work_goes_on_after_a_hint_and_a_pause_and_ends_with_the_review(jack):
    jack.run(commands.REVIEW, commands.HINT)
    assert type(jack.solver.question) is AskCoach
    answer_one(jack)
    assert type(jack.solver.question) is AskJudgement
    jack.run(commands.PAUSE)
    assert not jack.solver.busy
    jack.run(commands.PAUSE)
    assert jack.solver.busy
    jack.run(commands.CANCEL)
    assert not jack.solver.busy and jack.viewer.findings is None


def test_one_key_goes_round_the_mistakes(jack):
    run(jack, commands.REVIEW)
    steps = [jack.run(commands.NEXT_MISTAKE)[0].misstep.number for _ in range(3)]
    assert steps == [21, 72, 21]


def test_each_step_has_seen_only_what_had_been_shown_by_then(table):
    game = lost(114)
    table.ask(lambda: table.reviewer.review(game))
    assert table.controller.game.seen == Game.replay(114, game.options, game.moves()[:1]).seen
    answer = table.run(commands.HINT)[0]
    assert (answer.stage, str(table.advisor.hint.move)) == (Stage.ANSWERED, "5C-4")


def test_a_second_try_is_judged_and_leaves_the_attempt_alone(jack):
    own = jack.session.game
    run(jack, commands.REVIEW)
    stages = []
    for moves in ("JH-5", "D", "D D JD-5"):
        jack.run(commands.TRY_AGAIN)
        jack.ask(partial(play, jack, moves))
        stages.append(jack.viewer.at.stage)
    assert stages == [Stage.FAILS, Stage.NOTHING_DECIDED, Stage.HOLDS]
    assert jack.session.game is own
    run(jack, jack.viewer.ways_on[0])
    jack.viewer.go_to(jack.viewer.steps)
    assert jack.controller.position.won and "JD-5" in map(str, jack.controller.game.moves()[71:74])
    jack.run(commands.CANCEL)
    assert (jack.viewer.step, jack.viewer.at.stage) == (71, Stage.FOUND)


def test_a_try_at_a_mere_mistake_looks_at_nothing(jack):
    jack.preferences[settings.FAIR_HINTS] = True
    run(jack, commands.REVIEW)
    jack.run(commands.TRY_AGAIN)
    play(jack, "7D-3")
    assert not jack.solver.question.looks
    jack.solver.work()
    assert jack.viewer.at.stage is Stage.FAILS and not jack.store.is_assisted(118)


def test_playing_on_from_a_try_keeps_its_moves_and_is_an_undo(jack):
    run(jack, commands.REVIEW)
    jack.run(commands.TRY_AGAIN)
    play(jack, "D D JD-5")
    tried = jack.controller.position
    assert Rewound(13) in jack.run(commands.PLAY_ON)
    assert (jack.session.game.position, jack.session.attempt.undos) == (tried, 1)


def test_a_move_inside_a_step_can_be_the_one_that_lost(table):
    game = lost(118)
    table.ask(lambda: table.reviewer.review(Game.new(118).play(*game.moves())))
    assert table.controller.position == Game.replay(118, game.options, game.moves()[:71]).position


def test_a_past_game_marks_its_deal_and_not_the_open_one(table):
    table.controller.review_asked.emit(Game.new(2).play(TURN))
    table.solver.work()
    assert table.viewer.findings.review.outcome is Outcome.NEVER_WINNABLE
    assert table.store.is_assisted(2) and not table.session.attempt.assisted
    assert table.session.attempt.hints == 0


def test_a_review_with_no_answer_marks_nothing(table):
    table.run(commands.TURN, commands.REVIEW)
    table.solver.answer(None)
    table.solver.answer(None)
    assert table.viewer.findings.review.outcome is Outcome.UNDECIDED
    assert (table.session.attempt.assisted, table.session.attempt.hints) == (False, 0)


def test_a_past_win_at_the_deal_being_played_marks_it_and_leads_to_the_shortest_win(table):
    win(table.controller)
    won = table.controller.game
    table.attempts.restart()
    table.ask(lambda: table.reviewer.review(won))
    assert table.session.attempt.assisted
    shortest = table.viewer.findings.comparison.shortest
    table.viewer.go_to(table.viewer.steps)
    table.run(commands.WATCH)
    assert table.viewer.steps == len(shortest) <= won.step.move_count


def test_accuracy_is_kept_for_a_game_that_was_left_before_quitting(jack, tmp_path):
    jack.attempts.deal_now()
    jack.store.close()
    jack.store = store = Store(tmp_path, pytest.fail)
    keeper, turns = AccuracyKeeper(store, jack.solver), []
    keeper.judge_next(lambda: turns.append(1))
    jack.solver.work()
    (record,) = store.history(3)
    assert (record.mistakes, turns) == ((21, 72), [1]) and 70 <= record.accuracy < 100
    assert store.statistics(3).accuracies[0].accuracy == record.accuracy
    keeper.judge_next(pytest.fail)
    assert not jack.solver.busy


def test_a_hint_takes_the_solver_from_the_accuracy_which_then_goes_on(table, qtbot):
    table.preferences[settings.LEVEL] = type(table.preferences[settings.LEVEL])("any")
    lose(table.controller)
    table.attempts.numbered(4)
    table.questions.pop().go()
    table.advisor.wake()
    qtbot.waitUntil(lambda: type(table.solver.question) is AskJudgement)
    table.run(commands.HINT)
    answer_one(table)
    assert table.advisor.hint and table.store.history(3)[0].accuracy is None
    qtbot.waitUntil(lambda: type(table.solver.question) is AskJudgement)
    answer_one(table)
    assert table.store.history(3)[0].accuracy is not None


@pytest.mark.parametrize("seed", range(3))
def test_nothing_done_in_a_review_changes_the_attempt(table, seed):
    game, random = lost(114), Random(seed)
    table.controller.begin(game, Origin.CHOSEN)
    ways = [
        *(commands.NEXT_MISTAKE, commands.TRY_AGAIN, commands.TRY_AGAIN, commands.TURNING_POINT),
        *(commands.HINT, commands.WATCH, commands.UNDO, commands.REDO, commands.PAUSE),
        *(commands.CANCEL, commands.REVIEW, commands.TURN, commands.ACTIVATE, commands.RIGHT),
    ]
    modes = set()
    for _ in range(120):
        table.run(random.choice(ways) if table.viewer.is_open else commands.REVIEW)
        if table.solver.busy and random.random() < 0.7:
            answer_one(table)
        modes.add(table.controller.mode)
        assert table.session.game is game
        assert not table.viewer.is_open or len(table.viewer.ways_on) == 2
    assert Mode.TRYING in modes
