"""The own voice and direct speech, against a stand-in for Prism's backends."""

import threading
from types import SimpleNamespace

import prism
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from klondike_qt.play import settings
from klondike_qt.play.settings.values import Output
from klondike_qt.speech.output import voice
from klondike_qt.speech.output.backends import Manner, prism_backend
from klondike_qt.speech.output.speaker import Priority
from klondike_qt.speech.output.speech_service import SpeechService

STOPPED = "[stopped]"
VOICES = [
    ("Bells", "en-US"),
    ("Eddy", "en-GB"),
    ("Eddy", "en-US"),
    ("Eddy", "en-AU"),
    ("Zira", "en-GB"),
    ("Hedda", "de-DE"),
    ("eSpeak-JA", "ja-JP"),
    ("Haruka", "ja-JP"),
]


class Backend:
    """It dies with the service that it was made for."""

    def __init__(self, system):
        self._system, self._run = system, system.run
        self.features = SimpleNamespace(supports_braille=system.name == "NVDA")
        self.voices_count, self.voice = len(system.voices), system.chosen
        system.backend = self

    def get_voice_name(self, index):
        return self._system.voices[index][0]

    def get_voice_language(self, index):
        return self._system.voices[index][1]

    def stop(self):
        self._system.said.append(STOPPED)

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
    system.voices, system.chosen = [], 0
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


@pytest.mark.parametrize("by_key", [True, False])
def test_ctrl_or_a_click_drops_what_is_spoken_held_and_queued(player, system, by_key):
    system.name = "ONE_CORE"
    player.press("F8")
    say(player, system, "Spoken.")
    system.speaking = True
    player.app.speaker.say("Held.", Priority.FOLLOWING)
    QTest.qWait(20)
    player.app.speaker.say("Queued.", Priority.FOLLOWING)
    if by_key:
        QTest.keyClick(player.board.handles.current, Qt.Key.Key_Control)
    else:
        QTest.mouseClick(player.window.status_line, Qt.MouseButton.LeftButton)
    player.wait_until(lambda: STOPPED in system.said[system.said.index("Spoken.") :])
    system.speaking = False
    say(player, system, "Next.", priority=Priority.FOLLOWING)
    assert system.said[-3:] == ["Spoken.", STOPPED, "Next."]


def test_turning_the_voice_off_silences_it(player, system):
    player.press("F8")
    say(player, system, "Long.")
    player.preferences[settings.OUTPUT] = Output.READER
    player.wait_until(lambda: system.said[-1] == STOPPED)


def test_a_key_leaves_a_screen_readers_speech_alone(player, system, direct):
    say(player, system, "Before.")
    QTest.keyClick(player.board.handles.current, Qt.Key.Key_Control)
    say(player, system, "After.")
    assert STOPPED not in system.said


def service_with(system, locale, name=""):
    system.voices = VOICES
    service = SpeechService((system.name,))
    service.adjust(Manner(locale, name, "", 50, 70, 100))
    return service


@pytest.mark.parametrize(
    ("locale", "name", "index"),
    [
        pytest.param("en_US", "", 4, id="the system's"),
        pytest.param("en_US", "Eddy", 2, id="the game's, in the right region"),
        pytest.param("en_US", "Hedda", 4, id="the game's is for another language"),
        pytest.param("de_DE", "", 5, id="the system's is for another language"),
        pytest.param("pl_PL", "", 4, id="none speaks the language"),
    ],
)
def test_which_voice_speaks(system, locale, name, index):
    system.chosen = 4
    service_with(system, locale, name)
    assert (system.backend.voice, system.backend.pitch) == (index, 0.7)


@pytest.mark.parametrize(
    ("locale", "codes", "best"),
    [
        ("zh_TW", "en-US zh-CN zh-HK zh-TW", "zh-TW"),
        ("zh_TW", "en-US yue cmn", "cmn"),
        ("zh_CN", "en-US zh-TW zh-CN", "zh-CN"),
        ("pt_PT", "pt-BR pt", "pt"),
        ("pt_AO", "pt-BR pt-PT", "pt-PT"),
        ("pt_PT", "en-US pt-BR", "pt-BR"),
        ("pt_BR", "pt pt-BR", "pt-BR"),
        ("nb_NO", "da-DK no-NO", "no-NO"),
    ],
)
def test_the_nearest_voice_speaks_though_the_system_has_another(system, locale, codes, best):
    system.voices, system.chosen = [(code, code) for code in codes.split()], 0
    SpeechService((system.name,)).adjust(Manner(locale, "", "", 50, 50, 100))
    assert codes.split()[system.backend.voice] == best


def test_automatic_goes_back_to_the_systems_voice(system):
    system.chosen = 4
    service_with(system, "en_US", "Eddy").adjust(Manner("en_US", "", "", 50, 50, 100))
    assert system.backend.voice == 4


def test_macos_is_asked_for_its_voice(system, monkeypatch):
    system.name = "AV_SPEECH"
    monkeypatch.setattr(prism_backend, "macos_voice_name", {"en_US": "Zira"}.get)
    service_with(system, "en_US")
    assert system.backend.voice == 4


@pytest.mark.parametrize(("name", "said"), [("eSpeak-JA", "ヤマフダ"), ("Haruka", "山札")])
def test_only_a_voice_that_needs_kana_gets_it(system, name, said):
    service_with(system, "ja_JP", name).say("山札", "", interrupt=True)
    assert system.said == [said]


def test_a_speech_dispatcher_that_cannot_start_gives_the_notice(
    player, system, monkeypatch, tmp_path
):
    system.name = "SPEECH_DISPATCHER"
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path / 'none'}")
    monkeypatch.setenv("SPEECHD_CMD", "false")
    player.press("F8")
    player.wait_to_hear("No speech service answers.")
