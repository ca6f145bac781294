"""The own voice and direct speech, against a stand-in for Prism's backends."""

import threading
from types import SimpleNamespace

import prism
import pytest

from klondike_qt.play import settings
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.output import voice
from klondike_qt.speech.output.speaker import Priority


class Backend:
    """It has no voices to list, and dies with the service that it was made for."""

    voices_count = 0

    def __init__(self, system):
        self._system, self._run = system, system.run
        self.features = SimpleNamespace(supports_braille=system.name == "NVDA")

    @property
    def speaking(self):
        return self._system.speaking

    def speak(self, text, interrupt):
        self._system.threads.add(threading.get_ident())
        if self._run != self._system.run:
            raise prism.PrismError(1)
        self._system.said.append(text)

    def braille(self, text):
        self._system.brailled.append(text)


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(name="SAPI", run=1, speaking=False, said=[], brailled=[])
    system.threads, system.answers = set(), threading.Event()
    system.answers.set()

    def context():
        system.answers.wait(60)
        system.threads.add(threading.get_ident())
        return SimpleNamespace(
            exists=lambda backend: backend.name == system.name, create=lambda _id: Backend(system)
        )

    monkeypatch.setattr(prism, "Context", context)
    yield system
    system.answers.set()


@pytest.fixture
def direct(player, system, monkeypatch):
    monkeypatch.setitem(settings.OUTPUT.choices, Output.DIRECT, "as on Windows")
    system.name = "NVDA"
    player.preferences[settings.OUTPUT] = Output.DIRECT


def say(player, system, text, **options):
    player.app.speaker.say(text, **options)
    player.wait_until(lambda: system.said[-1:] == [options.get("speech", text)])


def test_a_backend_with_no_queue_is_not_cut_off_by_what_follows(player, system):
    system.name = "ONE_CORE"
    player.press("F8")
    say(player, system, "Restarted.")
    system.speaking = True
    spoke = []
    player.app.speaker._voice.spoke.connect(lambda: spoke.append(system.said[-1]))
    player.app.speaker.say("Stock.", Priority.FOLLOWING)
    player.wait_until(lambda: spoke)
    assert system.said[-1] == "Restarted."
    system.speaking = False
    player.wait_until(lambda: system.said[-1] == "Stock.")


def test_a_reader_that_restarts_is_found_again_with_no_word_lost(player, system, direct):
    say(player, system, "Before.")
    system.run += 1
    say(player, system, "After.")
    assert "No speech service" not in player.message
    assert len(system.threads) == 1 and threading.get_ident() not in system.threads


def test_a_reader_that_was_away_is_tried_again_and_missed_only_once(player, system, direct):
    speaker, failures = player.app.speaker, []
    speaker.voice_failed.connect(lambda: failures.append(1))
    system.name = ""
    for _ in range(2):
        player.press("O")
        player.wait_to_hear("The foundations are empty.")
        assert speaker._retry.isActive()
        speaker._retry.timeout.emit()
    system.name = "NVDA"
    say(player, system, "Back.")
    assert failures == [1]


def test_direct_speech_and_braille_each_get_their_own_form(player, system, direct):
    say(player, system, "AD", speech="Ace of diamonds")
    player.wait_until(lambda: system.brailled == ["AD"])


@pytest.mark.parametrize("hangs", [False, True])
def test_a_missing_or_hung_speech_service_gives_one_notice(player, system, monkeypatch, hangs):
    system.name = ""
    if hangs:
        system.answers.clear()
        monkeypatch.setattr(voice, "patience_ms", lambda has_answered: 50)
    player.press("F8")
    player.wait_to_hear("No speech service answers.")
    assert player.press("Space").startswith("9 of diamonds")


def test_macos_is_given_time_to_ask_its_question():
    assert voice.patience_ms(False, "darwin") > 120_000 > voice.patience_ms(True, "darwin")
