// listing.h: what is known of a chart without opening it.
#ifndef LIBRARY_LISTING_H
#define LIBRARY_LISTING_H

#include <glib.h>

#include "base/text.h"
#include "chart/hash.h"

#define DENSITY_BINS 64

// Song select offers the rates from RATE_MIN to RATE_MAX in these steps, and knows the stars at
// each.
#define RATE_STEPS_IN_1 20
#define RATE_STEP_COUNT 31
int rate_step_nearest(double rate);
double rate_of_step(int step);

// A file whose stamp is unchanged is not read again.
typedef struct {
    int64_t size;
    int64_t modified_ns;
    uint32_t neighbours; // A hash of the names beside it, among which a reader looks for media.
} FileStamp;

#define STAMP_NEVER_MATCHES ((FileStamp){.size = -1})

static inline bool stamps_match(FileStamp a, FileStamp b)
{
    return a.size == b.size && a.modified_ns == b.modified_ns && a.neighbours == b.neighbours;
}

// A chart; a file or folder with a problem; or, with no lanes and no problem, a file that is sound
// but holds nothing to play. No string is NULL.
typedef struct Listing {
    const struct Listing *next; // From the same file.
    const char *file;           // What the scan found.
    const char *path;           // What to open: that file, one packed in it, or where it links to.
    const char *member;         // "" outside an archive.
    const char *problem;
    const char *title, *artist, *author, *difficulty; // As they are shown.
    const char *audio, *background;
    const char *words; // Folded: the title, a newline, the artist, a newline, and all else.
    const char *md5;   // As the chart has it.
    FileStamp stamp;
    int index; // Among the charts of its path.
    ChartGame game;
    int lanes;
    uint32_t scratch;                // A bit for each lane that is a turntable.
    int notes, holds;                // Those to be hit; the first includes the second.
    double length_ms;                // From the first note to the last.
    double preview_ms;               // A time in the audio.
    double bpm;                      // The one that lasts longest, or 0.
    double peak_density;             // Notes a second in the fullest bin.
    uint8_t density[DENSITY_BINS];   // 255 is the peak.
    uint16_t stars[RATE_STEP_COUNT]; // In hundredths.
    ChartHash hash;
} Listing;

typedef ARRAY(const Listing *) Listings;

double listing_stars(const Listing *chart, double rate);
int listing_hold_percent(const Listing *chart);

// A key mode is keys and turntables as one number above 0, by which 7K, 7+1 and 8K differ and sort.
#define SCRATCHES_MAX 2
#define KEY_MODE_COUNT ((LIMIT_LANES + 1) * (SCRATCHES_MAX + 1))
int key_mode_of(int keys, int scratches);
int listing_key_mode(const Listing *chart);
int key_mode_keys(int key_mode);
int key_mode_scratches(int key_mode);
ShortText key_mode_name(int key_mode); // "7K", "7+1".

// How much of the path names the archive or folder that the chart is in.
size_t listing_home_length(const Listing *listing);
int listing_compare_homes(const Listing *a, const Listing *b);

// By the folded title, and then the folded artist.
int listing_compare_titles(const Listing *a, const Listing *b);

// Charts of one home are one song if they share a title and an artist. BMS charts need not: each
// tends to add its own name to the one, and its charter's to the other.
bool listing_same_song(const Listing *a, const Listing *b);

// Owns listings, which never change or move until it is freed: so one thread may go on adding
// while another reads those that it has been given.
typedef struct {
    GStringChunk *strings;
    GPtrArray *listings;
} Shelf;

Shelf shelf_make(void);
void shelf_free(Shelf *shelf);

// Copies the listing and its strings, taking NULL as "". An empty path is the file itself.
Listing *shelf_add(Shelf *shelf, const Listing *listing);

#endif
