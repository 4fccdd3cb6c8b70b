// skin_test.c: a player's skin in the running game.
#include <SDL.h>
#include <glib/gstdio.h>

#include "base/platform.h"
#include "support/game.h"
#include "support/skins.h"

#define PATIENCE_MS 60000.0
#define LEFT_BORDER 0x102030 // Of test_write_skin's stage.

static int make_home(void **state)
{
    game_set_up(state);
    return 0;
}

static char *write_skin_in(void **state, const char *place)
{
    char *folder = g_build_filename(((GameFixture *)*state)->home, place, NULL);
    test_write_skin(folder, "");
    return folder;
}

static void settle_or_give_up(App *app, double since_ms)
{
    require(platform_now_ms() < since_ms + PATIENCE_MS);
    game_settle(app);
}

static void await_reading(App *app)
{
    for (double since_ms = platform_now_ms(); skin_watch_is_busy(app->skin_watch);)
        settle_or_give_up(app, since_ms);
    game_settle(app);
}

static bool shows_colour(App *app, uint32_t colour)
{
    g_autofree uint32_t *row = g_new(uint32_t, 1280);
    require(SDL_RenderReadPixels(app->window.renderer, &(SDL_Rect){0, 360, 1280, 1},
                                 SDL_PIXELFORMAT_RGB888, row, 1280 * sizeof *row) == 0);
    for (int x = 0; x < 1280; x++)
        if ((row[x] & 0xffffff) == colour)
            return true;
    return false;
}

static void a_dropped_skin_is_worn_at_once_and_at_the_next_start(void **state)
{
    App *app = game_of(state);
    g_autofree char *folder = write_skin_in(state, "downloads/Mine");
    ChartRequest chart = chart_request_make("charts/escape-velocity/expert.json", 0);
    game_open(app, (Request){.screen = SCREEN_PREVIEW, .chart = chart});
    assert_false(shows_colour(app, LEFT_BORDER));
    game_drop(app, folder);
    await_reading(app);
    assert_true(shows_colour(app, LEFT_BORDER));

    app_close(app);
    game_open(app, (Request){.screen = SCREEN_SETTINGS});
    await_reading(app);
    assert_true(shows_colour(app, LEFT_BORDER));
    assert_int_equal(app->settings.folders.count, 0);
}

static void a_skin_is_read_again_when_it_changes_and_kept_while_it_is_gone(void **state)
{
    App *app = game_of(state);
    g_autofree char *folder = write_skin_in(state, "Mine");
    game_open(app, (Request){.screen = SCREEN_SETTINGS});
    game_drop(app, folder);
    await_reading(app);
    test_write_picture(folder, "mania-stage-left.png", 32, 8, 0xff123456, 0xff123456);
    for (double since_ms = platform_now_ms(); !shows_colour(app, 0x123456);)
        settle_or_give_up(app, since_ms);

    g_autofree char *moved = g_strconcat(folder, " moved", NULL);
    require(g_rename(folder, moved) == 0);
    for (double since_ms = platform_now_ms(); !app->context.skin_problem;)
        settle_or_give_up(app, since_ms);
    assert_contains(app->context.skin_problem, "Mine");
    assert_non_null(app->context.skin);
}

static void the_page_steps_through_the_players_skins_and_those_of_osu(void **state)
{
    App *app = game_of(state);
    g_free(write_skin_in(state, "skins/Beta"));
    g_free(write_skin_in(state, "osu!/Skins/alpha"));
    g_autofree char *songs = g_build_filename(((GameFixture *)*state)->home, "osu!/Songs", NULL);
    g_free(test_write_file(songs, "empty.txt", ""));
    game_open(app, (Request){.screen = SCREEN_SETTINGS});
    game_drop(app, songs);
    game_go_to_setting(app, "Skin");
    game_press(app, SDLK_RIGHT);
    assert_true(g_str_has_suffix(app->settings.skin_path, "osu!/Skins/alpha"));
    game_press(app, SDLK_RIGHT);
    assert_true(g_str_has_suffix(app->settings.skin_path, "skins/Beta"));
    await_reading(app);
    assert_true(shows_colour(app, LEFT_BORDER));
    game_press(app, SDLK_DELETE);
    await_reading(app);
    assert_false(shows_colour(app, LEFT_BORDER));
    game_click(app, (Point){200, 200});
    assert_true(g_str_has_suffix(app->settings.skin_path, "alpha"));
}

static void a_broken_drop_leaves_the_skin_as_it_was(void **state)
{
    App *app = game_of(state);
    g_autofree char *folder = write_skin_in(state, "Mine");
    g_autofree char *broken = test_write_file(((GameFixture *)*state)->home, "half.osk", "PK");
    game_open(app, (Request){.screen = SCREEN_SETTINGS});
    game_drop(app, folder);
    game_drop(app, broken);
    await_reading(app);
    assert_true(g_str_has_suffix(app->settings.skin_path, "Mine"));
    assert_true(shows_colour(app, LEFT_BORDER));
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_dropped_skin_is_worn_at_once_and_at_the_next_start),
        AT_HOME(a_skin_is_read_again_when_it_changes_and_kept_while_it_is_gone),
        AT_HOME(the_page_steps_through_the_players_skins_and_those_of_osu),
        AT_HOME(a_broken_drop_leaves_the_skin_as_it_was),
    };
    return cmocka_run_group_tests_name("skin in the game", tests, NULL, NULL);
}
