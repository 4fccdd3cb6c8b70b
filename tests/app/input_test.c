// input_test.c: from keys and SDL's virtual joysticks, through the settings, to the lanes.
#include <SDL.h>

#include "screens/shared/session.h"
#include "screens/shared/song_actions.h"
#include "support/game.h"

// Three keys and a scratch lane, which is the chart's last and is played on the left.
static const Layout LAYOUT = {4, SCRATCH_LEFT};
enum { SCRATCH_LANE = 3 };

static Session *session_of(App *app)
{
    return app->stack.screens.items[0].self; // The play screen begins with it.
}

static int start_a_song(void **state)
{
    GameFixture *fixture = game_set_up(state);
    g_autofree char *chart = test_write_file(
        fixture->home, "long.json",
        "{\"format\": 1, \"title\": \"Long\", \"lanes\": 4, \"notes\": [{\"ms\": 590000, \"lane\": "
        "3, \"tail\": {\"ms\": 900000}}]}");
    App *app = &fixture->app;
    game_open(app, (Request){.screen = SCREEN_PLAY, .chart = chart_request_make(chart, 0)});
    session_of(app)->chart->scratch = 1U << SCRATCH_LANE;
    game_await_title(app, "* - lead-in");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    controllers_start();
    return 0;
}

static Input *bound(App *app, Slot slot)
{
    return settings_bindings(&app->settings, LAYOUT)->inputs[slot];
}

static unsigned lanes_down(App *app)
{
    unsigned lanes = 0;
    for (int lane = 0; lane < LAYOUT.lanes; lane++)
        lanes |= (unsigned)session_of(app)->transport.held[lane] << lane;
    return lanes;
}

static size_t presses_of(App *app, int lane)
{
    return session_of(app)->transport.live.keys[lane].count;
}

static void jump_to(App *app, double song_ms)
{
    audio_play(app->context.audio, song_ms, (Pace){.rate = 1});
    game_settle(app);
}

// The keys page is left with the focus on the first keys.
static void open_keys_page(App *app)
{
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_go_to_setting(app, "Keys");
    game_press(app, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN);
}

static void play_again(App *app)
{
    game_press(app, SDLK_ESCAPE, SDLK_r);
    game_await_title(app, "* - lead-in");
}

static SDL_Joystick *plug_in(App *app, SDL_JoystickType type, int buttons)
{
    int index = SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, buttons, 1);
    game_settle(app);
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    require(joystick && SDL_IsGameController(index) == (type == SDL_JOYSTICK_TYPE_GAMECONTROLLER));
    return joystick;
}

// Each returns the lanes that are then down.
static unsigned set_button(App *app, SDL_Joystick *joystick, int button, bool down)
{
    SDL_JoystickSetVirtualButton(joystick, button, down);
    game_settle(app);
    return lanes_down(app);
}

static unsigned set_axis(App *app, SDL_Joystick *joystick, int axis, int value)
{
    SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)value);
    game_settle(app);
    return lanes_down(app);
}

static unsigned set_hat(App *app, SDL_Joystick *joystick, Uint8 value)
{
    SDL_JoystickSetVirtualHat(joystick, 0, value);
    game_settle(app);
    return lanes_down(app);
}

static void the_scratch_side_moves_the_keys(void **state)
{
    App *app = game_of(state);
    game_press(app, SDLK_a, SDLK_f, SDLK_f, SDLK_SEMICOLON);
    require(presses_of(app, SCRATCH_LANE) == 1 && presses_of(app, 0) == 2);
    open_keys_page(app);
    game_press(app, SDLK_UP, SDLK_RIGHT);
    play_again(app);
    game_press(app, SDLK_a, SDLK_f, SDLK_SEMICOLON, SDLK_RSHIFT);
    require(presses_of(app, SCRATCH_LANE) == 2 && presses_of(app, 0) == 1);
}

static void a_second_key_strikes_again_but_drops_no_hold(void **state)
{
    App *app = game_of(state);
    game_key(app, SDLK_a, true);
    game_key(app, SDLK_LSHIFT, true);
    game_key(app, SDLK_a, false);
    require(presses_of(app, SCRATCH_LANE) == 2 && lanes_down(app) == 1U << SCRATCH_LANE);
    game_key(app, SDLK_LSHIFT, false);
    assert_int_equal(lanes_down(app), 0);

    transport_key(&session_of(app)->transport, (KeyEvent){590000, SCRATCH_LANE, true});
    game_key(app, SDLK_a, true);
    jump_to(app, 591000);
    game_key(app, SDLK_LSHIFT, true);
    game_key(app, SDLK_a, false);
    require(presses_of(app, SCRATCH_LANE) == 3 && lanes_down(app) == 1U << SCRATCH_LANE);
    game_press_with(app, SDLK_ESCAPE, KMOD_LSHIFT);
    game_await_title(app, "* - paused");
}

static void clashing_keys_are_caught(void **state)
{
    App *app = game_of(state);
    open_keys_page(app);
    game_press(app, SDLK_RETURN, SDLK_F3, SDLK_j);
    const Input swapped[] = {input_key(SDL_SCANCODE_J), input_key(SDL_SCANCODE_F),
                             input_key(SDL_SCANCODE_SPACE), input_key(SDL_SCANCODE_A)};
    assert_memory_equal(bound(app, SLOT_KEY), swapped, sizeof swapped);

    game_press(app, SDLK_DOWN, SDLK_DELETE);
    assert_int_equal(bound(app, SLOT_SECOND_KEY)[0].kind, INPUT_NONE);
    game_press(app, SDLK_DOWN, SDLK_RETURN, SDLK_LEFT, SDLK_LEFT, SDLK_DOWN, SDLK_UP, SDLK_RIGHT);
    const Input arrows[] = {input_key(SDL_SCANCODE_LEFT), input_key(SDL_SCANCODE_DOWN),
                            input_key(SDL_SCANCODE_UP), input_key(SDL_SCANCODE_RIGHT)};
    assert_memory_equal(bound(app, SLOT_KEY), arrows, sizeof arrows);
}

static void lane_keys_do_nothing_in_the_pause_menu_nor_at_first_in_the_results(void **state)
{
    App *app = game_of(state);
    bound(app, SLOT_KEY)[1] = input_key(SDL_SCANCODE_Q);
    bound(app, SLOT_SECOND_KEY)[2] = input_key(SDL_SCANCODE_R);
    game_press(app, SDLK_ESCAPE);
    app->context.idle_until_ms = 0;
    game_press(app, SDLK_q, SDLK_r);
    assert_contains(app->context.title, "paused");

    game_press(app, SDLK_ESCAPE);
    jump_to(app, 910000);
    game_await_title(app, "* Results *");
    app->context.idle_until_ms *= 1000; // However slow this machine is.
    game_press(app, SDLK_r);
    assert_ptr_equal(ARRAY_LAST(&app->stack.screens).screen, &RESULTS_SCREEN);
    app->context.idle_until_ms = 0;
    game_press(app, SDLK_r);
    assert_ptr_equal(ARRAY_LAST(&app->stack.screens).screen, &PLAY_SCREEN);
}

static void a_pad_plays_works_the_menus_and_pauses_when_unplugged(void **state)
{
    App *app = game_of(state);
    SDL_Joystick *pad = plug_in(app, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 30);
    require(!SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    assert_int_equal(set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30000),
                     1U << SCRATCH_LANE);
    assert_int_equal(set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768), 0);
    // A button that the mapping leaves out has a number, and one that it names has none.
    bound(app, SLOT_SECOND_BUTTON)[1] = (Input){INPUT_BUTTON, 0, 29};
    bound(app, SLOT_SECOND_BUTTON)[2] = (Input){INPUT_BUTTON, 0, SDL_CONTROLLER_BUTTON_Y};
    assert_int_equal(set_button(app, pad, SDL_CONTROLLER_BUTTON_Y, true), 0);
    assert_int_equal(set_button(app, pad, 29, true), 1);

    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_START);
    game_await_title(app, "* - paused");
    app->context.idle_until_ms = 0;
    game_push_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    game_await_title(app, "* - lead-in");
    SDL_JoystickDetachVirtual(0);
    game_await_title(app, "* - paused");
    assert_int_equal(lanes_down(app), 0);
}

TEST(a_direction_that_is_held_repeats_in_menus)
{
    const Input down = {INPUT_HAT_DOWN, 0, 0}, a = {INPUT_PAD_BUTTON, 0, SDL_CONTROLLER_BUTTON_A};
    const Input none[MENU_BUTTON_COUNT] = {0};
    MenuKeys keys = {0};
    SDL_Event key;
    menu_keys_press(&keys, down, menu_key_of(none, down, false), 0);
    int repeats = 0;
    for (int ms = 0; ms <= 1000; ms += 20)
        repeats += menu_keys_repeat(&keys, ms, &key);
    require(repeats == 11 && key.key.repeat && key.key.keysym.sym == SDLK_DOWN);
    menu_keys_notice_release(&keys, (Press){.input = down});
    require(!menu_keys_repeat(&keys, 2000, &key));
    menu_keys_press(&keys, a, menu_key_of(none, a, false), 2000);
    require(!menu_keys_repeat(&keys, 3000, &key));
}

static void every_part_of_an_unmapped_joystick_can_be_bound(void **state)
{
    App *app = game_of(state);
    SDL_Joystick *stick = plug_in(app, SDL_JOYSTICK_TYPE_ARCADE_STICK, 12);
    open_keys_page(app);
    game_press(app, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    game_await_title(app, "* for the scratch lane");
    set_axis(app, stick, 0, 3000);
    set_axis(app, stick, 0, 6000);
    game_push_button(app, stick, 11);
    set_hat(app, stick, SDL_HAT_LEFT);
    set_hat(app, stick, SDL_HAT_CENTERED);
    while (app->controllers.down.count > 0)
        game_settle(app);
    set_axis(app, stick, 2, -32768);
    set_axis(app, stick, 2, 0);
    const Input parts[] = {{INPUT_TURNTABLE, 0, 0},
                           {INPUT_BUTTON, 0, 11},
                           {INPUT_HAT_LEFT, 0, 0},
                           {INPUT_AXIS_LESS, 0, 2}};
    assert_memory_equal(bound(app, SLOT_BUTTON), parts, sizeof parts);

    play_again(app);
    assert_int_equal(set_button(app, stick, 11, true), 1);
    assert_int_equal(set_hat(app, stick, SDL_HAT_LEFTUP), 1 | 2);
    assert_int_equal(set_axis(app, stick, 2, -14000), 1 | 2);
    assert_int_equal(set_axis(app, stick, 2, -20000), 1 | 2 | 4);
    assert_int_equal(set_axis(app, stick, 2, -14000), 1 | 2 | 4);
    assert_int_equal(set_axis(app, stick, 2, 32767), 1 | 2);
}

static void an_unmapped_joystick_is_given_buttons_for_the_menus(void **state)
{
    App *app = game_of(state);
    SDL_Joystick *stick = plug_in(app, SDL_JOYSTICK_TYPE_ARCADE_STICK, 12);
    bound(app, SLOT_BUTTON)[1] = (Input){INPUT_BUTTON, 0, 0};
    game_press(app, SDLK_ESCAPE, SDLK_o);
    game_go_to_setting(app, "Shortcuts");
    for (int row = 0; row < SONG_ACTION_COUNT; row++)
        game_press(app, SDLK_DOWN);
    app->context.idle_until_ms = 0;
    const int back = 9, confirm = 0, buttons[] = {back, confirm, 2, 3, 4, 5, 5};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        game_press(app, SDLK_RETURN);
        game_push_button(app, stick, buttons[i]);
        game_press(app, SDLK_DOWN);
    }
    game_push_button(app, stick, confirm);
    game_push_button(app, stick, 7); // No turntable.
    set_axis(app, stick, 0, 3000);
    set_axis(app, stick, 0, 6000);

    Settings stored;
    Error err;
    assert_ok(settings_load(&stored, app->user_folder, &err), &err);
    const Input *own = stored.menu_buttons, spin = {INPUT_TURNTABLE, 1, 0};
    require(own[MENU_RIGHT].kind == INPUT_NONE && own[MENU_OPEN].code == 5);
    require(menu_key_of(own, spin, true).sym == SDLK_DOWN);
    require(menu_key_of(own, spin, false).sym == SDLK_UP);
    settings_free(&stored);

    game_push_button(app, stick, back);
    game_await_title(app, "* - paused");
    game_push_button(app, stick, 3);
    game_push_button(app, stick, confirm);
    game_await_title(app, "* - lead-in");
    assert_int_equal(set_button(app, stick, confirm, true), 1);
    game_push_button(app, stick, back);
    game_await_title(app, "* - paused");
}

// Without a frame between, so that no time passes. Returns a letter for each press and release.
static ShortText spin(App *app, SDL_Joystick *stick, const int *angles, size_t count)
{
    ShortText heard = {""};
    for (size_t i = 0; i < count; i++) {
        SDL_JoyAxisEvent motion = {SDL_JOYAXISMOTION, .which = SDL_JoystickInstanceID(stick),
                                   .value = (Sint16)angles[i]};
        controllers_take(&app->controllers, &(SDL_Event){.jaxis = motion}, 0);
        controllers_poll(&app->controllers, i + 1 < count ? 100 : 200);
    }
    ARRAY_EACH (event, &app->controllers.presses)
        if (press_of(event).input.kind == INPUT_TURNTABLE)
            g_strlcat(heard.text, press_of(event).down ? "D" : "u", sizeof heard.text);
    app->controllers.presses.count = 0;
    return heard;
}

#define SPIN(...) spin(app, stick, (int[]){__VA_ARGS__}, G_N_ELEMENTS(((int[]){__VA_ARGS__}))).text

static void a_turntable_is_down_while_it_turns_and_strikes_when_it_turns_back(void **state)
{
    App *app = game_of(state);
    SDL_Joystick *stick = plug_in(app, SDL_JOYSTICK_TYPE_UNKNOWN, 7);
    assert_string_equal(SPIN(31000, 31257, 31000, 31257), "");
    assert_string_equal(SPIN(32000, -32500, -31000, -30000), "Du");
    assert_string_equal(SPIN(-29000, -28000, -29000, -30000, -29000), "DuDuDu");
    assert_string_equal(SPIN(0, 32767, 0, -32768, 32767), "");
}

#define IN_A_SONG(test) cmocka_unit_test_setup_teardown(test, start_a_song, game_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_SONG(the_scratch_side_moves_the_keys),
        IN_A_SONG(a_second_key_strikes_again_but_drops_no_hold),
        IN_A_SONG(clashing_keys_are_caught),
        IN_A_SONG(lane_keys_do_nothing_in_the_pause_menu_nor_at_first_in_the_results),
        IN_A_SONG(a_pad_plays_works_the_menus_and_pauses_when_unplugged),
        cmocka_unit_test(a_direction_that_is_held_repeats_in_menus),
        IN_A_SONG(an_unmapped_joystick_is_given_buttons_for_the_menus),
        IN_A_SONG(every_part_of_an_unmapped_joystick_can_be_bound),
        IN_A_SONG(a_turntable_is_down_while_it_turns_and_strikes_when_it_turns_back),
    };
    return cmocka_run_group_tests_name("input", tests, NULL, NULL);
}
