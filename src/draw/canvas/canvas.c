#include "draw/canvas/pixels.h"

#include <assert.h>

#include "draw/canvas/batch.h"
#include "draw/canvas/gallery.h"
#include "draw/canvas/raster.h"

#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 720.0
#define CLIP_DEPTH 8
#define FARTHEST_PX 1e7

struct Canvas {
    SDL_Surface *offscreen;
    SDL_Surface *target; // Where quads are rasterised in this frame, or NULL to batch them.
    int width_px, height_px;
    double scale;
    double window_scale; // Pixels to a unit of the window's coordinates.
    SDL_Rect clips[CLIP_DEPTH + 1];
    int clip_depth;

    Atlas atlas;
    Fonts *fonts;
    Setter *setter;
    Gallery gallery;
    Batch batch;
};

static void measure(Canvas *canvas)
{
    SDL_Renderer *renderer = canvas->batch.renderer;
    SDL_Window *window = renderer ? SDL_RenderGetWindow(renderer) : NULL;
    SDL_RendererInfo info;
    canvas->target = canvas->offscreen;
    if (window && SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE) {
        SDL_Surface *surface = SDL_GetWindowSurface(window);
        canvas->target = surface && raster_supports(surface) ? surface : NULL;
    }
    if (canvas->target) {
        canvas->width_px = canvas->target->w;
        canvas->height_px = canvas->target->h;
    } else if (renderer) {
        SDL_GetRendererOutputSize(renderer, &canvas->width_px, &canvas->height_px);
    }
    canvas->width_px = MAX(canvas->width_px, 1);
    canvas->height_px = MAX(canvas->height_px, 1);
    canvas->scale = fmin(canvas->width_px / LEAST_WIDTH, canvas->height_px / LEAST_HEIGHT);

    int window_width = canvas->width_px;
    if (window)
        SDL_GetWindowSize(window, &window_width, NULL);
    canvas->window_scale = (double)canvas->width_px / MAX(window_width, 1);
}

static Canvas *create(SDL_Renderer *renderer, SDL_Surface *offscreen, Error *err)
{
    Fonts *fonts = fonts_open(err);
    if (!fonts) {
        SDL_FreeSurface(offscreen);
        return NULL;
    }
    Canvas *canvas = g_new0(Canvas, 1);
    canvas->fonts = fonts;
    canvas->setter = setter_new(fonts);
    canvas->offscreen = offscreen;
    atlas_init(&canvas->atlas);
    gallery_init(&canvas->gallery);
    canvas->batch.atlas = &canvas->atlas;
    canvas->batch.renderer = renderer;
    measure(canvas);
    return canvas;
}

Canvas *canvas_new(SDL_Renderer *renderer, Error *err)
{
    return create(renderer, NULL, err);
}

Canvas *canvas_new_offscreen(int width_px, int height_px, Error *err)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width_px, height_px, 32, SDL_PIXELFORMAT_RGB888);
    if (!surface) {
        error_write(err, "cannot make a %dx%d picture: %s", width_px, height_px, SDL_GetError());
        return NULL;
    }
    return create(NULL, surface, err);
}

void canvas_set_renderer(Canvas *canvas, SDL_Renderer *renderer)
{
    batch_reset(&canvas->batch);
    gallery_clear(&canvas->gallery);
    canvas->batch.renderer = renderer;
    measure(canvas);
}

void canvas_free(Canvas *canvas)
{
    if (!canvas)
        return;
    canvas_set_renderer(canvas, NULL);
    gallery_free(&canvas->gallery);
    atlas_free(&canvas->atlas);
    setter_free(canvas->setter);
    fonts_close(canvas->fonts);
    SDL_FreeSurface(canvas->offscreen);
    g_free(canvas);
}

void canvas_begin(Canvas *canvas)
{
    measure(canvas);
    canvas->clip_depth = 0;
    canvas->clips[0] = (SDL_Rect){0, 0, canvas->width_px, canvas->height_px};
    canvas->batch.failed = false;
}

bool canvas_end(Canvas *canvas)
{
    batch_flush(&canvas->batch);
    gallery_end_frame(&canvas->gallery);
    return !canvas->batch.failed;
}

SDL_Surface *canvas_surface(const Canvas *canvas)
{
    return canvas->offscreen;
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width_px / canvas->scale, canvas->height_px / canvas->scale};
}

double canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

Fonts *canvas_fonts(const Canvas *canvas)
{
    return canvas->fonts;
}

Setter *canvas_setter(const Canvas *canvas)
{
    return canvas->setter;
}

Point canvas_from_window(const Canvas *canvas, int x, int y)
{
    double scale = canvas->window_scale / canvas->scale;
    return (Point){x * scale, y * scale};
}

static int snap(const Canvas *canvas, double at)
{
    return (int)floor(fmin(fmax(at * canvas->scale, -FARTHEST_PX), FARTHEST_PX) + 0.5);
}

SDL_Rect canvas_snap(const Canvas *canvas, Rect rect)
{
    int x = snap(canvas, rect.x), y = snap(canvas, rect.y);
    int w = snap(canvas, rect.x + rect.w) - x, h = snap(canvas, rect.y + rect.h) - y;
    // A hairline must not vanish in a small window.
    return (SDL_Rect){x, y, MAX(w, rect.w > 0), MAX(h, rect.h > 0)};
}

void canvas_push_clip(Canvas *canvas, Rect rect)
{
    assert(canvas->clip_depth < CLIP_DEPTH);
    SDL_Rect wanted = canvas_snap(canvas, rect), *outer = &canvas->clips[canvas->clip_depth++];
    if (!SDL_IntersectRect(outer, &wanted, outer + 1))
        outer[1] = (SDL_Rect){0};
}

void canvas_pop_clip(Canvas *canvas)
{
    assert(canvas->clip_depth > 0);
    canvas->clip_depth--;
}

static bool is_visible(const Quad *quad, SDL_Rect clip)
{
    bool left = true, right = true, above = true, below = true, clear = true;
    for (int i = 0; i < 4; i++) {
        double x = quad->corners[i].x, y = quad->corners[i].y;
        if (!(fabs(x) <= 2 * FARTHEST_PX && fabs(y) <= 2 * FARTHEST_PX))
            return false;
        left &= x <= clip.x;
        right &= x >= clip.x + clip.w;
        above &= y <= clip.y;
        below &= y >= clip.y + clip.h;
        clear &= quad->corners[i].colour.a == 0;
    }
    return !(left || right || above || below || clear) && clip.w > 0;
}

void canvas_quad(Canvas *canvas, const Quad *quad)
{
    SDL_Rect clip = canvas->clips[canvas->clip_depth];
    if (!is_visible(quad, clip))
        return;
    if (canvas->target)
        raster_quad(canvas->target, clip, &canvas->atlas, quad);
    else
        batch_add(&canvas->batch, clip, quad);
}

const Patch *canvas_find_patch(const Canvas *canvas, uint64_t key)
{
    return atlas_find(&canvas->atlas, key);
}

const Patch *canvas_add_patch(Canvas *canvas, uint64_t key, Mask mask)
{
    const Patch *patch = atlas_add(&canvas->atlas, key, mask);
    if (patch)
        return patch;
    // It fills with sizes that are no longer shown. What is still wanted comes back by itself.
    batch_flush(&canvas->batch);
    atlas_clear(&canvas->atlas);
    return atlas_add(&canvas->atlas, key, mask);
}

const Page *canvas_page(Canvas *canvas, Fit fit)
{
    return gallery_page(&canvas->gallery, fit, canvas->target ? NULL : canvas->batch.renderer);
}

bool canvas_shows(const Canvas *canvas, SDL_Rect pixels)
{
    return SDL_HasIntersection(&pixels, &canvas->clips[canvas->clip_depth]);
}
