#include "play/heard.h"

#include <glib.h>
#include <math.h>

#define WEAK_BEAT_VOLUME 0.45F
// A tempo gimmick would be a buzz.
#define CLOSEST_BEATS_MS 60.0

static bool is_struck(const Note *note)
{
    return note->kind == NOTE_TAP || note->kind == NOTE_HOLD;
}

static bool samples_are_the_music(const Chart *chart)
{
    return chart->samples.count > 0 && !*chart->audio;
}

static bool sounds_samples(const Heard *heard, const Chart *chart, const Note *note)
{
    return note->sound_count > 0 &&
           (heard->options.note_sounds != NOTE_SOUNDS_REPLACED || !*chart->audio);
}

static Strike strike_of(double ms, SampleUse use, StrikeKind kind)
{
    return (Strike){ms, (float)use.volume, (uint16_t)use.sample, (uint8_t)kind};
}

static void add_samples(const Chart *chart, const Note *note, double ms, Strikes *strikes)
{
    for (uint32_t i = 0; i < note->sound_count; i++)
        ARRAY_PUSH(strikes,
                   strike_of(ms, chart->note_sounds.items[note->sound_first + i], STRIKE_NOTE));
}

// With no note, it is a press that hits nothing.
static void add_press(const Heard *heard, const Chart *chart, const Note *note, double ms,
                      Strikes *strikes)
{
    if (note && sounds_samples(heard, chart, note)) {
        if (heard->options.note_sounds != NOTE_SOUNDS_ON_TIME)
            add_samples(chart, note, ms, strikes);
    } else if (!samples_are_the_music(chart) && !heard->options.no_hit_sound) {
        ARRAY_PUSH(strikes, (Strike){ms, 1, EFFECT_HIT, STRIKE_EFFECT});
    }
}

// The earlier on a tie. NULL in an empty lane, and in a chart whose notes do not answer strays.
static const Note *nearest_note(const Heard *heard, const Chart *chart, int lane, double ms)
{
    const LaneNote *notes = heard->lanes[lane].items;
    size_t count = heard->lanes[lane].count, next = ARRAY_COUNT_UP_TO(&heard->lanes[lane], ms);
    if (count == 0)
        return NULL;
    bool earlier = next == count || (next > 0 && ms - notes[next - 1].ms <= notes[next].ms - ms);
    return &chart->notes.items[notes[next - earlier].note];
}

static void index_lanes(Heard *heard, const Run *run)
{
    const Chart *chart = run->chart;
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        heard->lanes[lane].count = 0;
    for (size_t i = 0; samples_are_the_music(chart) && i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        if (is_struck(note))
            ARRAY_PUSH(&heard->lanes[run->played_lane[note->lane]],
                       (LaneNote){note->head.ms, chart->time_order[i]});
    }
}

// Those that hit a note are only noted, so that they can be listed in the order of the file.
static void add_strays(Heard *heard, const Run *run, double *hits_ms)
{
    for (int lane = 0; lane < run->chart->lanes; lane++) {
        ARRAY_EACH (span, &run->keys[lane]) {
            if (span->note != NO_NOTE)
                hits_ms[span->note] = fmin(hits_ms[span->note], span->down_ms);
            else if (samples_are_the_music(run->chart) && span->down_ms < run->frontier_ms)
                add_press(heard, run->chart, nearest_note(heard, run->chart, lane, span->down_ms),
                          span->down_ms, &heard->schedule.strikes);
        }
    }
}

static void add_notes(Heard *heard, const Run *run)
{
    const Chart *chart = run->chart;
    double *hits_ms = g_new(double, chart->notes.count + 1);
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        hits_ms[i] = run_setup_gives_player(&run->setup, note) ? NAN : note->head.ms;
    }
    add_strays(heard, run, hits_ms);
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        ARRAY_RESERVE(&heard->pressed, note->sound_count + 1); // So that a press need not.
        if (is_struck(note) && heard->options.note_sounds == NOTE_SOUNDS_ON_TIME)
            add_samples(chart, note, note->head.ms, &heard->schedule.strikes);
        if (is_struck(note) && !isnan(hits_ms[i]))
            add_press(heard, chart, note, hits_ms[i], &heard->schedule.strikes);
    }
    g_free(hits_ms);
}

// Beats are counted from the meter in force, as bar lines are, and a bar's first is the loudest.
static void add_metronome(const Chart *chart, double end_ms, Strikes *strikes)
{
    const Tempo *tempo = &chart->tempo;
    double from_ms = fmin(chart->first_ms, 0);
    for (size_t i = 0; tempo->points.count > 0 && i <= chart->meters.count; i++) {
        Meter meter = i > 0 ? chart->meters.items[i - 1] : (Meter){tempo_ms_at(tempo, 0), 4};
        double first_beat = tempo_beat_at(tempo, meter.ms);
        double until_ms =
            i < chart->meters.count ? fmin(chart->meters.items[i].ms, end_ms) : end_ms;
        for (double ms = i > 0 ? fmax(meter.ms, from_ms) : from_ms;; ms += CLOSEST_BEATS_MS) {
            double beat = ceil(tempo_beat_at(tempo, ms) - first_beat - 1e-6);
            ms = fmax(ms, tempo_ms_at(tempo, first_beat + beat));
            if (!(ms < until_ms - 1))
                break;
            bool strong = meter.beats > 0 && fmod(beat, meter.beats) == 0;
            ARRAY_PUSH(strikes,
                       (Strike){ms, strong ? 1 : WEAK_BEAT_VOLUME, EFFECT_CLICK, STRIKE_EFFECT});
        }
    }
}

void heard_list(Heard *heard, const Run *run, HeardOptions options, double end_ms)
{
    const Chart *chart = run->chart;
    Schedule *schedule = &heard->schedule;
    *schedule = (Schedule){true, chart->audio_offset_ms, chart->one_voice, schedule->strikes};
    schedule->strikes.count = 0;
    heard->options = options;
    index_lanes(heard, run);
    ARRAY_EACH (sound, &chart->sounds)
        ARRAY_PUSH(&schedule->strikes, strike_of(sound->ms, sound->use, STRIKE_BACKING));
    add_notes(heard, run);
    if (options.metronome)
        add_metronome(chart, end_ms, &schedule->strikes);
    ARRAY_SORT(&schedule->strikes, compare_leading_double);
}

void heard_list_music(Heard *heard, const Chart *chart)
{
    heard->schedule = (Schedule){.has_song = true, .song_start_ms = chart->audio_offset_ms};
    if (chart->samples.count == 0)
        return;
    Run run;
    run_autoplay(&run, chart, run_setup_default());
    heard_list(heard, &run, (HeardOptions){.no_hit_sound = true}, 0);
    run_free(&run);
}

void heard_free(Heard *heard)
{
    ARRAY_FREE(&heard->schedule.strikes);
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        ARRAY_FREE(&heard->lanes[lane]);
    ARRAY_FREE(&heard->pressed);
}

const Strikes *heard_press(Heard *heard, const Run *run, int lane)
{
    const Chart *chart = run->chart;
    double ms = ARRAY_LAST(&run->keys[lane]).down_ms;
    int32_t note = run_note_pressed(run, lane);
    heard->pressed.count = 0;
    add_press(heard, chart,
              note == NO_NOTE ? nearest_note(heard, chart, lane, ms) : &chart->notes.items[note],
              ms, &heard->pressed);
    return &heard->pressed;
}
