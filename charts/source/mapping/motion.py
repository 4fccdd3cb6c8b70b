"""Kinds of motion to lay over a chart. docs/effects.md explains each of them.

A template's curve runs backwards: x is the time still to go before the hit. These keep their
tricks within 400 ms of plain travel from the line, which is all that shows at speed 2.5.
"""

from collections.abc import Iterable
from fractions import Fraction

from .chart import Chart, Note, moment


def use(template: str, notes: Iterable[Note]) -> None:
    for note in notes:
        note.motion["template"] = template


def brake(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes rush in and settle on the line."""
    curve = [[[0, 0.4], [300, 0.4], [400, 1.8], [650, 1.8]]]
    use(chart.define("brake", speed=curve), notes)


def stop(chart: Chart, start: Fraction, end: Fraction) -> None:
    chart.speeds += [moment(start, speed=0), moment(end, speed=1)]


def lurch(chart: Chart, notes: list[Note], beats: Fraction) -> None:
    """A phrase arrives early as one body, waits for `beats`, and lunges at the line."""
    first = notes[0].beat
    span = chart.ms_between(first, notes[-1].beat + notes[-1].hold)
    go = span + 130
    wait = go + chart.ms_between(first - beats, first)
    curve = [[0, 1], [span, 1], [go, 2], [go, 0], [wait, 0], [wait, 1.6], [wait + 300, 1]]
    use(chart.define(f"lurch-{span}-{wait - go}", speed=curve), notes)
    for note in notes:
        note.motion["sync"] = moment(notes[-1].beat + notes[-1].hold)


def stretch(chart: Chart, notes: Iterable[Note]) -> None:
    """A hold arrives short, is drawn out while it is held, and snaps back to its release."""
    snap = 350
    for note in notes:
        length = chart.ms_between(note.beat, note.beat + note.hold)
        if length >= 2 * snap:
            pull = round(-260 / (length - snap), 3)
            curve = [[0, 1.1], [snap, 1.1], [snap, pull], [length, pull], [length, 1]]
            note.motion.pop("template", None)
            note.tail_motion["template"] = chart.define(f"stretch-{length}", speed=curve)
