#include "support/allocations.h"
#include "support/charts.h"
#include "support/testing.h"

typedef struct {
    Chart chart;
    Motion motion;
    Run run;
    Frame frame;
} Scene;

static void start(Scene *scene, RunSetup setup, const KeyEvents *events)
{
    motion_build(&scene->motion, &scene->chart);
    if (events)
        run_replay(&scene->run, &scene->chart, setup, events);
    else
        run_autoplay(&scene->run, &scene->chart, setup);
    scene->frame = (Frame){0};
}

static Frame *show(Scene *scene, double ms, double speed)
{
    frame_build(&scene->frame, &scene->run, &scene->motion, frame_time_at(ms, speed));
    return &scene->frame;
}

static void stop(Scene *scene)
{
    frame_free(&scene->frame);
    run_free(&scene->run);
    motion_free(&scene->motion);
    chart_free(&scene->chart);
}

static size_t compare_with_scan(Scene *scene, FrameTime time, guint32 seed)
{
    const Frame *frame = &scene->frame;
    frame_build(&scene->frame, &scene->run, &scene->motion, time);
    size_t listed = 0;
    for (uint32_t i = 0; i < scene->chart.notes.count; i++) {
        FrameNote note;
        bool visible = frame_note_at(&note, &scene->run, &scene->motion, i, time);
        bool found = listed < frame->notes.count && frame->notes.items[listed].index == i;
        if (visible != found)
            fail_test("seed %u: note %u at %.17g ms, speed %g", seed, i, time.ms, time.speed);
        listed += found;
    }
    assert_int_equal(listed, frame->notes.count);
    return listed;
}

TEST(buckets_equal_a_scan)
{
    const double speeds[] = {0.01, 0.25, 0.5, 1, 2, 3.7, 10}, rates[] = {0.5, 1, 2};
    size_t seen = 0;
    for (guint32 seed = 0; seed < 90; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Scene scene;
        test_chart_random(&scene.chart, random, 400);
        scene.chart.swept_holds = seed % 4 < 2;
        KeyEvents events = {0};
        test_sloppy_events(&scene.chart, random, &events);
        RunSetup setup = run_setup_default();
        setup.rate = rates[seed % 3];
        start(&scene, setup, seed % 2 ? &events : NULL);
        for (int i = 0; i < 140; i++) {
            double ms = g_rand_double_range(random, -12000, 32000);
            FrameTime time = frame_time_at(i % 3 ? ms : round(ms / 50) * 50, speeds[i % 7]);
            time.state_ms += i % 10 == 0 ? 1500 : 0; // As in a run-up.
            seen += compare_with_scan(&scene, time, seed);
        }
        ARRAY_FREE(&events);
        stop(&scene);
    }
    assert_true(seen > 100000);
}

TEST(a_frame_examines_little_more_than_it_shows)
{
    const double gaps_ms[] = {1, 25, 400}, speeds[] = {0.25, 1, 10};
    for (size_t gap = 0; gap < G_N_ELEMENTS(gaps_ms); gap++) {
        Scene scene;
        test_chart_even(&scene.chart, 200000, gaps_ms[gap]);
        start(&scene, run_setup_default(), NULL);
        for (int i = -3; i < 303; i++) {
            const Frame *frame = show(&scene, scene.chart.last_ms * i / 299.7, speeds[(i + 3) % 3]);
            assert_in_range(frame->examined, 1, 2 * frame->notes.count + 128);
        }
        stop(&scene);
    }
}

TEST(a_far_note_on_a_slow_tape_is_there_from_the_start)
{
    Scene scene;
    test_chart_parse(&scene.chart, "{'format': 1, 'lanes': 1, 'scrolls': [{'initial_speed': 0.01}],"
                                   "'notes': [{'ms': 60000, 'lane': 0}]}");
    start(&scene, run_setup_default(), NULL);
    require(show(&scene, 0, 1)->notes.count == 1);
    assert_near(scene.frame.notes.items->pos, 0.6, 1e-12);
    stop(&scene);
}

static NoteState state_at(Scene *scene, uint32_t index, double ms)
{
    FrameNote note;
    frame_note_at(&note, &scene->run, &scene->motion, index, frame_time_at(ms, 1));
    return note.state;
}

TEST(each_state_starts_at_its_exact_time)
{
    Scene scene;
    test_chart_parse(&scene.chart,
                     "{'format': 1, 'lanes': 3, 'notes': ["
                     "{'ms': 1000, 'lane': 0, 'tail': {'ms': 2000}},"
                     "{'ms': 1000, 'lane': 1}, {'ms': 1000, 'lane': 2, 'kind': 'mine'}]}");
    KeyEvent keys[] = {{990, 0, true}, {2010, 0, false}};
    start(&scene, run_setup_default(), &(KeyEvents){keys, 2, 2});
    const struct {
        double ms;
        uint32_t note;
        NoteState before, after;
    } changes[] = {
        {990, 0, STATE_APPROACHING, STATE_HOLDING}, {2010, 0, STATE_HOLDING, STATE_HIT},
        {2310, 0, STATE_HIT, STATE_GONE},           {1127, 1, STATE_APPROACHING, STATE_MISSED},
        {2000, 1, STATE_MISSED, STATE_GONE},        {1000, 2, STATE_APPROACHING, STATE_PASSED},
        {2000, 2, STATE_PASSED, STATE_GONE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        assert_int_equal(state_at(&scene, changes[i].note, changes[i].ms - 1e-6),
                         changes[i].before);
        assert_int_equal(state_at(&scene, changes[i].note, changes[i].ms), changes[i].after);
    }
    stop(&scene);
}

TEST(a_mirror_flips_lanes_axes_and_tracks)
{
    Scene scene;
    test_chart_parse(&scene.chart, "{'format': 1, 'lanes': 4, 'templates': [{'x': 2, 'pitch': 10}],"
                                   "'tracks': [{'lanes': [0, 2], 'roll': {'value': 30}}],"
                                   "'notes': [{'ms': 500, 'lane': 0, 'template': 0}]}");
    RunSetup setup = run_setup_default();
    setup.lane_mod = LANES_MIRRORED;
    start(&scene, setup, NULL);
    const Frame *frame = show(&scene, 0, 1);
    require(frame->notes.count == 1);
    assert_int_equal(frame->notes.items->lane, 3);
    assert_near(frame->notes.items->pose.axis[AXIS_X], -1, 1e-12);
    assert_near(frame->notes.items->pose.axis[AXIS_PITCH], 5, 1e-12);
    assert_int_equal(frame->tracks[0].lanes, 1 << 3 | 1 << 1);
    assert_near(frame->tracks[0].pose.axis[AXIS_ROLL], -30, 0);
    assert_true(show(&scene, 510, 1)->keys[3].down);
    stop(&scene);
}

TEST(bar_lines_ride_the_main_scroll)
{
    Scene scene;
    test_chart_parse(&scene.chart, "{'format': 1, 'lanes': 1, 'bpm': [{'beat': 0, 'bpm': 240}],"
                                   "'scrolls': [{'initial_speed': 0.5}],"
                                   "'notes': [{'ms': 9000, 'lane': 0}]}");
    start(&scene, run_setup_default(), NULL);
    const Frame *frame = show(&scene, 2700, 1);
    assert_int_equal(frame->bar_line_count, 2);
    assert_near(frame->bar_lines[0], 0.15, 1e-12);
    assert_near(frame->bar_lines[1], 0.65, 1e-12);
    stop(&scene);
}

TEST(over_the_cap_the_nearest_in_time_are_kept)
{
    Scene scene;
    test_chart_even(&scene.chart, 3000, 100);
    start(&scene, run_setup_default(), NULL);
    Frame *frame = show(&scene, 0, 0.001);
    assert_int_equal(frame->notes.count, 3000);
    frame_keep_nearest(frame, 1234);
    require(frame->notes.count == 1234);
    assert_int_equal(ARRAY_LAST(&frame->notes).index, 1233);
    stop(&scene);
}

TEST(playing_allocates_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    Scene scene = {0};
    test_chart_random(&scene.chart, random, 600);
    KeyEvents events = {0};
    test_sloppy_events(&scene.chart, random, &events);
    motion_build(&scene.motion, &scene.chart);
    run_start(&scene.run, &scene.chart, run_setup_default());
    show(&scene, -1000, 1);

    size_t before = test_allocations();
    ARRAY_EACH (event, &events) {
        run_key(&scene.run, *event);
        run_advance(&scene.run, event->ms);
        show(&scene, event->ms, 1);
    }
    assert_int_equal(test_allocations(), before);
    assert_true(scene.run.log.count > 300);
    ARRAY_FREE(&events);
    stop(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buckets_equal_a_scan),
        cmocka_unit_test(a_frame_examines_little_more_than_it_shows),
        cmocka_unit_test(a_far_note_on_a_slow_tape_is_there_from_the_start),
        cmocka_unit_test(each_state_starts_at_its_exact_time),
        cmocka_unit_test(a_mirror_flips_lanes_axes_and_tracks),
        cmocka_unit_test(bar_lines_ride_the_main_scroll),
        cmocka_unit_test(over_the_cap_the_nearest_in_time_are_kept),
        cmocka_unit_test(playing_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
