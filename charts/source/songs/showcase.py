"""The showcase: a tour of twelve kinds of motion, set to Escape Velocity."""

from copy import copy
from fractions import Fraction

from ..mapping import motion
from ..mapping.chart import Chart, Json, moment
from ..mapping.rhythm import Layer
from ..score import BAR, Score, Section

# Each passage: its section of the song, its first bar there, and its length in bars.
PASSAGES = {
    "plain": ("intro", 0, 4),
    "brake": ("verse", 0, 4),
    "bounce": ("verse", 4, 4),
    "overtake": ("chase", 0, 4),
    "drift": ("chase", 4, 4),
    "lurch": ("stabs", 0, 4),
    "reverse": ("countdown", 0, 4),
    "swerve": ("drop", 0, 8),
    "spin": ("drop", 8, 8),
    "stretch": ("weightless", 0, 4),
    "wheel": ("weightless", 5, 3),
    "encore": ("relaunch", 0, 4),
    "split": ("second-drop", 0, 8),
    "camera": ("second-drop", 8, 8),
    "finale": ("coda", 0, 9),
}

TUNE = [Layer("lead"), Layer("snare", gap=0.5, grid=1), Layer("crash", chord=True)]
BACKBEAT = Layer("snare", gap=0.5, grid=1, chord=True)
PLAN = {
    "plain": [Layer("bell")],
    "brake bounce reverse encore": [Layer("pluck")],
    "overtake": [Layer("pluck"), Layer("snare", grid=1)],
    "drift": [Layer("pluck", grid=2)],
    "lurch": [Layer("lead"), Layer("snare", chord=True)],
    "swerve spin": TUNE,
    "stretch": [Layer("bell", hold=2)],
    "wheel": [Layer("bell"), Layer("arp", gap=0.5)],
    "split camera": [Layer("lead", hold=1.5), BACKBEAT, Layer("crash", chord=True)],
    "finale": [
        Layer("lead", hold=1.5),
        BACKBEAT,
        Layer("kick", gap=0.5, chord=True),
        Layer("ride", gap=0.5),
    ],
}


def _moves(*passages: tuple[Section, list[float]]) -> Json:
    """A stage channel. It takes a bar to reach each value, from rest at the start of a passage."""
    keys: dict[Fraction, float] = {}
    for passage, values in passages:
        keys.setdefault(passage.start, 0)
        keys.update({passage.start + BAR * bar: value for bar, value in enumerate(values, 1)})
    return {"keys": [moment(beat, value=value, ease="in-out") for beat, value in keys.items()]}


def _half_track(score: Score, lanes: list[int], sign: int) -> Json:
    split, finale = score.sections["split"], score.sections["finale"]

    def mirrored(*values: float) -> list[float]:
        return [sign * value for value in values]

    return {
        "lanes": lanes,
        "x": _moves(
            (split, mirrored(0.8, 0.8, 0.5, 1.4, 0.5, 1.4, 1.4, 0)),
            (finale, [0.4 * sign] * 7 + [0]),
        ),
        "roll": _moves((split, mirrored(0, 0, -12, 3, -12, 3, 0, 0))),
        "yaw": _moves((finale, [-14.0 * sign] * 7 + [0])),
    }


def _camera(score: Score) -> Json:
    tour, finale = score.sections["camera"], score.sections["finale"]
    return {
        "pitch": _moves(
            (tour, [35, 35, 35, 35, 45, 45, 45, 40]),
            (finale, [45, 48, 48, 48, 48, 48, 40, 0]),
        ),
        "roll": _moves(
            (tour, [0, 14, 0, -14, -18, 0, 18, 0]),
            (finale, [0, -10, -14, 0, 10, 14, 0, 0]),
        ),
        "y": _moves((finale, [0.3] * 7 + [0])),
        "z": _moves((finale, [-2.0] * 7 + [0])),
    }


def showcase(song: Score) -> Chart:
    score = copy(song)
    score.sections = passages = {
        name: song.sections[section].bars(first, count)
        for name, (section, first, count) in PASSAGES.items()
    }
    chart = Chart(score, "Showcase", 4, PLAN)
    notes = {name: chart.notes_in(passage) for name, passage in passages.items()}

    motion.brake(chart, notes["brake"])
    motion.bounce(chart, notes["bounce"])
    motion.overtake(chart, notes["overtake"])
    motion.drift(notes["drift"][1::2])
    for bar in (1, 3):
        motion.lurch(chart, chart.notes_in(passages["lurch"].bars(bar)), Fraction(2))
    for name in ("reverse", "encore"):
        motion.reverse(chart, passages[name].end - 3, passages[name].end - 1)
    motion.swerve(chart, notes["swerve"])
    for note in chart.notes_in(passages["swerve"].bars(0)):
        note.motion["scroll"] = "main"  # A template alone would ignore the reverse.
    motion.spin(chart, notes["spin"])
    motion.stretch(chart, notes["stretch"])
    motion.wheel(chart, notes["wheel"])
    motion.swerve(chart, [note for note in notes["finale"] if not note.hold])
    chart.tracks = [_half_track(score, [0, 1], -1), _half_track(score, [2, 3], 1)]
    chart.camera = _camera(score)
    chart.window = [-0.25, 2.6]  # A tilted camera sees much further up the track.
    return chart
