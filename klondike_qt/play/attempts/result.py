"""What there is to tell about a game that has just been won, or a goal that has been reached."""

from typing import NamedTuple

from klondike_qt.play.session import Session
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt
from klondike_qt.storage.statistics import WinSummary


class DailyWin(NamedTuple):
    """What winning a daily deal has earned."""

    state: DayState  # As the calendar shows it.
    streak: int
    month_complete: bool


class WinResult(NamedTuple):
    """A win's figures. A game that is not counted has an empty summary."""

    seconds: float
    moves: int
    score: int | None
    attempt: Attempt
    summary: WinSummary
    daily: DailyWin | None

    @property
    def unaided(self) -> bool:
        attempt = self.attempt
        matters = attempt.kind.counted or attempt.kind.is_task
        return matters and not attempt.assisted and attempt.hints == attempt.undos == 0


def win_result(session: Session) -> WinResult:
    record, game, daily = session.last_record, session.game, None
    if record and record.day and record.kind is Kind.DAILY:
        days = session.store.daily_results()
        complete = days.month_complete(record.day.year, record.day.month)
        daily = DailyWin(days.state(record.day), days.streak(utc_today()), complete)
    return WinResult(
        session.clock.read(),
        session.moves_made,
        None if session.attempt.kind is Kind.PUZZLE else game.position.score,
        session.attempt,
        session.store.win_summary(record) if record and record.kind.counted else WinSummary(),
        daily,
    )
