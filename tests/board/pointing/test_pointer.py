import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.board.pointing.dragging import MIME_TYPE, Drag
from klondike_qt.engine import Pile, format_moves, parse_card
from klondike_qt.play import settings
from klondike_qt.play.cursor import spot_of
from tests.games import table
from tests.player import tap

ACE, JACK = parse_card("AH"), parse_card("JD")


def played(player):
    return format_moves(player.controller.game.moves())


def test_a_double_click_plays_one_card(player):
    player.double_click(ACE)
    assert (played(player), player.controller.held) == ("AH-F", None)


def test_clicks_that_wait_for_the_reader_keep_their_order(player):
    player.listener.click_ms = 250
    player.double_click(Pile.STOCK)
    player.double_click(ACE)
    assert played(player) == "D D"
    player.wait_until(lambda: played(player) == "D D AH-F")


@pytest.mark.parametrize(("keys", "moves"), [("Space", "D"), ("Ctrl+G", "")])
def test_a_waiting_click_is_dropped_if_a_key_overtakes_it(player, keys, moves):
    player.listener.click_ms = 60_000
    player.click(ACE)
    player.press(keys)
    player.board.pointer.click_delay.note_press()
    assert (played(player), player.controller.held) == (moves, None)


def test_a_double_click_on_the_stock_turns_twice(player):
    player.double_click(Pile.STOCK)
    assert played(player) == "D D"


def test_a_single_click_plays_when_set_and_a_double_click_then_plays_no_more(player):
    player.preferences[settings.SINGLE_CLICK] = True
    player.double_click(ACE)
    assert played(player) == "AH-F"


def test_a_card_clicked_onto_any_foundation_goes_to_its_own(player):
    player.click(ACE)
    assert not player.board.marks.targets.bounds.isEmpty()
    player.click(Pile.CLUBS)
    assert player.position.top(Pile.HEARTS) == ACE


@pytest.mark.parametrize("places", [(ACE, Pile.HEARTS), (ACE, ACE)])
def test_two_quick_taps_on_a_touch_screen_move_a_card(player, places):
    tap(*map(player.handle, places))
    assert (played(player), player.controller.held) == ("AH-F", None)


def test_a_click_on_the_bare_table_puts_the_card_back(player):
    player.click(JACK)
    QTest.mouseClick(player.board.viewport(), Qt.LeftButton, pos=QPoint(1, 1))
    assert (player.controller.held, player.message) == (None, "Put back jack of diamonds.")


def test_a_right_click_sends_up_the_safe_cards_as_one_step(player):
    player.click(JACK, Qt.RightButton)
    assert (played(player), player.controller.game.step.number) == ("AD-F AH-F", 1)


def test_safe_cards_follow_every_move_when_set(player):
    player.preferences[settings.AUTO_SEND] = True
    player.press("Space")
    assert played(player) == "D AD-F AH-F"
    assert player.press("U") == "Undone: 3 moves."


def test_a_drop_goes_to_the_legal_pile_that_is_overlapped_most(player):
    player.set_table(table("10C", "10H", "10S", "9D"))
    layout, card = player.board.table.layout, parse_card("9D")
    drag = Drag(player.board.table, spot_of(player.position, card), layout.card(card).topLeft())
    between = layout.slot(Pile(2)).topLeft() + QPoint(layout.width // 2, 0)
    drag.follow(between)
    assert (drag.aimed_at(), drag.legal_target()) == (2, 3)
    drag.follow(layout.slot(Pile(6)).topLeft())
    assert drag.legal_target() is None


def test_the_wheel_changes_no_setting_that_it_passes_over(player):
    player.press(["Ctrl+,"])
    player.dialog.pages.setCurrentRow(3)
    box = player.dialog.sections[3].controls[settings.VERBOSITY].widget
    notch = (QPoint(), QPoint(0, -120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
    for verbosity in ("normal", "learning"):
        QApplication.sendEvent(box, QWheelEvent(QPointF(), QPointF(), *notch))
        assert player.preferences[settings.VERBOSITY] == verbosity
        box.setFocus()


def test_sending_up_after_every_move_leaves_a_card_that_was_taken_down(player):
    player.set_table(table("3S", stock="9C", foundations=(0, 0, 2, 0)))
    player.preferences[settings.AUTO_SEND] = True
    player.click(Pile.HEARTS)
    player.click(Pile(1))
    player.click(Pile.STOCK)
    assert played(player) == "2H-1 D"


@pytest.mark.parametrize("second", ["AD", "6H"])
def test_a_click_on_another_card_takes_that_card(player, second):
    player.click(parse_card("6H" if second == "AD" else "AD"))
    player.click(parse_card(second))
    assert (played(player), player.controller.held) == ("", parse_card(second))


def test_a_click_on_another_card_of_the_same_run_takes_it_and_a_fitting_one_moves(player):
    player.set_table(table("9D 8S", "10C"))
    for card, held in (("9D", "9D"), ("8S", "8S"), ("10C", "None")):
        player.click(parse_card(card))
        assert str(player.controller.held) == held
    assert played(player) == "9D-2"


def quick_clicks(player, point, count):
    """As a window system sends them, a tenth of a second apart."""
    window = player.window.windowHandle()
    point = player.board.viewport().mapTo(player.window, point)
    for _ in range(count):
        QTest.mousePress(window, Qt.LeftButton, pos=point, delay=80)
        QTest.mouseRelease(window, Qt.LeftButton, pos=point, delay=20)


@pytest.mark.parametrize("single_click", [False, True])
@pytest.mark.parametrize("count", [3, 4, 7])
def test_extra_clicks_never_play_the_card_underneath(player, single_click, count):
    player.preferences[settings.SINGLE_CLICK] = single_click
    player.set_table(table("3H 2H / AH"))
    quick_clicks(player, player.point(ACE), count)
    assert (played(player), player.controller.held) == ("AH-F", None)
    QTest.mouseMove(player.window.windowHandle(), QPoint(1, 1), delay=600)
    quick_clicks(player, player.point(Pile(1)), 2)
    assert played(player) == "AH-F 2H-F"


def test_a_card_dragged_to_the_edge_of_a_zoomed_board_scrolls_it(player, monkeypatch):
    player.preferences[settings.ZOOM] = 250
    player.set_table(table("9D", "", "", "", "", "", "10C"))
    view, bar = player.board.viewport(), player.board.horizontalScrollBar()
    start = player.point(Pile(1))

    def hold_at_the_edge(drag, _source):
        """Stands in for the window system, which the offscreen platform lacks."""
        data = QMimeData()
        data.setData(MIME_TYPE, b"")
        at = (
            QPointF(view.width() - 40, start.y()),
            Qt.MoveAction,
            data,
            Qt.LeftButton,
            Qt.NoModifier,
        )
        QApplication.sendEvent(view, QDragEnterEvent(*at))
        player.wait_until(lambda: bar.value() == bar.maximum(), seconds=10)
        drag.dropped = True

    monkeypatch.setattr(Drag, "run", hold_at_the_edge)
    QTest.mousePress(view, Qt.LeftButton, pos=start)
    QTest.mouseMove(view, start + QPoint(30, 0))
    QTest.mouseRelease(view, Qt.LeftButton, pos=start)
    assert played(player) == "9D-7"
