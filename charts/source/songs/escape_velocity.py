"""Escape Velocity: drum and bass in E minor, with a chip-tune lead."""

from fractions import Fraction

from ..art import orbit
from ..mapping.chart import Chart
from ..mapping.rhythm import Layer
from ..score import Score, Section
from ..song import Song
from ..synth import drums, instruments
from ..synth.mixer import Desk, Strip
from .showcase import showcase

SIGNAL = "B4:4 E5:4 G5:8 | G5:4 E5:4 B4:8 | A4:4 C5:4 E5:8 | D#5:4 F#5:4 B5:8"
VERSE = """
    B4:4 E5:4 G5:8 | F#5:4 E5:4 B4:8 | C5:4 E5:4 G5:8 | B5:4 G5:4 E5:8 |
    A4:4 C5:4 E5:8 | G5:4 E5:4 C5:8  | B4:4 E5:4 F#5:8 | D#5:4 F#5:4 B5:8"""
VERSE_CHORDS = "Em Em Cmaj7 Cmaj7 Am7 Am7 Bsus4 B"
STABS = ".:16 | E5:2 G5:2 E5:2 C5:2 G5:4 .:4 | .:16 | F#5:2 A5:2 F#5:2 D5:2 A5:4 .:4"
COUNTDOWN = "A4:4 C5:4 E5:4 A5:4 | C5:4 E5:4 G5:4 C6:4 | B4:4 D#5:4 F#5:4 B5:4"
HOOK = """
    E5:6 B4:2 E5:2 F#5:2 G5:4 | G5:6 F#5:2 E5:4 C5:4 |
    D5:6 B4:2 D5:2 G5:2 B5:4  | A5:6 G5:2 F#5:4 D5:4"""
ASCENT = "E5:6 C5:2 E5:2 A5:2 C6:4 | B5:6 A5:2 G5:4 E5:4"
HOMECOMING = f"{HOOK} | {ASCENT} | G5:4 E5:4 A5:4 F#5:4 | E5:12 .:4"
DROP = f"{HOOK} | {ASCENT} | G5:4 E5:2 G5:4 A5:2 G5:4 | F#5:8 D#5:4 B4:4 | {HOMECOMING}"
HOMECOMING_CHORDS = "Em C G D Am Em C,D Em"
DROP_CHORDS = f"Em C G D Am Em C B {HOMECOMING_CHORDS}"
WEIGHTLESS = """
    E5:16 | F#5:16 | G5:16 | B5:16 |
    .:16 | E5:4 G5:4 B5:4 C6:4 | .:16 | B5:4 F#5:4 D#5:4 B4:4"""
TOM_FILL = ".:8 B3:1 B3:1 G3:1 G3:1 E3:1 E3:1 B2:2"
WHOLE_BAR = "X--- ---- ---- ----"
DOWNBEAT = "X... .... .... ...."
ARPEGGIO = "0123 4321 0234 5432"


def _two_step(section: Section, level: float = 1.0) -> None:
    section.drum("kick", "X... .... ..X. ....  X.x. .... ..X. ....", level)
    section.drum("snare", ".... X..o .o.. X...  .... X..o .... X.ox", level)
    section.drum("hat", "X.xo X.x. Xox. X.xo", level)


def _intro(section: Section) -> None:
    section.melody("bell", SIGNAL)
    section.chords("pad", WHOLE_BAR, "E3")
    section.figure("arp", "0.2.3.2.", "E3", 0.8)
    section.drum("hat", "x.o.")
    section.bars(2, 2).swell("riser")


def _verse(section: Section) -> None:
    section.melody("pluck", VERSE)
    section.chords("pad", WHOLE_BAR, "E3")
    section.figure("bass", "0--- ---- ..0- ----", "G1", 0.8)
    section.bars(0).drum("crash", DOWNBEAT, 0.8)


def _half_time(section: Section) -> None:
    _verse(section)
    section.figure("arp", "0.2.3.2.", "E3", 0.8)
    section.drum("kick", "X... .... .... ....  X... ..x. .... ....")
    section.drum("snare", ".... .... X... ....", 0.9)
    section.drum("hat", "X.x.", 0.8)


def _full_time(section: Section) -> None:
    _verse(section)
    _two_step(section, 0.85)
    section.figure("arp", ARPEGGIO, "E3", 0.8)
    section.bars(7).melody("tom", TOM_FILL)


def _stabs(section: Section) -> None:
    """A bar of suspense, then a bar in unison, twice."""
    section.melody("lead", STABS, level=0.8)
    section.chords("stab", "X--- .... .... ....  X-X- X-X- X--- ....", "B3")
    section.figure("bass", "0--- .... .... ....  0-0- 0-0- 0--- ....", "G1")
    section.drum("kick", DOWNBEAT + "X.x. X.x. X... ....")
    section.drum("snare", ".... .... .... ....  .... .... X... ....")
    section.drum("hat", ".... x... x... x...")
    section.drum("crash", DOWNBEAT + "." * 16, 0.7)
    section.chords("pad", WHOLE_BAR, "E3", 0.5)


def _countdown(section: Section) -> None:
    """Three bars of climbing, and one in which everything is sucked backwards."""
    section.melody("pluck", COUNTDOWN)
    band = section.bars(0, 3)
    band.chords("pad", WHOLE_BAR, "E3")
    band.figure("arp", ARPEGGIO, "E3")
    band.figure("bass", "0--.", "G1", 0.7)
    band.drum("kick", "X...", 0.85)
    band.drum("snare", ".... x... .... x...  x.x. x.x. x.x. x.x.  xoxo xoxo xxxx XXXX", 0.75)
    band.swell("riser")
    section.bars(3).chords("rewind", "X--- ---- ---- ....", "B3")


def _drop(section: Section, tune: str) -> None:
    section.melody("lead", tune)
    _two_step(section)
    section.figure("bass", "0--- --0- ..0- --3-  0-0- ---- ..0- 2-0-", "G1")
    section.chords("pad", WHOLE_BAR, "E3")
    section.chords("stab", "X--- ..x- .... x-..", "B3")
    section.figure("arp", ARPEGGIO, "C4")
    section.drum("crash", DOWNBEAT + "." * 48)
    section.bars(7).melody("tom", TOM_FILL)


def _weightless(section: Section) -> None:
    section.melody("bell", WEIGHTLESS, level=1.2)
    section.bars(0, 4).melody("lead", "E5:16 | F#5:16 | G5:16 | B5:16", octave=-1, level=0.45)
    section.chords("pad", WHOLE_BAR, "E3", 1.2)
    section.figure("arp", "0..2 ..4. .3.. 2...", "E3")
    section.figure("bass", "0--- ---- ---- ----", "G1", 0.35)
    section.bars(0).drum("crash", DOWNBEAT, 0.7)
    section.bars(4, 4).drum("hat", "x...")


def _landing(section: Section) -> None:
    section.melody("bell", "E5:16")
    section.chords("pad", WHOLE_BAR, "E3")
    section.chords("stab", "X--- ---- .... ....", "B3")
    section.figure("bass", "0--- ---- ---- ----", "G1", 0.8)
    section.drum("kick", DOWNBEAT)
    section.drum("crash", DOWNBEAT)


def compose() -> Score:
    score = Score(bpm=172, steps_per_beat=4)
    _intro(score.add_section("intro", "Em Cmaj7 Am7 B"))
    _half_time(score.add_section("verse", VERSE_CHORDS))
    _full_time(score.add_section("chase", VERSE_CHORDS))
    _stabs(score.add_section("stabs", "C C D D"))
    _countdown(score.add_section("countdown", "Am C B B"))
    _drop(score.add_section("drop", DROP_CHORDS), DROP)
    _weightless(score.add_section("weightless", "Cmaj7 D Em7 G Cmaj7 Cmaj7 Bsus4 B"))
    _countdown(score.add_section("relaunch", "Am C B B"))
    second = score.add_section("second-drop", DROP_CHORDS)
    _drop(second, DROP)
    second.drum("ride", "X...")
    coda = score.add_section("coda", HOMECOMING_CHORDS, key=1)
    _drop(coda, HOMECOMING)
    coda.drum("ride", "X.x.")
    coda.melody("bell", HOMECOMING, octave=1, level=0.5)
    _landing(score.add_section("landing", "Em", key=1))
    return score


DESK = Desk(
    {
        "kick": Strip(drums.kick, -23),
        "snare": Strip(drums.snare, -23.5, reverb=0.12),
        "hat": Strip(drums.hat, -32, pan=-0.2),
        "ride": Strip(drums.ride, -33, pan=0.35),
        "tom": Strip(drums.tom, -23, pan=0.15, reverb=0.15),
        "crash": Strip(drums.crash, -29, reverb=0.15),
        "riser": Strip(drums.riser, -29, reverb=0.3),
        "bass": Strip(instruments.reese_bass, -21, duck=0.65),
        "pad": Strip(instruments.pad, -27, reverb=0.5, duck=0.4),
        "stab": Strip(instruments.stab, -26, reverb=0.25, duck=0.2),
        "rewind": Strip(instruments.backwards_bell, -22, reverb=0.1),
        "arp": Strip(instruments.pluck, -26, pan=0.3, reverb=0.2, echo=0.15, duck=0.2),
        "bell": Strip(instruments.bell, -24, pan=-0.1, reverb=0.5, echo=0.25),
        "pluck": Strip(instruments.pluck, -22, reverb=0.35, echo=0.3),
        "lead": Strip(instruments.chip_lead, -20, reverb=0.22, echo=0.22),
    },
    reverb_seconds=2.6,
    echo_beats=Fraction(3, 4),
)

DROPS = "drop second-drop coda"


def normal(score: Score) -> Chart:
    kit = [Layer("kick", gap=1), Layer("snare", gap=1), Layer("crash", chord=True)]
    plan = {
        "intro weightless landing": [Layer("bell", hold=2), *kit],
        "verse chase countdown relaunch": [Layer("pluck", hold=2), *kit],
        f"stabs {DROPS}": [Layer("lead", hold=2), Layer("tom", gap=0.5), *kit],
    }
    return Chart(score, "Normal", 4, plan)


def hard(score: Score, lanes: int = 4) -> Chart:
    kit = [
        Layer("snare", gap=0.5, grid=0.5, chord=True),
        Layer("kick", gap=0.5, chord=True),
        Layer("tom"),
        Layer("crash", chord=True),
    ]
    eighths = Layer("arp", gap=0.5, grid=0.5)
    plan = {
        "intro weightless landing": [Layer("bell", hold=2), *kit, Layer("arp")],
        "verse chase": [Layer("pluck", hold=2), *kit, eighths],
        "countdown relaunch": [Layer("pluck"), Layer("kick", chord=True), Layer("snare"), eighths],
        f"stabs {DROPS}": [Layer("lead", hold=1.5), *kit, eighths],
    }
    return Chart(score, "Hard", lanes, plan)


def expert(score: Score) -> Chart:
    """Streams the arpeggio through the drops."""
    kit = [Layer("snare", grid=1, chord=True), Layer("tom"), Layer("crash", chord=True)]
    kick = Layer("kick", chord=True)
    plan = {
        "intro weightless landing": [Layer("bell", hold=2), *kit, Layer("arp")],
        "verse chase": [Layer("pluck", hold=2), kick, *kit, Layer("arp", grid=0.5), Layer("hat")],
        "countdown relaunch": [Layer("pluck"), kick, Layer("arp")],
        "stabs": [Layer("lead"), kick, *kit, Layer("hat")],
        DROPS: [Layer("lead"), *kit, Layer("arp")],
    }
    return Chart(score, "Expert", 4, plan)


SONG = Song(
    "Escape Velocity",
    compose,
    DESK,
    orbit.paint,
    preview_section="drop",
    charts={
        "normal": normal,
        "hard": hard,
        "expert": expert,
        "7k-hard": lambda score: hard(score, lanes=7),
        "showcase": showcase,
    },
)
