// shortcuts.h: the page on which the actions of a song are given other keys, and a
// controller its buttons for the menus.
#ifndef SCREENS_SETTINGS_SHORTCUTS_H
#define SCREENS_SETTINGS_SHORTCUTS_H

#include "screens/settings/rows.h"
#include "screens/shared/song_actions.h"

// Start from a zeroed one.
typedef struct {
    RowsPage rows;
    int picked;     // A row: each SongAction has one, and then each MenuButton.
    bool listening; // For that row's key or button.
    char refusal[96];
} ShortcutsPage;

// As those of keys.h.
bool shortcuts_page_event(ShortcutsPage *page, Context *context, const SDL_Event *event);
void shortcuts_page_show(ShortcutsPage *page, Context *context, Rect area);
void shortcuts_page_show_prompt(ShortcutsPage *page, Context *context);

#endif
