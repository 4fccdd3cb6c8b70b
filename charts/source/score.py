"""A piece as notes and chords. The mixer plays it and the mapper charts it, so the two agree.

Bars have four beats, and lengths in the notations below are counted in the score's steps.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

BAR = 4
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
STROKES = {"X": 1.0, "x": 0.7, "o": 0.35}


def _split_name(name: str) -> tuple[int, str]:
    """Reads the note name off the front of "F#5" or "Bbm7"."""
    accidental = name[1:2] if name[1:2] in ACCIDENTALS else ""
    return LETTERS[name[0]] + ACCIDENTALS[accidental], name[1 + len(accidental) :]


def pitch_of(name: str) -> int:
    """The MIDI number of a name such as "F#5"."""
    semitone, octave = _split_name(name)
    return semitone + 12 * (int(octave) + 1)


@dataclass(frozen=True)
class Tone:
    beat: Fraction
    length: Fraction
    pitch: int
    level: float


@dataclass(frozen=True)
class Chord:
    beat: Fraction
    root: int
    intervals: tuple[int, ...]

    def has(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def voicing(self, lowest: int) -> list[int]:
        """The inversion within an octave of `lowest`, which keeps the voices moving by step."""
        bottom, *rest = (pitch for pitch in range(lowest, lowest + 12) if self.has(pitch))
        muddy = rest[0] - bottom == 1
        return [*rest, bottom + 12] if muddy else [bottom, *rest]

    def degree(self, index: int, lowest: int) -> int:
        """Counts chord tones upwards from the first root at or above `lowest`."""
        octave, place = divmod(index, len(self.intervals))
        return lowest + (self.root - lowest) % 12 + 12 * octave + self.intervals[place]


class Score:
    def __init__(self, bpm: int, steps_per_beat: int) -> None:
        self.step = Fraction(1, steps_per_beat)
        self.tempo = {Fraction(0): bpm}
        self.harmony: list[Chord] = []
        self.parts: dict[str, list[Tone]] = defaultdict(list)
        self.sections: dict[str, Section] = {}
        self.end = Fraction(0)

    def add_section(self, name: str, chords: str, key: int = 0) -> "Section":
        """Appends a bar for each word; "C,D" shares one. `key` transposes the whole section."""
        start = self.end
        for bar in chords.split():
            names = bar.split(",")
            for chord in names:
                root, quality = _split_name(chord)
                self.harmony.append(Chord(self.end, root + key, QUALITIES[quality]))
                self.end += Fraction(BAR, len(names))
        self.sections[name] = Section(self, start, self.end, key)
        return self.sections[name]

    def chord_at(self, beat: Fraction) -> Chord:
        return self.harmony[bisect_right(self.harmony, beat, key=lambda chord: chord.beat) - 1]

    def seconds(self, beat: Fraction) -> float:
        starts = [start for start in sorted(self.tempo) if start < beat]
        spans = zip(starts, starts[1:] + [beat])
        return float(sum((end - start) * 60 / self.tempo[start] for start, end in spans))


@dataclass(frozen=True)
class Section:
    """A run of bars to write in. Rhythms repeat to fill it: X x o strike, - holds, . rests."""

    score: Score
    start: Fraction
    end: Fraction
    key: int

    def bars(self, first: int, count: int = 1) -> "Section":
        start = self.start + first * BAR
        return Section(self.score, start, start + count * BAR, self.key)

    def tones(self, part: str) -> Iterable[Tone]:
        return (tone for tone in self.score.parts[part] if self.start <= tone.beat < self.end)

    def set_tempo(self, bpm: int) -> None:
        self.score.tempo[self.start] = bpm

    def melody(self, part: str, text: str, octave: int = 0, level: float = 1.0) -> None:
        """Writes "C5:2 .:2 ... | ...": names or rests with their lengths, a bar between strokes."""
        for index, bar in enumerate(text.split("|")):
            beat = self.start + index * BAR
            for name, steps in (word.split(":") for word in bar.split()):
                length = int(steps) * self.score.step
                if name != ".":
                    pitch = pitch_of(name) + self.key + 12 * octave
                    self.score.parts[part].append(Tone(beat, length, pitch, level))
                beat += length
            if beat != self.start + (index + 1) * BAR or beat > self.end:
                raise ValueError(f"{part}: this bar does not fit: {bar}")

    def drum(self, part: str, rhythm: str, level: float = 1.0) -> None:
        for beat, length, mark in self._strokes(rhythm):
            self.score.parts[part].append(Tone(beat, length, 0, STROKES[mark] * level))

    def chords(self, part: str, rhythm: str, lowest: str, level: float = 1.0) -> None:
        for beat, length, mark in self._strokes(rhythm):
            for pitch in self.score.chord_at(beat).voicing(pitch_of(lowest)):
                self.score.parts[part].append(Tone(beat, length, pitch, STROKES[mark] * level))

    def figure(self, part: str, rhythm: str, lowest: str, level: float = 1.0) -> None:
        """Follows the harmony with a bass line or arpeggio. Digits are chord tones, 0 the root."""
        for beat, length, mark in self._strokes(rhythm):
            pitch = self.score.chord_at(beat).degree(int(mark), pitch_of(lowest))
            self.score.parts[part].append(Tone(beat, length, pitch, level))

    def swell(self, part: str) -> None:
        """One sound that lasts the whole section."""
        self.score.parts[part].append(Tone(self.start, self.end - self.start, 0, 1.0))

    def _strokes(self, rhythm: str) -> Iterator[tuple[Fraction, Fraction, str]]:
        steps = int((self.end - self.start) / self.score.step)
        marks = (rhythm.replace(" ", "") * steps)[:steps]
        for stroke in re.finditer(r"[^.-]-*", marks):
            beat = self.start + stroke.start() * self.score.step
            yield beat, len(stroke[0]) * self.score.step, stroke[0][0]
