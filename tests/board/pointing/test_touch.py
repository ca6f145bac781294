"""Fingers and a pen on the board."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.board.pointing.dragging import Drag
from klondike_qt.board.pointing.touch import finger
from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.play.modes import Mode
from klondike_qt.ui.targets import FINGER, least_target
from tests.board.pointing.hands import Fingers, Pen, played, send_mouse
from tests.games import SHORTEST_WIN as WIN
from tests.games import cards, table

ACE, JACK = parse_card("AH"), parse_card("JD")
RUN = "KS QH JS 10H 9S 8H 7S"


@pytest.fixture(autouse=True)
def no_native_drag(monkeypatch):
    monkeypatch.setattr(Drag, "run", lambda *_: pytest.fail("only the mouse uses QDrag"))


@pytest.fixture
def fingers(player):
    return Fingers(player.board.viewport())


@pytest.fixture(params=[Fingers, Pen])
def hand(request, player):
    return request.param(player.board.viewport())


@pytest.fixture
def quick(qapp):
    """Lets a test tap one place twice without waiting as long as a player would."""
    before = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(1)
    yield
    qapp.setDoubleClickInterval(before)


def hold(player, hand, place):
    hand.land(place)
    player.wait_until(lambda: player.board.finger.is_resting, seconds=5)


def test_a_game_is_won_by_taps_and_drags_alone(launch, quick):
    player = launch(deal=WIN.deal, draw=WIN.draw)
    fingers = Fingers(player.board.viewport())
    for number, (card, target) in enumerate(WIN.moves):
        QTest.qWait(5)
        if card is None:
            fingers.tap(player.point(Pile.STOCK))
        elif number % 2:
            fingers.drag(player.point(card), player.point(target))
        else:
            fingers.tap(player.point(card))
            fingers.tap(player.point(target))
        assert list(player.controller.game.moves()) == list(WIN.moves[: number + 1])
    assert player.position.won
    assert least_target() == FINGER


def test_the_cards_follow_and_are_dropped(player, hand):
    player.set_table(table("9D 8S", "", "10C"))
    items = [player.board.table.cards[card] for card in cards("9D 8S")]
    player.board.table.stop()
    before, start = [item.pos() for item in items], player.point(parse_card("9D"))
    hand.land(start)
    hand.slide(start + QPoint(150, 90))
    assert [(item.pos() - at).toPoint() for item, at in zip(items, before, strict=True)] == [
        QPoint(150, 90)
    ] * 2
    assert all(item.isVisible() for item in items)
    hand.slide(player.point(Pile(3)))
    hand.lift()
    assert played(player) == "9D-3"
    player.assert_in_agreement()


def test_a_miss_goes_back(player, hand):
    hand.drag(player.point(JACK), player.point(Pile(7)))
    assert played(player) == ""
    assert "needs" in player.message
    player.assert_in_agreement()


def test_a_tap_that_slips_is_still_a_tap_and_keeps_the_card_in_hand(player, hand):
    for where in (ACE, Pile.HEARTS):
        hand.drag(player.point(where), player.point(where) + QPoint(20, 20))
    assert played(player) == "AH-F"
    player.assert_in_agreement()


def test_a_held_card_is_magnified_and_never_played(player, hand):
    player.preferences[settings.SINGLE_CLICK] = True
    loupe = player.board.finger.loupe
    hold(player, hand, player.point(ACE))
    shown = loupe.item.sceneBoundingRect()
    assert shown.width() > 2 * player.board.table.layout.width
    assert not shown.contains(player.point(ACE))
    hand.lift()
    assert (played(player), player.controller.held) == ("", ACE)
    assert loupe.item.pixmap().isNull()
    hold(player, hand, player.point(Pile.HEARTS))
    hand.lift()
    assert (played(player), player.controller.held) == ("", ACE)


def test_the_clicks_that_windows_makes_of_a_touch_do_nothing(player, fingers):
    place = player.point(JACK)
    fingers.tap(place)
    for button in (Qt.LeftButton, Qt.RightButton):
        send_mouse(fingers.widget, fingers.screen, QEvent.MouseButtonPress, place, button, button)
        up = (QEvent.MouseButtonRelease, place, button, Qt.NoButton)
        send_mouse(fingers.widget, fingers.screen, *up)
    assert (played(player), player.controller.held) == ("", JACK)


def test_a_held_column_opens_out_for_the_finger_to_choose_a_card(player, fingers):
    player.window.resize(640, 480)
    player.set_table(table(f"2C 3C / {RUN}", "", "", "JC"))
    ten, board = parse_card("10H"), player.board
    assert player.handle(ten).height() < 30
    hold(player, fingers, player.point(Pile(1)))
    assert player.handle(ten).height() >= FINGER
    fingers.slide(player.point(ten))
    assert board.finger.loupe.spot.card == ten
    fingers.lift()
    assert player.controller.held == ten
    assert player.handle(ten).height() < 30
    player.press("Esc")
    hold(player, fingers, player.point(Pile(1)))
    fingers.slide(player.point(ten))
    fingers.slide(QPoint(player.point(Pile(4)).x(), player.point(ten).y()))
    fingers.lift()
    assert played(player) == "10H-4"
    player.assert_in_agreement()


def test_a_second_finger_and_a_palm_do_nothing_to_a_drag(player, fingers):
    fingers.land(player.point(ACE))
    fingers.slide(player.point(ACE) + QPoint(60, 60))
    tool = player.window.toolbar.buttons[commands.STATISTICS]
    fingers.land(player.point(Pile.STOCK), 1)
    fingers.land(fingers.widget.mapFromGlobal(tool.mapToGlobal(tool.rect().center())), 2)
    fingers.lift(2)
    fingers.slide(player.point(Pile(7)), 1)
    fingers.slide(player.point(Pile.HEARTS))
    fingers.lift()
    fingers.lift(1)
    assert (played(player), player.board.zoom, player.dialog) == ("AH-F", 1, None)


def test_a_finger_plays_beside_a_resting_palm(player, fingers):
    hold(player, fingers, QPoint(600, fingers.widget.height() - 10))
    fingers.land(player.point(ACE), 1)
    fingers.slide(player.point(Pile.HEARTS), 1)
    fingers.lift(1)
    fingers.lift()
    assert (played(player), player.board.zoom) == ("AH-F", 1)


@pytest.mark.parametrize("upset", ["key", "resize", "cancel"])
def test_a_drag_that_is_overtaken_puts_its_cards_back(player, fingers, upset):
    fingers.land(player.point(ACE))
    fingers.slide(player.point(Pile.HEARTS))
    if upset == "key":
        player.press("Space")
    elif upset == "resize":
        player.window.resize(700, 500)
    else:
        QApplication.sendEvent(fingers.widget, QTouchEvent(QEvent.TouchCancel, fingers.screen))
    player.settle()
    assert player.board.pointer.drag is None
    fingers.lift()
    assert played(player) == ("D" if upset == "key" else "")
    player.assert_in_agreement()


def spread(fingers, middle, start, end):
    fingers.land(middle - QPoint(start, 0))
    fingers.land(middle + QPoint(start, 0), 1)
    for step in range(1, 5):
        reach = QPoint(start + (end - start) * step // 4, 0)
        fingers.move_both(middle - reach, middle + reach)


def test_two_fingers_zoom_about_their_middle_and_pan(player, fingers):
    middle = player.point(JACK)
    spread(fingers, middle, 50, 100)
    assert player.preferences[settings.ZOOM] == 200
    assert player.handle(JACK).geometry().contains(middle)
    shift = QPoint(-40, 30)
    for _ in range(2):  # The first also makes up for the scroll bars, which have just come.
        before = player.point(JACK)
        fingers.move_both(fingers.down[0] + shift, fingers.down[1] + shift)
    assert (player.point(JACK) - before - shift).manhattanLength() <= 2
    fingers.lift(1)
    fingers.lift()
    assert (played(player), player.controller.held) == ("", None)
    fingers.tap(player.point(JACK))
    assert player.controller.held == JACK
    spread(fingers, middle, 150, 20)
    fingers.lift(1)
    fingers.lift()
    assert player.preferences[settings.ZOOM] == 100


def test_zoomed_one_finger_pans_the_felt_and_carries_a_card_past_the_edge(player, fingers):
    player.preferences[settings.ZOOM] = 250
    player.set_table(table("9D", "", "", "", "", "", "10C"))
    bar = player.board.horizontalScrollBar()
    felt = QPoint(fingers.widget.width() - 20, 5)
    fingers.drag(felt, felt - QPoint(60, 0))
    assert bar.value() == 60
    player.board.verticalScrollBar().setValue(player.point(Pile(1)).y() - 250)
    fingers.land(start := player.point(Pile(1)))
    fingers.slide(QPoint(fingers.widget.width() - 40, start.y()))
    player.wait_until(lambda: bar.value() == bar.maximum(), seconds=10)
    fingers.lift()
    assert played(player) == "9D-7"


def test_with_dragging_off_every_touch_is_a_tap(player, hand):
    player.preferences[settings.DRAGGING] = False
    hand.drag(player.point(ACE), player.point(Pile.HEARTS))
    assert (played(player), player.controller.held) == ("", ACE)


@pytest.mark.parametrize("gesture", ["tap", "drag", "hold"])
def test_in_a_pause_a_touch_shows_no_card_and_only_resumes(player, fingers, gesture):
    player.controller.run(commands.PAUSE)
    fingers.land(player.point(Pile(1)))
    if gesture == "drag":
        fingers.slide(player.point(Pile.DIAMONDS))
    elif gesture == "hold":
        QTest.qWait(finger.HOLD_MS + 100)
    assert not (player.board.finger.is_looking or player.board.pointer.drag)
    fingers.lift()
    controller = player.controller
    assert (played(player), controller.held, controller.mode) == ("", None, Mode.PLAYING)


@pytest.mark.parametrize("mode", [Mode.VIEWING, Mode.PRACTISING])
def test_in_the_viewer_and_in_key_practice_a_touch_looks_but_moves_nothing(player, fingers, mode):
    controller = player.controller
    if mode is Mode.VIEWING:
        controller.run(commands.WATCH)
        player.wait_until(lambda: controller.mode is mode)
        player.app.viewer.stop()
    else:
        controller.run(commands.PRACTICE)
    player.settle()
    before = player.position
    fingers.tap(player.point(Pile.STOCK))
    fingers.drag(player.point(ACE), player.point(Pile.HEARTS))
    hold(player, fingers, player.point(JACK))
    assert player.board.finger.loupe.spot.card == JACK
    fingers.lift()
    assert (player.position, controller.held, controller.mode) == (before, None, mode)
    spread(fingers, player.point(JACK), 50, 100)
    fingers.lift(1)
    fingers.lift()
    assert player.board.zoom == (2 if mode is Mode.VIEWING else 1)
