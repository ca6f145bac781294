from klondike_qt.engine import Options, Scoring
from klondike_qt.play import settings
from tests.dialogs.checks import focused_name, tab_stops


def test_each_choice_is_one_tab_stop_and_the_arrows_change_it(player):
    player.press("Ctrl+Shift+N")
    dialog = player.dialog
    assert tab_stops(dialog)[:4] == ["Draw three", "Winnable", "Standard", "Unlimited"]
    player.press("Down Tab Up Tab Tab Right Right Tab Space")
    assert focused_name(dialog) == "Cards may come back off a foundation"
    player.press("Return")
    player.wait_until(lambda: player.controller.game.options == Options(1, 1, False))
    assert player.preferences[settings.LEVEL] == "any"


def test_a_vegas_preset_says_what_it_set_and_cancel_keeps_nothing(player):
    player.press("Ctrl+Shift+N")
    dialog = player.dialog
    dialog.presets[1].setFocus()
    assert player.press("Space") == "Set to draw one, three passes and Vegas scoring."
    chosen = (settings.DRAW, settings.PASSES, settings.SCORING)
    assert [dialog.options[setting].value for setting in chosen] == [1, 3, Scoring.VEGAS]
    player.press("Esc")
    assert settings.chosen_options(player.preferences) == Options()
