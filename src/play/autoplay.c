#include "play/autoplay.h"

#include <glib.h>

#define TAP_DOWN_MS 70.0

static bool is_autoplayed(const Run *run, const Note *note)
{
    return note->kind <= NOTE_HOLD && !run_setup_gives_player(&run->setup, note);
}

static int compare_hits(const void *a, const void *b)
{
    const AutoplayHit *first = a, *second = b;
    return first->ms != second->ms ? COMPARE(first->ms, second->ms) : first->lane - second->lane;
}

static void press_key(Run *run, uint32_t index, double *needed_until_ms)
{
    const Note *note = run_note(run, index);
    KeySpans *spans = &run->autoplay_keys[run->played_lane[note->lane]];
    KeySpan *last = spans->count > 0 ? &ARRAY_LAST(spans) : NULL;
    // A tap lets go halfway to whatever comes next, so that jacks flicker and mines are safe.
    if (last && note->kind != NOTE_FAKE && note->head.ms > *needed_until_ms)
        last->up_ms = MIN(last->up_ms, (*needed_until_ms + note->head.ms) / 2);
    if (!is_autoplayed(run, note))
        return;
    double end_ms = run_setup_end_ms(&run->setup, note);
    double up_ms = end_ms > note->head.ms ? end_ms : end_ms + TAP_DOWN_MS;
    if (last && note->head.ms < last->up_ms) {
        last->up_ms = MAX(last->up_ms, up_ms);
        *needed_until_ms = MAX(*needed_until_ms, end_ms);
    } else {
        ARRAY_PUSH(spans, (KeySpan){note->head.ms, up_ms, (int32_t)index});
        *needed_until_ms = end_ms;
    }
}

void autoplay_plan(Run *run, AutoplayHits *hits)
{
    const Chart *chart = run->chart;
    double needed_until_ms[LIMIT_LANES] = {0};
    ARRAY_RESERVE(hits, run->log.capacity);
    for (size_t i = 0; i < chart->notes.count; i++) {
        uint32_t index = chart->time_order[i];
        const Note *note = run_note(run, index);
        uint8_t lane = run->played_lane[note->lane];
        press_key(run, index, &needed_until_ms[lane]);
        if (!is_autoplayed(run, note))
            continue;
        ARRAY_PUSH(hits, (AutoplayHit){note->head.ms, index, lane, false});
        if (run_setup_kind(&run->setup, note) == NOTE_HOLD)
            ARRAY_PUSH(hits, (AutoplayHit){note->tail.ms, index, lane, true});
    }
    ARRAY_SORT(hits, compare_hits);
}
