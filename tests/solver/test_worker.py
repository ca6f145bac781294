import subprocess
import sys
from random import Random

import psutil
import pytest

from klondike_qt.engine import DECK, TURN, Game, Options, Scoring, deal
from klondike_qt.solver import protocol, way_back
from klondike_qt.solver.coach import coach_hint
from klondike_qt.solver.deals import Level
from klondike_qt.solver.grading import find_deal
from klondike_qt.solver.hints import Caution, Hint, Reason, Restraint
from klondike_qt.solver.outcomes import Outcome, Retry, Review
from klondike_qt.solver.protocol import (
    AskCoach,
    AskReview,
    Cancel,
    Coached,
    DealFound,
    FindDeal,
    LastWinnable,
    Reviewed,
    Solve,
    Solved,
    Verdict,
    WayBack,
    decode,
    encode,
)
from klondike_qt.solver.review.accuracy import judge_game
from klondike_qt.solver.review.comparison import compare_win
from klondike_qt.solver.review.losing_move import review_game
from klondike_qt.solver.solve import Decision, decide
from klondike_qt.solver.way_back import last_winnable
from tests.games import SHORTEST_WIN, wander
from tests.solver.positions import wins

PATIENCE = 60  # Seconds; reached only when a test fails.
ENDLESS = Solve(1, deal(1), 3600)  # The hardest loss of the first thousand deals.
ODD_RULES = Options(1, 3, False, Scoring.VEGAS)
HINT = Hint(TURN, Reason.TURN_TO_REACH, DECK[0], 2, Caution(Restraint.KEEP_DOWN, DECK[17], DECK[3]))


@pytest.mark.parametrize(
    "message",
    [
        Solve(1, wander(Game.new(5, ODD_RULES), Random(1), 90).position, 0.5),
        LastWinnable(2, 7, ODD_RULES, [(TURN,), tuple(SHORTEST_WIN.moves)], 2),
        FindDeal(3, ODD_RULES, Level.HARD, 2**64 - 1),
        Cancel(4),
        Solved(5, Verdict.WINNABLE, tuple(SHORTEST_WIN.moves)),
        Solved(6, Verdict.UNKNOWN, ()),
        WayBack(7, None, True),
        DealFound(8, 0),
        LastWinnable(9, "kpat:1", ODD_RULES, [], 2),
        Coached(10, None),
        Coached(11, HINT),
        Reviewed(12, Review(Outcome.WON)),
        Reviewed(13, Review(Outcome.MISTAKE, 3, 5, TURN, HINT)),
    ],
    ids=lambda message: type(message).__name__,
)
def test_a_message_is_one_line_and_reads_back_the_same(message):
    line = encode(message)
    assert line.index(b"\n") == len(line) - 1
    assert repr(decode(line)) == repr(message)


@pytest.mark.parametrize("number", [5, "pysol:24"])
def test_a_game_is_sent_with_its_steps_and_the_cards_that_undo_has_hidden_again(number):
    game = Game.new(number, ODD_RULES).play(TURN, TURN).play(TURN).play(TURN).undo()
    read = decode(encode(AskCoach(1, game))).game
    assert (read.number, read.position, read.seen) == (number, game.position, game.seen)
    assert [step.moves for step in read.steps()] == [(), (TURN, TURN), (TURN,)]


def test_a_game_of_more_steps_than_python_can_nest_is_sent_whole():
    game = Game.replay(5, Options(), [TURN] * 2 * sys.getrecursionlimit())
    assert decode(encode(AskCoach(1, game))).game.moves() == game.moves()


def test_a_line_that_windows_has_ended_in_its_own_way_reads_the_same():
    assert decode(encode(ENDLESS).replace(b"\n", b"\r\n")) == ENDLESS


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b"3", encode(Cancel(1))[:24]])
def test_anything_else_is_refused(line):
    with pytest.raises(ValueError, match="not a solver message"):
        decode(line)


def test_the_windows_process_loads_no_search():
    imports = "from klondike_qt.solver import deals, fair, hints, outcomes, protocol"
    use = "deals.reserve_deal(deals.Options(), deals.Level.EASY, deals.Random())"
    code = f"import sys; {imports}; {use}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "klondike_qt.solver.fair" in modules
    assert "klondike_qt.solver.search" not in modules


def lost_game():
    """A game played carelessly from a winnable deal, and the last step that could be won."""
    for seed in range(100):
        game = wander(Game.new(3), Random(seed), 60)
        verdicts = [decide(step.position, nodes=3000).verdict for step in game.steps()]
        if verdicts[-1] is Verdict.UNWINNABLE and Verdict.UNKNOWN not in verdicts:
            return game, verdicts.index(Verdict.UNWINNABLE) - 1
    raise AssertionError("careless play never lost")


def test_the_way_back_from_a_deal_that_never_could_be_won():
    positions = [step.position for step in wander(Game.new(2), Random(1), 9).steps()]
    assert last_winnable(positions, PATIENCE) == (None, True)


def test_the_way_back_in_a_game_that_can_still_be_won_is_no_way_at_all():
    positions = [step.position for step in SHORTEST_WIN.after(40).steps()]
    assert last_winnable(positions, PATIENCE) == (40, True)


def test_the_way_back_goes_round_a_position_too_hard_to_decide(monkeypatch):
    verdicts = [Verdict.WINNABLE] * 4 + [Verdict.UNKNOWN] * 2 + [Verdict.UNWINNABLE] * 3
    asked = []

    def scripted(index, nodes, cancelled):
        asked.append(index)
        return Decision(verdicts[index], [], nodes)

    monkeypatch.setattr(way_back, "decide", scripted)
    assert last_winnable(range(9), PATIENCE, lambda: len(asked) > 20) == (3, False)
    assert last_winnable(range(9), 0) == (None, False)


class Worker(subprocess.Popen):
    def send(self, *messages):
        self.stdin.write(b"".join(map(encode, messages)))
        self.stdin.flush()

    def ask(self, message):
        self.send(message)
        return decode(self.stdout.readline())

    def start_endless_search(self, request=ENDLESS):
        self.ask(Solve(0, deal(2), PATIENCE))
        process = psutil.Process(self.pid)
        family = [process, *process.children()]  # On Windows a launcher starts Python.

        def seconds():
            return sum(each.cpu_times().user for each in family)

        before = seconds()
        self.send(request)
        while seconds() < before + 0.05:
            with pytest.raises(subprocess.TimeoutExpired):
                self.wait(0.01)


@pytest.fixture
def worker():
    # As in a windowed bundle, which has no standard streams in Python.
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None"
    code += "; from klondike_qt.solver.worker import main; main()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with Worker([sys.executable, "-c", code], **pipes) as process:
        yield process
        process.kill()


def test_the_worker_answers_each_kind_of_request(worker):
    solved = worker.ask(Solve(1, deal(3), PATIENCE))
    assert (solved.id, solved.verdict) == (1, Verdict.WINNABLE)
    assert wins(deal(3), solved.moves)
    assert worker.ask(Solve(2, deal(2), PATIENCE)) == Solved(2, Verdict.UNWINNABLE, ())
    assert worker.ask(Solve(3, deal(1), 0)) == Solved(3, Verdict.UNKNOWN, ())
    number = find_deal(Options(), Level.EASY, 9)
    assert worker.ask(FindDeal(4, Options(), Level.EASY, 9)) == DealFound(4, number)
    game, last = lost_game()
    steps = [step.moves for step in game.steps()[1:]]
    assert worker.ask(LastWinnable(5, 3, Options(), steps, PATIENCE)) == WayBack(5, last, True)
    assert worker.ask(AskCoach(6, game)) == Coached(6, coach_hint(game))
    assert worker.ask(AskReview(7, game, PATIENCE)) == Reviewed(7, review_game(game, PATIENCE))


def test_the_parts_of_a_review_are_separate_requests(worker):
    won = SHORTEST_WIN.after(None)
    opening = len(SHORTEST_WIN.moves) - 60
    judged = worker.ask(protocol.AskJudgement(1, won, opening))
    assert judged == protocol.JudgementMade(1, judge_game(won, opening))
    assert worker.ask(protocol.AskComparison(2, won)) == protocol.Compared(2, compare_win(won))
    retried = worker.ask(protocol.AskRetry(3, Game.new(3), (TURN,), True, PATIENCE))
    assert retried == protocol.Retried(3, Retry.NOTHING_DECIDED)


def test_a_new_request_cancels_a_review(worker):
    worker.start_endless_search(AskReview(1, Game.new(1), 3600))
    assert worker.ask(Solve(2, deal(2), PATIENCE)).id == 2


@pytest.mark.parametrize("first", [[], [Cancel(1)]])
def test_a_new_request_cancels_the_running_one(worker, first):
    worker.start_endless_search()
    worker.send(*first)
    assert worker.ask(Solve(2, deal(2), PATIENCE)).id == 2


def test_the_worker_ends_in_mid_search_when_its_input_closes(worker):
    worker.start_endless_search()
    worker.stdin.close()
    assert worker.wait(PATIENCE) == 0
    assert worker.stdout.read() == worker.stderr.read() == b""


def test_the_worker_reports_a_bad_request_and_carries_on(worker):
    worker.stdin.write(b"nonsense\n")
    assert worker.ask(Solve(1, deal(2), PATIENCE)).id == 1
    assert b"not a solver message" in worker.stderr.readline()


@pytest.mark.skipif(sys.platform == "win32", reason="priorities are classes there, not numbers")
def test_the_worker_runs_at_a_lower_priority(worker):
    worker.ask(Solve(1, deal(2), PATIENCE))
    assert psutil.Process(worker.pid).nice() >= min(psutil.Process().nice() + 1, 19)
