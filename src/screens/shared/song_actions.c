#include "screens/shared/song_actions.h"

#include "store/settings/shortcuts.h"

// clang-format off
const UiAction SONG[SONG_ACTION_COUNT] = {
    [SONG_RETRY]        = {"Retry", .key = {SDLK_BACKQUOTE, 0}, "Starts again. So does Ctrl R.", {SDLK_r, KMOD_CTRL}, .name = "retry"},
    [SONG_SLOWER]       = {"Scroll slower", .key = {SDLK_F3, 0}, "With Shift, by a tenth of a step.", .name = "slower", .repeats = true},
    [SONG_FASTER]       = {"Scroll faster", .key = {SDLK_F4, 0}, "With Shift, by a tenth of a step.", .name = "faster", .repeats = true},
    [SONG_OFFSET_LESS]  = {"Lower the chart's offset", .key = {SDLK_MINUS, 0}, "If you hit early in this chart. By 5 ms, or 1 ms with Shift.", .name = "offset_less", .repeats = true},
    [SONG_OFFSET_MORE]  = {"Raise the chart's offset", .key = {SDLK_EQUALS, 0}, "If you hit late in this chart. By 5 ms, or 1 ms with Shift.", .name = "offset_more", .repeats = true},
    [SONG_QUIETER]      = {"Volume down", .key = {SDLK_PAGEDOWN, KMOD_ALT}, "On any screen. Alt and the wheel do it too.", .name = "quieter", .repeats = true},
    [SONG_LOUDER]       = {"Volume up", .key = {SDLK_PAGEUP, KMOD_ALT}, "On any screen. Alt and the wheel do it too.", .name = "louder", .repeats = true},
    [SONG_FRAME_RATE]   = {"Frame counter", .key = {SDLK_F10, 0}, "Shows or hides the frame rate during a song.", .name = "frame_rate"},
    [SONG_SCREENSHOT]   = {"Screenshot", .key = {SDLK_F12, 0}, "On any screen. It goes to the screenshots folder beside your scores.", .name = "screenshot"},
    [SONG_RATE_LESS]    = {"Practice: lower the rate", .key = {SDLK_F5, 0}, "In the loop that the results open.", .name = "rate_less", .repeats = true},
    [SONG_RATE_MORE]    = {"Practice: raise the rate", .key = {SDLK_F6, 0}, "In the loop that the results open.", .name = "rate_more", .repeats = true},
    [SONG_FROM_EARLIER] = {"Practice: start earlier", .key = {SDLK_1, 0}, "Moves the loop's start by a second.", .name = "from_earlier", .repeats = true},
    [SONG_FROM_LATER]   = {"Practice: start later", .key = {SDLK_2, 0}, "Moves the loop's start by a second.", .name = "from_later", .repeats = true},
    [SONG_TO_EARLIER]   = {"Practice: end earlier", .key = {SDLK_3, 0}, "Moves the loop's end by a second.", .name = "to_earlier", .repeats = true},
    [SONG_TO_LATER]     = {"Practice: end later", .key = {SDLK_4, 0}, "Moves the loop's end by a second.", .name = "to_later", .repeats = true},
};
// clang-format on

G_STATIC_ASSERT(SONG_ACTION_COUNT <= MOST_SHORTCUTS);

int song_action_steps(Ui *ui, SongAction less)
{
    return ui_action(ui, SONG[less + 1]) - ui_action(ui, SONG[less]);
}

static bool pressed_with_shift(Ui *ui, SongAction action)
{
    Shortcut key = ui_action_key(ui, SONG[action]);
    key.modifiers |= KMOD_SHIFT;
    return song_action_with_key(ui, key) == SONG_ACTION_COUNT &&
           ui_action(ui, (UiAction){SONG[action].label, key, .repeats = true});
}

double song_action_fine_steps(Ui *ui, SongAction less, double fine)
{
    int steps = song_action_steps(ui, less);
    if (steps)
        return steps;
    return fine * (pressed_with_shift(ui, less + 1) - pressed_with_shift(ui, less));
}

ShortText song_action_pair_keys(const Ui *ui, SongAction less)
{
    ShortText keys;
    g_snprintf(keys.text, sizeof keys.text, "%s %s", ui_action_keys(ui, SONG[less]).text,
               ui_action_keys(ui, SONG[less + 1]).text);
    return keys;
}

SongAction song_action_with_key(const Ui *ui, Shortcut key)
{
    SongAction action = 0;
    while (action < SONG_ACTION_COUNT && !shortcuts_clash(ui_action_key(ui, SONG[action]), key))
        action++;
    return action;
}

static bool is_an_action(const char *name)
{
    for (SongAction action = 0; action < SONG_ACTION_COUNT; action++)
        if (strcmp(SONG[action].name, name) == 0)
            return true;
    return false;
}

Shortcut shortcut_of(const SDL_KeyboardEvent *event)
{
    int held = event->keysym.mod;
    return (Shortcut){SDL_SCANCODE_TO_KEYCODE((int)event->keysym.scancode),
                      (held & KMOD_CTRL ? KMOD_CTRL : 0) | (held & KMOD_ALT ? KMOD_ALT : 0) |
                          (held & KMOD_SHIFT ? KMOD_SHIFT : 0)};
}

static void hand_to_ui(Context *context)
{
    ui_forget_rebindings(context->ui);
    for (size_t i = 0; i < MOST_SHORTCUTS; i++) {
        const OwnShortcut *own = &context->settings->shortcuts[i];
        int modifiers =
            (own->ctrl ? KMOD_CTRL : 0) | (own->alt ? KMOD_ALT : 0) | (own->shift ? KMOD_SHIFT : 0);
        if (is_an_action(own->action))
            ui_rebind(context->ui, own->action,
                      (Shortcut){SDL_SCANCODE_TO_KEYCODE(own->key.code), modifiers});
    }
}

void song_actions_load(Context *context)
{
    hand_to_ui(context);
    for (size_t i = 0; i < MOST_SHORTCUTS; i++) {
        const char *name = context->settings->shortcuts[i].action;
        if (*name && !is_an_action(name))
            ui_toast(context->ui, TOAST_WARNING, "settings.json: shortcuts.%s: is not an action",
                     name);
    }
}

void song_action_rebind(Context *context, SongAction action, Shortcut key)
{
    OwnShortcut *own = settings_shortcut(context->settings, SONG[action].name);
    if (!own)
        return;
    *own = (OwnShortcut){.key = input_key((int)key_place(key.code)),
                         .ctrl = key.modifiers & KMOD_CTRL,
                         .alt = key.modifiers & KMOD_ALT,
                         .shift = key.modifiers & KMOD_SHIFT};
    if (!shortcuts_clash(key, SONG[action].key))
        g_strlcpy(own->action, SONG[action].name, sizeof own->action);
    context_save_settings(context);
    hand_to_ui(context);
}
