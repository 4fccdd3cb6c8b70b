// keys.c: where a key is and what it is called, under the player's layout.
#include <SDL_hints.h>

#include "draw/widgets/state.h"

static const struct {
    int modifier;
    const char *name;
} MODIFIERS[] = {{KMOD_CTRL, "Ctrl "}, {KMOD_ALT, "Alt "}, {KMOD_SHIFT, "Shift "}};

static bool is_letter(SDL_Keycode key)
{
    return key >= SDLK_a && key <= SDLK_z;
}

KeyPress key_press_of(const SDL_KeyboardEvent *event)
{
    KeyPress press = {event->keysym.sym, event->keysym.scancode, .repeated = event->repeat};
    int letter = (int)press.place - SDL_SCANCODE_A;
    if (press.code == SDLK_KP_ENTER)
        press.code = SDLK_RETURN;
    else if (press.code > SDLK_DELETE && is_letter(SDLK_a + letter))
        press.code = SDLK_a + letter;
    for (size_t i = 0; i < G_N_ELEMENTS(MODIFIERS); i++)
        if (event->keysym.mod & MODIFIERS[i].modifier)
            press.modifiers |= MODIFIERS[i].modifier;
    return press;
}

// Of a digit or a punctuation mark, and of nothing else.
static SDL_Scancode place_on_us_keyboard(SDL_Keycode key)
{
    // In the order of their scancodes. The space is a key that US keyboards lack.
    static const char DIGITS[] = "1234567890", MARKS[] = "-=[]\\ ;'`,./";
    if (key <= SDLK_SPACE || key >= SDLK_DELETE)
        return SDL_SCANCODE_UNKNOWN;
    const char *digit = strchr(DIGITS, key), *mark = strchr(MARKS, key);
    return (SDL_Scancode)(digit  ? SDL_SCANCODE_1 + (digit - DIGITS)
                          : mark ? SDL_SCANCODE_MINUS + (mark - MARKS)
                                 : SDL_SCANCODE_UNKNOWN);
}

SDL_Scancode key_place(SDL_Keycode key)
{
    int place = key & ~SDLK_SCANCODE_MASK;
    if (key & SDLK_SCANCODE_MASK)
        return place > 0 && place < SDL_NUM_SCANCODES ? (SDL_Scancode)place : SDL_SCANCODE_UNKNOWN;
    SDL_Scancode usual = place_on_us_keyboard(key);
    if (usual && !is_letter(SDL_GetKeyFromScancode(usual)))
        return usual;
    SDL_Scancode own = SDL_GetScancodeFromKey(key);
    return !own && is_letter(key) ? (SDL_Scancode)(SDL_SCANCODE_A + key - SDLK_a) : own;
}

bool key_press_is(const KeyPress *press, Shortcut shortcut)
{
    if ((!press->code && !press->place) || !shortcut.code || press->modifiers != shortcut.modifiers)
        return false;
    bool by_place = (shortcut.code & SDLK_SCANCODE_MASK) || place_on_us_keyboard(shortcut.code);
    // The system may have put an arrow or a function key in another place.
    bool remapped = (shortcut.code & SDLK_SCANCODE_MASK) && press->code == shortcut.code;
    if (by_place && press->place && !remapped)
        return press->place == key_place(shortcut.code);
    return press->code == shortcut.code;
}

bool shortcuts_clash(Shortcut a, Shortcut b)
{
    return a.code && b.code && a.modifiers == b.modifiers && key_place(a.code) == key_place(b.code);
}

// The names are kept by SDL, as is the layout that they belong to.
static ShortText hint_for_name(SDL_Scancode place)
{
    ShortText hint;
    g_snprintf(hint.text, sizeof hint.text, "NOTEFALL_KEY_NAME_%d", (int)place);
    return hint;
}

void key_set_name(SDL_Scancode place, const char *name)
{
    SDL_SetHint(hint_for_name(place).text, name);
}

static ShortText printed_on(SDL_Scancode place)
{
    ShortText name = {"—"};
    if (place == SDL_SCANCODE_UNKNOWN)
        return name;
    const char *printed = SDL_GetHint(hint_for_name(place).text);
    if (!printed || !*printed)
        printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    g_strlcpy(name.text, *printed ? printed : SDL_GetScancodeName(place), sizeof name.text);
    if (g_utf8_strlen(name.text, -1) == 1) // SDL makes capitals only of Latin letters.
        name.text[g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(name.text)), name.text)] =
            '\0';
    if (!name.text[0])
        g_snprintf(name.text, sizeof name.text, "#%d", (int)place);
    return name;
}

static ShortText key_name(SDL_Keycode key)
{
    static const struct {
        SDL_Scancode place;
        ShortText name;
    } SHORT[] = {
        {SDL_SCANCODE_ESCAPE, {"Esc"}},  {SDL_SCANCODE_RETURN, {"Enter"}},
        {SDL_SCANCODE_DELETE, {"Del"}},  {SDL_SCANCODE_INSERT, {"Ins"}},
        {SDL_SCANCODE_PAGEUP, {"PgUp"}}, {SDL_SCANCODE_PAGEDOWN, {"PgDn"}},
        {SDL_SCANCODE_LEFT, {"←"}},      {SDL_SCANCODE_RIGHT, {"→"}},
        {SDL_SCANCODE_UP, {"↑"}},        {SDL_SCANCODE_DOWN, {"↓"}},
    };
    if (is_letter(key))
        return (ShortText){{g_ascii_toupper((char)key)}};
    SDL_Scancode place = key_place(key);
    for (size_t i = 0; i < G_N_ELEMENTS(SHORT); i++)
        if (SHORT[i].place == place)
            return SHORT[i].name;
    return printed_on(place);
}

ShortText shortcut_name(Shortcut shortcut)
{
    ShortText name = {""};
    if (!shortcut.code)
        return name;
    for (size_t i = 0; i < G_N_ELEMENTS(MODIFIERS); i++)
        if (shortcut.modifiers & MODIFIERS[i].modifier)
            g_strlcat(name.text, MODIFIERS[i].name, sizeof name.text);
    g_strlcat(name.text, key_name(shortcut.code).text, sizeof name.text);
    return name;
}
