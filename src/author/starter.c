#include "author/starter.h"

#include <math.h>

#include "base/text.h"

#define NOTE_COUNT 8
#define LEAD_IN_MS 1500.0
#define BEATS_TO_A_BAR 4

static void append_string(GString *text, const char *key, const char *value)
{
    g_string_append_printf(text, "  \"%s\": ", key);
    text_append_json(text, value);
    g_string_append(text, ",\n");
}

// A note to a beat, from the first bar that leaves time to get ready, while the audio lasts.
static void append_notes(GString *text, const Starter *starter)
{
    double beat_ms = 60000 / starter->bpm;
    double bars = ceil((LEAD_IN_MS - starter->first_beat_ms) / beat_ms / BEATS_TO_A_BAR);
    double first_beat = fmax(bars, 0) * BEATS_TO_A_BAR;
    for (int i = 0; i < NOTE_COUNT; i++) {
        double beat = first_beat + i;
        if (starter->first_beat_ms + beat * beat_ms > starter->audio_length_ms)
            break;
        g_string_append_printf(text, "%s\n    {\"beat\": %s, \"lane\": %d}", i > 0 ? "," : "",
                               text_number(beat).text, i % starter->lanes);
    }
}

char *starter_text(const Starter *starter)
{
    GString *text = g_string_new("{\n");
    append_string(text, "$schema", starter->schema_uri);
    g_string_append(text, "  \"format\": 1,\n");
    append_string(text, "title", starter->title);
    append_string(text, "artist", starter->artist);
    append_string(text, "author", "");
    append_string(text, "difficulty", starter->difficulty);
    g_string_append_printf(text, "  \"lanes\": %d,\n", starter->lanes);
    append_string(text, "audio", starter->audio);
    g_string_append_printf(text,
                           "  \"first_beat_ms\": %s,\n"
                           "  \"bpm\": [{\"beat\": 0, \"bpm\": %s}],\n"
                           "  \"notes\": [",
                           text_number(starter->first_beat_ms).text,
                           text_number(starter->bpm).text);
    append_notes(text, starter);
    g_string_append(text, "\n  ]\n}\n");
    return g_string_free(text, false);
}
