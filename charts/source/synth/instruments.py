"""Pitched instruments: each turns a frequency and a length into a sound, release included."""

import numpy as np

from .dsp import (
    Signal,
    Wave,
    bandpass,
    clock,
    decay,
    gate,
    lowpass,
    noise,
    oscillator,
    pan,
    saturate,
    sine,
    sweep,
)


def _vibrato(t: Signal, hz: float, cents: float) -> Signal:
    """Comes in late, as a singer's does, so that short notes stay straight."""
    depth = cents / 1200 * np.clip((t - 0.18) / 0.3, 0, 1)
    return np.asarray(hz * 2 ** (depth * sine(t, 5.5)))


def _unison(wave: Wave, t: Signal, hz: Signal | float, voices: int, cents: float) -> Signal:
    """Detuned copies spread from left to right."""
    random = np.random.default_rng(round(float(np.max(hz))))
    total = np.zeros((2, len(t)))
    for place in np.linspace(-1, 1, voices):
        voice = oscillator(wave, t, hz * 2 ** (place * cents / 1200), random.random())
        total += pan(voice, 0.85 * place)
    return total / float(np.sqrt(voices))


def saw_lead(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.05)
    pitch = _vibrato(t, hz, 16)
    core = oscillator("square", t, pitch) + 0.3 * oscillator("saw", t, pitch / 2)
    tone = sweep(0.6 * _unison("saw", t, pitch, 4, 13) + core, 3400 + 5000 * decay(t, 0.1), 0.9)
    return tone * (0.65 + 0.35 * decay(t, 0.1)) * gate(t, 0.003, 0.09)


def chip_lead(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.03)
    pitch = _vibrato(t, hz, 26) * (1 - 0.03 * decay(t, 0.012))
    tone = oscillator("pulse", t, pitch) + 0.35 * _unison("square", t, pitch / 2, 2, 7)
    return lowpass(tone, 6000) * (0.6 + 0.4 * decay(t, 0.08)) * gate(t, 0.002, 0.06)


def pluck(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.15)
    strings = 0.6 * _unison("saw", t, hz, 2, 6) + oscillator("square", t, hz)
    tone = sweep(strings, 1.6 * hz + 5200 * decay(t, 0.07), 1.1)
    return tone * (0.7 * decay(t, 0.14) + 0.3 * decay(t, 0.9)) * gate(t, 0.002, 0.16)


def pad(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.2)
    return lowpass(_unison("saw", t, hz, 5, 12), 1700) * gate(t, 0.15, 0.35)


def stab(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.04)
    saws = _unison("saw", t, hz, 5, 20) + 0.45 * _unison("saw", t, 2 * hz, 2, 14)
    return lowpass(saws, 6500) * (0.55 + 0.45 * decay(t, 0.1)) * gate(t, 0.003, 0.08)


def bell(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.6)
    tone = sine(t, hz, 1.3 * decay(t, 0.25) * sine(t, 3 * hz)) * decay(t, 0.9)
    glint = 0.2 * sine(t, 5.04 * hz) * decay(t, 0.05)
    return (tone + glint) * gate(t, 0.001, 0.7)


def backwards_bell(hz: float, seconds: float) -> Signal:
    t = clock(seconds)
    struck = bell(hz, seconds)[: len(t)] + 0.5 * bandpass(noise(t, 23), 2000, 9000) * decay(t, 0.2)
    return struck[::-1] * gate(t, 0.2, 0.01)


def electric_piano(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.1)
    tone = sine(t, hz, (0.6 + 1.5 * decay(t, 0.2)) * sine(t, hz)) * decay(t, 1.1)
    tine = 0.14 * sine(t, 7 * hz) * decay(t, 0.025)
    sway = 1 + 0.18 * np.outer([1, -1], sine(t, 4.2))
    return np.asarray((tone + tine) * sway * gate(t, 0.002, 0.12))


def vibraphone(hz: float, seconds: float) -> Signal:
    """A bar is tuned so that its overtones lie at 4 and 10 times its pitch."""
    t = clock(seconds + 0.25)
    modes = ((1, 1.0, 1.3), (4, 0.35, 0.22), (10, 0.1, 0.035))
    bar = sum(level * sine(t, ratio * hz) * decay(t, ring) for ratio, level, ring in modes)
    mallet = 0.3 * bandpass(noise(t, 20), 800, 3500) * decay(t, 0.004)
    return (bar * (1 + 0.2 * sine(t, 5.0)) + mallet) * gate(t, 0.001, 0.3)


def clarinet(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.04)
    pitch = _vibrato(t, hz, 14) * (1 - 0.015 * decay(t, 0.03))
    reed = oscillator("square", t, pitch) + 0.2 * oscillator("saw", t, pitch)
    breath = 0.06 * bandpass(noise(t, 21), 1500, 5000)
    return np.asarray((lowpass(reed, 2400) + breath) * (0.75 + 0.25 * decay(t, 0.4)) * gate(t, 0.018, 0.09))


def synth_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds)
    growl = sweep(oscillator("saw", t, hz), 420 + 1700 * decay(t, 0.06), 1.2)
    return saturate(0.9 * growl + 0.35 * sine(t, hz), 1.4) * gate(t, 0.003, 0.03)


def reese_bass(hz: float, seconds: float) -> Signal:
    """Two saws beat against each other an octave above a steady sine, which carries the weight."""
    t = clock(seconds)
    saws = saturate(_unison("saw", t, 2 * hz, 2, 17), 2.0)
    growl = sweep(saws, 800 + 450 * sine(t, 2.87) + 900 * decay(t, 0.05), 1.3)
    return (0.45 * growl + sine(t, hz)) * gate(t, 0.004, 0.03)


def upright_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.02)
    string = sum(sine(t, n * hz) * decay(t, 0.75 / n**0.9) / n**1.15 for n in range(1, 11))
    finger = 0.7 * bandpass(noise(t, 22), 150, 1400) * decay(t, 0.012)
    return np.asarray((string + finger) * gate(t, 0.004, 0.06))
