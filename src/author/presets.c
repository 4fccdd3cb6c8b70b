#include "author/presets.h"

// Each is readable, and its effect in sight, at speeds 1 to 2.5.
const Preset PRESETS[PRESET_COUNT] = {
    {"brake", "Comes in fast and slows for the hit",
     "[[[0, 0.4], [250, 0.4], [250, 2.5], [500, 2.5]]]"},
    {"rush", "Creeps in, then darts at the line", "[[[0, 2], [150, 2], [150, 0.4], [300, 0.4]]]"},
    {"bounce", "Falls, springs back and falls again",
     "[[[0, 1.5], [200, 1.5], [200, -1], [400, -1]], [[400, -1], [550, -1], [550, 1.5], [700, "
     "1.5]]]"},
    {"stop", "Halts for 300 ms on the way", "[[0, 1], [300, 1], [300, 0], [600, 0], [600, 1]]"},
    {"steady", "A straight line to shape yourself", "[[0, 1], [500, 1]]"},
};
