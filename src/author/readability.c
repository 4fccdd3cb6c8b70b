#include "author/readability.h"

#include <stdarg.h>

#include "author/sight.h"
#include "base/text.h"

#define NOTES_PER_STEP 16
#define OFF_LINE_TRACK_LENGTHS 0.01
#define LEAST_FRAME_STEP_MS 20.0
#define EXAMINED_IN_ALL_FRAMES 4e6 // Frames are taken further apart the more they cost.

// For each axis, with the speed curve in the place of AXIS_Y.
typedef struct TemplateSight {
    Range unseen[AXIS_COUNT]; // Where its curve changes, until some note is seen doing so.
    int32_t first_note;
} TemplateSight;

static void warn(Readability *check, const char *code, uint32_t index, const char *format, ...)
    PRINTF_LIKE(4);

static void warn(Readability *check, const char *code, uint32_t index, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const Note *note = &check->motion->chart->notes.items[index];
    warnings_add(&check->warnings, code, (int32_t)index, "notes[%u] at %s, lane %d: %s", index,
                 text_clock_exact(note->head.ms).text, check->first_lane + note->lane, cause);
}

static void check_position(Readability *check, uint32_t index, const Note *note)
{
    double seen_ms = sight_time_ms(check->motion, index, check->speed);
    if (seen_ms < SIGHT_NEEDED_MS - 1e-3)
        warn(check, "unreadable", index,
             "is on screen for only %.0f ms of the 2 s before its hit, at speed %g",
             fmin(seen_ms, SIGHT_NEEDED_MS - 1), check->speed);
    double head = motion_position(check->motion, index, END_HEAD, note->head.ms, check->speed);
    double tail = note->has_tail
                      ? motion_position(check->motion, index, END_TAIL, note->tail.ms, check->speed)
                      : 0;
    if (fabs(head) > OFF_LINE_TRACK_LENGTHS)
        warn(check, "off-line-at-hit", index, "is at %.3g, not on the line, when it is hit", head);
    else if (fabs(tail) > OFF_LINE_TRACK_LENGTHS)
        warn(check, "off-line-at-hit", index, "its tail is at %.3g, not on the line, when it ends",
             tail);
}

static void check_audio(Readability *check, uint32_t index, const Note *note)
{
    if (note->head.ms < check->audio_ms.low)
        warn(check, "outside-audio", index, "comes before the audio starts, at %s",
             text_clock_exact(check->audio_ms.low).text);
    else if (note->tail.ms > check->audio_ms.high)
        warn(check, "outside-audio", index, "%s after the audio ends, at %s",
             note->has_tail ? "ends" : "comes", text_clock_exact(check->audio_ms.high).text);
}

// Mines may lie on one another: the player need not do two things at once.
static void check_overlap(Readability *check, uint32_t index, const Note *note)
{
    const Note *notes = check->motion->chart->notes.items;
    int32_t *busiest = check->busiest[note->lane];
    bool is_mine = note->kind == NOTE_MINE;
    for (int i = 0; i < (is_mine ? 1 : 2); i++) {
        if (busiest[i] == NO_NOTE || notes[busiest[i]].tail.ms < note->head.ms)
            continue;
        const Note *other = &notes[busiest[i]];
        warn(check, "overlap", index, "overlaps notes[%d], a %s at %s", busiest[i],
             NOTE_KIND_NAMES[other->kind], text_clock_exact(other->head.ms).text);
        break;
    }
    if (busiest[is_mine] == NO_NOTE || note->tail.ms > notes[busiest[is_mine]].tail.ms)
        busiest[is_mine] = (int32_t)index;
}

static void watch_template(Readability *check, uint32_t index, End end, int32_t template)
{
    if (template == NO_TEMPLATE)
        return;
    TemplateSight *sight = &check->templates[template];
    if (sight->first_note == NO_NOTE)
        sight->first_note = (int32_t)index;
    for (Range *x = sight->unseen; x < sight->unseen + AXIS_COUNT; x++)
        if (x->low <= x->high && sight_shows_effect(check->motion, index, end, *x, check->speed))
            *x = RANGE_EMPTY;
}

static void report_templates(Readability *check)
{
    const Chart *chart = check->motion->chart;
    for (size_t i = 0; i < chart->templates.count; i++) {
        const TemplateSight *sight = &check->templates[i];
        const char *name = chart->templates.items[i].name;
        for (int axis = 0; axis < AXIS_COUNT && sight->first_note != NO_NOTE; axis++) {
            Range x = sight->unseen[axis];
            if (x.low > x.high)
                continue;
            g_autofree char *label = name ? g_strdup_printf("template \"%.60s\"", name)
                                          : g_strdup_printf("templates[%zu]", i);
            warn(check, "effect-offscreen", (uint32_t)sight->first_note,
                 "the %s curve of %s changes only from %g to %g ms before the hit, when none of "
                 "its notes is on screen at speed %g",
                 axis == AXIS_Y ? "speed" : AXIS_NAMES[axis], label, x.low, x.high, check->speed);
        }
    }
}

static void check_note(Readability *check, uint32_t index)
{
    const Note *note = &check->motion->chart->notes.items[index];
    watch_template(check, index, END_HEAD, note->head.template_index);
    if (note->has_tail)
        watch_template(check, index, END_TAIL, note->tail.template_index);
    if (note->kind == NOTE_FAKE)
        return;
    check_overlap(check, index, note);
    if (note->kind == NOTE_MINE)
        return;
    check_position(check, index, note);
    check_audio(check, index, note);
}

// One warning for each crowded stretch, at the note nearest its start.
static void check_frame(Readability *check)
{
    const Chart *chart = check->motion->chart;
    Frame *frame = &check->frame;
    frame_build(frame, check->run, check->motion, frame_time_at(check->frame_ms, check->speed));
    size_t count = frame->notes.count;
    if (count > FRAME_DRAWN_NOTES && !check->crowded) {
        frame_keep_nearest(frame, 1);
        warn(check, "crowded", frame->notes.items[0].index,
             "%zu notes are on screen at %s, and only %d can be drawn", count,
             text_clock_exact(check->frame_ms).text, FRAME_DRAWN_NOTES);
    }
    check->crowded = count > FRAME_DRAWN_NOTES;
    double length_ms = chart->last_ms - chart->first_ms + SIGHT_BEFORE_HIT_MS;
    check->frame_ms += fmax(LEAST_FRAME_STEP_MS,
                            length_ms * (double)(frame->examined + 16) / EXAMINED_IN_ALL_FRAMES);
}

void readability_start(Readability *check, const Run *run, const Motion *motion, double speed,
                       double audio_length_ms)
{
    const Chart *chart = motion->chart;
    *check = (Readability){.run = run, .motion = motion, .speed = speed};
    check->audio_ms = isnan(audio_length_ms)
                          ? (Range){-INFINITY, INFINITY}
                          : range_shift((Range){0, audio_length_ms}, chart->audio_offset_ms);
    check->frame_ms =
        chart->notes.count > FRAME_DRAWN_NOTES ? chart->first_ms - SIGHT_BEFORE_HIT_MS : INFINITY;
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        check->busiest[lane][0] = check->busiest[lane][1] = NO_NOTE;
    check->templates = g_new(TemplateSight, chart->templates.count + 1);
    for (size_t i = 0; i < chart->templates.count; i++) {
        const Template *template = &chart->templates.items[i];
        check->templates[i].first_note = NO_NOTE;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            check->templates[i].unseen[axis] =
                sight_effect_of(axis == AXIS_Y ? &template->speed : &template->axes[axis].curve);
    }
}

bool readability_step(Readability *check)
{
    const Chart *chart = check->motion->chart;
    if (check->notes_done < chart->notes.count) {
        size_t end = MIN(check->notes_done + NOTES_PER_STEP, chart->notes.count);
        while (check->notes_done < end)
            check_note(check, chart->time_order[check->notes_done++]);
        if (end == chart->notes.count)
            report_templates(check);
        return true;
    }
    if (check->frame_ms > chart->last_ms)
        return false;
    check_frame(check);
    return true;
}

void readability_free(Readability *check)
{
    warnings_free(&check->warnings);
    frame_free(&check->frame);
    g_clear_pointer(&check->templates, g_free);
}
