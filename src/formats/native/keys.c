#include "formats/native/keys.h"

#include <glib.h>
#include <string.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MOMENT "ms", "beat"
#define NOTE_END "template", "offset_ms", "sync", "nudge"
#define STAGE_AXES "x", "y", "z", "pitch", "yaw", "roll"

const char *const *const NATIVE_KEYS[OBJECT_KIND_COUNT] = {
    [OBJECT_CHART] = KEYS("$schema", "format", "title", "title_alt", "artist", "artist_alt",
                          "author", "difficulty", "lanes", "audio", "audio_offset_ms", "background",
                          "preview_ms", "first_beat_ms", "window", "bpm", "meters", "scrolls",
                          "templates", "camera", "tracks", "notes", "source", "tags", "game", "od",
                          "scratch", "hold_bodies", "samples", "sounds", "voices", "bookmarks"),
    [OBJECT_TEMPO] = KEYS("beat", "bpm"),
    [OBJECT_METER] = KEYS(MOMENT, "beats"),
    [OBJECT_MOMENT] = KEYS(MOMENT),
    [OBJECT_SCROLL] = KEYS("name", "initial_speed", "speeds", "zooms"),
    [OBJECT_SPEED] = KEYS(MOMENT, "speed", "jump"),
    [OBJECT_ZOOM] = KEYS(MOMENT, "zoom", "ease"),
    [OBJECT_TEMPLATE] = KEYS("name", "type", "speed", "x", "z", "pitch", "yaw", "roll"),
    [OBJECT_TEMPLATE_VALUE] = KEYS("value"),
    [OBJECT_NOTE] =
        KEYS(MOMENT, "lane", "tail", "kind", "scroll", NOTE_END, "drift", "appear", "sound"),
    [OBJECT_TAIL] = KEYS(MOMENT, NOTE_END),
    [OBJECT_DRIFT] = KEYS(MOMENT, "shift_ms", "ease"),
    [OBJECT_NOTE_SOUND] = KEYS("sample", "volume"),
    [OBJECT_SOUND] = KEYS(MOMENT, "sample", "volume"),
    [OBJECT_CAMERA] = KEYS(STAGE_AXES),
    [OBJECT_TRACK] = KEYS("lanes", STAGE_AXES),
    [OBJECT_CHANNEL] = KEYS("keys", "value", "velocity", "start"),
    [OBJECT_CHANNEL_KEY] = KEYS(MOMENT, "value", "ease"),
};

bool native_key_is_known(ObjectKind kind, const char *key)
{
    for (const char *const *known = NATIVE_KEYS[kind]; *known; known++)
        if (**known == *key && strcmp(*known, key) == 0)
            return true;
    return g_str_has_prefix(key, "x_");
}

// Whether at most one letter was added, dropped, changed or swapped with the next, case aside.
static bool differs_by_a_slip(const char *a, const char *b)
{
    for (; *a && g_ascii_tolower(*a) == *b; a++)
        b++;
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= 1;
    return strcmp(a + 1, b + 1) == 0 || strcmp(a + 1, b) == 0 || strcmp(a, b + 1) == 0 ||
           (a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0);
}

const char *native_key_resembling(ObjectKind kind, const char *key)
{
    for (const char *const *known = NATIVE_KEYS[kind]; *known; known++) {
        bool lacks_unit = g_str_has_prefix(*known, key) && strcmp(*known + strlen(key), "_ms") == 0;
        if (lacks_unit || (strlen(*known) > 2 && differs_by_a_slip(key, *known)))
            return *known;
    }
    return NULL;
}
