#include "draw/hud/card.h"

#include <assert.h>
#include <stdio.h>

#include "draw/theme.h"

#define PADDING 10.0
#define COUNT_LABEL_WIDTH 72.0
#define COUNT_GAP 6.0
#define LEAST_COUNT "0000" // Room is kept for this much, so that the plate stands still.
#define PLATE_OPACITY 0.8

static CardLine *add_line(Card *card, Face face, Colour colour, const char *text)
{
    assert(card->count < CARD_LINES);
    card->lines[card->count] = (CardLine){.face = face, .colour = colour, .text = text};
    return &card->lines[card->count++];
}

void card_add(Card *card, Face face, Colour colour, const char *text)
{
    if (*text)
        add_line(card, face, colour, text);
}

void card_print(Card *card, Face face, Colour colour, const char *format, ...)
{
    CardLine *line = add_line(card, face, colour, NULL);
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(line->printed, sizeof line->printed, format, arguments);
    va_end(arguments);
    const char *end = NULL; // Text that did not fit may stop within a character.
    g_utf8_validate(line->printed, -1, &end);
    line->printed[end - line->printed] = '\0';
}

void card_count(Card *card, Colour colour, const char *label, uint32_t count)
{
    CardLine *line = add_line(card, FACE_LABEL, colour_fade(colour, count ? 1 : 0.7), label);
    snprintf(line->count.text, sizeof line->count.text, "%u", count);
}

static const char *line_text(const CardLine *line)
{
    return line->text ? line->text : line->printed;
}

static double line_height(const Panel *panel, const CardLine *line)
{
    Face face = *line->count.text ? FACE_COUNTER : line->face;
    return panel_style(panel, face, line->colour).size + 6 * panel->unit;
}

static double line_width(const Panel *panel, const CardLine *line)
{
    double width =
        text_width(panel->canvas, line_text(line), panel_style(panel, line->face, line->colour));
    if (!*line->count.text)
        return width;
    const char *count = line->count.text;
    return fmax(COUNT_LABEL_WIDTH * panel->unit, width + COUNT_GAP * panel->unit) +
           text_width(panel->canvas, strlen(count) > strlen(LEAST_COUNT) ? count : LEAST_COUNT,
                      panel_style(panel, FACE_COUNTER, line->colour));
}

double card_height(const Panel *panel, const Card *card)
{
    double height = 1.6 * PADDING * panel->unit;
    for (int i = 0; i < card->count; i++)
        height += line_height(panel, &card->lines[i]);
    return height;
}

static void draw_line(const Panel *panel, const CardLine *line, Rect row)
{
    TextStyle style = panel_style(panel, line->face, line->colour);
    if (*line->count.text) {
        TextStyle figures =
            panel_style(panel, FACE_COUNTER, colour_fade(THEME_TEXT, line->colour.a / 255.0));
        figures.align = ALIGN_RIGHT;
        style.align = ALIGN_LEFT;
        row.w -= text_draw_in(panel->canvas, line->count.text, row, figures);
    }
    text_draw_in(panel->canvas, line_text(line), row, style);
}

void card_draw(const Panel *panel, const Card *card, Rect box)
{
    double padding = PADDING * panel->unit, width = 0;
    for (int i = 0; i < card->count; i++)
        width = fmax(width, line_width(panel, &card->lines[i]));
    width = fmin(width + 2 * padding, box.w);
    Rect plate =
        panel->align == ALIGN_LEFT ? rect_cut_left(&box, width) : rect_cut_right(&box, width);
    canvas_rounded(panel->canvas, plate, THEME_RADIUS * panel->unit,
                   colour_fade(THEME_NIGHT, PLATE_OPACITY));
    Rect rows = rect_inset(plate, padding, 0.8 * padding);
    for (int i = 0; i < card->count; i++)
        draw_line(panel, &card->lines[i], rect_cut_top(&rows, line_height(panel, &card->lines[i])));
}
