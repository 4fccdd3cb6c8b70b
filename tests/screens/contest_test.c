// Stakes and rule sets in the whole game, from the play screen to the results.
#include <SDL.h>

#include "support/game.h"

static const char CHART[] = "{\"format\": 1, \"title\": \"Qux\", \"lanes\": 4, \"notes\": ["
                            "{\"ms\": 0, \"lane\": 0}, {\"ms\": 60000, \"lane\": 1}]}";

static int open_on_settings(void **state)
{
    game_open(&game_set_up(state)->app, (Request){.screen = SCREEN_SETTINGS});
    return 0;
}

static char *write_chart(void **state)
{
    return test_write_file(((GameFixture *)*state)->home, "qux.json", CHART);
}

static void push(App *app, Request request)
{
    Error err;
    assert_ok(stack_apply(&app->stack, (Transition){TRANSITION_PUSH, request}, &err), &err);
}

static void a_lost_play_restarts_while_attended_and_is_then_kept_as_failed(void **state)
{
    App *app = game_of(state);
    app->settings.rules = RULES_QUAVER;
    app->settings.stakes = (Stakes){.ending = ENDS_AT_MISS, .restarts = true};
    g_autofree char *path = write_chart(state);
    Request request = {.screen = SCREEN_PLAY, .chart = chart_request_make(path, 0)};
    request.chart.setup.rate = RATE_MAX;
    push(app, request);
    game_await_title(app, "*lead-in");
    game_key(app, SDLK_k, true);
    game_key(app, SDLK_k, false);
    game_await_title(app, "*paused");
    game_await_title(app, "*lead-in");
    game_await_title(app, "*Results*");

    Plays plays;
    Error err;
    assert_ok(scores_of_chart(app->context.scores, NULL, RULES_QUAVER, &plays, &err), &err);
    assert_int_equal(plays.count, 1);
    const Play *play = &plays.items[0];
    require(play->lamp == LAMP_FAILED && play->setup.rules == RULES_QUAVER);
    require(!play_sets_record(play) && totals_judged(&play->totals) == 1);
    plays_free(&plays);
}

static void tab_shows_a_play_under_each_rule_set(void **state)
{
    App *app = game_of(state);
    g_autofree char *path = write_chart(state);
    KeyEvents events = {0};
    ARRAY_PUSH(&events, (KeyEvent){0, 0, true});
    ARRAY_PUSH(&events, (KeyEvent){60065, 1, true});
    push(app, game_results_request(app, path, &events));
    ARRAY_FREE(&events);
    // One note exact and one 65 ms late: (305 + 200) / 610; (640 + 200 + 16 √92) / 1280;
    // (100 + 65) / 200; and (2 + 0) / 4.
    const char *const titles[] = {"* 827868", "* 776146", "* 825000", "* 500000", "* 827868"};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        game_await_title(app, titles[i]);
        game_press(app, SDLK_TAB);
    }
}

#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, open_on_settings, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_lost_play_restarts_while_attended_and_is_then_kept_as_failed),
        GAME_TEST(tab_shows_a_play_under_each_rule_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
