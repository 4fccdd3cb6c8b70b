#include "support/game.h"

#include <SDL.h>

#include "base/platform.h"
#include "draw/widgets/state.h"
#include "formats/formats.h"
#include "store/settings/table.h"

#define PATIENCE_MS 60000.0

char *game_make_home(void)
{
    char *home = test_make_folder();
    g_setenv("NOTEFALL_HOME", home, true);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_setenv("SDL_RENDER_DRIVER", "software", true);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true); // libdbus leaks in looking for one.
    return home;
}

// Draws a frame even if the game is idle, so that nothing here waits for nothing. Toasts stay, or
// what a test finds and what its clicks land on would depend on the machine's speed.
static void step(App *app)
{
    Error err;
    if (!app_is_running(app))
        return;
    app->stale = true;
    ARRAY_EACH (toast, &app->context.ui->toasts)
        toast->until_ms = NAN;
    assert_ok(app_step(app, &err), &err);
}

void game_open(App *app, Request first)
{
    Error err;
    assert_ok(app_open(app, first, &err), &err);
    SDL_SetWindowSize(app->window.window, 1280, 720);
    game_settle(app);
}

GameFixture *game_set_up(void **state)
{
    GameFixture *fixture = *state = g_new0(GameFixture, 1);
    fixture->home = game_make_home();
    return fixture;
}

int game_tear_down(void **state)
{
    GameFixture *fixture = *state;
    app_close(&fixture->app);
    test_remove_folder(fixture->home);
    g_free(fixture);
    return 0;
}

App *game_of(void **state)
{
    return &((GameFixture *)*state)->app;
}

void game_settle(App *app)
{
    // One frame acts and the next shows it. A clicked hint sends a key, which takes two more.
    do {
        step(app);
    } while (app_is_running(app) && SDL_HasEvent(SDL_KEYDOWN));
    step(app);
    step(app);
    saver_flush(&app->saver, &app->context);
}

void game_await_title(App *app, const char *pattern)
{
    double end_ms = platform_now_ms() + PATIENCE_MS;
    while (!g_pattern_match_simple(pattern, SDL_GetWindowTitle(app->window.window))) {
        if (platform_now_ms() > end_ms || !app_is_running(app))
            fail_test("the title is \"%s\", not \"%s\"", SDL_GetWindowTitle(app->window.window),
                      pattern);
        step(app);
    }
}

void game_send(App *app, SDL_Event event)
{
    require(SDL_PushEvent(&event) == 1);
    game_settle(app);
}

void game_queue_press(SDL_Keycode key, int modifiers)
{
    SDL_Keysym keysym = {
        .sym = key, .scancode = SDL_GetScancodeFromKey(key), .mod = (Uint16)modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    require(SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}}) == 1);
}

void game_press_with(App *app, SDL_Keycode key, int modifiers)
{
    game_queue_press(key, modifiers);
    game_settle(app);
}

void game_key(App *app, SDL_Keycode key, bool down)
{
    SDL_Keysym keysym = {.sym = key, .scancode = SDL_GetScancodeFromKey(key)};
    game_send(app, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void game_press_each(App *app, const SDL_Keycode *keys)
{
    for (; *keys != SDLK_UNKNOWN; keys++)
        game_press_with(app, *keys, KMOD_NONE);
}

void game_push_button(App *app, SDL_Joystick *joystick, int button)
{
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    SDL_JoystickUpdate(); // No frame between the two, or on a slow machine it would repeat.
    SDL_JoystickSetVirtualButton(joystick, button, SDL_RELEASED);
    SDL_JoystickUpdate();
    game_settle(app);
}

void game_drop(App *app, const char *path)
{
    // NOLINTBEGIN(clang-analyzer-unix.Malloc): the loop frees it.
    game_send(app, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINTEND(clang-analyzer-unix.Malloc)

void game_type(App *app, const char *text)
{
    require(SDL_IsTextInputActive());
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        g_utf8_strncpy(event.text.text, at, 1);
        SDL_PushEvent(&event);
    }
    game_settle(app);
}

static SDL_Point in_window(const App *app, Point at)
{
    double scale = canvas_scale(app->context.canvas);
    return (SDL_Point){(int)(at.x * scale), (int)(at.y * scale)};
}

static void send_button(App *app, SDL_MouseButtonEvent event, Point at)
{
    event.x = in_window(app, at).x;
    event.y = in_window(app, at).y;
    game_send(app, (SDL_Event){.button = event});
}

void game_mouse_down(App *app, Point at, Uint8 button, Uint8 clicks)
{
    send_button(
        app, (SDL_MouseButtonEvent){SDL_MOUSEBUTTONDOWN, .button = button, .clicks = clicks}, at);
}

void game_mouse_move(App *app, Point to)
{
    SDL_Point at = in_window(app, to);
    game_send(app, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void game_mouse_up(App *app, Point at)
{
    send_button(app, (SDL_MouseButtonEvent){SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}, at);
}

void game_click(App *app, Point at)
{
    game_mouse_down(app, at, SDL_BUTTON_LEFT, 1);
    game_mouse_up(app, at);
}

void game_go_to_setting(App *app, const char *label)
{
    const char *page = "";
    int rows_above = 0;
    EACH_SETTING_ROW (row) {
        if (row->kind == ROW_PAGE) {
            page = row->label;
            rows_above = 0;
        }
        if (g_strcmp0(row->label, label) == 0)
            break;
        rows_above += row->label && row->kind != ROW_PAGE;
    }
    for (size_t turns = 0; !g_str_has_suffix(app->context.title, page); turns++) {
        require(turns < SETTING_ROW_COUNT);
        game_press(app, SDLK_TAB);
    }
    while (rows_above-- > 0)
        game_press(app, SDLK_DOWN);
}

Request game_results_request(App *app, const char *path, const KeyEvents *events)
{
    FinishedPlay played = {.chart = g_new(Chart, 1), .run = g_new(Run, 1)};
    Play stored;
    Error err;
    assert_ok(formats_read_one(path, 0, played.chart, &err), &err);
    run_replay(played.run, played.chart, run_setup_default(), events);
    assert_ok(scores_add(app->context.scores, played.run, &stored, &err), &err);
    played.replay_path = g_strdup(stored.replay_path);
    play_free(&stored);
    return (Request){
        .screen = SCREEN_RESULTS, .chart = chart_request_make(path, 0), .played = played};
}
