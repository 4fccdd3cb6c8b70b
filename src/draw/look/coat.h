// coat.h: one picture of a look, with where it goes, its colour and how it fades. The game's own
// shapes and a skin's pictures are both coats. Lengths are in lane widths, and y is up the track.
#ifndef DRAW_LOOK_COAT_H
#define DRAW_LOOK_COAT_H

#include "draw/playfield/sprite.h"
#include "draw/playfield/view.h"
#include "draw/skin.h"

// A colour with a share of the note's or the lane's own mixed in. The opacity is all the first's.
typedef struct {
    Colour colour;
    double own;
} Tint;

typedef struct {
    Rect box;
    Tint top, bottom;
} CoatState;

typedef struct {
    Art art;
    const Reel *reel; // In place of the art, or NULL.
    double frame_ms;  // 0 keeps to the first frame.
    bool plays_once;
    bool frames_keep_size; // The box is the first frame's, and others are in proportion to it.
    bool grey;             // The reel loses its colours, to take the tint's.
    bool flipped;
    Range slice; // If it is not empty, only what lies between these two x is drawn.

    // It is `full` while its cue is on. After that it goes to `faded`, as the time that is left to
    // the power given, so that 0 is a step. With a rise, it first comes up from `faded`.
    CoatState full, faded;
    double rise_ms, fade_ms, fade_power;

    Layer layer;
    bool additive;
    bool turned;       // Points the lane's way, and stays upright in upscroll.
    bool runs_on;      // Its top row goes on up the track, which shows when that leans or moves.
    double line_width; // If it is not 0, the coat is a line across the middle of its box.
} Coat;

// What a coat is drawn for: a note, a key or a hit.
typedef struct {
    Colour colour;
    bool is_on;
    double age_ms;   // Since it went off.
    double clock_ms; // Picks the frame.
    bool flipped;
} Cue;

// How a lane holds its coats.
typedef struct {
    double width;
    Transform turn;
} Hanger;

// A tint of this colour alone, and one of the note's or lane's own colour alone.
static inline Tint tint_plain(Colour colour)
{
    return (Tint){colour, 0};
}

static inline Tint tint_own(double opacity)
{
    return (Tint){colour_fade(RGB(0xffffff), opacity), 1};
}

Colour tint_colour(Tint tint, Colour own);

// In the pixels of a skin at its natural size.
Point reel_natural_size(const Reel *reel, size_t frame);
size_t reel_frame_at(const Reel *reel, double clock_ms, double frame_ms, bool plays_once);
// A smaller fit, if pages of this one for every frame would take too much memory. They are then
// stretched as they are drawn.
Fit reel_limit_fit(const Reel *reel, Fit fit);

// False if there is nothing to see.
bool coat_sprite(const Coat *coat, const View *view, const Hanger *hanger, const Transform *place,
                 Cue cue, Sprite *out);

// The page that a frame of its reel needs. Its picture is NULL if the frame is clear.
Fit coat_fit(const Coat *coat, const View *view, const Hanger *hanger, size_t frame);

// 1 at age 0, and 0 from the end of its life on.
static inline double life_left(double age_ms, double life_ms)
{
    return clamp_unit(1 - age_ms / life_ms);
}

#endif
