"""Puzzles in the real window: the stock, hints, themes, the rating and own mistakes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from klondike_qt.app.launch import main
from klondike_qt.board.art.tags import stock_tiles
from klondike_qt.engine import Game, Options, Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.play.events import Origin
from klondike_qt.play.modes import Mode
from klondike_qt.play.tasks.task import puzzle_task
from klondike_qt.solver.review.accuracy import judge_game
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.puzzle_results import PuzzleResults
from klondike_qt.storage.store import Store
from klondike_qt.tasks.goals import Win
from klondike_qt.tasks.puzzles import Theme, all_puzzles, puzzle
from klondike_qt.window.panels.panels import Moment
from tests.play.test_review import lost

A_WIN = next(number for number, found in enumerate(all_puzzles(), 1) if found.goal == Win())


def solve(player):
    for move in puzzle_task(int(player.app.session.attempt.task)).solution:
        player.controller.make_move(move)
    player.settle()


def test_the_dialog_opens_on_play_and_next_puzzle_leads_on(launch):
    player = launch(deal=5)
    player.press("Space Ctrl+U Return")
    first = int(player.app.session.attempt.task)
    assert puzzle(first).theme is Theme.MAKE_SPACE
    assert player.message.startswith("A new idea: Making a space.")
    assert player.window.panels.moment is Moment.IDEA
    solve(player)
    assert "Your rating rises to" in player.message
    player.window.panels.shown.buttons[commands.NEXT_PUZZLE].click()
    assert int(player.app.session.attempt.task) != first
    player.press("Ctrl+B")
    assert (player.controller.game.number, player.controller.game.step.number) == (5, 1)
    assert not player.controller.open_stock


def test_a_theme_is_explained_until_one_of_its_puzzles_has_been_tried(launch):
    player = launch(puzzle=1)
    assert player.press("Esc") == "Example closed."
    assert player.window.panels.moment is None
    solve(player)
    player.app.puzzle_commands.puzzles.play_theme(puzzle(1).theme)
    assert player.message.startswith("Puzzle ")


def test_the_stock_is_read_in_turns_and_a_click_turns_to_a_card(launch):
    player = launch(puzzle=1)
    turns = "top card last: 8 of diamonds, 4 of diamonds, 5 of spades. 7 of spades,"
    assert turns in player.press("S")
    assert "Face down" not in player.press("B Ctrl+7")
    player.window.grab()
    row = player.board.table.layout.stock_row()
    for code, top in (("2C", "2C"), ("8H", "2C")):  # Turning cannot reach the second.
        tile = stock_tiles(player.position, row.size(), False)[parse_card(code)]
        point = player.board.mapFromScene(tile.center() + row.topLeft().toPointF())
        QTest.mouseClick(player.board.viewport(), Qt.MouseButton.LeftButton, pos=point)
        assert player.position.top(Pile.WASTE) == parse_card(top)
    assert "out of reach: 8 of hearts" in player.message
    player.press("Shift+B")
    assert "top card last: 8 of clubs," in player.window.text_view.text.toPlainText()


def test_a_win_has_open_cards_at_no_cost_and_they_stay_in_the_puzzle(launch):
    launch(puzzle=A_WIN).press("Ctrl+Shift+O Ctrl+Shift+O")
    player = launch()
    assert "Face down, next first" in player.press("B")
    assert not player.app.session.attempt.assisted
    player.press("Ctrl+B")
    assert not player.controller.open_cards


def test_a_hint_nudges_twice_before_it_tells(launch):
    player = launch(puzzle=1)
    assert player.press("H").startswith("Shifting the triples.")
    assert player.press("H") == "Find a way to move 9 of diamonds."
    assert player.press("H") == "Turn the stock 3 times for 2 of clubs."
    player.press("T P T P")
    assert player.press("H").startswith("The goal cannot be reached from here.")


@pytest.mark.parametrize("number", [40, 900, A_WIN])
def test_following_the_hints_reaches_the_goal(launch, number):
    player = launch(puzzle=number)
    for _ in range(80):
        if not player.app.session.succeeded:
            player.controller.run(commands.PLAY_HINT)
    assert player.app.session.succeeded
    assert "your rating" in player.message.lower() and "rises" not in player.message


def test_no_card_goes_up_by_itself_to_spend_a_move(launch):
    player = launch(puzzle=450)  # It has an ace that is free to go.
    player.preferences[settings.AUTO_SEND] = True
    player.press("Space")
    assert player.controller.standing.progress.moves == 0


def test_an_export_takes_the_rating_and_the_open_puzzle_along(launch, tmp_path):
    player = launch(puzzle=1)
    solve(player)
    player.press("X Space")
    other = Store(tmp_path / "other", pytest.fail)
    other.import_contents(player.app.store.export())
    assert PuzzleResults(other.records_of(Kind.PUZZLE)).rating == 772
    assert other.game_in(Place.PRACTICE).attempt == player.app.session.attempt
    assert other.statistics(3).played == 0
    other.close()


@pytest.mark.parametrize("text", ["0", "99999", "seven"])
def test_a_bad_puzzle_number_gets_one_line(text, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--puzzle", text])
    expected = f"klondike-qt: there is no puzzle '{text}': they go from 1 to {len(all_puzzles())}\n"
    assert capsys.readouterr().err == expected


def test_an_own_mistake_comes_back_until_it_is_put_right(launch):
    player = launch()
    store, game = player.app.store, Game.replay(118, Options(3), lost(118).moves()[:25])
    mistake = judge_game(game).mistakes[0]
    player.begin(Game.new(118, Options(3)))
    player.app.session.advance(game)
    player.controller.begin(Game.new(5), Origin.CHOSEN)
    store.keep_accuracy(store.records()[0], 50, (mistake.move_number,))
    puzzles = player.app.puzzle_commands.puzzles
    player.press("Ctrl+U Tab End Return")
    player.wait_until(lambda: player.controller.mode is Mode.TRYING)
    assert player.message.startswith("A position from one of your games. Your turn")
    assert player.controller.game.step.move_count == mistake.move_number - 1
    player.controller.make_move(mistake.better.move)
    player.wait_to_hear("That holds")
    assert player.app.viewer.ways_on[0] is commands.NEXT_PUZZLE
    assert puzzles.mistakes.waiting() == []
    assert (puzzles.results.rating, len(store.records_of(Kind.PUZZLE))) == (700, 1)
    player.press("Esc")
    assert (player.controller.mode, player.controller.game.number) == (Mode.PLAYING, 5)
