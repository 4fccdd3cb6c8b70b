"""Run from charts/ as `python3 -m source [--only KIND] [--song FOLDER]`."""

import argparse
import shutil
import subprocess
from pathlib import Path

from .art.paint import HEIGHT, WIDTH, develop
from .keysounds import FOLDER, cut_out
from .mapping.chart import Json
from .score import Score
from .song import Song
from .songs import SONGS
from .sounds import write_sounds
from .synth.dsp import RATE, Signal
from .synth.mixer import Mix, master

CHARTS = Path(__file__).resolve().parent.parent
AUDIO = "song.ogg"
COVER = "cover.jpg"


def encode(raw: bytes, source: str, settings: str, path: Path) -> None:
    """Compresses with ffmpeg, leaving out the serial numbers that would differ between runs."""
    options = f"-v error -y {source} -i - {settings} -fflags +bitexact -flags +bitexact"
    subprocess.run(["ffmpeg", *options.split(), path], input=raw, check=True)


def write_ogg(sound: Signal, quality: int, path: Path) -> None:
    samples = sound.T.astype("<f4").tobytes()
    encode(samples, f"-f f32le -ar {RATE} -ac 2", f"-c:a libvorbis -q:a {quality}", path)


def write_music(song: Song, folder: Path) -> None:
    write_ogg(master(Mix(song.compose(), song.desk).sound), 3, folder / AUDIO)


def write_cover(song: Song, folder: Path) -> None:
    source = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT}"
    encode(develop(song.paint_cover()), source, "-pix_fmt yuvj444p -q:v 2", folder / COVER)


def header(song: Song, score: Score, music: Json) -> Json:
    return {
        "title": song.title,
        "artist": "Notefall",
        "author": "Notefall",
        **music,
        "background": COVER,
        "preview_ms": round(1000 * score.seconds(score.sections[song.preview_section].start)),
    }


def write_charts(song: Song, folder: Path) -> None:
    score = song.compose()
    for name, make in song.charts.items():
        text = make(score).text(header(song, score, {"audio": AUDIO}))
        (folder / f"{name}.json").write_text(text, encoding="utf-8")


def write_keysounds(song: Song, folder: Path) -> None:
    if not song.keysounded:
        return
    score = song.compose()
    chart = song.keysounded(score)
    samples = cut_out(chart, Mix(score, song.desk))
    shutil.rmtree(folder / FOLDER, ignore_errors=True)
    (folder / FOLDER).mkdir()
    for name, sound in samples.items():
        write_ogg(sound, 2, folder / name)
    music: Json = {"samples": list(samples), "sounds": [{"ms": 0, "sample": 0}]}
    (folder / f"{FOLDER}.json").write_text(chart.text(header(song, score, music)), encoding="utf-8")


def main() -> None:
    writers = {
        "music": write_music,
        "covers": write_cover,
        "charts": write_charts,
        "keysounds": write_keysounds,
    }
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
