from datetime import date

import pytest

from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.medals import DailyPoints, Medal, medal_for, next_medal
from klondike_qt.tasks.challenges import Level
from tests.storage.samples import challenge_record, daily_record, record

DAY = date(2026, 7, 31)


def test_each_deal_and_challenge_earns_once_for_the_month_of_its_date():
    first, again = (challenge_record(DAY, "hard", days_late=3) for _ in range(2))
    worthless = [
        again,
        challenge_record(DAY, "medium", won=False),
        challenge_record(DAY, "fiendish"),  # From a later version.
        record(kind=Kind.PUZZLE, task="easy"),
        record(),
    ]
    points = DailyPoints([first, *worthless, daily_record(DAY), daily_record(DAY)])
    assert [points.earned_by(each) for each in (first, *worthless)] == [30, 0, 0, 0, 0, 0]
    assert points.reached(DAY) == {Level.HARD}
    others = date(2026, 7, 1), date(2026, 8, 3), date(2027, 7, 31)
    assert list(map(points.of_month, others)) == [50, 0, 0]


@pytest.mark.parametrize(("first", "medal"), [(26, None), (25, Medal.BRONZE), (1, Medal.GOLD)])
def test_february_has_medals_for_a_player_who_does_no_hard_challenge(first, medal):
    days = [date(2027, 2, day) for day in range(first, 29)]
    records = [challenge_record(day, level) for day in days for level in ("easy", "medium")]
    assert DailyPoints([*records, *map(daily_record, days)]).medal(days[0]) is medal


def test_a_medal_is_earned_at_its_points():
    assert list(map(medal_for, (199, 200, 699, 700, 1400))) == [None, 200, 200, 700, 1400]
    assert list(map(next_medal, (199, 200, 1399, 1400))) == [200, 700, 1400, None]


def test_the_next_challenge_is_a_harder_one_first_and_never_the_same():
    points = DailyPoints([challenge_record(DAY, "medium")])
    after = [points.next_level(DAY, level) for level in (None, *Level)]
    assert after == ["easy", "hard", "hard", "easy"]
    points.add(challenge_record(DAY, "easy"))
    assert points.next_level(DAY, Level.HARD) is None
