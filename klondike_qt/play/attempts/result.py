"""What there is to tell about a game that has just been won, or a goal that has been reached."""

from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.play.session import Session
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt
from klondike_qt.storage.statistics import WinSummary

if TYPE_CHECKING:
    from klondike_qt.storage.medals import Medal


class DailyWin(NamedTuple):
    """What winning a daily deal has earned."""

    state: DayState  # As the calendar shows it.
    streak: int
    month_complete: bool


class PointsWon(NamedTuple):
    """What a daily deal or a challenge has added to its month."""

    earned: int
    of_month: int  # With them.
    new_medal: "Medal | None"


class WinResult(NamedTuple):
    """A win's figures. A game that is not counted has an empty summary."""

    seconds: float
    moves: int
    score: int | None
    attempt: Attempt
    summary: WinSummary
    daily: DailyWin | None
    points: PointsWon | None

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
        _points_won(session),
    )


def _points_won(session: Session) -> PointsWon | None:
    record = session.last_record
    if not (record and record.day):
        return None
    points = session.store.daily_points()
    earned, total, medal = (
        points.earned_by(record),
        points.of_month(record.day),
        points.medal(record.day),
    )
    is_new = medal is not None and total - earned < medal
    return PointsWon(earned, total, medal if is_new else None) if earned else None
