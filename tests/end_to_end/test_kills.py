from tests.kills import kill_repeatedly


def test_kills_lose_no_announced_move_and_count_each_game_once(tmp_path):
    games_ended = kill_repeatedly(tmp_path, kills=8, seed=1)
    for seed in range(2, 22):  # On a slow machine, go on until a win and a loss are among them.
        if games_ended >= 2:
            break
        games_ended = kill_repeatedly(tmp_path, kills=4, seed=seed)
    assert games_ended >= 2
