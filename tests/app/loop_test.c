// loop_test.c: what the loop does about devices, focus, text input and time stamps.
#include <SDL.h>

#include "draw/widgets/state.h"
#include "screens/shared/session.h"
#include "support/game.h"

static int start_with(void **state, const char *stage)
{
    GameFixture *fixture = game_set_up(state);
    g_autofree char *text =
        g_strdup_printf("{\"format\": 1, \"title\": \"Long\", \"lanes\": 4, %s \"notes\": "
                        "[{\"ms\": 0, \"lane\": 0}, {\"ms\": 600000, \"lane\": 0}]}",
                        stage);
    g_autofree char *chart = test_write_file(fixture->home, "long.json", text);
    game_open(&fixture->app,
              (Request){.screen = SCREEN_PLAY, .chart = chart_request_make(chart, 0)});
    return 0;
}

static int start_a_song(void **state)
{
    return start_with(state, "");
}

static int start_far_to_the_right(void **state)
{
    return start_with(state, "\"camera\": {\"x\": {\"value\": -5}},");
}

static void require_pause_then_resume(App *app)
{
    game_await_title(app, "Notefall - Play - Long - paused");
    game_press(app, SDLK_ESCAPE);
    game_await_title(app, "Notefall - Play - Long - playing");
}

// SDL's disk driver reports its device lost when a write fails.
static void connect_audio_to(App *app, const char *file)
{
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", file, true);
    audio_reopen(app->context.audio, app->output);
}

static void losing_the_audio_device_pauses_and_recovers(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    connect_audio_to(app, "/dev/full");
    g_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
    require_pause_then_resume(app);
    assert_null(audio_problem(app->context.audio));
}

static void sound_returns_with_a_device_that_was_away_for_a_while(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    connect_audio_to(app, "/dev/full");
    g_setenv("SDL_DISKAUDIOFILE", "/dev/full/unplugged", true);
    game_await_title(app, "* - paused");
    assert_non_null(audio_problem(app->context.audio));

    g_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
    app->audio_retry_ms = 0;
    Error err;
    for (int step = 0; step < 100 && audio_problem(app->context.audio); step++)
        assert_ok(app_step(app, &err), &err);
    assert_null(audio_problem(app->context.audio));
    require_pause_then_resume(app);
}

static void a_device_that_keeps_failing_leaves_the_song_playable(void **state)
{
    App *app = game_of(state);
    connect_audio_to(app, "/dev/full");
    game_await_title(app, "* - paused");
    while (!audio_problem(app->context.audio))
        game_settle(app);
    app->audio_retry_ms = INFINITY; // Or the next try could fall just as the song is resumed.
    game_settle(app);
    require_pause_then_resume(app);
}

static GBytes *picture_of(const App *app)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(app->window.window);
    // The lower half: toasts are in the upper.
    size_t half = (size_t)surface->pitch * (size_t)(surface->h / 2);
    return g_bytes_new((const char *)surface->pixels + half, half);
}

static void losing_the_render_device_pauses_and_recovers(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    game_send(app, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    game_await_title(app, "* - paused");

    g_autoptr(GBytes) before = picture_of(app);
    SDL_FillRect(SDL_GetWindowSurface(app->window.window), NULL, 0);
    game_send(app, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    g_autoptr(GBytes) after = picture_of(app);
    require(g_bytes_equal(before, after));
    require_pause_then_resume(app);
}

static void a_paused_track_moves_over_for_a_toast_that_has_no_room(void **state)
{
    App *app = game_of(state);
    const Session *session = app->stack.screens.items[0].self; // The play screen begins with it.
    const Ui *ui = app->context.ui;
    SDL_SetWindowSize(app->window.window, 640, 1000);
    app->settings.appearance.lane_width = 1.5;
    game_await_title(app, "* - playing");
    game_press(app, SDLK_ESCAPE);
    ui_toast(app->context.ui, TOAST_ERROR, "Something that takes a good deal of room to say.");
    game_settle(app);
    Rect track = playfield_track(session->playfield), toast = ARRAY_LAST(&ui->toasts).rect;
    require(toast.w > 0 && toast.x >= track.x + track.w);
    game_press(app, SDLK_ESCAPE);
    require(playfield_track(session->playfield).x > track.x);
}

static void a_toast_keeps_off_a_track_that_the_stage_has_moved(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    const Session *session = app->stack.screens.items[0].self;
    ui_toast(app->context.ui, TOAST_ERROR, "Something to say.");
    game_settle(app);
    Rect track = playfield_track(session->playfield);
    Rect toast = ARRAY_LAST(&app->context.ui->toasts).rect;
    require(playfield_spread(session->playfield).low > track.x + track.w);
    require(toast.w > 0 && toast.x + toast.w <= track.x);
}

static void losing_focus_pauses(void **state)
{
    App *app = game_of(state);
    game_send(
        app, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    require_pause_then_resume(app);
}

static void the_screensaver_is_held_off_only_while_a_song_runs(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    require(!SDL_IsScreenSaverEnabled());
    game_press(app, SDLK_ESCAPE);
    require(SDL_IsScreenSaverEnabled());
}

static void text_input_is_on_only_while_a_field_has_the_keyboard(void **state)
{
    App *app = game_of(state);
    require(!SDL_IsTextInputActive());
    game_press(app, SDLK_ESCAPE);
    game_press(app, SDLK_o);
    game_await_title(app, "Notefall - Settings - *");
    require(SDL_IsTextInputActive());
    game_press(app, SDLK_ESCAPE);
    game_await_title(app, "Notefall - Play - *");
    require(!SDL_IsTextInputActive());
}

static void a_key_let_go_on_another_screen_is_not_left_down(void **state)
{
    App *app = game_of(state);
    const Session *session = ARRAY_LAST(&app->stack.screens).self; // The screen begins with it.
    game_await_title(app, "* - playing");
    game_key(app, SDLK_j, true);
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_await_title(app, "Notefall - Settings - *");
    game_key(app, SDLK_j, false);
    game_press(app, SDLK_ESCAPE);
    require_pause_then_resume(app);
    while (session->transport.running_up)
        game_settle(app);
    assert_false(run_key_is_down(&session->transport.live, 2));
}

// Another copy of the game holds the lock, so a frame that saved would wait for seconds and fail.
static void no_frame_waits_for_the_settings_to_be_saved(void **state)
{
    App *app = game_of(state);
    game_await_title(app, "* - playing");
    int lock;
    Error err;
    assert_ok(folder_lock(app->settings.path, &lock, &err), &err);
    SDL_Keysym f4 = {.sym = SDLK_F4, .scancode = SDL_SCANCODE_F4};
    for (int i = 0; app->settings.speed < 2.5; i++) {
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = i > 0, .keysym = f4}});
        assert_ok(app_step(app, &err), &err);
    }
    require(saver_is_busy(&app->saver, &app->context));
    folder_unlock(lock);
    game_settle(app);

    Settings saved;
    assert_ok(settings_load(&saved, app->user_folder, &err), &err);
    assert_near(saved.speed, app->settings.speed, 1e-9);
    settings_free(&saved);
}

static void a_screen_that_cannot_open_leaves_the_one_beneath(void **state)
{
    App *app = game_of(state);
    Error err;
    assert_ok(
        stack_apply(&app->stack,
                    GO_PUSH(.screen = SCREEN_PREVIEW, .chart = chart_request_make("gone.json", 0)),
                    &err),
        &err);
    assert_int_equal(app->stack.screens.count, 1);
    require(!stack_apply(
        &app->stack,
        GO_REPLACE(.screen = SCREEN_PREVIEW, .chart = chart_request_make("gone.json", 0)), &err));
    assert_contains(err.message, "gone.json");
}

// Most keys wait for a slow frame, the server's clock is 50 ppm slow, and it wraps round.
TEST(key_stamps_follow_the_servers_clock_however_late_they_are_fetched)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    ServerClock clock = {0};
    double true_ms = 5000;
    for (int i = 0; i < 20000; i++) {
        true_ms += g_rand_double_range(random, 10, 200);
        uint32_t server_ms = (uint32_t)(uint64_t)(true_ms * (1 - 5e-5) + UINT32_MAX - 600000);
        double fetched_ms = true_ms + (i % 4 ? g_rand_double_range(random, 0, 16) : 0.1);
        double stamp_ms = server_clock_map(&clock, server_ms, fetched_ms);
        require(stamp_ms <= fetched_ms);
        assert_near(stamp_ms, true_ms, i < 50 ? 1.7 : 1.2);
    }
}

TEST(a_jump_of_the_servers_clock_is_not_believed)
{
    ServerClock clock = {0};
    server_clock_map(&clock, 1000000, 50);
    assert_near(server_clock_map(&clock, 10, 150), 150, 0);
    assert_near(server_clock_map(&clock, 9000000, 250), 250, 0);
    assert_near(server_clock_map(&clock, 9000100, 360), 350.5, 0.02);
}

#define IN_A_SONG(test) cmocka_unit_test_setup_teardown(test, start_a_song, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_SONG(losing_the_audio_device_pauses_and_recovers),
        IN_A_SONG(sound_returns_with_a_device_that_was_away_for_a_while),
        IN_A_SONG(a_device_that_keeps_failing_leaves_the_song_playable),
        IN_A_SONG(losing_the_render_device_pauses_and_recovers),
        IN_A_SONG(a_paused_track_moves_over_for_a_toast_that_has_no_room),
        cmocka_unit_test_setup_teardown(a_toast_keeps_off_a_track_that_the_stage_has_moved,
                                        start_far_to_the_right, game_tear_down),
        IN_A_SONG(losing_focus_pauses),
        IN_A_SONG(the_screensaver_is_held_off_only_while_a_song_runs),
        IN_A_SONG(text_input_is_on_only_while_a_field_has_the_keyboard),
        IN_A_SONG(a_key_let_go_on_another_screen_is_not_left_down),
        IN_A_SONG(no_frame_waits_for_the_settings_to_be_saved),
        IN_A_SONG(a_screen_that_cannot_open_leaves_the_one_beneath),
        cmocka_unit_test(key_stamps_follow_the_servers_clock_however_late_they_are_fetched),
        cmocka_unit_test(a_jump_of_the_servers_clock_is_not_believed),
    };
    return cmocka_run_group_tests_name("loop", tests, NULL, NULL);
}
