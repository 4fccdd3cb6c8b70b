// listing.h: what is known of a chart without opening it.
#ifndef LIBRARY_LISTING_H
#define LIBRARY_LISTING_H

#include <glib.h>

#include "chart/hash.h"

#define DENSITY_BINS 64

// A file whose stamp is unchanged is not read again.
typedef struct {
    int64_t size;
    int64_t modified_ns;
} FileStamp;

#define STAMP_NEVER_MATCHES ((FileStamp){.size = -1})

static inline bool stamps_match(FileStamp a, FileStamp b)
{
    return a.size == b.size && a.modified_ns == b.modified_ns;
}

// A chart; a file or folder with a problem; or, with no lanes and no problem, a file that is sound
// but holds nothing to play. No string is NULL.
typedef struct Listing {
    const struct Listing *next; // In the same file.
    const char *path;
    const char *member; // "" outside an archive.
    const char *problem;
    const char *title, *artist, *author, *difficulty;
    const char *audio, *background;
    const char *words; // Folded: the title, a newline, the artist, a newline, and all else.
    FileStamp stamp;
    int index; // Within its file.
    int lanes;
    int notes, holds;  // Those to be hit; the first includes the second.
    double length_ms;  // From the first note to the last.
    double preview_ms; // A time in the audio.
    double bpm;        // The one that lasts longest, or 0.
    double rating;
    double peak_density;           // Notes a second in the fullest bin.
    uint8_t density[DENSITY_BINS]; // 255 is the peak.
    ChartHash hash;
} Listing;

typedef ARRAY(const Listing *) Listings;

int listing_hold_percent(const Listing *chart);

// Owns listings, which never change or move until it is freed: so one thread may go on adding
// while another reads those that it has been given.
typedef struct {
    GStringChunk *strings;
    GPtrArray *listings;
} Shelf;

Shelf shelf_make(void);
void shelf_free(Shelf *shelf);

// Copies the listing and its strings, taking NULL as "".
Listing *shelf_add(Shelf *shelf, const Listing *listing);

// Reads the file, and returns the first of its listings; there is always one.
const Listing *shelf_add_file(Shelf *shelf, const char *path, FileStamp stamp);

const Listing *shelf_add_problem(Shelf *shelf, const char *path, FileStamp stamp,
                                 const char *problem);

#endif
