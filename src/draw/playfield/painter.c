#include "draw/playfield/painter.h"

#include "chart/bars.h"
#include "draw/theme.h"

#define MISSED_GREY RGB(0x596080)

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

Colour painter_in_state(const FrameNote *note, Colour colour)
{
    double opacity = colour.a / 255.0;
    if (note->state == STATE_MISSED)
        return colour_fade(colour_mix(colour, colour_fade(MISSED_GREY, opacity), 0.75), 0.7);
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

void paint_outfit(const Painter *painter, int lane, Role role, const Transform *place, Cue cue,
                  double opacity, const FrameNote *note)
{
    const LaneLook *look = &painter->look->lanes[lane];
    const Outfit *outfit = &look->outfits[role];
    for (int i = 0; i < outfit->count && opacity > 0; i++) {
        Sprite sprite;
        if (!coat_sprite(&outfit->coats[i], painter->view, &look->hanger, place, cue, &sprite))
            continue;
        Colour top = sprite.top.colour, bottom = sprite.bottom.colour;
        sprite.top.colour = colour_fade(note ? painter_in_state(note, top) : top, opacity);
        sprite.bottom.colour = colour_fade(note ? painter_in_state(note, bottom) : bottom, opacity);
        sprite.of_note = note;
        sprite.note = note ? note->index : 0;
        pool_add(painter->pool, &sprite);
    }
}
