#include "draw/hud/panel.h"

#include <glib.h>

#include "draw/theme.h"

static const TextStyle FACES[FACE_COUNT] = {
    [FACE_COMBO] = {.size = 44, .weight = WEIGHT_BLACK, .tabular = true},
    [FACE_GRADE] = {.size = 21, .weight = WEIGHT_BLACK, .tracking = 0.14},
    [FACE_ERROR] = {.size = TYPE_CAPTION, .weight = WEIGHT_BOLD, .tabular = true, .tracking = 0.06},
    [FACE_SCORE] = {.size = 40, .weight = WEIGHT_BOLD, .tabular = true},
    [FACE_HEADING] = {.size = TYPE_HEADING, .weight = WEIGHT_BOLD},
    [FACE_ACCURACY] = {.size = TYPE_HEADING, .weight = WEIGHT_BOLD, .tabular = true},
    [FACE_DETAIL] = {.size = TYPE_SMALL, .weight = WEIGHT_MEDIUM},
    [FACE_COUNTER] = {.size = TYPE_SMALL, .weight = WEIGHT_MEDIUM, .tabular = true},
    [FACE_LABEL] = {.size = 11, .weight = WEIGHT_BOLD, .tracking = 0.12},
};

TextStyle panel_style(const Panel *panel, Face face, Colour colour)
{
    TextStyle style = FACES[face];
    style.size *= panel->unit;
    style.colour = colour;
    style.align = panel->align;
    return style;
}

static void write_shadow(const Panel *panel, const char *text, Point at, TextStyle style,
                         Point direction)
{
    double distance = fmax(1, style.size / 20);
    at.x += direction.x * distance;
    at.y += direction.y * distance;
    style.colour = colour_fade(THEME_NIGHT, 0.7 * style.colour.a / 255);
    text_draw(panel->canvas, text, at, style);
}

void panel_write(const Panel *panel, const char *text, Point at, TextStyle style)
{
    write_shadow(panel, text, at, style, (Point){0, 1});
    text_draw(panel->canvas, text, at, style);
}

void panel_write_edged(const Panel *panel, const char *text, Point at, TextStyle style)
{
    static const Point AROUND[] = {{-1.3, -1.3}, {1.3, -1.3}, {-1.3, 1.3}, {1.3, 1.3}};
    for (size_t i = 0; i < G_N_ELEMENTS(AROUND); i++)
        write_shadow(panel, text, at, style, AROUND[i]);
    text_draw(panel->canvas, text, at, style);
}

void panel_prepare(const Panel *panel, Face face)
{
    TextStyle style = panel_style(panel, face, (Colour){0});
    text_draw(panel->canvas, "0123456789", (Point){0}, style);
    if (face == FACE_GRADE || face == FACE_ERROR || face == FACE_LABEL)
        text_draw(panel->canvas, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ms", (Point){0}, style);
}
