#include "app/dead_keys.h"

#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include "draw/actions.h"

// X's numbers for the places of the punctuation marks.
static const struct {
    SDL_Scancode place;
    KeyCode code;
} MARKS[] = {
    {SDL_SCANCODE_MINUS, 20},        {SDL_SCANCODE_EQUALS, 21},    {SDL_SCANCODE_LEFTBRACKET, 34},
    {SDL_SCANCODE_RIGHTBRACKET, 35}, {SDL_SCANCODE_SEMICOLON, 47}, {SDL_SCANCODE_APOSTROPHE, 48},
    {SDL_SCANCODE_GRAVE, 49},        {SDL_SCANCODE_BACKSLASH, 51}, {SDL_SCANCODE_SLASH, 61},
};

// In the order of their keysyms, from XK_dead_grave.
static const char *const ACCENTS[] = {"`", "´", "^", "~", "¯", "˘", "˙",
                                      "¨", "°", "˝", "ˇ", "¸", "˛"};

void dead_keys_name(SDL_Window *window)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11)
        return;
    XkbStateRec state = {0};
    XkbGetState(system.info.x11.display, XkbUseCoreKbd, &state);
    for (size_t i = 0; i < G_N_ELEMENTS(MARKS); i++) {
        KeySym accent = XkbKeycodeToKeysym(system.info.x11.display, MARKS[i].code, state.group, 0) -
                        XK_dead_grave;
        key_set_name(MARKS[i].place, accent < G_N_ELEMENTS(ACCENTS) ? ACCENTS[accent] : "");
    }
}
