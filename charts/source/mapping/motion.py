"""Kinds of motion to lay over a chart. docs/effects.md explains each of them.

A template's curve runs backwards: x is the time still to go before the hit. These keep their
tricks within 400 ms of plain travel from the line, which is all that shows at speed 2.5.
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise

from ..score import BAR
from .chart import Chart, Note, moment


def use(template: str, notes: Iterable[Note]) -> None:
    for note in notes:
        note.motion["template"] = template


def eased(*points: tuple[float, float]) -> list[list[list[float]]]:
    """Bézier segments that come to rest at each point, much as a sine wave does at its crests."""
    segments = []
    for (x0, y0), (x1, y1) in pairwise(points):
        handle = round(0.36 * (x1 - x0))
        segments.append([[x0, y0], [x0 + handle, y0], [x1 - handle, y1], [x1, y1]])
    return segments


def _outward(chart: Chart, note: Note) -> tuple[str, int]:
    """The side of the track that a note is on, as a word and as a sign."""
    return ("left", -1) if 2 * note.lane < chart.lanes else ("right", 1)


def brake(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes rush in and settle on the line."""
    curve = [[[0, 0.4], [300, 0.4], [400, 1.8], [650, 1.8]]]
    use(chart.define("brake", speed=curve), notes)


def bounce(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes rebound just short of the line, and land one beat later."""
    for note in notes:
        beat = chart.ms_between(note.beat - 1, note.beat)
        use(chart.define("bounce", speed=[[0, 2], [beat, -1.6], [beat, 1.5]]), [note])


def overtake(chart: Chart, notes: Iterable[Note]) -> None:
    """The first note of each bar sets off last, and passes the rest on its way down."""
    for note in notes:
        name, speed = ("tortoise", 0.4) if note.beat % BAR else ("hare", 1.9)
        use(chart.define(name, speed=speed), [note])


def drift(notes: Iterable[Note]) -> None:
    """A note slips down early, floats back up to its place, and falls with the others."""
    for note in notes:
        shifts = ((6, 0), (3, -830), (1, 0))
        note.motion["drift"] = [
            moment(note.beat - beats, shift_ms=shift, ease="in-out") for beats, shift in shifts
        ]


def reverse(chart: Chart, start: Fraction, end: Fraction) -> None:
    """The scroll runs backwards, then takes a beat to make up the ground."""
    chart.speeds += [moment(start, speed=-0.8), moment(end, speed=1.8), moment(end + 1, speed=1)]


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


def wheel(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes ride up and over one wheel, and drop from its left side to their lanes.

    They open out two thirds of a turn before that, so that no path crosses another. The template
    is absolute: the player's speed would pull the wheel into an oval.
    """
    beats, leave, turn, radius = Fraction(5), 550, 1850, 2
    across, around = leave + turn // 2, leave + turn
    for note in notes:
        enter = chart.ms_between(note.beat - beats, note.beat)
        middle = (chart.lanes - 1) / 2 - note.lane
        left, right = middle - radius, middle + radius
        template = chart.define(
            f"wheel-{note.lane}",
            type="absolute",
            speed=eased((0, 1), (leave, 1), (across, -1), (around, 1)),
            x={"value": eased((0, 0), (150, 0), (leave, left), (across, right), (around, left))},
            pitch={"value": [[0, 0], [enter - 250, 0], [enter, 90]]},
            roll={"value": [[0, 0], [leave, 0], [around, -360]]},
        )
        use(template, [note])
        note.motion["appear"] = moment(note.beat - beats)


def swerve(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes lift off the track, swing out to their own side, and bank back in."""
    for note in notes:
        side, sign = _outward(chart, note)
        bank = 26 * sign
        template = chart.define(
            f"swerve-{side}",
            x={"value": eased((0, 0), (60, 0), (560, 2 * sign), (1300, 0))},
            z={"value": eased((0, 0), (60, 0), (560, 1), (1300, 0))},
            roll={"value": eased((0, 0), (60, 0), (320, -bank), (900, bank), (1300, 0))},
        )
        use(template, [note])


def spin(chart: Chart, notes: Iterable[Note]) -> None:
    """Notes wheel outwards, slowing to lie flat at the line."""
    for note in notes:
        side, sign = _outward(chart, note)
        use(chart.define(f"spin-{side}", roll=[[0, 0], [300, 720 * sign]]), [note])
