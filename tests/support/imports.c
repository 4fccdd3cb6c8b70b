#include "support/imports.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "chart/bars.h"
#include "motion/motion.h"

static ChartSet latest;

static ReadResult read_copy(const char *name, const char *text, ChartSet *charts, Error *err)
{
    g_autofree char *copy = g_strdup(text);
    return formats_read_text(name, (Bytes){copy, strlen(copy)}, charts, err);
}

const ChartSet *test_import_all(const char *name, const char *text)
{
    chart_set_free(&latest);
    Error err;
    assert_ok(read_copy(name, text, &latest, &err) == READ_OK, &err);
    return &latest;
}

const Chart *test_import(const char *name, const char *text)
{
    return test_import_all(name, text)->items;
}

const ChartSet *test_import_file(const char *path)
{
    chart_set_free(&latest);
    Error err;
    assert_ok(formats_read_all(path, &latest, &err), &err);
    return &latest;
}

void assert_import_fails(const char *name, const char *text, ReadResult result, const char *message)
{
    ChartSet charts;
    Error err = {"it was read"};
    if (read_copy(name, text, &charts, &err) != result)
        fail_test("expected \"%s\" of another kind than: %s", message, err.message);
    require(g_str_has_prefix(err.message, name));
    assert_contains(err.message, message);
}

void test_listing_at(const char *file, int line, GString *listing, const char *expected)
{
    g_autofree char *found = g_strchomp(g_string_free(listing, FALSE));
    if (strcmp(found, expected) != 0)
        test_fail_at(file, line, "found \"%s\", not \"%s\"", found, expected);
}

static void append_number(GString *out, const char *before, double value)
{
    g_string_append_printf(out, "%s%s", before, text_number(round(value * 1000) / 1000).text);
}

GString *test_list_notes(const Chart *chart)
{
    GString *out = g_string_new(NULL);
    ARRAY_EACH (note, &chart->notes) {
        require(note->kind != NOTE_TAP || !note->has_tail);
        append_number(out,
                      note->kind == NOTE_MINE   ? "M"
                      : note->kind == NOTE_FAKE ? "F"
                                                : "",
                      note->head.ms);
        if (note->has_tail)
            append_number(out, "..", note->tail.ms);
        g_string_append_printf(out, ":%d ", note->lane);
    }
    return out;
}

GString *test_list_speeds(const Chart *chart, size_t scroll)
{
    require(scroll < chart->scrolls.count);
    GString *out = g_string_new(NULL);
    append_number(out, "", chart->scrolls.items[scroll].initial_speed);
    ARRAY_EACH (change, &chart->scrolls.items[scroll].speeds) {
        append_number(out, " ", change->ms);
        append_number(out, "=", change->speed);
        if (change->jump != 0)
            append_number(out, "+", change->jump);
    }
    return out;
}

GString *test_list_bars(const Chart *chart)
{
    GString *out = g_string_new(NULL);
    BarTimes times = {0};
    bars_list(chart, &times);
    ARRAY_EACH (ms, &times)
        append_number(out, out->len > 0 ? " " : "", *ms);
    ARRAY_FREE(&times);
    return out;
}

GString *test_list_warnings(const Chart *chart)
{
    GString *out = g_string_new(NULL);
    ARRAY_EACH (warning, &chart->warnings)
        g_string_append_printf(out, "%s ", warning->code);
    return out;
}

double test_distance(const Chart *chart, uint32_t note, double ms)
{
    require(note < chart->notes.count);
    Motion motion;
    motion_build(&motion, chart);
    double distance = TAPE_PER_TRACK * motion_position(&motion, note, END_HEAD, ms, 1);
    motion_free(&motion);
    return distance;
}

double test_zoom(const Chart *chart, size_t scroll, double ms)
{
    require(scroll < chart->scrolls.count);
    Tape tape;
    tape_build(&tape, &chart->scrolls.items[scroll]);
    double zoom = tape_zoom(&tape, ms);
    tape_free(&tape);
    return zoom;
}
