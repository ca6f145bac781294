"""Japanese for a voice that cannot read kanji."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QDate, QLocale

from klondike_qt.play import settings
from klondike_qt.speech.words.kana import in_kana
from tests.player import QUIET
from tests.rig import needs_tools

CATALOGUE = Path(__file__).parents[3] / "i18n/klondike_qt_ja.ts"
KANJI = re.compile("[一-鿿々]+")


@pytest.fixture(scope="module")
def texts():
    """The catalogue with a number in each field, and a week of dates."""
    found = ("".join(each.itertext()) for each in ElementTree.parse(CATALOGUE).iter("translation"))
    dates = [QLocale("ja").toString(QDate(2026, 3, day)) for day in range(1, 8)]
    return [re.sub(r"\{[^}]*\}|%L?n", "3", text).strip() for text in found] + dates


def test_every_word_of_the_catalogue_has_a_reading(texts):
    """Add what is missing to resources/kana.txt."""
    assert len(texts) > 500
    assert [text for text in texts if KANJI.search(in_kana(text, "ja"))] == []


def test_a_second_pass_changes_nothing(texts):
    once = [in_kana(text, "ja") for text in texts]
    assert [in_kana(text, "ja") for text in once] == once


@pytest.mark.parametrize(
    ("text", "kana"),
    [
        ("3列目は空き", "3レツメワ アキ"),
        ("この日、3日", "このヒ、3ニチ"),
        ("上に上げる", "ウエにアゲる"),
        ("Enterで決定", "Enter でケッテイ"),
        ("は", "は"),
    ],
)
def test_readings_follow_the_context(text, kana):
    assert in_kana(text, "ja_JP") == kana
    assert in_kana(text, "zh_CN") == text


@needs_tools("espeak-ng")
def test_espeak_reads_the_whole_catalogue_without_naming_a_letter(texts):
    def letters_named(lines):
        command = ["espeak-ng", "-q", "-x", "-v", "ja"]
        return subprocess.check_output(command, input="\n".join(lines).encode()).count(b"l'et@")

    assert letters_named(["山札"])
    assert letters_named(in_kana(text, "ja") for text in texts) == 0


def test_a_screen_reader_gets_kana_only_by_the_setting(launch):
    player = launch(QUIET | {"language": "ja"}, deal=3)
    assert KANJI.search(player.press("O"))
    player.preferences[settings.KANA] = True
    assert "クミフダ" in player.press("O")
    assert "組札" in player.message


def test_the_cards_names_follow_the_setting(launch):
    player = launch(QUIET | {"language": "ja"}, deal=3)
    for kana in (True, False):
        player.preferences[settings.KANA] = kana
        names = "".join(each.accessibleName() for each in player.board.handles.by_spot.values())
        assert bool(KANJI.search(names)) != kana
        assert bool(KANJI.search(player.press("2 P U"))) != kana
