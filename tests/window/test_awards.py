"""Awards as the player meets them: told once with a result, and listed in Statistics."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale

from klondike_qt.board.art.awards import medal, sketch
from klondike_qt.engine import Game, auto_finish
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.accuracy_keeper import AccuracyKeeper
from klondike_qt.play.events import Origin
from klondike_qt.play.tasks.task import puzzle_task
from klondike_qt.storage.awards.award import Award
from klondike_qt.storage.contents import Contents, Entry
from tests.dialogs.checks import rows
from tests.games import SHORTEST_WIN
from tests.play.positions import win
from tests.storage.samples import NOON, random_records, record

FIRST = "2 new awards: Winner, On your own."
FAULTLESS = "1 new award: Faultless."


@pytest.fixture(autouse=True)
def judged_by_the_test(monkeypatch):
    monkeypatch.setattr(AccuracyKeeper, "judge_next", lambda *_, **__: None)


def medals(player):
    player.wait_until(lambda: player.window.panels.shown)
    tiles = player.window.panels.shown.awards.tiles
    return [award for award, tile in tiles.items() if tile.isVisible()]


def take_in(player, records):
    player.app.store.import_contents(Contents(list(map(Entry, records))))


@pytest.mark.parametrize("short", [False, True])
def test_awards_follow_the_news_of_the_win_and_are_told_once(player, launch, short):
    player.preferences[settings.SHORT_NAMES] = short
    win(player.controller)
    assert f"You won! {FIRST} Time" in " ".join(player.listener.heard)
    assert medals(player) == [Award.WINNER, Award.UNAIDED] and "award" not in player.line
    assert "award" not in player.press("Ctrl+Z Ctrl+Y") and player.position.won
    resumed = launch()
    assert "award" not in resumed.message
    win(resumed.controller)
    assert "award" not in resumed.message and medals(resumed) == []


def test_an_award_is_told_with_the_result_of_a_task(player):
    task = puzzle_task(1)
    player.app.attempts.task(task)
    for move in task.solution:
        player.controller.make_move(move)
    assert "! 1 new award: The key." in player.message
    assert medals(player) == [Award.FIRST_PUZZLE]


def test_awards_of_imported_games_are_not_told(player):
    take_in(player, random_records(400))
    assert "award" not in player.press("Space")
    win(player.controller)
    assert "You won! 1 new award: On your own. Time" in player.message
    assert medals(player) == [Award.UNAIDED]


def test_an_award_for_accuracy_joins_the_panel_later(player):
    win(player.controller)
    medals(player)
    player.listener.heard.clear()
    player.app.store.keep_accuracy(player.app.session.last_record, 100, ())
    assert player.wait_to_hear(FAULTLESS) == FAULTLESS
    assert medals(player) == [Award.WINNER, Award.UNAIDED, Award.FAULTLESS]


def test_an_award_for_accuracy_reaches_a_player_who_has_moved_on(player):
    win(player.controller)
    won = player.app.session.last_record
    player.press("N")
    player.app.store.keep_accuracy(won, 100, ())
    player.wait_to_hear(FAULTLESS)
    assert player.line == FAULTLESS


def test_an_old_game_that_is_judged_at_start_up_is_only_listed(player):
    old = record(hints=0, undos=0)
    take_in(player, [old])
    player.app.store.keep_accuracy(old, 100, ())
    assert Award.FAULTLESS in player.app.store.awards_of(old) and "award" not in player.message


def test_a_game_that_is_left_as_good_as_won_tells_its_awards_in_the_line(player):
    player.begin(SHORTEST_WIN.after(0))
    player.app.session.advance(SHORTEST_WIN.after(-2))
    assert auto_finish(player.position)
    player.controller.begin(Game.new(5), Origin.CHOSEN)
    assert player.line == FIRST and player.message.endswith(FIRST)


def test_statistics_list_every_award_with_what_it_takes(player):
    QLocale.setDefault(QLocale("en_GB"))
    take_in(player, [replace(record(deal=deal), ended=NOON) for deal in range(3)])
    player.controller.run(commands.STATISTICS)
    player.settle()
    assert player.press("Shift+Tab Shift+Tab Left") == f"Awards earned: 1 of {len(Award)}."
    player.press("Tab")
    listed = player.dialog.awards
    assert listed.hasFocus() and listed.count() == len(Award)
    assert rows(listed)[0] == "Winner. Earned on 26 July 2026. Win a game."
    assert rows(listed)[1] == "Ten wins. 3 of 10 so far. Win ten different deals."
    assert rows(listed)[4] == "Comeback. Not earned yet. Win a deal that you have lost before."
    player.press("Shift+Tab Right")
    assert player.dialog.history.isVisible() and not listed.isVisible()


def test_each_award_has_its_own_picture_and_an_unearned_one_another_shape(player):
    def covered(image):
        return sum(image.pixelColor(x, y).alpha() > 128 for x in range(24) for y in range(24))

    earned = [medal(award, 24, 1).toImage() for award in Award]
    assert len({bytes(image.constBits()) for image in earned}) == len(Award)
    for award, image in zip(Award, earned, strict=True):
        unearned = sketch(award, 24, 1, "#000000", "#ffffff").toImage()
        assert 0 < covered(unearned) < 0.8 * covered(image), award
