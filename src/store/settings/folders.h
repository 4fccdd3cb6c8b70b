// folders.h: paths in settings.json, and its list of song folders.
#ifndef STORE_SETTINGS_FOLDERS_H
#define STORE_SETTINGS_FOLDERS_H

#include "base/json.h"
#include "store/settings.h"

// The whole path that the value stands for, to free with g_free. Fails, giving NULL, if it is none.
char *settings_read_path(Json value);
cJSON *settings_write_path(const char *path);

void settings_read_folders(Settings *settings, Json value);
cJSON *settings_write_folders(const Settings *settings);

// The folders of a whole file as they were typed, less those that `ours` has lost since `before`,
// plus those that it has gained.
cJSON *settings_merge_folders(const cJSON *file, const cJSON *before, const cJSON *ours);

#endif
