"""Paper Lanterns: small-group swing in F, three steps to the beat."""

from fractions import Fraction

from ..art import lanterns
from ..mapping.chart import Chart
from ..mapping.rhythm import Layer
from ..score import Score, Section, Tone, pitch_of
from ..song import Song
from ..synth import drums, instruments
from ..synth.mixer import Desk, Strip

INTRO = "A5:3 F5:3 D5:6 | G5:3 E5:3 C5:6 | Bb4:3 D5:3 F5:3 A5:3 | G5:6 .:3 A4:2 Bb4:1"
OPENING = """
    C5:3 A4:2 C5:1 E5:6       | E5:2 D5:1 C5:3 F#5:3 D5:3 |
    Bb4:3 G4:2 Bb4:1 D5:6     | D5:2 C5:1 Bb4:3 E5:3 C5:3"""
QUESTION = f"""{OPENING} |
    E5:3 G5:3 A5:5 G5:1       | F5:3 D5:2 A4:1 C5:6 |
    Bb4:2 D5:1 F5:3 A5:3 F5:3 | G5:6 .:3 A4:2 Bb4:1"""
ANSWER = f"""{OPENING} |
    Eb5:3 G5:3 A5:5 G5:1      | F5:3 D5:3 Db5:6 |
    D5:2 Bb4:1 G4:3 E5:3 G5:2 E5:1 | F5:9 .:3"""
QUESTION_CHORDS = "Fmaj7 Am7,D7 Gm7 C7 Am7 Dm7 Gm7 C7"
ANSWER_CHORDS = "Fmaj7 Am7,D7 Gm7 C7 Cm7,F7 Bbmaj7,Eb7 Gm7,C7 F6"
BRIDGE = """
    D5:9 F5:3 | G5:6 F5:3 Db5:3     | C5:9 E5:3            | F#5:6 E5:3 C5:3 |
    B4:9 D5:3 | F5:3 E5:3 D5:3 B4:3 | Bb4:3 D5:3 F5:3 A5:3 | G5:6 .:6"""
SOLO = """
    .:2 G#4:1 A4:2 C5:1 E5:2 G5:1 F5:1 E5:1 D5:1 |
    C5:2 E5:1 G5:2 E5:1 F#5:1 A5:1 C6:1 A5:2 F#5:1 |
    G5:2 D5:1 Bb4:2 G4:1 A4:1 Bb4:1 D5:1 F5:2 A5:1 | G5:2 E5:1 C5:2 Bb4:1 G4:3 .:3 |
    C5:1 Eb5:1 G5:1 Bb5:2 G5:1 A5:1 F5:1 Eb5:1 C5:2 A4:1 |
    Bb4:1 D5:1 F5:1 A5:2 F5:1 G5:1 Eb5:1 Db5:1 Bb4:2 G4:1 |
    Bb4:2 D5:1 F5:2 D5:1 E5:1 G5:1 Bb5:1 G5:2 E5:1 | F5:3 C5:2 D5:1 F5:3 .:3"""
STOP_TIME = """
    .:3 A5:2 G5:1 E5:2 C5:1 A4:3 | .:3 A5:1 F#5:1 D5:1 C5:2 D5:1 F#5:3 |
    .:3 G5:2 F5:1 D5:2 Bb4:1 G4:3"""
TAG = "E5:3 G5:3 F#5:6 | D5:3 F5:3 E5:6 | F5:3 C5:2 D5:1 .:3 E5:3 | F5:12"
COUNTERLINE = "A4:12 | G4:6 F#4:6 | F4:12 | E4:12 | G4:6 Eb4:6 | D4:6 G4:6 | F4:6 Bb4:6 | A4:9 .:3"
DOWNBEAT = "X.. ... ... ..."
LOWEST_BASS = pitch_of("A1")


def _walk(section: Section) -> None:
    """A note on every beat: the root first, then chord tones, and a half step into the next."""
    score = section.score
    for beat in map(Fraction, range(int(section.start), int(section.end))):
        chord, coming = score.chord_at(beat), score.chord_at(beat + 1)
        pitch = chord.degree(int(beat - chord.beat), LOWEST_BASS)
        if coming != chord:
            target = coming.degree(0, LOWEST_BASS)
            pitch = target + (1 if pitch > target else -1)
        score.parts["bass"].append(Tone(beat, Fraction(1), pitch, 0.85 if beat % 2 else 1))


def _two_feel(section: Section) -> None:
    section.figure("bass", "0-- --. 0-- --0  0-- --. 0-- 2--", "A1")
    section.chords("comp", "X-- --x --- ...  x-- --. X-- -..", "F3")
    section.drum("kick", "x.. ...")
    section.drum("brush", "o.. X.o")
    section.drum("hat", "... x..")


def _swing(section: Section) -> None:
    _walk(section)
    section.chords("comp", "X-- ..x ... ...  ..x -.. X-. ..o", "F3")
    section.drum("kick", "x.. o.. x.. o..")
    section.drum("ride", "x.. X.x")
    section.drum("hat", "... X..")
    section.drum("brush", "... x.. ..o x..  ... x.o ... x.x")


def _stop_time(section: Section) -> None:
    section.melody("vibes", STOP_TIME)
    section.chords("comp", "X-. ... ... ...", "F3")
    section.figure("bass", "0-- ... ... ...", "A1")
    section.drum("kick", DOWNBEAT)
    section.drum("brush", DOWNBEAT)
    section.drum("hat", "... x..")
    section.bars(3).melody("tom", ".:3 A3:1 A3:1 A3:1 F3:1 F3:1 F3:1 C3:2 C3:1")


def _tag(section: Section) -> None:
    section.melody("vibes", TAG)
    _swing(section.bars(0, 2))
    ending = section.bars(2, 2)
    ending.set_tempo(104)
    ending.chords("comp", "X-- x-x ... X--  X-- --- --- ---", "F3")
    ending.figure("bass", "0-- 2-3 ... 0--  0-- --- --- ---", "A1")
    ending.drum("kick", "X.. ... ... x.." + DOWNBEAT)
    section.bars(3).drum("crash", DOWNBEAT)
    section.bars(3).melody("clarinet", "A4:12", level=0.6)


def compose() -> Score:
    score = Score(bpm=126, steps_per_beat=3)
    intro = score.add_section("intro", "Bbmaj7 Am7 Gm7 C7")
    intro.melody("piano", INTRO, level=0.8)
    intro.chords("comp", "x-- --- --- ---", "F3")
    intro.figure("bass", "0-- --- --- 2--", "A1", 0.8)
    intro.drum("hat", "o.. X..")
    question = score.add_section("question", QUESTION_CHORDS)
    question.melody("vibes", QUESTION)
    _two_feel(question)
    answer = score.add_section("answer", ANSWER_CHORDS)
    answer.melody("vibes", ANSWER)
    bridge = score.add_section("bridge", "Bbmaj7 Bbm6 Am7 D7 G7 G7 Gm7 C7")
    bridge.melody("clarinet", BRIDGE)
    bridge.bars(7).melody("tom", ".:6 A3:2 A3:1 F3:1 F3:1 C3:1")
    solo = score.add_section("solo", ANSWER_CHORDS)
    solo.melody("piano", SOLO)
    _stop_time(score.add_section("stops", "Am7 D7 Gm7 C7"))
    reprise = score.add_section("reprise", ANSWER_CHORDS)
    reprise.melody("vibes", ANSWER)
    reprise.melody("clarinet", COUNTERLINE, level=0.55)
    _tag(score.add_section("tag", "Am7,D7 Gm7,C7 F6,C7 F6"))
    for section in (answer, bridge, solo, reprise):
        _swing(section)
        section.bars(0).drum("crash", DOWNBEAT, 0.8)
    return score


DESK = Desk(
    {
        "kick": Strip(drums.felt_kick, -29),
        "brush": Strip(drums.brush, -29, pan=-0.1, reverb=0.2),
        "hat": Strip(drums.hat, -36, pan=-0.35, reverb=0.1),
        "ride": Strip(drums.ride, -30, pan=0.35, reverb=0.15),
        "tom": Strip(drums.tom, -23, reverb=0.2),
        "crash": Strip(drums.crash, -32, reverb=0.15),
        "bass": Strip(instruments.upright_bass, -22, reverb=0.04),
        "comp": Strip(instruments.electric_piano, -24.5, pan=-0.25, reverb=0.25),
        "piano": Strip(instruments.electric_piano, -20.5, pan=-0.1, reverb=0.25),
        "vibes": Strip(instruments.vibraphone, -20, pan=0.15, reverb=0.3, echo=0.04),
        "clarinet": Strip(instruments.clarinet, -22, pan=0.05, reverb=0.3),
    },
    reverb_seconds=1.4,
    echo_beats=Fraction(1),
)

SOLOISTS = {
    "intro solo": "piano",
    "question answer stops reprise tag": "vibes",
    "bridge": "clarinet",
}


def beginner(score: Score) -> Chart:
    """One key at a time, on the first and third beats."""
    plan = {
        names: [Layer(part, grid=2, hold=3), Layer("bass", gap=4, grid=4)]
        for names, part in SOLOISTS.items()
    }
    return Chart(score, "Beginner", 4, plan)


def easy(score: Score) -> Chart:
    plan = {
        names: [Layer(part, grid=1, hold=2), Layer("bass", gap=2, grid=4)]
        for names, part in SOLOISTS.items()
    }
    return Chart(score, "Easy", 7, plan)


def normal(score: Score, lanes: int = 4) -> Chart:
    band = [Layer("tom"), Layer("bass", gap=1), Layer("comp", gap=1, grid=4, chord=True)]
    plan = {names: [Layer(part, hold=2), *band] for names, part in SOLOISTS.items()}
    return Chart(score, "Normal", lanes, plan)


def keysounds(score: Score) -> Chart:
    """The tune and nothing else."""
    plan = {names: [Layer(part, hold=2)] for names, part in SOLOISTS.items()}
    return Chart(score, "Keysounds", 4, plan)


SONG = Song(
    "Paper Lanterns",
    compose,
    DESK,
    lanterns.paint,
    preview_section="answer",
    charts={
        "beginner": beginner,
        "normal": normal,
        "7k-easy": easy,
        "7k-normal": lambda score: normal(score, lanes=7),
    },
    keysounded=keysounds,
)
