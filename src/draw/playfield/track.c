// track.c: the lanes themselves: ground, covers, rails, bar lines, lights and keys.
#include "draw/playfield/painter.h"
#include "draw/theme.h"

#define COVER colour_fade(THEME_TRACK_PANEL, 0.93)
#define COVER_EDGE ((Rail){2, colour_fade(RGB(0x8fa2ff), 0.45)})
#define RAIL_GLOW_WIDTH 26.0 // In the units of a 720-high area.
#define RAIL_STRETCHES 3
#define LONGEST_TRACK 20.0 // In track lengths, whatever the chart's window.

// A place along a lane, in lane widths from the line.
typedef struct {
    double y;
    Colour colour;
} Stop;

// The ground is solid between the inner two, and fades out towards the outer two.
typedef struct {
    double y[4];
} Reach;

static Reach track_reach(const Painter *painter)
{
    const View *view = painter->view;
    Range window = painter->frame->window;
    // It fades out with its notes, and a little beyond them.
    double far = CLAMP(painter->solid.high, 1, LONGEST_TRACK);
    double end = CLAMP(painter->shown.high, far + 0.1, 1.5 * LONGEST_TRACK) + 0.3;
    double near = -fmax(view->apron, fmin(-window.low - 0.25, LONGEST_TRACK) * view->length);
    return (Reach){{near - 0.12 * view->length, near, far * view->length, end * view->length}};
}

// A band along a lane, whose cross-section is the middle row of its art.
typedef struct {
    int lane;
    Layer layer;
    Art art;
    double left, right;
} Band;

// The side is 0 for the left.
static double side_x(const Painter *painter, int lane, int side)
{
    return (side - 0.5) * painter->view->widths[lane];
}

static Edge edge_at(const Painter *painter, Band band, Stop stop)
{
    return (Edge){painter_place(painter, band.lane, band.left, stop.y).origin,
                  painter_place(painter, band.lane, band.right, stop.y).origin, 0.5, stop.colour};
}

static void add_stretch(const Painter *painter, Band band, Stop near, Stop far)
{
    if (near.y < far.y)
        pool_add(painter->pool, &(Sprite){.top = edge_at(painter, band, far),
                                          .bottom = edge_at(painter, band, near),
                                          .u = {0, 1},
                                          .art = band.art,
                                          .layer = band.layer,
                                          .z = painter->view->lanes[band.lane].origin.z,
                                          .additive = band.layer == LAYER_LIGHT});
}

// Where each cover ends, as a position. The near one is 0 if there is none.
static Range open_track(const Painter *painter)
{
    return (Range){fmax(painter->shown.low, 0), 1 - painter->scene->appearance.lane_cover};
}

static void add_ground(const Painter *painter, int lane, Reach reach)
{
    const LaneLook *look = &painter->look->lanes[lane];
    Range open = open_track(painter);
    double from = open.low * painter->view->length;
    double to = open.high < 1 ? open.high * painter->view->length : reach.y[2];
    Colour far = look->ground_far, end = open.high < 1 ? COVER : far;
    const Stop pairs[][2] = {{{reach.y[0], colour_fade(far, 0)}, {reach.y[1], far}},
                             {{reach.y[1], far}, {0, look->ground_under_keys}},
                             {{0, COVER}, {from, COVER}},
                             {{from, look->ground_near}, {to, far}},
                             {{to, end}, {reach.y[2], end}},
                             {{reach.y[2], end}, {reach.y[3], colour_fade(end, 0)}}};
    Band band = {lane, LAYER_TRACK, ART_SOLID, side_x(painter, lane, 0), side_x(painter, lane, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        add_stretch(painter, band, pairs[i][0], pairs[i][1]);
}

// The width is in the units of a 720-high area.
static void add_line(const Painter *painter, int lane, double width, double from_x, Stop from,
                     double to_x, Stop to)
{
    if (width > 0)
        pool_add(painter->pool,
                 &(Sprite){.top = {.left = painter_place(painter, lane, from_x, from.y).origin,
                                   .colour = from.colour},
                           .bottom = {.left = painter_place(painter, lane, to_x, to.y).origin,
                                      .colour = to.colour},
                           .line_width = width * view_unit(painter->view),
                           .layer = LAYER_RAILS,
                           .z = painter->view->lanes[lane].origin.z});
}

// A rail is brightest at the line.
static Stop rail_stop(const Painter *painter, Reach reach, Colour colour, int index)
{
    const double opacities[RAIL_STRETCHES + 1] = {0, 1, painter->look->far_rail_opacity, 0};
    return (Stop){index == 1 ? 0 : reach.y[index], colour_fade(colour, opacities[index])};
}

static void add_rail(const Painter *painter, int lane, int side, Rail rail, double opacity,
                     Reach reach)
{
    double x = side_x(painter, lane, side);
    Colour colour = colour_fade(rail.colour, opacity);
    for (int i = 0; i < RAIL_STRETCHES; i++)
        add_line(painter, lane, rail.width, x, rail_stop(painter, reach, colour, i), x,
                 rail_stop(painter, reach, colour, i + 1));
}

// From 0 where a lane lies flush with the next on that side, to 1 where they have clearly parted.
static double parting(const Painter *painter, int lane, int side)
{
    const Columns *columns = &painter->look->columns;
    int column = columns->of_lane[lane] + 2 * side - 1;
    if (column < 0 || column == columns->layout.lanes)
        return 1;
    int next = columns->lane_in[column];
    double widest = 0;
    for (int end = 0; end < 2; end++) {
        double y = end * painter->view->length;
        Vec3 a = painter_place(painter, lane, side_x(painter, lane, side), y).origin;
        Vec3 b = painter_place(painter, next, side_x(painter, next, !side), y).origin;
        widest = fmax(widest, fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z));
    }
    return clamp_unit(widest * 8);
}

// It sets a track off from a background that is as dark as itself.
static void add_rail_glow(const Painter *painter, int lane, int side, double opacity, Reach reach)
{
    double x = side_x(painter, lane, side), half = RAIL_GLOW_WIDTH / 2 * view_unit(painter->view);
    Band band = {lane, LAYER_LIGHT, ART_GLOW, x - half, x + half};
    Colour colour = colour_fade(painter->look->edge_glow, opacity);
    for (int i = 0; i < RAIL_STRETCHES; i++)
        add_stretch(painter, band, rail_stop(painter, reach, colour, i),
                    rail_stop(painter, reach, colour, i + 1));
}

static void add_rails(const Painter *painter, int lane, Reach reach)
{
    const LaneLook *look = &painter->look->lanes[lane];
    add_rail(painter, lane, 0, look->divider, 1 - parting(painter, lane, 0), reach);
    for (int side = 0; side < 2; side++) {
        add_rail_glow(painter, lane, side, parting(painter, lane, side), reach);
        add_rail(painter, lane, side, look->edges[side], parting(painter, lane, side), reach);
    }
}

static void add_line_across(const Painter *painter, int lane, double pos, Rail rail, double opacity)
{
    Stop stop = {pos * painter->view->length, colour_fade(rail.colour, opacity)};
    add_line(painter, lane, rail.width, side_x(painter, lane, 0), stop, side_x(painter, lane, 1),
             stop);
}

static void add_cross_lines(const Painter *painter, int lane)
{
    const Frame *frame = painter->frame;
    size_t bar_lines = painter->scene->appearance.shown[PART_BAR_LINES] ? frame->bar_line_count : 0;
    for (size_t i = 0; i < bar_lines; i++) {
        double pos = frame->bar_lines[i];
        // Past the line they would only clutter the keys.
        add_line_across(painter, lane, pos, painter->look->bar_line,
                        painter_opacity(painter, pos) * clamp_unit(1 + pos * 20));
    }
    Range open = open_track(painter);
    add_line_across(painter, lane, open.low, COVER_EDGE, open.low > 0);
    add_line_across(painter, lane, open.high, COVER_EDGE, open.high < 1);
}

static void add_fittings(const Painter *painter, int lane)
{
    const Transform *place = &painter->view->lanes[lane];
    FrameKey key = painter->frame->keys[lane];
    Cue cue = {painter->look->lanes[lane].colour, key.down, key.age_ms, painter->frame->time.ms,
               false};
    paint_outfit(painter, lane, ROLE_STAGE, place, (Cue){.is_on = true}, 1, NULL);
    if (painter->scene->appearance.shown[PART_LANE_LIGHTS])
        paint_outfit(painter, lane, ROLE_LIGHT, place, cue, 1, NULL);
    paint_outfit(painter, lane, ROLE_KEY, place, cue, 1, NULL);
    if (!painter->scene->key_labels)
        paint_outfit(painter, lane, ROLE_LAMP, place, cue, 1, NULL);
}

void paint_track(const Painter *painter)
{
    Reach reach = track_reach(painter);
    for (int lane = 0; lane < painter->frame->lanes; lane++) {
        add_ground(painter, lane, reach);
        add_rails(painter, lane, reach);
        add_cross_lines(painter, lane);
        add_fittings(painter, lane);
    }
}
