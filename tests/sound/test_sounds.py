"""The mixer on its samples, and the player against a stand-in for the audio library."""

import math
import sys
import threading
from enum import Enum
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest

from klondike_qt.sound import sounds
from klondike_qt.sound.sounds import SAMPLE_RATE, Cue, Mixer, Sounds, samples_of
from tests.sound.waiting import let_the_sounds_end


def mixed(*voices, frames=2):
    mixer = Mixer()
    for voice in voices:
        mixer.add(*voice)
    return list(mixer.read(frames))


@pytest.mark.parametrize(
    ("pan", "volume", "frame"),
    [
        (-1, 1, [1000, 0]),
        (1, 1, [0, 1000]),
        (0, 1, [707, 707]),
        (0.5, 0.5, [191, 462]),
        (-9, 9, [1000, 0]),
        (0, -1, [0, 0]),
    ],
)
def test_pan_and_volume(pan, volume, frame):
    assert mixed(([1000], pan, volume)) == [*frame, 0, 0]


def test_cues_overlap_and_carry_on_across_blocks():
    mixer = Mixer()
    stream = mixer.stream()
    mixer.add([1, 2, 3], -1, 1)
    assert list(stream.send(2)) == [1, 0, 2, 0]
    mixer.add([10, 20], -1, 1)
    mixer.add([5], 1, 1)
    assert list(stream.send(3)) == [13, 5, 20, 0, 0, 0]
    assert list(stream.send(1)) == [0, 0]


def test_too_loud_a_sum_is_limited_not_wrapped():
    assert mixed(*[([30000, -30000], -1, 1)] * 2) == [32767, 0, -32767, 0]


def test_a_flood_keeps_the_newest_cues():
    assert mixed(*[([1], -1, 1)] * 50, ([100], 1, 1), frames=1) == [7, 100]


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_short_audible_and_free_of_clicks(cue):
    samples = samples_of(cue)
    assert 0.03 < len(samples) / SAMPLE_RATE < {Cue.win: 2, Cue.dead_end: 1}.get(cue, 0.4)
    assert 8000 < max(map(abs, samples)) < 24000
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100


def test_any_two_cues_differ_in_length_or_pitch():
    def traits(cue):
        samples = samples_of(cue)
        return len(samples), sum(a < 0 <= b for a, b in pairwise(samples)) / len(samples)

    for first, second in combinations(Cue, 2):
        pairs = zip(traits(first), traits(second), strict=True)
        assert max(abs(math.log2(a / b)) for a, b in pairs) > 0.4, (first, second)


@pytest.fixture
def audio(monkeypatch):
    state = SimpleNamespace(devices=[], ready=threading.Event(), broken=False)
    state.ready.set()

    class Device:
        def __init__(self, backends, **_):
            state.ready.wait(5)
            if state.broken:
                raise RuntimeError("no device")
            self.backends, self.stream, self.closed = backends, None, False
            state.devices.append(self)

        def start(self, stream):
            self.stream = stream

        def close(self):
            self.closed = True

    backends = Enum("Backend", "PULSEAUDIO ALSA NULL")
    library = SimpleNamespace(PlaybackDevice=Device, Backend=backends)
    monkeypatch.setitem(sys.modules, "miniaudio", library)
    return state


@pytest.fixture
def player(qapp):
    notices = []
    player = Sounds(lambda: notices.append(threading.current_thread()))
    player.notices = notices
    yield player
    player.close()


def test_play_returns_while_the_device_is_still_opening(qtbot, audio, player):
    audio.ready.clear()
    player.play(Cue.win, 1, 1)
    assert not audio.devices
    audio.ready.set()
    qtbot.waitUntil(lambda: bool(audio.devices and audio.devices[0].stream))
    device = audio.devices[0]
    qtbot.waitUntil(lambda: any(device.stream.send(500)[1::2]))
    assert not any(device.stream.send(500)[::2])
    assert "NULL" not in [backend.name for backend in device.backends]
    player.close()
    assert device.closed and not player.notices


def test_the_device_closes_when_idle_and_opens_for_the_next_cue(qtbot, audio, player, monkeypatch):
    monkeypatch.setattr(sounds, "_IDLE_SECONDS", 0.01)
    for expected in ([True], [True, True]):
        player.play(Cue.edge, 0, 1)
        qtbot.waitUntil(lambda want=expected: [d.closed for d in audio.devices] == want)


def test_muted_or_closed_it_opens_no_device(audio, player):
    player.play(Cue.drop, 0, 0)
    player.close()
    player.play(Cue.drop, 0, 1)
    let_the_sounds_end()
    assert not audio.devices


@pytest.mark.parametrize("fault", ["no device", "no library"])
def test_one_notice_on_the_gui_thread_then_silence(audio, player, monkeypatch, capfd, fault):
    if fault == "no device":
        audio.broken = True
    else:
        monkeypatch.setitem(sys.modules, "miniaudio", None)
    for cue in Cue:
        player.play(cue, 0, 1)
    let_the_sounds_end()
    player.play(Cue.drop, 0, 1)
    let_the_sounds_end()
    assert player.notices == [threading.main_thread()]
    assert capfd.readouterr().err == ""
