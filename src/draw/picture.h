// picture.h: covers, backgrounds and skins' pictures. A Picture never changes, belongs to no
// canvas, and may be made, shared and released on any thread.
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include <SDL_surface.h>

#include "base/file.h"

#define LIMIT_PICTURE_PIXELS 40000000
#define LIMIT_PICTURE_SIDE 16384
#define PICTURE_KEPT_ROWS 4096 // By CUT_LOWER_ROWS.
#define PICTURE_BACKGROUND_SIDE 1920

typedef struct {
    SDL_Surface *surface; // SDL_PIXELFORMAT_ARGB8888, premultiplied.
    SDL_Point whole;      // The size of a cutout before it was cut,
    SDL_Point corner;     // and where in that the surface lies.
} Picture;

// Whether picture_decode would succeed.
bool picture_probe(Bytes bytes, Error *err);

// PNG, JPEG, GIF, BMP or WebP, on black, shrunk until neither side is over `longest_side`. NULL on
// failure; the caller adds the file's name to the error.
Picture *picture_decode(Bytes bytes, int longest_side, Error *err);

// The same with its transparency, at its own size, and of any height. CUT_CLEAR_EDGES may leave
// one clear pixel.
typedef enum { CUT_CLEAR_EDGES, CUT_LOWER_ROWS } Cut;
Picture *picture_decode_cutout(Bytes bytes, Cut cut, Error *err);
bool picture_is_clear(const Picture *picture);

Picture *picture_retain(Picture *picture);
void picture_release(Picture *picture); // NULL is fine.

// A new surface of exactly this size, filled by the picture's middle with no distortion.
SDL_Surface *picture_cover(const Picture *picture, int width, int height);
// Or by all of it, stretched.
SDL_Surface *picture_stretch(const Picture *picture, int width, int height);

// Opaque, and written atomically.
bool picture_save_png(SDL_Surface *surface, const char *path, Error *err);

// An SVG file of the game's own, such as "assets/notefall.svg", as SDL_PIXELFORMAT_ARGB8888 with
// the given width. NULL if the file is missing.
SDL_Surface *picture_rasterise_asset(const char *relative_path, int width);

// The game's own background. NULL if the file is missing.
Picture *picture_default_backdrop(void);

#endif
