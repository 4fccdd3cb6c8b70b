#include "formats/native.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "formats/native/reader.h"

static int read_format(const Json *root)
{
    if (!cJSON_IsObject(root->node))
        json_fail(root, "is not a chart: it must be an object with \"format\", \"lanes\" and "
                        "\"notes\"");
    Json value = json_need(root, "format");
    double format = json_number(value, CHART_FORMAT);
    if (format > CHART_FORMAT)
        json_fail(&value,
                  "this chart is in format %s, which needs a newer Notefall; this one reads "
                  "up to format %d",
                  text_number(format).text, CHART_FORMAT);
    return json_integer(value, 1, CHART_FORMAT, 1);
}

static void read_header(Chart *chart, const Json *root)
{
    const struct {
        const char *key;
        char **text;
    } strings[] = {
        {"title", &chart->title},   {"title_alt", &chart->title_alt},
        {"artist", &chart->artist}, {"artist_alt", &chart->artist_alt},
        {"author", &chart->author}, {"difficulty", &chart->difficulty},
        {"audio", &chart->audio},   {"background", &chart->background},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        *strings[i].text = g_strdup(json_string(json_get(root, strings[i].key), NULL));
    json_string(json_get(root, "$schema"), NULL);
    chart->lanes = json_integer(json_need(root, "lanes"), 1, LIMIT_LANES, 1);
    chart->audio_offset_ms = json_number(json_get(root, "audio_offset_ms"), 0);
    chart->preview_ms = json_number(json_get(root, "preview_ms"), NAN);

    Json window = json_get(root, "window");
    if (!window.node)
        return;
    if (json_count(&window) != 2)
        json_fail(&window, "must be [low, high], as [-0.25, 1.1] is");
    chart->window_low = json_number(json_at(&window, 0), 0);
    chart->window_high = json_number(json_at(&window, 1), 0);
}

static Json get_apart(const Json *root, const char *key, JsonFile *apart)
{
    Json value = json_get(root, key);
    value.file = apart;
    return value;
}

static void forgive(JsonFile *apart, Chart *chart)
{
    if (apart->failed)
        warnings_add(&chart->warnings, "unknown-key", NO_NOTE, "%s; ignored", apart->err->message);
    apart->failed = false;
}

// Charts had these keys for their own ends before they meant anything here, and must still open.
static void read_origin(Chart *chart, const Json *root)
{
    Error cause;
    JsonFile apart = {.err = &cause};
    chart->source = g_strdup(json_string(get_apart(root, "source", &apart), NULL));
    forgive(&apart, chart);
    chart->tags = g_strdup(json_string(get_apart(root, "tags", &apart), NULL));
    forgive(&apart, chart);
    chart->game = (ChartGame)json_choice(get_apart(root, "game", &apart), GAME_NAMES, GAME_COUNT,
                                         GAME_NOTEFALL);
    forgive(&apart, chart);
    Json od = get_apart(root, "od", &apart);
    chart->od = json_number(od, NAN);
    if (chart->od < 0 || chart->od > 10) {
        json_fail_kind(&od, "from 0 to 10");
        chart->od = NAN;
    }
    forgive(&apart, chart);
}

static void read_layout(NativeReader *reader, const Json *root, int format)
{
    static const char *const BODIES[] = {"joined", "swept"};
    Chart *chart = reader->chart;
    Json scratch = json_get(root, "scratch"), bodies = json_get(root, "hold_bodies");
    JSON_EACH (lane, &scratch)
        chart->scratch |= 1U << native_lane(reader, lane);
    if (format >= 2)
        chart->swept_holds = json_choice(bodies, BODIES, G_N_ELEMENTS(BODIES), 0);
    else if (bodies.node)
        warnings_add(&chart->warnings, "unknown-key", NO_NOTE,
                     "hold_bodies: unknown key, ignored; it needs \"format\": 2");
}

static void read_tempo(NativeReader *reader, const Json *root)
{
    Tempo *tempo = &reader->chart->tempo;
    tempo->first_beat_ms = json_number(json_get(root, "first_beat_ms"), 0);
    Json list = json_get(root, "bpm");
    if (list.node && !cJSON_IsArray(list.node))
        json_fail_kind(&list, "a list, as [{\"beat\": 0, \"bpm\": 120}]");
    native_count(&list, 0, LIMIT_ENTRIES, "tempo entries");
    JSON_EACH (entry, &list) {
        native_expect(reader, &entry, OBJECT_TEMPO);
        Json beat = json_need(&entry, "beat");
        TempoPoint point = {.beat = native_beat(&beat)};
        point.bpm = json_number(json_need(&entry, "bpm"), 1);
        ARRAY_PUSH(&tempo->points, point);
    }
    JsonFile *file = root->file;
    file->failed = file->failed || !tempo_build(tempo, file->err);
}

static void read_meters(NativeReader *reader, const Json *root)
{
    Json list = json_get(root, "meters");
    native_count(&list, 0, LIMIT_ENTRIES, "meter entries");
    JSON_EACH (entry, &list) {
        native_expect(reader, &entry, OBJECT_METER);
        Meter meter = {.ms = native_moment(reader, &entry)};
        meter.beats = json_number(json_need(&entry, "beats"), 0);
        ARRAY_PUSH(&reader->chart->meters, meter);
    }
}

static void read_bookmarks(NativeReader *reader, const Json *root)
{
    Chart *chart = reader->chart;
    Error cause;
    JsonFile apart = {.err = &cause};
    Json list = get_apart(root, "bookmarks", &apart);
    native_count(&list, 0, LIMIT_ENTRIES, "bookmarks");
    JSON_EACH (entry, &list) {
        native_expect(reader, &entry, OBJECT_MOMENT);
        ARRAY_PUSH(&chart->bookmarks, native_moment(reader, &entry));
        if (!(fabs(ARRAY_LAST(&chart->bookmarks)) <= LIMIT_TIME_MS))
            json_fail(&entry, "is beyond the time limit of 24 hours");
    }
    if (!json_close(&apart))
        chart->bookmarks.count = 0;
    forgive(&apart, chart);
}

static void read_chart(Chart *chart, const Json *root, WrittenNotes *written)
{
    g_autoptr(GHashTable) scroll_names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) template_names = g_hash_table_new(g_str_hash, g_str_equal);
    NativeReader reader = {.chart = chart,
                           .scroll_names = scroll_names,
                           .template_names = template_names,
                           .note = NO_NOTE};
    int format = read_format(root);
    native_expect(&reader, root, OBJECT_CHART);
    read_header(chart, root);
    read_origin(chart, root);
    read_layout(&reader, root, format);
    read_tempo(&reader, root);
    native_read_samples(&reader, root);
    read_meters(&reader, root);
    read_bookmarks(&reader, root);
    native_read_motion(&reader, root);
    Json notes = json_need(root, "notes");
    native_read_notes(&reader, &notes, written);
    if (reader.unknown_keys > LISTED_UNKNOWN_KEYS)
        warnings_add(&chart->warnings, "unknown-key", NO_NOTE, "%zu more unknown keys are ignored",
                     reader.unknown_keys - LISTED_UNKNOWN_KEYS);
}

// Adds the line of the place that the message begins with.
static void add_line(const char *text, size_t size, Error *err)
{
    g_autofree char *place = g_strndup(err->message, strcspn(err->message, ":"));
    JsonSpan root = json_span_root(text, size), found = json_span_nearest(root, place);
    if (found.start != root.start)
        error_write(err, "%s (line %zu)", err->message, text_line_at(text, found.start));
}

bool native_read(const char *text, size_t size, Chart *chart, Error *err)
{
    return native_read_as_written(text, size, chart, NULL, err);
}

bool native_read_as_written(const char *text, size_t size, Chart *chart, WrittenNotes *written,
                            Error *err)
{
    chart_init(chart);
    JsonFile file;
    Json root = json_open(&file, text, size, err);
    bool well_formed = !file.failed;
    read_chart(chart, &root, written);
    if (json_close(&file) && chart_finish(chart, err))
        return true;
    if (well_formed)
        add_line(text, size, err);
    chart_free(chart);
    return false;
}

static void add_name(GHashTable *names, char *name, size_t index)
{
    if (name)
        g_hash_table_insert(names, name, GSIZE_TO_POINTER(index));
}

bool native_reread_notes(const char *text, size_t size, const uint32_t *indexes, Chart *chart,
                         WrittenNotes *written, Error *err)
{
    g_autoptr(GHashTable) scroll_names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) template_names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < chart->scrolls.count; i++)
        add_name(scroll_names, chart->scrolls.items[i].name, i);
    for (size_t i = 0; i < chart->templates.count; i++)
        add_name(template_names, chart->templates.items[i].name, i);
    NativeReader reader = {
        .chart = chart, .scroll_names = scroll_names, .template_names = template_names};
    JsonFile file;
    Json root = json_open(&file, text, size, err), notes = json_need(&root, "notes");
    JSON_EACH (object, &notes) {
        object.index = *indexes++;
        native_read_note(&reader, &object, written);
    }
    return json_close(&file);
}
