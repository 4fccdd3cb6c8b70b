// game.h: the whole game within the test's own process, given made-up events.
#ifndef SUPPORT_GAME_H
#define SUPPORT_GAME_H

#include "app/app.h"
#include "app/loop.h"
#include "support/testing.h"

// Sets this process up for no display and no sound, with the player's files in a new folder.
// Remove that with test_remove_folder.
char *game_make_home(void);

void game_open(App *app, Request first);

// For cmocka. A set-up makes the home, fills it, and opens the game; the tear-down undoes it all.
typedef struct {
    App app;
    char *home;
} GameFixture;

GameFixture *game_set_up(void **state);
int game_tear_down(void **state);
App *game_of(void **state);

// Steps until the events so far have been acted on, and any change of settings is saved.
void game_settle(App *app);
// Steps until the window's title fits the pattern, in which * and ? are wildcards.
void game_await_title(App *app, const char *pattern);
// Draws no frame, so a wait that follows sees even a title that soon passes.
void game_queue_press(SDL_Keycode key, int modifiers);

// Each of these settles the game too. Places are in the canvas's units.
void game_send(App *app, SDL_Event event);
#define game_press(app, ...) game_press_each(app, (SDL_Keycode[]){__VA_ARGS__, SDLK_UNKNOWN})
void game_press_each(App *app, const SDL_Keycode *keys);
void game_press_with(App *app, SDL_Keycode key, int modifiers);
void game_key(App *app, SDL_Keycode key, bool down);
void game_push_button(App *app, SDL_Joystick *joystick, int button); // Of a virtual one.
void game_type(App *app, const char *text);
void game_drop(App *app, const char *path);
void game_click(App *app, Point at);
// The parts of a drag. `clicks` is 2 for the second press of a double click.
void game_mouse_down(App *app, Point at, Uint8 button, Uint8 clicks);
void game_mouse_move(App *app, Point to);
void game_mouse_up(App *app, Point at);

// In the settings: turns to the page of that name, or to the row with that label, by keyboard.
// A page's first row must have the focus, as it has until it is moved.
void game_go_to_setting(App *app, const char *label);

// The request for the results of a play of the chart with these keys, stored as a real play is.
Request game_results_request(App *app, const char *path, const KeyEvents *events);

#endif
