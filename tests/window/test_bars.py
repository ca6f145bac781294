"""The message line, the status line and the toolbar."""

import pytest
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.window.dark_mode import dark_palette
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
    assert "Balance -$89" in player.window.status_line.facts.text()


def test_buttons_that_can_do_nothing_are_disabled(player):
    def enabled():
        buttons = player.window.toolbar.buttons
        return [buttons[c].isEnabled() for c in (commands.UNDO, commands.REDO, commands.FINISH)]

    assert enabled() == [False, False, True]
    player.press("A")
    assert enabled() == [True, False, False]


def test_full_screen_hides_the_bars_and_leaves_the_mouse_a_way_out(player):
    window = player.window
    bars = (window.menuBar(), window.toolbar, window.status_line)
    player.press("F")
    assert not any(bar.isVisible() for bar in bars)
    assert window.message_bar.leave_full_screen.isVisible()
    window.message_bar.leave_full_screen.click()
    assert all(bar.isVisible() for bar in bars)


@pytest.mark.parametrize("dark", [False, True])
def test_a_tool_that_can_do_nothing_has_half_the_contrast_or_less(player, dark):
    def contrast():
        image = player.window.toolbar.buttons[commands.UNDO].grab().toImage()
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
