#include "play/heard.h"
#include "play/transport.h"
#include "store/replay.h"
#include "support/charts.h"
#include "support/testing.h"

// A hold in lane 0 from 5 s to 8 s, a chord at 9 s, and a tap at 12 s.
static const char *const SONG =
    "{'format': 1, 'lanes': 4, 'notes': [{'ms': 5000, 'lane': 0, 'tail': {'ms': 8000}},"
    "{'ms': 9000, 'lane': 1}, {'ms': 9000, 'lane': 2}, {'ms': 9000, 'lane': 3},"
    "{'ms': 12000, 'lane': 1}]}";

typedef struct {
    Chart chart;
    Motion motion;
    Transport transport;
    Frame frame;
} Rig;

static int set_up(void **state)
{
    Rig *rig = *state = g_new0(Rig, 1);
    test_chart_parse(&rig->chart, SONG);
    motion_build(&rig->motion, &rig->chart);
    return 0;
}

static int tear_down(void **state)
{
    Rig *rig = *state;
    frame_free(&rig->frame);
    transport_free(&rig->transport);
    motion_free(&rig->motion);
    chart_free(&rig->chart);
    g_free(rig);
    return 0;
}

static Transport *watch(Rig *rig)
{
    transport_watch(&rig->transport, &rig->chart, run_setup_default(), NULL);
    return &rig->transport;
}

static Transport *play(Rig *rig)
{
    transport_play(&rig->transport, &rig->chart, run_setup_default());
    return &rig->transport;
}

static void tick(Transport *transport, double ms)
{
    transport->clock_changed = false;
    transport_follow_clock(transport, ms);
}

static void key(Transport *transport, double ms, uint8_t lane, bool down)
{
    transport->clock_changed = false;
    transport_key(transport, (KeyEvent){ms, lane, down});
    tick(transport, ms + 1);
}

static const Frame *show(Rig *rig)
{
    transport_frame(&rig->transport, &rig->motion, 0, 1, &rig->frame);
    return &rig->frame;
}

static void a_seek_back_into_a_hold_shows_it_held(void **state)
{
    Transport *transport = watch(*state);
    tick(transport, 10000);
    transport_seek(transport, 7500);
    const Frame *frame = show(*state);
    assert_int_equal(frame->notes.items->state, STATE_HOLDING);
    assert_near(frame->notes.items->tail_pos, 0.5, 1e-12);
    assert_true(frame->keys[0].down);
    tick(transport, 8000);
    assert_int_equal(show(*state)->totals.counts[GRADE_PERFECT], 2);
}

static void seeks_across_a_chord_and_the_end_keep_the_combo(void **state)
{
    Transport *transport = watch(*state);
    for (int i = 0; i < 3; i++) {
        transport_seek(transport, 8999);
        assert_int_equal(show(*state)->totals.combo, 2);
        transport_seek(transport, 9000);
        assert_int_equal(show(*state)->totals.combo, 5);
        transport_seek(transport, 1e6);
        tick(transport, 1e6 + 10);
        assert_true(transport->paused);
        assert_int_equal(show(*state)->score, 1000000);
    }
    transport_resume(transport);
    assert_near(transport->ms, transport->start_ms, 0);
}

static Transport *pause_within_the_hold(Rig *rig)
{
    Transport *transport = play(rig);
    key(transport, 5000, 0, true);
    tick(transport, 6000);
    transport_pause(transport);
    key(transport, 6000, 0, false);
    transport_resume(transport);
    return transport;
}

static void a_key_released_in_a_pause_is_up_afterwards(void **state)
{
    Transport *transport = pause_within_the_hold(*state);
    tick(transport, 5999);
    assert_true(run_key_is_down(&transport->live, 0));
    tick(transport, 6001);
    assert_false(show(*state)->keys[0].down);
    assert_int_equal(show(*state)->totals.counts[GRADE_MISS], 1);
}

static void a_hold_can_be_taken_again_in_the_run_up(void **state)
{
    Transport *transport = pause_within_the_hold(*state);
    assert_near(transport->ms, 4500, 0);
    const Frame *frame = show(*state);
    assert_int_equal(frame->notes.items->state, STATE_HOLDING);
    assert_near(frame->notes.items->tail_pos, 3.5, 1e-12);
    key(transport, 5500, 0, true);
    key(transport, 8000, 0, false);
    assert_int_equal(show(*state)->totals.counts[GRADE_PERFECT], 2);
    assert_int_equal(transport->live.keys[0].count, 1);
}

static void the_intro_is_skipped_and_a_retry_starts_afresh(void **state)
{
    Transport *transport = play(*state);
    transport_skip_intro(transport);
    assert_near(transport->ms, 3000, 0);
    assert_false(transport_can_skip_intro(transport));
    tick(transport, 12100);
    assert_false(transport_is_finished(transport));
    tick(transport, 14000);
    assert_true(transport_is_finished(transport));
    transport_retry(transport);
    assert_near(transport->ms, 0, 0);
    assert_int_equal(transport->live.log.count, 0);
}

static void taking_over_leaves_earlier_notes_to_autoplay(void **state)
{
    Transport *transport = watch(*state);
    tick(transport, 7000);
    transport_take_over(transport);
    assert_false(run_setup_sets_records(&transport->live.setup));
    Heard heard = {0};
    heard_list(&heard, transport_run(transport), (HeardOptions){0}, 0);
    assert_int_equal(heard.schedule.strikes.count, 1);
    key(transport, 9000, 1, true);
    tick(transport, 9500);
    const Frame *frame = show(*state);
    assert_int_equal(run_totals_at(&transport->live, 9500).counts[GRADE_PERFECT], 3);
    assert_int_equal(frame->totals.counts[GRADE_PERFECT], 1);
    assert_near(frame->accuracy, 1.0 / 3, 1e-12);

    transport_hand_back(transport);
    assert_int_equal(show(*state)->totals.combo, 5);
    heard_list(&heard, transport_run(transport), (HeardOptions){0}, 0);
    assert_int_equal(heard.schedule.strikes.count, 5);
    heard_free(&heard);
}

static void a_new_run_shows_autoplays_past_in_its_first_frame(void **state)
{
    Transport *transport = watch(*state);
    tick(transport, 7500);
    transport_take_over(transport);
    const Frame *frame = show(*state);
    assert_int_equal(frame->notes.items->state, STATE_HOLDING);
    assert_int_equal(frame->judged, 1);

    transport_set_loop(transport, (Range){11500, 12500});
    assert_int_equal(show(*state)->judged, 5);
}

static void a_loop_comes_round_with_a_run_up(void **state)
{
    Transport *transport = watch(*state);
    transport_set_loop(transport, (Range){8500, 9500});
    tick(transport, 9501);
    assert_near(transport->ms, 7000, 0);

    transport_take_over(transport);
    key(transport, 9000, 2, true);
    tick(transport, 10000);
    assert_int_equal(transport->passes, 1);
    assert_int_equal(transport->last_pass.counts[GRADE_MISS], 2);
    assert_true(transport->ms < 8500 && transport->clock_changed);
    assert_false(transport_is_finished(transport));
}

static void hit_chord(Transport *transport, uint8_t lanes)
{
    transport->clock_changed = false;
    for (uint8_t lane = 1; lane <= lanes; lane++)
        key(transport, 9000, lane, true);
    for (uint8_t lane = 1; lane <= lanes; lane++)
        key(transport, 9050, lane, false);
    tick(transport, 9300);
}

static void practice_scores_only_the_players_notes_and_speeds_up_after_a_good_pass(void **state)
{
    Transport *transport = play(*state);
    transport_set_loop(transport, (Range){8500, 9500});
    transport->speed_up_above = 0.9;
    assert_int_equal(show(*state)->score, 0);
    hit_chord(transport, 2);
    assert_int_equal(show(*state)->score, 666666);
    tick(transport, 10500);
    require(transport->passes == 1 && transport->live.setup.rate == 1);

    hit_chord(transport, 3);
    require(show(*state)->score == 1000000 && show(*state)->totals.combo == 3);
    tick(transport, 10500);
    require(transport->passes == 2 && transport->live.setup.rate == 1.05);

    // A pass with no notes proves nothing.
    transport_move_loop(transport, (Range){10000, 11000});
    tick(transport, 12000);
    require(transport->passes == 3 && transport->live.setup.rate == 1.05);
}

static void a_loop_is_steered_within_its_limits(void **state)
{
    Transport *transport = play(*state);
    transport_set_loop(transport, (Range){8500, 9500});
    transport_pause(transport);
    const Range moves[][2] = {{{9500, 9500}, {9500, 10500}},
                              {{9500, 9000}, {8000, 9000}},
                              {{0, 99000}, {5000, 12000}},
                              {{12000, 12000}, {11000, 12000}}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        transport_move_loop(transport, moves[i][0]);
        const RunSetup *setup = &transport->live.setup;
        require(setup->from_ms == moves[i][1].low && setup->to_ms == moves[i][1].high);
        require(transport->paused && transport->ms == setup->from_ms - 2000);
    }
    transport_step_rate(transport, -30);
    require(transport->live.setup.rate == RATE_MIN && transport->paused);
}

// Feeds the keys as a loop would, with frames this far apart, and stalls if `random` is given.
static Run play_through(const Chart *chart, const KeyEvents *events, double frame_ms, GRand *random)
{
    Transport transport;
    transport_play(&transport, chart, run_setup_default());
    transport.clock_changed = false;
    size_t next = 0;
    for (double ms = transport.ms; !transport_is_finished(&transport);) {
        ms += random ? g_rand_double(random) * g_rand_double(random) * 900 : frame_ms;
        for (; next < events->count && events->items[next].ms <= ms; next++)
            transport_key(&transport, events->items[next]);
        transport_follow_clock(&transport, ms);
    }
    return transport_take_run(&transport);
}

static Run save_and_reload(const Run *run)
{
    char *folder = test_make_folder();
    g_autofree char *path = g_build_filename(folder, "replay.json", NULL);
    KeyEvents events = {0};
    run_list_events(run, &events);
    Play played = play_of_run(run, 0);
    Run reloaded;
    Error err;
    assert_ok(replay_save(path, &played, &events, &err), &err);
    assert_ok(replay_load_run(path, run->chart, &reloaded, &err), &err);
    play_free(&played);
    ARRAY_FREE(&events);
    test_remove_folder(folder);
    return reloaded;
}

TEST(frame_rate_and_stalls_never_change_the_log)
{
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        test_chart_random(&chart, random, 300);
        KeyEvents events = {0};
        test_sloppy_events(&chart, random, &events);
        Run runs[4] = {play_through(&chart, &events, 1000.0 / 30, NULL),
                       play_through(&chart, &events, 1, NULL),
                       play_through(&chart, &events, 0, random)};
        runs[3] = save_and_reload(&runs[2]);
        for (size_t i = G_N_ELEMENTS(runs); i-- > 0;) {
            assert_same_logs(&runs[0], &runs[i]);
            run_free(&runs[i]);
        }
        ARRAY_FREE(&events);
        chart_free(&chart);
    }
}

TEST(seeking_shows_what_playing_showed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    Chart chart;
    test_chart_random(&chart, random, 300);
    Motion motion;
    motion_build(&motion, &chart);
    KeyEvents events = {0};
    test_sloppy_events(&chart, random, &events);
    Transport live, replay;
    transport_play(&live, &chart, run_setup_default());
    transport_watch(&replay, &chart, run_setup_default(), &events);
    live.clock_changed = false;

    Frame played = {0}, sought = {0};
    size_t next = 0;
    for (int whole_ms = -1000; whole_ms < 31000; whole_ms += 37) {
        double ms = whole_ms + 0.9995; // Just before a step, where no key can be stamped.
        for (; next < events.count && events.items[next].ms <= ms; next++)
            transport_key(&live, events.items[next]);
        run_advance(&live.live, whole_ms + 1);
        frame_build(&played, &live.live, &motion, frame_time_at(ms, 1));
        transport_seek(&replay, g_rand_double_range(random, -5000, 50000));
        transport_frame(&replay, &motion, 0, 1, &sought);
        transport_seek(&replay, ms);
        transport_frame(&replay, &motion, 0, 1, &sought);
        assert_same_frames(&played, &sought);
    }
    frame_free(&played);
    frame_free(&sought);
    transport_free(&live);
    transport_free(&replay);
    ARRAY_FREE(&events);
    motion_free(&motion);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_seek_back_into_a_hold_shows_it_held, set_up, tear_down),
        cmocka_unit_test_setup_teardown(seeks_across_a_chord_and_the_end_keep_the_combo, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_key_released_in_a_pause_is_up_afterwards, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_hold_can_be_taken_again_in_the_run_up, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_intro_is_skipped_and_a_retry_starts_afresh, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(taking_over_leaves_earlier_notes_to_autoplay, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_new_run_shows_autoplays_past_in_its_first_frame, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_loop_comes_round_with_a_run_up, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            practice_scores_only_the_players_notes_and_speeds_up_after_a_good_pass, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_loop_is_steered_within_its_limits, set_up, tear_down),
        cmocka_unit_test(frame_rate_and_stalls_never_change_the_log),
        cmocka_unit_test(seeking_shows_what_playing_showed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
