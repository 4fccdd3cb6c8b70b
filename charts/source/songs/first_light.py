"""First Light: dance-pop in D. It slows for the break, then returns faster and a tone higher."""

from fractions import Fraction

from ..art import dawn
from ..mapping import motion
from ..mapping.chart import Chart
from ..mapping.rhythm import Layer
from ..score import Score, Section
from ..song import Song
from ..synth import drums, instruments
from ..synth.mixer import Desk, Strip

VERSE = """
    F#4:2 B4:2 C#5:2 D5:4 C#5:2 B4:4 | .:2 B4:2 A4:2 B4:4 D5:2 B4:4 |
    A4:2 F#4:2 A4:2 D5:4 E5:2 F#5:4  | E5:8 .:4 D5:2 C#5:2 |
    F#4:2 B4:2 C#5:2 D5:4 C#5:2 B4:4 | .:2 B4:2 D5:2 G5:4 F#5:2 D5:4 |
    F#5:3 E5:3 D5:2 A4:4 D5:4        | C#5:12 .:4"""
CLIMB = """
    G4:3 B4:3 E5:6 D5:2 B4:2         | A4:3 C#5:3 F#5:6 E5:2 C#5:2 |
    B4:3 D5:3 G5:6 F#5:2 D5:2        | E5:12 .:4 |
    B4:2 B4:2 E5:2 B4:2 G5:4 E5:4    | C#5:2 C#5:2 F#5:2 C#5:2 A5:4 F#5:4 |
    D5:2 D5:2 G5:2 D5:2 B5:4 G5:4    | A5:4 .:10 A4:2"""
HOOK = """
    B4:3 D5:3 F#5:4 E5:2 D5:2 E5:2   | E5:3 C#5:3 A4:4 .:2 A4:2 B4:2 |
    C#5:3 E5:3 A5:4 F#5:2 E5:2 F#5:2 | F#5:3 D5:3 B4:6 .:2 B4:1 C#5:1"""
CHORUS = f"""{HOOK} |
    D5:3 E5:3 G5:4 F#5:2 E5:2 D5:2   | E5:3 F#5:3 A5:4 G5:2 F#5:2 E5:2 |
    F#5:10 E5:2 D5:2 E5:2            | F#5:3 E5:3 D5:6 .:2 A4:2 | {HOOK} |
    G5:3 A5:3 B5:4 A5:2 G5:2 F#5:2   | E5:3 F#5:3 A5:4 .:6 |
    D5:2 D5:2 F5:2 .:2 E5:2 E5:2 G5:2 .:2 | F#5:12 .:4"""
CHORUS_CHORDS = "Gmaj7 A F#m7 Bm Em7 A D D7  Gmaj7 A F#m7 Bm Em7 A Bb,C D"
BREAK = "F#5:12 E5:2 D5:2 | E5:12 A4:2 B4:2 | C#5:3 E5:3 A5:10 | F#5:12 D5:2 C#5:2"
RISE = """
    B4:4 D5:4 G5:8 | C#5:4 E5:4 A5:8 | B4:2 E5:2 F#5:2 E5:2 F#5:4 B5:4 | B5:4 .:10 B4:2"""
TOM_FILL = ".:8 A3:1 A3:1 F#3:1 F#3:1 D3:1 D3:1 A2:2"
WHOLE_BAR = "X--- ---- ---- ----"
DOWNBEAT = "X... .... .... ...."
ARPEGGIO = "0123 2102 3432 1231"


def _intro(section: Section) -> None:
    section.chords("pad", WHOLE_BAR, "E3", 0.8)
    section.figure("arp", "0.2.3.2.", "F#3", 0.9)
    section.melody("bell", HOOK)
    section.bars(2, 2).drum("hat", "..x.")
    section.bars(2, 2).drum("kick", "x... ....")
    section.bars(3).swell("riser")


def _verse(section: Section) -> None:
    section.melody("pluck", VERSE)
    section.chords("pad", WHOLE_BAR, "F#3", 0.7)
    section.figure("bass", "..0- ..0- ..0- .0.0", "G1")
    section.drum("kick", "X...", 0.9)
    section.drum("hat", "o.X.")
    section.bars(0).drum("crash", DOWNBEAT, 0.7)
    section.bars(0, 7).drum("clap", ".... X...", 0.8)
    section.bars(4, 4).figure("arp", "0.2.3.2.", "F#3", 0.8)
    section.bars(7).melody("tom", TOM_FILL)


def _full_stop(bar: Section) -> None:
    """The band hits the downbeat and leaves the bar to the tune's pick-up."""
    for part in ("kick", "clap"):
        bar.drum(part, DOWNBEAT)
    bar.chords("stab", "X--- .... .... ....", "A3")
    bar.figure("bass", "0--- .... .... ....", "G1")


def _climb(section: Section) -> None:
    section.melody("pluck", CLIMB)
    section.bars(4, 4).melody("lead", CLIMB.split("|", 4)[4], level=0.4)
    band = section.bars(0, 7)
    band.chords("pad", WHOLE_BAR, "E3")
    band.figure("bass", "0-0-", "G1", 0.85)
    band.figure("arp", ARPEGGIO, "F#3", 0.8)
    band.drum("kick", "X...", 0.9)
    band.drum("hat", "ooXo")
    section.bars(0, 5).drum("crash", DOWNBEAT + "." * 48, 0.7)
    section.bars(0, 4).drum("clap", ".... X...", 0.8)
    section.bars(4, 2).drum("snare", "x.", 0.7)
    section.bars(6).drum("snare", "xoxo xoxo xxxx XXXX", 0.9)
    section.bars(4, 3).swell("riser")
    _full_stop(section.bars(7))


def _chorus(section: Section) -> None:
    section.melody("lead", CHORUS)
    groove = section.bars(0, 13)
    groove.chords("pad", WHOLE_BAR, "E3")
    groove.chords("stab", "X-.X -.X- ..x- x-..", "A3")
    groove.figure("bass", "0.0- .00- 0.0- .020", "G1")
    groove.figure("arp", ARPEGGIO, "F#4")
    groove.drum("kick", "X...")
    groove.drum("clap", ".... X...")
    groove.drum("snare", ".... x...")
    groove.drum("hat", "xoX-")
    groove.drum("crash", DOWNBEAT + "." * 48)
    section.bars(7).melody("tom", TOM_FILL)
    # The band breaks off, and comes home in unison with the tune.
    ending = section.bars(13, 3)
    ending.chords("stab", "X-.X -.X- .... ....  X-X- X-.. X-X- X-.." + WHOLE_BAR, "A3")
    ending.figure("bass", "0-.0 -.0- .... ....  0-0- 0-.. 0-0- 0-..  0--- ---- ---- ....", "G1")
    ending.drum("kick", "X..X ..X. .... ....  X.X. X... X.X. X..." + DOWNBEAT)
    section.bars(14).drum("snare", "x.x. X...")
    section.bars(15).drum("crash", DOWNBEAT)


def _break(section: Section) -> None:
    section.set_tempo(96)
    section.melody("bell", BREAK, level=1.2)
    section.chords("pad", WHOLE_BAR, "E3")
    section.figure("keys", "0-1-2-3-4-3-2-1-", "F#3")
    section.figure("bass", "0--- ---- ---- ----", "G1", 0.4)


def _rise(section: Section) -> None:
    for bar, bpm in enumerate((108, 120, 132, 144)):
        section.bars(bar).set_tempo(bpm)
    section.melody("pluck", RISE)
    band = section.bars(0, 3)
    band.chords("pad", WHOLE_BAR, "E3")
    band.figure("arp", ARPEGGIO, "F#3")
    band.figure("bass", "0-0-", "G1", 0.7)
    band.drum("kick", "X...", 0.85)
    band.swell("riser")
    section.bars(1).drum("snare", "x.", 0.7)
    section.bars(2).drum("snare", "xoxo xoxo xxxx XXXX", 0.9)
    _full_stop(section.bars(3))


def _outro(section: Section) -> None:
    section.melody("bell", "B4:3 D5:3 F#5:4 E5:2 D5:2 E5:2 | D5:16")
    section.chords("pad", WHOLE_BAR, "E3")
    section.figure("bass", "0--- ---- ---- ----", "G1", 0.4)
    section.bars(1).chords("keys", WHOLE_BAR, "A3", 0.7)


def compose() -> Score:
    score = Score(bpm=132, steps_per_beat=4)
    _intro(score.add_section("intro", "Gmaj7 A F#m7 Bm"))
    _verse(score.add_section("verse", "Bm G D A Bm G D A"))
    _climb(score.add_section("climb", "Em7 F#m7 G A Em7 F#m7 G A"))
    _chorus(score.add_section("chorus", CHORUS_CHORDS))
    _break(score.add_section("break", "Gmaj7 A F#m7 Bm7"))
    _rise(score.add_section("rise", "G A Bsus4 B"))
    finale = score.add_section("finale", CHORUS_CHORDS, key=2)
    _chorus(finale)
    finale.melody("bell", CHORUS, octave=1, level=0.45)
    _outro(score.add_section("outro", "Gmaj7 D", key=2))
    return score


DESK = Desk(
    {
        "kick": Strip(drums.kick, -21),
        "clap": Strip(drums.clap, -27, reverb=0.25),
        "snare": Strip(drums.snare, -28, reverb=0.2),
        "hat": Strip(drums.hat, -32, pan=0.25),
        "tom": Strip(drums.tom, -23, pan=-0.15, reverb=0.2),
        "crash": Strip(drums.crash, -29, reverb=0.15),
        "riser": Strip(drums.riser, -30, reverb=0.3),
        "bass": Strip(instruments.synth_bass, -21, duck=0.6),
        "pad": Strip(instruments.pad, -26, reverb=0.4, duck=0.6),
        "stab": Strip(instruments.stab, -24.5, reverb=0.2, duck=0.4),
        "arp": Strip(instruments.pluck, -28.5, pan=-0.3, reverb=0.25, echo=0.2, duck=0.3),
        "keys": Strip(instruments.electric_piano, -26, pan=-0.15, reverb=0.35),
        "bell": Strip(instruments.bell, -23, pan=0.1, reverb=0.45, echo=0.15),
        "pluck": Strip(instruments.pluck, -21.5, reverb=0.3, echo=0.25),
        "lead": Strip(instruments.saw_lead, -19, reverb=0.25, echo=0.2, duck=0.1),
    },
    reverb_seconds=2.2,
    echo_beats=Fraction(3, 4),
)


def easy(score: Score) -> Chart:
    pulse = Layer("kick", gap=1)
    plan = {
        "intro outro": [Layer("bell", gap=1, hold=3)],
        "verse climb rise": [Layer("pluck", gap=1, hold=2), pulse],
        "chorus finale": [Layer("lead", gap=1, hold=2), pulse, Layer("crash", chord=True)],
        "break": [Layer("bell", gap=1, hold=2)],
    }
    return Chart(score, "Easy", 4, plan)


def normal(score: Score, lanes: int = 4) -> Chart:
    beat = [Layer("kick", gap=0.5), Layer("tom", gap=0.5), Layer("crash", chord=True)]
    backbeat = Layer("clap", gap=0.5, chord=True)
    plan = {
        "intro outro": [Layer("bell", hold=3)],
        "verse climb rise": [Layer("pluck", hold=2), *beat, Layer("snare", gap=0.5)],
        "chorus finale": [Layer("lead", gap=0.5, hold=1.5), *beat, backbeat],
        "break": [Layer("bell", hold=2), Layer("keys", gap=0.75, grid=1)],
    }
    return Chart(score, "Normal", lanes, plan)


def hard(score: Score) -> Chart:
    kit = [Layer("kick", chord=True), Layer("tom"), Layer("snare"), Layer("crash", chord=True)]
    plan = {
        "intro outro": [Layer("bell", hold=3), Layer("arp", gap=0.5)],
        "verse climb rise": [Layer("pluck", hold=1.5), *kit, Layer("bass", gap=0.5)],
        "chorus": [Layer("lead", hold=1.5), *kit, Layer("stab")],
        "break": [Layer("bell", hold=2), Layer("keys", gap=0.75, grid=2)],
        "finale": [Layer("lead", hold=1.5), *kit, Layer("stab"), Layer("bass")],
    }
    chart = Chart(score, "Hard", 4, plan)
    sections = score.sections
    for name in ("climb", "rise"):
        motion.stop(chart, sections[name].end - 3, sections[name].end - 1)
    for name in ("chorus", "finale"):
        motion.lurch(chart, chart.notes_in(sections[name].bars(14)), Fraction(2))
        motion.stretch(chart, chart.notes_in(sections[name].bars(15)))
    for name in ("break", "outro"):
        motion.brake(chart, chart.notes_in(sections[name]))
        motion.stretch(chart, chart.notes_in(sections[name]))
    return chart


SONG = Song(
    "First Light",
    compose,
    DESK,
    dawn.paint,
    preview_section="chorus",
    charts={
        "easy": easy,
        "normal": normal,
        "hard": hard,
        "7k-normal": lambda score: normal(score, lanes=7),
    },
)
