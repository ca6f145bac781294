"""What sentences are made from: card names, key names and lists, as the player has set them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import Enum, auto
from functools import reduce

from PySide6.QtCore import QDate, QDateTime, QLocale

from klondike_qt.engine import RANK_CODES, Card
from klondike_qt.grammar import Name
from klondike_qt.play import settings
from klondike_qt.play.commands import Command
from klondike_qt.play.commands.keymap import Keymap, spoken_keys
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.settings.values import SayFits, Verbosity
from klondike_qt.text import minus_sign, plain_digits, translate

from .card_names import COURT_LETTERS, KINDS, NAMES, SUIT_LETTERS

# A voice reads these short names as words: AD, AH and AS, and 10S as "tens".
_READ_AS_A_WORD = re.compile(r"[AEIOU].*|[A-Z][AEIOU].*|\d+S")
# Letters that are also words, in English or in another of the game's languages.
_KEY_READ_AS_A_WORD = re.compile(r"(.+\+)?[AEIOUWYZ]")
# After a date that ends in an abbreviation, as a Russian one does.
_SECOND_STOP = re.compile(r"(?<=\w\.)\.(?=\s|$)")


class Medium(Enum):
    """Where a text goes. That decides the forms of short card names and of keys."""

    READER = auto()  # A screen reader, which both speaks the text and shows it in braille.
    VOICE = auto()  # Speech alone.
    WRITING = auto()  # A braille display alone.
    SCREEN = auto()  # The eye, which has the table before it.


def indices(preferences: Preferences) -> tuple[str, ...]:
    """The corner labels from ace to king."""
    if preferences[settings.ENGLISH_INDICES]:
        return RANK_CODES
    return tuple(str(COURT_LETTERS.get(rank, code)) for rank, code in enumerate(RANK_CODES, 1))


def card_name(card: Card) -> Name:
    return Name.parse(NAMES[card])


def kind_name(rank: int, red: bool) -> Name:
    return Name.parse(KINDS[13 * red + rank - 1])


def listed(items: Iterable[object]) -> str:
    return translate("Speech", ", ", "Separates the items of a list").join(map(str, items))


def all_of(items: Iterable[object]) -> str:
    """A list that ends with the language's "and"."""
    return QLocale().createSeparatedList(list(map(str, items)))


def one_of(items: Iterable[object]) -> str:
    """A list that ends with "or", which Qt's locales lack."""
    *others, last = items
    either = translate("Pile", "{one} or {another}", "Two places where a card fits")
    return either.format(one=listed(others), another=last) if others else str(last)


def sentence(*clauses: str) -> str:
    """Clauses that can each stand alone, such as "7 turns away", as one sentence."""
    text = translate("Speech", "{name}.", "The name of what has the focus, as a sentence")
    return text.format(name=listed(filter(None, clauses)))


def capitalised(text: str) -> str:
    if text.startswith("i") and QLocale().language() is QLocale.Language.Turkish:
        return f"İ{text[1:]}"  # Turkish keeps the dot, since I is another letter.
    return text[:1].upper() + text[1:]


def utterance(sentences: Iterable[str], capitals: bool = True) -> str:
    """Short lines take no `capitals`, by which c3 or r7 would look like a card."""
    text = " ".join(capitalised(part) if capitals else part for part in sentences if part)
    for stop in "。！？":  # Chinese and Japanese stops carry their own space.
        text = text.replace(f"{stop} ", stop)
    return _SECOND_STOP.sub("", text)


def number(value: int) -> str:
    return (minus_sign() if value < 0 else "") + plain_digits(QLocale().toString(abs(value)))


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


def _letter_key() -> str:
    return translate(
        "Keys",
        "{letter}-key",
        "A letter key in mid-sentence, so that a voice does not read A as a word: 'Taste A'",
    )


class Wording:
    """Names cards and keys in the way that the player has chosen, for one medium."""

    def __init__(
        self, preferences: Preferences, keymap: Keymap, medium: Medium = Medium.READER
    ) -> None:
        self.preferences, self.keymap, self.medium = preferences, keymap, medium

    def for_medium(self, medium: Medium) -> "Wording":
        return Wording(self.preferences, self.keymap, medium)

    @property
    def written(self) -> "Wording":
        """The same wording for text that is shown and not spoken."""
        return self.for_medium(Medium.SCREEN)

    @property
    def brief(self) -> bool:
        return self.preferences[settings.VERBOSITY] is Verbosity.BRIEF

    @property
    def learning(self) -> bool:
        return self.preferences[settings.VERBOSITY] is Verbosity.LEARNING

    @property
    def bare_numbers(self) -> bool:
        """Whether a number alone may stand for a column, which only a practised ear takes in."""
        return not self.learning and self.medium is not Medium.SCREEN

    @property
    def short(self) -> bool:
        """Whether to use the braille forms, which are of no use to a voice alone."""
        return self.preferences[settings.SHORT_NAMES] and self.medium is not Medium.VOICE

    @property
    def says_fits(self) -> bool:
        """Whether to add where a card fits when it is turned, turned up or picked up."""
        chosen = self.preferences[settings.SAY_FITS]
        return self.learning if chosen is SayFits.WHEN_LEARNING else chosen is SayFits.ALWAYS

    def short_name(self, card: Card) -> str:
        return "".join(self._letters(card))

    def card(self, card: Card) -> Name:
        if self.short:
            short = self.short_name(card)
            if self.medium is Medium.READER and _READ_AS_A_WORD.fullmatch(short):
                short = "-".join(self._letters(card))
            return Name(short)
        name = card_name(card)
        if not self.learning:
            return name
        if card.is_red:
            coloured = translate("Speech", "{name} (red)", "A card, for learners; may have forms")
        else:
            coloured = translate("Speech", "{name} (black)", "A card, for learners; may have forms")
        return name.within(coloured)

    def cards(self, cards: Iterable[Card]) -> Name:
        """Cards in the order that they lie or come."""
        # Commas would cost a braille cell each.
        return Name.joined(map(self.card, cards), " ".join if self.short else listed)

    def all_cards(self, cards: Iterable[Card]) -> Name:
        """Cards whose order does not matter, so the list ends with "and"."""
        return Name.joined(map(self.card, cards), " ".join if self.short else all_of)

    def run(self, cards: Sequence[Card]) -> Name:
        """A card with those that lie on it: "jack of hearts and 2 more"."""
        name, more = self.card(cards[0]), len(cards) - 1
        if not more or self.medium is Medium.SCREEN:
            return name
        if self.short:
            return name.within("{name}+{more}", more=more)
        return name.within(
            translate("Speech", "{name} and %n more", "n cards lie on it; may have forms", more)
        )

    def key(self, command: Command) -> str:
        return self.key_named(self.keymap.label(command))

    def key_named(self, label: str) -> str:
        """In speech the A key is "A-key", because a voice reads a bare A as a word."""
        if self.medium in (Medium.WRITING, Medium.SCREEN):
            return label
        label = spoken_keys(label)
        if not _KEY_READ_AS_A_WORD.fullmatch(label):
            return label
        return _letter_key().format(letter=label)

    def without_needless_key_words(self, text: str) -> str:
        """Before a pause a voice spells a letter unasked, so "Undo: U-key." becomes "Undo: U."."""
        before, _, after = map(re.escape, _letter_key().partition("{letter}"))
        return re.sub(rf"{before}\b((?:\w+\+)*[A-Z]){after}(?=[.,;:!?。、，।،])", r"\1", text)

    def _letters(self, card: Card) -> tuple[str, str]:
        return indices(self.preferences)[card.rank - 1], str(SUIT_LETTERS[card.suit])
