#include "store/settings/devices.h"

#include <math.h>
#include <string.h>

#include "store/settings/members.h"

// Its place among the others; or else the first that is free; or else the last.
static size_t place_of(const Settings *settings, const char *name)
{
    const DeviceOffset *others = settings->other_devices;
    size_t place = 0;
    while (place < MOST_OTHER_DEVICES - 1 && *others[place].name &&
           strcmp(others[place].name, name) != 0)
        place++;
    return place;
}

static DeviceOffset device_offset(const char *name, double offset_ms)
{
    DeviceOffset device = {.offset_ms = offset_ms};
    // A driver may give any bytes, and the name must be the same after a trip through JSON.
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const char *end;
    g_utf8_validate_len(valid, MIN(strlen(valid), sizeof device.name - 1), &end);
    memcpy(device.name, valid, (size_t)(end - valid));
    return device;
}

bool settings_use_device(Settings *settings, const char *driver_name)
{
    const DeviceOffset device = device_offset(driver_name, 0);
    const char *name = device.name;
    if (strcmp(settings->offset_device, name) == 0)
        return false;
    if (*settings->offset_device) {
        DeviceOffset *others = settings->other_devices;
        size_t place = place_of(settings, name);
        double offset_ms = strcmp(others[place].name, name) == 0 ? others[place].offset_ms : 0;
        memmove(others + 1, others, place * sizeof *others);
        others[0] = device_offset(settings->offset_device, settings->audio_offset_ms);
        settings->audio_offset_ms = offset_ms;
    }
    g_strlcpy(settings->offset_device, name, sizeof settings->offset_device);
    return true;
}

void settings_read_devices(Settings *settings, Json value)
{
    EACH_MEMBER_ALONE (entry, &value) {
        double offset_ms = json_number(entry, NAN);
        if (!*entry.key || strlen(entry.key) >= DEVICE_NAME_SIZE)
            json_fail(&entry, "is not the name of a device");
        else if (!(fabs(offset_ms) <= OFFSET_MAX_MS))
            json_fail(&entry, "must be from %g to %g", -OFFSET_MAX_MS, OFFSET_MAX_MS);
        else
            settings->other_devices[place_of(settings, entry.key)] =
                device_offset(entry.key, offset_ms);
    }
}

cJSON *settings_write_devices(const Settings *settings)
{
    cJSON *offsets = cJSON_CreateObject();
    const DeviceOffset *others = settings->other_devices;
    for (size_t i = 0; i < MOST_OTHER_DEVICES && *others[i].name; i++)
        cJSON_AddNumberToObject(offsets, others[i].name,
                                CLAMP(others[i].offset_ms, -OFFSET_MAX_MS, OFFSET_MAX_MS));
    return offsets;
}
