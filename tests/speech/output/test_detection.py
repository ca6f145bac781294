"""Which screen readers are noticed, against stand-ins for the systems' own functions."""

import ctypes
from types import SimpleNamespace

import pytest

from klondike_qt.speech.output import detection, speaker


def windows(flag=0, mutexes=(), windows=()):
    def read_flag(action, _size, result, _update):
        result.contents.value = flag * (action == 0x46)

    handles = []
    return SimpleNamespace(
        SystemParametersInfoW=read_flag,
        FindWindowW=lambda kind, _title: kind in windows,
        OpenMutexW=lambda _access, _inherit, name: name in mutexes and not handles.append(name),
        CloseHandle=lambda _handle: handles.pop(),
        handles=handles,
    )


@pytest.mark.parametrize(
    ("system", "asked", "runs"),
    [
        pytest.param(windows(flag=1), True, True, id="NVDA or JAWS"),
        pytest.param(windows(mutexes=["NarratorRunning"]), False, True, id="Narrator"),
        pytest.param(windows(windows=["ZXSPEECHWNDCLASS"]), True, True, id="ZoomText"),
        pytest.param(windows(), True, False, id="a touch keyboard"),
        pytest.param(windows(flag=1), False, False, id="the flag of a reader that crashed"),
    ],
)
def test_windows(monkeypatch, system, asked, runs):
    monkeypatch.setattr(detection, "_library", lambda _name: system)
    monkeypatch.setattr(detection, "QAccessible", SimpleNamespace(isActive=lambda: asked))
    assert (detection.screen_reader_runs("win32"), system.handles) == (runs, [])


@pytest.mark.parametrize("enabled", [False, True])
def test_macos_is_asked_and_voiceover_is_left_alone(monkeypatch, enabled):
    numbers = {b"NSWorkspace": 1, b"sharedWorkspace": 2, b"isVoiceOverEnabled": 3}
    answers = {(1, 2): 4, (4, 3): int(enabled)}
    by_name = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(numbers.get)
    send = ctypes.CFUNCTYPE(*[ctypes.c_void_p] * 3)(lambda *message: answers[message])
    runtime = SimpleNamespace(objc_getClass=by_name, sel_registerName=by_name, objc_msgSend=send)
    monkeypatch.setattr(detection, "_library", lambda _name: runtime)
    assert detection.screen_reader_runs("darwin") is enabled


def test_macos_names_its_voice_for_a_language(monkeypatch):
    def send(receiver, message, _result, *arguments):
        return {
            (b"NSString", b"stringWithUTF8String:", b"pt-BR"): 1,
            (b"AVSpeechSynthesisVoice", b"voiceWithLanguage:", 1): 2,
            (2, b"name"): 3,
            (3, b"UTF8String"): b"Luciana",
        }.get((receiver, message, *(argument.value for argument in arguments)))

    monkeypatch.setattr(detection, "_send", send)
    assert [detection.macos_voice_name(code) for code in ("pt_BR", "pl_PL")] == ["Luciana", ""]


def test_scanning_waits_only_for_a_reader_that_runs(player):
    assert player.app.speaker.listening_ms("Four") == 0
    player.listener.running = True
    assert player.app.speaker.listening_ms("Four") == 4 * speaker._MS_A_CHARACTER
