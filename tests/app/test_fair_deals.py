from klondike_qt.engine import Options
from klondike_qt.play import settings
from klondike_qt.solver.deals import Level, reserve, reserve_label


def test_a_new_player_starts_with_a_fair_deal_and_may_choose_otherwise(launch):
    player = launch({"sounds": False})
    assert player.controller.game.number in reserve()[reserve_label(Options(), Level.FAIR)]
    assert player.controller.session.attempt.level == "fair"
    player.preferences[settings.LEVEL] = "winnable"
    assert launch({}).preferences[settings.LEVEL] == "winnable"


def test_an_earlier_player_who_never_chose_a_level_keeps_winnable_deals(launch):
    player = launch({"sounds": False, "welcomed": True})
    assert player.preferences[settings.LEVEL] == "winnable"
