"""The end of a won game: the `landed` signal and the celebration."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from klondike_qt.board.celebration.shows import SHOWS
from klondike_qt.engine import DECK
from klondike_qt.play import settings
from klondike_qt.play.settings.values import Animation, Celebration
from tests.games import WINS


@pytest.fixture
def landings(player):
    """For each time that `landed` was emitted, whether every card was then in its place."""
    scene, found = player.board.table, []

    def note():
        places = scene.layout.places
        found.append(all(scene.cards[card].pos().toTuple() == places[card][:2] for card in DECK))

    player.board.landed.connect(note)
    player.begin(WINS[0].after(-3))
    return found


def start_celebration(player):
    player.controller.finish()
    player.wait_until(lambda: player.board.table.celebration, seconds=10)
    return player.board.table


@pytest.mark.parametrize("kind", [Celebration.WREATH, Celebration.FLOWERS])
def test_the_celebration_follows_the_last_card_and_rests_round_the_panel(player, landings, kind):
    player.preferences[settings.CELEBRATION] = kind
    scene = start_celebration(player)
    assert landings == [True]
    animation = scene.motion.animation
    for now in (*range(0, animation.duration(), 250), animation.duration()):
        animation.setCurrentTime(now)
    assert not scene.motion.running and not any(item.isVisible() for item in scene.cards.values())
    view = player.board.in_view.toRectF()
    middle = view.adjusted(
        *(side * share for share in (0.36, -0.36) for side in view.size().toTuple())
    )
    for card in DECK:
        rect = scene.celebration.resting[card].sceneBoundingRect()
        assert view.contains(rect) and not middle.contains(rect.center())
    player.press("U")
    assert (scene.celebration, landings) == (None, [True])
    player.assert_in_agreement()


def test_the_cascade_empties_the_foundations_and_leaves_trails_that_fade(player, landings):
    player.preferences[settings.CELEBRATION] = Celebration.CASCADE
    scene = start_celebration(player)

    def paper_on_the_floor():
        image = player.board.viewport().grab().toImage()
        row = (image.pixelColor(x, image.height() - 20) for x in range(image.width()))
        return sum(colour.lightness() > 200 for colour in row) / image.width()

    assert paper_on_the_floor() < 0.05
    scene.motion.animation.setCurrentTime(8000)
    assert paper_on_the_floor() > 0.2
    scene.motion.animation.setCurrentTime(scene.motion.animation.duration())
    assert paper_on_the_floor() < 0.05
    assert not any(item.isVisible() for item in scene.cards.values())


def test_the_celebrations_take_turns_across_restarts(launch):
    shown = []
    for _ in range(len(SHOWS) + 1):
        player = launch()
        player.begin(WINS[0].after(-1))
        shown.append(type(start_celebration(player).celebration))
    assert shown == [*SHOWS.values(), shown[0]]


@pytest.mark.parametrize("kind", SHOWS)
@pytest.mark.parametrize("by_key", [True, False])
def test_a_key_or_a_click_skips_it(player, landings, by_key, kind):
    player.preferences[settings.CELEBRATION] = kind
    scene = start_celebration(player)
    scene.motion.animation.setCurrentTime(3600)
    if by_key:
        QTest.keyClick(player.window.windowHandle(), Qt.Key_I)
    else:
        QTest.mouseClick(player.board.viewport(), Qt.LeftButton, pos=QPoint(2, 2))
    assert (scene.celebration, scene.motion.running, landings) == (None, False, [True])
    player.assert_in_agreement()


@pytest.mark.parametrize(
    ("setting", "off"),
    [(settings.ANIMATION, Animation.NONE), (settings.CELEBRATION, Celebration.NONE)],
)
def test_with_either_setting_off_the_cards_land_and_nothing_moves(player, landings, setting, off):
    player.preferences[setting] = off
    player.controller.finish()
    player.wait_until(lambda: landings, seconds=10)
    player.settle()
    assert (player.board.table.celebration, landings) == (None, [True])


def test_a_game_that_opens_already_won_is_not_celebrated(player, landings):
    player.begin(WINS[0].after(None))
    player.settle()
    assert (player.board.table.celebration, landings) == (None, [])


def test_the_viewer_reaches_a_win_without_landing_or_celebrating(player, landings):
    player.app.viewer.open_solution(WINS[0].moves[-3:])
    for _ in range(3):
        player.app.viewer.move_by(1)
    player.wait_until(lambda: not player.board.table.motion.running, seconds=10)
    player.settle()
    assert player.position.won
    assert (player.board.table.celebration, landings) == (None, [])


def test_a_win_that_is_undone_in_flight_does_not_land(player, landings):
    player.controller.finish()
    player.controller.undo()
    player.settle()
    assert (player.board.table.celebration, landings) == (None, [])
