"""Which of the daily challenges comes next."""

from datetime import date

from klondike_qt.play.session import Session
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Place
from klondike_qt.storage.medals import level_of
from klondike_qt.tasks.challenges import Level


def next_challenge(session: Session) -> tuple[date, Level] | None:
    """A challenge that waits, or else one of the open game's day. None if that day has no more."""
    waiting = session.game_in(Place.PRACTICE) if session.waits_in(Place.PRACTICE) else None
    if waiting and waiting.attempt.day and (level := level_of(waiting.attempt)):
        return waiting.attempt.day, level
    day = min(session.attempt.day or date.max, utc_today())
    level = session.store.daily_points().next_level(day, after=level_of(session.attempt))
    return (day, level) if level else None
