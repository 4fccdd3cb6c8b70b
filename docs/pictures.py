"""Remakes the pictures of charts in docs/images with `notefall render`: `make pictures`.

An example's picture is a strip of frames of the example itself, at the times in its caption.
The pictures of screens are taken in the game's window, at 1280x720, and not here.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

DOCS = Path(__file__).resolve().parent
IMAGES = DOCS / "images"
SHOWCASE = DOCS.parent / "charts/escape-velocity/showcase.json"

EXAMPLE = re.compile(r"```json\n([^`]*)```\s*!\[At ([^]]*) ms\]\(images/([\w-]+\.png)\)")
STRIP_WIDTH, STRIP_HEIGHT = 900, 300
PALETTE = "split[a][b];[a]palettegen=max_colors={}[p];[b][p]paletteuse=dither={}"


def render(program: str, chart: Path, options: str, output: Path) -> None:
    subprocess.run([program, "render", chart, *options.split(), "-o", output], check=True)


def convert(source: Path, filters: str, output: Path) -> None:
    options = ["-nostdin", "-v", "error", "-y", "-i", str(source), "-filter_complex", filters]
    subprocess.run(["ffmpeg", *options, "-compression_level", "9", output], check=True)


def make_strip(program: str, text: str, times: list[str], output: Path) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        chart = folder / "example.json"
        chart.write_text(text, encoding="utf-8")
        for index, time in enumerate(times):
            render(program, chart, f"--at {time}", folder / f"{index}.png")
        labels = (
            f"drawtext=font=Inter:text={time} ms:fontsize=13:fontcolor=white"
            f":x=(w-tw)/2:y=h-18:enable=eq(n\\,{index})"
            for index, time in enumerate(times)
        )
        filters = (
            f"scale=-1:{STRIP_HEIGHT}:flags=area",
            f"crop={STRIP_WIDTH // len(times)}:ih-2:y=2",  # Without the progress bar.
            "pad=iw:ih+24:color=0x07080f",
            *labels,
            f"tile={len(times)}x1",
            PALETTE.format(128, "none"),
        )
        convert(folder / "%d.png", ",".join(filters), output)


def main(program: str) -> None:
    IMAGES.mkdir(exist_ok=True)
    for text, caption, name in EXAMPLE.findall((DOCS / "effects.md").read_text(encoding="utf-8")):
        make_strip(program, text, re.findall(r"\d+", caption), IMAGES / name)
    render(program, SHOWCASE, "--at b291.17 --size 1600x900", IMAGES / "showcase.png")
    render(program, SHOWCASE, "--from b184 --to b208 --size 640x360", IMAGES / "showcase.gif")


if __name__ == "__main__":
    main(sys.argv[1])
