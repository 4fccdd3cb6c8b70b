"""Run from charts/ as `python3 -m source [--only KIND] [--song FOLDER]`."""

import argparse
import subprocess
from pathlib import Path

from .art.paint import HEIGHT, WIDTH, develop
from .song import Song
from .songs import SONGS
from .sounds import write_sounds
from .synth.dsp import RATE
from .synth.mixer import mix

CHARTS = Path(__file__).resolve().parent.parent
AUDIO = "song.ogg"
COVER = "cover.jpg"


def encode(raw: bytes, source: str, settings: str, path: Path) -> None:
    """Compresses with ffmpeg, leaving out the serial numbers that would differ between runs."""
    options = f"-v error -y {source} -i - {settings} -fflags +bitexact -flags +bitexact"
    subprocess.run(["ffmpeg", *options.split(), path], input=raw, check=True)


def write_music(song: Song, folder: Path) -> None:
    samples = mix(song.compose(), song.desk).T.astype("<f4").tobytes()
    encode(samples, f"-f f32le -ar {RATE} -ac 2", "-c:a libvorbis -q:a 3", folder / AUDIO)


def write_cover(song: Song, folder: Path) -> None:
    source = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT}"
    encode(develop(song.paint_cover()), source, "-pix_fmt yuvj444p -q:v 2", folder / COVER)


def write_charts(song: Song, folder: Path) -> None:
    score = song.compose()
    header = {
        "title": song.title,
        "artist": "Notefall",
        "author": "Notefall",
        "audio": AUDIO,
        "background": COVER,
        "preview_ms": round(1000 * score.seconds(score.sections[song.preview_section].start)),
    }
    for name, make in song.charts.items():
        (folder / f"{name}.json").write_text(make(score).text(header), encoding="utf-8")


def main() -> None:
    writers = {"music": write_music, "covers": write_cover, "charts": write_charts}
    parser = argparse.ArgumentParser(prog="python3 -m source")
    parser.add_argument("--only", choices=[*writers, "sounds"], help="make one kind of file")
    parser.add_argument("--song", choices=[song.folder for song in SONGS], help="make one song")
    arguments = parser.parse_args()
    if arguments.only in (None, "sounds"):
        write_sounds(CHARTS.parent / "assets" / "sounds")
    for song in SONGS:
        for kind, write in writers.items():
            if arguments.song in (None, song.folder) and arguments.only in (None, kind):
                print(f"{song.folder}: {kind}", flush=True)
                (CHARTS / song.folder).mkdir(exist_ok=True)
                write(song, CHARTS / song.folder)


if __name__ == "__main__":
    main()
