// replay_review_test.c: going from miss to miss, and zooming the timeline.
#include <SDL.h>

#include "support/preview_rig.h"

static void keys_go_from_miss_to_miss(void **state)
{
    PreviewRig *rig = *state;
    ChartRequest request = chart_request_make(rig->path, 0);
    request.paused = true;
    request.replay_path = test_write_file(
        rig->home, "replay.json",
        "{\"format\": 1, \"rate\": 1, \"events\": [[5000, 0, 1], [5050, 0, 0], [10000, 2, 1],"
        "[11000, 2, 0], [60000, 3, 1], [60050, 3, 0]]}");
    preview_rig_reopen(rig, request);
    const double run_up_ms = 1200;
    game_press(&rig->app, SDLK_HOME);
    game_press(&rig->app, SDLK_m);
    assert_near(rig->transport->ms, 5250 + 127 - run_up_ms, 1e-3);
    game_press(&rig->app, SDLK_m);
    assert_near(rig->transport->ms, 11000 - run_up_ms, 1e-3);
    for (int again = 0; again < 2; again++) {
        game_press_with(&rig->app, SDLK_m, KMOD_SHIFT);
        assert_near(rig->transport->ms, 5250 + 127 - run_up_ms, 1e-3);
    }
}

static void the_zoomed_timeline_follows_the_time(void **state)
{
    PreviewRig *rig = *state;
    const Range *span = &rig->preview->timeline.span_ms;
    double whole_ms = span->high - span->low;
    for (int step = 0; step < 3; step++)
        game_press(&rig->app, SDLK_z);
    assert_near(span->high - span->low, whole_ms / 8, 1e-6);
    assert_near((span->low + span->high) / 2, RIG_START_MS, 1e-6);
    game_press(&rig->app, SDLK_END);
    assert_near(span->high, rig->transport->end_ms, 1e-6);
    assert_near(span->high - span->low, whole_ms / 8, 1e-6);
    for (int step = 0; step < 5; step++)
        game_press_with(&rig->app, SDLK_z, KMOD_SHIFT);
    assert_near(span->high - span->low, whole_ms, 0);
}

static void a_dropped_replay_is_watched_unless_it_is_another_charts(void **state)
{
    PreviewRig *rig = *state;
    g_autofree char *other = test_write_file(rig->home, "other.json",
                                             "{\"format\": 1, \"hash\": \"0\", \"events\": []}");
    game_drop(&rig->app, other);
    require(!rig->transport->is_replay && rig->transport->ms == RIG_START_MS);
    g_autofree char *own = test_write_file(
        rig->home, "own.json", "{\"format\": 1, \"rate\": 1.5, \"events\": [[5000, 0, 1]]}");
    game_drop(&rig->app, own);
    const Run *run = transport_run(rig->transport);
    require(rig->transport->is_replay && run->setup.rate == 1.5 && !rig->transport->paused);
    assert_int_equal(run_totals_at(run, INFINITY).counts[GRADE_PERFECT], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PREVIEW_TEST(keys_go_from_miss_to_miss),
        PREVIEW_TEST(the_zoomed_timeline_follows_the_time),
        PREVIEW_TEST(a_dropped_replay_is_watched_unless_it_is_another_charts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
