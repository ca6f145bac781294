"""Numbers, dates and records as the statistics and daily dialogs show and say them."""

from klondike_qt.dialogs.dates import full_date, local_day, time_of_day
from klondike_qt.engine import Scoring
from klondike_qt.play import settings
from klondike_qt.speech.words.deal_names import deal_sentence
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.shares import percent
from klondike_qt.speech.words.wording import clock_face, duration, listed, number
from klondike_qt.storage.saved import Record
from klondike_qt.storage.statistics import AccuracyPeriod, LevelResult, Period, Statistics
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import Fact

NO_FIGURE = "–"
NO_GAMES = Text("Statistics", "No games yet.", "Shown when there are no statistics.")
_PLAYED = Text("Statistics", "Played", "Label of the number of games played.")
_WON = Text("Statistics", "Won", "Label of the number of games won.")
_RATE = Text("Statistics", "Win rate", "Label of the percentage of games won.")
_STREAK = Text("Statistics", "Streak", "Label of the number of wins in a row, up to now.")
_BEST_STREAK = Text("Statistics", "Best streak", "Label of the most wins in a row.")
_BEST_TIME = Text("Statistics", "Best time", "Label of the time of the fastest win.")
_FEWEST = Text("Statistics", "Fewest moves", "Label of the number of moves in the shortest win.")
_BEST_SCORE = Text("Statistics", "Best score", "Label of the highest standard score.")
_VEGAS = Text("Statistics", "Vegas balance", "Label of the sum of all Vegas scores.")
_AVERAGE_TIME = Text("Statistics", "Average time", "Label of the average time of the wins.")
_AVERAGE_MOVES = Text("Statistics", "Average moves", "Label of the average moves of the wins.")
_TOTAL_TIME = Text("Statistics", "Total time", "Label of the time spent on all games.")
_NO_LEVEL = Text("Statistics", "Other deals", "Beside the levels: chosen, daily and older deals.")
_HOUR = 3600
_MANY_HOURS = 10 * _HOUR  # From here on, the minutes no longer matter.
_MOST_HOURS = 10**9 * _HOUR  # Qt counts in 32 bits.


def move_count(moves: int) -> str:
    return translate("Statistics", "%n move(s)", "How many moves a game took.", moves)


def figures(found: Statistics) -> list[Fact]:
    nothing = translate("Statistics", "none yet", "In place of a figure, such as the best time.")

    def fact(label: Text, value: int | None, headline: bool = False) -> Fact:
        if value is None:
            return Fact(str(label), NO_FIGURE, nothing, headline)
        return Fact(str(label), number(value), headline=headline)

    def time(label: Text, seconds: float | None) -> Fact:
        if seconds is None:
            return fact(label, None)
        if seconds >= _MANY_HOURS:
            return Fact(str(label), duration(min(seconds, _MOST_HOURS) // _HOUR * _HOUR))
        return Fact(str(label), clock_face(seconds), duration(seconds))

    rate, moves = found.win_rate, found.average_moves
    return [
        fact(_PLAYED, found.played, headline=True),
        fact(_WON, found.won, headline=True),
        fact(_RATE, None, headline=True)
        if rate is None
        else Fact(str(_RATE), percent(rate), headline=True),
        fact(_STREAK, found.streak, headline=True),
        fact(_BEST_STREAK, found.best_streak),
        time(_BEST_TIME, found.best_seconds),
        fact(_FEWEST, found.fewest_moves),
        fact(_BEST_SCORE, found.best_score),
        Fact(str(_VEGAS), money(found.vegas_balance)),
        time(_AVERAGE_TIME, found.average_seconds),
        fact(_AVERAGE_MOVES, None if moves is None else round(moves)),
        time(_TOTAL_TIME, found.total_seconds),
    ]


def level_facts(found: Statistics) -> list[Fact]:
    """In the order of the New deals setting. There are none until some game has had a level."""
    results = {result.level: result for result in found.levels}
    names = settings.LEVEL.choices.items()
    facts = [_level_fact(name, results.pop(level)) for level, name in names if level in results]
    if facts and results:
        played, won = sum(r.played for r in results.values()), sum(r.won for r in results.values())
        facts.append(_level_fact(_NO_LEVEL, LevelResult("", played, won)))
    return facts


def _level_fact(name: object, result: LevelResult) -> Fact:
    shown = translate(
        "Statistics", "{rate} of {played}", "The share won of a level's games: '62% of 50'."
    )
    spoken = translate(
        "Statistics", "{rate}, {won} of {played} won", "A level's games. {rate} is a percentage."
    )
    rate, played = percent(result.won / result.played), number(result.played)
    values = {"rate": rate, "won": number(result.won), "played": played}
    return Fact(str(name), shown.format(**values), spoken.format(**values))


def summary(draw: str, found: Statistics) -> str:
    if found.win_rate is None:
        return str(NO_GAMES)
    return translate(
        "Statistics",
        "{draw}: {won} of {played} won, {rate}.",
        "Spoken summary. {draw} is 'Draw three' or 'Draw one'; {rate} is a percentage.",
    ).format(
        draw=draw, won=number(found.won), played=number(found.played), rate=percent(found.win_rate)
    )


def period_sentence(period: Period) -> str:
    start, end = (full_date(local_day(time)) for time in (period.first_ended, period.last_ended))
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


def accuracy_sentence(period: AccuracyPeriod) -> str:
    start, end = (full_date(local_day(time)) for time in (period.first_ended, period.last_ended))
    if start == end:
        sentence = translate(
            "Statistics",
            "{start}: {share} in %n game(s)",
            "A bar of the accuracy chart. {start} is a date, {share} a percentage.",
            period.played,
        )
    else:
        sentence = translate(
            "Statistics",
            "{start} to {end}: {share} in %n game(s)",
            "A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.",
            period.played,
        )
    return sentence.format(start=start, end=end, share=percent(period.accuracy / 100))


def accuracy_details(record: Record) -> list[str]:
    if record.accuracy is None:
        return []
    text = translate("Statistics", "accuracy {share}", "In a list of a past game's details.")
    count = len(record.mistakes)
    mistakes = translate("Statistics", "%n mistake(s)", "How many a past game had.", count)
    return [text.format(share=percent(record.accuracy / 100)), *([mistakes] if count else [])]


def record_notes(record: Record) -> list[str]:
    notes = []
    if record.day == local_day(record.ended):
        notes.append(translate("Statistics", "daily deal", "A note on a past game."))
    elif record.day:
        note = translate("Statistics", "daily deal of {date}", "A note on a past game.")
        notes.append(note.format(date=full_date(record.day)))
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


def help_used(record: Record) -> list[str]:
    """Nothing is said of games from before hints and undos were counted."""
    hints, undos = record.hints, record.undos
    if hints is None or undos is None:
        return []
    if not hints and not undos:
        return [translate("Statistics", "no hints, no undo", "In a list of a past game's details.")]
    counts = (
        hints and translate("Statistics", "%n hint(s)", "How many a past game used.", hints),
        undos and translate("Statistics", "%n undo(s)", "How many a past game used.", undos),
    )
    return [count for count in counts if count]


def record_sentence(record: Record) -> str:
    """A whole row of the history, the result first and the long deal number last."""
    if record.won:
        sentence = translate(
            "Statistics",
            "Won, {date}, {time}: {details}. {deal}",
            "A past game, spoken. {time} is the time of day. {details} lists its length, moves, "
            "score and notes. {deal} is a sentence such as 'Deal 7.'",
        )
    else:
        sentence = translate(
            "Statistics",
            "Lost, {date}, {time}: {details}. {deal}",
            "A past game, spoken. {time} is the time of day. {details} lists its length, moves, "
            "score and notes. {deal} is a sentence such as 'Deal 7.'",
        )
    details = [duration(record.seconds), move_count(record.moves)]
    if record.score is not None:
        score = translate("Statistics", "score {score}", "In a list of a past game's details.")
        details.append(score.format(score=number(record.score)))
    return sentence.format(
        date=full_date(local_day(record.ended)),
        time=time_of_day(record.ended),
        details=listed(
            details + accuracy_details(record) + help_used(record) + record_notes(record)
        ),
        deal=deal_sentence(record.deal),
    )
