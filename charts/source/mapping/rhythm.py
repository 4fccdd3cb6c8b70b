"""Chooses which of the score's sounds the player plays."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ..score import BAR, Section, Tone

COUNT_IN = 2 * BAR  # Left empty, so that the player hears the pulse before the first note.
RELEASE_BEATS = Fraction(1, 2)  # A hold ends this much early, to free the finger for what follows.


@dataclass(frozen=True)
class Layer:
    """A part to follow. Earlier layers have first pick. Distances are in beats."""

    part: str
    gap: float = 0.25  # The least distance from any other row.
    grid: float | None = None  # Takes only what falls on a multiple of this.
    hold: float | None = None  # Tones at least this long become holds.
    chord: bool = False  # Where there is a row already, adds a note to it.


@dataclass
class Row:
    """The notes of one instant. The first of them stands for `part`, and only it may be held."""

    beat: Fraction
    part: str
    pitch: int  # 0 for a drum.
    hold: Fraction
    size: int = 1


def _weight(tone: Tone) -> float:
    """How much a tone stands out: long, loud and on a strong beat."""
    strength = sum(tone.beat % span == 0 for span in (BAR, 2, 1))
    return min(float(tone.length), 2) + tone.level + 0.3 * strength


def _candidates(section: Section, layer: Layer) -> list[Tone]:
    """The top voice of the part, most prominent first, without its ghost notes."""
    tones = sorted(section.tones(layer.part), key=lambda tone: tone.pitch)
    top = {tone.beat: tone for tone in tones if tone.level > 0.36 and tone.beat >= COUNT_IN}
    on_grid = (tone for tone in top.values() if not layer.grid or tone.beat % layer.grid == 0)
    return sorted(on_grid, key=lambda tone: (-_weight(tone), tone.beat))


def choose_rows(plan: Iterable[tuple[Section, list[Layer]]]) -> list[Row]:
    rows: dict[Fraction, Row] = {}
    for section, layers in plan:
        for layer in layers:
            for tone in _candidates(section, layer):
                if tone.beat in rows:
                    rows[tone.beat].size += layer.chord
                elif all(abs(tone.beat - beat) >= layer.gap for beat in rows):
                    held = layer.hold is not None and tone.length >= layer.hold
                    hold = tone.length - RELEASE_BEATS if held else Fraction(0)
                    rows[tone.beat] = Row(tone.beat, layer.part, tone.pitch, hold)
    return [rows[beat] for beat in sorted(rows)]
