"""What the daily deal dialog shows, says and copies."""

import math
from datetime import UTC, date, datetime, time, timedelta

from klondike_qt.dialogs.dates import month_title, time_of_day, weekday_and_date
from klondike_qt.dialogs.statistics.words import move_count
from klondike_qt.speech.words.answers.game import draw
from klondike_qt.speech.words.challenges import LEVEL_NAMES, MEDALS_EARNED, medal_progress
from klondike_qt.speech.words.goals import goal_sentence
from klondike_qt.speech.words.result import daily_heading
from klondike_qt.speech.words.wording import (
    Wording,
    clock_face,
    duration,
    number,
    qt_date,
    sentence,
    utterance,
)
from klondike_qt.storage.daily import DailyResults, DayState
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.storage.medals import LEVEL_POINTS, DailyPoints
from klondike_qt.tasks.challenges import Level, challenge
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import Fact

from .calendar import DayFacts
from .challenge_button import ChallengeFacts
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


def deal_heading(day: date, today: date) -> str:
    if day == today:
        return translate("Daily", "Today's deal", "Heading over today's date.")
    return translate("Daily", "Daily deal", "Window title.")


def deal_status(day: date, results: DailyResults) -> str:
    sentences = _progress(day, results)
    nothing = translate("Daily", "Not played yet.", "Said of today's deal.")
    return " ".join(sentences or [nothing])


def shown_status(day: date, results: DailyResults) -> str:
    """Until the deal is played there is room for its number."""
    status = deal_status(day, results)
    return status if results.state(day) else f"{status}\n{deal_note(day)}"


def deal_description(day: date, now: datetime, results: DailyResults) -> str:
    today = now.astimezone(UTC).date()
    when, status = weekday_and_date(day, today), deal_status(day, results)
    if day != today:
        return utterance([sentence(deal_heading(day, today), when), status, deal_note(day)])
    text = translate(
        "Daily",
        "Today's deal, {date}. {status} {next}",
        "Spoken with the Play button. {status} and {next} are whole sentences, such as "
        "'Not played yet.' and 'The next deal comes at 01:00, in 3 hours.'",
    )
    return text.format(date=when, status=status, next=next_deal(now))


def play_label(day: date, results: DailyResults) -> str:
    if results.in_progress == day:
        return translate("Daily", "&Continue", "Button: go back to today's deal, already begun.")
    if results.record(day):
        return translate("Daily", "&Play again", "Button: play today's deal once more.")
    return translate("Daily", "&Play", "Button: play today's deal.")


def challenge_facts(
    words: Wording, day: date, level: Level, points: DailyPoints, under_way: bool
) -> ChallengeFacts:
    found, title, worth = challenge(day, level), str(LEVEL_NAMES[level]), LEVEL_POINTS[level]
    done, rules = level in points.reached(day), draw(found.start())
    state = [
        translate("Daily", "Done.", "Said of a challenge whose goal is reached.") if done else "",
        translate("Daily", "Under way.", "Said of a challenge that is begun.") if under_way else "",
    ]
    earns = translate("Daily", "It earns %n point(s).", "A challenge, towards a medal.", worth)
    return ChallengeFacts(
        title,
        utterance([goal_sentence(words.written, found.goal), rules]),
        f"\N{LEFT-TO-RIGHT MARK}+{number(worth)}",
        done,
        under_way,
        utterance([sentence(title), *state, goal_sentence(words, found.goal)]),
        utterance([rules, "" if done else earns]),
    )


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


def month_sentence(day: date, results: DailyResults, points: DailyPoints) -> str:
    medal = points.medal(day)
    earned = str(MEDALS_EARNED[medal]) if medal else ""
    progress = [earned, medal_progress(points.of_month(day)), month_progress(day, results)]
    return translate(
        "Daily", "{month}. {progress}", "'July 2026. 4 of 31 won towards the badge.'"
    ).format(month=month_title(day), progress=utterance(progress))


def day_facts(day: date, today: date, results: DailyResults, points: DailyPoints) -> DayFacts:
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
    reached = points.reached(day)
    done = translate("Daily", "%n challenge(s) done.", "Of a day's three.", len(reached))
    sentences = [done if reached else "", *_progress(day, results)]
    return DayFacts(state, name, utterance(sentences), reached)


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
