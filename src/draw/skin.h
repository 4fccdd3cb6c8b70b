// skin.h: an osu!mania skin, read whole into memory. It never changes, belongs to no canvas, and
// may be loaded on any thread.
#ifndef DRAW_SKIN_H
#define DRAW_SKIN_H

#include <glib.h>

#include "draw/picture.h"
#include "formats/skin/ini.h"

// Of what is kept of the pictures that it uses. Those past either limit are left out.
#define LIMIT_SKIN_PIXELS 64000000
#define LIMIT_SKIN_PICTURES 4096

typedef struct {
    Picture *picture;
    double density; // 2 for an @2x picture, and else 1.
} ReelFrame;

// A picture, or the frames of an animation. It has at least one.
typedef ARRAY(ReelFrame) Reel;

// A reel is NULL if the skin lacks it.
typedef struct {
    const Reel *named[LIMIT_LANES][LANE_PICTURE_COUNT]; // Only where skin.ini names one.
    const Reel *stage[STAGE_PICTURE_COUNT];
} SkinReels;

typedef struct {
    char *name;
    SkinIni ini;
    SkinReels by_lanes[LIMIT_LANES + 1];
    const Reel *usual[LANE_TYPE_COUNT][LANE_PICTURE_COUNT];
    const Reel *digits[10];
    Bytes hit_sound; // Its data is NULL if there is none. An empty file means silence.
    Warnings warnings;
    GHashTable *reels; // Owns them.
} Skin;

// Fails only if there is no skin at the path: a broken picture or line is a warning.
Skin *skin_load(const char *path, Error *err);
void skin_free(Skin *skin); // NULL is fine.

#endif
