// menus_test.c: the settings, calibration and results screens, by keyboard and by mouse.
#include <SDL.h>

#include "draw/widgets/state.h"
#include "play/calibration.h"
#include "screens/shared/session.h"
#include "screens/shared/song_actions.h"
#include "support/game.h"

static int open_settings(void **state)
{
    GameFixture *fixture = game_set_up(state);
    game_open(&fixture->app, (Request){.screen = SCREEN_SETTINGS});
    return 0;
}

static void the_speed_is_typed_in_any_games_numbers(void **state)
{
    App *app = game_of(state);
    const struct {
        const char *typed;
        double ms_in_sight;
    } rows[] = {{"2,5", 400},
                {"500", 500},
                {"28", 11485 / 28.0},
                {"33", 12870 / 33.0},
                {"700", 376875 / 700.0}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_int_equal(app->settings.appearance.speed_unit, i);
        game_type(app, rows[i].typed);
        game_press(app, SDLK_DOWN, SDLK_RIGHT, SDLK_UP);
        assert_near(1000 / app->settings.speed, rows[i].ms_in_sight, 1e-9);
    }
}

static void a_bad_number_changes_nothing_and_a_large_one_stops_at_the_end(void **state)
{
    App *app = game_of(state);
    double usual = app->settings.speed;
    game_type(app, "3x");
    game_press(app, SDLK_RETURN);
    game_type(app, "4");
    game_press(app, SDLK_ESCAPE);
    assert_near(app->settings.speed, usual, 0);
    game_type(app, "1e9");
    game_press(app, SDLK_RETURN);
    assert_near(app->settings.speed, SPEED_MAX, 0);
    game_press(app, SDLK_DELETE);
    assert_near(app->settings.speed, usual, 0);
}

static void the_mouse_works_tabs_controls_and_hints_and_changes_are_saved(void **state)
{
    App *app = game_of(state);
    game_click(app, (Point){200, 94});
    game_await_title(app, "* - Skin");
    game_click(app, (Point){690, 444});
    game_click(app, (Point){720, 544});
    game_click(app, (Point){60, canvas_bounds(app->context.canvas).h - 24});
    require(!app_is_running(app));

    Settings saved;
    Error err;
    assert_ok(settings_load(&saved, app->user_folder, &err), &err);
    assert_int_equal(saved.appearance.skin, SKIN_ARROWS);
    assert_true(saved.appearance.colour_blind_safe);
    settings_free(&saved);
}

static void the_first_page_leads_to_the_keys_and_the_skin(void **state)
{
    App *app = game_of(state);
    game_go_to_setting(app, "Keys for");
    game_press(app, SDLK_RETURN);
    assert_string_equal(app->context.title, "Keys");
    game_press_with(app, SDLK_TAB, KMOD_LSHIFT);
    game_press(app, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    assert_string_equal(app->context.title, "Skin");
}

static void folders_are_dropped_walked_to_and_removed(void **state)
{
    App *app = game_of(state);
    const Paths *folders = &app->settings.folders;
    g_free(test_write_file(app->user_folder, "Dropped/note.txt", ""));
    g_free(test_write_file(app->user_folder, "Games/曲/note.txt", ""));
    g_autofree char *dropped = g_build_filename(app->user_folder, "Dropped", NULL);
    g_autofree char *typed = g_build_filename(app->user_folder, "gam", NULL);
    game_drop(app, dropped);
    game_press(app, SDLK_RETURN);
    game_type(app, typed);
    game_press(app, SDLK_RETURN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_RETURN);
    assert_int_equal(folders->count, 2);
    assert_contains(folders->items[1], "/Games/曲");

    game_press(app, SDLK_DELETE);
    assert_int_equal(folders->count, 1);
    assert_string_equal(folders->items[0], dropped);
}

// The clock is set for each tap, so the test need not last as long as they do. One is a slip,
// and there are three too many.
static void tap_along(App *app, double late_ms)
{
    game_press(app, SDLK_RETURN);
    OpenScreen top = ARRAY_LAST(&app->stack.screens);
    for (int beat = 0; beat < CALIBRATION_TAPS + 3; beat++) {
        audio_play(app->context.audio, beat * CALIBRATION_BEAT_MS + late_ms + (beat == 5 ? 200 : 0),
                   (Pace){.rate = 1});
        require(top.screen->event(top.self, &(SDL_Event){.key = {.type = SDL_KEYDOWN}},
                                  ui_now_ms(app->context.ui)));
        if (beat >= CALIBRATION_TAPS)
            game_settle(app);
    }
    game_await_title(app, "* - done");
    game_press(app, SDLK_RETURN);
}

static void calibration_sets_both_offsets(void **state)
{
    App *app = game_of(state);
    game_go_to_setting(app, "Find both offsets");
    game_press(app, SDLK_RETURN);
    game_await_title(app, "Notefall - Calibration - Audio - ready");
    tap_along(app, 70);
    game_await_title(app, "* Visual - ready");
    tap_along(app, -20);
    game_await_title(app, "Notefall - Settings - Sound");
    assert_near(app->settings.audio_offset_ms, 70, 0);
    assert_near(app->settings.visual_offset_ms, -20, 0);
}

// Of forty taps, a second apart, the player is 25 ms late for all but one, which is missed.
static void show_results(App *app)
{
    g_autoptr(GString) json =
        g_string_new("{\"format\": 1, \"title\": \"Late\", \"lanes\": 1, \"notes\": [");
    KeyEvents events = {0};
    for (int i = 0; i < 40; i++) {
        g_string_append_printf(json, "{\"ms\": %d, \"lane\": 0}%s", 1000 * i, i < 39 ? "," : "]}");
        if (i == 30)
            continue;
        ARRAY_PUSH(&events, (KeyEvent){1000.0 * i + 25, 0, true});
        ARRAY_PUSH(&events, (KeyEvent){1000.0 * i + 75, 0, false});
    }
    g_autofree char *path = test_write_file(app->user_folder, "late.json", json->str);
    Error err;
    assert_ok(stack_apply(&app->stack,
                          (Transition){TRANSITION_PUSH, game_results_request(app, path, &events)},
                          &err),
              &err);
    ARRAY_FREE(&events);
    game_await_title(app, "Notefall - Results - Late - *");
}

static void one_key_sets_the_charts_offset_and_takes_it_back(void **state)
{
    App *app = game_of(state);
    show_results(app);
    Plays plays = {0};
    Error err;
    assert_ok(scores_list(app->context.scores, NULL, &plays, &err), &err);
    game_press(app, SDLK_o);
    assert_near(scores_chart_offset_ms(app->context.scores, &plays.items[0].hash), 25, 0);
    game_press(app, SDLK_o);
    assert_near(scores_chart_offset_ms(app->context.scores, &plays.items[0].hash), 0, 0);
    plays_free(&plays);
}

static void results_lead_to_the_replay_practice_and_a_retry(void **state)
{
    App *app = game_of(state);
    show_results(app);
    game_press(app, SDLK_w);
    game_await_title(app, "Notefall - Preview - Late - playing");
    game_press(app, SDLK_ESCAPE, SDLK_p);
    game_await_title(app, "Notefall - Play - Late - playing");
    const Session *session = ARRAY_LAST(&app->stack.screens).self; // The screen begins with it.
    Range loop = session->transport.loop;
    require(session->transport.looping && loop.low > 21000 && loop.low <= 30000 &&
            loop.high >= 30000);
    require(audio_song_ms(app->context.audio, ui_now_ms(app->context.ui)) > 21000);
    game_press(app, SDLK_ESCAPE, SDLK_q, SDLK_r);
    game_await_title(app, "Notefall - Play - Late - *");
    assert_int_equal(app->stack.screens.count, 2);
}

static void the_players_own_retry_key_works_in_the_results(void **state)
{
    App *app = game_of(state);
    show_results(app);
    song_action_rebind(&app->context, SONG_RETRY, (Shortcut){SDLK_F2, 0});
    game_press(app, SDLK_BACKQUOTE);
    assert_ptr_equal(ARRAY_LAST(&app->stack.screens).screen, &RESULTS_SCREEN);
    game_press(app, SDLK_F2);
    assert_ptr_equal(ARRAY_LAST(&app->stack.screens).screen, &PLAY_SCREEN);
}

static void a_target_is_typed_and_set_by_one_enter(void **state)
{
    App *app = game_of(state);
    show_results(app);
    Plays plays = {0};
    Error err;
    assert_ok(scores_list(app->context.scores, NULL, &plays, &err), &err);
    const ChartHash *hash = &plays.items[0].hash;
    game_press(app, SDLK_t, SDLK_RETURN);
    assert_near(scores_chart_target(app->context.scores, hash), 0.95, 1e-9);
    game_press(app, SDLK_t);
    game_type(app, "97.5");
    game_press(app, SDLK_RETURN);
    assert_near(scores_chart_target(app->context.scores, hash), 0.975, 1e-9);
    plays_free(&plays);
}

static void a_replay_dropped_on_the_results_is_watched(void **state)
{
    App *app = game_of(state);
    g_autofree char *osr = test_write_file(app->user_folder, "a.osr", "");
    game_drop(app, osr);
    assert_contains(app->context.ui->toasts.items[0].text, "on song select");

    show_results(app);
    ARRAY_PUSH(&app->settings.folders, g_build_filename(app->user_folder, "late.json", NULL));
    OpenScreen settings = app->stack.screens.items[0]; // As after `notefall play`: none beneath.
    settings.screen->close(settings.self);
    app->stack.screens.items[0] = app->stack.screens.items[--app->stack.screens.count];
    Plays plays = {0};
    Error err;
    assert_ok(scores_list(app->context.scores, NULL, &plays, &err), &err);
    game_drop(app, plays.items[0].replay_path);
    game_await_title(app, "Notefall - Preview - Late - *");
    plays_free(&plays);
}

#define IN_SETTINGS(test) cmocka_unit_test_setup_teardown(test, open_settings, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SETTINGS(the_speed_is_typed_in_any_games_numbers),
        IN_SETTINGS(a_bad_number_changes_nothing_and_a_large_one_stops_at_the_end),
        IN_SETTINGS(the_mouse_works_tabs_controls_and_hints_and_changes_are_saved),
        IN_SETTINGS(the_first_page_leads_to_the_keys_and_the_skin),
        IN_SETTINGS(folders_are_dropped_walked_to_and_removed),
        IN_SETTINGS(calibration_sets_both_offsets),
        IN_SETTINGS(one_key_sets_the_charts_offset_and_takes_it_back),
        IN_SETTINGS(the_players_own_retry_key_works_in_the_results),
        IN_SETTINGS(a_target_is_typed_and_set_by_one_enter),
        IN_SETTINGS(a_replay_dropped_on_the_results_is_watched),
        IN_SETTINGS(results_lead_to_the_replay_practice_and_a_retry),
    };
    return cmocka_run_group_tests_name("menus", tests, NULL, NULL);
}
