#include "formats/native/pen.h"

#include <math.h>

#include "base/text.h"

#define FINEST_DIVISION 192
#define MOST_NOTES_IN_BEATS 500000 // Beats take more values, of which a file may have only so many.

static void new_line(Pen *pen)
{
    g_string_append_c(pen->out, '\n');
    for (int i = 0; i < pen->depth; i++)
        g_string_append(pen->out, "  ");
}

static bool is_just_opened(const Pen *pen)
{
    char last = pen->out->str[pen->out->len - 1];
    return last == '{' || last == '[';
}

void pen_open(Pen *pen, char bracket, PenLayout layout)
{
    g_string_append_c(pen->out, bracket);
    pen->depth += layout == STACKED;
}

void pen_close(Pen *pen, char bracket, PenLayout layout)
{
    pen->depth -= layout == STACKED;
    if (layout == STACKED && !is_just_opened(pen))
        new_line(pen);
    g_string_append_c(pen->out, bracket);
}

void pen_entry(Pen *pen, const char *key, PenLayout layout)
{
    if (!is_just_opened(pen))
        g_string_append(pen->out, layout == STACKED ? "," : ", ");
    if (layout == STACKED)
        new_line(pen);
    if (key)
        g_string_append_printf(pen->out, "\"%s\": ", key);
}

void pen_number(Pen *pen, const char *key, PenLayout layout, double value)
{
    pen_entry(pen, key, layout);
    g_string_append(pen->out, text_number(value).text);
}

void pen_number_unless(Pen *pen, const char *key, PenLayout layout, double value, double usual)
{
    if (value != usual && !isnan(value))
        pen_number(pen, key, layout, value);
}

void pen_text(Pen *pen, const char *key, PenLayout layout, const char *text)
{
    pen_entry(pen, key, layout);
    text_append_json(pen->out, text);
}

void pen_begin_list(Pen *pen, const char *key, PenLayout layout)
{
    pen_entry(pen, key, layout);
    pen_open(pen, '[', layout);
}

void pen_begin_object(Pen *pen, const char *key, PenLayout layout)
{
    pen_entry(pen, key, layout);
    pen_open(pen, '{', INLINE);
}

void pen_end_object(Pen *pen)
{
    pen_close(pen, '}', INLINE);
}

typedef struct {
    double whole, part, parts;
} Fraction;

// The last convergent of its continued fraction that is no finer than FINEST_DIVISION.
static Fraction nearest_fraction(double beat)
{
    double whole = floor(beat + 1e-6), rest = beat - whole;
    Fraction before = {whole, 1, 0}, nearest = {whole, 0, 1};
    while (rest > 1e-6) {
        double term = floor(1 / rest + 1e-3);
        Fraction next = {whole, term * nearest.part + before.part,
                         term * nearest.parts + before.parts};
        if (next.parts > FINEST_DIVISION)
            break;
        before = nearest;
        nearest = next;
        rest = 1 / rest - term;
    }
    return nearest;
}

static double fraction_value(Fraction beat)
{
    return beat.whole + beat.part / beat.parts;
}

static void write_beat(Pen *pen, Fraction beat)
{
    pen_begin_list(pen, "beat", INLINE);
    pen_number(pen, NULL, INLINE, beat.whole);
    pen_number(pen, NULL, INLINE, beat.part);
    pen_number(pen, NULL, INLINE, beat.parts);
    pen_close(pen, ']', INLINE);
}

void pen_beat(Pen *pen, double beat)
{
    Fraction nearest = nearest_fraction(beat);
    if (fraction_value(nearest) == beat)
        write_beat(pen, nearest);
    else
        pen_number(pen, "beat", INLINE, beat);
}

static bool falls_on_beat(const Tempo *tempo, double ms, Fraction *beat)
{
    *beat = nearest_fraction(tempo_beat_at(tempo, ms));
    return tempo->points.count > 0 && tempo_ms_at(tempo, fraction_value(*beat)) == ms;
}

bool pen_suits_beats(const Chart *chart)
{
    size_t on_beats = 0;
    ARRAY_EACH (note, &chart->notes)
        on_beats += falls_on_beat(&chart->tempo, note->head.ms, &(Fraction){0});
    return chart->notes.count <= MOST_NOTES_IN_BEATS && 10 * on_beats >= 9 * chart->notes.count;
}

void pen_begin_moment(Pen *pen, const char *key, PenLayout layout, double ms)
{
    pen_begin_object(pen, key, layout);
    Fraction beat;
    if (pen->in_beats && falls_on_beat(&pen->chart->tempo, ms, &beat))
        write_beat(pen, beat);
    else
        pen_number(pen, "ms", INLINE, ms);
}
