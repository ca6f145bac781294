"""A win's figures and honours, to say, to show and to send to a friend."""

from collections.abc import Iterator
from datetime import date

from klondike_qt.engine import Options
from klondike_qt.play import settings
from klondike_qt.play.attempts.result import DailyWin, WinResult, win_result
from klondike_qt.play.session import Session
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.text import translate

from .answers.game import draw, moves_made, score, time_played
from .deal_names import deal_sentence
from .wording import Wording, clock_face, duration, utterance


def spoken(words: Wording, session: Session) -> Iterator[str]:
    won = win_result(session)
    if words.preferences[settings.SHOW_CLOCK]:
        yield time_played(duration(won.seconds))
    yield moves_made(won.moves)
    if words.preferences[settings.SHOW_SCORE]:
        yield score(won.score)
    if won.summary.streak > 1:
        yield translate("Win", "%n win(s) in a row.", "Always 2 or more", won.summary.streak)
    yield from puzzle_lines(session)
    yield from records_broken(won)
    yield from daily_honours(won)
    yield help_used(won)


def puzzle_lines(session: Session) -> list[str]:
    """A solved puzzle's idea, and what it has done to the rating."""
    if session.attempt.kind is not Kind.PUZZLE:
        return []
    from .puzzles import result_sentences

    return result_sentences(session)


def records_broken(won: WinResult) -> list[str]:
    summary = won.summary
    broken = {
        translate("Win", "Your first win!", "In this draw"): summary.first_win,
        translate("Win", "Your best time!", "A record"): summary.best_time,
        translate("Win", "Your fewest moves!", "A record"): summary.fewest_moves,
        translate("Win", "Your best score!", "A record"): summary.best_score,
        translate("Win", "Your longest streak!", "A record: wins in a row"): summary.best_streak,
    }
    return [sentence for sentence, applies in broken.items() if applies]


def daily_honours(won: WinResult) -> list[str]:
    """What a daily deal or a challenge has earned."""
    marks = _calendar_marks(won.daily) if won.daily else []
    if won.points is None:
        return marks
    from .challenges import points_honours

    return [*marks, *points_honours(won.points)]


def _calendar_marks(daily: DailyWin) -> list[str]:
    """The calendar's mark, then the badge if the month is complete."""
    star = translate("Win", "A star for the daily deal.", "Earned by winning it")
    if daily.state is DayState.WON_LATE:
        star = translate(
            "Win", "A tick for the daily deal, won late.", "It was begun on a later day"
        )
    elif daily.streak > 1:
        streak = translate("Win", "%n day(s) in a row.", "Daily deals won; 2 or more", daily.streak)
        star = utterance([star, streak])
    badge = translate("Win", "A badge for the whole month!", "Every daily deal of it has been won")
    return [star, badge] if daily.month_complete else [star]


def help_used(won: WinResult) -> str:
    if won.attempt.kind.place is Place.PRACTICE and not won.attempt.kind.is_task:
        return translate("Win", "Practice does not count in your statistics.", "About a won game")
    if won.unaided:
        return translate("Win", "No hints, no undo.", "The game was won without either")
    if won.attempt.assisted:
        return translate("Win", "Assisted: hidden cards were used.", "About a won game")
    return ""


def shared_text(session: Session) -> str:
    """It starts with the deal, so that pasting it into the game deals the same cards."""
    won, game, day = win_result(session), session.game, session.attempt.day
    heading = utterance(["Klondike Qt:", deal_sentence(game.number), draw(game)])
    if day:
        heading = daily_heading(day, game.options)
    outcome = translate("Win", "Won.", "In a result that is copied to send to a friend")
    facts = [outcome, time_played(clock_face(won.seconds)), moves_made(won.moves), help_used(won)]
    return utterance([heading, *facts])


def daily_heading(day: date, options: Options) -> str:
    return translate(
        "Daily",
        "Klondike Qt daily deal {date}, draw {draw}.",
        "Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.",
    ).format(date=day.isoformat(), draw=options.draw)
