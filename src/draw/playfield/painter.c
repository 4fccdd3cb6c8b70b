#include "draw/playfield/painter.h"

#include "chart/bars.h"
#include "draw/theme.h"

#define MISSED_GREY RGB(0x596080)
#define RUN_ON_TO 1.4 // In track lengths: where the ground has faded too.

Colour painter_note_colour(const Painter *painter, const FrameNote *note)
{
    const Appearance *appearance = &painter->scene->appearance;
    const Chart *chart = painter->frame->run->chart;
    if (note->kind == NOTE_MINE)
        return THEME_DANGER;
    if (appearance->colouring == COLOUR_BY_LANE || chart->tempo.points.count == 0)
        return painter->look->lanes[note->lane].note_colour;
    return theme_division_colour(bars_beat_division(chart, chart->notes.items[note->index].head.ms),
                                 appearance->colour_blind_safe);
}

Colour painter_in_state(const FrameNote *note, Colour colour, bool is_picture)
{
    double opacity = colour.a / 255.0;
    // A skin's ends are made to hide the body under them, so they only darken.
    if (note->state == STATE_MISSED)
        return colour_fade(colour_mix(colour, colour_fade(MISSED_GREY, opacity), 0.75),
                           is_picture ? 1 : 0.7);
    if (note->state == STATE_HOLDING)
        return colour_mix(colour, colour_fade(THEME_WHITE, opacity), 0.25);
    return note->kind == NOTE_FAKE ? colour_fade(colour, 0.45) : colour;
}

double painter_tail_pos(const Painter *painter, const FrameNote *note)
{
    const Frame *frame = painter->frame;
    bool overheld = note->state == STATE_HOLDING &&
                    frame->time.ms >= frame->run->chart->notes.items[note->index].tail.ms;
    return overheld ? 0 : note->tail_pos;
}

// Ends the sprite at the middle of its top row, and draws that row on until it has faded.
static void run_on(const Painter *painter, const Transform *place, Sprite *sprite)
{
    Edge *top = &sprite->top;
    double v = 0.5 / sprite->fit.h, share = (v - top->v) / (sprite->bottom.v - top->v);
    *top = (Edge){vec3_lerp(top->left, sprite->bottom.left, share),
                  vec3_lerp(top->right, sprite->bottom.right, share), v, top->colour};
    double length = RUN_ON_TO * painter->view->length - view_flat_length(painter->view);
    Sprite rest = *sprite;
    rest.is_band = true;
    rest.bottom = *top;
    rest.top = (Edge){vec3_along(top->left, place->y, length),
                      vec3_along(top->right, place->y, length), v, colour_fade(top->colour, 0)};
    pool_add(painter->pool, &rest);
}

void paint_outfit(const Painter *painter, int lane, Role role, const Transform *place, Cue cue,
                  double opacity, const FrameNote *note)
{
    const LaneLook *look = &painter->look->lanes[lane];
    const Outfit *outfit = &look->outfits[role];
    for (int i = 0; i < outfit->count && opacity > 0; i++) {
        const Coat *coat = &outfit->coats[i];
        Sprite sprite;
        if (!coat_sprite(coat, painter->view, &look->hanger, place, cue, &sprite))
            continue;
        if (note) {
            sprite.top.colour = painter_in_state(note, sprite.top.colour, coat->reel);
            sprite.bottom.colour = painter_in_state(note, sprite.bottom.colour, coat->reel);
        }
        sprite.top.colour = colour_fade(sprite.top.colour, opacity);
        sprite.bottom.colour = colour_fade(sprite.bottom.colour, opacity);
        sprite.of_note = note;
        sprite.note = note ? note->index : 0;
        if (coat->runs_on)
            run_on(painter, place, &sprite);
        pool_add(painter->pool, &sprite);
    }
}
