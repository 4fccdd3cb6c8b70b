// songs_test.c: the ways from song select to the other screens and back.
#include <SDL.h>

#include "app/controllers.h"
#include "support/disk.h"
#include "support/game.h"
#include "support/songs.h"

#define SONGS_OF_QUAVER ".steam/steam/steamapps/common/Quaver/Songs"

// GLib reads HOME only once, so all these tests share it.
static int make_songs(G_GNUC_UNUSED void **state)
{
    g_autofree char *home = test_make_folder();
    g_setenv("HOME", home, true);
    test_write_song(home, SONGS_OF_QUAVER "/1/chart.json",
                    (TestSong){"Brief", .difficulty = "Wide", .lanes = 7, .notes = 2, .bpm = 600});
    return 0;
}

static int remove_songs(G_GNUC_UNUSED void **state)
{
    test_remove_folder(g_strdup(g_get_home_dir()));
    return 0;
}

static int open_song_select(void **state)
{
    game_open(&game_set_up(state)->app, (Request){.screen = SCREEN_SELECT});
    game_await_title(game_of(state), "* - Paper Lanterns [Beginner]");
    return 0;
}

static void add_songs(App *app)
{
    game_press_with(app, SDLK_o, KMOD_LCTRL);
    game_await_title(app, "* - Add a song folder");
    game_press(app, SDLK_DOWN, SDLK_RETURN, SDLK_RETURN);
    game_await_title(app, "Notefall - Songs - Brief [Wide]");
}

static void another_games_songs_are_added_by_mouse(void **state)
{
    App *app = game_of(state);
    game_click(app, (Point){280, 450});
    game_await_title(app, "* - Add a song folder");
    game_click(app, (Point){500, 260});
    game_click(app, (Point){500, 220});
    game_await_title(app, "Notefall - Songs - Brief [Wide]");
    assert_contains(app->settings.folders.items[0], SONGS_OF_QUAVER);
    game_click(app, (Point){1150, 612});
    game_await_title(app, "Notefall - Results - Brief - *"); // Its play may be over by now.
}

static void settings_open_on_the_keys_of_the_selected_chart(void **state)
{
    App *app = game_of(state);
    add_songs(app);
    game_press(app, SDLK_F4);
    game_go_to_setting(app, "Keys");
    game_press(app, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_q);
    assert_int_equal(app->settings.bindings[SCRATCH_NONE][7].inputs[SLOT_KEY][0].code,
                     SDL_SCANCODE_Q);
}

static void a_search_leaves_no_text_input_on_in_play(void **state)
{
    App *app = game_of(state);
    game_type(app, "first");
    game_await_title(app, "* - First Light *");
    game_send(app, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "ひか"}});
    game_press(app, SDLK_RETURN);
    game_await_title(app, "Notefall - Play - First Light - *");
    require(!SDL_IsTextInputActive());
}

static void play_through(App *app)
{
    game_press(app, SDLK_RETURN);
    game_await_title(app, "Notefall - Results - Brief - *");
}

static void each_rate_has_its_own_record(void **state)
{
    App *app = game_of(state);
    add_songs(app);
    game_press_with(app, SDLK_UP, KMOD_LCTRL);
    play_through(app);
    game_press(app, SDLK_ESCAPE);
    game_press_with(app, SDLK_UP, KMOD_LCTRL);
    game_press(app, SDLK_F1, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_ESCAPE);
    play_through(app);

    Plays plays;
    Error err;
    assert_ok(scores_list(app->context.scores, NULL, &plays, &err), &err);
    assert_int_equal(plays.count, 2);
    require(!plays.items[1].practice && plays.items[1].setup.rate == 1.1);
    assert_ptr_equal(plays_best_like(&plays, &(RunSetup){.rate = 1.05}), &plays.items[0]);
    require(!plays_best_like(&plays, &(RunSetup){.rate = 1}));
    // The chart has no motion to turn off.
    assert_ptr_equal(plays_best_like(&plays, &(RunSetup){.rate = 1.1}), &plays.items[1]);
    plays_free(&plays);
}

static void a_play_that_cannot_be_stored_still_has_its_results(void **state)
{
    App *app = game_of(state);
    add_songs(app);
    disk_write(app->user_folder, "replays", "A file is in the folder's way.");
    play_through(app);
    game_press(app, SDLK_w);
    game_await_title(app, "Notefall - Results - *");
    game_queue_press(SDLK_r, KMOD_NONE);
    game_await_title(app, "Notefall - Play - Brief - *");
}

static void a_pad_chooses_a_chart_and_opens_both_menus(void **state)
{
    App *app = game_of(state);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    controllers_start();
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    game_settle(app);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    game_await_title(app, "* - First Light [Normal]");

    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_Y);
    for (int row = 0; row < 5; row++)
        game_push_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    game_await_title(app, "* - First Light [Normal] - scores");
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_B);

    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    game_await_title(app, "Notefall - Settings*");
    SDL_JoystickDetachVirtual(index);
}

#define IN_SELECT(test) cmocka_unit_test_setup_teardown(test, open_song_select, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SELECT(another_games_songs_are_added_by_mouse),
        IN_SELECT(settings_open_on_the_keys_of_the_selected_chart),
        IN_SELECT(a_search_leaves_no_text_input_on_in_play),
        IN_SELECT(a_pad_chooses_a_chart_and_opens_both_menus),
        IN_SELECT(each_rate_has_its_own_record),
        IN_SELECT(a_play_that_cannot_be_stored_still_has_its_results),
    };
    return cmocka_run_group_tests_name("songs", tests, make_songs, remove_songs);
}
