#include "draw/canvas/raster.h"

#include "draw/canvas/shade.h"

#define ROWS_AT_ONCE 128

typedef struct {
    Shader shader;
    SDL_Rect clip;
    Row rows[ROWS_AT_ONCE];
    int row_count;
} Raster;

// A side of a shape, from its upper end.
typedef struct {
    double x, y, slope;
} Side;

bool raster_supports(const SDL_Surface *surface)
{
    return SDL_BYTEORDER == SDL_LIL_ENDIAN && surface->format->format == SDL_PIXELFORMAT_RGB888;
}

// Colours are raised by a half, so that truncating rounds them. Texels are lowered by one, since
// it is their centres that are blended.
static void list_values(const Vertex *vertex, double values[SHADE_COUNT])
{
    const double past_rounding = 1.0 / 512;
    values[SHADE_RED] = vertex->colour.r + 0.5;
    values[SHADE_GREEN] = vertex->colour.g + 0.5;
    values[SHADE_BLUE] = vertex->colour.b + 0.5;
    values[SHADE_ALPHA] = vertex->colour.a + 0.5;
    values[SHADE_U] = vertex->u - 0.5 + past_rounding;
    values[SHADE_V] = vertex->v - 0.5 + past_rounding;
}

static uint32_t to_fixed(double value)
{
    double scaled = CLAMP(value * SHADE_ONE, -1e18, 1e18);
    return (uint32_t)(int64_t)(scaled + (scaled < 0 ? -0.5 : 0.5));
}

// The first pixel whose centre is at or after the coordinate, within low to high.
static inline int first_pixel(double at, int low, int high)
{
    double centre = CLAMP(at - 0.5, low, high);
    int whole = (int)centre;
    return whole + (whole < centre);
}

static inline int first_column(const Raster *raster, double x)
{
    return first_pixel(x, raster->clip.x, raster->clip.x + raster->clip.w);
}

static inline int first_row(const Raster *raster, double y)
{
    return first_pixel(y, raster->clip.y, raster->clip.y + raster->clip.h);
}

// Fails for a triangle with no area to speak of.
static bool fit_planes(Raster *raster, const Vertex *a, const Vertex *b, const Vertex *c)
{
    Point ab = {(double)b->x - a->x, (double)b->y - a->y};
    Point ac = {(double)c->x - a->x, (double)c->y - a->y};
    double area = ab.x * ac.y - ac.x * ab.y;
    if (fabs(area) < 1e-4)
        return false;
    double at_a[SHADE_COUNT], at_b[SHADE_COUNT], at_c[SHADE_COUNT];
    list_values(a, at_a);
    list_values(b, at_b);
    list_values(c, at_c);
    // Steps are rounded, so the values are made exact at a pixel near the shape.
    uint32_t x = (uint32_t)first_column(raster, a->x), y = (uint32_t)first_row(raster, a->y);
    Plane *planes = raster->shader.planes;
    for (int i = 0; i < SHADE_COUNT; i++) {
        // In the many slivers round a shape's edge, only the opacity changes.
        if (at_a[i] == at_b[i] && at_a[i] == at_c[i]) {
            planes[i] = (Plane){.at_origin = to_fixed(at_a[i])};
            continue;
        }
        double to_b = (at_b[i] - at_a[i]) / area, to_c = (at_c[i] - at_a[i]) / area;
        double per_x = to_b * ac.y - to_c * ab.y, per_y = to_c * ab.x - to_b * ac.x;
        planes[i] = (Plane){to_fixed(at_a[i] + per_x * (x + 0.5 - a->x) + per_y * (y + 0.5 - a->y)),
                            to_fixed(per_x), to_fixed(per_y)};
        planes[i].at_origin -= planes[i].per_x * x + planes[i].per_y * y;
    }
    // Added as whole numbers, so that a patch's place in the atlas changes no pixel.
    planes[SHADE_U].at_origin += (uint32_t)raster->shader.quad->patch.x * SHADE_ONE;
    planes[SHADE_V].at_origin += (uint32_t)raster->shader.quad->patch.y * SHADE_ONE;
    return true;
}

static void shade_waiting_rows(Raster *raster)
{
    (raster->shader.quad->page ? shade_page_rows : shade_rows)(&raster->shader, raster->rows,
                                                               raster->row_count);
    raster->row_count = 0;
}

static inline void add_row(Raster *raster, int y, int a, int b)
{
    if (a == b)
        return;
    raster->rows[raster->row_count++] = (Row){y, MIN(a, b), MAX(a, b)};
    if (raster->row_count == ROWS_AT_ONCE)
        shade_waiting_rows(raster);
}

// Always taken downwards, so that two triangles that share a side agree on it to the last bit,
// and leave neither gap nor overlap.
static Side side_down(const Vertex *top, const Vertex *bottom)
{
    return (Side){top->x, top->y, ((double)bottom->x - top->x) / ((double)bottom->y - top->y)};
}

// The rows that the side from `top` to `bottom` spans, out to the other side.
static void add_rows_beside(Raster *raster, Side other, const Vertex *top, const Vertex *bottom)
{
    Side own = side_down(top, bottom);
    for (int y = first_row(raster, top->y), end = first_row(raster, bottom->y); y < end; y++)
        add_row(raster, y, first_column(raster, own.x + (y + 0.5 - own.y) * own.slope),
                first_column(raster, other.x + (y + 0.5 - other.y) * other.slope));
}

static void order_downwards(const Vertex **upper, const Vertex **lower)
{
    const Vertex *first = *upper, *second = *lower;
    if (first->y > second->y) {
        *upper = second;
        *lower = first;
    }
}

static void fill_triangle(Raster *raster, const Vertex *a, const Vertex *b, const Vertex *c)
{
    if (!fit_planes(raster, a, b, c))
        return;
    order_downwards(&a, &b);
    order_downwards(&b, &c);
    order_downwards(&a, &b);
    add_rows_beside(raster, side_down(a, c), a, b);
    add_rows_beside(raster, side_down(a, c), b, c);
    shade_waiting_rows(raster);
}

// Whether the two triangles make an upright rectangle over which every value changes evenly.
static bool is_plain_box(const Vertex *at)
{
    if (!(at[0].y == at[1].y && at[1].x == at[2].x && at[2].y == at[3].y && at[3].x == at[0].x) &&
        !(at[0].x == at[1].x && at[1].y == at[2].y && at[2].x == at[3].x && at[3].y == at[0].y))
        return false;
    double values[4][SHADE_COUNT];
    for (int corner = 0; corner < 4; corner++)
        list_values(&at[corner], values[corner]);
    for (int i = 0; i < SHADE_COUNT; i++)
        if (fabs(values[0][i] + values[2][i] - values[1][i] - values[3][i]) > 1e-3)
            return false;
    return true;
}

// Most quads are such boxes, and drawing one whole halves the number of rows.
static void fill_box(Raster *raster, const Vertex *at)
{
    int left = first_column(raster, at[0].x), right = first_column(raster, at[2].x);
    if (left == right || !fit_planes(raster, &at[0], &at[1], &at[2]))
        return;
    int top = first_row(raster, at[0].y), bottom = first_row(raster, at[2].y);
    for (int y = MIN(top, bottom); y < MAX(top, bottom); y++)
        add_row(raster, y, left, right);
    shade_waiting_rows(raster);
}

void raster_quad(SDL_Surface *surface, SDL_Rect clip, const Atlas *atlas, const Quad *quad)
{
    Raster raster; // Its rows are too many to clear for each quad.
    raster.shader = (Shader){.surface = surface, .atlas = atlas, .quad = quad};
    raster.clip = clip;
    raster.row_count = 0;
    const Vertex *corners = quad->corners;
    if (is_plain_box(corners)) {
        fill_box(&raster, corners);
    } else {
        fill_triangle(&raster, &corners[0], &corners[1], &corners[2]);
        fill_triangle(&raster, &corners[0], &corners[2], &corners[3]);
    }
}
