// shortcuts.h: the actions that have other keys, as {"retry": "ctrl shift key 21", …}.
#ifndef STORE_SETTINGS_SHORTCUTS_H
#define STORE_SETTINGS_SHORTCUTS_H

#include "base/json.h"
#include "store/settings.h"

// The action's entry, or else an unused one, or else NULL.
OwnShortcut *settings_shortcut(Settings *settings, const char *action);

void settings_read_shortcuts(Settings *settings, Json value);
cJSON *settings_write_shortcuts(const Settings *settings);

#endif
