#include "author/presets.h"

// Each is readable, and its effect in sight, at speeds 1 to 2.5.
// clang-format off
const Preset PRESETS[PRESET_COUNT] = {
    {"brake", "Comes in fast and slows for the hit", CURVE_BEZIER, 4,
     {{0, 0.4}, {250, 0.4}, {250, 2.5}, {500, 2.5}}},
    {"rush", "Creeps in, then darts at the line", CURVE_BEZIER, 4,
     {{0, 2}, {150, 2}, {150, 0.4}, {300, 0.4}}},
    {"bounce", "Falls, springs back and falls again", CURVE_BEZIER, 8,
     {{0, 1.5}, {200, 1.5}, {200, -1}, {400, -1}, {400, -1}, {550, -1}, {550, 1.5}, {700, 1.5}}},
    {"stop", "Halts for 300 ms on the way", CURVE_LINES, 5,
     {{0, 1}, {300, 1}, {300, 0}, {600, 0}, {600, 1}}},
    {"steady", "A straight line to shape yourself", CURVE_LINES, 2,
     {{0, 1}, {500, 1}}},
};
// clang-format on

Curve preset_curve(const Preset *preset)
{
    return (Curve){preset->form, {(Point *)preset->points, preset->count, preset->count}};
}
