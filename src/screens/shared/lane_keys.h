// lane_keys.h: which lane of a chart a key or a joystick plays.
#ifndef SCREENS_SHARED_LANE_KEYS_H
#define SCREENS_SHARED_LANE_KEYS_H

#include "chart/chart.h"
#include "screens/shared/presses.h"
#include "store/settings.h"

// Cheap to make, and good until the chart or the settings change.
typedef struct {
    const Bindings *bindings;
    Columns columns;
} LaneKeys;

LaneKeys lane_keys_of(Settings *settings, const Chart *chart);

typedef struct {
    int lane; // UNBOUND if the input plays none.
    Slot slot;
} LaneKey;

LaneKey lane_keys_find(const LaneKeys *keys, Input input);

// The name of the lane's first key.
ShortText lane_keys_label(const LaneKeys *keys, int lane);

// Those of Shift, Ctrl and Alt that play a lane, as KMOD bits.
int lane_keys_modifiers(const LaneKeys *keys);

#endif
