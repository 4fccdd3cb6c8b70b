#include "library/listing.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/json.h"
#include "formats/formats.h"
#include "library/fold.h"
#include "library/rating.h"

#define NAME_BYTES_MAX 1000      // More of a title than this is not kept.
#define DEFAULT_PREVIEW_PART 0.4 // Of the way through the notes.

int listing_hold_percent(const Listing *chart)
{
    return (int)lround(100.0 * chart->holds / MAX(chart->notes, 1));
}

Shelf shelf_make(void)
{
    return (Shelf){g_string_chunk_new(MIB / 16), g_ptr_array_new_with_free_func(g_free)};
}

void shelf_free(Shelf *shelf)
{
    g_string_chunk_free(shelf->strings);
    g_ptr_array_unref(shelf->listings);
}

Listing *shelf_add(Shelf *shelf, const Listing *listing)
{
    Listing *copy = g_memdup2(listing, sizeof *listing);
    const char **strings[] = {&copy->path,       &copy->member, &copy->problem,    &copy->title,
                              &copy->artist,     &copy->author, &copy->difficulty, &copy->audio,
                              &copy->background, &copy->words};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) {
        const char *text = *strings[i];
        *strings[i] = text && *text ? g_string_chunk_insert(shelf->strings, text) : "";
    }
    g_ptr_array_add(shelf->listings, copy);
    return copy;
}

const Listing *shelf_add_problem(Shelf *shelf, const char *path, FileStamp stamp,
                                 const char *problem)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *prefix = g_strconcat(path, ": ", NULL);
    g_autofree char *reason =
        g_utf8_make_valid(problem + (g_str_has_prefix(problem, prefix) ? strlen(prefix) : 0), -1);
    g_autoptr(GString) words = g_string_new(NULL);
    fold_append(words, name);
    g_string_append(words, "\n\n");
    return shelf_add(
        shelf,
        &(Listing){
            .path = path, .problem = reason, .title = name, .words = words->str, .stamp = stamp});
}

// A note is shared between the two nearest bins, or an even rhythm would beat against their edges.
static void share_note(double *counts, int bins, double place)
{
    place = CLAMP(place - 0.5, 0, bins - 1);
    int below = (int)place;
    counts[below] += 1 - (place - below);
    counts[MIN(below + 1, bins - 1)] += place - below;
}

static void count_notes(Listing *listing, const Chart *chart)
{
    // In a short chart a bin is still a second wide, or one note would be a huge density.
    int bins = (int)CLAMP(listing->length_ms / 1000, 1, DENSITY_BINS);
    double bin_ms = fmax(listing->length_ms, 1000) / bins;
    double counts[DENSITY_BINS] = {0}, most = 0;
    ARRAY_EACH (note, &chart->notes) {
        if (note->kind != NOTE_TAP && note->kind != NOTE_HOLD)
            continue;
        listing->notes++;
        listing->holds += note->has_tail;
        share_note(counts, bins, (note->head.ms - chart->first_ms) / bin_ms);
    }
    for (int i = 0; i < bins; i++)
        most = fmax(most, counts[i]);
    listing->peak_density = most * 1000 / bin_ms;
    for (int i = 0; i < DENSITY_BINS && most > 0; i++) {
        double count = counts[i * bins / DENSITY_BINS];
        listing->density[i] = (uint8_t)lround(255 * count / most);
    }
}

static char *short_name(const char *text)
{
    size_t length = strnlen(text, NAME_BYTES_MAX);
    return g_strstrip(g_utf8_make_valid(text, (gssize)length));
}

static Listing *add_chart(Shelf *shelf, const Chart *chart, FileStamp stamp, size_t index)
{
    enum { TITLE, ARTIST, AUTHOR, DIFFICULTY, TITLE_ALT, ARTIST_ALT, NAME_COUNT };
    g_autofree char *file_name = g_filename_display_basename(chart->path);
    char *names[NAME_COUNT] = {short_name(*chart->title ? chart->title : file_name),
                               short_name(chart->artist),
                               short_name(chart->author),
                               short_name(chart->difficulty),
                               short_name(chart->title_alt),
                               short_name(chart->artist_alt)};
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < NAME_COUNT; i++) {
        fold_append(words, names[i]);
        g_string_append_c(words, '\n');
    }
    double length_ms = chart->last_ms - chart->first_ms;
    double preview_ms = isnan(chart->preview_ms)
                            ? chart->first_ms + length_ms * DEFAULT_PREVIEW_PART
                            : chart->preview_ms;
    Listing listing = {
        .path = chart->path,
        .member = chart->member,
        .title = names[TITLE],
        .artist = names[ARTIST],
        .author = names[AUTHOR],
        .difficulty = names[DIFFICULTY],
        .audio = chart->audio,
        .background = chart->background,
        .words = words->str,
        .stamp = stamp,
        .index = (int)index,
        .lanes = chart->lanes,
        .length_ms = length_ms,
        .preview_ms = fmax(0, preview_ms - chart->audio_offset_ms),
        .bpm = tempo_main_bpm(&chart->tempo, chart->first_ms, chart->last_ms),
        .rating = rating_of_chart(chart),
        .hash = chart_hash(chart),
    };
    count_notes(&listing, chart);
    Listing *added = shelf_add(shelf, &listing);
    for (int i = 0; i < NAME_COUNT; i++)
        g_free(names[i]);
    return added;
}

// Song folders hold other programs' JSON too, which is not a chart gone wrong.
static bool is_other_json(const char *path)
{
    Bytes text;
    Error err;
    if (!formats_is_native(path) || !file_read(path, LIMIT_CHART_BYTES, &text, &err))
        return false;
    JsonFile file;
    Json root = json_open(&file, text.data, text.size, &err);
    bool other = !file.failed && !json_get(&root, "notes").node && !json_get(&root, "lanes").node;
    json_close(&file);
    bytes_free(&text);
    return other;
}

const Listing *shelf_add_file(Shelf *shelf, const char *path, FileStamp stamp)
{
    ChartSet charts = {0};
    Error err;
    ReadResult result = formats_try_read_all(path, &charts, &err);
    if (result == READ_BROKEN && !is_other_json(path)) {
        // Granting a permission changes no stamp.
        bool readable = access(path, R_OK) == 0;
        return shelf_add_problem(shelf, path, readable ? stamp : STAMP_NEVER_MATCHES, err.message);
    }
    if (result != READ_OK)
        return shelf_add(shelf, &(Listing){.path = path, .stamp = stamp});

    const Listing *first = NULL;
    for (size_t index = charts.count; index-- > 0;) {
        Listing *listing = add_chart(shelf, &charts.items[index], stamp, index);
        listing->next = first;
        first = listing;
    }
    chart_set_free(&charts);
    return first;
}
