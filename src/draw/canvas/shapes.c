// shapes.c: the canvas's shapes as quads. An edge is smoothed by a fringe, one pixel wide, over
// which the colour fades to nothing.
#include "draw/canvas/pixels.h"
#include "draw/theme.h"

#define MOST_CORNER_STEPS 24

// A rounded rectangle in pixels, with the directions from a corner's centre to its points.
typedef struct {
    Rect rect;
    double radius;
    int steps;
    Point turns[MOST_CORNER_STEPS + 1];
} Round;

// A page with its corner at a pixel, which a shape shows in place of its colour.
typedef struct {
    const Page *page;
    SDL_Point at;
} Pasted;

static Vertex vertex_at(Point point, Colour colour)
{
    return (Vertex){.x = (float)point.x, .y = (float)point.y, .colour = colour};
}

static Point in_pixels(const Canvas *canvas, Point point)
{
    return (Point){point.x * canvas_scale(canvas), point.y * canvas_scale(canvas)};
}

static Rect snapped(const Canvas *canvas, Rect rect)
{
    SDL_Rect pixels = canvas_snap(canvas, rect);
    return (Rect){pixels.x, pixels.y, pixels.w, pixels.h};
}

// From the edge a to b, in one colour, to the edge c to d, in another.
static Quad strip(Point a, Point b, Colour first, Point c, Point d, Colour second)
{
    return (Quad){.corners = {vertex_at(a, first), vertex_at(b, first), vertex_at(d, second),
                              vertex_at(c, second)}};
}

static void draw_strip(Canvas *canvas, Point a, Point b, Colour first, Point c, Point d,
                       Colour second)
{
    Quad quad = strip(a, b, first, c, d, second);
    canvas_quad(canvas, &quad);
}

static void draw_pasted(Canvas *canvas, Quad quad, const Pasted *picture)
{
    for (int i = 0; picture && i < 4; i++) {
        quad.page = picture->page;
        quad.corners[i].u = quad.corners[i].x - (float)picture->at.x;
        quad.corners[i].v = quad.corners[i].y - (float)picture->at.y;
    }
    canvas_quad(canvas, &quad);
}

static Quad box_downwards(Rect box, Colour top, Colour bottom)
{
    double right = box.x + box.w, low = box.y + box.h;
    return strip((Point){box.x, box.y}, (Point){right, box.y}, top, (Point){box.x, low},
                 (Point){right, low}, bottom);
}

void canvas_gradient_down(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    Quad quad = box_downwards(snapped(canvas, rect), top, bottom);
    canvas_quad(canvas, &quad);
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right)
{
    Quad quad = box_downwards(snapped(canvas, rect), left, left);
    quad.corners[1].colour = quad.corners[2].colour = right;
    canvas_quad(canvas, &quad);
}

void canvas_rect(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_gradient_down(canvas, rect, colour, colour);
}

void canvas_clear(Canvas *canvas, Colour colour)
{
    canvas_rect(canvas, canvas_bounds(canvas), colour);
}

static Round round_of(Rect rect, double radius)
{
    Round round = {.rect = rect, .radius = fmax(0, fmin(radius, fmin(rect.w, rect.h) / 2))};
    round.steps = (int)fmin(2 + 1.5 * sqrt(round.radius), MOST_CORNER_STEPS);
    for (int i = 0; i <= round.steps; i++) {
        double angle = G_PI_2 * i / round.steps;
        round.turns[i] = (Point){cos(angle), sin(angle)};
    }
    return round;
}

static Round round_rect(const Canvas *canvas, Rect rect, double radius)
{
    return round_of(snapped(canvas, rect), radius * canvas_scale(canvas));
}

static Round round_circle(const Canvas *canvas, Point centre, double radius)
{
    double radius_px = radius * canvas_scale(canvas);
    return round_of(rect_around(in_pixels(canvas, centre), 2 * radius_px, 2 * radius_px),
                    radius_px);
}

// The points down one side of the shape, drawn in by `inset`. `side` is -1 for left, 1 for right.
static Point round_point(const Round *round, double inset, int side, int index)
{
    bool upper = index <= round->steps;
    Point turn = round->turns[upper ? round->steps - index : index - round->steps - 1];
    inset = fmin(inset, fmin(round->rect.w, round->rect.h) / 2);
    double radius = fmax(round->radius - inset, 0);
    double x = round->rect.w / 2 - inset - radius * (1 - turn.x);
    double y = round->rect.h / 2 - inset - radius * (1 - turn.y);
    Point centre = rect_centre(round->rect);
    return (Point){centre.x + side * x, centre.y + (upper ? -y : y)};
}

static int round_last_point(const Round *round)
{
    return 2 * round->steps + 1;
}

static void fill_round(Canvas *canvas, const Round *round, double inset, Colour colour,
                       const Pasted *picture)
{
    for (int i = 0; i < round_last_point(round); i++) {
        Quad quad = strip(round_point(round, inset, -1, i), round_point(round, inset, 1, i), colour,
                          round_point(round, inset, -1, i + 1), round_point(round, inset, 1, i + 1),
                          colour);
        draw_pasted(canvas, quad, picture);
    }
}

typedef struct {
    double inset;
    Colour colour;
} Contour;

static void fill_band(Canvas *canvas, const Round *round, Contour outer, Contour inner,
                      const Pasted *picture)
{
    int last = round_last_point(round);
    // Down the right side and up the left, from the top's left end back to it.
    Point from_outer = round_point(round, outer.inset, -1, 0);
    Point from_inner = round_point(round, inner.inset, -1, 0);
    for (int i = 0; i <= 2 * last + 1; i++) {
        int side = i <= last ? 1 : -1, index = i <= last ? i : 2 * last + 1 - i;
        Point to_outer = round_point(round, outer.inset, side, index);
        Point to_inner = round_point(round, inner.inset, side, index);
        Quad quad = strip(from_outer, to_outer, outer.colour, from_inner, to_inner, inner.colour);
        draw_pasted(canvas, quad, picture);
        from_outer = to_outer;
        from_inner = to_inner;
    }
}

static void draw_round(Canvas *canvas, Round round, Colour colour, const Pasted *picture)
{
    if (!(round.rect.w > 0 && round.rect.h > 0))
        return;
    fill_round(canvas, &round, 0.5, colour, picture);
    fill_band(canvas, &round, (Contour){-0.5, colour_fade(colour, 0)}, (Contour){0.5, colour},
              picture);
}

static void stroke_round(Canvas *canvas, Round round, double width_px, Colour colour)
{
    if (!(round.rect.w > 0 && round.rect.h > 0))
        return;
    Colour clear = colour_fade(colour, 0);
    Contour contours[] = {
        {-0.5, clear}, {0.5, colour}, {width_px - 0.5, colour}, {width_px + 0.5, clear}};
    for (int i = 0; i < 3; i++)
        fill_band(canvas, &round, contours[i], contours[i + 1], NULL);
}

void canvas_rounded(Canvas *canvas, Rect rect, double radius, Colour colour)
{
    draw_round(canvas, round_rect(canvas, rect, radius), colour, NULL);
}

void canvas_circle(Canvas *canvas, Point centre, double radius, Colour colour)
{
    draw_round(canvas, round_circle(canvas, centre, radius), colour, NULL);
}

void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour)
{
    stroke_round(canvas, round_rect(canvas, rect, radius),
                 fmax(1, round(width * canvas_scale(canvas))), colour);
}

void canvas_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour)
{
    stroke_round(canvas, round_circle(canvas, centre, radius),
                 fmax(1, width * canvas_scale(canvas)), colour);
}

void canvas_shadow(Canvas *canvas, Rect rect, double radius, double blur, Colour colour)
{
    enum { BANDS = 4 };
    double blur_px = blur * canvas_scale(canvas);
    Round round = round_of(rect_inset(snapped(canvas, rect), -blur_px, -blur_px),
                           radius * canvas_scale(canvas) + blur_px);
    Contour outer = {0, colour_fade(colour, 0)};
    for (int i = 1; i <= BANDS; i++) {
        double depth = (double)i / BANDS;
        Contour inner = {blur_px * depth, colour_fade(colour, depth * depth)};
        fill_band(canvas, &round, outer, inner, NULL);
        outer = inner;
    }
}

void canvas_picture(Canvas *canvas, Picture *picture, Rect rect, double radius, Colour tint)
{
    SDL_Rect place = canvas_snap(canvas, rect);
    if (!canvas_shows(canvas, place))
        return;
    Pasted pasted = {canvas_page(canvas, (Fit){picture, place.w, place.h, 1, FIT_COVER}),
                     {place.x, place.y}};
    if (!pasted.page)
        canvas_rounded(canvas, rect, radius, colour_fade(THEME_NIGHT, tint.a / 255.0));
    else if (radius > 0)
        draw_round(canvas, round_rect(canvas, rect, radius), tint, &pasted);
    else
        draw_pasted(canvas, box_downwards(snapped(canvas, rect), tint, tint), &pasted);
}

void canvas_backdrop(Canvas *canvas, Picture *picture, Rect rect, double dim)
{
    // Blue lingers a little, which draws any picture towards the palette.
    Colour tint = colour_mix(THEME_WHITE, RGB(0), dim);
    tint.b = colour_mix(THEME_WHITE, RGB(0), pow(clamp_unit(dim), 1.25)).b;
    canvas_picture(canvas, picture, rect, 0, tint);
}

// Zero if the points are the same.
static Point unit_normal(Point from, Point to)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    return length > 0 ? (Point){(to.y - from.y) / length, (from.x - to.x) / length} : (Point){0};
}

// Segments share a mitred joint, unless the turn is so sharp that it would be a spike.
static Point joint_normal(Point own, Point other)
{
    double agreement = own.x * other.x + own.y * other.y;
    if (agreement < 0.1)
        return own;
    return (Point){(own.x + other.x) / (1 + agreement), (own.y + other.y) / (1 + agreement)};
}

static Point moved(Point point, Point direction, double distance)
{
    return (Point){point.x + direction.x * distance, point.y + direction.y * distance};
}

// Fills in the four points across a line: the ends of its two fringes.
static void cut_across(const Canvas *canvas, LineEnd end, Point normal, Vertex cut[4])
{
    double width_px = end.width * canvas_scale(canvas), core = fmax(width_px - 1, 0) / 2;
    const double distances[] = {-core - 1, -core, core, core + 1};
    for (int i = 0; i < 4; i++)
        cut[i] = vertex_at(moved(in_pixels(canvas, end.at), normal, distances[i]),
                           colour_fade(end.colour, i == 1 || i == 2 ? width_px : 0));
}

static void draw_segment(Canvas *canvas, LineEnd from, Point from_normal, LineEnd to,
                         Point to_normal)
{
    Vertex start[4], end[4];
    cut_across(canvas, from, from_normal, start);
    cut_across(canvas, to, to_normal, end);
    for (int i = 0; i < 3; i++)
        canvas_quad(canvas, &(Quad){.corners = {start[i], end[i], end[i + 1], start[i + 1]}});
}

void canvas_tapered_line(Canvas *canvas, LineEnd from, LineEnd to)
{
    Point normal = unit_normal(from.at, to.at);
    draw_segment(canvas, from, normal, to, normal);
}

void canvas_polyline(Canvas *canvas, const Point *points, size_t count, double width, Colour colour)
{
    for (size_t i = 0; i + 1 < count; i++) {
        Point normal = unit_normal(points[i], points[i + 1]), start = normal, end = normal;
        if (i > 0)
            start = joint_normal(normal, unit_normal(points[i - 1], points[i]));
        if (i + 2 < count)
            end = joint_normal(normal, unit_normal(points[i + 1], points[i + 2]));
        draw_segment(canvas, (LineEnd){points[i], width, colour}, start,
                     (LineEnd){points[i + 1], width, colour}, end);
    }
}

void canvas_line(Canvas *canvas, Point from, Point to, double width, Colour colour)
{
    canvas_polyline(canvas, (Point[]){from, to}, 2, width, colour);
}

void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour)
{
    const Point corners[] = {in_pixels(canvas, a), in_pixels(canvas, b), in_pixels(canvas, c)};
    double outwards = (b.x - a.x) * (c.y - a.y) > (c.x - a.x) * (b.y - a.y) ? 1 : -1;
    draw_strip(canvas, corners[0], corners[1], colour, corners[2], corners[2], colour);
    for (int i = 0; i < 3; i++) {
        Point from = corners[i], to = corners[(i + 1) % 3], normal = unit_normal(from, to);
        draw_strip(canvas, from, to, colour, moved(from, normal, outwards),
                   moved(to, normal, outwards), colour_fade(colour, 0));
    }
}
