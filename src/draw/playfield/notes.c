// notes.c: heads, mines, and the bodies that join a hold's two ends in space.
#include <stdlib.h>

#include "draw/playfield/painter.h"
#include "draw/theme.h"

#define MISSED_GREY RGB(0x596080)
#define TWISTED_BODY_PIECES 8
#define BODY_DEPTH_BIAS 1.0 // Keeps a body behind its own ends, however the track leans.
#define MOST_HALOS 200      // In a denser crowd they would be a fog, and a slow one.
#define MINE_TURNS_PER_MS 0.0004

// A hold in its lane's space. A share runs from 0 at the head to 1 at the tail.
typedef struct {
    const FrameNote *note;
    double head_pos, tail_pos;
    Vec3 head, tail;
    Vec3 direction; // Towards the tail, within the track's plane.
    Colour colour;
    Art art;
} Body;

static Colour shown_colour(const Painter *painter, const FrameNote *note)
{
    Colour colour = skin_note_colour(painter->scene, note);
    if (note->state == STATE_MISSED)
        return colour_fade(colour_mix(colour, MISSED_GREY, 0.75), 0.7);
    if (note->state == STATE_HOLDING)
        return colour_mix(colour, THEME_WHITE, 0.25);
    return note->kind == NOTE_FAKE ? colour_fade(colour, 0.45) : colour;
}

// A hold that is kept past its end does not turn inside out.
static double shown_tail_pos(const Painter *painter, const FrameNote *note)
{
    const Frame *frame = painter->frame;
    bool overheld = note->state == STATE_HOLDING &&
                    frame->time.ms >= frame->run->chart->notes.items[note->index].tail.ms;
    return overheld ? 0 : note->tail_pos;
}

// One end of a note, in the eye's space.
static Transform end_place(const Painter *painter, const FrameNote *note, double pos,
                           const Pose *pose)
{
    Transform place = painter_place(painter, note->lane, 0, pos * painter->view->length);
    if (!note->displaced)
        return place;
    Transform displacement = view_pose(painter->view, pose);
    return transform_compose(&place, &displacement);
}

static void add_for_note(const Painter *painter, const FrameNote *note, Sprite sprite)
{
    sprite.of_note = true;
    sprite.note = note->index;
    pool_add(painter->pool, &sprite);
}

static Body body_of(const Painter *painter, const FrameNote *note)
{
    Body body = {.note = note,
                 .head_pos = note->pos,
                 .tail_pos = shown_tail_pos(painter, note),
                 .colour = shown_colour(painter, note),
                 .art = note->kind == NOTE_MINE ? ART_ARROW_HOLD : painter->skins[note->lane].hold};
    if (note->displaced) {
        body.head = view_pose(painter->view, &note->pose).origin;
        body.tail = view_pose(painter->view, &note->tail_pose).origin;
    }
    body.head.y = body.head_pos * painter->view->length;
    body.tail.y = body.tail_pos * painter->view->length;
    double x = body.tail.x - body.head.x, y = body.tail.y - body.head.y, length = hypot(x, y);
    body.direction = length > 1e-9 ? (Vec3){x / length, y / length, 0} : (Vec3){0, 1, 0};
    return body;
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
static Edge body_edge(const Painter *painter, const Body *body, double share, double beyond)
{
    const Transform *lane = &painter->view->lanes[body->note->lane];
    Vec3 middle = vec3_along(vec3_lerp(body->head, body->tail, share), body->direction, beyond);
    double twist = twist_radians(body, share), half = art_size(body->art).x / 2;
    Vec3 across = {body->direction.y * cos(twist), -body->direction.x * cos(twist), -sin(twist)};
    double opacity = painter_opacity(painter, lerp(body->head_pos, body->tail_pos, share));
    return (Edge){transform_point(lane, vec3_along(middle, across, -half)),
                  transform_point(lane, vec3_along(middle, across, half)), 1,
                  colour_fade(body->colour, opacity)};
}

static void add_body_piece(const Painter *painter, const Body *body, Edge top, Edge bottom)
{
    double z = fmin(top.left.z + top.right.z, bottom.left.z + bottom.right.z) / 2;
    add_for_note(painter, body->note,
                 (Sprite){.top = top,
                          .bottom = bottom,
                          .art = body->art,
                          .layer = LAYER_NOTES,
                          .z = z - BODY_DEPTH_BIAS});
}

// Adds the part of the body that lies between two positions.
static void add_body_within(const Painter *painter, const Body *body, Range pos, int pieces)
{
    double span = body->tail_pos - body->head_pos;
    Range shares = {0, pos.low < body->head_pos && body->head_pos <= pos.high};
    if (span != 0)
        shares = range_between(clamp_unit((pos.low - body->head_pos) / span),
                               clamp_unit((pos.high - body->head_pos) / span));
    for (int i = 0; i < pieces && shares.low < shares.high; i++) {
        double near = lerp(shares.low, shares.high, (double)i / pieces);
        double far = lerp(shares.low, shares.high, (i + 1.0) / pieces);
        add_body_piece(painter, body, body_edge(painter, body, far, 0),
                       body_edge(painter, body, near, 0));
    }
}

static void add_body(const Painter *painter, const FrameNote *note)
{
    Body body = body_of(painter, note);
    Range shown = painter->shown, solid = painter->solid;
    bool is_straight =
        body.head.z == body.tail.z && twist_radians(&body, 1) == 0 && twist_radians(&body, 0) == 0;
    add_body_within(painter, &body, (Range){shown.low, solid.low}, 1);
    add_body_within(painter, &body, solid, is_straight ? 1 : TWISTED_BODY_PIECES);
    add_body_within(painter, &body, (Range){solid.high, shown.high}, 1);

    Edge tip = body_edge(painter, &body, 1, art_size(body.art).y);
    tip.v = 0;
    add_body_piece(painter, &body, tip, body_edge(painter, &body, 1, 0));
}

static void add_art(const Painter *painter, const FrameNote *note, const Transform *place, Art art,
                    Colour top, Colour bottom)
{
    Sprite sprite = sprite_at(place, art, art_size(art), LAYER_NOTES, top);
    sprite.bottom.colour = bottom;
    add_for_note(painter, note, sprite);
}

static void add_mine(const Painter *painter, const FrameNote *note, Transform place, double opacity)
{
    double angle = 2 * G_PI * fmod(painter->frame->time.ms * MINE_TURNS_PER_MS, 1);
    Transform spin = transform_roll(angle);
    place = transform_compose(&place, &spin);
    Colour shell = colour_fade(THEME_DANGER, opacity), core = colour_fade(RGB(0x1a0710), opacity);
    add_art(painter, note, &place, ART_MINE, shell, shell);
    add_art(painter, note, &place, ART_MINE_CORE, core, core);
}

static void add_halo(const Painter *painter, const FrameNote *note)
{
    if (note->state != STATE_APPROACHING || note->kind == NOTE_FAKE)
        return;
    Transform place = end_place(painter, note, note->pos, &note->pose);
    Point size = art_size(painter->skins[note->lane].face);
    Colour colour = colour_fade(skin_note_colour(painter->scene, note),
                                0.5 * painter_opacity(painter, note->pos));
    Sprite halo =
        sprite_at(&place, ART_GLOW, (Point){size.x + 0.7, size.y + 0.6}, LAYER_HALOS, colour);
    pool_add(painter->pool, &halo);
}

static void add_head(const Painter *painter, const FrameNote *note)
{
    double opacity = painter_opacity(painter, note->pos);
    if (opacity == 0)
        return;
    Transform place = end_place(painter, note, note->pos, &note->pose);
    if (note->kind == NOTE_MINE) {
        add_mine(painter, note, place, opacity);
        return;
    }
    const LaneSkin *skin = &painter->skins[note->lane];
    place = transform_compose(&place, &skin->turn);
    Colour colour = colour_fade(shown_colour(painter, note), opacity);
    Colour white = colour_fade(THEME_WHITE, colour.a / 255.0);
    Colour dark = colour_fade(RGB(0x1c1660), colour.a / 255.0);
    add_art(painter, note, &place, skin->face, colour_mix(colour, white, 0.22),
            colour_mix(colour, dark, 0.22));
    Colour shine = colour_fade(white, note->state == STATE_MISSED ? 0.3 : 1);
    add_art(painter, note, &place, note->kind == NOTE_FAKE ? skin->outline : skin->shine, shine,
            shine);
}

// Marks the very point of release, and turns as the tail does.
static void add_tail(const Painter *painter, const FrameNote *note)
{
    double pos = shown_tail_pos(painter, note);
    Transform place = end_place(painter, note, pos, &note->tail_pose);
    Colour colour = shown_colour(painter, note);
    if (note->state != STATE_MISSED)
        colour = colour_mix(colour, colour_fade(THEME_WHITE, colour.a / 255.0), 0.7);
    colour = colour_fade(colour, painter_opacity(painter, pos));
    add_art(painter, note, &place, ART_PILL, colour, colour);
}

static void add_selection(const Painter *painter, const FrameNote *note, double pos,
                          const Pose *pose)
{
    const LaneSkin *skin = &painter->skins[note->lane];
    Transform place = end_place(painter, note, pos, pose);
    place = transform_compose(&place, &skin->turn);
    Art art = note->kind == NOTE_MINE ? ART_CIRCLE_OUTLINE : skin->outline;
    Point size = art_size(art);
    // Two rings side by side make one bold one.
    for (int ring = 0; ring < 2; ring++) {
        double margin = 0.12 + 0.06 * ring;
        add_for_note(painter, note,
                     sprite_at(&place, art, (Point){size.x + margin, size.y + margin}, LAYER_BURSTS,
                               colour_fade(THEME_WARNING, painter_opacity(painter, pos))));
    }
}

static int compare_to_note(const void *index, const void *note)
{
    return COMPARE(*(const uint32_t *)index, ((const FrameNote *)note)->index);
}

static void add_selections(const Painter *painter)
{
    const Frame *frame = painter->frame;
    for (size_t i = 0; i < painter->scene->selected_count && frame->notes.count > 0; i++) {
        const FrameNote *note = bsearch(&painter->scene->selected[i], frame->notes.items,
                                        frame->notes.count, sizeof *note, compare_to_note);
        if (note)
            add_selection(painter, note, note->pos, &note->pose);
        if (note && note->has_tail)
            add_selection(painter, note, shown_tail_pos(painter, note), &note->tail_pose);
    }
}

void paint_notes(const Painter *painter)
{
    const Frame *frame = painter->frame;
    for (size_t i = 0; i < frame->notes.count && frame->notes.count <= MOST_HALOS; i++)
        add_halo(painter, &frame->notes.items[i]);
    ARRAY_EACH (note, &frame->notes)
        if (note->has_tail && note->state != STATE_HIT)
            add_body(painter, note);
    // Backwards, so that where notes overlap, the one earlier in the chart is on top.
    for (size_t i = frame->notes.count; i > 0; i--) {
        const FrameNote *note = &frame->notes.items[i - 1];
        if (note->state == STATE_HIT)
            continue;
        if (note->has_tail)
            add_tail(painter, note);
        add_head(painter, note);
    }
    add_selections(painter);
}
