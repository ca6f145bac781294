"""The review in the window: what it says and marks, and trying again by each device."""

from datetime import date

from klondike_qt.engine import Game, Pile, parse_card
from klondike_qt.play import settings
from klondike_qt.play.events import Origin
from klondike_qt.play.events.viewer import Stage
from klondike_qt.play.modes import Mode
from klondike_qt.play.session import new_attempt
from klondike_qt.storage.kinds import Kind
from tests.gamepad import Hands, needs_sdl
from tests.games import SHORTEST_WIN
from tests.input.test_gamepad import choose
from tests.input.test_switches import step_to
from tests.play.test_review import lost


def review(player, game, attempt=None):
    player.controller.begin(game, Origin.CHOSEN, attempt)
    player.press("Ctrl+E")
    player.wait_until(lambda: not player.app.viewer.findings.waiting_for)
    player.settle()
    return player.window.viewer_bar


def wait_for(player, stage):
    player.wait_until(lambda: player.app.viewer.at.stage is stage)


def test_the_cause_is_said_and_marked_until_the_player_tries_again(player):
    bar, blame = review(player, lost(118)), player.board.marks.blame
    assert "jack of hearts took the only place for jack of diamonds." in bar.finding.text()
    jack = player.board.table.layout.card(parse_card("JH"))
    assert blame.rings.bounds.contains(jack.toRectF()) and blame.tag
    assert (bar.timeline.mistakes, bar.timeline.turning_point) == ([20], 71)
    bar.lead.click()
    assert blame.rings.bounds.isEmpty() and not blame.tag and "jack" not in bar.finding.text()
    for where in (Pile.STOCK, Pile.STOCK, parse_card("JD"), Pile.COLUMN_5):
        player.click(where)
    wait_for(player, Stage.HOLDS)
    assert bar.lead.text() == "Watch the win"


def test_taking_an_ace_is_explained_with_a_tip_for_draw_three(player):
    assert "taking ace of diamonds shifted the triples" in review(player, lost(107)).finding.text()
    assert "even an ace" in player.press("H")


def test_bad_luck_gets_one_judgement_and_an_answer_that_says_that_it_looks(player):
    review(player, lost(114))
    said = player.press("H")
    assert (
        "no move was clearly better. With every card known, this wins instead: 5 of clubs" in said
    )
    assert "Hint:" not in said


def test_a_win_is_set_beside_the_coach_and_the_shortest_line(player):
    review(player, SHORTEST_WIN.after(len(SHORTEST_WIN.moves)))
    for part in ("Accuracy ", f"You won in {len(SHORTEST_WIN.moves)} moves. The coach", "shortest"):
        assert part in player.message


def test_short_lines_fit_the_display_and_stepping_gives_the_whole(player):
    player.preferences[settings.SHORT_NAMES] = True
    player.app.store.mark_assisted(114)
    review(player, lost(114))
    assert player.message == "5-S blocks 5C: move 2 lost. 100%."
    assert "took the only place" in player.press("D D D")
    for keys in ("H", "Y", "J"):
        player.press(keys)
        assert 0 < len(player.message) <= 40, player.message


def test_a_pause_on_the_daily_deal_hides_the_marks_and_keeps_the_try(player):
    review(player, lost(114), new_attempt(Kind.DAILY, day=date(2026, 7, 26)))
    player.press("Ctrl+P")
    assert player.board.marks.blame.rings.bounds.isEmpty()
    player.press("Ctrl+P Y Ctrl+P Space")
    assert player.controller.mode is Mode.TRYING and player.controller.game.step.number == 1
    player.press("1 Return Esc")
    assert player.controller.mode is Mode.TRYING and not player.controller.held
    player.press("1 P")
    wait_for(player, Stage.HOLDS)
    player.press("Esc Esc")
    assert player.controller.game.moves() == lost(114).moves()


def test_two_switches_try_again(player):
    review(player, lost(114))
    player.preferences[settings.SWITCHES] = 2
    assert player.press("Space") == "Try again"
    player.press("Return")
    step_to(player, "5 of clubs")
    wait_for(player, Stage.HOLDS)
    assert player.press("Space") == "Watch the win"
    player.press("Return")
    player.wait_until(lambda: not player.app.viewer.shows_review)


@needs_sdl
def test_a_controller_tries_again(player):
    hands = Hands(player)
    review(player, lost(114))
    choose(hands, "Try again")
    assert player.controller.mode is Mode.TRYING and player.board.handles.has_focus()
    hands.press("north")
    wait_for(player, Stage.HOLDS)
    hands.press("east")
    assert player.controller.mode is Mode.VIEWING


def test_an_open_statistics_dialog_takes_an_accuracy_without_losing_its_place(player):
    for number in (3, 4, 5):
        player.begin(Game.new(number))
        player.press("Space")
    player.press("Ctrl+T")
    dialog = player.dialog
    dialog.history.selectRow(1)
    assert dialog.accuracy.isHidden()
    player.app.store.keep_accuracy(dialog.history.current_record, 90, (7,))
    player.settle()
    assert dialog.history.currentIndex().row() == 1
    assert "accuracy 90%, 1 mistake" in dialog.history.currentIndex().data()
    assert dialog.accuracy.isVisible() and dialog.accuracy.item(0).text().endswith("90% in 1 game")


def test_a_long_finding_may_resize_the_table_before_its_position_is_drawn(player):
    player.window.resize(560, 480)
    player.begin(lost(107))
    player.press("W Ctrl+E")
    height = player.board.height()
    player.wait_to_hear("lost the game")
    player.settle()
    assert player.board.height() < height
    player.assert_in_agreement()
