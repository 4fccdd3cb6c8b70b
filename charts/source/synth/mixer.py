"""Plays a score through its instruments and mixes the result."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from ..score import Score
from .dsp import Signal, clock, frames, gate, hertz, highpass, pan
from .effects import echo, limit, reverb, set_loudness

TAIL_SECONDS = 2.5
MASTER_LUFS = -15.0
CEILING_DB = -2.0  # Leaves room for the encoder's overshoot and the hit sound.


@dataclass(frozen=True)
class Strip:
    """A part's place in the mix. Its level is a loudness, whatever the instrument puts out."""

    instrument: Callable[[float, float], Signal]
    lufs: float
    pan: float = 0.0
    reverb: float = 0.0
    echo: float = 0.0
    duck: float = 0.0  # How far it dips under each kick, from 0 to 1.


@dataclass(frozen=True)
class Desk:
    strips: dict[str, Strip]
    reverb_seconds: float
    echo_beats: Fraction


def song_seconds(score: Score) -> float:
    return score.seconds(score.end) + TAIL_SECONDS


def play(score: Score, part: str, strip: Strip) -> Signal:
    """One part alone, dry, at its loudness."""
    instrument = cache(strip.instrument)
    track = np.zeros((2, frames(song_seconds(score))))
    for tone in score.parts[part]:
        start = score.seconds(tone.beat)
        seconds = round(score.seconds(tone.beat + tone.length) - start, 4)
        sound = instrument(hertz(tone.pitch), seconds)
        room = track[:, frames(start) :][:, : sound.shape[-1]]
        room += tone.level * sound[..., : room.shape[1]]
    return set_loudness(pan(track, strip.pan), strip.lufs)


def _kick_dips(score: Score) -> Signal:
    t = clock(0.22)
    dip = np.minimum(t / 0.004, 1) * np.cos(np.pi / 2 * t / t[-1]) ** 2
    dips = np.zeros(frames(song_seconds(score)))
    for tone in score.parts["kick"]:
        room = dips[frames(score.seconds(tone.beat)) :][: len(dip)]
        np.maximum(room, dip * tone.level, out=room)
    return dips


def mix(score: Score, desk: Desk) -> Signal:
    dips = _kick_dips(score)
    dry, to_reverb, to_echo = np.zeros((3, 2, len(dips)))
    for part in score.parts:
        strip = desk.strips[part]
        track = play(score, part, strip) * (1 - strip.duck * dips)
        dry += track
        to_reverb += strip.reverb * track
        to_echo += strip.echo * track
    echoes = echo(to_echo, score.seconds(desk.echo_beats))
    total = dry + echoes + reverb(to_reverb + 0.3 * echoes, desk.reverb_seconds)
    total = highpass(total, 28) * gate(clock(song_seconds(score)), 1e-4, TAIL_SECONDS)
    return limit(set_loudness(total, MASTER_LUFS), CEILING_DB)
