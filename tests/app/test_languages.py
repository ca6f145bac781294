import re
import sys
from functools import cache
from pathlib import PurePosixPath

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QFont, QKeySequence, QTextLayout, QTextOption
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QGroupBox,
    QLabel,
    QListWidget,
    QMenu,
    QTextEdit,
    QWidget,
)

from klondike_qt.dialogs.base import Button
from klondike_qt.dialogs.error import ErrorDialog
from klondike_qt.engine import parse_card
from klondike_qt.languages import LANGUAGES, match_language
from klondike_qt.paths import CATALOGUES
from klondike_qt.play import commands, settings
from klondike_qt.play.commands.keymap import default_keys, key_label
from klondike_qt.speech.words.faults import fault_message
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.wording import duration, number
from klondike_qt.storage.faults import Fault, FaultKind
from klondike_qt.window.main_window import TITLE
from tests.catalogue_tour import digest, for_languages
from tests.dialog_tour import check_dialog, clipped, tour
from tests.player import QUIET
from tests.transcript import WIN, listen
from translations import linguist


class Pseudo(QTranslator):
    """Brackets every string, turns its letters into circled ones, and makes it a third longer."""

    def isEmpty(self):
        return False

    def translate(self, context, source, comment=None, n=-1):
        if source == "QT_LAYOUT_DIRECTION" or context == "QShortcut":
            return None
        return pseudo_text(source)


@cache
def pseudo_text(source):
    kept = r"(\{\w+\}|%\w|&\w|\(\*\.csv\))"
    parts = re.split(kept, source)
    parts[::2] = [re.sub("[a-zA-Z]", "é", part) for part in parts[::2]]
    return f"[{''.join(parts)}{' é' * (len(source) // 6)}]"


def texts_of(top):
    for widget in (top, *top.findChildren(QWidget)):
        yield from (widget.windowTitle(), widget.accessibleName(), widget.accessibleDescription())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QGroupBox):
            yield widget.title()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QListWidget):
            yield from (widget.item(row).text() for row in range(widget.count()))
        elif isinstance(widget, QMenu):
            yield from (action.text() for action in widget.actions())
        elif isinstance(widget, QTextEdit) and not isinstance(top, ErrorDialog):
            yield widget.toPlainText()


def untranslated(texts, folder):
    """Words in plain letters, other than keys, names, dates and paths."""
    locale = QLocale()
    keys = [key_label(key) for command in commands.COMMANDS for key in default_keys(command)]
    dates = [name(n) for name in (locale.dayName, locale.monthName) for n in range(1, 13)]
    names = "AM PM KPatience PySolFC Green Felt NVDA JAWS VoiceOver Orca AltGr Start"
    languages = [language.name for language in LANGUAGES.values()]
    known = " ".join([TITLE, str(folder), names, *keys, *dates, *languages])
    words = {word for text in texts for word in re.findall("[A-Za-z]{3,}", text)}
    return {word for word in words if word not in known}


def test_a_pseudo_locale_finds_nothing_untranslated_or_clipped(launch, qapp):
    player = launch(deal=WIN.deal, draw=WIN.draw)
    assert untranslated(texts_of(player.window), player.folder) > {"Undo", "Stock"}
    pseudo = Pseudo()
    qapp.installTranslator(pseudo)
    try:
        player.settle()
        player.app.log.messages.clear()
        texts = [heard for _, heard in listen(player) if not heard.startswith("\n== ")]
        texts += texts_of(player.window)
        faults = list(clipped(player.window.status_line))
        player.preferences[settings.SHORT_NAMES] = False
        for dialog in tour(player):
            if not isinstance(dialog, QFileDialog):
                texts += texts_of(dialog)
                faults += check_dialog(player, dialog)
    finally:
        qapp.removeTranslator(pseudo)
    assert (untranslated(texts, player.folder), faults) == (set(), [])


def access_keys(labels):
    return [re.search("&(.)", label)[1].casefold() for label in labels if "&" in label]


@for_languages("de", "ar", "ja", "th")  # Long words, right to left, wide letters and tall ones.
def test_each_language_fits_at_200_percent_and_has_unique_access_keys(launch, qapp, language):
    qapp.setFont(QFont(qapp.font().family(), 18))
    player = launch(deal=3, language=language)
    player.press("Space Ctrl+R Return")
    for menu in (player.window.head_bar.menu_bar, *player.window.menus.menus.values()):
        labels = [action.text() for action in menu.actions() if not action.isSeparator()]
        assert len(set(access_keys(labels))) == len(labels)
    # A label that waits for its translation gets its access key along with that.
    path = CATALOGUES / f"klondike_qt_{language}.ts"
    messages = linguist.read(path) if path.exists() else {}
    faults, waiting = [], {key.source for key, message in messages.items() if not message.finished}
    for dialog in tour(player):
        if not isinstance(dialog, QFileDialog):
            faults += check_dialog(player, dialog)
            labelled = (*dialog.findChildren(QAbstractButton), *dialog.findChildren(QLabel))
            keys = access_keys(w.text() for w in labelled if w.text() not in waiting)
            if len(keys) != len(set(keys)):
                faults.append(f"{dialog.windowTitle()} repeats an access key: {keys}")
            digits = {sign for text in texts_of(dialog) for sign in text if sign.isdecimal()}
            faults += [f"{dialog.windowTitle()} has a {d}" for d in digits if not d.isascii()]
    assert faults == []


@for_languages("he")
def test_a_translated_key_is_the_same_key_and_has_no_hidden_marks(launch, language):
    keys = [key for command in commands.COMMANDS for key in default_keys(command)]
    launch(language=language)
    assert [QKeySequence(key).toString() for key in keys] == keys
    assert not re.search("[\u202a-\u202e]", "".join(map(key_label, keys)))


def test_a_catalogue_counts_as_changed_only_when_a_translation_does(tmp_path):
    def digest_of(*texts):
        path = tmp_path / "a.ts"
        path.write_text("".join(f"<translation>{text}</translation>" for text in texts))
        return digest(path)

    assert digest_of("Geben") == digest_of("Geben", "") != digest_of("Gehen")
    assert digest_of("<numerusform>a</numerusform>") != digest_of("<numerusform>b</numerusform>")


def test_keys_have_names_that_a_voice_can_read(launch):
    launch(language="it")  # Qt's Italian has arrows for these.
    assert [key_label(key) for key in ("Home", "PgDown")] == ["Home", "Pagina giù"]
    assert key_label("Ctrl+PgUp") == "Ctrl+Pagina su" or sys.platform == "darwin"


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        *(("de_AT", "de"), ("DE", "de"), ("ca fr-CA de", "fr"), ("tlh", None), ("es-419", "es")),
        *(("zh_TW", "zh_TW"), ("zh_HK", "zh_TW"), ("zh-Hant", "zh_TW"), ("zh-Hant-CN", "zh_TW")),
        *(("zh", "zh_CN"), ("zh_SG", "zh_CN"), ("zh-Hans-HK", "zh_CN"), ("zh-cn", "zh_CN")),
        *(("pt", "pt_BR"), ("pt-Latn-BR", "pt_BR"), ("pt_AO", "pt_PT"), ("pt_PT@euro", "pt_PT")),
        *(("no", "nb"), ("nn_NO.UTF-8 en", "nb"), ("hi-Latn-IN en", "en"), ("ru-Latn", "ru")),
    ],
)
def test_languages_match_by_code_then_by_script_then_in_order(wanted, found):
    assert match_language(wanted.split()) == found


def test_the_long_list_of_languages_shows_that_it_scrolls_and_follows_typing(player):
    player.press("Ctrl+,")
    player.dialog.search.setText("language")
    player.press("Tab")
    choice = player.dialog.focusWidget()
    QTest.keyClicks(choice, "sv")
    assert player.app.translations.code == "sv"
    choice.showPopup()
    player.settle()
    assert choice.view().verticalScrollBar().isVisible()
    choice.hidePopup()


def test_switching_applies_at_once_keeps_the_game_and_persists(player, launch):
    player.press(["Space", "4", "Ctrl+,"])
    game, dialog = player.controller.game, player.dialog
    dialog.search.setText("language")
    player.press("Tab")
    dialog.focusWidget().setCurrentText("Deutsch")
    player.settle()
    assert dialog.windowTitle() == "Einstellungen"
    assert dialog.buttons.button(Button.Close).text().replace("&", "") == "Schließen"
    assert dialog.focusWidget().currentText() == "Deutsch"  # Though "language" finds nothing now.
    player.press("Esc")
    assert player.controller.game is game
    assert player.board.handles.current.accessibleName().startswith("Karo-Bube")
    assert player.window.menus.actions[commands.UNDO].text().replace("&", "").startswith("Rück")
    assert launch().app.translations.code == "de"


@pytest.mark.parametrize(("language", "letters"), [("de", "ABDK"), ("fr", "AVDR"), ("ru", "ТВДК")])
def test_corner_letters_are_local_unless_the_player_keeps_the_english(launch, language, letters):
    player = launch(QUIET, language=language)
    for expected in (letters, "AJQK"):
        indices = player.board.table.layout.look.indices
        assert indices[0] + "".join(indices[10:]) == expected
        assert player.app.words.short_name(parse_card("QH"))[0] == expected[2]
        player.preferences[settings.ENGLISH_INDICES] = True


@pytest.mark.parametrize(("language", "forms"), [("pl", 3), ("ru", 3), ("ar", 6)])
def test_plural_forms_are_real(launch, language, forms):
    launch(language=language)
    said = {re.sub(r"\d+", "", duration(n * 3600)) for n in (1, 2, 3, 5, 11, 100)}
    assert len(said) >= min(forms, 4)


@pytest.mark.parametrize("language", ["ja", "zh_CN"])
def test_no_space_follows_a_full_width_stop(launch, language):
    player = launch(deal=3, language=language)
    player.press("B")
    assert player.message.count("。") > 3 and "。 " not in player.message


def stands_left_of(text, first, second, font):
    """In a right-to-left line."""
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setTextDirection(Qt.LayoutDirection.RightToLeft)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    left, right = (line.cursorToX(text.index(sign))[0] for sign in (first, second))
    return left < right


def test_a_path_keeps_its_first_slash_in_front_in_arabic(launch):
    player = launch(deal=3, language="ar")
    text = fault_message(Fault(FaultKind.CANNOT_WRITE, PurePosixPath("/home/data")))
    assert stands_left_of(text, "/home", "ome", player.window.font())


@pytest.mark.parametrize("language", ["ar", "fa", "he"])
def test_a_loss_has_its_minus_sign_in_front_in_right_to_left_text(launch, language):
    font = launch(deal=3, language=language).window.font()
    assert all(stands_left_of(text, "−", "2", font) for text in (number(-52), money(-52)))
