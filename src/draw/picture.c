#include "draw/picture.h"

#include <SDL_image.h>
#include <glib.h>
#include <math.h>
#include <png.h>

#include "base/platform.h"
#include "draw/canvas/surface.h"
#include "draw/picture_header.h"

#define BACKDROP_FILE_LIMIT (4 * MIB)
#define PNG_INTERLACE_BYTE 28 // The last of the header.

// A linear filter skips pixels when it shrinks by more than half, so this goes by halves.
static SDL_Surface *resample(SDL_Surface *source, SDL_Rect part, int width, int height)
{
    SDL_Surface *result = NULL;
    do {
        SDL_Surface *step = surface_new(MAX(width, part.w / 2), MAX(height, part.h / 2));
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

SDL_Surface *picture_stretch(const Picture *picture, int width, int height)
{
    return resample(picture->surface, picture->surface->clip_rect, width, height);
}

static bool check_header(Bytes bytes, uint32_t tallest, Error *err)
{
    PictureSize size;
    if (!picture_header_size(bytes, &size))
        return error_set(err, "not a PNG, JPEG, GIF, BMP or WebP picture");
    if (size.width > LIMIT_PICTURE_SIDE || size.height > tallest ||
        (uint64_t)size.width * size.height > LIMIT_PICTURE_PIXELS)
        return error_set(
            err, "%ux%u is over the picture limit of %d million pixels and %d on a side",
            size.width, size.height, LIMIT_PICTURE_PIXELS / 1000000, LIMIT_PICTURE_SIDE);
    return true;
}

// SDL_image starts each decoder on first use, which two threads must not do at once.
static gpointer start_decoders(G_GNUC_UNUSED gpointer unused)
{
    IMG_Init(IMG_INIT_JPG | IMG_INIT_WEBP);
    return NULL;
}

static void make_opaque(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            *surface_pixel(surface, x, y) |= 0xff000000;
}

// SDL_image passes a JPEG's inverted C, M, Y and K off as blue, green, red and alpha. The alpha can
// stay, since to show it on black is to multiply by K.
static void repair_cmyk(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            uint32_t *pixel = surface_pixel(surface, x, y);
            *pixel = (*pixel & 0xff000000) | GUINT32_SWAP_LE_BE(*pixel) >> 8;
        }
    }
}

// A copy of a part, with its alpha as it is.
static SDL_Surface *copy_part(SDL_Surface *source, SDL_Rect part)
{
    SDL_Surface *copy = surface_new(part.w, part.h);
    SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE);
    if (copy && SDL_BlitSurface(source, &part, copy, NULL) != 0)
        g_clear_pointer(&copy, SDL_FreeSurface);
    return copy;
}

static void premultiply(SDL_Surface *surface)
{
    SDL_PremultiplyAlpha(surface->w, surface->h, surface->format->format, surface->pixels,
                         surface->pitch, surface->format->format, surface->pixels, surface->pitch);
}

// Through SDL_image, libpng would print a warning for each odd colour profile, and most skins have
// dozens.
static SDL_Surface *decode_png(Bytes bytes, int most_rows, int *whole_rows)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    SDL_Surface *surface = NULL;
    if (png_image_begin_read_from_memory(&png, bytes.data, bytes.size)) {
        *whole_rows = (int)png.height;
        // Rows come in order unless they are interlaced, so libpng can stop short.
        if (bytes.data[PNG_INTERLACE_BYTE] == PNG_INTERLACE_NONE)
            png.height = MIN(png.height, (png_uint_32)most_rows);
        surface = surface_new((int)png.width, (int)png.height);
    }
    png.format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (surface && png_image_finish_read(&png, NULL, surface->pixels, surface->pitch, NULL))
        return surface;
    SDL_FreeSurface(surface);
    SDL_SetError("%s", png.message);
    png_image_free(&png);
    return NULL;
}

// With straight alpha.
static SDL_Surface *decode_other(SDL_RWops *file)
{
    static GOnce decoders = G_ONCE_INIT;
    g_once(&decoders, start_decoders, NULL);
    bool is_jpeg = IMG_isJPG(file);
    SDL_Surface *decoded = IMG_Load_RW(file, SDL_FALSE);
    SDL_Surface *own = decoded ? copy_part(decoded, decoded->clip_rect) : NULL;
    if (own && is_jpeg && decoded->format->Amask)
        repair_cmyk(own);
    SDL_FreeSurface(decoded);
    return own;
}

static void replace_surface(Picture *picture, SDL_Surface *surface)
{
    SDL_FreeSurface(picture->surface);
    picture->surface = surface;
}

// Sets all but the corner. The surface is NULL on failure.
static Picture decode(Bytes bytes, int most_rows)
{
    SDL_RWops *file = SDL_RWFromConstMem(bytes.data, (int)MIN(bytes.size, INT_MAX));
    int rows = 0;
    Picture picture = {.surface = IMG_isPNG(file) ? decode_png(bytes, most_rows, &rows)
                                                  : decode_other(file)};
    SDL_RWclose(file);
    if (!picture.surface)
        return picture;
    picture.whole = (SDL_Point){picture.surface->w, MAX(rows, picture.surface->h)};
    if (picture.surface->h > most_rows)
        replace_surface(&picture,
                        copy_part(picture.surface, (SDL_Rect){0, 0, picture.whole.x, most_rows}));
    if (picture.surface)
        premultiply(picture.surface);
    return picture;
}

static Picture *share(Picture picture, Error *err)
{
    if (picture.surface)
        return g_atomic_rc_box_dup(sizeof picture, &picture);
    error_write(err, "cannot decode the picture: %s", SDL_GetError());
    return NULL;
}

Picture *picture_decode(Bytes bytes, int longest_side, Error *err)
{
    if (!check_header(bytes, LIMIT_PICTURE_SIDE, err))
        return NULL;
    Picture picture = decode(bytes, LIMIT_PICTURE_SIDE);
    SDL_Point size = picture.whole;
    if (picture.surface && MAX(size.x, size.y) > longest_side) {
        double scale = (double)longest_side / MAX(size.x, size.y);
        replace_surface(&picture, picture_stretch(&picture, scaled_side(size.x, scale),
                                                  scaled_side(size.y, scale)));
    }
    if (picture.surface)
        make_opaque(picture.surface);
    return share(picture, err);
}

bool picture_probe(Bytes bytes, Error *err)
{
    Picture *picture = picture_decode(bytes, LIMIT_PICTURE_SIDE, err);
    bool decodes = picture;
    picture_release(picture);
    return decodes;
}

static void cut_clear_edges(Picture *picture)
{
    SDL_Rect inked = {0};
    for (int y = 0; y < picture->surface->h; y++) {
        int from, to;
        surface_inked_span(picture->surface, y, &from, &to);
        SDL_UnionRect(&inked, &(SDL_Rect){from, y, to - from, 1}, &inked);
    }
    inked = SDL_RectEmpty(&inked) ? (SDL_Rect){0, 0, 1, 1} : inked;
    picture->corner = (SDL_Point){inked.x, inked.y};
    if (!SDL_RectEquals(&inked, &picture->surface->clip_rect))
        replace_surface(picture, copy_part(picture->surface, inked));
}

Picture *picture_decode_cutout(Bytes bytes, Cut cut, Error *err)
{
    if (!check_header(bytes, LIMIT_PICTURE_PIXELS, err))
        return NULL;
    Picture picture = decode(bytes, cut == CUT_LOWER_ROWS ? PICTURE_KEPT_ROWS : LIMIT_PICTURE_SIDE);
    if (picture.surface && cut == CUT_CLEAR_EDGES)
        cut_clear_edges(&picture);
    return share(picture, err);
}

bool picture_is_clear(const Picture *picture)
{
    const SDL_Surface *surface = picture->surface;
    return surface->w == 1 && surface->h == 1 && *surface_pixel(surface, 0, 0) == 0;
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

bool picture_save_png(SDL_Surface *surface, const char *path, Error *err)
{
    // More than PNG needs even for pixels that it cannot compress at all.
    size_t room = (size_t)surface->pitch * (size_t)surface->h + MIB;
    g_autofree char *bytes = g_malloc(room);
    SDL_Surface *opaque = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB24, 0);
    SDL_RWops *memory = SDL_RWFromMem(bytes, (int)room);
    bool saved = opaque && memory && IMG_SavePNG_RW(opaque, memory, 0) == 0
                     ? file_write_atomic(path, bytes, (size_t)SDL_RWtell(memory), err)
                     : error_set(err, "%s: %s", path, SDL_GetError());
    g_clear_pointer(&memory, SDL_RWclose);
    SDL_FreeSurface(opaque);
    return saved;
}
