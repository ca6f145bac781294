from tests.monkey import run_monkey


def test_random_input_everywhere_raises_nothing_and_warns_of_nothing(player):
    assert run_monkey(player, count=1000, seed=1) == []
