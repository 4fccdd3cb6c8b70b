#include "formats/osu/sounds.h"

#include <math.h>

#include "formats/media.h"
#include "formats/osu/cursor.h"

#define TIMING_LENIENCE_MS 5 // A timing line just after a note still sets its sound.
#define QUIETEST_PERCENT 5
#define HIGHEST_INDEX 9999999
#define STORYBOARD_BYTES_PER_ITEM 512

static const char *const SETS[] = {"normal", "normal", "soft", "drum"};
static const char *const HIT_SOUNDS[] = {"normal", "whistle", "finish", "clap"}; // By bit.

void osu_sounds_free(OsuSounds *sounds)
{
    sample_names_free(&sounds->samples);
    g_clear_pointer(&sounds->hit_sounds, g_hash_table_unref);
}

bool osu_sounds_add_event(OsuSounds *sounds, Span fields)
{
    double ms = 0, percent = 100;
    if (!span_finite(span_take(&fields, ','), &ms) || fabs(ms) > LIMIT_TIME_MS)
        return false;
    Span layer = span_trim(span_take(&fields, ',')), file = osu_take_file(&fields);
    span_finite(span_take(&fields, ','), &percent);
    if (span_is_empty(file))
        return false;
    if (!span_is(layer, "1") && !span_is(layer, "Fail"))
        import_add_sound(sounds->samples.chart, ms,
                         sample_names_use(&sounds->samples, file, percent));
    return true;
}

// osu! names it as the set's charts are named, without the " [difficulty]".
static const TreeEntry *find_storyboard(const TreeEntry *chart)
{
    const TreeEntries *all = tree_list(tree_parent(chart), ".osb");
    if (all->count <= 1)
        return all->count == 1 ? all->items[0] : NULL;
    const char *name = tree_name(chart), *bracket = g_strrstr(name, ") [");
    g_autofree char *own =
        bracket ? g_strdup_printf("%.*s).osb", (int)(bracket - name), name) : NULL;
    return own ? tree_child(tree_parent(chart), own) : NULL;
}

void osu_sounds_add_storyboard(OsuSounds *sounds, Import *import)
{
    Warnings *warnings = &sounds->samples.chart->warnings;
    const TreeEntry *file = find_storyboard(import->file);
    if (!file)
        return;
    ImportText osb;
    Error err;
    if (!import_text_read(&osb, file, CHARSET_UTF8, &err)) {
        warnings_add(warnings, "skipped-line", NO_NOTE, "%s: %s", tree_name(file), err.message);
        return;
    }
    // Each chart of an archive reads it again, so it counts towards the archive's limit.
    import->items += osb.raw.size / STORYBOARD_BYTES_PER_ITEM;
    Tally skipped = {0};
    OsuCursor cursor = osu_cursor(osb.text);
    for (Span line; osu_cursor_next(&cursor, &line);) {
        Span type = span_trim(span_take(&line, ','));
        if (cursor.section == SECTION_EVENTS && (span_is(type, "Sample") || span_is(type, "5")) &&
            !osu_sounds_add_event(sounds, line))
            tally_add_in(&skipped, cursor.line, "the .osb's [Events]");
    }
    tally_warn(skipped, sounds->samples.chart, "skipped-line",
               "samples that could not be read were skipped");
    import_text_free(&osb);
}

// The name of the set's own file for a hit sound, or NULL.
static const char *find_hit_sound(OsuSounds *sounds, unsigned set, unsigned sound, unsigned index)
{
    if (index == 0)
        return NULL;
    if (!sounds->hit_sounds)
        sounds->hit_sounds = g_hash_table_new(NULL, NULL);
    void *key = GUINT_TO_POINTER(index << 4 | set << 2 | sound), *file = NULL;
    if (!g_hash_table_lookup_extended(sounds->hit_sounds, key, NULL, &file)) {
        g_autofree char *name =
            index == 1 ? g_strdup_printf("%s-hit%s", SETS[set], HIT_SOUNDS[sound])
                       : g_strdup_printf("%s-hit%s%u", SETS[set], HIT_SOUNDS[sound], index);
        // Each miss costs a look at the disk, so a file cannot be let ask for a million.
        if (g_hash_table_size(sounds->hit_sounds) > LIMIT_SAMPLES)
            return NULL;
        file = media_find(sounds->folder, MEDIA_SAMPLE, name);
        g_hash_table_insert(sounds->hit_sounds, key, file);
    }
    return file ? tree_name(file) : NULL;
}

// A whole number up to `most`; `otherwise` for 0, or for anything else.
static unsigned take_setting(Span *fields, unsigned most, double otherwise)
{
    double value = 0;
    span_finite(span_take(fields, ':'), &value);
    value = value >= 1 && value <= most ? value : otherwise;
    return value >= 1 && value <= most ? (unsigned)value : 0;
}

void osu_sounds_add_note(OsuSounds *sounds, const OsuTiming *timing, Span hit_sound, Span extra,
                         Note *note)
{
    OsuLine line = osu_timing_at(timing, note->head.ms + TIMING_LENIENCE_MS);
    unsigned bits = take_setting(&hit_sound, UINT8_MAX, 0);
    unsigned set = take_setting(&extra, G_N_ELEMENTS(SETS) - 1, line.sample_set);
    unsigned addition_set = take_setting(&extra, G_N_ELEMENTS(SETS) - 1, set);
    unsigned index = take_setting(&extra, HIGHEST_INDEX, line.sample_index);
    unsigned percent = take_setting(&extra, UINT_MAX, line.volume);
    Span file = span_trim(extra);
    for (unsigned sound = 0; sound < G_N_ELEMENTS(HIT_SOUNDS); sound++) {
        const char *own = NULL;
        if (sound > 0 ? bits >> sound & 1 : span_is_empty(file) && (bits == 0 || bits & 1))
            own = find_hit_sound(sounds, sound > 0 ? addition_set : set, sound, index);
        Span name = own ? span_of(own) : sound == 0 ? file : (Span){0};
        if (!span_is_empty(name))
            chart_add_note_sound(
                sounds->samples.chart, note,
                sample_names_use(&sounds->samples, name, MAX(percent, QUIETEST_PERCENT)));
    }
}
