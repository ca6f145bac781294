"""The language has the words, the region has the week and the clock, and digits are 0 to 9."""

import os
import subprocess
import sys
from datetime import date, datetime

import pytest
from PySide6.QtCore import QLocale, Qt

from klondike_qt.app.translations import Translations
from klondike_qt.dialogs import dates
from klondike_qt.languages import LANGUAGES
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.wording import capitalised, number

DAY, EVENING = date(2026, 12, 25), datetime(2026, 12, 25, 19, 5)


@pytest.fixture
def choose(qapp, monkeypatch):
    """Applies a language on a system with the given locale."""
    translations, before = Translations(), QLocale()

    def apply(language, system="C"):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
        translations.apply(language)
        return translations.code

    yield apply
    translations.remove()
    QLocale.setDefault(before)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


@pytest.mark.parametrize(
    ("system", "wanted", "code", "locale", "weekday", "time"),
    [
        ("de_DE", "en", "en", "en_US", 1, "19:05"),
        ("lt_LT", "system", "en", "en_US", 1, "19:05"),
        ("en_US", "de", "de", "de_DE", 7, "7:05 PM"),
        ("fr_CA", "system", "fr", "fr_CA", 7, "19 h 05"),
        ("pt_AO", "system", "pt_PT", "pt_AO", 1, "19:05"),
        ("pt_PT", "pt_BR", "pt_BR", "pt_BR", 7, "19:05"),
        ("de_DE", "pt_PT", "pt_PT", "pt_PT", 1, "19:05"),
        ("zh_HK", "system", "zh_TW", "zh_HK", 7, "下午7:05"),
        ("nn_NO", "system", "nb", "nb_NO", 1, "19:05"),
        ("fa_IR", "system", "fa", "fa_IR", 6, "19:05"),
        ("C", "fi", "fi", "fi_FI", 1, "19.05"),
    ],
)
def test_the_region_decides_the_week_and_the_clock(
    choose, system, wanted, code, locale, weekday, time
):
    assert choose(wanted, system) == code
    assert QLocale().name() == locale
    assert (dates.first_weekday(), dates.time_of_day(EVENING).split()) == (weekday, time.split())


def test_every_language_has_its_own_direction_and_the_digits_0_to_9(choose, qapp):
    mirrored = set()
    for code in LANGUAGES:
        choose(code, "bn_BD")
        assert QLocale().language() is QLocale(code).language()
        days = (dates.full_date(DAY), dates.weekday_and_date(DAY, date.min), dates.month_title(DAY))
        for text in (*days, dates.time_of_day(EVENING), number(12345), money(-52)):
            assert "".join(filter(str.isdigit, text)).isascii(), code
        if qapp.isRightToLeft():
            mirrored.add(code)
    assert mirrored == {"ar", "fa", "he"}


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("hu", "2026. december 25."),
        ("th", "25 ธันวาคม 2026"),
        ("da", "25. december 2026"),
        ("tr", "25 Aralık 2026"),
        ("fa", "25 دسامبر 2026"),
        ("en", "December 25, 2026"),
    ],
)
def test_a_full_date_keeps_nothing_of_its_weekday(choose, language, written):
    choose(language)
    assert dates.full_date(DAY) == written


@pytest.mark.parametrize(("language", "capitals"), [("tr", ["İki", "Iki"]), ("nl", ["Iki", "Iki"])])
def test_turkish_capitals_keep_their_dot(choose, language, capitals):
    choose(language)
    assert [capitalised("iki"), capitalised("\N{LATIN SMALL LETTER DOTLESS I}ki")] == capitals


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its locale from variables")
def test_english_stays_english_where_numbers_and_times_are_bengali():
    script = """
from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QGuiApplication
from klondike_qt.app.translations import Translations
application = QGuiApplication([])
Translations().apply("system")
print(application.isRightToLeft(), QLocale().toString(QDate(2026, 12, 25)))
"""
    mixed = {"LC_ALL": "", "LANG": "en_US.UTF-8", "LC_NUMERIC": "bn_BD", "LC_TIME": "bn_BD"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | mixed)
    assert printed.decode() == "False Friday, December 25, 2026\n"
