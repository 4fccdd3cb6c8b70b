"""A chart under construction, and its text in the native format."""

import json
from dataclasses import dataclass, field
from fractions import Fraction

from ..score import Score, Section
from .lanes import choose_lanes
from .rhythm import Layer, choose_rows

Json = dict[str, object]


def moment(beat: Fraction, **more: object) -> Json:
    whole, part = divmod(beat, 1)
    return {"beat": [whole, part.numerator, part.denominator], **more}


@dataclass
class Note:
    beat: Fraction
    lane: int
    hold: Fraction = Fraction(0)
    motion: Json = field(default_factory=dict)
    tail_motion: Json = field(default_factory=dict)
    keysound: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        tail = {"tail": moment(self.beat + self.hold, **self.tail_motion)} if self.hold else {}
        return moment(self.beat, lane=self.lane, **self.keysound, **self.motion, **tail)


class Chart:
    def __init__(
        self, score: Score, difficulty: str, lanes: int, plan: dict[str, list[Layer]]
    ) -> None:
        """`plan` gives the layers to follow in each section; a key may name several."""
        self.score = score
        self.difficulty = difficulty
        self.lanes = lanes
        self.window: list[float] = []
        self.templates: list[Json] = []
        self.speeds: list[Json] = []
        self.camera: Json = {}
        self.tracks: list[Json] = []
        self.rows = rows = choose_rows(
            (score.sections[name], layers)
            for names, layers in plan.items()
            for name in names.split()
        )
        self.notes = [
            Note(row.beat, lane, row.hold if lane == pattern[0] else Fraction(0))
            for row, pattern in zip(rows, choose_lanes(score, rows, lanes))
            for lane in sorted(pattern)
        ]

    def notes_in(self, section: Section) -> list[Note]:
        return [note for note in self.notes if section.start <= note.beat < section.end]

    def ms_between(self, start: Fraction, end: Fraction) -> int:
        return round(1000 * (self.score.seconds(end) - self.score.seconds(start)))

    def define(self, name: str, **curves: object) -> str:
        """Adds a template, unless it is there already, and returns its name."""
        template: Json = {"name": name, **curves}
        if template not in self.templates:
            self.templates.append(template)
        return name

    def text(self, header: Json) -> str:
        fields = {
            "format": 1,
            **header,
            "difficulty": self.difficulty,
            "lanes": self.lanes,
            "window": self.window,
            "bpm": [moment(beat, bpm=bpm) for beat, bpm in sorted(self.score.tempo.items())],
            "scrolls": [{"name": "main", "speeds": self.speeds}] if self.speeds else [],
            "templates": self.templates,
            "camera": self.camera,
            "tracks": self.tracks,
            "notes": [note.to_json() for note in self.notes],
        }
        return _layout({key: value for key, value in fields.items() if value}, "") + "\n"


def _layout(value: object, indent: str) -> str:
    """JSON in which whatever is too long for a line is opened up. A note always keeps its line."""
    flat = json.dumps(value)
    inner = indent + "  "
    if isinstance(value, dict) and "lane" not in value and len(indent + flat) > 100:
        lines = [f'{inner}"{key}": {_layout(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and len(indent + flat) > 90:
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    return flat
