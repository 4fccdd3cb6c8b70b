"""What a bundled song consists of."""

from collections.abc import Callable
from dataclasses import dataclass

from .art.paint import Image
from .mapping.chart import Chart
from .score import Score
from .synth.mixer import Desk


@dataclass(frozen=True)
class Song:
    title: str
    compose: Callable[[], Score]
    desk: Desk
    paint_cover: Callable[[], Image]
    preview_section: str
    charts: dict[str, Callable[[Score], Chart]]  # By file name.
    keysounded: Callable[[Score], Chart] | None = None  # A chart whose notes make the tune.

    @property
    def folder(self) -> str:
        return self.title.lower().replace(" ", "-")
