"""What the daily deal dialog shows, says and copies."""

import math
from datetime import UTC, date, datetime, time, timedelta

from PySide6.QtCore import QLocale

from klondike_qt.dialogs.statistics.words import SHORT, Fact, move_count
from klondike_qt.speech.words.wording import clock_face, duration, local_time, qt_date
from klondike_qt.storage.daily import DailyResults, DayState
from klondike_qt.storage.files import deal_of_the_day
from klondike_qt.text import Text, translate

from .calendar import DayFacts
from .marks import STATE_NAMES

_RESULTS = {
    DayState.WON: Text(
        "Daily", "Won in {time} with {moves}.", "{time} is a length of time; {moves} is '98 moves'."
    ),
    DayState.WON_LATE: Text(
        "Daily",
        "Won late in {time} with {moves}.",
        "Won after the deal's own day. {time} is a length of time; {moves} is '98 moves'.",
    ),
    DayState.TRIED: Text(
        "Daily",
        "Left unfinished after {time}, with {moves}.",
        "{time} is a length of time; {moves} is '98 moves'.",
    ),
}
_ASSISTED = Text("Daily", "The game was assisted.", "Help that sees hidden cards was used.")
_IN_PROGRESS = Text("Daily", "You are playing it now.", "Said of a day's deal.")
_WINNABLE = Text("Daily", "Deal {deal}, known to be winnable.", "{deal} is the deal's number.")
_UNCHECKED = Text("Daily", "Deal {deal}, not checked by a solver.", "{deal} is the deal's number.")


def summary(now: datetime, results: DailyResults) -> list[Fact]:
    today = now.astimezone(UTC).date()
    midnight = datetime.combine(today + timedelta(1), time(), UTC)
    minutes = math.ceil((midnight - now).total_seconds() / 60)
    local = local_time(midnight)
    when = translate(
        "Daily", "{weekday} at {time}", "When the next deal comes: 'Monday at 01:00'."
    ).format(
        weekday=QLocale().dayName(local.date().dayOfWeek()),
        time=QLocale().toString(local.time(), SHORT),
    )
    return [
        Fact(
            translate("Daily", "Today's deal", "Label of the number of today's deal."),
            str(deal_of_the_day(today).number),
        ),
        Fact(translate("Daily", "Next deal", "Label of when the next daily deal comes."), when),
        Fact(
            translate("Daily", "Time until then", "Label of the wait for the next daily deal."),
            duration(minutes * 60),
        ),
        Fact(
            translate("Daily", "Daily streak", "Label of the days won in a row, up to now."),
            _days(results.streak(today)),
        ),
        Fact(
            translate("Daily", "Best daily streak", "Label of the most days won in a row."),
            _days(results.best_streak()),
        ),
    ]


def _days(count: int) -> str:
    return translate("Daily", "%n day(s)", "The length of a streak.", count)


def month_title(day: date) -> str:
    locale = QLocale()
    return translate("Daily", "{month} {year}", "The calendar's heading: 'July 2026'.").format(
        month=locale.standaloneMonthName(day.month), year=locale.toString(qt_date(day), "yyyy")
    )


def day_facts(day: date, today: date, results: DailyResults) -> DayFacts:
    when = QLocale().toString(qt_date(day), QLocale.FormatType.LongFormat)
    if day > today:
        name = translate("Daily", "{date}: not yet available", "A future day in the calendar.")
        return DayFacts(None, name.format(date=when), "")
    if day == today:
        name = translate("Daily", "Today, {date}: {state}", "{state} is won, tried or open.")
    else:
        name = translate("Daily", "{date}: {state}", "{state} is won, won late, tried or open.")
    state, deal = results.state(day), deal_of_the_day(day)
    sentences = _result(day, results, spoken=True)
    if day == results.in_progress:
        sentences.append(str(_IN_PROGRESS))
    sentences.append(str(_WINNABLE if deal.winnable else _UNCHECKED).format(deal=deal.number))
    return DayFacts(state, name.format(date=when, state=STATE_NAMES[state]), " ".join(sentences))


def result_line(day: date, results: DailyResults) -> str | None:
    """One plain line for a message; None if no attempt at that day has ended."""
    record = results.record(day)
    if record is None:
        return None
    heading = translate(
        "Daily",
        "Klondike Qt daily deal {date}, draw {draw}.",
        "Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.",
    ).format(date=day.isoformat(), draw=record.options.draw)
    return " ".join([heading, *_result(day, results, spoken=False)])


def _result(day: date, results: DailyResults, spoken: bool) -> list[str]:
    record = results.record(day)
    if record is None:
        return []
    length = (duration if spoken else clock_face)(record.seconds)
    result = str(_RESULTS[results.state(day)]).format(time=length, moves=move_count(record.moves))
    return [result, str(_ASSISTED)] if record.assisted else [result]
