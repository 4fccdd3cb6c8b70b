#include "play/key_marks.h"

#include "chart/sweep.h"

typedef struct {
    const Run *run;
    const Motion *motion;
    double ms, scale;
    const Tape *tape; // The one that the last mark rode, and how it stands at `ms`.
    double position, stretch;
} Marker;

static double tape_pos(Marker *marker, const Tape *tape, double key_ms)
{
    if (tape != marker->tape) {
        marker->tape = tape;
        marker->position = tape_position(tape, marker->ms);
        marker->stretch = marker->scale * tape_zoom(tape, marker->ms) / TAPE_PER_TRACK;
    }
    return marker->stretch * (tape_position(tape, key_ms) - marker->position);
}

// A mark rides its note's tape. If the note has motion of its own, the mark follows the same path,
// as much behind it as the key was late.
static double mark_pos(Marker *marker, int32_t index, End end, double key_ms)
{
    const Motion *motion = marker->motion;
    if (index == NO_NOTE)
        return tape_pos(marker, motion_main_tape(motion), key_ms);
    const Note *note = &motion->chart->notes.items[index];
    if (note_rides_tape_alone(note))
        return tape_pos(marker, motion_tape(motion, note->scroll_index), key_ms);
    double late_ms = key_ms - note_end(note, end)->ms;
    return motion_position(motion, (uint32_t)index, end, marker->ms - late_ms, marker->scale);
}

static uint8_t grade_of(const Run *run, uint32_t place_in_log, Cause cause, double key_ms)
{
    const Judgement *entry = place_in_log > 0 ? &run->log.items[place_in_log - 1] : NULL;
    return entry && entry->cause == cause && entry->ms == key_ms ? entry->grade : UNGRADED;
}

static KeyMark mark_of(Marker *marker, int lane, const KeySpan *span)
{
    const Run *run = marker->run;
    // A key that was never let go is shown as a tap.
    double up_ms = span->up_ms < INFINITY ? span->up_ms : span->down_ms;
    KeyMark mark = {mark_pos(marker, span->note, END_HEAD, span->down_ms),
                    mark_pos(marker, span->note, END_TAIL, up_ms), (uint8_t)lane, GRADE_MISS,
                    UNGRADED};
    if (span->note == NO_NOTE)
        return mark;
    const NoteOutcome *outcome = &run->outcomes[span->note];
    mark.down_grade = grade_of(run, outcome->head, CAUSE_PRESS, span->down_ms);
    mark.up_grade = grade_of(run, outcome->drop, CAUSE_RELEASE, up_ms);
    if (mark.up_grade == UNGRADED)
        mark.up_grade = grade_of(run, outcome->last, CAUSE_RELEASE, up_ms);
    return mark;
}

void key_marks_find(KeyMarks *marks, const Run *run, const Motion *motion, double ms, double scale,
                    Range keys_ms)
{
    Marker marker = {run, motion, ms, scale, .tape = NULL};
    Range window = {motion->chart->window_low, motion->chart->window_high};
    marks->count = 0;
    for (int lane = 0; lane < run->chart->lanes; lane++) {
        const KeySpans *spans = &run->keys[lane];
        size_t first = ARRAY_COUNT_UP_TO(spans, keys_ms.low);
        first -= first > 0 && spans->items[first - 1].up_ms >= keys_ms.low;
        for (size_t i = first; i < spans->count && i < first + KEY_MARKS_PER_LANE &&
                               spans->items[i].down_ms <= keys_ms.high;
             i++) {
            KeyMark mark = mark_of(&marker, lane, &spans->items[i]);
            if (range_meets(range_between(mark.down_pos, mark.up_pos), window))
                marks->items[marks->count++] = mark;
        }
    }
}
