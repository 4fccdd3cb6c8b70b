// look.h: what the playfield is drawn with, as data: the game's own look, or a skin's with the
// game's own for what it lacks. It is laid out for one view, in lane widths.
#ifndef DRAW_LOOK_LOOK_H
#define DRAW_LOOK_LOOK_H

#include <assert.h>

#include "draw/look/coat.h"
#include "play/columns.h"

#define MOST_COATS 5

// Kept free at the near edge, in the units of a 720-high area.
#define ERROR_BAR_ROOM 36.0

typedef enum {
    // On the line.
    ROLE_STAGE, // Always there.
    ROLE_LIGHT, // These three are on while the key is down.
    ROLE_KEY,
    ROLE_LAMP,    // It gives way to the key's label.
    ROLE_FLASH,   // For the lane's latest hit,
    ROLE_BURST,   // and for the one before it too.
    ROLE_HOLDING, // On while a note is held.
    // At a note's end.
    ROLE_HALO,
    ROLE_NOTE,
    ROLE_HEAD,
    ROLE_TAIL,
    ROLE_FAKE,
    ROLE_MINE,
    ROLE_SELECTION,
    ROLE_COUNT
} Role;

// From the back to the front.
typedef struct {
    Coat coats[MOST_COATS];
    int count;
} Outfit;

// A hold's body. Its picture runs from the tail's end towards the head, and where the picture is
// used up, it starts again or its last row goes on.
typedef struct {
    Art art;
    const Reel *reel; // In place of the art, or NULL.
    bool grey;
    Tint tint;
    double width, length;
    double overhang; // How far past the tail it starts.
    bool repeats;
    double stretch;        // If this is not 0, its length is this share of the hold's.
    double head_y, tail_y; // Its ends, from the note's.
} BodyLook;

// Its width is in the units of a 720-high area.
typedef struct {
    double width;
    Colour colour;
} Rail;

typedef struct {
    Hanger hanger;
    Colour colour;      // Of its keys and lights.
    Colour note_colour; // When notes are coloured by lane.
    Outfit outfits[ROLE_COUNT];
    BodyLook body, mine_body;
    Rect note_box;
    double label_y;
    bool hits_spark, holds_spark;

    Colour ground_near, ground_far, ground_under_keys;
    Rail divider;  // On its left, where it lies flush with the next lane,
    Rail edges[2]; // and on its left and right, where it does not.
} LaneLook;

typedef struct {
    Columns columns;
    LaneLook lanes[LIMIT_LANES];
    Colour edge_glow;
    double far_rail_opacity;
    Rail bar_line;

    // These are written in the game's own type if they have no reel.
    Coat grades[GRADE_COUNT], digits[10];
    double digit_overlap;
    double judgement_y, combo_y;
} Look;

// A lane that is being dressed.
typedef struct {
    const View *view;
    const Appearance *appearance;
    const Skin *skin; // Or NULL.
    Layout layout;
    int lane, column;
} Seat;

static inline bool seat_is_scratch(const Seat *seat)
{
    return layout_is_scratch(seat->layout, seat->column);
}

// Patterns of colours and pictures run over the lanes that are not scratch lanes.
static inline int seat_key(const Seat *seat)
{
    return seat->column - layout_is_scratch(seat->layout, 0);
}

static inline int seat_keys(const Seat *seat)
{
    return seat->layout.lanes - layout_scratch_count(seat->layout);
}

static inline Outfit *outfit_emptied(LaneLook *lane, Role role)
{
    lane->outfits[role].count = 0;
    return &lane->outfits[role];
}

// The new coat is the same whether full or faded, until that is changed.
static inline Coat *outfit_add(Outfit *outfit, Layer layer, Rect box, Tint tint)
{
    assert(outfit->count < MOST_COATS);
    CoatState state = {box, tint, tint};
    outfit->coats[outfit->count] = (Coat){.full = state, .faded = state, .layer = layer};
    return &outfit->coats[outfit->count++];
}

static inline void coat_fade_to(Coat *coat, Tint tint, double fade_ms, double power)
{
    coat->faded.top = coat->faded.bottom = tint;
    coat->fade_ms = fade_ms;
    coat->fade_power = power;
}

static inline void coat_fade_out(Coat *coat, double fade_ms, double power)
{
    coat_fade_to(coat, coat->full.top, fade_ms, power);
    coat->faded.top.colour.a = coat->faded.bottom.colour.a = 0;
}

#endif
