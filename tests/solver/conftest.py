import pytest

from klondike_qt.solver.coach import choice


@pytest.fixture
def quick_coach(monkeypatch):
    """The coach with far fewer plans and guesses. What it promises must not depend on them."""
    guesses = min(choice.EFFORT.guesses, 8)
    effort = choice.EFFORT._replace(plans=32, waypoints=300, last_resort=2000, guesses=guesses)
    monkeypatch.setattr(choice, "EFFORT", effort)
    choice.choice_at.cache_clear()
    yield
    choice.choice_at.cache_clear()
