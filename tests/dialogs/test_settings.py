import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from klondike_qt.dialogs.appearance.dialog import AppearanceDialog
from klondike_qt.play import settings
from tests.dialogs.checks import rows
from tests.player import QUIET


def opened(player):
    player.press(["Ctrl+,"])
    return player.dialog


def shown_settings(dialog):
    controls = (item for section in dialog.sections for item in section.controls.items())
    return [setting for setting, control in controls if control.widget.isVisible()]


def test_the_last_section_is_remembered_after_a_restart(player, launch):
    opened(player)
    player.press("Tab Down Down Esc")
    dialog = opened(launch())
    assert dialog.pages.currentItem().text() == "Playing"
    assert settings.LEVEL in shown_settings(dialog)
    assert settings.VERBOSITY not in shown_settings(dialog)


@pytest.mark.parametrize("stored", [-1, 99])
def test_a_section_that_does_not_exist_opens_the_first(player, stored):
    player.preferences[settings.SETTINGS_SECTION] = stored
    assert opened(player).pages.currentRow() == 0


def test_a_volume_is_a_slider_that_stops_on_its_steps(player):
    slider = opened(player).sections[0].controls[settings.SOUND_VOLUME].widget
    slider.setFocus()
    player.press("Right Right Down")
    assert player.preferences[settings.SOUND_VOLUME] == 65
    stops = set()
    for x in range(12, slider.width() - 12, 7):
        QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(x, slider.height() // 2))
        stops.add(player.preferences[settings.SOUND_VOLUME])
    assert len(stops) > 10 and stops <= set(settings.SOUND_VOLUME.span)


def test_only_this_platforms_options_are_offered(player):
    section = opened(player).sections[0]
    assert (settings.ROUTE in section.controls) == (sys.platform == "linux")
    outputs = rows(section.controls[settings.OUTPUT].widget)
    assert ("NVDA or JAWS directly" in outputs) == (sys.platform == "win32")


def test_a_search_spans_the_sections_and_a_click_on_one_ends_it(player):
    dialog = opened(player)
    dialog.search.setText("volume")
    player.press("Tab")
    assert shown_settings(dialog) == [settings.VOICE_VOLUME, settings.SOUND_VOLUME]
    assert dialog.focusWidget().accessibleName() == "Voice volume"
    first = dialog.pages.visualItemRect(dialog.pages.item(0)).center()
    QTest.mouseClick(dialog.pages.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert dialog.search.text() == "" and settings.VERBOSITY in shown_settings(dialog)


def test_searching_for_a_deck_leads_to_the_gallery(player):
    opened(player).search.setText("large print")
    player.press("Tab Space")
    assert isinstance(player.dialog, AppearanceDialog)


def test_kana_is_offered_only_in_japanese(launch):
    player = launch(QUIET | {settings.SETTINGS_SECTION.key: len(settings.SECTIONS) - 1})
    player.press(["Ctrl+,"])
    row = player.dialog.sections[-1].controls[settings.KANA].row
    for language in ("ja", "de"):
        assert row.isVisible() == (language != "ja")
        player.preferences[settings.LANGUAGE] = language
        player.settle()
    assert not row.isVisible()
