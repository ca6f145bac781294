"""Dates as each language writes them."""

from datetime import date

import pytest

from klondike_qt.dialogs.dates import month_title, weekday_and_date

DAY = date(2026, 12, 25)


@pytest.mark.parametrize(("language", "month"), [("en", "December"), ("zh_CN", "12月")])
def test_the_month_is_written_as_in_the_languages_own_dates(launch, language, month):
    launch(language=language)
    assert month in month_title(DAY) and month in weekday_and_date(DAY, DAY)
