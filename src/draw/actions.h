// actions.h: what a screen can be told to do. It writes each action once, as a row of a table;
// the handler asks by that row, and the hints, buttons, menus, help and rebinding all read it.
#ifndef DRAW_ACTIONS_H
#define DRAW_ACTIONS_H

#include "base/text.h"
#include "draw/ui.h"

// The code is as for ui_key. SDL_SCANCODE_TO_KEYCODE(scancode) is whatever key has that place.
typedef struct {
    SDL_Keycode code; // SDLK_UNKNOWN for none.
    int modifiers;
} Shortcut;

// As in {"Undo", .key = {SDLK_z, KMOD_CTRL}, .help = "Take back the last edit", .repeats = true}.
// An action is known by its key, or with none by its label, so a changed copy is the same action.
typedef struct {
    const char *label;
    Shortcut key;
    const char *help;  // A phrase for the sheet and the tip, if the label does not say it all.
    Shortcut also;     // A second key, which only the sheet shows.
    Shortcut back;     // Makes it a pair of keys that repeat, for ui_action_steps.
    const char *shown; // In place of the key's name. With no key, it is a gesture such as "Wheel".
    const char *name;  // The player may give it another key, which is stored under this name.
    bool repeats;      // While the key is held.
    bool off, lit;     // It cannot be done at present; what it turns on is on.
} UiAction;

typedef struct {
    const char *title;
    const UiAction *rows;
    size_t count;
} ActionTable;

static inline UiAction action_as(UiAction action, const char *label)
{
    action.label = label;
    return action;
}

static inline UiAction action_if(UiAction action, bool possible)
{
    action.off = !possible;
    return action;
}

static inline UiAction action_lit(UiAction action, bool lit)
{
    action.lit = lit;
    return action;
}

// True once, if its key was pressed, or it was chosen in a hint, a menu or the sheet. Keys do
// nothing while a value is being typed over, or during a drag.
bool ui_action(Ui *ui, UiAction action);
// For a pair: 1 for its key, -1 for the one back, or 0.
int ui_action_steps(Ui *ui, UiAction action);

// The key that it has now, and that as a player reads it: "Ctrl Z", "← →".
Shortcut ui_action_key(const Ui *ui, UiAction action);
ShortText ui_action_keys(const Ui *ui, UiAction action);
ShortText shortcut_name(Shortcut shortcut);
bool shortcuts_clash(Shortcut a, Shortcut b);
SDL_Scancode key_place(SDL_Keycode key);
// For a key whose name SDL has wrong. An empty one takes that back.
void key_set_name(SDL_Scancode place, const char *name);

// Gives the actions of this name another key, until all are forgotten.
void ui_rebind(Ui *ui, const char *name, Shortcut key);
void ui_forget_rebindings(Ui *ui);

#endif
