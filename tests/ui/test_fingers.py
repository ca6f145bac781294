"""Once a finger is in use, targets are 44 pixels, and lists and menus follow it."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QScroller,
    QSlider,
    QWidget,
)

from klondike_qt.dialogs.base import Dialog
from klondike_qt.engine import COLUMNS
from klondike_qt.play import commands, settings
from klondike_qt.ui.facts import FactTiles
from klondike_qt.ui.pages import Page
from klondike_qt.ui.side_list import SideList
from klondike_qt.ui.targets import FINGER, least_target
from tests.board.pointing.hands import Fingers, Pen, way
from tests.dialog_tour import check_dialog, tour


def touch(player, hand=Fingers):
    hand(player.board.viewport()).tap(QPoint(2, 2))
    player.wait_until(least_target, seconds=5)
    player.settle()
    return player


@pytest.fixture
def touched(player, monkeypatch):
    monkeypatch.setattr(Dialog, "room_on_screen", lambda _: QSize(632, 444))  # At 640 x 480.
    player.window.resize(640, 480)
    return touch(player)


def small_targets(top):
    """Paragraphs and figures are lists only to a screen reader, and nothing to press."""
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not top or widget.inherits("Handle"):
            continue
        rects = []
        if isinstance(widget, QAbstractButton | QComboBox | QLineEdit | QSlider):
            rects = [widget.rect()]
        elif isinstance(widget, QAbstractItemView) and not isinstance(widget, Page | FactTiles):
            model = widget.model()
            rects = [widget.visualRect(model.index(row, 0)) for row in range(model.rowCount())]
        if any(rect.isValid() and min(rect.width(), rect.height()) < FINGER for rect in rects):
            yield f"{top.windowTitle()}: {type(widget).__name__} {rects[0].size()}"


def scroll_up(widget, start, distance):
    fingers = Fingers(widget)
    fingers.land(start)
    for place in way(start, start - QPoint(0, distance), 8):
        fingers.move(place)
        QTest.qWait(15)
    fingers.lift()
    QTest.qWait(50)


@pytest.mark.parametrize("hand", [Fingers, Pen])
def test_targets_grow_for_a_finger_or_a_pen_but_not_for_the_mouse(player, hand):
    QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=QPoint(3, 300))
    QTest.qWait(QApplication.doubleClickInterval() + 50)
    assert list(small_targets(player.window))
    assert list(small_targets(touch(player, hand).window)) == []


def test_nothing_moves_under_a_finger(player):
    fingers = Fingers(player.board.viewport())
    fingers.tap(QPoint(2, 2))
    fingers.land(QPoint(2, 2))
    QTest.qWait(QApplication.doubleClickInterval() + 50)
    assert not least_target()
    fingers.lift()


@pytest.mark.parametrize("command", [commands.PAUSE, commands.GUIDE, commands.WATCH], ids=str)
def test_panels_bars_and_cards_are_large_enough(touched, command):
    touched.controller.run(command)
    touched.wait_until(lambda: command is not commands.WATCH or touched.window.viewer_bar)
    touched.settle()
    assert list(small_targets(touched.window)) == []
    assert touched.handle(COLUMNS[0]).width() >= FINGER


def test_every_dialog_is_large_enough_and_unclipped(touched):
    touched.press("Space Ctrl+R Return Space")
    faults = []
    for dialog in tour(touched):
        if not isinstance(dialog, QFileDialog):
            faults += [*small_targets(dialog), *check_dialog(touched, dialog)]
    assert faults == []


def test_a_dialog_that_is_touched_first_grows_too(player):
    player.press(["Ctrl+,"])
    Fingers(player.dialog).tap(QPoint(2, 2))
    player.wait_until(least_target, seconds=5)
    QTest.qWait(50)
    assert list(small_targets(player.dialog)) == []


def test_a_finger_scrolls_a_page_without_changing_what_it_starts_on(touched):
    touched.press(["Ctrl+,"])
    touched.dialog.pages.setCurrentRow(0)
    touched.settle()
    bar = touched.dialog.scroller.verticalScrollBar()
    toggle = touched.dialog.sections[0].controls[settings.AUTO_SEND].widget
    place = toggle.mapTo(touched.dialog, toggle.rect().center())
    Fingers(touched.dialog).tap(place)
    touched.wait_until(toggle.isChecked, seconds=5)
    QTest.qWait(QApplication.doubleClickInterval())
    scroll_up(touched.dialog, place, 150)
    assert bar.value() > 80
    assert toggle.isChecked()


def test_the_mouse_does_not_scroll_by_dragging(touched):
    touched.press(["Ctrl+,"])
    dialog, viewport = touched.dialog, touched.dialog.scroller.viewport()
    start = viewport.mapTo(dialog, QPoint(4, 250))
    Fingers(dialog).tap(start)
    QTest.mousePress(dialog.windowHandle(), Qt.LeftButton, pos=start)
    for place in way(start, start - QPoint(0, 150), 8):
        QTest.mouseMove(dialog.windowHandle(), place)
        QTest.qWait(15)
    QTest.mouseRelease(dialog.windowHandle(), Qt.LeftButton, pos=place)
    assert dialog.scroller.verticalScrollBar().value() == 0


def test_a_menu_opens_by_a_tap_and_has_large_items(touched):
    touched.window.resize(1120, 820)
    touched.settle()
    bar = touched.window.head_bar.menu_bar
    title = bar.actionGeometry(bar.actions()[0])
    Fingers(bar).tap(title.center())
    menu = QApplication.activePopupWidget()
    items = [action for action in menu.actions() if action.text() and action.isVisible()]
    assert min(title.height(), *(menu.actionGeometry(item).height() for item in items)) >= FINGER


def test_a_long_menu_follows_a_finger_and_only_a_tap_chooses(touched):
    menu, chosen = QMenu(touched.window), []
    items = [menu.addAction(str(number)) for number in range(40)]
    menu.triggered.connect(chosen.append)
    menu.popup(QPoint(0, 0))
    touched.settle()
    before = menu.actionGeometry(items[20]).top()
    scroll_up(menu, QPoint(30, 500), 8 * FINGER)
    assert abs(before - menu.actionGeometry(items[20]).top() - 8 * FINGER) <= FINGER
    assert (menu.isVisible(), chosen) == (True, [])
    Fingers(menu).tap(menu.actionGeometry(items[20]).center())
    assert chosen == [items[20]]


def test_a_drop_down_list_follows_a_finger_and_only_a_tap_chooses(touched):
    touched.press(["Ctrl+,"])
    touched.dialog.findChild(SideList).setCurrentRow(len(touched.dialog.sections) - 1)
    touched.settle()
    box = touched.dialog.sections[-1].controls[settings.LANGUAGE].widget
    box.setMaxVisibleItems(6)  # As on a small screen.
    Fingers(box).tap(box.rect().center())
    QTest.qWait(QApplication.doubleClickInterval() + 50)
    view = box.view()
    assert view.sizeHintForRow(0) == FINGER
    scroll_up(view.viewport(), QPoint(30, 230), 200)
    assert view.verticalScrollBar().value() > 100
    assert (view.isVisible(), box.currentIndex()) == (True, 0)
    QScroller.scroller(view.viewport()).stop()
    row = view.indexAt(place := QPoint(30, 150)).row()
    Fingers(view.viewport()).tap(place)
    touched.wait_until(lambda: box.currentIndex() == row, seconds=5)
