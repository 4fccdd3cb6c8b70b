#include "draw/text.h"

#include <string.h>

#include "draw/canvas/pixels.h"

#define CAPITAL_HEIGHT 0.727 // Inter's, as a part of the size.
#define LARGEST_GLYPH_PX 400
#define ELLIPSIS 0x2026

static const SetLine *set(Canvas *canvas, const char *text, const char *end, const TextStyle *style)
{
    return setter_set(canvas_setter(canvas), text, end, 0, style);
}

static double shown_size(const TextStyle *style)
{
    return style->size * (1 + style->swell);
}

double text_width(Canvas *canvas, const char *text, TextStyle style)
{
    return set(canvas, text, NULL, &style)->width * shown_size(&style);
}

// A new glyph comes in all its phases, so that moving it later allocates nothing.
static const Patch *glyph_patch(Canvas *canvas, const Glyph *glyph, int size_px, int phase)
{
    const int phase_shift = 28;
    uint64_t key = (uint64_t)glyph->font << 44 | (uint64_t)size_px << 32 | glyph->id;
    const Patch *patch = canvas_find_patch(canvas, key | (uint64_t)phase << phase_shift);
    if (patch)
        return patch;
    // The one that is wanted goes last, in case the atlas is cleared on the way.
    int phases = fonts_phases(size_px), next = phase;
    do {
        next = (next + 1) % phases;
        patch = canvas_add_patch(
            canvas, key | (uint64_t)next << phase_shift,
            fonts_render(canvas_fonts(canvas), glyph->font, glyph->id, size_px, next));
    } while (next != phase);
    return patch;
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, Point pen_px, const TextStyle *style)
{
    double wanted_px = style->size * canvas_scale(canvas);
    int size_px = (int)fmin(fmax(round(wanted_px), 1), LARGEST_GLYPH_PX), phase = 0;
    double zoom = (1 + style->swell) * fmax(wanted_px / LARGEST_GLYPH_PX, 1);
    if (zoom == 1) { // Then texels can fall on pixels, and stay sharp.
        int phases = fonts_phases(size_px);
        double steps = round(pen_px.x * phases);
        pen_px = (Point){floor(steps / phases), round(pen_px.y)};
        phase = (int)fmax(0, fmin(steps - pen_px.x * phases, phases - 1));
    }
    const Patch *patch = glyph_patch(canvas, glyph, size_px, phase);
    Quad quad = {.patch = *patch};
    for (int i = 0; i < 4; i++) {
        int u = i == 1 || i == 2 ? patch->w : 0, v = i >= 2 ? patch->h : 0;
        quad.corners[i] = (Vertex){(float)(pen_px.x + (patch->left + u) * zoom),
                                   (float)(pen_px.y + (patch->top + v) * zoom), (float)u, (float)v,
                                   style->colour};
    }
    canvas_quad(canvas, &quad);
}

static double align_share(Align align)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5 : 1;
}

static double draw_line(Canvas *canvas, const SetLine *line, Point at, const TextStyle *style)
{
    double scale = canvas_scale(canvas), size = shown_size(style), width = line->width * size;
    Point origin = {at.x - width * align_share(style->align), at.y + size * CAPITAL_HEIGHT / 2};
    ARRAY_EACH (glyph, &line->glyphs) {
        Point pen = {origin.x + glyph->at.x * size, origin.y + glyph->at.y * size};
        draw_glyph(canvas, glyph, (Point){pen.x * scale, pen.y * scale}, style);
    }
    return width;
}

double text_draw(Canvas *canvas, const char *text, Point at, TextStyle style)
{
    return draw_line(canvas, set(canvas, text, NULL, &style), at, &style);
}

// Where the line's text stops fitting the width.
static const char *fitting_end(const SetLine *line, double width, const TextStyle *style)
{
    const double slack = 1e-6; // So that text fits a box made from its own width.
    int count = 0;
    for (double left = width + slack; count < line->length; count++) {
        left -= line->widths[count] * shown_size(style);
        if (left < 0)
            break;
    }
    return line->starts[count];
}

static const SetLine *cut_to_fit(Canvas *canvas, const char *text, double width,
                                 const TextStyle *style)
{
    const SetLine *line = set(canvas, text, NULL, style);
    if (!*fitting_end(line, width, style))
        return line;
    double room = width - text_width(canvas, "…", *style) - style->tracking * shown_size(style);
    const char *end = fitting_end(set(canvas, text, NULL, style), room, style);
    while (end > text && end[-1] == ' ')
        end--;
    return setter_set(canvas_setter(canvas), text, end, room >= 0 ? ELLIPSIS : 0, style);
}

static Point anchor_in(Rect box, Align align)
{
    return (Point){box.x + box.w * align_share(align), box.y + box.h / 2};
}

double text_draw_in(Canvas *canvas, const char *text, Rect box, TextStyle style)
{
    return draw_line(canvas, cut_to_fit(canvas, text, box.w, &style), anchor_in(box, style.align),
                     &style);
}

// Takes one line off the front of *text, with the space or newline that ends it, and returns
// where the line itself ends.
static const char *take_line(Canvas *canvas, const char **text, double width,
                             const TextStyle *style)
{
    const char *start = *text;
    const SetLine *line = set(canvas, start, strchr(start, '\n'), style);
    const char *end = fitting_end(line, width, style);
    if (*end && *end != '\n') {
        const char *space = end;
        while (space > start && *space != ' ')
            space--;
        end = space > start ? space : MAX(end, line->starts[1]);
    }
    *text = end + (*end == ' ' || *end == '\n');
    return end;
}

double text_draw_wrapped(Canvas *canvas, const char *text, Rect box, TextStyle style)
{
    double top = box.y, line_height = style.size * TEXT_LINE_HEIGHT;
    for (bool last = false; *text && !last;) {
        Rect row = rect_cut_top(&box, line_height);
        const char *start = text, *end = take_line(canvas, &text, row.w, &style);
        last = box.h < line_height - 1e-6;
        draw_line(canvas,
                  last && *text ? cut_to_fit(canvas, start, row.w, &style)
                                : set(canvas, start, end, &style),
                  anchor_in(row, style.align), &style);
    }
    return box.y - top;
}

double text_wrapped_height(Canvas *canvas, const char *text, double width, TextStyle style)
{
    int lines = 0;
    for (; *text; lines++)
        take_line(canvas, &text, width, &style);
    return lines * style.size * TEXT_LINE_HEIGHT;
}
