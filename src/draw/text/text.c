#include "draw/text.h"

#include <string.h>

#include "draw/canvas/pixels.h"

#define CAPITAL_HEIGHT 0.727 // Inter's, as a part of the size.
#define LARGEST_GLYPH_PX 400
#define VARIATION_SELECTORS 0xfe00 // And the next fifteen.
#define ELLIPSIS "…"

// Walks along a line. Lengths are parts of the size.
typedef struct {
    Fonts *fonts;
    const TextStyle *style;
    const char *next;
    gunichar character; // The last one taken,
    double glyph_x;     // where it is drawn,
    double width;       // and the line's width up to its end.
} Pen;

// A part of a string that makes one line.
typedef struct {
    const char *start, *end;
    bool cut_short;
} Line;

static Pen pen_start(Canvas *canvas, const char *text, const TextStyle *style)
{
    return (Pen){.fonts = canvas_fonts(canvas), .style = style, .next = text};
}

static gunichar take_character(const char **text)
{
    gunichar character = g_utf8_get_char_validated(*text, -1);
    if (!g_unichar_validate(character)) {
        ++*text;
        return 0xfffd;
    }
    *text = g_utf8_next_char(*text);
    // An accent joins its letter where Unicode has a character for the two. Invisible
    // characters are left out, as a font may show a box for them.
    for (;; *text = g_utf8_next_char(*text)) {
        gunichar next = g_utf8_get_char_validated(*text, -1), joined;
        if (!g_unichar_validate(next) || !g_unichar_iszerowidth(next))
            break;
        if (g_unichar_compose(character, next, &joined))
            character = joined;
        else if (g_unichar_type(next) != G_UNICODE_FORMAT && next >> 4 != VARIATION_SELECTORS >> 4)
            break;
    }
    return g_unichar_iscntrl(character) ? ' ' : character;
}

static bool is_tabular(const Pen *pen, gunichar character)
{
    return pen->style->tabular && character >= '0' && character <= '9';
}

static void pen_advance(Pen *pen)
{
    Weight weight = pen->style->weight;
    gunichar before = pen->character, character = take_character(&pen->next);
    if (before)
        pen->width += pen->style->tracking;
    if (before && !is_tabular(pen, before) && !is_tabular(pen, character))
        pen->width += fonts_kerning(pen->fonts, weight, before, character);
    double advance = fonts_advance(pen->fonts, weight, character);
    double cell = is_tabular(pen, character) ? fonts_advance(pen->fonts, weight, '0') : advance;
    pen->character = character;
    pen->glyph_x = pen->width + (cell - advance) / 2;
    pen->width += cell;
}

static double shown_size(const TextStyle *style)
{
    return style->size * (1 + style->swell);
}

static double span_width(Canvas *canvas, const char *start, const char *end, const TextStyle *style)
{
    Pen pen = pen_start(canvas, start, style);
    while (pen.next < end)
        pen_advance(&pen);
    return pen.width * shown_size(style);
}

double text_width(Canvas *canvas, const char *text, TextStyle style)
{
    return span_width(canvas, text, text + strlen(text), &style);
}

// A new glyph comes in all its phases, so that moving it later allocates nothing.
static const Patch *glyph_patch(Canvas *canvas, Weight weight, gunichar character, int size_px,
                                int phase)
{
    const int phase_shift = 28;
    uint64_t key = (uint64_t)size_px << 32 | (uint64_t)weight << 24 | character;
    const Patch *patch = canvas_find_patch(canvas, key | (uint64_t)phase << phase_shift);
    if (patch)
        return patch;
    // The one that is wanted goes last, in case the atlas is cleared on the way.
    int phases = fonts_phases(size_px), next = phase;
    do {
        next = (next + 1) % phases;
        patch =
            canvas_add_patch(canvas, key | (uint64_t)next << phase_shift,
                             fonts_render(canvas_fonts(canvas), weight, character, size_px, next));
    } while (next != phase);
    return patch;
}

static void draw_glyph(Canvas *canvas, gunichar character, Point pen_px, const TextStyle *style)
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
    const Patch *patch = glyph_patch(canvas, style->weight, character, size_px, phase);
    Quad quad = {.patch = *patch};
    for (int i = 0; i < 4; i++) {
        int u = i == 1 || i == 2 ? patch->w : 0, v = i >= 2 ? patch->h : 0;
        quad.corners[i] = (Vertex){(float)(pen_px.x + (patch->left + u) * zoom),
                                   (float)(pen_px.y + (patch->top + v) * zoom), (float)u, (float)v,
                                   style->colour};
    }
    canvas_quad(canvas, &quad);
}

static void draw_span(Canvas *canvas, const char *start, const char *end, Point left,
                      const TextStyle *style)
{
    double scale = canvas_scale(canvas), size = shown_size(style);
    double baseline = left.y + size * CAPITAL_HEIGHT / 2, right_edge = canvas_bounds(canvas).w;
    for (Pen pen = pen_start(canvas, start, style); pen.next < end;) {
        pen_advance(&pen);
        double x = left.x + pen.glyph_x * size;
        if (x > right_edge)
            break;
        if (pen.character != ' ')
            draw_glyph(canvas, pen.character, (Point){x * scale, baseline * scale}, style);
    }
}

static double align_share(Align align)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5 : 1;
}

static double draw_line(Canvas *canvas, Line line, Point at, const TextStyle *style)
{
    double words = span_width(canvas, line.start, line.end, style);
    double width = words + (line.cut_short ? text_width(canvas, ELLIPSIS, *style) : 0);
    at.x -= width * align_share(style->align);
    draw_span(canvas, line.start, line.end, at, style);
    if (line.cut_short) {
        const char *dots = ELLIPSIS;
        draw_span(canvas, dots, dots + strlen(dots), (Point){at.x + words, at.y}, style);
    }
    return width;
}

double text_draw(Canvas *canvas, const char *text, Point at, TextStyle style)
{
    return draw_line(canvas, (Line){.start = text, .end = text + strlen(text)}, at, &style);
}

// Where the text stops fitting the width. It is only read so far, however long it is.
static const char *fitting_end(Canvas *canvas, const char *text, double width,
                               const TextStyle *style)
{
    const double slack = 1e-6; // So that text fits a box made from its own width.
    Pen pen = pen_start(canvas, text, style);
    while (*pen.next) {
        const char *before = pen.next;
        pen_advance(&pen);
        if (pen.width * shown_size(style) > width + slack)
            return before;
    }
    return pen.next;
}

static Line cut_to_fit(Canvas *canvas, const char *text, double width, const TextStyle *style)
{
    const char *end = fitting_end(canvas, text, width, style);
    if (!*end)
        return (Line){.start = text, .end = end};
    double room = width - text_width(canvas, ELLIPSIS, *style);
    end = fitting_end(canvas, text, room, style);
    while (end > text && end[-1] == ' ')
        end--;
    return (Line){text, end, room >= 0};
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

// Takes one line off the front of *text, with the space or newline that ends it.
static Line take_line(Canvas *canvas, const char **text, double width, const TextStyle *style)
{
    const char *start = *text, *end = fitting_end(canvas, start, width, style);
    const char *newline = memchr(start, '\n', (size_t)(end - start));
    if (newline) {
        end = newline;
    } else if (*end) {
        const char *space = end;
        while (space > start && *space != ' ' && *space != '\n')
            space--;
        if (space > start)
            end = space;
        else if (end == start && *end != '\n')
            take_character(&end);
    }
    *text = end + (*end == ' ' || *end == '\n');
    return (Line){.start = start, .end = end};
}

double text_draw_wrapped(Canvas *canvas, const char *text, Rect box, TextStyle style)
{
    double top = box.y, line_height = style.size * TEXT_LINE_HEIGHT;
    for (bool last = false; *text && !last;) {
        Rect row = rect_cut_top(&box, line_height);
        Line line = take_line(canvas, &text, row.w, &style);
        last = box.h < line_height - 1e-6;
        if (last && *text)
            line = cut_to_fit(canvas, line.start, row.w, &style);
        draw_line(canvas, line, anchor_in(row, style.align), &style);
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
