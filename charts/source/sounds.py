"""The game's own sounds. Each starts on its first sample, since the player times by it."""

import wave
from pathlib import Path

from .synth.dsp import RATE, Signal, bandpass, clock, decay, gate, noise, normalise, sine


def hit() -> Signal:
    """A dry wooden tap, too short to have a pitch that could clash with a song."""
    t = clock(0.09)
    snap = bandpass(noise(t, 1), 2500, 9000) * (1.5 * decay(t, 0.004) + 0.25 * decay(t, 0.018))
    wood = sine(t, 1650) * decay(t, 0.005) + 0.5 * sine(t, 2710) * decay(t, 0.004)
    body = sine(t, 330 + 500 * decay(t, 0.004)) * decay(t, 0.011)
    return normalise((snap + 0.55 * wood + 0.6 * body) * gate(t, 1e-5, 0.03), 0.7)


def click() -> Signal:
    """A clear metronome tick."""
    t = clock(0.05)
    tone = sine(t, 1760) * decay(t, 0.008) + 0.4 * sine(t, 3520) * decay(t, 0.003)
    edge = 0.4 * noise(t, 2) * decay(t, 0.0006)
    return normalise((tone + edge) * gate(t, 1e-5, 0.02), 0.8)


def write_sounds(folder: Path) -> None:
    for name, sound in (("hit", hit()), ("click", click())):
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((sound * 32767).round().astype("<i2").tobytes())
