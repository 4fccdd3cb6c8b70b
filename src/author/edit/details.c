#include "author/edit/details.h"

#include <math.h>
#include <string.h>

#include "author/edit/notes.h"
#include "author/naming.h"
#include "export/export.h"
#include "formats/media.h"
#include "formats/native.h"

void details_set_text(Draft *draft, const char *key, const char *text)
{
    if (*text || !node_same(draft_get(draft, key), node_string(draft->pool, "")))
        draft_set(draft, key, *text ? node_string(draft->pool, text) : NULL);
}

// Lanes that go are taken out of the lists that name them.
static Node *within_lanes(Node *list, int lanes)
{
    Nodes kept = {0};
    for (size_t i = 0, count = node_count(list); i < count; i++)
        if (node_as_number(node_at(list, i), 0) < lanes)
            ARRAY_PUSH(&kept, node_at(list, i));
    list = list ? node_with_entries(list, &kept) : NULL;
    ARRAY_FREE(&kept);
    return list;
}

void details_set_lanes(Draft *draft, int lanes)
{
    draft_set(draft, "lanes", node_number(draft->pool, lanes));
    Node *scratch = within_lanes(draft_get(draft, "scratch"), lanes);
    if (scratch != draft_get(draft, "scratch"))
        draft_set(draft, "scratch", node_count(scratch) > 0 ? scratch : NULL);
    for (size_t track = node_count(draft_get(draft, "tracks")); track-- > 0;) {
        Place place = draft_place("tracks[%zu].lanes", track);
        draft_set(draft, place.text, within_lanes(draft_get(draft, place.text), lanes));
        if (node_count(draft_get(draft, place.text)) == 0)
            draft_remove(draft, "tracks", track);
    }
}

void details_set_preview(Draft *draft, double ms)
{
    draft_set(draft, "preview_ms", isnan(ms) ? NULL : node_number(draft->pool, round(ms)));
}

// Its own name if that is free, or is this picture's already; else "cover-2.png" and so on.
static char *copy_beside(const char *chart_path, const char *name, Bytes picture, Error *err)
{
    g_autofree char *folder = g_path_get_dirname(chart_path);
    g_autofree char *stem = naming_stem(name);
    for (int number = 1;; number++) {
        g_autofree char *tried =
            number == 1 ? g_strdup(name)
                        : g_strdup_printf("%s-%d%s", stem, number, name + strlen(stem));
        g_autofree char *path = g_build_filename(folder, tried, NULL);
        if (!file_name_is_taken(path))
            return file_write_atomic(path, picture.data, picture.size, err)
                       ? g_steal_pointer(&tried)
                       : NULL;
        Bytes found = {0};
        bool same = file_read(path, picture.size, &found, &(Error){0}) &&
                    found.size == picture.size && memcmp(found.data, picture.data, found.size) == 0;
        bytes_free(&found);
        if (same)
            return g_steal_pointer(&tried);
    }
}

bool details_set_cover(Draft *draft, const char *picture_path, Error *err)
{
    const Chart *chart = draft->chart;
    if (media_is_packed(chart->path, chart->member))
        return error_set(err, "%s: is in an archive; save a copy of it first", chart->path);
    g_autofree char *name = g_path_get_basename(picture_path);
    Bytes picture;
    if (!media_read((MediaRef){MEDIA_PICTURE, picture_path, NULL, name}, &picture, err))
        return false;
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(name, -1), "\\", '-');
    g_autofree char *copy = copy_beside(chart->path, valid, picture, err);
    bytes_free(&picture);
    if (copy)
        details_set_text(draft, "background", copy);
    return copy;
}

static Node *with_later(Draft *draft, Node *object, const char *key, double by_ms)
{
    double ms = node_as_number(node_get(object, key), 0) + by_ms;
    return node_with(object, key, node_number(draft->pool, round(ms * 1e6) / 1e6));
}

// The other chart's timing, as it would be written for a song that starts so much later.
static Node *with_timing_later(Draft *draft, Node *other, double by_ms)
{
    Node *list = node_get(other, "meters");
    Nodes meters = node_entries(list);
    ARRAY_EACH (meter, &meters)
        *meter = node_get(*meter, "ms") ? with_later(draft, *meter, "ms", by_ms) : *meter;
    other = list ? node_with(other, "meters", node_with_entries(list, &meters)) : other;
    ARRAY_FREE(&meters);
    return with_later(draft, other, "first_beat_ms", by_ms);
}

void details_match(Draft *draft, Node *other)
{
    static const char *const KEYS[] = {"title", "title_alt",  "artist", "artist_alt",    "source",
                                       "tags",  "preview_ms", "bpm",    "first_beat_ms", "meters"};
    double by_ms =
        draft->chart->audio_offset_ms - node_as_number(node_get(other, "audio_offset_ms"), 0);
    if (by_ms != 0)
        other = with_timing_later(draft, other, by_ms);
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (!node_same(draft_get(draft, KEYS[i]), node_get(other, KEYS[i])))
            draft_set(draft, KEYS[i], node_get(other, KEYS[i]));
}

static void keep_lanes(Draft *draft, int lanes)
{
    Selection others = {0};
    for (uint32_t i = 0; i < draft->chart->notes.count; i++)
        if (draft->chart->notes.items[i].lane >= lanes)
            ARRAY_PUSH(&others, i);
    notes_delete(draft, &others);
    ARRAY_FREE(&others);
}

char *details_write_difficulty(const Draft *draft, Difficulty difficulty, Error *err)
{
    Draft copy = *draft;
    details_set_text(&copy, "difficulty", difficulty.name);
    details_set_lanes(&copy, difficulty.lanes);
    keep_lanes(&copy, difficulty.with_notes ? difficulty.lanes : 0);
    g_autoptr(GString) text = node_file_text(copy.root);
    Chart chart;
    if (!native_read(text->str, text->len, &chart, err))
        return NULL;
    chart.path = g_strdup(draft->chart->path);
    chart.member = g_strdup(draft->chart->member);
    g_autofree char *own = naming_home(&chart);
    g_autofree char *path =
        naming_difficulty_beside(own, draft->chart->difficulty, difficulty.name);
    bool written = export_copy(&chart, text->str, path, err);
    chart_free(&chart);
    return written ? g_steal_pointer(&path) : NULL;
}
