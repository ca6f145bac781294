"""Dates as the dialogs show and say them: with the month's name, never as 12/25/26."""

import re
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from klondike_qt.speech.words.wording import local_time, number, qt_date
from klondike_qt.text import plain_digits, translate

Format = QLocale.FormatType
# In a date's pattern, the weekday with what joins it to the rest in Hungarian, Thai and Danish.
_WEEKDAY = re.compile(r",?\s*d{4}(ที่| 'den')?[,،]?\s*")


def local_day(time: datetime) -> date:
    day = local_time(time).date()
    return date(day.year(), day.month(), day.day())


def full_date(day: date, short_month: bool = False) -> str:
    """Such as "25 December 2026", in the locale's own order."""
    pattern = _WEEKDAY.sub("", QLocale().dateFormat(Format.LongFormat))
    if short_month:
        pattern = pattern.replace("MMMM", "MMM")
    return plain_digits(QLocale().toString(qt_date(day), pattern))


def day_and_month(day: date) -> str:
    """Such as "25 Dec", for a chart's axis."""
    return translate(
        "Dates",
        "{day} {month}",
        "A short date under a chart: '25 Dec'. {day} is a number, {month} a shortened name.",
    ).format(day=number(day.day), month=QLocale().monthName(day.month, Format.ShortFormat))


def weekday_and_date(day: date, today: date) -> str:
    """Such as "Friday 25 December". The year is given only if it is not this year."""
    locale = QLocale()
    if day.year != today.year:
        return plain_digits(locale.toString(qt_date(day), Format.LongFormat))
    return translate(
        "Dates",
        "{weekday} {day} {month}",
        "A date of this year: 'Friday 25 December'. {day} is a number. {month} is the month's "
        "name in the form used in dates.",
    ).format(
        weekday=locale.dayName(day.isoweekday()),
        day=number(day.day),
        month=locale.monthName(day.month, _month_format(locale)),
    )


def _month_format(locale: QLocale) -> QLocale.FormatType:
    """Chinese and Japanese dates give the month as a number, which is its short name."""
    has_name = "MMM" in locale.dateFormat(Format.LongFormat)
    return Format.LongFormat if has_name else Format.ShortFormat


def month_title(day: date) -> str:
    locale = QLocale()
    return translate("Daily", "{month} {year}", "The calendar's heading: 'July 2026'.").format(
        month=locale.standaloneMonthName(day.month, _month_format(locale)),
        year=day.year,
    )


def time_of_day(time: datetime) -> str:
    """The region chooses between 12 and 24 hours, and the language has the words."""
    pattern = QLocale().timeFormat(Format.ShortFormat)
    twelve_hours = _has_twelve_hours(_region())
    if twelve_hours != _has_twelve_hours(QLocale()):
        pattern = "h:mm Ap" if twelve_hours else "HH:mm"
    return plain_digits(QLocale().toString(local_time(time).time(), pattern))


def _has_twelve_hours(locale: QLocale) -> bool:
    return "a" in re.sub("'.*?'", "", locale.timeFormat(Format.ShortFormat)).lower()


def add_months(day: date, months: int) -> date:
    moved: QDate = qt_date(day).addMonths(months)
    return date(moved.year(), moved.month(), moved.day())


def first_weekday() -> int:
    """Monday is 1. The system's region decides, whichever language the game speaks."""
    return int(_region().firstDayOfWeek().value)


def _region() -> QLocale:
    """The system's locale, unless that is the bare C locale, which has no region."""
    system = QLocale.system()
    return QLocale() if system.language() is QLocale.Language.C else system
