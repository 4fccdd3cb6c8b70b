// bursts.c: what a hit looks like. Each part is a function of the hit's age, and each spark's path
// of the note's index, so a seek finds a burst just as play would have left it.
#include "draw/playfield/painter.h"
#include "draw/theme.h"

#define BURST_SPARKS 10
#define HOLD_SPARKS 6
#define HOLD_SPARK_MS 360.0
#define MOST_MINES_SOUGHT 64

typedef struct {
    int lane;
    uint32_t seed;
    double age_ms;
    double strength; // 0 to 1.
    Colour colour;
} Burst;

// A fixed number from 0 to 1 for each pair.
static double scatter(uint32_t seed, uint32_t which)
{
    uint32_t mixed = (seed * 64 + which + 1) * 0x9e3779b1U;
    mixed = (mixed ^ mixed >> 15) * 0x85ebca6bU;
    return (mixed ^ mixed >> 13) / 4294967296.0;
}

static void add_light(const Painter *painter, Transform place, Art art, Point size, Colour colour)
{
    Sprite sprite = sprite_at(&place, art, size, LAYER_BURSTS, colour);
    sprite.additive = true;
    pool_add(painter->pool, &sprite);
}

// A streak that points the way it flies. `angle` is anticlockwise from the right.
static void add_spark(const Painter *painter, int lane, Point at, double angle, double length,
                      Colour colour)
{
    Rect note = painter->look->lanes[lane].note_box;
    Transform place = painter_place(painter, lane, at.x * note.w, rect_centre(note).y + at.y);
    Transform turn = transform_roll(angle - G_PI_2);
    add_light(painter, transform_compose(&place, &turn), ART_SPARK,
              (Point){art_size(ART_SPARK).x * (0.7 + 0.5 * length), length}, colour);
}

static void add_sparks(const Painter *painter, const Burst *burst)
{
    double left = life_left(burst->age_ms, HIT_SHOWN_MS), flown = 1 - left * left * left;
    Colour colour = colour_fade(colour_mix(burst->colour, THEME_WHITE, 0.3), 1.8 * left * left);
    double height = painter->look->lanes[burst->lane].note_box.h;
    uint32_t count = (uint32_t)(BURST_SPARKS * burst->strength);
    for (uint32_t i = 0; i < count; i++) {
        // Each has its own sector, so that they never bunch.
        double angle = G_PI * (-0.2 + 1.4 * (i + scatter(burst->seed, 2 * i)) / count);
        double speed = 0.4 + 0.6 * scatter(burst->seed, 2 * i + 1), distance = speed * flown;
        Point at = {cos(angle) * (0.42 + 0.8 * distance), sin(angle) * (0.45 * height + distance)};
        add_spark(painter, burst->lane, at, angle, 0.14 + 0.6 * speed * left, colour);
    }
}

static void add_hold_sparks(const Painter *painter, const FrameNote *note, Colour colour)
{
    for (uint32_t i = 0; i < HOLD_SPARKS; i++) {
        double flights = note->age_ms / HOLD_SPARK_MS - (double)i / HOLD_SPARKS;
        if (flights < 0)
            continue;
        double flown = fmod(flights, 1);
        uint32_t seed = note->index + 977 * (uint32_t)flights;
        double side = scatter(seed, 2 * i) - 0.5, rise = 0.7 + scatter(seed, 2 * i + 1);
        add_spark(painter, note->lane, (Point){side * (0.8 + 0.7 * flown), 0.15 + rise * flown},
                  G_PI_2 - 0.5 * side, 0.5 - 0.3 * flown,
                  colour_fade(colour_mix(colour, THEME_WHITE, 0.6), 1.5 * (1 - flown)));
    }
}

// A clean hit bursts in the note's colour, and a loose one, more weakly, in its grade's.
static Burst burst_of(const Painter *painter, const FrameNote *note)
{
    static const double STRENGTHS[GRADE_COUNT] = {1, 0.85, 0.7, 0.55, 0.45};
    Colour colour = note->grade <= GRADE_GREAT ? painter_note_colour(painter, note)
                                               : theme_grade_colour(note->grade);
    return (Burst){note->lane, note->index, note->age_ms, STRENGTHS[note->grade], colour};
}

static void add_hit(const Painter *painter, const FrameNote *note, bool is_latest)
{
    const LaneLook *look = &painter->look->lanes[note->lane];
    const Transform *place = &painter->view->lanes[note->lane];
    Burst burst = burst_of(painter, note);
    Cue cue = {burst.colour, .age_ms = note->age_ms, .clock_ms = note->age_ms};
    double opacity = look->hits_spark ? burst.strength : 1;
    if (is_latest)
        paint_outfit(painter, note->lane, ROLE_FLASH, place, cue, opacity, NULL);
    paint_outfit(painter, note->lane, ROLE_BURST, place, cue, opacity, NULL);
    if (look->hits_spark)
        add_sparks(painter, &burst);

    cue.colour = painter_note_colour(painter, note);
    cue.is_on = note->state == STATE_HOLDING;
    if (note->has_tail)
        paint_outfit(painter, note->lane, ROLE_HOLDING, place, cue, 1, NULL);
    if (cue.is_on && look->holds_spark)
        add_hold_sparks(painter, note, cue.colour);
}

static void add_hits(const Painter *painter)
{
    // Only a lane's latest hit flashes and the one before it fades, or a trill would be a glare.
    const FrameNote *latest[LIMIT_LANES][2] = {0};
    ARRAY_EACH (note, &painter->frame->notes) {
        if (note->state != STATE_HIT && note->state != STATE_HOLDING)
            continue;
        const FrameNote **pair = latest[note->lane];
        if (!pair[0] || note->age_ms < pair[0]->age_ms) {
            pair[1] = pair[0];
            pair[0] = note;
        } else if (!pair[1] || note->age_ms < pair[1]->age_ms) {
            pair[1] = note;
        }
    }
    for (int lane = 0; lane < painter->frame->lanes; lane++)
        for (int i = 0; i < 2 && latest[lane][i]; i++)
            add_hit(painter, latest[lane][i], i == 0);
}

static void add_explosion(const Painter *painter, const Judgement *mine, double age_ms)
{
    Burst burst = {mine->lane, mine->note, age_ms, 1, theme_grade_colour(GRADE_MINE)};
    const Transform *lane = &painter->view->lanes[mine->lane];
    double left = life_left(age_ms, HIT_SHOWN_MS), size = 2.2 - 1.4 * left * left;
    add_light(painter, *lane, ART_GLOW, (Point){2.6, 2.6}, colour_fade(THEME_DANGER, left));
    add_light(painter, *lane, ART_MINE, (Point){size, size},
              colour_fade(burst.colour, left * left));
    add_sparks(painter, &burst);
}

static void add_explosions(const Painter *painter)
{
    const Frame *frame = painter->frame;
    uint32_t lanes_done = 0;
    for (size_t back = 1; back <= MIN(frame->judged, MOST_MINES_SOUGHT); back++) {
        const Judgement *judgement = &frame->run->log.items[frame->judged - back];
        double age_ms = frame->time.state_ms - judgement->ms;
        if (age_ms >= HIT_SHOWN_MS)
            break;
        if (judgement->grade == GRADE_MINE && !(lanes_done >> judgement->lane & 1)) {
            add_explosion(painter, judgement, age_ms);
            lanes_done |= 1U << judgement->lane;
        }
    }
}

void paint_bursts(const Painter *painter)
{
    add_hits(painter);
    add_explosions(painter);
}
