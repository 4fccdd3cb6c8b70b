// keys.h: the page on which lanes are given their keys and controller buttons.
#ifndef SCREENS_SETTINGS_KEYS_H
#define SCREENS_SETTINGS_KEYS_H

#include "screens/screen.h"

// Start with `layout` set and the rest zero.
typedef struct {
    Form form;
    Layout layout;
    BindingPlace picked;

    bool listening; // For something to put in that place,
    bool in_turn;   // and then in each of those to its right.
    Input leaning;  // An axis that was pushed for a scratch lane, and may yet turn out to spin.
    char refusal[96];
    bool down[SLOT_COUNT][LIMIT_LANES];
} KeysPage;

// Returns whether the event was taken as a binding, or as an attempt at one.
bool keys_page_event(KeysPage *page, Context *context, const SDL_Event *event);
void keys_page_show(KeysPage *page, Context *context, Rect area);
// The prompt that lies over the whole screen while the page listens.
void keys_page_show_prompt(KeysPage *page, Context *context);
// The last row of any prompt for a key: why the last one was refused, and a way out.
bool keys_prompt_is_cancelled(Ui *ui, Rect footer, const char *refusal);

#endif
