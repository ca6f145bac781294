"""What the daily deal dialog shows, says and copies."""

import math
from datetime import UTC, date, datetime, time, timedelta

from klondike_qt.dialogs.dates import month_title, time_of_day, weekday_and_date
from klondike_qt.dialogs.statistics.words import move_count
from klondike_qt.speech.words.result import daily_heading
from klondike_qt.speech.words.wording import clock_face, duration, number, qt_date
from klondike_qt.storage.daily import DailyResults, DayState
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import Fact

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
_IN_PROGRESS = Text(
    "Daily", "It is under way.", "Said of a day's deal that is begun and can go on."
)
_WINNABLE = Text("Daily", "Deal {deal}, known to be winnable.", "{deal} is the deal's number.")
_UNCHECKED = Text("Daily", "Deal {deal}, not checked by a solver.", "{deal} is the deal's number.")


def figures(today: date, results: DailyResults) -> list[Fact]:
    def streak(label: str, days: int) -> Fact:
        spoken = translate("Daily", "%n day(s)", "The length of a streak.", days)
        return Fact(label, number(days), spoken)

    now = translate("Daily", "Daily streak", "Label of the days won in a row, up to now.")
    best = translate("Daily", "Best daily streak", "Label of the most days won in a row.")
    badges = translate(
        "Daily", "Month badges", "Label of the number of months in which every day was won."
    )
    return [
        streak(now, results.streak(today)),
        streak(best, results.best_streak()),
        Fact(badges, number(len(results.complete_months()))),
    ]


def next_deal(now: datetime) -> str:
    midnight = datetime.combine(now.astimezone(UTC).date() + timedelta(1), time(), UTC)
    minutes = math.ceil((midnight - now).total_seconds() / 60)
    return translate(
        "Daily",
        "The next deal comes at {time}, in {wait}.",
        "{time} is the time of day by the player's clock; {wait} is like '3 hours 5 minutes'.",
    ).format(time=time_of_day(midnight), wait=duration(minutes * 60))


def today_status(today: date, results: DailyResults) -> str:
    sentences = _progress(today, results)
    nothing = translate("Daily", "Not played yet.", "Said of today's deal.")
    return " ".join(sentences or [nothing])


def play_label(today: date, results: DailyResults) -> str:
    if results.in_progress == today:
        return translate("Daily", "&Continue", "Button: go back to today's deal, already begun.")
    if results.record(today):
        return translate("Daily", "&Play again", "Button: play today's deal once more.")
    return translate("Daily", "&Play", "Button: play today's deal.")


def month_progress(day: date, results: DailyResults) -> str:
    if results.month_complete(day.year, day.month):
        return translate(
            "Daily", "Every day won: badge earned.", "Under the name of a month in the calendar."
        )
    text = translate(
        "Daily",
        "{won} of {days} won towards the badge.",
        "Under the name of a month. Winning all of its {days} daily deals earns a badge.",
    )
    won, days = results.days_won(day.year, day.month), qt_date(day).daysInMonth()
    return text.format(won=number(won), days=number(days))


def month_sentence(day: date, results: DailyResults) -> str:
    return translate(
        "Daily", "{month}. {progress}", "'July 2026. 4 of 31 won towards the badge.'"
    ).format(month=month_title(day), progress=month_progress(day, results))


def day_facts(day: date, today: date, results: DailyResults) -> DayFacts:
    """These are spoken at every arrow, so they leave out the deal's long number."""
    when = weekday_and_date(day, today)
    if day > today:
        name = translate("Daily", "{date}: not yet available", "A future day in the calendar.")
        return DayFacts(None, name.format(date=when), "")
    if day == today:
        name = translate("Daily", "Today, {date}: {state}", "{state} is won, tried or not played.")
    else:
        name = translate(
            "Daily", "{date}: {state}", "{state} is won, won late, tried or not played."
        )
    state = results.state(day)
    name = name.format(date=when, state=STATE_NAMES[state])
    return DayFacts(state, name, " ".join(_progress(day, results)))


def deal_note(day: date) -> str:
    deal = deal_of_the_day(day)
    return str(_WINNABLE if deal.winnable else _UNCHECKED).format(deal=deal.number)


def _progress(day: date, results: DailyResults) -> list[str]:
    sentences = _result(day, results, spoken=True)
    return [*sentences, str(_IN_PROGRESS)] if day == results.in_progress else sentences


def result_line(day: date, results: DailyResults) -> str | None:
    """One plain line for a message; None if no attempt at that day has ended."""
    record = results.record(day)
    if record is None:
        return None
    return " ".join([daily_heading(day, record.options), *_result(day, results, spoken=False)])


def _result(day: date, results: DailyResults, spoken: bool) -> list[str]:
    record = results.record(day)
    if record is None:
        return []
    length = (duration if spoken else clock_face)(record.seconds)
    result = str(_RESULTS[results.state(day)]).format(time=length, moves=move_count(record.moves))
    return [result, str(_ASSISTED)] if record.assisted else [result]
