"""The bars above and below the table."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication

from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.window.dark_mode import dark_palette
from klondike_qt.window.tools import Tool
from tests.games import SHORTEST_WIN
from tests.play.positions import win
from tests.player import QUIET


def test_the_line_shows_only_what_the_table_does_not(player):
    player.press("2 P")
    assert player.line == ""
    player.press("7 P")
    assert player.line.startswith("No move.")
    player.press("Left")
    assert player.line.startswith("No move.")
    player.preferences[settings.ALL_MESSAGES] = True
    player.press("1 P")
    assert "Ace of diamonds" in player.line


def test_the_line_names_no_key_after_a_click(launch):
    player = launch({**QUIET, "verbosity": "learning", "all_messages": True}, deal=3)
    player.press("H")
    player.wait_to_hear("Hint")
    assert "Shift+H" in player.line
    player.click(Pile.STOCK)
    player.controller.run(commands.HINT)
    player.wait_until(lambda: player.app.advisor.hint)
    assert player.line and "Shift+H" not in player.line
    player.click(parse_card("8S"))
    assert player.line.startswith("Picked up") and "Enter" not in player.line


def test_the_line_follows_the_zoom_and_high_contrast(player):
    bar = player.window.message_bar
    size = bar.line.font().pointSizeF()
    player.preferences[settings.ZOOM] = 200
    player.preferences[settings.DECK] = "high_contrast"
    assert bar.line.font().pointSizeF() > size * 1.9
    assert bar.palette().window().color().name() == "#000000"


def test_vegas_shows_the_running_balance_as_money(launch):
    player = launch({**QUIET, "scoring": "vegas"}, deal=3)
    player.press("1 P Ctrl+R Return 1 P 2 P")
    assert "Balance -$89" in player.window.status_line.figures.text()


def test_buttons_that_can_do_nothing_are_disabled(player):
    def enabled():
        buttons = player.window.toolbar.buttons
        return [buttons[c].isEnabled() for c in (commands.UNDO, commands.REDO, commands.FINISH)]

    assert enabled() == [False, False, True]
    player.press("A")
    assert enabled() == [True, False, False]


def test_full_screen_keeps_the_controls_the_figures_and_a_way_out(player):
    window, head = player.window, player.window.head_bar
    head.full_screen.click()
    player.settle()
    kept = (*window.toolbar.buttons.values(), window.status_line.figures, window.status_line.clock)
    assert all(part.isVisible() for part in (*kept, head.menu)) and head.menu_bar.isHidden()
    head.menu.click()
    assert QApplication.activePopupWidget() is window.menus.all
    window.menus.all.close()
    assert head.full_screen.accessibleName() == "Leave full screen"
    head.full_screen.click()
    assert (window.isFullScreen(), head.menu.isHidden()) == (False, True)


def test_auto_finish_has_that_name_only_when_it_would_finish(player):
    def names():
        buttons = (window.toolbar.buttons[commands.FINISH], window.message_bar.offer)
        item = window.menus.actions[commands.FINISH].text().replace("&", "")
        return [button.text() for button in buttons if button.isVisible()], item[:11]

    window = player.window
    assert names() == (["Send up"], "Send up saf")
    player.begin(SHORTEST_WIN.after(-1))
    assert names() == (["Auto-finish"], "Auto-finish")


def test_the_open_place_and_the_way_back_show_once(player):
    def shown():
        ways = player.window.findChildren(QAbstractButton)
        ways = [way for way in ways if way.isVisible() and way.text() == "Back to my game"]
        return player.window.status_line.place.text(), len(ways)

    player.press("Space")
    assert shown() == ("My game", 0)
    player.app.attempts.daily(utc_today(), 3)
    assert shown() == ("Daily deal", 1)
    win(player.controller, utc_today())
    player.wait_until(lambda: player.window.panels.shown)
    assert shown() == ("Daily deal", 1)
    player.controller.run(commands.GUIDE)
    assert shown() == ("Guided game", 1)
    player.window.head_bar.back.click()
    assert shown() == ("My game", 0)


@pytest.mark.parametrize("size", [(640, 480), (1120, 820), (1920, 1080)])
def test_nothing_in_the_bars_resizes_the_board(launch, size):
    player = launch(deal=3, language="de")
    player.window.resize(*size)
    player.settle()
    before = player.board.geometry()
    for change in (
        lambda: player.press("Ctrl+K"),
        lambda: player.press("Esc B"),
        lambda: player.begin(SHORTEST_WIN.after(-1)),
        lambda: player.controller.run(commands.GUIDE),
    ):
        change()
        player.settle()
        assert player.board.geometry() == before


def test_tab_reaches_every_tool_and_new_deal_is_not_next_to_the_cards(player):
    player.press("Space Space U")
    window, stops = player.window, []
    for _ in range(10):
        player.press("Tab")
        stops.append(QApplication.focusWidget())
    tools = {tool for tool in window.findChildren(Tool) if tool.isVisible()}
    assert set(stops) == tools
    assert window.toolbar.buttons[commands.NEW] not in (stops[0], stops[-1])


@pytest.mark.parametrize("dark", [False, True])
def test_a_tool_that_can_do_nothing_has_half_the_contrast_or_less(player, dark):
    def contrast():
        undo = player.window.toolbar.buttons[commands.UNDO]
        image = player.window.grab(
            QRect(undo.mapTo(player.window, QPoint()), undo.size())
        ).toImage()
        xs, ys = range(image.width()), range(image.height())
        lightness = [image.pixelColor(x, y).lightness() for x in xs for y in ys]
        return max(lightness) - min(lightness)

    QApplication.setPalette(dark_palette() if dark else QPalette())
    try:
        player.window.resize(480, 400)  # Too narrow for the buttons' words.
        player.settle()
        disabled = contrast()
        player.press("Space")
        assert disabled < contrast() / 2
    finally:
        QApplication.setPalette(QPalette())


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_menu_bar_takes_only_the_room_of_its_titles(launch, language):
    player = launch(deal=3, language=language)
    bar = player.window.head_bar.menu_bar
    for size in ((640, 480), (1920, 1080), (1120, 820)):
        player.window.resize(*size)
        player.settle()
        titles = [bar.actionGeometry(title) for title in bar.actions()]
        assert all(bar.rect().contains(title) and not title.isEmpty() for title in titles)
        assert size == (640, 480) or bar.width() < 1.4 * sum(title.width() for title in titles)
