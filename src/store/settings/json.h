// json.h: the settings as the members of a JSON object.
#ifndef STORE_SETTINGS_JSON_H
#define STORE_SETTINGS_JSON_H

#include <cJSON.h>

#include "store/settings.h"

typedef enum {
    SETTINGS_READ,
    SETTINGS_PARTLY_READ, // A key or a value made no sense, and was passed over.
    SETTINGS_DAMAGED,
    SETTINGS_NEWER,
} SettingsOutcome;

// Reads NUL-terminated text over the values that are there. The last two outcomes change nothing.
// Errors name the place only.
SettingsOutcome settings_from_json(Settings *settings, const char *text, size_t size, Error *err);

// A member for every setting.
cJSON *settings_to_json(const Settings *settings);

#endif
