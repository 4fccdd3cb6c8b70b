// ini.h: the part of an osu! skin's skin.ini that concerns mania. Lengths are in units, of which
// the window is 480 high.
#ifndef FORMATS_SKIN_INI_H
#define FORMATS_SKIN_INI_H

#include "base/file.h"
#include "chart/chart.h"
#include "chart/limits.h"

#define SKIN_WINDOW_UNITS 480.0

typedef enum {
    LANE_NOTE,
    LANE_HEAD,
    LANE_TAIL,
    LANE_BODY,
    LANE_KEY,
    LANE_KEY_DOWN,
    LANE_PICTURE_COUNT
} LanePicture;

typedef enum {
    STAGE_HINT,
    STAGE_LEFT,
    STAGE_RIGHT,
    STAGE_FOOT,
    STAGE_LIGHT,
    STAGE_BURST,
    STAGE_HOLD_LIGHT,
    STAGE_BEST_GRADE, // And the other five after it, down to a miss.
    STAGE_PICTURE_COUNT = STAGE_BEST_GRADE + 6
} StagePicture;

typedef enum { LANE_OUTER, LANE_INNER, LANE_MIDDLE, LANE_TYPE_COUNT } LaneType;

typedef struct {
    uint8_t r, g, b, a;
} SkinColour;

typedef struct {
    double width, spacing;           // The gap is on its right,
    double line_width;               // and the line on its left.
    double burst_width, light_width; // What scales a hit's burst and a hold's; 0 for `width`.
    double body_style;               // 0 stretches the body; any other repeats it.
    SkinColour ground, light;
    char *pictures[LANE_PICTURE_COUNT]; // NULL for the usual name.
} ManiaLane;

// A [Mania] section.
typedef struct {
    ManiaLane lanes[LIMIT_LANES + 1]; // One more, for the line on the right of the last.
    double hit_position, light_position, score_position, combo_position; // From the top.
    double note_height_width; // A note's height is this times its aspect; 0 for the narrowest lane.
    double bar_line_height, light_fps, body_style;
    double judgement_line, keys_under_notes; // 0 or 1.
    double special_style;                    // 2 if the scratch lane is the last.
    SkinColour line_colour, bar_line_colour, judgement_line_colour;
    char *pictures[STAGE_PICTURE_COUNT]; // NULL for the usual name.
} Mania;

typedef struct {
    char *name; // NULL if it has none.
    double version;
    char *combo_prefix; // NULL for the usual one.
    double combo_overlap;
    Mania by_lanes[LIMIT_LANES + 1];
} SkinIni;

// It cannot fail: a line that cannot be read is a warning, and empty text gives the defaults.
void skin_ini_read(SkinIni *ini, Bytes file, Warnings *warnings);
void skin_ini_free(SkinIni *ini);

// What is looked for where the file names nothing. Free the first with g_free.
char *skin_usual_lane_name(LaneType type, LanePicture picture);
const char *skin_usual_stage_name(StagePicture picture);
LaneType skin_lane_type(int lane, int lanes);

#endif
