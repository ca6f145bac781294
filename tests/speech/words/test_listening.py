"""Less to listen to: nothing old is said again, and a long answer comes in parts."""

from klondike_qt.play import commands, settings
from tests.games import SHORTEST_WIN, table

DEAD_END = "No moves left. Undo: U. Back to a winnable position: Shift+V."


def test_covered_waste_cards_are_named_on_the_first_pass_only(player):
    assert player.press("Space") == "9 of diamonds, over 3 of spades, 9 of clubs."
    player.press("Space " * 8)
    assert player.press("Space") == "9 of diamonds."
    assert "Under it 3 of spades, 9 of clubs." in player.press("W W")


def test_the_summary_says_column_once(player):
    assert player.press("1 P B").endswith(
        "Column 1: empty. 2: ace of hearts, 1 hidden. 3: 6 of spades, 2 hidden. "
        "4: jack of diamonds, 3 hidden. 5: 4 of clubs, 4 hidden. 6: 6 of hearts, 5 hidden. "
        "7: 8 of spades, 6 hidden. Waste empty. Stock: 24 cards. Foundations: ace of diamonds."
    )


def test_the_moves_name_two_stock_cards_and_stepping_reaches_the_rest(player):
    player.press("Space " * 9)
    assert player.press("M").endswith("10 of spades, 6 turns away, fits 4. 1 more. Next item: D.")
    whole = player.press("M")
    assert whole.endswith("fits 4. 1 more.")
    assert [player.press("D").split(",")[0] for _ in range(7)] == [
        *("Ace of diamonds", "Ace of hearts", "7 of hearts", "10 of spades", "10 of clubs"),
        *["No more items."] * 2,
    ]
    assert player.press("Shift+D") == "10 of clubs, 8 turns away, fits 4."
    assert player.press("L") == whole


def test_any_answer_is_stepped_through_from_either_end(player):
    for keys, item in [
        ("B D Right D", "2: ace of hearts, 1 hidden."),
        ("B Ctrl+Up", "Stock: 24 cards."),
        ("E Ctrl+Down D D", "Column 3: 6 of spades."),
        ("Ctrl+7 D D", "8 of spades."),
        ("I D D", "Draw three."),
    ]:
        assert player.press(keys).split(" | ")[-1] == item


def test_the_dead_ends_keys_are_told_once_except_to_a_learner(player):
    player.set_table(table("9C / 5H", stock="2S 3S 9S 7S"))
    assert DEAD_END in player.press("Space Space")
    assert [player.press(key) for key in "MH"] == ["No moves left."] * 2
    player.preferences[settings.VERBOSITY] = "learning"
    assert all(player.press(key).startswith(DEAD_END) for key in "MH")


def test_the_viewers_keys_are_told_once(player):
    player.begin(SHORTEST_WIN.after(0))
    told = []
    for _ in range(2):
        player.app.viewer.open_solution(SHORTEST_WIN.moves)
        told.append("Next step: R." in player.message)
        player.press("Esc")
    assert told == [True, False]


def test_the_way_back_is_told_once(player):
    player.controller.run(commands.GUIDE)
    assert ["Back to my game: Ctrl+B." in player.press("I") for _ in range(2)] == [True, False]
