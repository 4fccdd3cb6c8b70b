// track.c: the lanes themselves: surface, key lights, rails, bar lines and receptors.
#include "draw/playfield/painter.h"
#include "draw/theme.h"

#define SURFACE RGB(0x090c1d)
#define PANEL RGB(0x151a34) // Under the keys, and the lane cover.
#define RAIL RGB(0x8fa2ff)
#define RAIL_GLOW RGB(0x5f74ff)
#define SURFACE_OPACITY 0.93
#define RAIL_GLOW_WIDTH 26.0 // In the units of a 720-high area.
#define RAIL_STRETCHES 3
#define LIGHT_FADE_MS 140.0
#define LONGEST_TRACK 20.0 // In track lengths, whatever the chart's window.

// A place along a lane, in lane widths from the line.
typedef struct {
    double y;
    Colour colour;
} Stop;

// The surface is solid between the inner two, and fades out towards the outer two.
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

static Band whole_lane(int lane, Layer layer)
{
    return (Band){lane, layer, ART_SOLID, -0.5, 0.5};
}

static Edge edge_at(const Painter *painter, Band band, Stop stop)
{
    return (Edge){painter_place(painter, band.lane, band.left, stop.y).origin,
                  painter_place(painter, band.lane, band.right, stop.y).origin, 0.5, stop.colour};
}

static void add_stretch(const Painter *painter, Band band, Stop near, Stop far)
{
    pool_add(painter->pool, &(Sprite){.top = edge_at(painter, band, far),
                                      .bottom = edge_at(painter, band, near),
                                      .art = band.art,
                                      .layer = band.layer,
                                      .z = painter->view->lanes[band.lane].origin.z,
                                      .additive = band.layer == LAYER_LIGHT});
}

static Colour lane_colour(const Painter *painter, int lane)
{
    const Appearance *appearance = &painter->scene->appearance;
    // Where colour tells the beat, the lanes keep out of it.
    if (appearance->colouring == COLOUR_BY_BEAT)
        return RGB(0xb9c6ff);
    return skin_lane_colour(appearance, lane, painter->frame->lanes);
}

static void add_surface(const Painter *painter, int lane, Reach reach)
{
    // A hint of the lane's colour, strongest at the line, sets it off from a dark background.
    Colour tinted = colour_mix(SURFACE, lane_colour(painter, lane), 0.075);
    Colour near = colour_fade(tinted, SURFACE_OPACITY), far = colour_fade(SURFACE, SURFACE_OPACITY);
    Colour panel = colour_fade(PANEL, SURFACE_OPACITY);
    double cover = painter->scene->appearance.lane_cover;
    double open_y = cover > 0 ? (1 - cover) * painter->view->length : reach.y[2];
    Colour end = cover > 0 ? panel : far;
    const Stop pairs[][2] = {{{reach.y[0], colour_fade(far, 0)}, {reach.y[1], far}},
                             {{reach.y[1], far}, {0, panel}},
                             {{0, near}, {open_y, far}},
                             {{open_y, end}, {reach.y[2], end}},
                             {{reach.y[2], end}, {reach.y[3], colour_fade(end, 0)}}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        add_stretch(painter, whole_lane(lane, LAYER_TRACK), pairs[i][0], pairs[i][1]);
}

static double key_light(const Painter *painter, int lane)
{
    FrameKey key = painter->frame->keys[lane];
    double left = life_left(key.age_ms, LIGHT_FADE_MS);
    return key.down ? 1 : left * left;
}

static void add_light(const Painter *painter, int lane)
{
    const View *view = painter->view;
    Colour colour = lane_colour(painter, lane);
    double light = key_light(painter, lane), height = 0.24 * view->eye;
    Band band = whole_lane(lane, LAYER_LIGHT);
    // Two straight slopes stand in for a curve.
    Stop line = {0, colour_fade(colour, 0.32 * light)};
    Stop knee = {0.3 * height, colour_fade(colour, 0.11 * light)};
    add_stretch(painter, band, line, knee);
    add_stretch(painter, band, knee, (Stop){height, colour_fade(colour, 0)});
    add_stretch(painter, band, (Stop){-view->apron, colour_fade(colour, 0)},
                (Stop){0, colour_fade(colour, 0.07 + 0.4 * light)});
}

// The width is in the units of a 720-high area.
static void add_line(const Painter *painter, int lane, double width, double from_x, Stop from,
                     double to_x, Stop to)
{
    const View *view = painter->view;
    pool_add(painter->pool,
             &(Sprite){.top = {.left = painter_place(painter, lane, from_x, from.y).origin,
                               .colour = from.colour},
                       .bottom = {.left = painter_place(painter, lane, to_x, to.y).origin,
                                  .colour = to.colour},
                       .line_width = width * view->unit / view->lane_width,
                       .layer = LAYER_MARKINGS,
                       .z = view->lanes[lane].origin.z});
}

// A rail is brightest at the line.
static Stop rail_stop(Reach reach, Colour colour, int index)
{
    static const double OPACITIES[RAIL_STRETCHES + 1] = {0, 1, 0.4, 0};
    return (Stop){index == 1 ? 0 : reach.y[index], colour_fade(colour, OPACITIES[index])};
}

static void add_line_along(const Painter *painter, int lane, double x, double width, Colour colour,
                           Reach reach)
{
    for (int i = 0; i < RAIL_STRETCHES; i++)
        add_line(painter, lane, width, x, rail_stop(reach, colour, i), x,
                 rail_stop(reach, colour, i + 1));
}

// From 0 where a lane lies flush with the one on its left, to 1 where they have clearly parted.
static double parting(const Painter *painter, int lane)
{
    if (lane == 0 || lane == painter->frame->lanes)
        return 1;
    double widest = 0;
    for (int end = 0; end < 2; end++) {
        Vec3 a = painter_place(painter, lane - 1, 0.5, end * painter->view->length).origin;
        Vec3 b = painter_place(painter, lane, -0.5, end * painter->view->length).origin;
        widest = fmax(widest, fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z));
    }
    return clamp_unit(widest * 8);
}

// It sets a track off from a background that is as dark as itself. The side is 0 for the left.
static void add_rail_glow(const Painter *painter, int lane, int side, Reach reach)
{
    double x = side - 0.5,
           half = RAIL_GLOW_WIDTH / 2 * painter->view->unit / painter->view->lane_width;
    Band band = {lane, LAYER_LIGHT, ART_GLOW, x - half, x + half};
    Colour colour = colour_fade(RAIL_GLOW, 0.4 * parting(painter, lane + side));
    for (int i = 0; i < RAIL_STRETCHES; i++)
        add_stretch(painter, band, rail_stop(reach, colour, i), rail_stop(reach, colour, i + 1));
}

static void add_rails(const Painter *painter, int lane, Reach reach)
{
    double left = parting(painter, lane), right = parting(painter, lane + 1);
    add_line_along(painter, lane, -0.5, 1, colour_fade(RAIL, 0.16 * (1 - left)), reach);
    add_line_along(painter, lane, -0.5, 2, colour_fade(RAIL, 0.8 * left), reach);
    add_line_along(painter, lane, 0.5, 2, colour_fade(RAIL, 0.8 * right), reach);
}

static void add_line_across(const Painter *painter, int lane, double pos, double width,
                            Colour colour)
{
    Stop stop = {pos * painter->view->length, colour};
    add_line(painter, lane, width, -0.5, stop, 0.5, stop);
}

static void add_cross_lines(const Painter *painter, int lane)
{
    const Frame *frame = painter->frame;
    const Appearance *appearance = &painter->scene->appearance;
    for (size_t i = 0; i < frame->bar_line_count && appearance->shown[PART_BAR_LINES]; i++) {
        double pos = frame->bar_lines[i];
        // Past the line they would only clutter the keys.
        double opacity = painter_opacity(painter, pos) * clamp_unit(1 + pos * 20);
        add_line_across(painter, lane, pos, 1.5, colour_fade(THEME_MUTED, 0.4 * opacity));
    }
    if (appearance->lane_cover > 0)
        add_line_across(painter, lane, 1 - appearance->lane_cover, 2, colour_fade(RAIL, 0.45));
}

static void add_art(const Painter *painter, const Transform *place, Art art, double zoom,
                    Colour colour, int lane)
{
    Point size = art_size(art);
    Sprite sprite =
        sprite_at(place, art, (Point){size.x * zoom, size.y * zoom}, LAYER_MARKINGS, colour);
    sprite.z = painter->view->lanes[lane].origin.z;
    pool_add(painter->pool, &sprite);
}

static void add_receptor(const Painter *painter, int lane)
{
    const LaneSkin *skin = &painter->skins[lane];
    Colour colour = lane_colour(painter, lane);
    double light = key_light(painter, lane), zoom = 1 - 0.05 * light;
    Transform place = transform_compose(&painter->view->lanes[lane], &skin->turn);
    add_art(painter, &place, skin->face, zoom,
            colour_fade(colour_mix(SURFACE, colour, 0.1 + 0.5 * light), 0.72), lane);
    add_art(painter, &place, skin->outline, zoom,
            colour_mix(colour_mix(THEME_MUTED, colour, 0.55), THEME_WHITE, light), lane);

    double key_y = painter_key_y(painter, lane);
    bool bears_label = painter->scene->key_labels && key_y == 0;
    if (skin->face == ART_BAR && !bears_label)
        add_line_across(painter, lane, 0, 2, colour_fade(THEME_TEXT, 0.85));
    if (!painter->scene->key_labels && key_y != 0) {
        Transform key = painter_place(painter, lane, 0, key_y);
        add_art(painter, &key, ART_PILL, 1,
                colour_mix(colour_fade(colour, 0.45), colour_mix(colour, THEME_WHITE, 0.7), light),
                lane);
    }
}

void paint_track(const Painter *painter)
{
    int lanes = painter->frame->lanes;
    Reach reach = track_reach(painter);
    for (int lane = 0; lane < lanes; lane++)
        add_surface(painter, lane, reach);
    for (int lane = 0; lane < lanes; lane++) {
        if (painter->scene->appearance.shown[PART_LANE_LIGHTS])
            add_light(painter, lane);
        add_rail_glow(painter, lane, 0, reach);
        add_rail_glow(painter, lane, 1, reach);
    }
    for (int lane = 0; lane < lanes; lane++) {
        add_rails(painter, lane, reach);
        add_cross_lines(painter, lane);
        add_receptor(painter, lane);
    }
}
