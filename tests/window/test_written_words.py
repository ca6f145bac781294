"""What a player with a mouse reads: cards by name, and a column's number only while it shows."""

import re

import pytest

from klondike_qt.engine import Game, legal_moves, parse_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.events import Hinted
from klondike_qt.solver.hints import Hint, Reason
from klondike_qt.speech.words.coaching import hint
from klondike_qt.speech.words.moves import proposal
from tests.games import WINS, table


def numbered(player):
    return all(caption.text for caption in player.board.table.furniture.numbers.values())


@pytest.mark.parametrize(
    ("move", "written"),
    [
        ("JH-2", "jack of hearts onto queen of spades."),
        ("KD-4", "king of diamonds to an empty column."),
        ("AC-F", "ace of clubs to its foundation."),
    ],
)
def test_a_written_move_names_its_cards_and_a_spoken_one_its_columns(player, move, written):
    position, words = table("2D / JH 10S 9H", "QS", "AC", waste="KD"), player.app.words
    (move,) = parse_moves(move)
    assert proposal(words.written, position, move) == written
    assert re.search(r"column \d", proposal(words, position, move))


def test_no_written_move_of_a_whole_game_has_a_phrase_of_speech(player):
    words, game = player.app.words.written, WINS[0].after(0)
    for played in WINS[0].moves:
        for move in legal_moves(game.position):
            assert not re.search(r"column \d|\d more", proposal(words, game.position, move))
        game = game.play(played)


@pytest.mark.parametrize("seen", [False, True])
def test_one_turn_is_not_written_as_one_time(player, seen):
    game = Game.new(3)
    card = min(game.seen) if seen else game.position.stock[2]
    given = Hinted(Hint(*parse_moves("D"), Reason.TURN_TO_REACH, card=card, turns=1), False)
    assert "1 time" in " ".join(hint(player.app.words, game, given))
    assert "time" not in " ".join(hint(player.app.words.written, game, given))


@pytest.mark.parametrize("command", [commands.ASK_MOVES, commands.MOVE_LIST, commands.FIND])
def test_the_numbers_show_while_an_answer_or_a_list_may_use_them(player, command):
    assert not numbered(player)
    player.controller.run(command)
    player.settle()
    assert numbered(player)
    if player.dialog:
        player.dialog.reject()
    player.controller.run(commands.TURN)
    assert not numbered(player)


def test_a_written_answer_says_what_its_numbers_are(player):
    player.begin(WINS[0].after(40))
    player.controller.run(commands.ASK_MOVES)
    player.settle()
    written = player.window.message_bar.line.text()
    assert "from column 3 to column 5" in written
    assert not re.search(r"\d to \d|fits \d", written)


def test_the_numbers_show_with_every_message(player):
    player.preferences[settings.ALL_MESSAGES] = True
    player.controller.run(commands.TURN)
    assert numbered(player)
