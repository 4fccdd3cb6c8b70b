#include "library/reading.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "chart/names.h"
#include "formats/titles.h"
#include "library/fold.h"
#include "library/stars.h"

#define NAME_BYTES_MAX 1000      // More of a title than this is not kept.
#define DEFAULT_PREVIEW_PART 0.4 // Of the way through the notes.

static Listing *add_problem(Shelf *shelf, Listing listing, const char *problem)
{
    g_autofree char *name = g_filename_display_basename(listing.path);
    g_autofree char *prefix = g_strconcat(listing.path, ": ", NULL);
    g_autofree char *reason =
        g_utf8_make_valid(problem + (g_str_has_prefix(problem, prefix) ? strlen(prefix) : 0), -1);
    g_autoptr(GString) words = g_string_new(NULL);
    fold_append(words, name);
    g_string_append(words, "\n\n");
    listing.problem = reason;
    listing.title = name;
    listing.words = words->str;
    return shelf_add(shelf, &listing);
}

const Listing *reading_add_failure(Shelf *shelf, const Found *found)
{
    return add_problem(
        shelf, (Listing){.file = found->path, .path = found->path, .stamp = STAMP_NEVER_MATCHES},
        found->failure == ENOENT
            ? "It is not there. It may have been moved, or its drive unplugged."
            : g_strerror(found->failure));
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

static void measure(Listing *listing, const Chart *chart)
{
    listing->lanes = chart->lanes;
    listing->scratch = chart->scratch;
    listing->length_ms = chart->last_ms - chart->first_ms;
    double preview_ms = isnan(chart->preview_ms)
                            ? chart->first_ms + listing->length_ms * DEFAULT_PREVIEW_PART
                            : chart->preview_ms;
    listing->preview_ms = fmax(0, preview_ms - chart->audio_offset_ms);
    listing->bpm = tempo_main_bpm(&chart->tempo, chart->first_ms, chart->last_ms);
    for (int step = 0; step < RATE_STEP_COUNT; step++) {
        double hundredths = round(100 * stars_of_chart(chart, rate_of_step(step)));
        listing->stars[step] = (uint16_t)fmin(hundredths, UINT16_MAX);
    }
    count_notes(listing, chart);
}

static char *short_name(const char *text)
{
    size_t length = strnlen(text, NAME_BYTES_MAX);
    return g_strstrip(g_utf8_make_valid(text, (gssize)length));
}

// The listing comes with what all of its file share.
static Listing *add_chart(Shelf *shelf, Listing listing, const Chart *chart)
{
    enum { TITLE, ARTIST, AUTHOR, DIFFICULTY, TITLE_ALT, ARTIST_ALT, SOURCE, TAGS, NAME_COUNT };
    g_autofree char *file_name = g_filename_display_basename(chart->path);
    g_autofree char *title = g_strndup(chart->title, (size_t)title_shown_length(chart));
    char *names[NAME_COUNT] = {short_name(*title ? title : file_name),
                               short_name(chart->artist),
                               short_name(chart->author),
                               short_name(chart_shown_difficulty(chart)),
                               short_name(chart->title_alt),
                               short_name(chart->artist_alt),
                               short_name(chart->source),
                               short_name(chart->tags)};
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < NAME_COUNT; i++) {
        fold_append(words, names[i]);
        g_string_append_c(words, '\n');
    }
    listing.member = chart->member;
    listing.title = names[TITLE];
    listing.artist = names[ARTIST];
    listing.author = names[AUTHOR];
    listing.difficulty = names[DIFFICULTY];
    listing.audio = chart->audio;
    listing.background = chart->background;
    listing.words = words->str;
    listing.md5 = chart->md5;
    listing.game = chart->game;
    listing.hash = chart_hash(chart);
    measure(&listing, chart);
    Listing *added = shelf_add(shelf, &listing);
    for (int i = 0; i < NAME_COUNT; i++)
        g_free(names[i]);
    return added;
}

// One file on the disk, which may be a pack of many.
typedef struct {
    Reading *reading;
    Listing shared;
    const Listing *first;
    bool called_off;
} FileReading;

static void chain(FileReading *file, Listing *listing)
{
    listing->next = file->first;
    file->first = listing;
}

static bool add_charts(ChartFile *read, void *context)
{
    FileReading *file = context;
    Shelf *shelf = file->reading->shelf;
    Listing shared = file->shared;
    shared.path = read->path;
    // A song folder holds loose charts of other modes as a matter of course, but whoever put an
    // archive there expects to see something of it.
    if (read->result == READ_BROKEN ||
        (read->result == READ_OTHER_MODE && formats_is_archive(read->path)))
        chain(file, add_problem(shelf, shared, read->err.message));
    ARRAY_EACH (chart, &read->charts) {
        shared.index = (int)(chart - read->charts.items);
        chain(file, add_chart(shelf, shared, chart));
        ARRAY_EACH (warning, &chart->warnings)
            if (chart->member && strcmp(warning->code, "skipped-chart") == 0)
                chain(file, add_problem(shelf, shared, warning->message));
    }
    bool in_pack = formats_is_archive(shared.file) && strcmp(shared.file, read->path) != 0;
    file->called_off = in_pack && !file->reading->may_go_on(file->reading->context);
    return !file->called_off;
}

const Listing *reading_add_file(Reading *reading, const Found *found)
{
    // Granting a permission changes no stamp.
    FileStamp stamp = access(found->path, R_OK) == 0 ? found->stamp : STAMP_NEVER_MATCHES;
    FileReading file = {.reading = reading,
                        .shared = {.file = found->path, .path = found->path, .stamp = stamp}};
    formats_read_each(found->target ? found->target : found->path, &reading->recent, add_charts,
                      &file);
    if (file.called_off)
        return NULL;
    return file.first ? file.first : shelf_add(reading->shelf, &file.shared);
}
