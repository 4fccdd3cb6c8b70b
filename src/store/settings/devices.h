// devices.h: the audio offsets of the output devices that are not in use, as {"Speakers": 12, …}.
#ifndef STORE_SETTINGS_DEVICES_H
#define STORE_SETTINGS_DEVICES_H

#include "base/json.h"
#include "store/settings.h"

void settings_read_devices(Settings *settings, Json value);
cJSON *settings_write_devices(const Settings *settings);

#endif
