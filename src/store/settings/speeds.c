#include "store/settings/speeds.h"

#include "play/rules.h"
#include "store/settings/members.h"

void settings_read_speeds(Settings *settings, Json value)
{
    EACH_MEMBER_ALONE (entry, &value) {
        guint64 lanes = 0;
        double speed = json_number(entry, 0);
        if (!g_ascii_string_to_unsigned(entry.key, 10, 1, LIMIT_LANES, &lanes, NULL))
            json_fail(&entry, "is not a number of lanes from 1 to %d", LIMIT_LANES);
        else if (speed < SPEED_MIN || speed > SPEED_MAX)
            json_fail(&entry, "must be from %g to %g", SPEED_MIN, SPEED_MAX);
        else
            settings->lane_speeds[lanes] = speed;
    }
}

cJSON *settings_write_speeds(const Settings *settings)
{
    cJSON *speeds = cJSON_CreateObject();
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        if (settings->lane_speeds[lanes] > 0)
            cJSON_AddNumberToObject(speeds, text_number(lanes).text, settings->lane_speeds[lanes]);
    return speeds;
}
