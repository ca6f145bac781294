"""Synthesise resources/sounds. Run as `python packaging/art/sounds.py`."""

import math
import random
import wave
from array import array

from klondike_qt.paths import RESOURCES
from klondike_qt.sound.sounds import SAMPLE_RATE, Cue

# Partials as (ratio to the pitch, level); the higher ones die sooner.
WOOD = ((1, 1), (3.9, 0.3), (9.2, 0.06))
BELL = ((1, 1), (2, 0.3), (3, 0.1), (4.2, 0.05))
MUTED = ((1, 1), (2, 0.6), (3, 0.45), (4, 0.2))
HOLLOW = ((1, 1), (3, 0.35), (5, 0.12))


def note(pitch, seconds, partials, level=1.0, bend=0.0):
    """A struck note, whose pitch moves by the share `bend` while it lasts."""
    samples = []
    for frame in range(int(seconds * SAMPLE_RATE)):
        time = frame / SAMPLE_RATE
        age = time / seconds
        phase = math.tau * pitch * time * (1 + bend * age / 2)
        value = sum(
            part * math.sin(phase * ratio) * math.exp(-5 * age * ratio**0.5)
            for ratio, part in partials
        )
        samples.append(level * value * min(1, time / 0.003) * min(1, 8 * (1 - age)))
    return samples


def rustle(start, end, seconds, swell, level=1.0):
    """Card against card: noise in a band that sweeps, loudest at the share `swell` of it."""
    noise = random.Random(start)
    frames = int(seconds * SAMPLE_RATE)
    low = band = smooth = 0.0
    samples = []
    for frame in range(frames):
        age = frame / frames
        tuning = 2 * math.sin(math.pi * (start + (end - start) * age) / SAMPLE_RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.7 * band)
        smooth += 0.5 * (band - smooth)
        loudness = age / swell if age < swell else ((1 - age) / (1 - swell)) ** 3
        samples.append(level * smooth * loudness)
    return samples


def mix(peak, *parts):
    """Parts as (start in seconds, samples), scaled to `peak` of full scale."""
    placed = [(int(start * SAMPLE_RATE), samples) for start, samples in parts]
    total = [0.0] * max(start + len(samples) for start, samples in placed)
    for start, samples in placed:
        for frame, value in enumerate(samples, start):
            total[frame] += value
    gain = peak * 32767 / max(map(abs, total))
    return array("h", (round(value * gain) for value in total))


def cues():
    """Each differs from the others in pitch and in rhythm, and is short enough to speak over."""
    run = [(0.1 * step, note(pitch, 0.5, BELL)) for step, pitch in enumerate((392, 523, 659, 784))]
    chord = [(0.48, note(pitch, 1.1, BELL, 0.6)) for pitch in (262, 523, 659, 784, 1047)]
    sparkle = [(0.05 * step, note(hz, 0.14, BELL)) for step, hz in enumerate((2093, 2637, 3136))]
    fall = [(0.16 * step, note(hz, 0.3, BELL)) for step, hz in enumerate((587, 523, 440, 294))]
    return {
        Cue.pick_up: mix(
            0.36, (0, rustle(1400, 3000, 0.06, 0.4, 0.5)), (0.01, note(520, 0.11, WOOD, bend=0.7))
        ),
        Cue.drop: mix(
            0.5, (0, rustle(1700, 700, 0.06, 0.04, 1.5)), (0, note(290, 0.1, WOOD, bend=-0.4))
        ),
        Cue.refuse: mix(0.45, (0, note(208, 0.13, MUTED)), (0.11, note(165, 0.17, MUTED))),
        Cue.turn_up: mix(
            0.34, (0, rustle(2200, 4400, 0.06, 0.8, 0.6)), (0.055, note(1175, 0.11, WOOD))
        ),
        Cue.edge: mix(0.45, (0, note(410, 0.045, MUTED))),
        Cue.foundation: mix(0.4, (0, note(784, 0.22, BELL, 0.7)), (0.07, note(1568, 0.3, BELL))),
        Cue.win: mix(0.6, *run, *chord),
        Cue.stock: mix(
            0.36, (0, rustle(3400, 1900, 0.11, 0.45)), (0.085, rustle(2100, 1500, 0.04, 0.05, 1.4))
        ),
        Cue.fits: mix(0.5, (0, note(880, 0.08, BELL)), (0.085, note(880, 0.1, BELL))),
        Cue.goes_home: mix(0.42, *sparkle),
        Cue.empty_column: mix(0.45, (0.05, note(330, 0.3, HOLLOW, bend=1.2))),
        Cue.dead_end: mix(0.5, *((0.1 + start, samples) for start, samples in fall)),
    }


if __name__ == "__main__":
    for cue, samples in cues().items():
        with wave.open(str(RESOURCES / "sounds" / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(samples.tobytes())
