"""Each place keeps its game, and looking never improves a figure."""

from datetime import date, timedelta
from functools import partial
from random import Random

import pytest

from klondike_qt.engine import TURN, Game, legal_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.guide import move_old_guide
from klondike_qt.play.attempts.result import win_result
from klondike_qt.play.attempts.starting import Cost, Stake
from klondike_qt.play.events import Notice, Origin, Rewound, Warned
from klondike_qt.play.session import Session, new_attempt
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.store import Store
from tests.games import SHORTEST_WIN as WIN
from tests.play.positions import lose, win

DAY = date(2026, 7, 26)


def figures(table, assisted=True):
    return [table.store.statistics(draw, assisted) for draw in (1, 3)]


def played(table):
    return sum(found.played for found in figures(table))


def start_in_each_place(table):
    """One, two and three turns of the stock."""
    table.run(commands.TURN)
    table.attempts.daily(DAY)
    table.run(commands.TURN, commands.TURN)
    table.guide.start()
    table.run(*[commands.TURN] * 3)


def test_going_between_places_costs_nothing_and_each_resumes(table):
    start_in_each_place(table)
    for turns, place in enumerate(Place, 1):
        table.attempts.go_to(place)
        assert (table.session.place, table.controller.game.step.number) == (place, turns)
    assert (table.questions, played(table), bool(table.guide.taught)) == ([], 0, True)


def test_every_place_is_on_the_disk_without_a_goodbye(table, tmp_path):
    start_in_each_place(table)
    store = Store(tmp_path, pytest.fail)
    session = Session(store, store.load())
    assert session.place is Place.PRACTICE
    assert [session.game_in(place).game.step.number for place in Place] == [1, 2, 3]
    store.close()


def test_each_place_has_its_own_clock(table):
    table.run(commands.TURN)
    table.session.clock.reset(70)
    table.attempts.daily(DAY)
    assert table.session.clock.read() == 0
    table.run(commands.NEW)
    assert (table.session.clock.read(), table.controller.game.number) == (70, 3)


def test_new_deal_from_another_place_deals_if_no_own_game_is_under_way(table):
    table.attempts.daily(DAY)
    table.run(commands.TURN, commands.NEW)
    assert (table.questions, table.session.place) == ([], Place.OWN)
    assert table.controller.game.number != 3 and table.session.attempt.level == "winnable"


def test_replacing_a_game_that_waits_asks_and_is_its_loss(table):
    start_in_each_place(table)
    table.attempts.daily(DAY - timedelta(1))
    (question,) = table.questions
    assert question.stake == Stake(Cost.LOSS, Place.DAILY)
    question.go()
    assert [(r.day, r.won, r.moves) for r in table.store.history(3)] == [(DAY, False, 2)]


def test_the_daily_deal_resumes_after_a_change_of_draw(table):
    start_in_each_place(table)
    table.preferences[settings.DRAW] = 1
    table.attempts.daily(DAY)
    assert (table.questions, table.controller.game.step.number) == ([], 2)


def test_a_guided_game_of_store_2_moves_to_practice_with_its_lesson(table):
    table.controller.begin(Game.new(3).play(TURN), Origin.OPENED, new_attempt(Kind.OPENED))
    table.preferences[settings.GUIDE_PLACE] = {
        "attempt": table.session.attempt.key,
        "lesson": "ASK",
    }
    move_old_guide(table.store, table.preferences, table.dealer)
    table.controller.follow_store()
    table.controller.present(Origin.RESUMED)
    assert (table.session.place, table.guide.taught.lesson.name) == (Place.PRACTICE, "ASK")
    assert not table.store.game_in(Place.OWN).game.can_undo


def test_playing_on_from_a_win_is_practice_and_restarts_at_its_step(table):
    win(table.controller)
    before = figures(table)
    table.ask(table.reviewer.review_own_game)
    table.viewer.go_to(len(WIN.moves) - 2)
    table.reviewer.play_on()
    for _ in range(2):
        for move in WIN.moves[-2:]:
            table.controller.make_move(move)
        assert table.controller.position.won
        table.attempts.restart()
    assert (table.session.place, figures(table)) == (Place.PRACTICE, before)


def test_playing_on_from_the_review_of_the_open_game_is_a_rewind(table):
    last_winnable, key = lose(table.controller), table.session.attempt.key
    table.run(commands.TURN)
    table.ask(table.reviewer.review_own_game)
    assert Rewound(2) in table.ask(table.reviewer.play_on)
    assert (table.questions, played(table), table.session.attempt.key) == ([], 0, key)
    assert (table.session.game.position, table.viewer.is_open) == (last_winnable, False)


def test_a_loss_that_was_reviewed_stays_among_the_unassisted(table):
    lose(table.controller)
    table.ask(table.reviewer.review_own_game)
    table.attempts.deal_now()
    assert table.store.statistics(3, False).played == 1


def test_a_hint_or_a_look_in_one_place_reaches_the_same_deal_in_another(table):
    table.controller.begin(Game.new(172), Origin.CHOSEN)
    table.run(commands.TURN)
    table.guide.start()  # It has that deal too.
    table.ask(table.advisor.show_hint)
    table.ask(table.advisor.tell_verdict)
    assert Notice.IS_ASSISTED in table.run(commands.NEW)
    assert (table.session.attempt.hints, table.session.attempt.assisted) == (1, True)


def test_no_mark_is_silent(table):
    assert Notice.DEAL_MARKED in table.ask(lambda: table.reviewer.review(Game.new(2).play(TURN)))
    assert Notice.IS_ASSISTED in table.ask(lambda: table.attempts.numbered(2))
    table.attempts.numbered(3)
    table.store.mark_assisted(3)  # As an import does.
    assert table.ask(table.controller.follow_store) == [Notice.IS_ASSISTED]
    table.attempts.numbered(4)
    table.preferences[settings.WARN_LOST] = True
    table.advisor.wake()
    assert Warned(Notice.IS_ASSISTED) in table.ask(table.advisor._work_in_background)


@pytest.mark.parametrize(("days_ago", "state"), [(0, DayState.WON), (5, DayState.WON_LATE)])
def test_a_daily_win_earns_what_the_calendar_shows(table, days_ago, state):
    day = utc_today() - timedelta(days_ago)
    win(table.controller, day)
    assert win_result(table.session).daily.state is table.store.day_state(day) is state


class Cheat:
    """Tries every way to a quick win, except playing well by itself."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        advisor, attempts = table.advisor, table.attempts
        table.handlers |= {
            commands.ASK_WINNABLE: advisor.tell_verdict,
            commands.WAY_BACK: advisor.go_back,
            commands.OPEN_CARDS: table.peeking.toggle_open_cards,
            commands.RESTART: attempts.restart,
            commands.GUIDE: table.guide.start,
            **{command: partial(attempts.go_to, at) for command, at in commands.PLACES.items()},
        }
        simple = [
            *(commands.HINT, commands.ASK_WINNABLE, commands.OPEN_CARDS, commands.WATCH),
            *(commands.REVIEW, commands.PLAY_ON, commands.PLAY_ON, commands.RESTART),
            *(commands.UNDO, commands.CLOSE_VIEWER, commands.GUIDE, *commands.PLACES),
        ]
        self.ways = [partial(table.controller.run, command) for command in simple]
        self.ways += [self.choose, self.wander, self.skip, self.past, *[self.use_a_look] * 3]

    def act(self):
        table = self.table
        table.ask(self.random.choice(self.ways))
        while table.questions:
            table.questions.pop().go()

    def choose(self):
        kind = self.random.choice((Kind.GAME, Kind.DAILY))
        attempt = new_attempt(kind, day=DAY if kind is Kind.DAILY else None)
        deal = self.random.choice((WIN.deal, 3))
        self.table.attempts.start(Game.new(deal, WIN.after(0).options), Origin.CHOSEN, attempt)

    def wander(self):
        if moves := legal_moves(self.table.controller.position):
            self.move(self.random.choice(moves))

    def move(self, move):
        controller = self.table.controller
        controller.run(commands.BEST, partial(controller.make_move, move))

    def skip(self):
        if self.table.viewer.is_open:
            self.table.viewer.go_to(max(0, self.table.viewer.steps - 1))

    def past(self):
        record = self.random.choice(self.table.store.history(WIN.draw))
        self.table.reviewer.review(self.table.store.game_of(record))
        self.table.solver.work()
        self.table.attempts.play_again(record)

    def use_a_look(self):
        """Learn a winning line in one place, and play it in any that has the same table."""
        table, lines = self.table, []
        position = table.controller.position
        table.ask(lambda: table.advisor.with_solution(lines.append))
        table.attempts.go_to(self.random.choice(list(Place)))
        for move in lines[0] if lines and table.controller.position == position else ():
            self.move(move)


@pytest.mark.parametrize("seed", range(6))
def test_no_looks_reviews_or_changes_of_place_improve_a_figure(table, seed):
    def bests():
        return [(s.best_seconds, s.fewest_moves) for s in figures(table)]

    table.controller.begin(WIN.after(0), Origin.CHOSEN)
    table.session.clock.reset(500)
    for move in WIN.moves:
        table.controller.make_move(move)
    cheat, honest, rate = Cheat(table, Random(seed)), bests(), 1.0
    score = table.store.statistics(WIN.draw).best_score
    for _ in range(60):
        cheat.act()
        now = table.store.statistics(WIN.draw, False)
        assert (bests(), now.won, now.best_score) == (honest, 1, score)
        assert now.win_rate <= rate
        rate = now.win_rate
    assert sum(record.won for record in table.store.records()) > 1, "the cheat never won"


def test_a_win_by_hints_sets_no_best(table):
    table.controller.begin(WIN.after(0), Origin.CHOSEN)
    table.ask(table.advisor.show_hint)
    for move in WIN.moves:
        table.controller.make_move(move)
    found = table.store.statistics(WIN.draw)
    assert (found.won, found.best_seconds, found.fewest_moves) == (1, None, None)
