// speeds.h: the speeds that numbers of lanes keep for themselves, as {"7": 1.4, …}.
#ifndef STORE_SETTINGS_SPEEDS_H
#define STORE_SETTINGS_SPEEDS_H

#include "base/json.h"
#include "store/settings.h"

void settings_read_speeds(Settings *settings, Json value);
cJSON *settings_write_speeds(const Settings *settings);

#endif
