"""Find a card, or a kind such as a red 7."""

import re
import unicodedata
from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from klondike_qt.engine import DECK, RANK_CODES, Card
from klondike_qt.speech.words.card_names import NAMES
from klondike_qt.speech.words.wording import Wording, kind_name
from klondike_qt.text import translate

from .base import add_row, after_typing
from .choice import ChoiceDialog


def _words(text: str) -> list[str]:
    """Without case or accents. Digits and Latin letters part from other scripts: ハートのQ."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    plain = "".join(character for character in plain if not unicodedata.combining(character))
    return re.findall(r"\d+|[a-z]+|[^\W\da-z]+", plain)


def _matches(typed: str, word: str) -> bool:
    if typed.isdecimal():
        return word.isdecimal() and int(word) == int(typed[:9])
    return word.startswith(typed) or (not typed.isascii() and len(typed) > 1 and typed in word)


def search(words: Wording, text: str) -> list[tuple[str, tuple[Card, ...]]]:
    """Names with their cards. A short name such as QH comes first."""
    code = "".join(text.split()).casefold()
    # The local one wins: in Spanish, C is hearts.
    exact = [
        card for name in (words.short_name, str) for card in DECK if name(card).lower() == code
    ]
    entries: list[tuple[str, tuple[Card, ...]]] = [(str(NAMES[card]), (card,)) for card in DECK]
    entries += [
        (kind_name(rank, red), tuple(c for c in DECK if (c.rank, c.is_red) == (rank, red)))
        for red in (True, False)
        for rank in range(1, 14)
    ]
    found = [entries[card] for card in exact]
    for name, cards in entries:
        known = [*_words(name), RANK_CODES[cards[0].rank - 1].lower()]
        if all(any(_matches(typed, word) for word in known) for typed in _words(text)):
            found.append((name, cards))
    return list(dict.fromkeys(found))


class FindDialog(ChoiceDialog):
    def __init__(
        self, parent: QWidget | None, words: Wording, speak: Callable[[str], None]
    ) -> None:
        super().__init__(
            parent,
            translate("Find", "Find a card", "Dialog title"),
            translate("Find", "Matches", "Name of the list of cards that fit the search"),
            [],
            translate("Find", "Find", "Button"),
        )
        self._words, self._speak = words, speak
        self.query = QLineEdit()
        self.explain(
            translate("Find", "Such as queen of hearts, QH or red 7.", "What can be typed")
        )
        form = QFormLayout()
        add_row(form, translate("Find", "Card:", "Label of the search field"), self.query)
        self.body.insertLayout(0, form)
        self._show_matches()
        self.query.textChanged.connect(self._show_matches)
        after_typing(self.query).timeout.connect(self._say_best_match)
        self.query.setFocus()

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._found[self.lines.currentRow()][1]

    def accept(self) -> None:
        if self._found:
            super().accept()
        else:
            self._say_best_match()

    def _show_matches(self) -> None:
        self._found = search(self._words, self.query.text())
        self.lines.clear()
        self.lines.addItems([name for name, _ in self._found])
        self.lines.setCurrentRow(0)

    def _say_best_match(self) -> None:
        nothing = translate("Find", "No such card.", "Nothing fits the search")
        if self.isVisible():
            self._speak(self._found[0][0] if self._found else nothing)
