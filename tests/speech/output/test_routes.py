"""One route at a time, and a game that goes on when a route fails."""

from contextlib import closing
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject, Signal

from klondike_qt.play import settings
from klondike_qt.play.events import Notice, Warned
from klondike_qt.play.settings.values import Output, Route
from klondike_qt.sound import sounds
from klondike_qt.speech.output import reader, speaker, voice
from tests.sound.waiting import let_the_sounds_end


@pytest.fixture
def spoken(monkeypatch):
    said = []

    class RecordingVoice(QObject):
        failed, spoke, listed = Signal(bool), Signal(), Signal(list)

        def __init__(self, backends, parent):
            super().__init__(parent)
            self.to_reader = backends is voice.READERS

        def say(self, text, braille, interrupt):
            said.append((text, interrupt) if self.to_reader else text if interrupt else [text])

        def cancel(self):
            pass

        def adjust(self, preferences):
            pass

        def list_voices(self):
            self.listed.emit(["Test voice"])

        def close(self):
            pass

    monkeypatch.setattr(speaker, "Voice", RecordingVoice)
    return said


def test_the_own_voice_speaks_focus_and_moves_and_the_reader_gets_nothing(player, spoken):
    player.press("F8 2 P")
    assert spoken[-2:] == [
        "Ace of hearts, column 2, 1 hidden.",
        "Ace of hearts home. Revealed 3 of diamonds.",
    ]
    assert player.listener.announced == []


def test_the_own_voice_speaks_menus_and_dialogs(player, spoken):
    player.press("F8 F10 Down Esc Space N")
    assert "All commands menu, Game." in spoken
    assert "Play." in spoken
    assert spoken[-1] == "Leave this game, New deal, button, Leaving this game counts as a loss."
    player.press(["Esc", "Ctrl+,", "Tab", "Tab", "Tab", "Tab", "Space"])
    assert spoken[-2:] == ["Short card names for braille, off.", "on."]


def test_the_focus_waits_its_turn_after_a_message_but_not_after_a_key(player, spoken):
    player.press("F8 Space N Return")
    assert spoken[-2].startswith("New deal. Draw three.")
    assert spoken[-1] == ["Stock."]  # In a list: queued, not interrupting.
    player.press("Tab")
    assert spoken[-1].endswith(", button.")


def test_the_own_voice_names_a_group_once_and_then_its_options(player, spoken):
    player.press("F8 Ctrl+Shift+N Shift+Tab Tab Right")
    assert spoken[-2:] == [
        "Cards to turn, Draw three, The classic game.",
        "Draw one, Easier to win.",
    ]


def test_a_warning_follows_the_move_and_does_not_displace_it(player, spoken):
    player.press("F8 Space")
    player.controller.tell(Warned(Notice.LOST))
    player.settle()
    assert spoken[-1][0].startswith("This game can no longer be won.")
    assert player.message.startswith("9 of diamonds") and "no longer" in player.message


def test_the_own_voice_stands_down_for_a_screen_reader(player, spoken):
    player.listener.running = True
    player.press("F8 O")
    assert (spoken, player.listener.announced[-1]) == ([], "The foundations are empty.")


def test_direct_speech_interrupts_except_after_the_focus_is_named(player, spoken, monkeypatch):
    monkeypatch.setitem(settings.OUTPUT.choices, Output.DIRECT, "as on Windows")
    player.preferences[settings.OUTPUT] = Output.DIRECT
    player.press("O 2 Up Left")
    assert spoken == [("The foundations are empty.", True), ("24 cards.", False)]
    assert player.listener.announced == []


def test_the_own_voice_never_speaks_a_braille_form(player, spoken):
    player.preferences[settings.SHORT_NAMES] = True
    player.press("F8 1 Tab Esc")
    assert spoken[-3] == spoken[-1] == "Ace of diamonds, column 1."


def test_no_audio_device_gives_one_notice(player, monkeypatch):
    def no_device():
        raise OSError

    monkeypatch.setattr(sounds, "_open_device", no_device)
    player.preferences[settings.SOUNDS] = True
    player.press("Space")
    player.wait_until(lambda: player.app.presenter._owes_no_sound)
    assert player.listener.heard == ["9 of diamonds, over 3 of spades, 9 of clubs."]
    assert player.press("Space").endswith("6 of diamonds. No audio device: sounds are off.")
    player.press("Space")
    let_the_sounds_end()
    player.settle()
    assert "audio" not in " ".join(player.listener.heard)


@pytest.mark.parametrize(
    ("platform", "chosen", "subscribed", "announces"),
    [
        ("linux", "automatic", True, True),
        ("linux", "automatic", False, False),
        ("linux", "automatic", None, True),
        ("linux", "description", True, False),
        ("linux", "announcement", False, True),
        ("win32", "description", False, True),
        ("darwin", "automatic", False, True),
    ],
)
def test_a_reader_gets_a_message_by_exactly_one_route(
    player, monkeypatch, platform, chosen, subscribed, announces
):
    accessibility, descriptions = Mock(), []
    monkeypatch.setattr(reader, "QAccessible", accessibility)
    monkeypatch.setattr(reader, "sys", Mock(platform=platform))
    monkeypatch.setattr(reader.listeners, "hear", lambda _event: subscribed)
    focus = player.board.handles.current
    monkeypatch.setattr(focus, "setAccessibleDescription", descriptions.append)
    with closing(reader.Reader()) as output:
        output.say("Edge.", Route(chosen))
    sent = [call.args[0].message() for call in accessibility.updateAccessibility.call_args_list]
    assert (sent, descriptions) == ((["Edge."], []) if announces else ([], ["Edge.", ""]))
