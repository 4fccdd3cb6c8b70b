// hearing_test.c: what the game plays as it is played, on SDL's driver that writes it to a file.
// Each sample is one steady level, so the last frame tells exactly which of them are sounding.
#include <SDL.h>
#include <glib/gstdio.h>

#include "base/platform.h"
#include "screens/shared/session.h"
#include "support/game.h"
#include "support/sounds.h"

#define PATIENCE_MS 30000.0

enum { BACKING = 100, LEFT = 1000, RIGHT = 4000 };

static const struct {
    const char *name;
    int16_t level;
} SAMPLES[] = {{"backing.wav", BACKING}, {"left.wav", LEFT}, {"right.wav", RIGHT}};

static const char CHART[] =
    "{'format': 1, 'title': 'Levels', 'lanes': 4, 'sounds': [{'ms': -5000, 'sample': 0}],"
    "'samples': ['backing.wav', 'left.wav', 'right.wav'], 'notes': ["
    "{'ms': 0, 'lane': 3, 'sound': 2}, {'ms': 30000, 'lane': 0, 'sound': 1},"
    "{'ms': 600000, 'lane': 1}]}";

static App *open_chart(void **state, ScreenId screen)
{
    GameFixture *fixture = game_set_up(state);
    g_autofree char *recording = g_build_filename(fixture->home, "heard.raw", NULL);
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", recording, true);
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLES); i++)
        test_write_wav(fixture->home, SAMPLES[i].name, test_level(CD_HZ, 60000, SAMPLES[i].level));
    g_autofree char *text = g_strdelimit(g_strdup(CHART), "'", '"');
    g_autofree char *chart = test_write_file(fixture->home, "levels.json", text);
    game_open(&fixture->app, (Request){.screen = screen, .chart = chart_request_make(chart, 0)});
    fixture->app.settings.master_volume = 1;
    return &fixture->app;
}

static Session *session_of(App *app)
{
    return app->stack.screens.items[0].self; // Both screens begin with it.
}

// To within the ripple of a change of rate.
static void await_level(App *app, int level)
{
    double limit_ms = platform_now_ms() + PATIENCE_MS;
    for (int heard; abs((heard = test_last_recorded()) - level) > 5; game_settle(app))
        if (platform_now_ms() > limit_ms)
            fail_test("%d is heard, not %d", heard, level);
}

static void jump_to(App *app, double song_ms)
{
    session_of(app)->transport.ms = song_ms;
    session_of(app)->transport.clock_changed = true;
    game_settle(app);
}

static void play_the_left_note_only(App *app)
{
    await_level(app, BACKING);
    jump_to(app, 20000);
    game_press(app, SDLK_d);
    await_level(app, BACKING + LEFT);
    while (session_of(app)->transport.live.frontier_ms <=
           session_of(app)->transport.live.keys[0].items[0].down_ms)
        game_settle(app);
}

static void a_press_sounds_a_miss_does_not_and_a_pause_loses_nothing(void **state)
{
    App *app = open_chart(state, SCREEN_PLAY);
    play_the_left_note_only(app);
    jump_to(app, 25000);
    game_press(app, SDLK_ESCAPE);
    await_level(app, 0);
    game_press(app, SDLK_ESCAPE);
    await_level(app, BACKING + LEFT);
}

static void neither_settings_nor_a_retry_reads_anything_again(void **state)
{
    App *app = open_chart(state, SCREEN_PLAY);
    play_the_left_note_only(app);
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLES); i++) {
        g_autofree char *path = g_build_filename(app->user_folder, SAMPLES[i].name, NULL);
        require(g_remove(path) == 0);
    }
    jump_to(app, 25000);
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_await_title(app, "Notefall - Settings*");
    await_level(app, 0);
    game_press(app, SDLK_ESCAPE, SDLK_ESCAPE);
    await_level(app, BACKING + LEFT);
    game_press_with(app, SDLK_r, KMOD_CTRL);
    await_level(app, BACKING);
}

static void a_setting_sounds_the_notes_that_are_missed(void **state)
{
    App *app = open_chart(state, SCREEN_PLAY);
    await_level(app, BACKING);
    jump_to(app, 1000);
    app->settings.note_sounds = NOTE_SOUNDS_ON_TIME;
    await_level(app, BACKING + RIGHT);
}

static void watching_sounds_right_after_a_seek_a_change_of_rate_and_a_loop(void **state)
{
    App *app = open_chart(state, SCREEN_PREVIEW);
    Transport *transport = &session_of(app)->transport;
    transport_seek(transport, 31000);
    await_level(app, BACKING + LEFT + RIGHT);
    session_of(app)->slow_motion = 0.5;
    transport_seek(transport, 62000); // At its own speed, the right sample ended at 30 s.
    await_level(app, 0);
    app->settings.keep_pitch = false;
    transport_seek(transport, 62000);
    await_level(app, LEFT);
    transport_set_loop(transport, (Range){5000, 62100});
    transport_seek(transport, 62000);
    await_level(app, BACKING + RIGHT);
}

static void the_default_stands_in_for_a_device_that_is_gone_with_its_own_offset(void **state)
{
    App *app = open_chart(state, SCREEN_PLAY);
    Settings *settings = &app->settings;
    settings->audio_offset_ms = 12;
    settings_use_device(settings, "Headphones");
    settings->audio_offset_ms = 150;
    g_strlcpy(settings->audio_device, "Headphones", sizeof settings->audio_device);
    game_settle(app);
    assert_true(audio_is_on_stand_in(app->context.audio));
    assert_near(settings->audio_offset_ms, 12, 0);
    await_level(app, BACKING);

    Settings saved;
    Error err;
    assert_ok(settings_load(&saved, app->user_folder, &err), &err);
    assert_string_equal(saved.audio_device, "Headphones");
    settings_use_device(&saved, "Headphones");
    assert_near(saved.audio_offset_ms, 150, 0);
    settings_free(&saved);
}

int main(void)
{
    SDL_LogSetOutputFunction(NULL, NULL); // The driver announces itself at every opening.
#define GAME_TEST(test) cmocka_unit_test_teardown(test, game_tear_down)
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_press_sounds_a_miss_does_not_and_a_pause_loses_nothing),
        GAME_TEST(neither_settings_nor_a_retry_reads_anything_again),
        GAME_TEST(a_setting_sounds_the_notes_that_are_missed),
        GAME_TEST(watching_sounds_right_after_a_seek_a_change_of_rate_and_a_loop),
        GAME_TEST(the_default_stands_in_for_a_device_that_is_gone_with_its_own_offset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
