#include "author/starter.h"

#include <math.h>

#include "author/naming.h"
#include "base/platform.h"
#include "base/text.h"
#include "formats/formats.h"
#include "formats/media.h"

#define NOTE_COUNT 8
#define LEAD_IN_MS 1500.0
#define BEATS_TO_A_BAR 4

static void append_string(GString *text, const char *key, const char *value)
{
    g_string_append_printf(text, "  \"%s\": ", key);
    text_append_json(text, value);
    g_string_append(text, ",\n");
}

// A note to a beat, from the first bar that leaves time to get ready.
static void append_notes(GString *text, const Starter *starter)
{
    double beat_ms = 60000 / starter->bpm;
    double bars = ceil((LEAD_IN_MS - starter->first_beat_ms) / beat_ms / BEATS_TO_A_BAR);
    double first_beat = fmax(bars, 0) * BEATS_TO_A_BAR;
    for (int i = 0; i < NOTE_COUNT; i++) {
        double beat = first_beat + i;
        if (starter->first_beat_ms + beat * beat_ms > starter->examples_until_ms)
            break;
        g_string_append_printf(text, "%s\n    {\"beat\": %s, \"lane\": %d}", i > 0 ? "," : "",
                               text_number(beat).text, i % starter->lanes);
    }
}

static GString *starter_text(const Starter *starter)
{
    g_autofree char *audio = g_path_get_basename(starter->song);
    g_autofree char *title = naming_stem(audio);
    g_autofree char *bundled = platform_bundled_path("assets/chart.schema.json");
    g_autofree char *schema = g_canonicalize_filename(bundled, NULL);
    g_autofree char *schema_uri = g_filename_to_uri(schema, NULL, NULL);
    GString *text = g_string_new("{\n");
    append_string(text, "$schema", schema_uri);
    g_string_append(text, "  \"format\": 1,\n");
    append_string(text, "title", starter->title ? starter->title : title);
    append_string(text, "artist", starter->artist ? starter->artist : "");
    append_string(text, "author", "");
    append_string(text, "difficulty", starter->difficulty ? starter->difficulty : "Normal");
    g_string_append_printf(text, "  \"lanes\": %d,\n", starter->lanes);
    append_string(text, "audio", audio);
    g_string_append_printf(text,
                           "  \"first_beat_ms\": %s,\n"
                           "  \"bpm\": [{\"beat\": 0, \"bpm\": %s}],\n"
                           "  \"notes\": [",
                           text_number(starter->first_beat_ms).text,
                           text_number(starter->bpm).text);
    append_notes(text, starter);
    return g_string_append(text, "\n  ]\n}\n");
}

bool starter_is_song(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && !formats_recognise(path) &&
           media_exists((MediaRef){MEDIA_AUDIO, path, NULL, name}, &(Error){0});
}

bool starter_read_song(const char *song, Bytes *file, Error *err)
{
    g_autofree char *name = g_path_get_basename(song);
    if (!g_file_test(song, G_FILE_TEST_EXISTS))
        return error_set(err, "%s: there is no such file", song);
    if (!g_utf8_validate(name, -1, NULL))
        return error_set(err, "%s: a chart can only name a file whose name is UTF-8", song);
    return media_read((MediaRef){MEDIA_AUDIO, song, NULL, name}, file, err);
}

char *starter_path(const Starter *starter)
{
    return naming_chart_beside(starter->song, starter->difficulty ? starter->difficulty : "");
}

bool starter_write(const Starter *starter, const char *path, Error *err)
{
    if (file_name_is_taken(path))
        return error_set(err, "%s: exists already", path);
    g_autoptr(GString) text = starter_text(starter);
    return file_write_atomic(path, text->str, text->len, err);
}
