#include "formats/import/timeline.h"

#include <glib.h>
#include <math.h>

#include "formats/import/beats.h"
#include "formats/import/scrolls.h"

#define DEFAULT_BPM 60
#define WARP_BPM 1e15 // So fast that the beats after a warp still fall on their notes' times.
#define PAUSE_BEATS (1.0 / 48) // A tempo cannot stand still, so it spreads a pause over this much.
#define GRID_MS 0x1p-20
#define FASTEST_ON_GRID 100

void timeline_add(Timeline *timeline, BeatEventKind kind, double beat, double value)
{
    ARRAY_PUSH(&timeline->events, (BeatEvent){beat, value, kind});
}

static double leave_ms(const Knot *knot)
{
    return knot->arrive_ms + knot->delay_ms + knot->stop_ms;
}

static double moving_ms(const Knot *knot, double to_beat)
{
    bool skipped = knot->warping && to_beat > knot->beat;
    return skipped ? 0 : (to_beat - knot->beat) * MS_PER_MINUTE / knot->bpm;
}

static Knot *knot_on(Timeline *timeline, double beat)
{
    Knot last = ARRAY_LAST(&timeline->knots);
    if (beat > last.beat)
        ARRAY_PUSH(&timeline->knots, (Knot){.beat = beat,
                                            .arrive_ms = leave_ms(&last) + moving_ms(&last, beat),
                                            .bpm = last.bpm,
                                            .scroll = last.scroll,
                                            .warping = last.warping});
    return &ARRAY_LAST(&timeline->knots);
}

static void apply_event(Knot *knot, const BeatEvent *event)
{
    double *const fields[] = {[EVENT_BPM] = &knot->bpm,
                              [EVENT_SCROLL] = &knot->scroll,
                              [EVENT_DELAY] = &knot->delay_ms,
                              [EVENT_STOP] = &knot->stop_ms,
                              [EVENT_JUMP] = &knot->jump_ms};
    if (event->kind == EVENT_WARP)
        knot->warping = true;
    else
        *fields[event->kind] = event->value;
}

static void make_knots(Timeline *timeline)
{
    ARRAY_SORT(&timeline->events, compare_leading_double);
    Knot first = {.bpm = DEFAULT_BPM, .scroll = 1};
    for (size_t i = timeline->events.count; i-- > 0;)
        if (timeline->events.items[i].kind == EVENT_BPM)
            first.bpm = timeline->events.items[i].value;
    ARRAY_RESERVE(&timeline->knots, timeline->events.count + 1);
    ARRAY_PUSH(&timeline->knots, first);

    double warp_end = 0;
    ARRAY_EACH (event, &timeline->events) {
        if (ARRAY_LAST(&timeline->knots).warping && warp_end <= event->beat)
            knot_on(timeline, warp_end)->warping = false;
        apply_event(knot_on(timeline, event->beat), event);
        if (event->kind == EVENT_WARP)
            warp_end = fmax(warp_end, event->value);
    }
    if (ARRAY_LAST(&timeline->knots).warping)
        knot_on(timeline, warp_end)->warping = false;
}

static double longest_bpm(const Timeline *timeline, double last_beat)
{
    Stretches stretches = {0};
    ARRAY_EACH (knot, &timeline->knots) {
        bool is_last = knot == &ARRAY_LAST(&timeline->knots);
        double ms = moving_ms(knot, is_last ? last_beat : fmin(knot[1].beat, last_beat));
        if (ms > 0)
            ARRAY_PUSH(&stretches, (Stretch){knot->bpm, ms});
    }
    return stretches_longest(&stretches, timeline->knots.items->bpm);
}

static double speed_after(const Timeline *timeline, const Knot *knot)
{
    return knot->scroll * knot->bpm / timeline->base_bpm;
}

static double travel(const Timeline *timeline, const Knot *knot, double to_beat)
{
    return (to_beat - knot->beat) * knot->scroll * MS_PER_MINUTE / timeline->base_bpm;
}

static void place_knots(Timeline *timeline)
{
    double place = 0;
    timeline->on_grid = true;
    ARRAY_EACH (knot, &timeline->knots) {
        double next_beat = knot == &ARRAY_LAST(&timeline->knots) ? knot->beat : knot[1].beat;
        // Notes in a warp are placed by these figures, so its leap is shortened now, not later.
        if (knot->warping)
            knot->scroll *= fmin(LONGEST_LEAP / fabs(travel(timeline, knot, next_beat)), 1);
        else if (fabs(speed_after(timeline, knot)) > FASTEST_ON_GRID)
            timeline->on_grid = false;
        knot->place = place + knot->jump_ms * speed_after(timeline, knot);
        place = knot->place + travel(timeline, knot, next_beat);
    }
    for (size_t i = timeline->knots.count; i-- > 0;) {
        Knot *knot = &timeline->knots.items[i];
        if (!knot->warping)
            knot->landing_place = knot->place;
        else if (knot[1].delay_ms + knot[1].stop_ms > 0)
            knot->landing_place = knot[1].place;
        else
            knot->landing_place = knot[1].landing_place;
    }
}

void timeline_build(Timeline *timeline, double last_beat)
{
    make_knots(timeline);
    ARRAY_FREE(&timeline->events);
    timeline->base_bpm = longest_bpm(timeline, last_beat);
    place_knots(timeline);
}

void timeline_free(Timeline *timeline)
{
    ARRAY_FREE(&timeline->events);
    ARRAY_FREE(&timeline->knots);
}

// On the tempo's own grid, a converted chart can be written in beats. A very fast tape would
// magnify the rounding, so it does without.
static double song_ms(const Timeline *timeline, double ms_from_first_beat)
{
    double ms = timeline->first_beat_ms + ms_from_first_beat;
    return timeline->on_grid ? round(ms / GRID_MS) * GRID_MS : ms;
}

static const Knot *knot_in_force(const Timeline *timeline, double beat)
{
    size_t started = ARRAY_COUNT_UP_TO(&timeline->knots, beat);
    return &timeline->knots.items[started > 0 ? started - 1 : 0];
}

double timeline_arrival_ms(const Timeline *timeline, double beat)
{
    const Knot *knot = knot_in_force(timeline, beat);
    return song_ms(timeline,
                   (beat > knot->beat ? leave_ms(knot) : knot->arrive_ms) + moving_ms(knot, beat));
}

double timeline_note_ms(const Timeline *timeline, double beat)
{
    const Knot *knot = knot_in_force(timeline, beat);
    return beat == knot->beat ? song_ms(timeline, knot->arrive_ms + knot->delay_ms)
                              : timeline_arrival_ms(timeline, beat);
}

bool timeline_pauses_at(const Timeline *timeline, double beat)
{
    const Knot *knot = knot_in_force(timeline, beat);
    return beat == knot->beat && knot->delay_ms + knot->stop_ms > 0;
}

static void place_end(const Timeline *timeline, NoteEnd *end)
{
    double beat = end->ms;
    const Knot *knot = knot_in_force(timeline, beat);
    end->ms = timeline_note_ms(timeline, beat);
    // At this note's time the tape has already jumped the rest of the warp.
    if (knot->warping && (beat > knot->beat || knot->stop_ms == 0))
        end->nudge = knot->place - knot->landing_place + travel(timeline, knot, beat);
}

void timeline_place_note(const Timeline *timeline, Note *note)
{
    place_end(timeline, &note->head);
    if (!note->has_tail) {
        note->tail = note->head;
        return;
    }
    place_end(timeline, &note->tail);
    // A hold within one warp has a length on the tape but none in time.
    note->tail.ms = fmax(note->tail.ms, note->head.ms + GRID_MS);
}

static void export_scroll(const Timeline *timeline, Chart *chart)
{
    Scroll scroll = {.initial_speed = speed_after(timeline, timeline->knots.items)};
    ARRAY_EACH (knot, &timeline->knots) {
        double speed = speed_after(timeline, knot);
        double arrive = song_ms(timeline, knot->arrive_ms);
        double leave = song_ms(timeline, leave_ms(knot));
        if (leave > arrive || knot->jump_ms != 0)
            ARRAY_PUSH(&scroll.speeds, (SpeedChange){arrive, 0, knot->jump_ms * speed});
        double jump = knot->warping ? travel(timeline, knot, knot[1].beat) : 0;
        ARRAY_PUSH(&scroll.speeds, (SpeedChange){leave, speed, jump});
    }
    ARRAY_PUSH(&chart->scrolls, scroll);
}

// Keeps the file's beat numbers: a stop slows the step after its beat, and a delay the one before.
static void export_tempo(const Timeline *timeline, Tempo *tempo)
{
    tempo->first_beat_ms = timeline->first_beat_ms + timeline->knots.items->delay_ms;
    if (!(fabs(tempo->first_beat_ms) <= LIMIT_TIME_MS)) {
        tempo->first_beat_ms = 0;
        return;
    }
    ARRAY_EACH (knot, &timeline->knots) {
        bool is_last = knot == &ARRAY_LAST(&timeline->knots);
        double step = is_last ? PAUSE_BEATS : fmin(PAUSE_BEATS, (knot[1].beat - knot->beat) / 2);
        double bpm = knot->warping ? WARP_BPM : knot->bpm;
        double step_ms = step * MS_PER_MINUTE / bpm;
        if (knot->stop_ms > 0)
            beats_add_tempo(tempo, knot->beat, bpm * step_ms / (step_ms + knot->stop_ms));
        beats_add_tempo(tempo, knot->beat + (knot->stop_ms > 0 ? step : 0), bpm);
        if (!is_last && knot[1].delay_ms > 0)
            beats_add_tempo(tempo, knot[1].beat - step,
                            bpm * step_ms / (step_ms + knot[1].delay_ms));
    }
}

void timeline_export(const Timeline *timeline, Chart *chart)
{
    export_scroll(timeline, chart);
    export_tempo(timeline, &chart->tempo);
    size_t kept = 0;
    ARRAY_EACH (sound, &chart->sounds) {
        sound->ms = timeline_note_ms(timeline, sound->ms);
        // One that an endless stop keeps from ever playing is no reason to refuse the chart.
        if (fabs(sound->ms) <= LIMIT_TIME_MS || chart->sounds.count > LIMIT_SOUNDS)
            chart->sounds.items[kept++] = *sound;
    }
    chart->sounds.count = kept;
}
