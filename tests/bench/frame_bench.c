// What a frame's query costs, against a scan of every note.
#include <float.h>

#include "support/charts.h"
#include "support/measure.h"

#define GAP_MS 43.0 // About 30 notes on screen at speed 1.
#define FRAMES 2000
#define ROUNDS 21

typedef struct {
    Chart chart;
    Motion motion;
    Run run;
    Frame frame;
    GRand *random;
    size_t seen; // Keeps the scan's work from being optimised away.
} Subject;

static void start(Subject *subject)
{
    motion_build(&subject->motion, &subject->chart);
    run_autoplay(&subject->run, &subject->chart, run_setup_default());
    subject->random = g_rand_new_with_seed(1);
}

static void stop(Subject *subject)
{
    g_rand_free(subject->random);
    frame_free(&subject->frame);
    run_free(&subject->run);
    motion_free(&subject->motion);
    chart_free(&subject->chart);
}

static void play_frames(void *data)
{
    Subject *subject = data;
    for (int i = 0; i < FRAMES; i++)
        frame_build(&subject->frame, &subject->run, &subject->motion,
                    frame_time_at(subject->chart.last_ms * 0.4 + i * 7.0, 1));
}

static void seek_frames(void *data)
{
    Subject *subject = data;
    for (int i = 0; i < FRAMES; i++)
        frame_build(&subject->frame, &subject->run, &subject->motion,
                    frame_time_at(subject->chart.last_ms * g_rand_double(subject->random), 1));
}

static void scan_frame(void *data)
{
    Subject *subject = data;
    FrameNote note;
    for (uint32_t i = 0; i < subject->chart.notes.count; i++)
        subject->seen += frame_note_at(&note, &subject->run, &subject->motion, i,
                                       frame_time_at(subject->chart.last_ms * 0.4, 1));
}

static double frame_us(void (*frames)(void *), Subject *subject)
{
    return 1000 * measure_median_ms(frames, subject, ROUNDS) / FRAMES;
}

static void report_seek(const char *what, Subject *subject)
{
    double frame = frame_us(play_frames, subject), seek = frame_us(seek_frames, subject);
    measure_report(what, seek <= 10 * frame, "%.2f us, %.1fx a frame's %.2f us (at most 10x)", seek,
                   seek / frame, frame);
}

static void seek_frames_with_life(void *data)
{
    Subject *subject = data;
    for (int i = 0; i < FRAMES; i++) {
        frame_build(&subject->frame, &subject->run, &subject->motion,
                    frame_time_at(subject->chart.last_ms * g_rand_double(subject->random), 1));
        subject->seen += totals_life(&subject->frame.totals) > 0;
    }
}

static void report_marks(Subject *replay)
{
    double with_us = frame_us(seek_frames_with_life, replay);
    size_t marks = replay->frame.key_marks.count;
    // A run that is not over has no marks.
    replay->run.frontier_ms = DBL_MAX;
    double without_us = frame_us(seek_frames, replay);
    measure_report("  with life and key marks", with_us <= 1.5 * without_us,
                   "%.2f us for %zu marks, %.2fx the %.2f us without (at most 1.5x)", with_us,
                   marks, with_us / without_us, without_us);
}

static void bench_even_charts(void)
{
    Subject small = {0}, large = {0};
    test_chart_even(&small.chart, 1000, GAP_MS);
    test_chart_even(&large.chart, 1000000, GAP_MS);
    start(&small);
    start(&large);
    double small_us = frame_us(play_frames, &small), large_us = frame_us(play_frames, &large);
    double scan_us = 1000 * measure_median_ms(scan_frame, &large, 5);
    measure_report("Frame, 1,000,000 notes", large_us <= 2 * small_us,
                   "%.2f us for %zu notes, %.2fx the %.2f us at 1,000 (at most 2x)", large_us,
                   large.frame.notes.count, large_us / small_us, small_us);
    measure_report("  against a scan", scan_us >= 5000 * large_us,
                   "%.0fx faster than %.0f us (at least 5,000x)", scan_us / large_us, scan_us);
    report_seek("Random seek, 1,000,000 notes, autoplay", &large);

    KeyEvents events = {0};
    test_sloppy_events(&large.chart, large.random, &events);
    run_free(&large.run);
    run_replay(&large.run, &large.chart, run_setup_default(), &events);
    report_seek("Random seek, 1,000,000 notes, replay", &large);
    report_marks(&large);
    ARRAY_FREE(&events);
    stop(&small);
    stop(&large);
}

static void give_own_scroll(Chart *chart, Note *note, double speed)
{
    Scroll scroll = {.initial_speed = speed};
    ARRAY_PUSH(&scroll.speeds, (SpeedChange){note->head.ms - 400, 0.5, 0});
    note->scroll_index = (int32_t)chart->scrolls.count;
    ARRAY_PUSH(&chart->scrolls, scroll);
}

static void give_own_template(Chart *chart, Note *note, double speed)
{
    const Point brake[] = {{0, 0.5}, {200, 0.5}, {300, speed}, {500, speed}};
    Template template = {.speed.form = CURVE_BEZIER};
    for (size_t i = 0; i < G_N_ELEMENTS(brake); i++)
        ARRAY_PUSH(&template.speed.points, brake[i]);
    note->head.template_index = note->tail.template_index = (int32_t)chart->templates.count;
    ARRAY_PUSH(&chart->templates, template);
}

static void bench_own_motion(const char *what, void (*give)(Chart *, Note *, double))
{
    Subject subject = {0};
    test_chart_even(&subject.chart, 10000, GAP_MS);
    ARRAY_EACH (note, &subject.chart.notes)
        give(&subject.chart, note, 0.75 + fmod(note->head.ms, 17) / 17);
    Error err;
    if (!chart_finish(&subject.chart, &err))
        g_error("%s", err.message);
    start(&subject);
    double frame = frame_us(play_frames, &subject);
    double scan = 1000 * measure_median_ms(scan_frame, &subject, ROUNDS);
    measure_report(what, scan >= 10 * frame,
                   "%.2f us, %.0fx faster than a scan's %.0f us (at least 10x)", frame,
                   scan / frame, scan);
    stop(&subject);
}

int main(void)
{
    bench_even_charts();
    bench_own_motion("Frame, 10,000 notes with a scroll each", give_own_scroll);
    bench_own_motion("Frame, 10,000 notes with a template each", give_own_template);
    return 0;
}
