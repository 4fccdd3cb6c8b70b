// build.c: the part of motion.h that does, once, all the work that time does not change.
#include "motion/motion.h"

#include <glib.h>

#include "motion/buckets.h"

static double offset_of(const Note *note, End which, const Tape *tape)
{
    const NoteEnd *end = note_end(note, which);
    switch (end->offset_kind) {
    case OFFSET_FIXED:
        return end->anchor_ms;
    case OFFSET_SYNC:
        return tape_position(tape, end->anchor_ms) - tape_position(tape, end->ms);
    case OFFSET_RIGID:
        return which == END_HEAD
                   ? 0
                   : offset_of(note, END_HEAD, tape) -
                         (tape_position(tape, end->ms) - tape_position(tape, note->head.ms));
    default:
        return 0;
    }
}

static EndMotion build_end(const Motion *motion, const Note *note, End which)
{
    const NoteEnd *end = note_end(note, which);
    const Tape *tape = motion_tape(motion, note->scroll_index);
    EndMotion built = {.place = tape_position(tape, end->ms) + end->nudge};
    // With no template D(x) = x, and an offset cancels itself.
    if (end->template_index != NO_TEMPLATE && end->offset_kind != OFFSET_NONE) {
        built.offset = offset_of(note, which, tape);
        built.offset_distance =
            exact_curve_integral(&motion->templates.items[end->template_index].speed, built.offset);
    }
    return built;
}

void motion_build(Motion *motion, const Chart *chart)
{
    *motion = (Motion){.chart = chart};
    tape_build(&motion->plain_time, NULL);
    ARRAY_EACH (scroll, &chart->scrolls) {
        Tape tape;
        tape_build(&tape, scroll);
        ARRAY_PUSH(&motion->tapes, tape);
    }
    ARRAY_EACH (template, &chart->templates) {
        TemplateMotion built = {.axes = pose_path_new(template->axes)};
        exact_curve_build(&built.speed, &template->speed);
        ARRAY_PUSH(&motion->templates, built);
    }

    motion->ends = g_malloc_n(chart->notes.count, sizeof *motion->ends);
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        EndMotion *ends = motion->ends[i];
        ends[END_HEAD] = build_end(motion, note, END_HEAD);
        ends[END_TAIL] = note->has_tail ? build_end(motion, note, END_TAIL) : ends[END_HEAD];
    }
    motion->buckets = buckets_new(motion);
    bar_lines_build(&motion->bar_lines, chart, motion_main_tape(motion));
    stage_build(&motion->stage, chart);
}

void motion_build_still(Motion *motion, const Chart *chart)
{
    // The copy owns its notes, and borrows the rest.
    Chart *still = g_new(Chart, 1);
    chart_init(still);
    still->lanes = chart->lanes;
    still->tempo = chart->tempo;
    still->meters = chart->meters;
    still->time_order = chart->time_order;
    still->first_ms = chart->first_ms;
    still->last_ms = chart->last_ms;
    ARRAY_EACH (note, &chart->notes) {
        Note plain = note_make(note->head.ms, note->lane, note->kind);
        plain.scroll_index = PLAIN_TIME;
        if (note->has_tail)
            note_set_tail(&plain, note->tail.ms);
        ARRAY_PUSH(&still->notes, plain);
    }
    motion_build(motion, still);
    motion->stilled = still;
}

void motion_free(Motion *motion)
{
    ARRAY_EACH (tape, &motion->tapes)
        tape_free(tape);
    ARRAY_EACH (template, &motion->templates) {
        exact_curve_free(&template->speed);
        pose_path_free(template->axes);
    }
    ARRAY_FREE(&motion->tapes);
    ARRAY_FREE(&motion->templates);
    ARRAY_FREE(&motion->bar_lines);
    g_free(motion->ends);
    buckets_free(motion->buckets);
    stage_free(&motion->stage);
    if (motion->stilled)
        ARRAY_FREE(&motion->stilled->notes);
    g_free(motion->stilled);
    *motion = (Motion){0};
}
