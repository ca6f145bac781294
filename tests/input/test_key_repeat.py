"""Held keys, with the clock stopped so that every repeat comes too soon."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.dialogs.daily.calendar import DayButton
from klondike_qt.input import key_repeat

PRESS, RELEASE = QEvent.KeyPress, QEvent.KeyRelease
REPEAT = [(RELEASE, True), (PRESS, True)]
TAP = [(PRESS, False), (RELEASE, False)]
HOLD = [(PRESS, False), *REPEAT * 10, (RELEASE, False)]


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(now=0.0, listening=True)
    monkeypatch.setattr(key_repeat, "time", SimpleNamespace(monotonic=lambda: system.now))
    monkeypatch.setattr(key_repeat, "screen_reader_runs", lambda: system.listening)
    return system


def send(events, key=Qt.Key_Space):
    for kind, repeats in events:
        event = QKeyEvent(kind, key, Qt.NoModifier, "", repeats)
        QApplication.sendEvent(QApplication.focusWidget(), event)


def turns(player):
    return player.controller.game.step.number


@pytest.mark.parametrize("events", [HOLD, HOLD * 2], ids=["held", "a repeat seen as a new press"])
def test_a_listener_gets_the_first_and_the_last_of_quick_repeats(player, system, events):
    send(events)
    assert turns(player) == 1
    player.wait_until(lambda: turns(player) == 2)
    assert player.listener.heard[-1].startswith("7 of hearts")


def test_a_held_key_goes_on_at_a_slower_pace(player, system):
    send([(PRESS, False)])
    for _ in range(10):
        system.now += 0.1
        send(REPEAT)
    assert turns(player) == 6


def test_real_presses_are_never_dropped(player, system):
    send(TAP * 5)
    assert turns(player) == 5


def test_with_nobody_listening_every_repeat_counts(player, system):
    system.listening = False
    send(HOLD)
    assert turns(player) == 11


def test_the_calendar_is_slowed_too_and_keeps_its_buttons(player, system):
    player.press("Ctrl+D")
    calendar = player.dialog.calendar
    calendar.days[calendar.selected].setFocus()
    buttons, today = set(calendar.children()), calendar.selected

    def months_back():
        return (today.month - calendar.selected.month) % 12

    send(HOLD, Qt.Key_PageUp)
    assert months_back() == 1
    player.wait_until(lambda: months_back() == 2)
    assert set(calendar.children()) == buttons
    shown = [button.day for button in calendar.findChildren(DayButton) if button.isVisible()]
    assert shown == sorted(calendar.days)
