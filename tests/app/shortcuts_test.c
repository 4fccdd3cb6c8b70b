// shortcuts_test.c: what is within reach during a song, and in a practice loop.
#include <SDL.h>
#include <SDL_image.h>

#include "screens/shared/session.h"
#include "support/game.h"

static Session *session_of(App *app)
{
    return app->stack.screens.items[0].self; // The play screen begins with it.
}

static ChartRequest write_chart(const GameFixture *fixture)
{
    g_autofree char *path =
        test_write_file(fixture->home, "long.json",
                        "{\"format\": 1, \"title\": \"Long\", \"lanes\": 4, \"notes\": [{\"ms\": "
                        "0, \"lane\": 0}, {\"ms\": 600000, \"lane\": 0}]}");
    return chart_request_make(path, 0);
}

static int start_a_song(void **state)
{
    GameFixture *fixture = game_set_up(state);
    game_open(&fixture->app, (Request){.screen = SCREEN_PLAY, .chart = write_chart(fixture)});
    game_await_title(&fixture->app, "* - playing");
    return 0;
}

static void start_again(void **state)
{
    App *app = game_of(state);
    app_close(app);
    game_open(app, (Request){.screen = SCREEN_PLAY, .chart = write_chart(*state)});
}

static void the_speed_steps_in_the_players_unit_and_for_its_own_lanes(void **state)
{
    App *app = game_of(state);
    game_press(app, SDLK_ESCAPE, SDLK_o, SDLK_DOWN, SDLK_RIGHT, SDLK_RIGHT, SDLK_DOWN, SDLK_RETURN,
               SDLK_UP, SDLK_UP);
    game_type(app, "28");
    game_press(app, SDLK_RETURN, SDLK_ESCAPE);
    start_again(state);
    game_press(app, SDLK_F4, SDLK_F4);
    game_press_with(app, SDLK_F3, KMOD_LSHIFT);
    assert_near(1000 / session_speed(session_of(app)), 11485 / 29.9, 1e-9);
    assert_near(*settings_speed(&app->settings, 7), 1.6, 0);
}

static void the_charts_offset_and_the_frame_counter_are_kept(void **state)
{
    App *app = game_of(state);
    game_press(app, SDLK_EQUALS, SDLK_EQUALS, SDLK_F10);
    game_press_with(app, SDLK_MINUS, KMOD_RSHIFT);
    assert_near(session_of(app)->clock.lead_ms, 9, 0);
    start_again(state);
    assert_near(session_of(app)->chart_offset_ms, 9, 0);
    require(app->settings.show_frame_rate);
}

static void the_wheel_sets_the_volume_only_with_alt(void **state)
{
    App *app = game_of(state);
    SDL_Event down_twice = {.wheel = {SDL_MOUSEWHEEL, .y = -2, .preciseY = -2}};
    game_send(app, down_twice);
    SDL_SetModState(KMOD_LALT);
    game_send(app, down_twice);
    SDL_SetModState(KMOD_NONE);
    assert_near(app->settings.master_volume, 0.7, 0);
    for (int i = 0; i < 7; i++)
        game_press_with(app, SDLK_PAGEUP, KMOD_RALT);
    assert_near(app->settings.master_volume, 1, 0);
    assert_contains(app->context.title, "playing");
    game_click(app, (Point){640, 300});
    assert_contains(app->context.title, "paused");
}

static void each_screenshot_has_a_file_of_its_own(void **state)
{
    App *app = game_of(state);
    for (int i = 0; i < 2; i++) {
        game_press(app, SDLK_F12);
        screenshots_finish(&app->screenshots, app->context.ui);
    }
    g_autofree char *folder = g_build_filename(app->user_folder, "screenshots", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; files && (name = g_dir_read_name(files)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        SDL_Surface *picture = IMG_Load(path);
        require(picture && picture->w == 1280 && picture->h == 720);
        const char *top = picture->pixels, *middle = top + (size_t)picture->pitch * 360;
        require(memcmp(top, middle, (size_t)picture->pitch) != 0);
        SDL_FreeSurface(picture);
    }
    assert_int_equal(count, 2);
}

static void rebound_keys_swap_and_outlast_the_game(void **state)
{
    App *app = game_of(state);
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_go_to_setting(app, "Shortcuts");
    game_press(app, SDLK_DOWN, SDLK_RETURN, SDLK_SPACE);
    assert_string_equal(app->context.title, "Press a key for Scroll slower");
    game_press(app, SDLK_F4, SDLK_DOWN, SDLK_RETURN, SDLK_LCTRL);
    game_press_with(app, SDLK_TAB, KMOD_LCTRL);
    start_again(state);
    game_press(app, SDLK_F3, SDLK_F4, SDLK_F4, SDLK_F4, SDLK_TAB);
    game_press_with(app, SDLK_TAB, KMOD_RCTRL);
    assert_near(app->settings.speed, 1.4, 1e-9);

    // F3 is now free for a lane, and F4 is not.
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_go_to_setting(app, "Keys");
    game_press(app, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_F4, SDLK_F3);
    assert_int_equal(app->settings.bindings[SCRATCH_NONE][4].inputs[SLOT_KEY][0].code,
                     SDL_SCANCODE_F3);
    game_go_to_setting(app, "Shortcuts");
    game_press(app, SDLK_DOWN, SDLK_DELETE, SDLK_DOWN, SDLK_DELETE);
    require(!*app->settings.shortcuts[0].action && !*app->settings.shortcuts[1].action);
}

static void alt_and_enter_fill_the_screen_unless_enter_plays_a_lane(void **state)
{
    App *app = game_of(state);
    game_press_with(app, SDLK_RETURN, KMOD_LALT);
    assert_true(app->settings.fullscreen);
    app->settings.bindings[SCRATCH_NONE][4].inputs[SLOT_KEY][0] = input_key(SDL_SCANCODE_RETURN);
    game_press_with(app, SDLK_RETURN, KMOD_LALT);
    assert_true(app->settings.fullscreen);
}

static int start_a_loop(void **state)
{
    GameFixture *fixture = game_set_up(state);
    ChartRequest chart = write_chart(fixture);
    chart.loop_from_ms = 100000;
    chart.loop_to_ms = 200000;
    g_free(test_write_file(fixture->home, "settings.json", "{\"speed_up_above\": 90}"));
    game_open(&fixture->app, (Request){.screen = SCREEN_PLAY, .chart = chart});
    game_await_title(&fixture->app, "* - playing");
    return 0;
}

static void a_loop_is_steered_without_leaving_it(void **state)
{
    App *app = game_of(state);
    const Transport *transport = &session_of(app)->transport;
    game_press(app, SDLK_1, SDLK_1, SDLK_2, SDLK_4, SDLK_4, SDLK_4, SDLK_3, SDLK_F5, SDLK_F5,
               SDLK_F5, SDLK_F6);
    require(transport->loop.low == 99000 && transport->loop.high == 202000);
    require(session_of(app)->clock.rate == 0.9 && transport->speed_up_above == 0.9);
    assert_contains(app->context.title, "playing");
}

#define IN_A_SONG(test) cmocka_unit_test_setup_teardown(test, start_a_song, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_SONG(the_speed_steps_in_the_players_unit_and_for_its_own_lanes),
        IN_A_SONG(the_charts_offset_and_the_frame_counter_are_kept),
        IN_A_SONG(the_wheel_sets_the_volume_only_with_alt),
        IN_A_SONG(each_screenshot_has_a_file_of_its_own),
        IN_A_SONG(rebound_keys_swap_and_outlast_the_game),
        IN_A_SONG(alt_and_enter_fill_the_screen_unless_enter_plays_a_lane),
        cmocka_unit_test_setup_teardown(a_loop_is_steered_without_leaving_it, start_a_loop,
                                        game_tear_down),
    };
    return cmocka_run_group_tests_name("shortcuts", tests, NULL, NULL);
}
