import pytest

from klondike_qt.speech.words.items import split_sentences
from klondike_qt.speech.words.wording import utterance


@pytest.mark.parametrize(
    "sentences",
    [
        ["Stock empty.", "7 turns."],
        ["Úterý 1. července.", "Hotovo."],
        ["Στις 3 μ.μ. σήμερα.", "Τέλος."],
        ["डील 3।", "तीन पत्ते।"],
    ],
)
def test_a_stop_ends_an_item_unless_a_small_letter_of_any_script_follows(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_sentence_that_ends_in_an_abbreviation_has_one_stop():
    assert utterance(["1 июля 2026 г..", "Ждите..."]) == "1 июля 2026 г. Ждите..."
