"""A hand that shakes: presses that slip, and presses that come twice."""

from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from klondike_qt.board.pointing.dragging import MIME_TYPE, Drag
from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import settings
from tests.board.pointing.hands import Fingers, played
from tests.games import SHORTEST_WIN as WIN

ACE = parse_card("AD")


class ShakyMouse:
    """Its times are the events' own, so a test waits for nothing."""

    def __init__(self, player, monkeypatch):
        self.player, self.view = player, player.board.viewport()
        self.native_drags, self._end = 0, QPoint()
        monkeypatch.setattr(Drag, "run", lambda *_: self._drop())

    def _drop(self):
        """Stands in for the window system, which the offscreen platform lacks."""
        self.native_drags += 1
        data = QMimeData()
        data.setData(MIME_TYPE, b"")
        at = (QPointF(self._end), Qt.MoveAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(self.view, QDragEnterEvent(*at))
        QApplication.sendEvent(self.view, QDropEvent(*at))

    def press(self, *places, after_ms=900):
        window, self._end = self.player.window, places[-1]
        first, *rest = (self.view.mapTo(window, place) for place in places)
        QTest.mousePress(window.windowHandle(), Qt.LeftButton, pos=first, delay=after_ms)
        for place in rest:
            QTest.mouseMove(window.windowHandle(), place, delay=10)
        QTest.mouseRelease(window.windowHandle(), Qt.LeftButton, pos=[first, *rest][-1], delay=30)


@pytest.fixture
def mouse(player, monkeypatch):
    return ShakyMouse(player, monkeypatch)


@pytest.mark.parametrize("slip", [5, 15, 40])
def test_a_press_that_ends_on_its_own_card_is_a_click(player, mouse, slip):
    player.preferences[settings.SINGLE_CLICK] = True
    mouse.press(player.point(ACE), player.point(ACE) + QPoint(slip, slip))
    assert played(player) == "AD-F"
    player.assert_in_agreement()


def test_it_is_a_click_however_far_the_hand_strayed(player, mouse):
    mouse.press(player.point(ACE), player.point(Pile(5)), player.point(ACE))
    assert (mouse.native_drags, player.controller.held) == (1, ACE)
    player.assert_in_agreement()


def test_two_slipping_clicks_are_a_double_click(player, mouse):
    place = player.point(ACE)
    mouse.press(place, place + QPoint(20, 5))
    mouse.press(place - QPoint(15, 15), place + QPoint(5, 5), after_ms=100)
    assert played(player) == "AD-F"


@pytest.mark.parametrize(("dragging", "moves"), [(True, "AD-F"), (False, "")])
def test_dragging_can_be_switched_off(player, mouse, dragging, moves):
    player.preferences[settings.DRAGGING] = dragging
    mouse.press(player.point(ACE), player.point(Pile.DIAMONDS))
    assert (played(player), mouse.native_drags) == (moves, int(dragging))
    assert player.controller.held == (None if dragging else ACE)


def test_a_game_is_won_by_a_pointer_that_jitters_and_doubles_a_fifth_of_its_presses(
    launch, monkeypatch
):
    player, random = launch(deal=WIN.deal, draw=WIN.draw), Random(23)
    player.preferences[settings.REPEAT_PAUSE] = 500
    mouse, presses = ShakyMouse(player, monkeypatch), 0

    def shaken(aim):
        return [aim + QPoint(random.randint(-15, 15), random.randint(-15, 15)) for _ in range(4)]

    for number, (card, target) in enumerate(WIN.moves):
        for where in (card, target) if card else (Pile.STOCK,):
            aim, presses = player.point(where), presses + 1
            mouse.press(*shaken(aim))
            if presses % 5 == 0:
                mouse.press(*shaken(aim), after_ms=random.randint(20, 450))
        assert list(player.controller.game.moves()) == list(WIN.moves[: number + 1])
    assert player.position.won
    assert mouse.native_drags > 10


def test_the_pause_ends_and_ignored_presses_do_not_lengthen_it(player, mouse):
    player.preferences[settings.REPEAT_PAUSE] = 500
    for after_ms in (900, 200, 200, 200):
        mouse.press(player.point(Pile.STOCK), after_ms=after_ms)
    assert played(player) == "D D"


def test_a_quick_press_somewhere_else_counts(player, mouse):
    player.preferences[settings.REPEAT_PAUSE] = 500
    mouse.press(player.point(ACE))
    mouse.press(player.point(Pile.DIAMONDS), after_ms=100)
    assert played(player) == "AD-F"


def test_a_repeated_tap_is_ignored_on_the_table_and_on_a_button(player):
    for _ in range(2):
        player.press("Space")
    player.preferences[settings.REPEAT_PAUSE] = 2000
    fingers = Fingers(player.board.viewport())
    for _ in range(2):
        fingers.tap(player.point(Pile.STOCK))
    assert played(player) == "D D D"
    (undo,) = (b for b in player.window.findChildren(QAbstractButton) if b.text() == "Undo")
    for _ in range(2):
        Fingers(undo).tap(undo.rect().center())
    assert played(player) == "D D"
