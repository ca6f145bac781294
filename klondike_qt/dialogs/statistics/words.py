"""Numbers, dates and records as the statistics and daily dialogs show and say them."""

from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QLocale

from klondike_qt.engine import Scoring
from klondike_qt.speech.words.wording import (
    clock_face,
    duration,
    listed,
    local_time,
    number,
    qt_date,
)
from klondike_qt.storage.saved import Record
from klondike_qt.storage.statistics import Period, Statistics
from klondike_qt.text import Text, translate

SHORT = QLocale.FormatType.ShortFormat
_PLAYED = Text("Statistics", "Played", "Label of the number of games played.")
_WON = Text("Statistics", "Won", "Label of the number of games won.")
_RATE = Text("Statistics", "Win rate", "Label of the percentage of games won.")
_STREAK = Text("Statistics", "Streak", "Label of the number of wins in a row, up to now.")
_BEST_STREAK = Text("Statistics", "Best streak", "Label of the most wins in a row.")
_BEST_TIME = Text("Statistics", "Best time", "Label of the time of the fastest win.")
_FEWEST = Text("Statistics", "Fewest moves", "Label of the number of moves in the shortest win.")
_BEST_SCORE = Text("Statistics", "Best score", "Label of the highest standard score.")
_VEGAS = Text("Statistics", "Vegas balance", "Label of the sum of all Vegas scores.")


class Fact(NamedTuple):
    label: str
    value: str
    spoken_value: str = ""  # Where the short form would be misread, as 3:20 is.

    @property
    def sentence(self) -> str:
        return translate(
            "Statistics", "{label}: {value}", "A figure as it is spoken, such as 'Played: 12'."
        ).format(label=self.label, value=self.spoken_value or self.value)


def percent(rate: float) -> str:
    """Never rounded to all or nothing: one loss in a thousand is 99%."""
    whole = min(99, max(1, round(rate * 100))) if 0 < rate < 1 else round(rate * 100)
    return translate("Statistics", "{number}%", "A percentage.").format(number=number(whole))


def short_date(time: datetime) -> str:
    return QLocale().toString(local_time(time).date(), SHORT)


def move_count(moves: int) -> str:
    return translate("Statistics", "%n move(s)", "How many moves a game took.", moves)


def figures(found: Statistics) -> list[Fact]:
    nothing = translate("Statistics", "none yet", "In place of a figure, such as the best time.")

    def fact(label: Text, value: int | None) -> Fact:
        return Fact(str(label), nothing if value is None else number(value))

    best = found.best_seconds
    return [
        fact(_PLAYED, found.played),
        fact(_WON, found.won),
        Fact(str(_RATE), nothing if found.win_rate is None else percent(found.win_rate)),
        fact(_STREAK, found.streak),
        fact(_BEST_STREAK, found.best_streak),
        fact(_BEST_TIME, None)
        if best is None
        else Fact(str(_BEST_TIME), clock_face(best), duration(best)),
        fact(_FEWEST, found.fewest_moves),
        fact(_BEST_SCORE, found.best_score),
        fact(_VEGAS, found.vegas_balance),
    ]


def period_sentence(period: Period) -> str:
    start, end = short_date(period.first_ended), short_date(period.last_ended)
    if start == end:
        sentence = translate(
            "Statistics",
            "{start}: {rate}, {won} of {played} won",
            "A bar of the win-rate chart. {start} is a date, {rate} a percentage.",
        )
    else:
        sentence = translate(
            "Statistics",
            "{start} to {end}: {rate}, {won} of {played} won",
            "A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.",
        )
    return sentence.format(
        start=start,
        end=end,
        rate=percent(period.win_rate),
        won=number(period.won),
        played=number(period.played),
    )


def record_notes(record: Record) -> list[str]:
    notes = []
    if record.daily:
        note = translate("Statistics", "daily deal of {date}", "A note on a past game.")
        notes.append(note.format(date=QLocale().toString(qt_date(record.daily), SHORT)))
    if record.options.scoring is Scoring.VEGAS:
        notes.append(translate("Statistics", "Vegas scoring", "A note on a past game."))
    if passes := record.options.passes:
        notes.append(
            translate("Statistics", "%n pass(es)", "A note: the limit on stock passes.", passes)
        )
    if not record.options.take_back:
        notes.append(
            translate("Statistics", "no take-backs", "A note: cards stayed on the foundations.")
        )
    if record.assisted:
        notes.append(
            translate("Statistics", "assisted", "A note: help that sees hidden cards was used.")
        )
    return notes


def record_sentence(record: Record) -> str:
    """A whole row of the history, the result first and the long deal number last."""
    if record.won:
        sentence = translate(
            "Statistics",
            "Won, {date}: {details}. Deal {deal}.",
            "A past game, spoken. {details} lists its time, moves, score and notes.",
        )
    else:
        sentence = translate(
            "Statistics",
            "Lost, {date}: {details}. Deal {deal}.",
            "A past game, spoken. {details} lists its time, moves, score and notes.",
        )
    details = [duration(record.seconds), move_count(record.moves)]
    if record.score is not None:
        score = translate("Statistics", "score {score}", "In a list of a past game's details.")
        details.append(score.format(score=number(record.score)))
    return sentence.format(
        date=QLocale().toString(local_time(record.ended), SHORT),
        details=listed(details + record_notes(record)),
        deal=record.deal,
    )
