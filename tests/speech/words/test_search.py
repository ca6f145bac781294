"""Find understands every card, group and corner letter, in every language."""

import pytest
from PySide6.QtCore import QLocale

from klondike_qt.app.translations import Translations
from klondike_qt.engine import DECK, RANK_CODES
from klondike_qt.grammar import Name
from klondike_qt.languages import LANGUAGES
from klondike_qt.play import settings
from klondike_qt.speech.words.card_names import COLOURS, RANKS, SUITS
from klondike_qt.speech.words.search import Finder
from klondike_qt.speech.words.wording import Wording, card_name, indices, kind_name

PREFERENCES = {settings.ENGLISH_INDICES: False}
WORDS = Wording(PREFERENCES, None)
QUEENS = "QC QD QH QS"
HEARTS = " ".join(f"{rank}H" for rank in RANK_CODES)


@pytest.fixture
def find(qapp, language):
    translations, locale, direction = Translations(), QLocale(), qapp.layoutDirection()
    translations.apply(language)
    finder = Finder(WORDS)
    yield lambda text: next((" ".join(map(str, one.cards)) for one in finder.search(text)), "")
    translations.remove()
    QLocale.setDefault(locale)
    qapp.setLayoutDirection(direction)


def everything_to_type():
    """Each text with the cards that it should find."""
    for rank, (name, letter) in enumerate(zip(RANKS, indices(PREFERENCES), strict=True), 1):
        for text in (letter, *Name.parse(name).spellings):
            yield text, [card for card in DECK if card.rank == rank]
        for red in (False, True):
            yield kind_name(rank, red), [c for c in DECK if (c.rank, c.is_red) == (rank, red)]
    for suit, name in enumerate(SUITS):
        for text in Name.parse(name).spellings:
            yield text, [card for card in DECK if card.suit == suit]
    for red, name in enumerate(COLOURS):
        for text in Name.parse(name).spellings:
            yield text, [card for card in DECK if card.is_red == red]
    for card in DECK:
        yield card_name(card), [card]
        yield WORDS.short_name(card), [card]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rank_suit_colour_corner_letter_and_card_is_found(find):
    wanted = [(text, " ".join(map(str, cards))) for text, cards in everything_to_type()]
    assert [(text, find(text)) for text, cards in wanted if find(text) != cards] == []


@pytest.mark.parametrize(
    ("language", "text", "cards"),
    [
        ("en", "queen", QUEENS),
        ("en", "qu he", "QH"),
        ("en", "red 7s", "7D 7H"),
        ("en", "AS", "AS"),
        ("en", "joker", ""),
        ("en", "queen " * 1000, ""),
        ("ru", "дама", QUEENS),
        ("ru", "пиковая дама", "QS"),
        ("pl", "dama", QUEENS),
        ("it", "asso", "AC AD AH AS"),
        ("de", "Pikass", "AS"),
        ("de", "Königin", QUEENS),
        ("de", "D", QUEENS),
        ("de", "Herzdame", "QH"),
        ("fr", "reine", QUEENS),
        ("fr", "as", "AC AD AH AS"),
        ("es", "sota", "JC JD JH JS"),
        ("zh_CN", "红心", HEARTS),
        ("zh_CN", "红心Q", "QH"),
        ("ja", "ハートのQ", "QH"),
        ("ja", "ハートクイーン", "QH"),
        ("ar", "٧", "7C 7D 7H 7S"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_cards_are_found_as_people_type_them(find, text, cards):
    assert find(text) == cards
