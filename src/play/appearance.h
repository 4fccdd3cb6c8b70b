// appearance.h: how a player likes the playfield to look. store/ saves it and draw/ obeys it.
#ifndef PLAY_APPEARANCE_H
#define PLAY_APPEARANCE_H

#include <stdbool.h>

typedef enum { SKIN_BARS, SKIN_CIRCLES, SKIN_ARROWS, SKIN_COUNT } NoteSkin;
typedef enum { COLOUR_BY_LANE, COLOUR_BY_BEAT, COLOURING_COUNT } NoteColouring;

typedef struct {
    bool upscroll;
    bool scratch_right;  // See play/columns.h.
    double lane_width;   // Times the standard width: 0.5 to 1.5.
    double hit_position; // The line's distance from the near edge, in screen heights: 0.08 to 0.4.
    double lane_cover;   // The part of the track hidden at its far end: 0 to 0.8.
    NoteSkin skin;
    NoteColouring colouring;
    bool colour_blind_safe;
    double background_dim; // 0 to 1.
    double tilt_degrees;   // Leans the far end away: 0 to 50.
    bool reduce_motion;    // Holds the camera and the tracks still.
} Appearance;

#define APPEARANCE_DEFAULT                                                                         \
    ((Appearance){.lane_width = 1, .hit_position = 0.17, .background_dim = 0.45})

#endif
