// key_marks.c: a replay's keys on the track: a bar for the press, a shorter one for the release,
// and a thread between them for as long as the key was down.
#include "draw/playfield/painter.h"
#include "draw/theme.h"

// Widths are shares of the lane's, and thicknesses in units of a 720-high area.
#define PRESS_WIDTH 0.72
#define RELEASE_WIDTH 0.3
#define BAR_THICKNESS 3.0
#define THREAD_THICKNESS 1.5
#define RIM 1.0 // Dark, so that a mark shows on a note of its own colour.
#define THREAD_OPACITY 0.55

static void add_stroke(const Painter *painter, int lane, Point from, Point to, double thickness,
                       Colour colour)
{
    const View *view = painter->view;
    Vec3 start = painter_place(painter, lane, from.x, from.y * view->length).origin;
    Vec3 end = painter_place(painter, lane, to.x, to.y * view->length).origin;
    const Colour colours[] = {colour_fade(RGB(0), 0.8 * colour.a / 255), colour};
    for (int coat = 0; coat < 2; coat++)
        pool_add(painter->pool,
                 &(Sprite){.top = {.left = start, .colour = colours[coat]},
                           .bottom = {.left = end, .colour = colours[coat]},
                           .line_width = (thickness + (coat ? 0 : 2 * RIM)) * view_unit(view),
                           .layer = coat ? LAYER_BURSTS : LAYER_FOOT,
                           .z = start.z});
}

static Colour colour_of(uint8_t grade)
{
    return grade == UNGRADED ? THEME_MUTED : theme_grade_colour(grade);
}

static void add_bar(const Painter *painter, int lane, double pos, double width, uint8_t grade)
{
    double half = width * painter->view->widths[lane] / 2;
    add_stroke(painter, lane, (Point){-half, pos}, (Point){half, pos}, BAR_THICKNESS,
               colour_fade(colour_of(grade), painter_opacity(painter, pos)));
}

void paint_key_marks(const Painter *painter)
{
    const KeyMarks *marks = &painter->frame->key_marks;
    for (const KeyMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        Range thread = range_between(mark->down_pos, mark->up_pos);
        thread.low = fmax(thread.low, painter->solid.low);
        thread.high = fmin(thread.high, painter->solid.high);
        if (thread.low < thread.high)
            add_stroke(painter, mark->lane, (Point){0, thread.low}, (Point){0, thread.high},
                       THREAD_THICKNESS, colour_fade(colour_of(mark->down_grade), THREAD_OPACITY));
        add_bar(painter, mark->lane, mark->up_pos, RELEASE_WIDTH, mark->up_grade);
        add_bar(painter, mark->lane, mark->down_pos, PRESS_WIDTH, mark->down_grade);
    }
}
