"""The panels on the table, and the viewer's bar."""

import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.window.panels.panels import Moment
from tests.games import WINS
from tests.play.positions import get_stuck, lose, win
from tests.player import QUIET


def click(widget, pos=None):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=pos or widget.rect().center())


def won(player, daily=None):
    win(player.controller, daily)
    player.wait_until(lambda: player.window.panels.moment is Moment.WIN)
    return player.window.panels.shown


def test_the_win_panel_waits_for_the_last_card_and_leaves_the_focus_alone(player):
    win(player.controller)
    assert player.window.panels.shown is None
    player.wait_until(lambda: player.window.panels.shown)
    panel = player.window.panels.shown
    assert {name: figure.text() for name, figure in panel.figures.items() if name != "Time"} == {
        "Moves": "132",
        "Score": "580",
        "Streak": "1",
    }
    assert (panel.honours.text(), panel.help_used.text()) == (
        "Your first win!",
        "No hints, no undo.",
    )
    assert QApplication.focusWidget() is player.board.handles.current
    review = "Command+E" if sys.platform == "darwin" else "Ctrl+E"
    assert player.message.endswith(f"No hints, no undo. New deal: N. Review: {review}.")
    click(panel.buttons[commands.COPY_RESULT])
    assert "Won. Time: " in QGuiApplication.clipboard().text()
    click(panel.buttons[commands.NEW])
    assert (player.window.panels.shown, player.position.won) == (None, False)


def test_a_daily_win_shows_its_star_on_the_panel_and_the_toolbar(player):
    button = player.window.toolbar.buttons[commands.DAILY]
    assert button.text() == "Daily deal"
    assert "A star for the daily deal." in won(player, utc_today()).honours.text()
    assert button.accessibleName() == "Daily deal won"


def test_a_resumed_won_game_says_so_once_and_shows_its_panel(player, launch):
    won(player)
    resumed = launch()
    assert resumed.message.count("132") == 1 and resumed.message.endswith("It is won. New deal: N.")
    assert resumed.window.panels.moment is Moment.WIN


def test_the_dead_end_stays_until_it_is_no_longer_true(player):
    get_stuck(player.controller)
    player.press("Space Space B")
    panel = player.window.panels.shown
    assert panel.title.text() == "No moves left."
    assert (panel.lead.text(), panel.lead.isVisible()) == ("Back to a winnable position", True)
    assert [b.objectName() for b in panel.buttons.values() if b.isVisible()] == ["quiet"] * 3
    for _ in range(60):
        if player.controller.stuck:
            click(player.window.toolbar.buttons[commands.UNDO])
    assert player.window.panels.shown is None


def test_tab_goes_from_the_cards_to_the_panel_and_on_and_the_focus_comes_back(player):
    get_stuck(player.controller)
    player.press("Tab")
    panel = player.window.panels.shown
    assert QApplication.focusWidget() is panel.lead
    player.press("Tab " * 5)
    assert not panel.isAncestorOf(QApplication.focusWidget())
    panel.buttons[commands.NEW].setFocus()
    player.press("Return Return")
    assert QApplication.focusWidget() is player.board.handles.current


def test_the_first_start_strip_sets_the_game_up_and_stays_dismissed(launch):
    player = launch({"sounds": False})
    strip = player.window.panels.shown
    click(strip.draws[1])
    click(strip.single_click, QPoint(12, strip.single_click.height() // 2))
    strip.level.menu().actions()[2].trigger()
    chosen = (player.preferences[settings.SINGLE_CLICK], player.preferences[settings.LEVEL])
    assert (player.controller.game.options.draw, *chosen) == (1, True, "easy")
    player = launch({})
    click(player.window.panels.shown.dismiss)
    assert player.window.panels.shown is None
    assert launch({}).window.panels.shown is None


@pytest.mark.parametrize("first", ["6H", "AH"])
def test_by_mouse_the_guide_s_steps_follow_on_and_it_builds_on_a_column_early(player, first):
    player.controller.run(commands.GUIDE)
    steps = []
    for act in (
        lambda: player.double_click(parse_card(first)),
        lambda: player.double_click(player.app.guide.taught.example.card),
        lambda: player.click(Pile.STOCK),
        player.window.toolbar.buttons[commands.HINT].click,
    ):
        steps.append(player.window.panels.shown.progress.text())
        act()
        player.board.table.motion.finish()
    assert steps == [f"Step {number} of 4" for number in range(1, 5)]
    assert player.position.columns[0].up == (parse_card("7C"), parse_card("6H"))
    player.wait_until(lambda: not player.app.guide.taught, 10)


def test_a_panel_never_resizes_the_cards(player):
    size = player.board.size()
    player.controller.run(commands.GUIDE)
    player.press("B Ctrl+P")
    click(player.window.panels.shown.buttons[commands.PAUSE])
    assert player.window.panels.moment is Moment.GUIDE
    assert player.board.size() == size


def test_the_viewer_bar_marks_the_turning_point_and_steps_by_mouse_and_ear(player):
    lose(player.controller)
    player.press("Space Space Ctrl+E")
    player.wait_to_hear("lost the game")
    player.settle()
    bar, viewer = player.window.viewer_bar, player.app.viewer
    assert bar.timeline.turning_point == viewer.step == viewer.steps - 3
    steps = (commands.PREVIOUS_STEP, commands.PLAY_STEPS, commands.NEXT_STEP)
    lefts = [bar.buttons[command].x() for command in steps]
    assert lefts == sorted(set(lefts))
    click(bar.timeline, QPoint(1, 5))
    click(bar.buttons[commands.NEXT_STEP])
    assert bar.step.text() == f"Step 1 of {viewer.steps}"
    for key in ("B", "M", "C", "O", "S", "E", "Q", "I", "Ctrl+3", "4", "Left"):
        assert player.press(key), key
    player.assert_in_agreement()
    click(bar.buttons[commands.CLOSE_VIEWER])
    assert player.controller.game is player.app.session.game and not player.window.viewer_bar
    player.assert_in_agreement()


@pytest.mark.parametrize("language", ["en", "de", "ar"])
def test_every_button_fits_a_small_window_at_a_double_font(launch, qapp, language):
    font = qapp.font()
    font.setPointSize(18)
    qapp.setFont(font)
    player = launch({**QUIET, "first_start_strip": True}, deal=3, language=language)
    player.window.resize(640, 480)

    def review():
        player.controller.run(commands.REVIEW)

    for moment in (lambda: None, lambda: get_stuck(player.controller), lambda: won(player), review):
        moment()
        player.settle()
        holder = player.window.viewer_bar or player.window.panels.shown
        assert (player.window.width(), player.window.height()) == (640, 480)
        for button in holder.findChildren(QAbstractButton):
            assert button.isHidden() or button.width() >= button.sizeHint().width(), button.text()
        assert player.handle(Pile.STOCK).width() >= 24


def test_a_panel_grows_with_a_large_table(player):
    panel, line = won(player), player.window.fontMetrics().height()
    usual = panel.size()
    player.window.resize(120 * line, 68 * line)
    player.settle()
    panel = player.window.panels.shown
    assert panel.width() > usual.width() * 1.2 and panel.height() > usual.height() * 1.2
    assert panel.buttons[commands.NEW].fontMetrics().height() > line * 1.2


def test_each_honour_has_its_own_line_and_the_wreath_has_the_table_to_itself(player):
    panel = won(player, utc_today())
    assert panel.honours.text() == (
        "Your first win!\nA star for the daily deal.\n"
        "20 points earned.\n20 of 200 points towards bronze."
    )


def test_a_crowded_window_can_skip_the_guide_and_leads_with_the_review_s_finding(player):
    line, bar = player.window.fontMetrics().height(), player.window.message_bar
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * 400 / (20 * line))
    QApplication.setFont(font)
    player.window.resize(640, 400)
    player.settle()
    player.controller.run(commands.GUIDE)
    assert player.window.panels.shown.isHidden() and "Build each suit" in player.line
    click(bar.close_lesson)
    assert not player.app.guide.taught and bar.close_lesson.isHidden()

    player.begin(WINS[0].after(0))
    lose(player.controller)
    player.press("Ctrl+E")
    player.wait_to_hear("lost the game")
    assert player.line.startswith(player.window.viewer_bar.finding.text())


def test_a_panel_is_one_colour_from_its_edge_inwards(player):
    player.press("Ctrl+P")
    panel = player.window.panels.shown
    image, middle = panel.grab().toImage(), panel.height() // 2
    colours = {image.pixelColor(x, middle).name() for x in range(3, panel.gap * 2)}
    assert colours == {player.app.appearance.shades.ground}
