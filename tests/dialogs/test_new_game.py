"""The rules for new games, in Settings."""

from klondike_qt.engine import Options, Scoring
from klondike_qt.play import settings
from tests.dialogs.checks import focused_name


def test_new_game_with_options_opens_the_rules_and_enter_deals(player):
    player.press("Ctrl+Shift+N")
    dialog = player.dialog
    assert focused_name(dialog) == "Draw three"
    player.press("Down Tab End Tab Tab Down Down Tab Space")
    assert focused_name(dialog) == "Cards may come back off a foundation"
    player.press("Return")
    player.wait_until(lambda: player.controller.game.options == Options(1, 1, False))
    assert player.preferences[settings.LEVEL] == "any"


def test_a_started_game_is_not_left_without_asking(player):
    player.press("Space Ctrl+Shift+N Down Return")
    player.wait_until(lambda: player.dialog)
    assert "loss" in player.dialog.text.text()
    player.press("Esc")
    assert (player.controller.game.options.draw, player.preferences[settings.DRAW]) == (3, 1)


def test_a_vegas_preset_says_what_it_set_and_a_deal_is_then_offered(player):
    player.press(["Ctrl+,"])
    dialog, game = player.dialog, player.controller.game
    dialog.pages.setCurrentRow(0)
    assert not dialog.deal.isVisible()
    parts = dialog.sections[0].parts
    parts[settings.SCORING].presets[1].setFocus()
    assert player.press("Space") == "Set to draw one, three passes and Vegas scoring."
    assert parts[settings.DRAW].value == 1 and dialog.deal.isVisible()
    dialog.search.setFocus()
    player.press("Return Esc")
    assert player.controller.game is game
    assert settings.chosen_options(player.preferences) == Options(1, 3, scoring=Scoring.VEGAS)
