#include "draw/playfield/skin.h"

#include "chart/bars.h"
#include "draw/theme.h"

static bool is_middle(int lane, int lanes)
{
    return 2 * lane + 1 == lanes;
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

LaneSkin skin_of_lane(const Appearance *appearance, int lane, int lanes)
{
    // Upscroll mirrors space, and the art is turned over so as to stay the right way up.
    Transform turn = TRANSFORM_IDENTITY;
    turn.y.y = appearance->upscroll ? -1 : 1;
    if (appearance->skin == SKIN_BARS)
        return (LaneSkin){ART_BAR, ART_BAR_SHINE, ART_BAR_OUTLINE, ART_BAR_HOLD, turn};
    if (appearance->skin == SKIN_CIRCLES || is_middle(lane, lanes))
        return (LaneSkin){ART_CIRCLE, ART_CIRCLE_SHINE, ART_CIRCLE_OUTLINE, ART_CIRCLE_HOLD, turn};
    Transform pointing = transform_roll(arrow_direction(lane, lanes) * G_PI_4);
    turn = transform_compose(&turn, &pointing);
    return (LaneSkin){ART_ARROW, ART_ARROW_SHINE, ART_ARROW_OUTLINE, ART_ARROW_HOLD, turn};
}

// The safe colours are Okabe and Ito's, which differ in lightness as well as in hue.
Colour skin_lane_colour(const Appearance *appearance, int lane, int lanes)
{
    bool safe = appearance->colour_blind_safe;
    if (is_middle(lane, lanes) && lanes > 1)
        return safe ? RGB(0xf2f2f2) : THEME_WARNING;
    // The pattern is mirrored, so that both hands read alike.
    if (MIN(lane, lanes - 1 - lane) % 2 == 0)
        return safe ? RGB(0x56b4e9) : THEME_ACCENT;
    return safe ? RGB(0xe69f00) : THEME_ROSE;
}

Colour skin_note_colour(const Scene *scene, const FrameNote *note)
{
    const Appearance *appearance = &scene->appearance;
    const Chart *chart = scene->frame->run->chart;
    if (note->kind == NOTE_MINE)
        return THEME_DANGER;
    if (appearance->colouring == COLOUR_BY_LANE || chart->tempo.points.count == 0)
        return skin_lane_colour(appearance, note->lane, chart->lanes);
    return theme_division_colour(bars_beat_division(chart, chart->notes.items[note->index].head.ms),
                                 appearance->colour_blind_safe);
}
