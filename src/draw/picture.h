// picture.h: covers and backgrounds. A Picture never changes, belongs to no canvas, and may be
// made, shared and released on any thread.
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include <SDL_surface.h>

#include "base/file.h"

#define LIMIT_PICTURE_PIXELS 40000000
#define LIMIT_PICTURE_SIDE 16384
#define PICTURE_BACKGROUND_SIDE 1920

typedef struct {
    SDL_Surface *surface; // Opaque, SDL_PIXELFORMAT_RGB888.
} Picture;

// From the header alone: whether the picture is of a known kind and within the limits.
bool picture_probe(Bytes bytes, Error *err);

// PNG, JPEG, GIF, BMP or WebP, shrunk until neither side is over `longest_side`. NULL on failure;
// the caller adds the file's name to the error.
Picture *picture_decode(Bytes bytes, int longest_side, Error *err);

Picture *picture_retain(Picture *picture);
void picture_release(Picture *picture); // NULL is fine.

// A new surface of exactly this size, filled by the picture's middle with no distortion.
SDL_Surface *picture_cover(const Picture *picture, int width, int height);

// An SVG file of the game's own, such as "assets/notefall.svg", as SDL_PIXELFORMAT_ARGB8888 with
// the given width. NULL if the file is missing.
SDL_Surface *picture_rasterise_asset(const char *relative_path, int width);

// The game's own background. NULL if the file is missing.
Picture *picture_default_backdrop(void);

#endif
