"""Which place is open, to show and to say."""

from PySide6.QtCore import QLocale

from klondike_qt.play import commands
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.saved import Attempt
from klondike_qt.text import Text, plain_digits, translate

from .key_tips import key_tips
from .wording import Wording, qt_date, sentence

_NAMES = {
    Place.OWN: Text("Status", "My game", "Status line: neither the daily deal nor practice"),
    Place.DAILY: Text("Daily", "Daily deal", "Window title."),
    Place.PRACTICE: Text("Status", "Practice", "A game that does not count in the statistics"),
}


def place_name(attempt: Attempt) -> str:
    if attempt.kind is Kind.PUZZLE:
        text = translate("Puzzle", "Puzzle {number}", "A short card problem, and its number")
        return text.format(number=attempt.task)
    if attempt.kind is Kind.CHALLENGE:
        from klondike_qt.storage.medals import level_of

        from .challenges import LEVEL_NAMES

        if level := level_of(attempt):
            return str(LEVEL_NAMES[level])
        return translate("Status", "Challenge", "Status line: a deal with a goal, set for a day")
    return commands.GUIDE.name if attempt.kind is Kind.GUIDE else str(_NAMES[attempt.kind.place])


def place_sentence(attempt: Attempt) -> str:
    if attempt.day is None or (attempt.kind.is_task and attempt.day == utc_today()):
        return sentence(place_name(attempt))
    day = plain_digits(QLocale().toString(qt_date(attempt.day)))
    if attempt.kind.is_task:
        return sentence(place_name(attempt), day)
    text = translate("Speech", "Daily deal for {date}.", "Just dealt")
    return text.format(date=day)


def way_back(words: Wording, attempt: Attempt) -> list[str]:
    return [] if attempt.kind.place is Place.OWN else key_tips(words, [commands.OWN_GAME])
