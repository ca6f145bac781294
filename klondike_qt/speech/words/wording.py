"""What sentences are made from: card names, key names and lists, as the player has set them."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import reduce

from PySide6.QtCore import QDate, QDateTime, QLocale

from klondike_qt.engine import RANK_CODES, Card
from klondike_qt.play import settings
from klondike_qt.play.commands import Command
from klondike_qt.play.keymap import Keymap
from klondike_qt.play.preferences import Preferences
from klondike_qt.play.setting_values import Verbosity
from klondike_qt.text import translate

from .card_names import COURT_LETTERS, KINDS, NAMES, OBJECT_NAMES, SUIT_LETTERS


class CardName:
    """Fills `{card}` with the plain name and `{card:object}` with the inflected one."""

    def __init__(self, plain: str, as_object: str) -> None:
        self._plain, self._as_object = plain, as_object

    def __format__(self, form: str) -> str:
        return self._as_object if form == "object" else self._plain

    def __str__(self) -> str:
        return self._plain


def indices(preferences: Preferences) -> tuple[str, ...]:
    """The corner labels from ace to king."""
    if preferences[settings.ENGLISH_INDICES]:
        return RANK_CODES
    return tuple(str(COURT_LETTERS.get(rank, code)) for rank, code in enumerate(RANK_CODES, 1))


def kind_name(rank: int, red: bool) -> str:
    return str(KINDS[13 * red + rank - 1])


def listed(items: Iterable[object]) -> str:
    return translate("Speech", ", ", "Separates the items of a list").join(map(str, items))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def utterance(sentences: Iterable[str]) -> str:
    return " ".join(capitalised(sentence) for sentence in sentences if sentence)


def number(value: int) -> str:
    return QLocale().toString(value)


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def local_time(time: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(time.timestamp()))


def clock_face(seconds: float) -> str:
    """Such as 3:20 or 1:03:20."""
    minutes, rest = divmod(int(seconds), 60)
    first, *others = (*divmod(minutes, 60), rest) if minutes >= 60 else (minutes, rest)
    return ":".join([number(first), *(number(n // 10) + number(n % 10) for n in others)])


def duration(seconds: float) -> str:
    """In words, because a voice reads 3:20 as a time of day."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    parts = [
        hours and translate("Speech", "%n hour(s)", "Part of a length of time", hours),
        minutes and translate("Speech", "%n minute(s)", "Part of a length of time", minutes),
    ]
    if rest or not any(parts):
        parts.append(translate("Speech", "%n second(s)", "Part of a length of time", rest))
    both = translate("Speech", "{larger} {smaller}", "A length of time: '3 minutes 5 seconds'")
    return reduce(lambda a, b: both.format(larger=a, smaller=b), (part for part in parts if part))


class Wording:
    """Names cards and keys in the way that the player has chosen."""

    def __init__(self, preferences: Preferences, keymap: Keymap) -> None:
        self.preferences, self.keymap = preferences, keymap

    @property
    def brief(self) -> bool:
        return self.preferences[settings.VERBOSITY] is Verbosity.BRIEF

    @property
    def learning(self) -> bool:
        return self.preferences[settings.VERBOSITY] is Verbosity.LEARNING

    @property
    def short(self) -> bool:
        return self.preferences[settings.SHORT_NAMES]

    def short_name(self, card: Card) -> str:
        return indices(self.preferences)[card.rank - 1] + str(SUIT_LETTERS[card.suit])

    def card(self, card: Card) -> CardName:
        if self.short:
            return CardName(self.short_name(card), self.short_name(card))
        forms = (str(NAMES[card]), str(OBJECT_NAMES[card]))
        if not self.learning:
            return CardName(*forms)
        if card.is_red:
            coloured = translate("Speech", "{name} (red)", "A card's name and colour, for learners")
        else:
            coloured = translate("Speech", "{name} (black)", "A card's name and colour")
        return CardName(*(coloured.format(name=form) for form in forms))

    def cards(self, cards: Iterable[Card]) -> str:
        return listed(map(self.card, cards))

    def key(self, command: Command) -> str:
        return self.keymap.label(command)
