"""What is done to whole stereo tracks: space, loudness and limiting."""

import numpy as np
from scipy import ndimage, signal  # type: ignore[import]

from .dsp import RATE, Signal, bandpass, clock, decay, frames, gain, highpass, lowpass, noise


def reverb(sound: Signal, seconds: float) -> Signal:
    """The wet signal of a room that falls 60 dB in `seconds`, its treble sooner."""
    t = clock(seconds)
    hiss = np.array([noise(t, 30), noise(t, 31)])
    tail = bandpass(hiss, 250, 2500) * decay(t, seconds / 6.9)
    tail += 0.6 * bandpass(hiss, 2500, 8000) * decay(t, seconds / 14)
    tail *= np.clip((t - 0.018) / 0.02, 0, 1)
    tail /= np.sqrt(np.sum(tail**2) / 2)
    return np.asarray(signal.oaconvolve(sound, tail, axes=1)[:, : sound.shape[1]])


def echo(sound: Signal, seconds: float) -> Signal:
    """The wet signal of a delay that bounces from side to side."""
    wet = np.zeros_like(sound)
    repeat = highpass(sound.mean(axis=0), 350)
    for count in range(1, 5):
        delay = frames(count * seconds)
        repeat = lowpass(repeat, 4500, 1)
        wet[count % 2, delay:] += repeat[:-delay] * 0.5 ** (count - 1)
    return wet


def loudness(sound: Signal) -> float:
    """Close to LUFS: weighted for the ear, and blind to the stretches where little plays."""
    weighted = highpass(sound, 50)
    weighted += 0.58 * highpass(weighted, 1500, 1)
    block = RATE * 2 // 5
    power = np.sum(weighted**2, axis=0)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    sounding = blocks[blocks > blocks.max() * 1e-4]
    return float(10 * np.log10(sounding[sounding > sounding.mean() / 10].mean()) - 0.7)


def limit(sound: Signal, ceiling_db: float) -> Signal:
    """Turns down smoothly around each peak, just enough to keep it under the ceiling."""
    width = frames(0.012)
    allowed = 1 / np.maximum(np.abs(sound).max(axis=0) / gain(ceiling_db), 1)
    level = ndimage.minimum_filter1d(allowed, 2 * width + 1)
    for _ in range(2):
        level = ndimage.uniform_filter1d(level, width)
    return np.asarray(sound * level)
