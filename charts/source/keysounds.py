"""Takes a chart's tones out of the mix, so that the player has to put them back."""

import numpy as np

from .mapping.chart import Chart
from .synth.dsp import Signal, frames, gain
from .synth.mixer import Mix, add_at, held_seconds, master

FOLDER = "keysounds"
QUIETEST_DB = -50.0  # What rings on below this stays in the backing.
FADE_SECONDS = 0.1


def _trim(sound: Signal) -> Signal:
    end = np.flatnonzero(np.abs(sound).max(axis=0) > gain(QUIETEST_DB))[-1]
    return np.asarray(sound[:, :end] * np.minimum(np.arange(end, 0, -1) / frames(FADE_SECONDS), 1))


def cut_out(chart: Chart, mix: Mix) -> dict[str, Signal]:
    """Gives each note of a chart with no chords its sound. Returns the files, the backing first."""
    score = chart.score
    backing = mix.sound.copy()
    samples = {f"{FOLDER}/backing.ogg": backing}
    for row, note in zip(chart.rows, chart.notes, strict=True):
        tone = next(
            tone for tone in score.parts[row.part] if (tone.beat, tone.pitch) == (row.beat, row.pitch)
        )
        seconds = held_seconds(score, tone)
        name = f"{FOLDER}/{row.part}-{row.pitch}-{round(1000 * seconds)}.ogg"
        if name not in samples:
            samples[name] = _trim(mix.tone(row.part, row.pitch, seconds))
        index = list(samples).index(name)
        use = index if tone.level == 1 else {"sample": index, "volume": tone.level}
        note.keysound = {"sound": use}
        add_at(backing, score.seconds(tone.beat), -tone.level * samples[name])
    return {**samples, f"{FOLDER}/backing.ogg": master(backing)}
