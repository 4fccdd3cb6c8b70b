// new_chart_test.c: from a song to placing notes, through the screens' own input.
#include "screens/editor/state.h"
#include "support/disk.h"
#include "support/game.h"
#include "support/sounds.h"

#define HZ 22050
#define LENGTH_MS 16000

// 150 BPM from 300 ms on.
static char *write_drums(const GameFixture *game, const char *name)
{
    Sound drums = test_silence(HZ, LENGTH_MS);
    for (size_t ms = 300; ms < LENGTH_MS - 400; ms += 400)
        test_add_burst(&drums, ms * HZ / 1000);
    test_write_wav(game->home, name, drums);
    return g_build_filename(game->home, name, NULL);
}

static int open_song_select(void **state)
{
    game_open(&game_set_up(state)->app, (Request){.screen = SCREEN_SELECT});
    return 0;
}

static Editor *await_editor(App *app)
{
    game_await_title(app, "* - Editor - * - paused at *");
    return ARRAY_LAST(&app->stack.screens).self;
}

static void a_dropped_song_is_ready_for_notes_on_its_beats(void **state)
{
    GameFixture *game = *state;
    g_autofree char *song = write_drums(game, "The Band - Rolls.wav");
    game_drop(&game->app, song);
    game_await_title(&game->app, "* - New chart - *");
    game_press(&game->app, SDLK_TAB, SDLK_TAB, SDLK_RIGHT, SDLK_RETURN);
    const Editor *editor = await_editor(&game->app);
    const Chart *chart = editor->session.chart;
    assert_string_equal(chart->title, "Rolls");
    assert_string_equal(chart->artist, "The Band");
    assert_int_equal(chart->lanes, 5);
    assert_near(tempo_bpm_at(&chart->tempo, 0), 150, 0.02);

    game_press(&game->app, SDLK_2);
    assert_int_equal(chart->notes.count, 1);
    assert_near(chart->notes.items[0].head.ms, 300, 25);
    game_press_with(&game->app, SDLK_s, KMOD_CTRL);
    game_press(&game->app, SDLK_ESCAPE);
    game_await_title(&game->app, "* - Songs - Rolls [Normal]");
}

static void a_picked_song_with_no_beat_opens_on_timing_and_replaces_no_file(void **state)
{
    GameFixture *game = *state;
    test_write_wav(game->home, "hum.wav", test_tone(HZ, 3000, 220, 0.3));
    g_free(test_write_file(game->home, "hum.json", "theirs"));
    g_autofree char *start = g_build_filename(game->home, "hu", NULL);
    game_press_with(&game->app, SDLK_n, KMOD_CTRL);
    game_await_title(&game->app, "* - choose a song");
    game_type(&game->app, start);
    game_press(&game->app, SDLK_RETURN, SDLK_RETURN);
    const Editor *editor = await_editor(&game->app);
    assert_int_equal(editor->pages.shown, PAGE_TIMING);
    assert_true(g_str_has_suffix(editor->desk.document.path, "/hum-2.json"));
    g_autofree char *kept = disk_text(game->home, "hum.json");
    assert_string_equal(kept, "theirs");
}

static void a_song_that_slows_at_its_end_opens_there(void **state)
{
    GameFixture *game = *state;
    Sound drums = test_silence(HZ, 40000);
    for (size_t ms = 0; ms < 39500; ms += ms < 34000 ? 400 : 485)
        test_add_burst(&drums, ms * HZ / 1000);
    test_write_wav(game->home, "slows.wav", drums);
    g_autofree char *song = g_build_filename(game->home, "slows.wav", NULL);
    game_drop(&game->app, song);
    game_await_title(&game->app, "* - ready");
    game_press(&game->app, SDLK_RETURN);
    const Editor *editor = await_editor(&game->app);
    assert_int_equal(editor->pages.shown, PAGE_TIMING);
    assert_near(editor->session.transport.ms, 34500, 600);
}

static void a_broken_song_makes_no_chart(void **state)
{
    GameFixture *game = *state;
    g_autofree char *song = test_write_file(game->home, "cut.ogg", "OggS, and no more");
    g_autofree char *chart = g_build_filename(game->home, "cut.json", NULL);
    game_drop(&game->app, song);
    game_await_title(&game->app, "* - New chart - unreadable");
    game_press(&game->app, SDLK_RETURN, SDLK_ESCAPE);
    game_await_title(&game->app, "* - Songs - *");
    assert_false(g_file_test(chart, G_FILE_TEST_EXISTS));
}

static void a_song_dropped_on_the_editor_leaves_its_edits_waiting(void **state)
{
    GameFixture *game = *state;
    g_autofree char *song = write_drums(game, "first.wav");
    game_drop(&game->app, song);
    game_await_title(&game->app, "* - ready");
    game_press(&game->app, SDLK_RETURN);
    await_editor(&game->app);
    game_press(&game->app, SDLK_1);
    game_drop(&game->app, song);
    game_await_title(&game->app, "* - New chart - *");
    game_press(&game->app, SDLK_ESCAPE);
    game_await_title(&game->app, "* - first (unsaved) - paused at *");
}

#define FROM_SONG_SELECT(name)                                                                     \
    cmocka_unit_test_setup_teardown(name, open_song_select, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FROM_SONG_SELECT(a_dropped_song_is_ready_for_notes_on_its_beats),
        FROM_SONG_SELECT(a_picked_song_with_no_beat_opens_on_timing_and_replaces_no_file),
        FROM_SONG_SELECT(a_song_that_slows_at_its_end_opens_there),
        FROM_SONG_SELECT(a_broken_song_makes_no_chart),
        FROM_SONG_SELECT(a_song_dropped_on_the_editor_leaves_its_edits_waiting),
    };
    return cmocka_run_group_tests_name("new chart", tests, NULL, NULL);
}
