"""Percussion. Each takes a pitch and a length like any instrument, and most ignore both."""

import numpy as np

from .dsp import (
    Signal,
    bandpass,
    clock,
    decay,
    gate,
    highpass,
    lowpass,
    noise,
    saturate,
    sine,
    sweep,
)


def _metal(t: Signal, seed: int, low_hz: float, high_hz: float) -> Signal:
    """Many unrelated partials: what sets a cymbal apart from hiss."""
    random = np.random.default_rng(seed)
    partials = random.uniform(low_hz, high_hz, 48)
    return np.asarray(sum(sine(t, hz, random.uniform(0, 6)) for hz in partials)) / 10


def kick(_hz: float, _seconds: float) -> Signal:
    t = clock(0.26)
    body = sine(t, 50 + 110 * decay(t, 0.022) + 260 * decay(t, 0.003)) * decay(t, 0.1)
    beater = bandpass(noise(t, 3), 1500, 6000) * decay(t, 0.004)
    return (saturate(body, 1.8) + 0.45 * beater) * gate(t, 0.0003, 0.08)


def felt_kick(_hz: float, _seconds: float) -> Signal:
    t = clock(0.25)
    body = sine(t, 58 + 55 * decay(t, 0.02)) * decay(t, 0.07)
    return (body + 0.4 * lowpass(noise(t, 4), 1200) * decay(t, 0.008)) * gate(t, 0.001, 0.08)


def snare(_hz: float, _seconds: float) -> Signal:
    t = clock(0.28)
    head = sine(t, 190 + 70 * decay(t, 0.01)) * decay(t, 0.04) + 0.4 * sine(t, 335) * decay(t, 0.03)
    wires = bandpass(noise(t, 5), 1100, 9000) * decay(t, 0.06)
    return saturate(0.6 * head + 1.2 * wires, 1.5) * gate(t, 0.0004, 0.08)


def clap(_hz: float, _seconds: float) -> Signal:
    t = clock(0.3)
    hands = np.where(t < 0.018, decay(t % 0.009, 0.004), decay(t - 0.018, 0.05))
    sides = [bandpass(noise(t, 6) + 0.6 * noise(t, seed), 850, 4800) for seed in (7, 8)]
    return np.asarray(np.array(sides) * hands * gate(t, 0.0003, 0.08))


def brush(_hz: float, _seconds: float) -> Signal:
    t = clock(0.25)
    bristles = bandpass(noise(t, 9), 900, 6500) * (decay(t, 0.02) + 0.35 * decay(t, 0.09))
    return (bristles + 0.2 * sine(t, 205) * decay(t, 0.03)) * gate(t, 0.002, 0.08)


def tom(hz: float, _seconds: float) -> Signal:
    t = clock(0.35)
    head = sine(t, hz * (1 + 0.5 * decay(t, 0.03))) * decay(t, 0.1)
    stick = bandpass(noise(t, 10), 600, 4000) * decay(t, 0.01)
    return (head + 0.5 * stick) * gate(t, 0.0005, 0.1)


def hat(_hz: float, seconds: float) -> Signal:
    """Opens further the longer it is held."""
    ring = 0.016 if seconds < 0.17 else 0.07
    t = clock(6 * ring)
    sizzle = bandpass(noise(t, 11), 6500, 13000) + 0.5 * _metal(t, 12, 6000, 12000)
    return sizzle * decay(t, ring) * gate(t, 0.0004, 0.03)


def ride(_hz: float, _seconds: float) -> Signal:
    t = clock(1.2)
    ping = _metal(t, 13, 3200, 11000) * (decay(t, 0.04) + 0.45 * decay(t, 0.35))
    wash = highpass(noise(t, 14), 5000) * (0.6 * decay(t, 0.008) + 0.12 * decay(t, 0.4))
    return (ping + wash) * gate(t, 0.0004, 0.4)


def crash(_hz: float, _seconds: float) -> Signal:
    t = clock(2.4)
    sides = [
        bandpass(noise(t, seed), 2800, 12000) + 0.4 * _metal(t, seed, 2500, 9000)
        for seed in (15, 16)
    ]
    return np.asarray(np.array(sides) * (0.6 * decay(t, 0.08) + decay(t, 0.6)) * gate(t, 0.001, 0.8))


def riser(_hz: float, seconds: float) -> Signal:
    """Wind that climbs to the end of its note."""
    t = clock(seconds)
    climb = t / seconds
    wind = highpass(np.array([noise(t, 17), noise(t, 18)]), 300)
    return sweep(wind, 500 * 20**climb, 2.0) * climb**1.5 * gate(t, 0.01, 0.02)
