"""Oscillators, envelopes and filters. Time runs along the last axis; stereo has two rows."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import signal  # type: ignore[import]

RATE = 48000
Signal = NDArray[np.float64]
Wave = Literal["saw", "square", "pulse", "triangle"]

TABLE_SIZE = 8192
TOP_HZ = 17000.0
SWEEP_BLOCK = 96


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def noise(t: Signal, seed: int) -> Signal:
    return np.random.default_rng(seed).uniform(-1, 1, len(t))


def cycles(t: Signal, hz: Signal | float) -> Signal:
    """The phase, in turns, of a tone whose frequency may change."""
    steps = np.broadcast_to(hz, t.shape) / RATE
    turns: Signal = np.cumsum(steps) - steps
    return turns


def sine(t: Signal, hz: Signal | float, modulation: Signal | float = 0.0) -> Signal:
    wave: Signal = np.sin(2 * np.pi * cycles(t, hz) + modulation)
    return wave


@cache
def _table(wave: Wave, harmonics: int) -> Signal:
    n = np.arange(1, harmonics + 1)
    levels = {
        "saw": 1 / n,
        "square": n % 2 / n,
        "pulse": np.sin(np.pi * n / 4) / n,
        "triangle": np.sin(np.pi * n / 2) / n**2,
    }[wave]
    table = np.fft.irfft(np.append(0, -1j * levels), TABLE_SIZE)
    return np.asarray(np.append(table, table[0]) / np.abs(table).max())


def oscillator(wave: Wave, t: Signal, hz: Signal | float, phase: float = 0.0) -> Signal:
    """Reads a table that holds only the harmonics which fit under TOP_HZ, so nothing aliases."""
    table = _table(wave, max(1, int(TOP_HZ / float(np.max(hz)))))
    place = (cycles(t, hz) + phase) % 1 * TABLE_SIZE
    index = place.astype(np.int64)
    return np.asarray(table[index] + (place - index) * (table[index + 1] - table[index]))


def decay(t: Signal, seconds: float) -> Signal:
    """Falls by a factor of e every `seconds`."""
    return np.asarray(np.exp(-t / seconds))


def gate(t: Signal, attack: float, release: float) -> Signal:
    """Rises at the start and falls to silence at the very end, so that nothing clicks."""
    return np.asarray(np.minimum(t / attack, 1) * np.minimum((t[-1] - t) / release, 1) ** 2)


def _butterworth(sound: Signal, kind: str, hz: float | tuple[float, float], order: int) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, hz, kind, fs=RATE, output="sos"), sound))


def lowpass(sound: Signal, hz: float, order: int = 2) -> Signal:
    return _butterworth(sound, "lowpass", hz, order)


def highpass(sound: Signal, hz: float, order: int = 2) -> Signal:
    return _butterworth(sound, "highpass", hz, order)


def bandpass(sound: Signal, low_hz: float, high_hz: float) -> Signal:
    return _butterworth(sound, "bandpass", (low_hz, high_hz), 2)


def sweep(sound: Signal, hz: Signal, resonance: float = 0.7) -> Signal:
    """A resonant low-pass filter whose cutoff follows `hz`, a block at a time."""
    angles = 2 * np.pi * np.minimum(hz[::SWEEP_BLOCK], TOP_HZ) / RATE
    cosines, alphas = np.cos(angles), np.sin(angles) / (2 * resonance)
    tops = np.outer((1 - cosines) / 2, [1, 2, 1])
    bottoms = np.column_stack([1 + alphas, -2 * cosines, 1 - alphas])
    state = np.zeros(sound.shape[:-1] + (2,))
    result = np.empty_like(sound)
    for block, (top, bottom) in enumerate(zip(tops, bottoms)):
        span = np.s_[..., block * SWEEP_BLOCK : (block + 1) * SWEEP_BLOCK]
        result[span], state = signal.lfilter(top, bottom, sound[span], zi=state)
    return result


def saturate(sound: Signal, drive: float) -> Signal:
    return np.asarray(np.tanh(sound * drive) / np.tanh(drive))


def normalise(sound: Signal, peak: float = 1.0) -> Signal:
    return np.asarray(sound * peak / np.abs(sound).max())


def pan(sound: Signal, place: float) -> Signal:
    """Places a sound from -1 (left) to 1 (right), at constant power."""
    angle = (place + 1) * np.pi / 4
    return np.asarray(sound * np.sqrt(2) * np.array([[np.cos(angle)], [np.sin(angle)]]))
