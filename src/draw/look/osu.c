#include "draw/look/osu.h"

#include "draw/theme.h"

#define PIXELS_PER_UNIT 1.6 // Of a picture at its natural size.
#define UNIT_IN_720 (720 / SKIN_WINDOW_UNITS)
#define USUAL_LANE_UNITS 30.0
#define FRAME_MS (1000.0 / 60)
#define KEY_LINGERS_MS 80.0
#define BURST_RISE_MS 80.0
#define BURST_FADE_MS 120.0
#define BURST_FRAMES_MS 170.0
#define LIGHT_FADE_MS 250.0
#define JUDGEMENT_MS 220.0
#define JUDGEMENT_FRAME_MS 50.0

// A lane of a skin, with the lengths by which it is laid out, each in lane widths.
typedef struct {
    LaneLook *look;
    const Seat *seat;
    const Mania *mania;
    const SkinReels *reels;
    int index;     // Among the skin's lanes.
    double width;  // The lane's.
    double unit;   // The skin's, for heights that must agree with the window's.
    double bottom; // Where the window's near edge is, until the player moves the line.
} Fitting;

// A skin that does not say otherwise has its scratch lane first, wherever the player likes it.
static int index_in_skin(const Mania *mania, Layout layout, int column)
{
    ScratchSides own = mania->special_style == 2 ? SCRATCH_RIGHT : SCRATCH_LEFT;
    if (layout_scratch_count(layout) != 1 || layout.scratch == own)
        return column;
    return (column + (own == SCRATCH_LEFT ? 1 : layout.lanes - 1)) % layout.lanes;
}

static double mean_width(const Mania *mania, int lanes)
{
    double sum = 0;
    for (int lane = 0; lane < lanes; lane++)
        sum += mania->lanes[lane].width;
    return sum / lanes;
}

TrackPlan osu_plan(const Skin *skin, Columns columns, const Appearance *appearance)
{
    int lanes = columns.layout.lanes;
    const Mania *mania = &skin->ini.by_lanes[lanes];
    double usual = mean_width(mania, lanes), apron = 1 - mania->hit_position / SKIN_WINDOW_UNITS;
    TrackPlan plan = {.columns = columns,
                      .usual_width = usual * UNIT_IN_720,
                      .apron = fmax(0, apron + appearance->hit_position - USUAL_HIT_POSITION)};
    for (int column = 0; column < lanes; column++) {
        const ManiaLane *lane = &mania->lanes[index_in_skin(mania, columns.layout, column)];
        plan.widths[column] = lane->width / usual;
        plan.gaps[column] =
            column + 1 < lanes ? fmax(lane->spacing, -0.9 * lane->width) / usual : 0;
    }
    return plan;
}

static Colour colour_of(SkinColour colour)
{
    return (Colour){colour.r, colour.g, colour.b, colour.a};
}

static double window_unit(const View *view)
{
    return view->area.h / SKIN_WINDOW_UNITS / view->lane_width;
}

static Point natural_size(const View *view, const Reel *reel, double zoom)
{
    Point size = reel_natural_size(reel, 0);
    double scale = zoom / PIXELS_PER_UNIT * UNIT_IN_720 * view_unit(view);
    return (Point){size.x * scale, size.y * scale};
}

static Coat centred(const View *view, const Reel *reel, double zoom)
{
    Point size = natural_size(view, reel, zoom);
    Tint white = tint_plain(THEME_WHITE);
    CoatState state = {rect_around((Point){0}, size.x, size.y), white, white};
    return (Coat){.reel = reel, .frames_keep_size = true, .full = state, .faded = state};
}

void osu_dress_stage(Look *look, const View *view, const Skin *skin)
{
    int lanes = look->columns.layout.lanes;
    const Mania *mania = &skin->ini.by_lanes[lanes];
    look->edge_glow = (Colour){0};
    look->far_rail_opacity = 1;
    look->bar_line = (Rail){mania->bar_line_height * UNIT_IN_720 / PIXELS_PER_UNIT,
                            colour_of(mania->bar_line_colour)};
    look->judgement_y = (mania->hit_position - mania->score_position) * window_unit(view);
    look->combo_y = (mania->hit_position - mania->combo_position) * window_unit(view);
    for (Grade grade = GRADE_PERFECT; grade <= GRADE_MISS; grade++) {
        const Reel *reel = skin->by_lanes[lanes].stage[STAGE_BEST_GRADE + grade];
        if (!reel)
            continue;
        look->grades[grade] = centred(view, reel, 0.7);
        look->grades[grade].frame_ms = JUDGEMENT_FRAME_MS;
        coat_fade_out(&look->grades[grade], JUDGEMENT_MS, 0.25);
    }
    for (int digit = 0; digit < 10; digit++)
        if (!skin->digits[digit])
            return;
    for (int digit = 0; digit < 10; digit++)
        look->digits[digit] = centred(view, skin->digits[digit], 1);
    look->digit_overlap = skin->ini.combo_overlap / PIXELS_PER_UNIT * UNIT_IN_720 * view_unit(view);
}

// A scratch lane that the skin says nothing of keeps the game's own look, which tells it apart.
static const Reel *reel_of(const Fitting *fitting, LanePicture picture)
{
    const Seat *seat = fitting->seat;
    if (fitting->mania->lanes[fitting->index].pictures[picture])
        return fitting->reels->named[fitting->index][picture];
    if (seat_is_scratch(seat))
        return picture < LANE_KEY ? NULL : seat->skin->usual[LANE_OUTER][picture];
    return seat->skin->usual[skin_lane_type(seat_key(seat), seat_keys(seat))][picture];
}

static Coat *add_reel(Outfit *outfit, Layer layer, const Reel *reel, Rect box)
{
    Coat *coat = outfit_add(outfit, layer, box, tint_plain(THEME_WHITE));
    coat->reel = reel;
    return coat;
}

static Rect lane_wide(const Fitting *fitting, double y, double height)
{
    return (Rect){-fitting->width / 2, y, fitting->width, height};
}

static double natural_height(const Fitting *fitting, const Reel *reel)
{
    return reel_natural_size(reel, 0).y / PIXELS_PER_UNIT * fitting->unit;
}

static bool colours_by_beat(const Fitting *fitting)
{
    return fitting->seat->appearance->colouring == COLOUR_BY_BEAT;
}

static Rect note_box(const Fitting *fitting, const Reel *reel)
{
    const Mania *mania = fitting->mania;
    int lanes = fitting->seat->layout.lanes;
    double across = mania->note_height_width;
    for (int lane = 0; lane < lanes && mania->note_height_width == 0; lane++)
        across = lane == 0 ? mania->lanes[lane].width : fmin(across, mania->lanes[lane].width);
    Point size = reel_natural_size(reel, 0);
    return lane_wide(fitting, 0, across / mean_width(mania, lanes) * size.y / size.x);
}

// Returns the height of its middle.
static double dress_end(const Fitting *fitting, Role role, const Reel *reel)
{
    Coat *coat =
        add_reel(outfit_emptied(fitting->look, role), LAYER_NOTES, reel, note_box(fitting, reel));
    coat->frame_ms = FRAME_MS;
    coat->flipped = role == ROLE_TAIL;
    coat->grey = colours_by_beat(fitting);
    if (coat->grey)
        coat->full.top = coat->full.bottom = tint_own(1);
    return coat->full.box.h / 2;
}

static void dress_body(const Fitting *fitting, const Reel *reel)
{
    BodyLook *body = &fitting->look->body;
    const Picture *picture = reel->items[0].picture;
    double kept = (double)picture->surface->h / picture->whole.y;
    bool stretches = fitting->mania->lanes[fitting->index].body_style == 0;
    *body = (BodyLook){.reel = reel,
                       .grey = colours_by_beat(fitting),
                       .tint = colours_by_beat(fitting) ? tint_own(1) : tint_plain(THEME_WHITE),
                       .width = fitting->width,
                       .length = fitting->width * picture->surface->h / picture->surface->w,
                       .repeats = !stretches && kept == 1,
                       .stretch = stretches ? kept : 0,
                       .head_y = body->head_y,
                       .tail_y = body->tail_y};
}

static void dress_notes(const Fitting *fitting)
{
    LaneLook *look = fitting->look;
    const Reel *note = reel_of(fitting, LANE_NOTE), *head = reel_of(fitting, LANE_HEAD);
    const Reel *tail = reel_of(fitting, LANE_TAIL), *body = reel_of(fitting, LANE_BODY);
    head = head ? head : note;
    tail = tail ? tail : head;
    if (note) {
        dress_end(fitting, ROLE_NOTE, note);
        dress_end(fitting, ROLE_FAKE, note);
        outfit_emptied(look, ROLE_HALO);
        look->note_box = note_box(fitting, note);
        Outfit *selection = &look->outfits[ROLE_SELECTION];
        for (Coat *ring = selection->coats; ring < selection->coats + selection->count; ring++) {
            double margin = (ring->full.box.w - fitting->width) / 2;
            ring->full.box = rect_inset(look->note_box, -margin, -margin);
            ring->art =
                look->note_box.h < 0.7 * fitting->width ? ART_BAR_OUTLINE : ART_CIRCLE_OUTLINE;
        }
    }
    if (head)
        look->body.head_y = dress_end(fitting, ROLE_HEAD, head);
    if (tail)
        look->body.tail_y = dress_end(fitting, ROLE_TAIL, tail);
    else if (body) // Its own end is the tail, and may well be short of the game's mark.
        outfit_emptied(look, ROLE_TAIL);
    if (body)
        dress_body(fitting, body);
}

static Coat *add_key(const Fitting *fitting, const Reel *reel)
{
    Layer layer = fitting->mania->keys_under_notes != 0 ? LAYER_MARKINGS : LAYER_OVER_NOTES;
    return add_reel(&fitting->look->outfits[ROLE_KEY], layer, reel,
                    lane_wide(fitting, fitting->bottom, natural_height(fitting, reel)));
}

static void dress_key(const Fitting *fitting)
{
    const Reel *up = reel_of(fitting, LANE_KEY), *down = reel_of(fitting, LANE_KEY_DOWN);
    if (up) {
        outfit_emptied(fitting->look, ROLE_KEY);
        outfit_emptied(fitting->look, ROLE_LAMP);
        Coat *coat = add_key(fitting, up);
        coat_fade_to(coat, coat->full.top, KEY_LINGERS_MS, 0);
        coat->full.top.colour.a = coat->full.bottom.colour.a = down ? 0 : 255;
    }
    if (down)
        coat_fade_out(add_key(fitting, down), KEY_LINGERS_MS, 0);
}

static void dress_light(const Fitting *fitting, const Reel *reel)
{
    const Mania *mania = fitting->mania;
    double foot = (mania->hit_position - mania->light_position) * fitting->unit;
    Coat *coat = add_reel(outfit_emptied(fitting->look, ROLE_LIGHT), LAYER_LIGHT, reel,
                          lane_wide(fitting, foot, natural_height(fitting, reel)));
    coat->frame_ms = 1000 / mania->light_fps;
    coat->full.top = coat->full.bottom = tint_plain(colour_of(mania->lanes[fitting->index].light));
    coat_fade_out(coat, LIGHT_FADE_MS, 1);
    coat->faded.box.h = 0;
}

static Coat *dress_burst(const Fitting *fitting, Role role, const Reel *reel, double units)
{
    const Seat *seat = fitting->seat;
    const Mania *mania = fitting->mania;
    units = units > 0 ? units : mania->lanes[fitting->index].width;
    // It grows with the lanes when the player widens them.
    double zoom = 1 / (mean_width(mania, seat->layout.lanes) * UNIT_IN_720 * view_unit(seat->view));
    zoom *= seat->skin->ini.version >= 2.5 ? units / USUAL_LANE_UNITS : 1;
    Outfit *outfit = outfit_emptied(fitting->look, role);
    Coat *coat = &outfit->coats[outfit->count++];
    *coat = centred(seat->view, reel, zoom);
    coat->layer = LAYER_BURSTS;
    coat->additive = true;
    coat->frame_ms = fmax(FRAME_MS, BURST_FRAMES_MS / (double)reel->count);
    coat_fade_out(coat, BURST_FADE_MS, 1);
    return coat;
}

static void dress_effects(const Fitting *fitting)
{
    const ManiaLane *lane = &fitting->mania->lanes[fitting->index];
    const Reel *const *stage = fitting->reels->stage;
    if (stage[STAGE_LIGHT])
        dress_light(fitting, stage[STAGE_LIGHT]);
    if (stage[STAGE_BURST]) {
        Coat *burst = dress_burst(fitting, ROLE_BURST, stage[STAGE_BURST], lane->burst_width);
        burst->rise_ms = BURST_RISE_MS;
        burst->plays_once = true;
        outfit_emptied(fitting->look, ROLE_FLASH);
        fitting->look->hits_spark = false;
    }
    if (stage[STAGE_HOLD_LIGHT]) {
        dress_burst(fitting, ROLE_HOLDING, stage[STAGE_HOLD_LIGHT], lane->light_width);
        fitting->look->holds_spark = false;
    }
}

static Rail column_line(const Fitting *fitting, int index)
{
    return (Rail){fitting->mania->lanes[index].line_width * 0.74 / PIXELS_PER_UNIT * UNIT_IN_720,
                  colour_of(fitting->mania->line_colour)};
}

static void dress_ground(const Fitting *fitting)
{
    LaneLook *look = fitting->look;
    int column = fitting->seat->column;
    Colour ground = colour_of(fitting->mania->lanes[fitting->index].ground);
    // A skin cannot know that this lane is a turntable, so a wash of its colour says so.
    if (seat_is_scratch(fitting->seat) && ground.a == 0)
        ground = colour_fade(look->colour, 0.14);
    else if (seat_is_scratch(fitting->seat))
        ground = colour_mix(ground, look->colour, 0.14);
    look->ground_near = look->ground_far = look->ground_under_keys = ground;
    look->divider = look->edges[0] = column_line(fitting, column);
    look->edges[1] = column_line(fitting, column + 1);
}

// Or all but does: borders are often drawn a few rows short.
static bool reaches_top(const Reel *reel)
{
    const Picture *picture = reel->items[0].picture;
    return picture->corner.y <= picture->whole.y / 100;
}

// What spans the stage is cut up among the lanes, so that it goes with them when they move apart.
static void dress_stage_pieces(const Fitting *fitting)
{
    const Seat *seat = fitting->seat;
    const View *view = seat->view;
    const Reel *const *stage = fitting->reels->stage;
    Outfit *outfit = &fitting->look->outfits[ROLE_STAGE];
    double left = -view->width / 2 - view->middles[seat->lane], half = fitting->width / 2;
    bool is_first = seat->column == 0, is_last = seat->column == seat->layout.lanes - 1;
    Range slice = {is_first ? -INFINITY : -half,
                   is_last ? INFINITY : half + view->gaps[seat->lane]};
    for (StagePicture side = STAGE_LEFT; side <= STAGE_RIGHT; side++) {
        if (!stage[side] || !(side == STAGE_LEFT ? is_first : is_last))
            continue;
        double width = natural_size(view, stage[side], 1).x;
        add_reel(outfit, LAYER_TRACK, stage[side],
                 (Rect){side == STAGE_LEFT ? -half - width : half, -view->apron, width,
                        view->apron + view_flat_length(view)})
            ->runs_on = reaches_top(stage[side]);
    }
    if (stage[STAGE_HINT]) {
        double height = 1.44 * natural_height(fitting, stage[STAGE_HINT]);
        add_reel(outfit, LAYER_MARKINGS, stage[STAGE_HINT],
                 (Rect){left, -height / 2, view->width, height})
            ->slice = slice;
    }
    if (fitting->mania->judgement_line != 0)
        outfit_add(outfit, LAYER_MARKINGS, lane_wide(fitting, 0, 0),
                   tint_plain(colour_of(fitting->mania->judgement_line_colour)))
            ->line_width = view_unit(view);
    if (stage[STAGE_FOOT]) {
        Point size = natural_size(view, stage[STAGE_FOOT], PIXELS_PER_UNIT);
        Rect box = {left + (view->width - size.x) / 2, fitting->bottom, size.x, size.y};
        add_reel(outfit, LAYER_FOOT, stage[STAGE_FOOT], box)->slice = slice;
    }
}

void osu_dress_lane(LaneLook *lane, const Seat *seat)
{
    const Mania *mania = &seat->skin->ini.by_lanes[seat->layout.lanes];
    double unit = window_unit(seat->view);
    Fitting fitting = {.look = lane,
                       .seat = seat,
                       .mania = mania,
                       .reels = &seat->skin->by_lanes[seat->layout.lanes],
                       .index = index_in_skin(mania, seat->layout, seat->column),
                       .width = lane->hanger.width,
                       .unit = unit,
                       .bottom = (mania->hit_position - SKIN_WINDOW_UNITS) * unit};
    dress_ground(&fitting);
    dress_stage_pieces(&fitting);
    dress_key(&fitting);
    dress_notes(&fitting);
    dress_effects(&fitting);
}
