"""One route at a time, and a game that goes on when a route fails."""

import pytest
from PySide6.QtTest import QTest

from klondike_qt.play import settings
from klondike_qt.speech import sounds, speaker
from klondike_qt.speech.voice import READERS, SpeechUnavailableError


@pytest.fixture
def spoken(monkeypatch):
    said = []

    class RecordingVoice:
        def __init__(self, backends):
            self.to_reader = backends is READERS

        def say(self, text, interrupt):
            said.append((text, interrupt) if self.to_reader else text)

        def adjust(self, preferences):
            pass

        def voices(self):
            return {"Test voice": 0}

    monkeypatch.setattr(speaker, "Voice", RecordingVoice)
    return said


def announced(player):
    """What went to the screen reader, less the names that it reads by itself."""
    return [text for text in player.listener.heard if text.endswith(".")]


def test_the_own_voice_speaks_focus_and_moves_and_the_reader_gets_nothing(player, spoken):
    player.press("F8 2 P")
    assert spoken[-2:] == [
        "Ace of hearts, column 2, 1 face down.",
        "Ace of hearts to foundation. Turned up 3 of diamonds.",
    ]
    assert announced(player) == []


def test_the_own_voice_speaks_menus_and_dialogs(player, spoken):
    player.press("F8 F10 Down Esc Space N")
    assert "All commands menu, Game." in spoken
    assert "Play." in spoken
    assert spoken[-1] == "Leave this game, New deal, button, Leaving this game counts as a loss."
    player.press(["Esc", "Ctrl+,", "Tab", "Tab", "Tab", "Space"])
    assert spoken[-3:] == ["Verbosity, Normal.", "Short card names for braille, off.", "on."]


def test_the_own_voice_stands_down_for_a_screen_reader(player, spoken):
    player.listener.running = True
    player.press("F8 O")
    assert (spoken, announced(player)[-1]) == ([], "The foundations are empty.")


def test_direct_speech_interrupts_except_after_the_focus_is_named(player, spoken, monkeypatch):
    monkeypatch.setitem(settings.OUTPUT.choices, "direct", "as on Windows")
    player.preferences[settings.OUTPUT] = "direct"
    player.press("O 2 P")
    assert spoken == [("The foundations are empty.", True), ("Ace of hearts to foundation.", False)]
    assert announced(player) == []


def test_no_speech_service_gives_one_notice(player, monkeypatch):
    def unavailable(_backends):
        raise SpeechUnavailableError

    monkeypatch.setattr(speaker, "Voice", unavailable)
    heard = player.press("F8 Space Space")
    assert heard.count("No speech service answers.") == 1
    assert heard.endswith("7 of hearts. Under it 7 of diamonds, 6 of diamonds.")


def test_no_audio_device_gives_one_notice(player, monkeypatch):
    def no_device():
        raise OSError

    monkeypatch.setattr(sounds, "_open_device", no_device)
    player.preferences[settings.SOUNDS] = True
    player.press("Space")
    player.wait_to_hear("No audio device")
    assert player.message.startswith("9 of diamonds.")
    player.press("Space")
    QTest.qWait(50)
    assert "audio" not in " ".join(player.listener.heard)
