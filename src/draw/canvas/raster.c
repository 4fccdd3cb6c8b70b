#include "draw/canvas/raster.h"

#include <string.h>

#include "draw/canvas/surface.h"

// Four pixels at a time, in the compiler's portable vectors. As Halves, each pixel holds two
// channels with room to multiply them: red and blue, or green and a spare.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));

#define FIXED_ONE 65536
#define LONGEST_RUN 512

enum { RED, GREEN, BLUE, ALPHA, U, V, ATTRIBUTE_COUNT };

// A value that changes evenly over a triangle.
typedef struct {
    double at_origin, per_x, per_y;
} Plane;

// A stretch of one row. Values are 16.16 fixed point, and wrap, so a step may be negative.
typedef struct {
    uint32_t *pixels;
    const uint32_t *picture;  // Or NULL.
    const uint32_t *coverage; // 0 to 256, or NULL for full.
    int count;
    bool additive;
    uint32_t start[ATTRIBUTE_COUNT], step[ATTRIBUTE_COUNT];
} Span;

bool raster_supports(const SDL_Surface *surface)
{
    return surface->format->format == SDL_PIXELFORMAT_RGB888;
}

static void sample_atlas(const Span *span, const Atlas *atlas, uint32_t *coverage)
{
    uint32_t u = span->start[U], v = span->start[V];
    uint32_t u_step = span->step[U], v_step = span->step[V];
    const uint8_t *texels = atlas->texels;
    for (int i = 0, count = span->count; i < count; i++, u += u_step, v += v_step) {
        const uint8_t *near =
            texels + (size_t)((v >> 16) % ATLAS_SIDE) * ATLAS_SIDE + (u >> 16) % ATLAS_SIDE;
        uint32_t across = (u >> 8) & 255, down = (v >> 8) & 255;
        // Both columns are blended downwards in one multiplication.
        uint32_t upper = near[0] | (uint32_t)near[1] << 16;
        uint32_t lower = near[ATLAS_SIDE] | (uint32_t)near[ATLAS_SIDE + 1] << 16;
        uint32_t columns = (upper << 8) + (lower - upper) * down;
        uint32_t value = ((columns & 0xffff) * (256 - across) + (columns >> 16) * across) >> 16;
        coverage[i] = value + (value >> 7);
    }
    memset(coverage + span->count, 0, 3 * sizeof *coverage);
}

static inline Four load(const uint32_t *from, int count)
{
    Four four;
    if (count < 4)
        return (Four){from[0], from[count > 1], from[count - 1], 0};
    memcpy(&four, from, sizeof four);
    return four;
}

static inline void store(uint32_t *to, int count, Four four)
{
    if (count >= 4) {
        memcpy(to, &four, sizeof four);
        return;
    }
    to[0] = four[0];
    if (count > 1)
        to[1] = four[1];
    if (count > 2)
        to[2] = four[2];
}

static inline Halves blend(Halves under, Halves over, Halves alpha, bool additive)
{
    if (!additive)
        return (under * (256 - alpha) + over * alpha + 128) >> 8;
    Halves sum = under + ((over * alpha + 128) >> 8);
    return (sum | -(sum >> 8)) & 255;
}

static inline Four ramp(const Span *span, int attribute)
{
    uint32_t start = span->start[attribute], step = span->step[attribute];
    return (Four){start, start + step, start + 2 * step, start + 3 * step};
}

static void paint_span(const Span *span)
{
    Four red = ramp(span, RED), green = ramp(span, GREEN), blue = ramp(span, BLUE);
    Four opacity = ramp(span, ALPHA);
    const Span own = *span; // A copy that stores to the pixels cannot alias.
    for (int i = 0; i < own.count; i += 4) {
        int left = own.count - i;
        Halves outer = (Halves)((red & 0xff0000) | blue >> 16), middle = (Halves)(green >> 16);
        if (own.picture) {
            Four texels = load(own.picture + i, left);
            outer = (outer + 1) * ((Halves)texels & 255) >> 8;
            middle = (middle + 1) * ((Halves)texels >> 8) >> 8;
        }
        Halves alpha = (Halves)(opacity >> 16);
        if (own.coverage)
            alpha = alpha * (Halves)load(own.coverage + i, 4) >> 8;
        alpha += alpha >> 7;
        alpha |= (Halves)((Four)alpha << 16);

        Halves under = (Halves)load(own.pixels + i, left);
        outer = blend(under & 255, outer, alpha, own.additive);
        middle = blend(under >> 8, middle, alpha, own.additive);
        store(own.pixels + i, left, (Four)(outer | middle << 8) | 0xff000000);
        red += 4 * own.step[RED];
        green += 4 * own.step[GREEN];
        blue += 4 * own.step[BLUE];
        opacity += 4 * own.step[ALPHA];
    }
}

// Colours are raised by a half and texels lowered by one, so that truncating finds the nearest
// colour and the upper left of the four texels to blend.
static void list_attributes(const Vertex *vertex, double values[ATTRIBUTE_COUNT])
{
    const double past_rounding = 1.0 / 512;
    values[RED] = vertex->colour.r + 0.5;
    values[GREEN] = vertex->colour.g + 0.5;
    values[BLUE] = vertex->colour.b + 0.5;
    values[ALPHA] = vertex->colour.a + 0.5;
    values[U] = vertex->u - 0.5 + past_rounding;
    values[V] = vertex->v - 0.5 + past_rounding;
}

// Fails for a triangle with no area to speak of.
static bool fit_planes(const Vertex *a, const Vertex *b, const Vertex *c, Plane *planes)
{
    Point ab = {(double)b->x - a->x, (double)b->y - a->y};
    Point ac = {(double)c->x - a->x, (double)c->y - a->y};
    double area = ab.x * ac.y - ac.x * ab.y;
    if (fabs(area) < 1e-4)
        return false;
    double at_a[ATTRIBUTE_COUNT], at_b[ATTRIBUTE_COUNT], at_c[ATTRIBUTE_COUNT];
    list_attributes(a, at_a);
    list_attributes(b, at_b);
    list_attributes(c, at_c);
    double scale = FIXED_ONE / area;
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        double to_b = at_b[i] - at_a[i], to_c = at_c[i] - at_a[i];
        double per_x = (to_b * ac.y - to_c * ab.y) * scale;
        double per_y = (to_c * ab.x - to_b * ac.x) * scale;
        // Pixel (0, 0) is sampled at (0.5, 0.5).
        planes[i] = (Plane){at_a[i] * FIXED_ONE + per_x * (0.5 - a->x) + per_y * (0.5 - a->y),
                            per_x, per_y};
    }
    return true;
}

// The first pixel whose centre is at or after the coordinate, within low to high.
static inline int first_pixel(double at, int low, int high)
{
    double centre = CLAMP(at - 0.5, low, high);
    int whole = (int)centre;
    return whole + (whole < centre);
}

typedef struct {
    SDL_Surface *surface;
    SDL_Rect clip;
    const Atlas *atlas;
    const Quad *quad;
} Job;

static void fill_row(const Job *job, const Plane *planes, int y, int from_x, int to_x)
{
    const Quad *quad = job->quad;
    uint32_t coverage[LONGEST_RUN + 3];
    for (int x = from_x; x < to_x; x += LONGEST_RUN) {
        Span span = {.pixels = surface_pixel(job->surface, x, y),
                     .count = MIN(to_x - x, LONGEST_RUN),
                     .additive = quad->additive};
        for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
            const Plane *plane = &planes[i];
            span.start[i] =
                (uint32_t)(int64_t)(plane->at_origin + plane->per_x * x + plane->per_y * y);
            span.step[i] = (uint32_t)(int64_t)plane->per_x;
        }
        if (quad->picture) {
            const Fitted *picture = quad->picture;
            span.picture = surface_pixel(picture->surface, x - picture->x, y - picture->y);
        } else if (quad->patch.w > 0) {
            // Added as whole numbers, so that a patch's place in the atlas changes no pixel.
            span.start[U] += (uint32_t)quad->patch.x * FIXED_ONE;
            span.start[V] += (uint32_t)quad->patch.y * FIXED_ONE;
            sample_atlas(&span, job->atlas, coverage);
            span.coverage = coverage;
        }
        paint_span(&span);
    }
}

// Fills the rows that the short edge spans, from it to the long edge. Edges run downwards, so that
// two triangles that share one agree on it to the last bit, and leave neither gap nor overlap.
static void fill_between(const Job *job, const Plane *planes, const Vertex *const long_edge[2],
                         const Vertex *from, const Vertex *to)
{
    SDL_Rect clip = job->clip;
    int y = first_pixel(from->y, clip.y, clip.y + clip.h);
    int end_y = first_pixel(to->y, clip.y, clip.y + clip.h);
    if (y >= end_y)
        return;
    const Vertex *top = long_edge[0], *bottom = long_edge[1];
    double long_slope = ((double)bottom->x - top->x) / ((double)bottom->y - top->y);
    double short_slope = ((double)to->x - from->x) / ((double)to->y - from->y);
    for (; y < end_y; y++) {
        int a = first_pixel(top->x + (y + 0.5 - top->y) * long_slope, clip.x, clip.x + clip.w);
        int b = first_pixel(from->x + (y + 0.5 - from->y) * short_slope, clip.x, clip.x + clip.w);
        fill_row(job, planes, y, MIN(a, b), MAX(a, b));
    }
}

static void order_downwards(const Vertex **upper, const Vertex **lower)
{
    const Vertex *first = *upper, *second = *lower;
    if (first->y > second->y) {
        *upper = second;
        *lower = first;
    }
}

static void fill_triangle(const Job *job, const Vertex *a, const Vertex *b, const Vertex *c)
{
    Plane planes[ATTRIBUTE_COUNT];
    if (!fit_planes(a, b, c, planes))
        return;
    order_downwards(&a, &b);
    order_downwards(&b, &c);
    order_downwards(&a, &b);
    const Vertex *const long_edge[2] = {a, c};
    fill_between(job, planes, long_edge, a, b);
    fill_between(job, planes, long_edge, b, c);
}

void raster_quad(SDL_Surface *surface, SDL_Rect clip, const Atlas *atlas, const Quad *quad)
{
    Job job = {surface, clip, atlas, quad};
    const Fitted *picture = quad->picture;
    if (picture) {
        SDL_Rect place = {picture->x, picture->y, picture->surface->w, picture->surface->h};
        if (!SDL_IntersectRect(&clip, &place, &job.clip))
            return;
    }
    const Vertex *corners = quad->corners;
    fill_triangle(&job, &corners[0], &corners[1], &corners[2]);
    fill_triangle(&job, &corners[0], &corners[2], &corners[3]);
}
