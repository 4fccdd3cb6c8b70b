// journey_test.c: the game from end to end, as a player meets it.
#include <cjson/cJSON.h>
#include <math.h>
#include <string.h>

#include "base/platform.h"
#include "store/settings.h"
#include "support/desktop.h"

static int open_desktop(void **state)
{
    *state = desktop_open();
    return 0;
}

static int close_desktop(void **state)
{
    desktop_close(*state);
    return 0;
}

// Four seconds of chords, so close that any key pressed among them hits one.
static char *write_chart(const Desktop *desktop, const char *name, const char *title)
{
    g_autoptr(GString) json = g_string_new(NULL);
    g_string_printf(
        json,
        "{\"format\": 1, \"title\": \"%s\", \"difficulty\": \"Test\", \"lanes\": 4, \"notes\": [",
        title);
    for (int i = 0; i < 160; i++)
        g_string_append_printf(json, "%s{\"ms\": %d, \"lane\": %d}", i ? "," : "", i / 4 * 100,
                               i % 4);
    g_string_append(json, "]}");
    return test_write_file(desktop->folder, name, json->str);
}

static void play_to_the_results(Desktop *desktop, const char *key, const char *other_key)
{
    desktop_await_title(desktop, "Notefall - Play - *");
    double end_ms = platform_now_ms() + 60000;
    while (!desktop_title_is(desktop, "Notefall - Results - *")) {
        require(platform_now_ms() < end_ms);
        xdotool("key", "--delay", "80", key, other_key);
    }
}

static double number_in(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static cJSON *parse_output(Outcome outcome)
{
    assert_int_equal(outcome.status, 0);
    cJSON *json = cJSON_ParseWithOpts(outcome.out, NULL, true);
    require(json);
    outcome_free(&outcome);
    return json;
}

// Requires there to be one stored play, of which the results are on screen, and that its replay
// judges the same. Returns a bit for each lane that was pressed in it.
static unsigned check_stored_play(Desktop *desktop, const char *chart_path)
{
    cJSON *play = parse_output(run_notefall("scores"));
    const char *replay_path = cJSON_GetStringValue(cJSON_GetObjectItem(play, "replay"));
    cJSON *judged = parse_output(run_notefall("judge", chart_path, replay_path));
    require(number_in(play, "score") > 0);
    require(number_in(play, "score") == number_in(judged, "score"));
    g_autofree char *title =
        g_strdup_printf("Notefall - Results - * - %.0f", number_in(play, "score"));
    desktop_await_title(desktop, title);

    g_autofree char *text = NULL;
    require(g_file_get_contents(replay_path, &text, NULL, NULL));
    cJSON *replay = cJSON_Parse(text), *event = NULL;
    unsigned lanes = 0;
    cJSON_ArrayForEach (event, cJSON_GetObjectItem(replay, "events"))
        lanes |= 1U << cJSON_GetArrayItem(event, 1)->valueint;
    cJSON_Delete(replay);
    cJSON_Delete(judged);
    cJSON_Delete(play);
    return lanes;
}

static double saved_speed(void)
{
    Settings settings;
    Error err;
    assert_ok(settings_load(&settings, g_getenv("NOTEFALL_HOME"), &err), &err);
    double speed = settings.speed;
    settings_free(&settings);
    return speed;
}

// The game writes its settings a moment after they change.
static void await_saved_speed(double speed)
{
    for (int tries = 0; tries < 3000 && fabs(saved_speed() - speed) > 1e-9; tries++)
        g_usleep(10000);
    assert_near(saved_speed(), speed, 1e-9);
}

static void plays_hits_seeks_and_changes_speed(void **state)
{
    Desktop *desktop = *state;
    g_autofree char *chart = write_chart(desktop, "chords.json", "Chords");
    double speed = saved_speed();
    desktop_launch(desktop, "play", chart);
    play_to_the_results(desktop, "f", "k");
    assert_int_equal(check_stored_play(desktop, chart), 1 << 1 | 1 << 3);
    xdotool("key", "Escape");
    desktop_await_exit(desktop);

    desktop_launch(desktop, "preview", chart, "--paused", "--at", "1000");
    desktop_await_title(desktop, "Notefall - Preview - Chords - paused at 0:01.000");
    xdotool("key", "F4", "F4", "F4", "F3");
    desktop_press(desktop, "shift+Right", "* paused at 0:01.500");
    await_saved_speed(speed + 0.2);
    desktop_press(desktop, "period", "* paused at 0:01.517");
    desktop_press(desktop, "Home", "* paused at -*");
    desktop_press(desktop, "space", "* playing");
    desktop_quit(desktop);
}

static void add_folder(Desktop *desktop, const char *folder)
{
    desktop_press(desktop, "shift+Tab", "Notefall - Settings - Songs");
    desktop_press(desktop, "Return", "* Add a song folder");
    xdotool("type", folder);
    desktop_press(desktop, "Return", "Notefall - Settings - Songs");
}

static void change_speed_and_first_key(Desktop *desktop)
{
    xdotool("key", "Down", "Right", "Right", "Up");
    // Text arrives only once the field has been drawn with the focus, which a new title shows.
    desktop_press(desktop, "Tab", "Notefall - Settings - Keys");
    desktop_press(desktop, "shift+Tab", "Notefall - Settings - Basics");
    xdotool("type", "22.97");
    xdotool("key", "Return", "Tab", "Down", "Down");
    desktop_press(desktop, "Return", "* Press a key for lane 1");
    desktop_press(desktop, "a", "Notefall - Settings - Keys");
}

static void a_new_player_finds_their_way(void **state)
{
    Desktop *desktop = *state;
    g_free(test_write_file(desktop->folder, "my songs/a/chart.json",
                           "{\"format\": 1, \"title\": \"Aardvark\", \"lanes\": 4, \"notes\": "
                           "[{\"ms\": 0, \"lane\": 0}]}"));
    g_autofree char *chart = write_chart(desktop, "my songs/z/chart.json", "Zebra Crossing");
    g_autofree char *songs = g_build_filename(desktop->folder, "my songs", NULL);

    desktop_launch(desktop, NULL);
    desktop_await_title(desktop, "Notefall - Songs - *");
    desktop_press(desktop, "F4", "Notefall - Settings - Basics");
    add_folder(desktop, songs);
    desktop_press(desktop, "Escape", "Notefall - Songs*");
    xdotool("type", "zEBra");
    desktop_await_title(desktop, "Notefall - Songs - Zebra Crossing [Test]");

    desktop_press(desktop, "F4", "Notefall - Settings - Basics");
    change_speed_and_first_key(desktop);
    await_saved_speed(2);
    desktop_press(desktop, "Escape", "Notefall - Songs - Zebra Crossing [Test]");

    xdotool("key", "Return");
    play_to_the_results(desktop, "a", "j");
    assert_int_equal(check_stored_play(desktop, chart), 1 << 0 | 1 << 2);
    desktop_press(desktop, "Return", "Notefall - Songs - Zebra Crossing [Test]");
    desktop_quit(desktop);

    desktop_launch(desktop, NULL);
    desktop_await_title(desktop, "Notefall - Songs - Zebra Crossing [Test]");
    desktop_press(desktop, "F3", "* - scores");
    desktop_press(desktop, "Return", "Notefall - Preview - Zebra Crossing - playing");
    desktop_press(desktop, "space", "* paused at *");
    desktop_press(desktop, "Escape", "Notefall - Songs - *");
    desktop_quit(desktop);
}

static void an_author_edits_beside_a_text_editor(void **state)
{
    Desktop *desktop = *state;
    g_autofree char *chart = write_chart(desktop, "chords.json", "Draft");
    desktop_launch(desktop, "preview", chart, "--paused", "--at", "950");
    desktop_await_title(desktop, "* Draft - paused at 0:00.950");
    xdotool("key", "Up", "t");
    desktop_press(desktop, "1", "* Draft (unsaved) - *");
    g_free(write_chart(desktop, "chords.json", "Final"));
    desktop_await_title(desktop, "* Final (unsaved) - paused at 0:00.950");
    xdotool("key", "Escape", "Escape", "Return");
    desktop_await_exit(desktop);

    g_autofree char *text = NULL;
    require(g_file_get_contents(chart, &text, NULL, NULL));
    assert_contains(text, "\"Final\"");
    assert_contains(text, "{\"ms\": 1000, \"lane\": 0, \"template\": \"brake\"}");
}

TEST(with_no_display_it_says_so)
{
    char *home = test_make_folder();
    g_setenv("NOTEFALL_HOME", home, true);
    g_setenv("XDG_RUNTIME_DIR", home, true);
    g_unsetenv("SDL_VIDEODRIVER");
    Outcome outcome = run_notefall("play", "charts/first-light/easy.json");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "no display");
    outcome_free(&outcome);
    test_remove_folder(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(plays_hits_seeks_and_changes_speed, open_desktop,
                                        close_desktop),
        cmocka_unit_test_setup_teardown(a_new_player_finds_their_way, open_desktop, close_desktop),
        cmocka_unit_test_setup_teardown(an_author_edits_beside_a_text_editor, open_desktop,
                                        close_desktop),
        cmocka_unit_test(with_no_display_it_says_so),
    };
    return cmocka_run_group_tests_name("journey", tests, NULL, NULL);
}
