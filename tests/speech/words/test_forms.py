"""The forms of names: for speech, for braille and for the grammar of other languages."""

import subprocess

import pytest
from PySide6.QtCore import QTranslator

from klondike_qt.engine import DECK, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.speech.words.short.forms import BRAILLE_CELLS
from klondike_qt.speech.words.wording import Medium
from klondike_qt.text import translate
from tests.games import SHORTEST_WIN as WIN
from tests.player import keys_to_play
from tests.rig.marks import needs_tools

needs_espeak = needs_tools("espeak-ng")


def phonemes(*texts):
    command = ["espeak-ng", "-q", "-x", "-v", "en-us", ".\n\n".join(texts)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return ["".join(filter(str.isalpha, line)) for line in output.splitlines() if line.strip()]


def test_each_medium_has_its_own_short_names(player):
    player.preferences[settings.SHORT_NAMES] = True
    names = [player.app.words.for_medium(medium).card(parse_card("AD")) for medium in Medium]
    assert names == ["A-D", "ace of diamonds", "AD", "AD"]


@needs_espeak
def test_a_voice_spells_every_short_name(player):
    player.preferences[settings.SHORT_NAMES] = True
    letters = {"C": "si", "D": "di", "H": "eItS", "S": "Es"}
    said = phonemes(*map(player.app.words.card, DECK))
    for card, sounds in zip(DECK, said, strict=True):
        assert sounds.endswith(letters[card.suit.code]), card
        assert sounds.startswith("eI") or card.rank > 1, card


@needs_espeak
def test_a_voice_spells_the_a_key(player):
    words = player.app.words
    keys = (words.key(commands.FINISH), words.written.key(commands.FINISH))
    spoken, written = phonemes(*(f"{key} finishes the game" for key in keys))
    assert spoken.startswith("eI") and not written.startswith("eI")


def test_a_key_before_a_pause_is_a_bare_letter(player):
    words = player.app.words
    text = "{0} undoes. Undo: {0}.".format(words.key(commands.UNDO))
    assert words.without_needless_key_words(text) == "U-key undoes. Undo: U."


def test_short_lines_fit_a_braille_display(player):
    player.preferences[settings.SHORT_NAMES] = True
    player.begin(WIN.after(0))
    for keys in keys_to_play(WIN.after(0), WIN.moves[:50]):
        assert len(player.press(keys[:-1])) <= BRAILLE_CELLS
        assert len(player.press(keys[-1:]).split(" | ")[0]) <= BRAILLE_CELLS


class Grammar(QTranslator):
    """A language with two more forms of every card and kind, and forms of its numbers."""

    def isEmpty(self):
        return False

    def translate(self, context, source, comment=None, n=-1):
        if context in ("Card", "Card kind"):
            return f"{source} | object: <{source}> | place: ({source})"
        if context == "Number":
            return "1 | feminine: une | to: 1'e; 5 | to: 5'e"
        for old, new in {
            "{kind}": "{kind:object}",
            "{cards}": "{cards:object}",
            "{target}": "{target:place}",
            "{pile}": "{pile:place}",
            "column {column}": "column {column:to}",
            "%n hidden": "{n:feminine} hidden",
        }.items():
            source = source.replace(old, new)
        return source


@pytest.fixture
def inflecting(player, qapp):
    grammar = Grammar()
    qapp.installTranslator(grammar)
    yield player
    qapp.removeTranslator(grammar)


def test_cards_kinds_and_lists_have_named_forms(inflecting):
    assert inflecting.press("4 P").endswith("Jack of diamonds needs a <black queen>.")
    assert inflecting.press("Space") == "9 of diamonds, over <3 of spades>, <9 of clubs>."


def test_numbers_have_named_forms_and_keep_their_digits_without_one(inflecting):
    assert inflecting.press("2") == "Ace of hearts, une hidden"
    assert inflecting.press("5") == "4 of clubs, 4 hidden"
    assert translate("Move", "to column {column}", "").format(column=5) == "to column 5'e"


def test_a_form_that_a_value_lacks_is_its_plain_text(inflecting):
    assert "Column 1: ace of diamonds. 2: ace of hearts, une hidden." in inflecting.press("B")


@pytest.mark.parametrize(("language", "conjunction"), [("en", "and"), ("de", "und"), ("fr", "et")])
def test_a_list_ends_with_the_languages_and(launch, language, conjunction):
    words = launch(language=language).app.words
    cards = [parse_card("AD"), parse_card("AH")]
    assert words.all_cards(cards) == f" {conjunction} ".join(map(words.card, cards))
