#include "support/imports.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "chart/bars.h"
#include "formats/native.h"
#include "formats/native_write.h"
#include "support/charts.h"

#define COMPARED_FRAMES 200

static ChartSet latest;

static bool keep_file(ChartFile *file, void *kept)
{
    *(ChartFile *)kept = *file;
    file->charts = (ChartSet){0};
    return false;
}

ReadResult test_read_all(const char *path, ChartSet *charts, Error *err)
{
    ChartFile file = {0};
    formats_read_each(path, NULL, keep_file, &file);
    *charts = file.charts;
    if (file.result != READ_OK)
        *err = file.err;
    return file.result;
}

// In a folder of its own, named "Song", which is gone afterwards.
static ReadResult read_copy(const char *name, const char *text, ChartSet *charts, Error *err)
{
    char *folder = test_make_folder();
    g_autofree char *inner = g_build_filename("Song", name, NULL);
    g_autofree char *path = test_write_file(folder, inner, text);
    ReadResult result = test_read_all(path, charts, err);
    require(result == READ_OK || g_str_has_prefix(err->message, path));
    test_remove_folder(folder);
    return result;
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
    assert_ok(test_read_all(path, &latest, &err) == READ_OK, &err);
    return &latest;
}

Error test_import_error(const char *name, const char *text, ReadResult result)
{
    ChartSet charts;
    Error err = {"it was read"};
    if (read_copy(name, text, &charts, &err) != result)
        fail_test("%s: expected a failure of another kind than: %s", name, err.message);
    return err;
}

void assert_import_fails(const char *name, const char *text, ReadResult result, const char *message)
{
    assert_contains(test_import_error(name, text, result).message, message);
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

static void append_sound(GString *out, const Chart *chart, const char *before, TimedSound sound)
{
    append_number(out, before, sound.ms);
    g_string_append_printf(out, "=%s", chart->samples.items[sound.use.sample]);
    if (sound.use.volume != 1)
        append_number(out, "*", sound.use.volume);
    g_string_append_c(out, ' ');
}

GString *test_list_sounds(const Chart *chart)
{
    GString *out = g_string_new(NULL);
    ARRAY_EACH (note, &chart->notes)
        for (uint32_t i = 0; i < note->sound_count; i++)
            append_sound(
                out, chart, "",
                (TimedSound){note->head.ms, chart->note_sounds.items[note->sound_first + i]});
    ARRAY_EACH (sound, &chart->sounds)
        append_sound(out, chart, "~", *sound);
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

typedef struct {
    Motion motion;
    Run run;
    Frame frame;
} Showing;

void assert_survives_writing(const Chart *chart)
{
    g_autoptr(GString) text = g_string_new(NULL);
    native_write(chart, text);
    Chart copy;
    Error err;
    assert_ok(native_read(text->str, text->len, &copy, &err), &err);
    assert_warnings(&copy, "");
    assert_int_equal(copy.bookmarks.count, chart->bookmarks.count);
    g_autofree char *sounds = g_strchomp(g_string_free(test_list_sounds(chart), FALSE));
    assert_sounds(&copy, sounds);
    Showing both[2] = {0};
    for (int i = 0; i < 2; i++) {
        motion_build(&both[i].motion, i == 0 ? chart : &copy);
        run_autoplay(&both[i].run, i == 0 ? chart : &copy, run_setup_default());
    }
    assert_same_logs(&both[0].run, &both[1].run);
    for (int step = 0; step <= COMPARED_FRAMES; step++) {
        double length_ms = chart->last_ms - chart->first_ms + 2000;
        double ms = chart->first_ms - 1000 + length_ms * step / COMPARED_FRAMES;
        for (int i = 0; i < 2; i++)
            frame_build(&both[i].frame, &both[i].run, &both[i].motion, frame_time_at(ms, 0.5));
        assert_same_frames(&both[0].frame, &both[1].frame);
    }
    for (int i = 0; i < 2; i++) {
        frame_free(&both[i].frame);
        run_free(&both[i].run);
        motion_free(&both[i].motion);
    }
    chart_free(&copy);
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
