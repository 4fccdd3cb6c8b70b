// layouts.h: the lanes' bindings in settings.json, as {"7+1": {"keys": ["key 4", …], …}, …}.
// Only what differs from the defaults is written.
#ifndef STORE_SETTINGS_LAYOUTS_H
#define STORE_SETTINGS_LAYOUTS_H

#include "base/json.h"
#include "store/settings.h"

void settings_read_layouts(Settings *settings, Json value);
cJSON *settings_write_layouts(const Settings *settings);

#endif
