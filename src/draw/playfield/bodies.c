// bodies.c: the bodies that join a hold's two ends in space, or sweep past them.
#include "draw/look/dress.h"
#include "draw/playfield/painter.h"

#define TWISTED_BODY_PIECES 8
#define BODY_DEPTH_BIAS 1.0 // Keeps a body behind its own ends, however the track leans.
#define BODY_FRAME_MS 30.0
#define MOST_REPEATS 64 // Within one piece.

// Each lane is cut into stretches, and nothing is drawn in one that lies under so many bodies.
#define COVER_CELLS 128
#define DEEPEST_COVER 6

// A hold in its lane's space. A share runs from 0 at the head to 1 at the tail.
typedef struct {
    const FrameNote *note;
    const BodyLook *look;
    double head_pos, tail_pos;
    Vec3 head, tail;
    Vec3 direction; // Towards the tail, within the track's plane.
    double length;
    double picture_length;
    double half_width;
    Colour colour;
    Sprite sprite; // What its pieces have in common.
} Body;

// A swept body's ends are the two extremes, with the tail's on the side where the tail is.
static void find_ends(const Painter *painter, const FrameNote *note, double *head, double *tail)
{
    *head = note->pos;
    *tail = painter_tail_pos(painter, note);
    Range joined = range_between(note->pos, note->tail_pos), swept = note->body;
    if (swept.low < joined.low || swept.high > joined.high) {
        bool is_reversed = *tail < *head;
        *head = is_reversed ? swept.high : swept.low;
        *tail = is_reversed ? swept.low : swept.high;
    }
}

static void place_body(const Painter *painter, Body *body)
{
    const FrameNote *note = body->note;
    find_ends(painter, note, &body->head_pos, &body->tail_pos);
    if (note->displaced) {
        body->head = view_pose(painter->view, &note->pose).origin;
        body->tail = view_pose(painter->view, &note->tail_pose).origin;
    }
    body->head.y = body->head_pos * painter->view->length + body->look->head_y;
    body->tail.y = body->tail_pos * painter->view->length + body->look->tail_y;
    double x = body->tail.x - body->head.x, y = body->tail.y - body->head.y;
    body->length = hypot(x, y);
    body->direction =
        body->length > 1e-9 ? (Vec3){x / body->length, y / body->length, 0} : (Vec3){0, 1, 0};
}

// False if it is clear.
static bool choose_picture(const Painter *painter, Body *body)
{
    const BodyLook *look = body->look;
    body->picture_length = look->stretch > 0 ? look->stretch * body->length : look->length;
    body->half_width = look->width / 2;
    if (!look->reel)
        return true;
    double held_ms = body->note->state == STATE_HOLDING ? body->note->age_ms : 0;
    size_t frame = reel_frame_at(look->reel, held_ms, BODY_FRAME_MS, false);
    Fit fit = body->sprite.fit = look_body_fit(look, painter->view, frame);
    // With a texel of the page's border on each side.
    body->sprite.u = (Range){-1.0 / fit.w, 1 + 1.0 / fit.w};
    body->half_width *= body->sprite.u.high - body->sprite.u.low;
    if (look->repeats)
        body->picture_length = fmax(look->length, fit.h / painter->view->lane_px) * fit.copies;
    return fit.picture;
}

// The body twists with its ends' yaw. Their pitch and roll could only fold it.
static double twist_radians(const Body *body, double share)
{
    const FrameNote *note = body->note;
    if (!note->displaced)
        return 0;
    double head = radians_of(note->pose.axis[AXIS_YAW]);
    double turn = note->tail_pose.axis[AXIS_YAW] - note->pose.axis[AXIS_YAW];
    return head + radians_of(fmin(fmax(turn, -359), 359)) * share;
}

// The cut across the body at a share of its length, moved `beyond` towards the tail.
static Edge body_edge(const Painter *painter, const Body *body, double share, double beyond,
                      double v)
{
    const Transform *lane = &painter->view->lanes[body->note->lane];
    Vec3 middle = vec3_along(vec3_lerp(body->head, body->tail, share), body->direction, beyond);
    double twist = twist_radians(body, share);
    Vec3 across = {body->direction.y * cos(twist), -body->direction.x * cos(twist), -sin(twist)};
    // Turned over, and not round, so that a reversed body's left stays on the left.
    double half = body->direction.y < 0 ? -body->half_width : body->half_width;
    double opacity = painter_opacity(painter, lerp(body->head_pos, body->tail_pos, share));
    return (Edge){transform_point(lane, vec3_along(middle, across, -half)),
                  transform_point(lane, vec3_along(middle, across, half)), v,
                  colour_fade(body->colour, opacity)};
}

static void add_sprite(const Painter *painter, const Body *body, Edge top, Edge bottom)
{
    Sprite sprite = body->sprite;
    sprite.top = top;
    sprite.bottom = bottom;
    sprite.z = fmin(top.left.z + top.right.z, bottom.left.z + bottom.right.z) / 2 - BODY_DEPTH_BIAS;
    pool_add(painter->pool, &sprite);
}

// A piece is cut again wherever the picture ends. `laps` count its lengths from the body's tip.
static void add_piece(const Painter *painter, const Body *body, Range shares)
{
    double overhang = body->look->overhang, per_share = body->length / body->picture_length;
    Range laps = {(1 - shares.high) * per_share + overhang / body->picture_length,
                  (1 - shares.low) * per_share + overhang / body->picture_length};
    double far = shares.high, lap = floor(laps.low), v = laps.low - lap;
    for (int i = 0; i < MOST_REPEATS && (body->look->repeats || lap < 1); i++) {
        double end = fmin(laps.high, lap + 1);
        double near = end < laps.high ? shares.high - (end - laps.low) / per_share : shares.low;
        add_sprite(painter, body, body_edge(painter, body, far, 0, v),
                   body_edge(painter, body, near, 0, end - lap));
        if (!(end < laps.high))
            return;
        far = near;
        lap++;
        v = 0;
    }
    add_sprite(painter, body, body_edge(painter, body, far, 0, 1),
               body_edge(painter, body, shares.low, 0, 1));
}

// Adds the part of the body that lies between two positions.
static void add_within(const Painter *painter, const Body *body, Range pos, Range uncovered,
                       int pieces)
{
    pos = (Range){fmax(pos.low, uncovered.low), fmin(pos.high, uncovered.high)};
    if (!(pos.low < pos.high && body->length > 0))
        return;
    double span = body->tail_pos - body->head_pos;
    Range shares = {0, pos.low < body->head_pos && body->head_pos <= pos.high};
    if (span != 0)
        shares = range_between(clamp_unit((pos.low - body->head_pos) / span),
                               clamp_unit((pos.high - body->head_pos) / span));
    for (int i = 0; i < pieces && shares.low < shares.high; i++)
        add_piece(painter, body,
                  (Range){lerp(shares.low, shares.high, (double)i / pieces),
                          lerp(shares.low, shares.high, (i + 1.0) / pieces)});
}

static void add_body(const Painter *painter, const FrameNote *note, Range uncovered)
{
    const LaneLook *lane = &painter->look->lanes[note->lane];
    const BodyLook *look = note->kind == NOTE_MINE ? &lane->mine_body : &lane->body;
    Body body = {.note = note,
                 .look = look,
                 .colour = painter_in_state(
                     note, tint_colour(look->tint, painter_note_colour(painter, note)), look->reel),
                 .sprite = {.u = {0, 1},
                            .art = look->art,
                            .is_band = true,
                            .layer = LAYER_NOTES,
                            .of_note = true,
                            .note = note->index}};
    place_body(painter, &body);
    if (!choose_picture(painter, &body))
        return;
    Range shown = painter->shown, solid = painter->solid;
    bool is_straight =
        body.head.z == body.tail.z && twist_radians(&body, 1) == 0 && twist_radians(&body, 0) == 0;
    add_within(painter, &body, (Range){shown.low, solid.low}, uncovered, 1);
    add_within(painter, &body, solid, uncovered, is_straight ? 1 : TWISTED_BODY_PIECES);
    add_within(painter, &body, (Range){solid.high, shown.high}, uncovered, 1);
    if (look->overhang > 0 && range_meets(uncovered, range_of(body.tail_pos)))
        add_sprite(painter, &body, body_edge(painter, &body, 1, look->overhang, 0),
                   body_edge(painter, &body, 1, 0, look->overhang / body.picture_length));
}

// Trims what nearer bodies have covered off both ends of this one, and adds it to the cover.
// Without this, each of a thousand holds in one lane would paint the whole lane again.
static Range take_uncovered(const Painter *painter, const FrameNote *note, uint8_t *cover)
{
    Range shown = painter->shown, uncovered = shown;
    double head, tail, cell = (shown.high - shown.low) / COVER_CELLS;
    find_ends(painter, note, &head, &tail);
    Range cells =
        range_between(COVER_CELLS * clamp_unit((head - shown.low) / (shown.high - shown.low)),
                      COVER_CELLS * clamp_unit((tail - shown.low) / (shown.high - shown.low)));
    int first = (int)cells.low, end = (int)ceil(cells.high);
    while (first < end && cover[first] == DEEPEST_COVER)
        uncovered.low = shown.low + ++first * cell;
    while (first < end && cover[end - 1] == DEEPEST_COVER)
        uncovered.high = shown.low + --end * cell;
    bool hides =
        note->kind == NOTE_HOLD && note->state != STATE_MISSED; // A dimmed one hardly does.
    for (int i = first; hides && i < end; i++)
        cover[i] = (uint8_t)MIN(cover[i] + 1, DEEPEST_COVER);
    return first == end && uncovered.low > shown.low ? RANGE_EMPTY : uncovered;
}

static bool has_body(const FrameNote *note)
{
    return note->has_tail && note->state != STATE_HIT;
}

void paint_bodies(const Painter *painter)
{
    const FrameNote *notes = painter->frame->notes.items;
    NoteOrder *order = painter->order;
    size_t count = painter->frame->notes.count;
    uint8_t covers[LIMIT_LANES][COVER_CELLS] = {0};
    for (size_t i = count; i > 0; i--) {
        const FrameNote *note = &notes[order->far_to_near[i - 1]];
        order->uncovered[i - 1] = !has_body(note) ? RANGE_EMPTY
                                  : note->displaced
                                      ? painter->shown
                                      : take_uncovered(painter, note, covers[note->lane]);
    }
    for (size_t i = 0; i < count; i++)
        if (order->uncovered[i].low < order->uncovered[i].high)
            add_body(painter, &notes[order->far_to_near[i]], order->uncovered[i]);
}
