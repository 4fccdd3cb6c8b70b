// appearance.h: how a player likes the playfield to look. store/ saves it and draw/ obeys it.
#ifndef PLAY_APPEARANCE_H
#define PLAY_APPEARANCE_H

#include <stdbool.h>

#include "chart/shape.h" // Point
#include "play/speed.h"

typedef enum { SKIN_BARS, SKIN_CIRCLES, SKIN_ARROWS, SKIN_COUNT } NoteSkin;
typedef enum { COLOUR_BY_LANE, COLOUR_BY_BEAT, COLOURING_COUNT } NoteColouring;

// What is said under a judgement of how early or late it was. Only the last marks the best grade.
typedef enum { MARKS_OFF, MARKS_WORD, MARKS_MS, MARKS_EVERY_HIT, MARKS_COUNT } TimingMarks;

// What can be switched off. Those from the combo on are the rows of the table in draw/hud.c.
typedef enum {
    PART_BACKGROUND,
    PART_BAR_LINES,
    PART_LANE_LIGHTS,
    PART_BURSTS,
    PART_KEY_MARKS,
    PART_COMBO,
    PART_JUDGEMENT,
    PART_ERROR_BAR,
    PART_LIFE,
    PART_PROGRESS,
    PART_SONG,
    PART_COUNTS,
    PART_SPEED,
    PART_SCORE,
    PART_ACCURACY,
    PART_BEST,
    PART_CLOCK,
    PART_COUNT
} ScreenPart;

typedef struct {
    bool upscroll;
    bool scratch_right;  // See play/columns.h.
    double lane_width;   // Times the standard width: 0.5 to 1.5.
    double hit_position; // The line's distance from the near edge, in screen heights: 0.08 to 0.4.
    double track_shift;  // From -1, as far left as the track can go, to 1.
    double lane_cover;   // The part of the track hidden at its far end: 0 to 0.8.
    double near_cover;   // And at the line's end.
    NoteSkin skin;
    NoteColouring colouring;
    bool colour_blind_safe;
    double background_dim; // 0 to 1.
    double tilt_degrees;   // Leans the far end away: 0 to 50.
    bool reduce_motion;    // Holds the camera and the tracks still.

    bool shown[PART_COUNT];
    // From their usual places, in screen heights: x to the right, and y up the screen.
    Point combo_shift, judgement_shift, error_bar_shift;
    TimingMarks timing_marks;
    SpeedUnit speed_unit;
} Appearance;

#define USUAL_HIT_POSITION 0.17

Appearance appearance_default(void);

#endif
