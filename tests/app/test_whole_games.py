import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from klondike_qt.engine import Pile, legal_moves
from klondike_qt.play import commands, settings
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.events import Notice
from tests.games import SHORTEST_WIN, WINS
from tests.player import keys_to_play

ON_THE_KEYPAD = {"Space": "Num++", "P": "Num+9", "W": "Num+0", "Return": "Num+Enter"}
ONE_OF_EACH_DRAW = list({win.draw: win for win in WINS}.values())


@pytest.mark.parametrize("win", ONE_OF_EACH_DRAW, ids=["draw3", "draw1"])
def test_won_by_keys_with_an_answer_to_each(launch, win):
    player = launch(deal=win.deal, draw=win.draw)
    for keys in keys_to_play(player.controller.game, win.moves):
        for key in keys:
            assert player.press(key), f"{key} was silent"
    assert (player.position.won, player.position.score) == (True, win.score)
    assert "You won!" in player.message
    player.wait_until(lambda: player.window.panels.shown)
    assert player.window.panels.shown.title.text() == "You won!"
    player.assert_in_agreement()


def test_won_by_keypad_alone_with_single_character_keys_off(launch):
    player = launch(deal=SHORTEST_WIN.deal, draw=SHORTEST_WIN.draw)
    player.preferences[settings.CHARACTER_KEYS] = False
    for keys in keys_to_play(player.controller.game, SHORTEST_WIN.moves):
        player.press([ON_THE_KEYPAD.get(key, f"Num+{key}") for key in keys])
    assert player.position.won
    player.press("Num+* Num+6 Num+Enter")  # The menu, Game, New deal.
    assert not player.controller.game.can_undo


def test_won_by_clicks(launch):
    player = launch(deal=SHORTEST_WIN.deal, draw=SHORTEST_WIN.draw)
    for card, target in SHORTEST_WIN.moves:
        player.click(card or Pile.STOCK)
        if card:
            player.click(target)
    assert (player.position.won, player.position.score) == (True, SHORTEST_WIN.score)


def test_won_by_one_switch(launch):
    player = launch(deal=SHORTEST_WIN.deal, draw=SHORTEST_WIN.draw)
    player.preferences[settings.SCAN_TIME] = 10_000
    player.preferences[settings.SWITCHES] = 1
    scanner = player.app.scanner

    def wait_for(choice):
        for _ in range(30):
            scanner.timer.timeout.emit()
            if scanner.offered == choice:
                return player.press("Space")
        raise AssertionError(f"{choice} never came by")

    for move in SHORTEST_WIN.moves:
        if player.controller.can_finish:
            wait_for(commands.FINISH)
            break
        assert move in legal_moves(player.position)
        if move not in distinct_moves(player.position):
            wait_for(Notice.OTHER_MOVES)
        wait_for(move)
    assert player.position.won


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in (1, 2))]
)
def test_random_input_during_animations_leaves_everything_in_agreement(launch, seed):
    chance, win = random.Random(seed), WINS[seed * 13]
    player = launch(deal=win.deal, draw=win.draw)
    player.begin(win.after(seed * 50))
    player.preferences[settings.ANIMATION] = "slow"
    player.preferences[settings.AUTO_SEND] = seed == 1
    keys = ["Space", "Return", "Esc", "Left", "Right", "Up", "Down", *"PPPUURA12345678W"]
    viewport, animated = player.board.viewport(), 0
    for count in range(1000):
        animated += player.board.table.motion.running
        kind, spot = chance.random(), chance.choice(list(player.board.handles.by_spot))
        if kind < 0.7:
            QTest.keyClick(player.board.handles.current, Qt.Key[f"Key_{_qt_name(chance, keys)}"])
        elif kind < 0.85:
            player.click(spot.card or spot.pile, chance.choice([Qt.LeftButton, Qt.RightButton]))
        elif kind < 0.92:
            player.double_click(spot.card or spot.pile)
        elif kind < 0.995:
            player.board.handles.by_spot[spot].click()
        else:
            player.window.resize(chance.randrange(640, 1000), chance.randrange(480, 800))
        if count % 10 == 0:
            player.settle()
        player.assert_in_agreement(drawn=count % 25 == 0)
        assert viewport.window().focusWidget() is player.board.handles.current
    assert animated > 200


def _qt_name(chance, keys):
    return chance.choice(keys).replace("Esc", "Escape")
