#include "draw/look/own.h"

#include "draw/theme.h"

#define FOUR_LANE_WIDTH 88.0 // In the units of a 720-high area.
#define SCRATCH_WIDTH 1.5    // Times the other lanes'.
#define SURFACE RGB(0x090c1d)
#define SURFACE_OPACITY 0.93
#define RAIL RGB(0x8fa2ff)
#define LIGHT_FADE_MS 140.0

typedef struct {
    Art face, shine, outline, hold;
} NoteShape;

static const NoteShape SHAPES[SKIN_COUNT] = {
    [SKIN_BARS] = {ART_BAR, ART_BAR_SHINE, ART_BAR_OUTLINE, ART_BAR_HOLD},
    [SKIN_CIRCLES] = {ART_CIRCLE, ART_CIRCLE_SHINE, ART_CIRCLE_OUTLINE, ART_CIRCLE_HOLD},
    [SKIN_ARROWS] = {ART_ARROW, ART_ARROW_SHINE, ART_ARROW_OUTLINE, ART_ARROW_HOLD},
};

TrackPlan own_plan(Columns columns, const Appearance *appearance)
{
    int lanes = columns.layout.lanes;
    TrackPlan plan = {.columns = columns,
                      .usual_width = FOUR_LANE_WIDTH * fmin(1, pow(4.0 / lanes, 0.38)),
                      .apron = appearance->hit_position};
    for (int column = 0; column < lanes; column++)
        plan.widths[column] = layout_is_scratch(columns.layout, column) ? SCRATCH_WIDTH : 1;
    return plan;
}

void own_dress_stage(Look *look, const View *view)
{
    look->edge_glow = colour_fade(RGB(0x5f74ff), 0.4);
    look->far_rail_opacity = 0.4;
    look->bar_line = (Rail){1.5, colour_fade(THEME_MUTED, 0.4)};
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        look->grades[grade].reel = NULL;
    for (int digit = 0; digit < 10; digit++)
        look->digits[digit].reel = NULL;
    // Half way up the track, with the combo above the judgement whichever way the notes go.
    double middle = 0.52 * view_flat_length(view), down = view->up * view_unit(view);
    look->combo_y = middle - 27 * down;
    look->judgement_y = middle + 13 * down;
}

static bool is_middle(const Seat *seat)
{
    return !seat_is_scratch(seat) && 2 * seat_key(seat) + 1 == seat_keys(seat);
}

// In eighths of a turn anticlockwise from up, as on a dance pad.
static int arrow_direction(int lane, int lanes)
{
    enum { UP, UP_LEFT, LEFT, DOWN_LEFT, DOWN, DOWN_RIGHT, RIGHT, UP_RIGHT };
    static const int TWO[] = {LEFT, RIGHT};
    static const int FOUR[] = {LEFT, DOWN, UP, RIGHT};
    static const int AROUND_A_MIDDLE[] = {DOWN_LEFT, UP_LEFT, UP_RIGHT, DOWN_RIGHT};
    static const int SIX[] = {LEFT, UP_LEFT, DOWN, UP, UP_RIGHT, RIGHT};
    int arrows = lanes - lanes % 2, arrow = lane - (lanes % 2 && lane > lanes / 2);
    if (lanes == 5)
        return AROUND_A_MIDDLE[arrow];
    if (arrows % 4 == 0)
        return FOUR[arrow % 4];
    if (arrows % 6 == 0)
        return SIX[arrow % 6];
    // Pads of four, between a left and a right.
    return arrow == 0 || arrow == arrows - 1 ? TWO[arrow > 0] : FOUR[(arrow - 1) % 4];
}

static NoteSkin shape_for(const Seat *seat)
{
    NoteSkin chosen = seat->appearance->skin;
    if (seat_is_scratch(seat))
        return SKIN_BARS;
    return chosen == SKIN_ARROWS && is_middle(seat) ? SKIN_CIRCLES : chosen;
}

// Upscroll mirrors space, and the art is turned over so as to stay the right way up.
static Transform turn_for(const Seat *seat)
{
    Transform turn = TRANSFORM_IDENTITY;
    turn.y.y = seat->appearance->upscroll ? -1 : 1;
    if (shape_for(seat) != SKIN_ARROWS)
        return turn;
    Transform pointing = transform_roll(arrow_direction(seat_key(seat), seat_keys(seat)) * G_PI_4);
    return transform_compose(&turn, &pointing);
}

// The safe colours are Okabe and Ito's, which differ in lightness as well as in hue.
static Colour colour_for(const Seat *seat)
{
    bool safe = seat->appearance->colour_blind_safe;
    int key = seat_key(seat), keys = seat_keys(seat);
    if (seat_is_scratch(seat))
        return safe ? RGB(0xd55e00) : RGB(0xff4338);
    if (is_middle(seat) && keys > 1)
        return safe ? RGB(0xf2f2f2) : THEME_WARNING;
    // The pattern is mirrored, so that both hands read alike.
    if (MIN(key, keys - 1 - key) % 2 == 0)
        return safe ? RGB(0x56b4e9) : THEME_ACCENT;
    // Rose is too near the scratch lane's red.
    return safe ? RGB(0xe69f00) : seat->layout.scratch ? THEME_VIOLET : THEME_ROSE;
}

static Rect grown(Rect box, double x, double y)
{
    return rect_inset(box, -x / 2, -y / 2);
}

static Rect zoomed(Rect box, double zoom)
{
    return rect_around(rect_centre(box), box.w * zoom, box.h * zoom);
}

static Rect box_of(Art art, Point centre)
{
    return rect_around(centre, art_size(art).x, art_size(art).y);
}

static Tint paler(double white, double opacity)
{
    return (Tint){colour_fade(THEME_WHITE, opacity), 1 - white};
}

static Coat *add_art(Outfit *outfit, Layer layer, Art art, Rect box, Tint tint)
{
    Coat *coat = outfit_add(outfit, layer, box, tint);
    coat->art = art;
    coat->additive = layer == LAYER_LIGHT || layer == LAYER_BURSTS;
    return coat;
}

static Coat *add_shape(Outfit *outfit, Layer layer, Art art, Rect box, Tint tint)
{
    Coat *coat = add_art(outfit, layer, art, box, tint);
    coat->turned = true;
    return coat;
}

static void dress_note(Outfit *outfit, Rect box, Art face, Art shine)
{
    add_shape(outfit, LAYER_NOTES, face, box, paler(0.22, 1))->full.bottom =
        (Tint){RGB(0x1c1660), 0.78};
    add_shape(outfit, LAYER_NOTES, shine, box, tint_plain(THEME_WHITE));
}

// The art is a cap, whose last row is the body's cross-section.
static BodyLook body_of(Art art, double lane_width, double y)
{
    Point size = art_size(art);
    return (BodyLook){.art = art,
                      .tint = tint_own(1),
                      .width = size.x * lane_width,
                      .length = size.y,
                      .overhang = size.y,
                      .head_y = y,
                      .tail_y = y};
}

static void dress_notes(LaneLook *lane, const NoteShape *shape)
{
    Rect box = lane->note_box;
    Point centre = rect_centre(box);
    dress_note(outfit_emptied(lane, ROLE_NOTE), box, shape->face, shape->shine);
    dress_note(outfit_emptied(lane, ROLE_HEAD), box, shape->face, shape->shine);
    dress_note(outfit_emptied(lane, ROLE_FAKE), box, shape->face, shape->outline);
    add_art(outfit_emptied(lane, ROLE_HALO), LAYER_HALOS, ART_GLOW, grown(box, 0.7, 0.6),
            tint_own(0.5));
    // It marks the very point of release.
    add_art(outfit_emptied(lane, ROLE_TAIL), LAYER_NOTES, ART_PILL, box_of(ART_PILL, centre),
            paler(0.7, 1));
    lane->body = body_of(shape->hold, box.w, centre.y);

    Outfit *mine = outfit_emptied(lane, ROLE_MINE);
    add_art(mine, LAYER_NOTES, ART_MINE, box_of(ART_MINE, (Point){0}), tint_own(1));
    add_art(mine, LAYER_NOTES, ART_MINE_CORE, box_of(ART_MINE, (Point){0}),
            tint_plain(RGB(0x1a0710)));
    lane->mine_body = body_of(ART_ARROW_HOLD, 1, centre.y);

    // Two rings side by side make one bold one.
    Outfit *selection = outfit_emptied(lane, ROLE_SELECTION);
    for (int ring = 2; ring <= 3; ring++)
        add_shape(selection, LAYER_OVER_NOTES, shape->outline, grown(box, 0.06 * ring, 0.06 * ring),
                  tint_plain(THEME_WARNING));
}

static void dress_bursts(LaneLook *lane, const NoteShape *shape)
{
    Rect box = lane->note_box;
    Point centre = rect_centre(box);
    Outfit *flash = outfit_emptied(lane, ROLE_FLASH);
    Coat *glow = add_art(flash, LAYER_BURSTS, ART_GLOW, grown(box, 1, 1.1), tint_own(1));
    coat_fade_out(glow, 220, 2);
    glow->faded.box = grown(box, 1.3, 1.1);
    Coat *beam =
        add_art(flash, LAYER_BURSTS, ART_BEAM, (Rect){box.x, centre.y, box.w, 1.5}, tint_own(0.6));
    coat_fade_out(beam, 220, 2);
    beam->faded.box = (Rect){box.x * 0.6, centre.y, box.w * 0.6, 2.4};
    Coat *face = add_shape(flash, LAYER_BURSTS, shape->face, box, paler(0.75, 1));
    coat_fade_out(face, 130, 1);
    face->faded.box = zoomed(box, 1.06);

    Coat *ripple = add_shape(outfit_emptied(lane, ROLE_BURST), LAYER_BURSTS, shape->outline, box,
                             paler(0.4, 1));
    coat_fade_out(ripple, 240, 2);
    ripple->faded.box = grown(box, 0.7, 0.7 * (0.3 + 0.7 * box.h));

    Coat *held = add_art(outfit_emptied(lane, ROLE_HOLDING), LAYER_BURSTS, ART_GLOW,
                         grown(box, 1, 1), tint_own(0.6));
    coat_fade_out(held, 0, 1);
    lane->hits_spark = lane->holds_spark = true;
}

static void add_gradient(Outfit *outfit, Rect box, double bottom, double top, double idle_top)
{
    Coat *coat = add_art(outfit, LAYER_LIGHT, ART_SOLID, box, tint_own(top));
    coat_fade_out(coat, LIGHT_FADE_MS, 2);
    coat->full.bottom = tint_own(bottom);
    coat->faded.top = tint_own(idle_top);
}

static void dress_light(LaneLook *lane, const View *view)
{
    Outfit *light = outfit_emptied(lane, ROLE_LIGHT);
    double width = lane->hanger.width, height = 0.24 * view->eye, x = -width / 2;
    // Two straight slopes stand in for a curve.
    add_gradient(light, (Rect){x, 0, width, 0.3 * height}, 0.32, 0.11, 0);
    add_gradient(light, (Rect){x, 0.3 * height, width, 0.7 * height}, 0.11, 0, 0);
    add_gradient(light, (Rect){x, -view->apron, width, view->apron}, 0, 0.47, 0.07);
}

// Just past the receptor, or on it if there is no room. Either way it is clear of the error bar.
static double label_y(const LaneLook *lane, const View *view)
{
    double y = lane->note_box.y - 22 * view_unit(view);
    double least = (ERROR_BAR_ROOM + 10) * view_unit(view) - view->apron;
    return y >= least ? y : fmax(least, rect_centre(lane->note_box).y);
}

static void dress_key(LaneLook *lane, const Seat *seat, const NoteShape *shape)
{
    Rect box = lane->note_box;
    Outfit *key = outfit_emptied(lane, ROLE_KEY), *lamp = outfit_emptied(lane, ROLE_LAMP);
    Colour ground = colour_fade(SURFACE, 0.72);
    Coat *face =
        add_shape(key, LAYER_MARKINGS, shape->face, zoomed(box, 0.95), (Tint){ground, 0.6});
    Coat *rim = add_shape(key, LAYER_MARKINGS, shape->outline, zoomed(box, 0.95), paler(1, 1));
    coat_fade_to(face, (Tint){ground, 0.1}, LIGHT_FADE_MS, 2);
    coat_fade_to(rim, (Tint){THEME_MUTED, 0.55}, LIGHT_FADE_MS, 2);
    face->faded.box = rim->faded.box = box;

    lane->label_y = label_y(lane, seat->view);
    bool bears_label = lane->label_y > box.y;
    if (shape->face == ART_BAR && !seat->skin)
        add_art(bears_label ? lamp : key, LAYER_MARKINGS, ART_SOLID, (Rect){box.x, 0, box.w, 0},
                tint_plain(colour_fade(THEME_TEXT, 0.85)))
            ->line_width = 2 * view_unit(seat->view);
    if (bears_label)
        return;
    Rect place = box_of(ART_PILL, (Point){0, lane->label_y});
    if (seat_is_scratch(seat)) {
        double side = fmin(art_size(ART_TURNTABLE).x, 0.8 * (seat->view->apron + box.y));
        place = (Rect){-side / 2, box.y - 1.12 * side, side, side};
    }
    Art art = seat_is_scratch(seat) ? ART_TURNTABLE : ART_PILL;
    coat_fade_to(add_art(lamp, LAYER_MARKINGS, art, place, paler(0.7, 1)),
                 tint_own(art == ART_PILL ? 0.45 : 0.8), LIGHT_FADE_MS, 2);
}

static void dress_ground(LaneLook *lane, const Seat *seat)
{
    // A hint of the lane's colour, strongest at the line, sets it off from a dark background.
    double hint = seat_is_scratch(seat) ? 0.07 : 0;
    lane->ground_near =
        colour_fade(colour_mix(SURFACE, lane->colour, 0.075 + hint), SURFACE_OPACITY);
    lane->ground_far = colour_fade(colour_mix(SURFACE, lane->colour, hint), SURFACE_OPACITY);
    lane->ground_under_keys = colour_fade(THEME_TRACK_PANEL, SURFACE_OPACITY);
    bool is_beside_scratch =
        seat_is_scratch(seat) || layout_is_scratch(seat->layout, seat->column - 1);
    lane->divider =
        is_beside_scratch ? (Rail){2, colour_fade(RAIL, 0.5)} : (Rail){1, colour_fade(RAIL, 0.16)};
    lane->edges[0] = lane->edges[1] = (Rail){2, colour_fade(RAIL, 0.8)};
    outfit_emptied(lane, ROLE_STAGE);
}

void own_dress_lane(LaneLook *lane, const Seat *seat)
{
    const NoteShape *shape = &SHAPES[shape_for(seat)];
    double width = seat->view->widths[seat->lane];
    lane->hanger = (Hanger){width, turn_for(seat)};
    lane->note_colour = colour_for(seat);
    // Where colour tells the beat, the lanes keep out of it.
    bool is_neutral = seat->appearance->colouring == COLOUR_BY_BEAT && !seat_is_scratch(seat);
    lane->colour = is_neutral ? RGB(0xb9c6ff) : lane->note_colour;
    // A skin's notes stand on their place, and those that fill in for them must too.
    double height = art_size(shape->face).y * (shape->face == ART_BAR ? 1 : width);
    lane->note_box = (Rect){-width / 2, seat->skin ? 0 : -height / 2, width, height};

    dress_ground(lane, seat);
    dress_light(lane, seat->view);
    dress_key(lane, seat, shape);
    dress_notes(lane, shape);
    dress_bursts(lane, shape);
}
