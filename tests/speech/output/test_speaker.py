"""A message waits in the one queue until it can be heard."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent, QWindow
from PySide6.QtWidgets import QApplication

from klondike_qt.app.questions import ask
from klondike_qt.play import settings
from klondike_qt.play.events import Notice, Warned
from klondike_qt.play.settings.values import Route
from klondike_qt.speech.output import reader, speaker
from tests.player import QUIET, Listener


@pytest.fixture(autouse=True)
def quick_arrival(monkeypatch):
    monkeypatch.setattr(speaker, "_ARRIVAL_MS", 10)


def test_the_welcome_and_the_deal_wait_for_a_reader_that_connects_late(launch, monkeypatch):
    monkeypatch.setattr(Listener, "connected", False)
    player = launch(QUIET | {settings.WELCOMED.key: False}, deal=3)
    assert player.listener.heard == ["Stock"]
    player.listener.connected = True
    assert "Deal 3" in player.wait_to_hear("Welcome")


def test_a_late_reader_hears_nothing_that_the_game_has_left_behind(player, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(speaker, "time", clock)
    player.listener.connected = False
    player.press("Space")
    clock.monotonic = lambda: 60
    player.press("O")
    player.listener.connected = True
    assert player.wait_to_hear("foundations") == "The foundations are empty."


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_notice_never_comes_so_soon_that_it_replaces_the_move(player, monkeypatch, platform):
    monkeypatch.setattr(reader, "sys", SimpleNamespace(platform=platform))
    player.listener.spacing_ms = lambda _route: reader.Reader().spacing_ms(Route.ANNOUNCEMENT)
    heard = player.listener.heard
    heard.clear()
    player.app.speaker.say("One.")
    player.controller.tell(Warned(Notice.NO_SOUND))
    player.app.speaker.say("Three.")
    assert heard == ["One."]
    player.wait_until(lambda: len(heard) == 2)
    assert heard[1] == "No audio device: sounds are off. Three."


@pytest.mark.parametrize("orca_runs", [False, True])
def test_a_click_waits_only_for_orca(player, monkeypatch, orca_runs):
    """Whether the real Orca is in time depends on the machine's load, so no test asks it."""
    monkeypatch.setattr(reader, "screen_reader_runs", lambda: orca_runs)
    player.listener.click_delay_ms = reader.Reader().click_delay_ms
    waits = player.board.pointer.click_delay.needed_ms() > 0
    assert waits == (orca_runs and sys.platform == "linux")


def test_a_dialogs_result_follows_the_last_focus_event(player, qapp):
    """Windows gives the focus back to the main window some time after Qt has."""
    player.press("Space Ctrl+R")
    player.listener.settling_ms = lambda: 100
    player.press("Return")
    qapp.focusWindowChanged.emit(None)
    assert "Restarted" not in " ".join(player.listener.heard)
    assert player.wait_to_hear("Restarted").startswith("Stock")


def test_nothing_is_said_until_the_system_has_moved_its_focus_too(player, monkeypatch, qapp):
    with monkeypatch.context() as patch:
        patch.setattr(QApplication, "focusWindow", lambda: None)
        assert player.press("O") == ""
    qapp.focusWindowChanged.emit(None)
    player.wait_to_hear("The foundations are empty.")


def test_on_windows_a_window_that_loses_the_focus_reports_nothing(qapp):
    class Window(QWindow):
        def focusOutEvent(self, event):
            reports.append(event.type())

    window, reports = Window(), []
    qapp._quieten_leaving(window)
    QApplication.sendEvent(window, QFocusEvent(QEvent.FocusOut))
    assert reports == []


def test_a_message_that_a_dialog_overtakes_waits_until_that_has_closed(player):
    player.listener.spacing_ms = lambda _route: 1
    speak = player.app.speaker.say
    speak("Said at once.")
    speak("About the table.")
    ask(player.window, "Title", "Explanation")
    player.settle()
    speak("About the dialog.")
    assert "table" not in player.wait_to_hear("About the dialog.")
    player.press("Esc")
    player.wait_to_hear("About the table.")
