"""Plays a score through its instruments and mixes the result."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from ..score import Score, Tone
from .dsp import Signal, clock, frames, gain, gate, hertz, highpass, pan
from .effects import echo, limit, loudness, reverb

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


def held_seconds(score: Score, tone: Tone) -> float:
    return round(score.seconds(tone.beat + tone.length) - score.seconds(tone.beat), 4)


def add_at(track: Signal, seconds: float, sound: Signal) -> None:
    room = track[:, frames(seconds) :][:, : sound.shape[-1]]
    room += sound[..., : room.shape[1]]


def _play(score: Score, part: str, strip: Strip) -> Signal:
    """One part alone and dry, as loud as its instrument happens to be."""
    instrument = cache(strip.instrument)
    track = np.zeros((2, frames(song_seconds(score))))
    for tone in score.parts[part]:
        sound = instrument(hertz(tone.pitch), held_seconds(score, tone))
        add_at(track, score.seconds(tone.beat), tone.level * sound)
    return pan(track, strip.pan)


def _kick_dips(score: Score) -> Signal:
    t = clock(0.22)
    dip = np.minimum(t / 0.004, 1) * np.cos(np.pi / 2 * t / t[-1]) ** 2
    dips = np.zeros(frames(song_seconds(score)))
    for tone in score.parts["kick"]:
        room = dips[frames(score.seconds(tone.beat)) :][: len(dip)]
        np.maximum(room, dip * tone.level, out=room)
    return dips


class Mix:
    """The whole piece before the limiter, where it is still the plain sum of its tones."""

    def __init__(self, score: Score, desk: Desk) -> None:
        self._score = score
        self._desk = desk
        self._gains: dict[str, float] = {}
        dips = _kick_dips(score)
        dry, to_reverb, to_echo = np.zeros((3, 2, len(dips)))
        for part in score.parts:
            strip = desk.strips[part]
            track = _play(score, part, strip)
            self._gains[part] = gain(strip.lufs - loudness(track))
            track = track * self._gains[part] * (1 - strip.duck * dips)
            dry += track
            to_reverb += strip.reverb * track
            to_echo += strip.echo * track
        total = self._in_room(dry, to_reverb, to_echo)
        total *= gate(clock(song_seconds(score)), 1e-4, TAIL_SECONDS)
        self._master = gain(MASTER_LUFS - loudness(total))
        self.sound = total * self._master

    def tone(self, part: str, pitch: int, seconds: float) -> Signal:
        """What one tone at full level adds to the sound, in a part that does not duck."""
        strip = self._desk.strips[part]
        sound = strip.instrument(hertz(pitch), seconds)
        dry = np.zeros((2, sound.shape[-1] + frames(TAIL_SECONDS)))
        add_at(dry, 0, sound * self._gains[part] * self._master)
        dry = pan(dry, strip.pan)
        return self._in_room(dry, strip.reverb * dry, strip.echo * dry)

    def _in_room(self, dry: Signal, to_reverb: Signal, to_echo: Signal) -> Signal:
        echoes = echo(to_echo, self._score.seconds(self._desk.echo_beats))
        total = dry + echoes + reverb(to_reverb + 0.3 * echoes, self._desk.reverb_seconds)
        return highpass(total, 28)


def master(sound: Signal) -> Signal:
    return limit(sound, CEILING_DB)
