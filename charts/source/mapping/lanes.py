"""Puts rows into lanes, by a beam search over what a mapper cares about.

Notes follow the pitch from left to right, hands share the work, and a finger repeats quickly
only when the tune does.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ..score import Score
from .rhythm import Row

BEAM = 10
QUICKEST_REPEAT = 0.16  # Seconds. No finger is ever asked for more.
QUICKEST_AFTER_HOLD = 0.19
JACK = 0.26  # Seconds. Within this, neighbouring rows share a lane only for a repeated pitch.
MEMORY = 0.88  # How much of a lane's load is still felt a row later.

Pattern = tuple[int, ...]  # A row's lanes, its first note first.


@dataclass(frozen=True)
class _Step:
    """A row with what is known of it before any lane is chosen."""

    row: Row
    seconds: float
    free_at: float  # When its first note's finger may play again.
    since_last: float
    height: float | None  # Its pitch among its neighbours, from 0 to 1.
    previous: int | None  # The index of the row before it in the same tune.
    rise: int  # In semitones from that row.


@dataclass(frozen=True)
class _Hands:
    cost: float
    patterns: tuple[Pattern, ...]
    free_at: tuple[float, ...]
    load: tuple[float, ...]


def _steps(score: Score, rows: list[Row]) -> Iterator[_Step]:
    times = [score.seconds(row.beat) for row in rows]
    for index, row in enumerate(rows):
        tune = [
            other
            for other in range(max(0, index - 24), min(len(rows), index + 24))
            if row.pitch and rows[other].part == row.part and abs(rows[other].beat - row.beat) <= 4
        ]
        pitches = sorted({rows[other].pitch for other in tune})
        previous = max((other for other in tune if other < index), default=None)
        rest = QUICKEST_AFTER_HOLD if row.hold else QUICKEST_REPEAT
        yield _Step(
            row,
            times[index],
            free_at=score.seconds(row.beat + row.hold) + rest,
            since_last=times[index] - times[index - 1] if index else math.inf,
            height=pitches.index(row.pitch) / (len(pitches) - 1) if len(pitches) > 1 else None,
            previous=previous,
            rise=0 if previous is None else row.pitch - rows[previous].pitch,
        )


def _side(lane: int, lanes: int) -> int:
    """-1 for the left hand, 1 for the right, 0 for a thumb in the middle."""
    return (2 * lane > lanes - 1) - (2 * lane < lanes - 1)


def _strain(hands: _Hands, step: _Step, lane: int) -> float:
    """The cost of using this finger now, for any note of the row."""
    lanes = len(hands.load)
    last = hands.patterns[-1] if hands.patterns else ()
    side = _side(lane, lanes)
    cost = 0.25 * lanes * hands.load[lane] / (1 + sum(hands.load) / 4)
    cost += 0.12 * side * sum(_side(other, lanes) * load for other, load in enumerate(hands.load))
    cost += 1.2 * math.exp((hands.free_at[lane] - step.seconds) / 0.12)
    if lane in last and not (step.previous == len(hands.patterns) - 1 and step.rise == 0):
        cost += 12 if step.since_last < JACK else 1.2
    for other in range(lanes):
        busy = hands.free_at[other] > step.seconds
        cost += 0.45 * (busy and _side(other, lanes) == side)
    return cost


def _contour(hands: _Hands, step: _Step, lane: int) -> float:
    """The cost of this lane as a picture of the tune."""
    cost = 0.0
    if step.height is not None:
        cost += 2.0 * abs(lane / (len(hands.load) - 1) - step.height)
    if step.previous is not None:
        move = lane - hands.patterns[step.previous][0]
        follows = move * step.rise > 0 or move == step.rise == 0
        cost += 0 if follows else 1.5
    return cost


def _options(hands: _Hands, step: _Step) -> Iterator[tuple[float, Pattern]]:
    lanes = len(hands.load)
    free = [lane for lane in range(lanes) if hands.free_at[lane] <= step.seconds]
    strain = {lane: _strain(hands, step, lane) for lane in free}
    size = min(step.row.size, len(free))
    for first in free:
        cost = hands.cost + _contour(hands, step, first) + 20 * (step.row.size - size)
        for others in combinations([lane for lane in free if lane != first], size - 1):
            pattern = (first, *others)
            lopsided = abs(sum(_side(lane, lanes) for lane in pattern)) > 1
            yield cost + sum(strain[lane] for lane in pattern) + 0.5 * lopsided, pattern


def _play(hands: _Hands, step: _Step, pattern: Pattern, cost: float) -> _Hands:
    free_at = list(hands.free_at)
    for lane in pattern:
        free_at[lane] = step.free_at if lane == pattern[0] else step.seconds + QUICKEST_REPEAT
    load = tuple(MEMORY * old + (lane in pattern) for lane, old in enumerate(hands.load))
    return _Hands(cost, (*hands.patterns, pattern), tuple(free_at), load)


def choose_lanes(score: Score, rows: list[Row], lanes: int) -> tuple[Pattern, ...]:
    beam = [_Hands(0, (), (-math.inf,) * lanes, (0.0,) * lanes)]
    for step in _steps(score, rows):
        options = (
            (cost, index, pattern)
            for index, hands in enumerate(beam)
            for cost, pattern in _options(hands, step)
        )
        best = heapq.nsmallest(BEAM, options)
        if not best:
            raise ValueError(f"no finger is free at beat {step.row.beat}")
        beam = [_play(beam[index], step, pattern, cost) for cost, index, pattern in best]
    return beam[0].patterns
