#include "app/menu_keys.h"

#define FIRST_REPEAT_MS 400.0
#define REPEAT_MS 60.0

static SDL_Keysym usual_key_of(Input input)
{
    static const SDL_Keycode HAT_KEYS[] = {SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    static const SDL_Keysym PAD_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.sym = SDLK_UP},
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.sym = SDLK_DOWN},
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.sym = SDLK_LEFT},
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.sym = SDLK_RIGHT},
        [SDL_CONTROLLER_BUTTON_A] = {.sym = SDLK_RETURN},
        [SDL_CONTROLLER_BUTTON_B] = {.sym = SDLK_ESCAPE},
        [SDL_CONTROLLER_BUTTON_Y] = {.sym = SDLK_APPLICATION},
        [SDL_CONTROLLER_BUTTON_START] = {.sym = SDLK_ESCAPE},
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {.sym = SDLK_TAB, .mod = KMOD_LSHIFT},
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {.sym = SDLK_TAB},
    };
    if (input.kind == INPUT_PAD_BUTTON && input.code < SDL_CONTROLLER_BUTTON_MAX)
        return PAD_KEYS[input.code];
    bool is_hat = input.kind >= INPUT_HAT_UP && input.kind <= INPUT_HAT_LEFT;
    return (SDL_Keysym){.sym = is_hat ? HAT_KEYS[input.kind - INPUT_HAT_UP] : SDLK_UNKNOWN};
}

SDL_Keysym menu_key_of(const Input own[MENU_BUTTON_COUNT], Input input, bool turns_forwards)
{
    const SDL_Keycode keys[MENU_BUTTON_COUNT] = {
        [MENU_BACK] = SDLK_ESCAPE,
        [MENU_CONFIRM] = SDLK_RETURN,
        [MENU_UP] = SDLK_UP,
        [MENU_DOWN] = SDLK_DOWN,
        [MENU_LEFT] = SDLK_LEFT,
        [MENU_RIGHT] = SDLK_RIGHT,
        [MENU_OPEN] = SDLK_APPLICATION,
        [MENU_TURNTABLE] = turns_forwards ? SDLK_DOWN : SDLK_UP,
    };
    MenuButton button = menu_button_find(own, input);
    return button < MENU_BUTTON_COUNT ? (SDL_Keysym){.sym = keys[button]} : usual_key_of(input);
}

static SDL_Event press_of_key(SDL_Keysym key, bool repeat)
{
    return (SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = repeat, .keysym = key}};
}

SDL_Event menu_keys_press(MenuKeys *keys, Input input, SDL_Keysym key, double now_ms)
{
    bool is_arrow = key.sym >= SDLK_RIGHT && key.sym <= SDLK_UP;
    *keys = (MenuKeys){is_arrow ? input : (Input){0}, key, now_ms + FIRST_REPEAT_MS};
    return press_of_key(key, false);
}

void menu_keys_notice_release(MenuKeys *keys, Press press)
{
    if (!press.down && input_equal(press.input, keys->held))
        *keys = (MenuKeys){0};
}

bool menu_keys_repeat(MenuKeys *keys, double now_ms, SDL_Event *key)
{
    if (keys->held.kind == INPUT_NONE || now_ms < keys->repeat_ms)
        return false;
    keys->repeat_ms = now_ms + REPEAT_MS;
    *key = press_of_key(keys->key, true);
    return true;
}
