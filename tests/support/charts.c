#include "support/charts.h"

#include <string.h>

#include "formats/native.h"
#include "support/testing.h"

#define RANDOM_LENGTH_MS 20000

#define PICK(random, ...)                                                                          \
    pick((random), (const double[]){__VA_ARGS__},                                                  \
         sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static double pick(GRand *random, const double *choices, size_t count)
{
    return choices[g_rand_int_range(random, 0, (int)count)];
}

static bool one_in(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count) == 0;
}

// Often on a coarse grid, so that moments coincide.
static double random_ms(GRand *random)
{
    double ms = g_rand_double_range(random, -500, RANDOM_LENGTH_MS);
    return one_in(random, 2) ? round(ms / 250) * 250 : ms;
}

static void finish(Chart *chart)
{
    Error err;
    assert_ok(chart_finish(chart, &err), &err);
}

void test_chart_parse(Chart *chart, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    Error err;
    assert_ok(native_read(text, strlen(text), chart, &err), &err);
}

void test_chart_even(Chart *chart, size_t notes, double gap_ms)
{
    chart_init(chart);
    chart->lanes = 4;
    ARRAY_PUSH(&chart->tempo.points, (TempoPoint){.bpm = 120});
    for (size_t i = 0; i < notes; i++) {
        Note note =
            note_make(1000 + gap_ms * (double)i, (int)(i % 4), i % 9 ? NOTE_TAP : NOTE_HOLD);
        if (note.kind == NOTE_HOLD)
            note_set_tail(&note, note.head.ms + 2 * gap_ms);
        ARRAY_PUSH(&chart->notes, note);
    }
    finish(chart);
}

static void add_random_keyframes(Keyframes *keys, GRand *random, int count, double size)
{
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(keys, (Keyframe){random_ms(random), size * PICK(random, -1, 0, 0.3, 1, 1, 2),
                                    (Ease)g_rand_int_range(random, 0, EASE_COUNT)});
}

static Scroll random_scroll(GRand *random)
{
    Scroll scroll = {.initial_speed = PICK(random, 1, 1, 1, 0, -1, 0.01)};
    for (int i = g_rand_int_range(random, 0, 16); i > 0; i--)
        ARRAY_PUSH(&scroll.speeds,
                   (SpeedChange){random_ms(random), PICK(random, 1, 1, 0, -1, 0.2, 3, 4e6, NAN),
                                 PICK(random, 0, 0, 0, 700, -2500)});
    if (one_in(random, 3))
        add_random_keyframes(&scroll.zooms, random, 4, 1);
    return scroll;
}

static Curve random_curve(GRand *random)
{
    Curve curve = {.form = one_in(random, 3) ? CURVE_LINES : CURVE_BEZIER};
    Point at = {0, g_rand_double_range(random, -2, 3)};
    for (int i = g_rand_int_range(random, 1, 5); i > 0; i--) {
        double width = PICK(random, 0.5, 50, 400, 1000);
        ARRAY_PUSH(&curve.points, at);
        for (int handle = 0; curve.form == CURVE_BEZIER && handle < 2; handle++)
            ARRAY_PUSH(&curve.points, (Point){at.x + width * PICK(random, 0, 0.25, 0.75, 1),
                                              g_rand_double_range(random, -4, 5)});
        at = (Point){at.x + width, g_rand_double_range(random, -1, 3)};
        ARRAY_PUSH(&curve.points, at);
    }
    return curve;
}

static void randomise_end(NoteEnd *end, const Chart *chart, GRand *random)
{
    if (one_in(random, 2))
        end->template_index = g_rand_int_range(random, -1, (int)chart->templates.count);
    end->offset_kind = (OffsetKind)g_rand_int_range(random, 0, OFFSET_RIGID);
    end->anchor_ms = end->offset_kind == OFFSET_SYNC ? random_ms(random)
                                                     : g_rand_double_range(random, -400, 1500);
    end->nudge = PICK(random, 0, 0, 0, 0, 350, -900);
}

static Note random_note(Chart *chart, GRand *random)
{
    NoteKind kind = (NoteKind)PICK(random, NOTE_TAP, NOTE_TAP, NOTE_HOLD, NOTE_MINE, NOTE_FAKE);
    Note note = note_make(random_ms(random), g_rand_int_range(random, 0, chart->lanes), kind);
    note.scroll_index = g_rand_int_range(random, -1, (int)chart->scrolls.count);
    randomise_end(&note.head, chart, random);
    if (kind == NOTE_HOLD || (kind != NOTE_TAP && one_in(random, 3))) {
        note_set_tail(&note, note.head.ms + PICK(random, 30, 250, 250, 1000, 9000));
        note.tail.template_index = note.head.template_index;
        note.tail.offset_kind = OFFSET_RIGID;
        if (one_in(random, 3))
            randomise_end(&note.tail, chart, random);
    }
    if (one_in(random, 12))
        note.appear_ms = note.head.ms - PICK(random, -200, 100, 3000);
    if (one_in(random, 12)) {
        note.drift_first = (uint32_t)chart->drifts.count;
        note.drift_count = 3;
        add_random_keyframes(&chart->drifts, random, 3, PICK(random, 300, 8000));
    }
    return note;
}

void test_chart_random(Chart *chart, GRand *random, size_t notes)
{
    chart_init(chart);
    chart->lanes = g_rand_int_range(random, 1, 8);
    chart->window_low = PICK(random, -0.25, -0.25, 0, -2);
    chart->window_high = PICK(random, 1.1, 1.1, 0.3, 4);
    ARRAY_PUSH(&chart->tempo.points, (TempoPoint){.bpm = 150});
    // Few of them give deep bucket trees, and many a deep tree of groups.
    int variety = (int)PICK(random, 0, 1, 3, 40);
    for (int i = 0; i < variety; i++) {
        Template template = {.absolute = one_in(random, 3), .speed = random_curve(random)};
        if (one_in(random, 3))
            template.axes[AXIS_X] = (Channel){CHANNEL_VELOCITY, .curve = random_curve(random)};
        ARRAY_PUSH(&chart->templates, template);
        ARRAY_PUSH(&chart->scrolls, random_scroll(random));
    }
    for (size_t i = 0; i < notes; i++) {
        Note note = random_note(chart, random);
        ARRAY_PUSH(&chart->notes, note);
    }
    finish(chart);
}

void test_sloppy_events(const Chart *chart, GRand *random, KeyEvents *events)
{
    ARRAY_EACH (note, &chart->notes) {
        if (one_in(random, 6))
            continue;
        double spread = PICK(random, 20, 90, 260);
        double down = note->head.ms + g_rand_double_range(random, -spread, spread);
        double up = note->tail.ms + g_rand_double_range(random, -spread, 2 * spread);
        if (one_in(random, 3))
            down = note->head.ms + PICK(random, -164, -127, 0, 90, 127);
        ARRAY_PUSH(events, (KeyEvent){down, note->lane, true});
        ARRAY_PUSH(events, (KeyEvent){fmax(up, down), note->lane, false});
    }
    ARRAY_SORT(events, compare_leading_double);
}

static void assert_same_poses(const Pose *a, const Pose *b)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        assert_near(a->axis[axis], b->axis[axis], 0);
}

void assert_same_frames(const Frame *a, const Frame *b)
{
    assert_int_equal(a->notes.count, b->notes.count);
    for (size_t i = 0; i < a->notes.count; i++) {
        const FrameNote *first = &a->notes.items[i], *second = &b->notes.items[i];
        assert_int_equal(first->index, second->index);
        assert_int_equal(first->lane, second->lane);
        assert_int_equal(first->state, second->state);
        assert_near(first->age_ms, second->age_ms, 0);
        assert_near(first->pos, second->pos, 0);
        assert_near(first->tail_pos, second->tail_pos, 0);
        assert_near(first->body.low, second->body.low, 0);
        assert_near(first->body.high, second->body.high, 0);
        assert_same_poses(&first->pose, &second->pose);
        assert_same_poses(&first->tail_pose, &second->tail_pose);
    }
    for (int lane = 0; lane < a->lanes; lane++) {
        assert_int_equal(a->keys[lane].down, b->keys[lane].down);
        assert_near(a->keys[lane].age_ms, b->keys[lane].age_ms, 0);
    }
    assert_int_equal(a->bar_line_count, b->bar_line_count);
    for (size_t i = 0; i < a->bar_line_count; i++)
        assert_near(a->bar_lines[i], b->bar_lines[i], 0);
    assert_same_poses(&a->camera, &b->camera);
    assert_memory_equal(&a->totals, &b->totals, sizeof a->totals);
    assert_int_equal(a->score, b->score);
}

void assert_same_logs(const Run *a, const Run *b)
{
    assert_int_equal(a->log.count, b->log.count);
    for (size_t i = 0; i < a->log.count; i++) {
        const Judgement *first = &a->log.items[i], *second = &b->log.items[i];
        assert_near(first->ms, second->ms, 0);
        assert_near(first->error_ms, second->error_ms, 0);
        assert_int_equal(first->note, second->note);
        assert_int_equal(first->is_tail, second->is_tail);
        assert_memory_equal(&first->totals, &second->totals, sizeof first->totals);
    }
}
