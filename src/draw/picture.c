#include "draw/picture.h"

#include <SDL_image.h>
#include <glib.h>
#include <math.h>

#include "base/platform.h"
#include "draw/picture_header.h"

#define BACKDROP_FILE_LIMIT (4 * MIB)

static SDL_Surface *new_opaque_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

// A linear filter skips pixels when it shrinks by more than half, so this goes by halves.
static SDL_Surface *resample(SDL_Surface *source, SDL_Rect part, int width, int height)
{
    SDL_Surface *result = NULL;
    do {
        SDL_Surface *step = new_opaque_surface(MAX(width, part.w / 2), MAX(height, part.h / 2));
        if (step && SDL_SoftStretchLinear(result ? result : source, &part, step, NULL) != 0)
            g_clear_pointer(&step, SDL_FreeSurface);
        SDL_FreeSurface(result);
        result = step;
        part = step ? (SDL_Rect){0, 0, step->w, step->h} : part;
    } while (result && (part.w != width || part.h != height));
    return result;
}

static int scaled_side(int side, double scale)
{
    return (int)fmax(1, round(side * scale));
}

SDL_Surface *picture_cover(const Picture *picture, int width, int height)
{
    SDL_Surface *source = picture->surface;
    double scale = fmin((double)source->w / width, (double)source->h / height);
    int w = scaled_side(width, scale), h = scaled_side(height, scale);
    return resample(source, (SDL_Rect){(source->w - w) / 2, (source->h - h) / 2, w, h}, width,
                    height);
}

// Takes the surface. What is transparent in it becomes black.
static SDL_Surface *flatten_and_shrink(SDL_Surface *decoded, int longest_side)
{
    SDL_Surface *flat = new_opaque_surface(decoded->w, decoded->h);
    if (flat && SDL_BlitSurface(decoded, NULL, flat, NULL) != 0)
        g_clear_pointer(&flat, SDL_FreeSurface);
    SDL_FreeSurface(decoded);
    if (!flat || MAX(flat->w, flat->h) <= longest_side)
        return flat;
    double scale = (double)longest_side / MAX(flat->w, flat->h);
    SDL_Surface *small = resample(flat, (SDL_Rect){0, 0, flat->w, flat->h},
                                  scaled_side(flat->w, scale), scaled_side(flat->h, scale));
    SDL_FreeSurface(flat);
    return small;
}

bool picture_probe(Bytes bytes, Error *err)
{
    PictureSize size;
    if (!picture_header_size(bytes, &size))
        return error_set(err, "not a PNG, JPEG, GIF, BMP or WebP picture");
    if (size.width > LIMIT_PICTURE_SIDE || size.height > LIMIT_PICTURE_SIDE ||
        size.width * size.height > LIMIT_PICTURE_PIXELS)
        return error_set(
            err, "%ux%u is over the picture limit of %d million pixels and %d on a side",
            size.width, size.height, LIMIT_PICTURE_PIXELS / 1000000, LIMIT_PICTURE_SIDE);
    return true;
}

// SDL_image starts each decoder on first use, which two threads must not do at once.
static gpointer start_decoders(G_GNUC_UNUSED gpointer unused)
{
    IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_WEBP);
    return NULL;
}

Picture *picture_decode(Bytes bytes, int longest_side, Error *err)
{
    static GOnce decoders = G_ONCE_INIT;
    if (!picture_probe(bytes, err))
        return NULL;
    g_once(&decoders, start_decoders, NULL);
    SDL_Surface *surface =
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)MIN(bytes.size, INT_MAX)), SDL_TRUE);
    surface = surface ? flatten_and_shrink(surface, longest_side) : NULL;
    if (!surface) {
        error_write(err, "cannot decode the picture: %s", SDL_GetError());
        return NULL;
    }
    Picture *picture = g_atomic_rc_box_new(Picture);
    picture->surface = surface;
    return picture;
}

Picture *picture_retain(Picture *picture)
{
    return g_atomic_rc_box_acquire(picture);
}

static void clear_picture(gpointer picture)
{
    SDL_FreeSurface(((Picture *)picture)->surface);
}

void picture_release(Picture *picture)
{
    if (picture)
        g_atomic_rc_box_release_full(picture, clear_picture);
}

SDL_Surface *picture_rasterise_asset(const char *relative_path, int width)
{
    g_autofree char *path = platform_bundled_path(relative_path);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return NULL;
    SDL_Surface *drawn = IMG_LoadSizedSVG_RW(file, width, 0);
    SDL_RWclose(file);
    SDL_Surface *converted =
        drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(drawn);
    return converted;
}

Picture *picture_default_backdrop(void)
{
    g_autofree char *path = platform_bundled_path("assets/backdrop.jpg");
    Bytes bytes;
    Error err;
    if (!file_read(path, BACKDROP_FILE_LIMIT, &bytes, &err))
        return NULL;
    Picture *picture = picture_decode(bytes, PICTURE_BACKGROUND_SIDE, &err);
    bytes_free(&bytes);
    return picture;
}
