import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.play.settings.sections import FOR_NEW_GAMES, SECTIONS
from tests.dialogs.checks import rows
from tests.player import QUIET


def opened(player, page=None):
    player.press(["Ctrl+,"])
    dialog = player.dialog
    if page:
        dialog.pages.setCurrentRow([str(name) for name in SECTIONS].index(page))
        player.settle()
    return dialog


def shown_settings(dialog):
    rows = (
        {**s.parts, **{key: c.widget for key, c in s.controls.items()}} for s in dialog.sections
    )
    return [setting for row in rows for setting, widget in row.items() if widget.isVisible()]


def test_it_opens_on_what_most_players_want(player):
    player.listener.running = False
    shown = shown_settings(opened(player))
    assert {settings.SOUNDS, settings.SINGLE_CLICK, settings.DRAW} <= set(shown)
    assert settings.VERBOSITY not in shown


@pytest.mark.parametrize(("reader", "output"), [(True, "reader"), (False, "voice")])
def test_for_a_listener_it_opens_on_speech(player, reader, output):
    player.listener.running = reader
    player.preferences[settings.OUTPUT] = output
    assert settings.VERBOSITY in shown_settings(opened(player))


def test_every_setting_with_a_label_stands_in_one_place():
    declared = [s for s in vars(settings).values() if isinstance(s, Setting) and s.label]
    placed = [s for groups in SECTIONS.values() for group in groups for s in group.members]
    assert len(placed) == len(set(placed))
    assert set(declared) - set(placed) <= {settings.ROUTE, settings.CARDS_AS_BUTTONS}


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("draw", [settings.DRAW]),
        ("rules", list(FOR_NEW_GAMES)),
        ("large print", [settings.DECK]),
        ("dark", [settings.THEME, settings.DECK]),
        ("pitch", [settings.VOICE_PITCH]),
    ],
)
def test_a_search_finds_rules_and_looks_too(player, typed, found):
    dialog = opened(player)
    dialog.search.setText(typed)
    player.press("Tab")
    assert set(shown_settings(dialog)) == set(found)


def test_the_own_voice_s_settings_show_only_while_it_is_chosen(player):
    dialog = opened(player, "Speech")
    assert settings.VOICE_RATE not in shown_settings(dialog)
    player.preferences[settings.OUTPUT] = "voice"
    assert settings.VOICE_RATE in shown_settings(dialog)


def test_the_theme_switches_at_once_is_kept_and_leaves_the_table_alone(player, launch):
    def is_dark(widget):
        player.settle()
        return widget.grab().toImage().pixelColor(widget.width() - 4, 4).lightness() < 128

    dialog, table = opened(player, "Appearance"), player.board.appearance.look.table
    try:
        for theme in ("dark", "light", "dark"):
            player.preferences[settings.THEME] = theme
            assert is_dark(dialog) == (theme == "dark")
        QApplication.setPalette(QPalette())
        player = launch()
        assert is_dark(opened(player)) and player.board.appearance.look.table is table
    finally:
        player.preferences[settings.THEME] = "system"
    assert not is_dark(player.dialog)


def test_a_volume_is_a_slider_that_stops_on_its_steps(player):
    slider = opened(player, "Playing").sections[0].controls[settings.SOUND_VOLUME].widget
    slider.setFocus()
    player.press("Right Right Down")
    assert player.preferences[settings.SOUND_VOLUME] == 65
    stops = set()
    for x in range(12, slider.width() - 12, 7):
        QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(x, slider.height() // 2))
        stops.add(player.preferences[settings.SOUND_VOLUME])
    assert len(stops) > 10 and stops <= set(settings.SOUND_VOLUME.span)


def test_only_this_platforms_options_are_offered(player):
    section = opened(player, "Speech").sections[3]
    assert (settings.ROUTE in section.controls) == (sys.platform == "linux")
    outputs = rows(section.controls[settings.OUTPUT].widget)
    assert ("NVDA or JAWS directly" in outputs) == (sys.platform == "win32")


def test_a_search_spans_the_sections_and_a_click_on_one_ends_it(player):
    dialog = opened(player)
    dialog.search.setText("volume")
    player.press("Tab")
    assert shown_settings(dialog) == [settings.SOUND_VOLUME, settings.VOICE_VOLUME]
    assert dialog.focusWidget().accessibleName() == "Sound volume"
    first = dialog.pages.visualItemRect(dialog.pages.item(0)).center()
    QTest.mouseClick(dialog.pages.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert dialog.search.text() == "" and settings.DRAW in shown_settings(dialog)


def test_kana_is_offered_only_in_japanese(launch):
    player = launch(QUIET)
    row = opened(player, "Language").sections[-1].controls[settings.KANA].row
    for language in ("ja", "de"):
        assert row.isVisible() == (language != "ja")
        player.preferences[settings.LANGUAGE] = language
        player.settle()
    assert not row.isVisible()
