"""The daily challenges in the real window."""

from datetime import date, timedelta

from klondike_qt.play import commands
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind
from klondike_qt.tasks.challenges import Level, challenge
from klondike_qt.window.panels.win import WinPanel
from tests.player import keys_to_play
from tests.storage.samples import challenge_record, fill

DAY = date(2026, 1, 20)


def solve(player, day=DAY):
    """Play the easy challenge by keys, and return what was heard at its last move."""
    player.app.attempts.challenge(day, Level.EASY)
    player.settle()
    found = challenge(day, Level.EASY)
    return [player.press(keys) for keys in keys_to_play(found.start(), found.solution())][-1]


def open_challenge(player):
    attempt = player.app.session.attempt
    return attempt.kind is Kind.CHALLENGE and (attempt.day, attempt.task)


def test_a_result_gives_the_points_and_leads_to_that_days_next_challenge(launch, tmp_path):
    player = launch(deal=3)
    heard = solve(player)
    points = "10 points earned. 10 of 200 points towards bronze."
    assert points in heard and "Next challenge: " in heard
    panel = player.window.findChild(WinPanel)
    assert (panel.honours.text().replace("\n", " "), panel.medal) == (points, None)
    panel.buttons[commands.NEXT_CHALLENGE].click()
    assert open_challenge(player) == (DAY, "medium")
    assert player.message.startswith("Medium challenge, Tuesday") and "2026" in player.message
    assert player.position == challenge(DAY, Level.MEDIUM).start().position
    assert player.app.store.statistics(challenge(DAY, Level.EASY).draw).played == 0

    player.app.data_commands.export_to(tmp_path / "mine")
    player.app.store.reset_statistics()
    assert player.app.store.daily_points().of_month(DAY) == 0
    player.app.data_commands.import_from(tmp_path / "mine")
    assert player.app.store.daily_points().of_month(DAY) == 10


def test_a_medal_is_told_once_and_a_full_day_leads_to_the_calendar(launch, tmp_path):
    done = [challenge_record(DAY - timedelta(back), "hard") for back in range(5)]
    done += [challenge_record(DAY - timedelta(back), "medium") for back in range(2)]
    fill(tmp_path / "data", done)
    player = launch()
    assert "10 points earned. Bronze medal earned." in solve(player)
    assert player.window.findChild(WinPanel).medal
    assert player.controller.onward is commands.DAILY
    player.press("Ctrl+Shift+D")
    assert player.dialog.windowTitle() == "Daily deal"
    player.press("Esc")
    heard = solve(player)
    assert "Goal reached" in heard and "earned" not in heard


def test_a_challenge_waits_over_a_restart_and_its_solution_can_be_watched(launch):
    player = launch()
    player.press("Ctrl+D Tab Tab Return")
    assert open_challenge(player) == (utc_today(), "medium")
    player.press("Space Ctrl+B")
    player = launch()
    player.press("Ctrl+Shift+D")
    assert (open_challenge(player), player.app.session.moves_made) == ((utc_today(), "medium"), 1)
    player.press("Ctrl+L")
    assert player.app.viewer.steps == len(challenge(utc_today(), Level.MEDIUM).solution())
    assert player.app.session.attempt.assisted
