// catalog.h: what is known of every chart without opening it, grouped into songs.
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include <glib.h>

#include "chart/chart.h"
#include "chart/hash.h"

#define DENSITY_BINS 64

// A chart, or a file or folder that could not be read. No string is NULL.
typedef struct {
    const char *path;
    const char *member;  // "" outside an archive.
    const char *problem; // Why the file could not be read; "" for a chart.
    const char *title, *artist, *author, *difficulty;
    const char *audio, *background;
    const char *words; // All that a search looks at, folded.
    ChartHash hash;
    int64_t modified_ns;
    int index; // Within its file.
    int lanes;
    int notes, holds;
    double length_ms;  // From the first note to the last.
    double preview_ms; // A time in the audio.
    double bpm;        // The one that lasts longest.
    double rating;
    double peak_density;           // Notes a second in the fullest bin.
    uint8_t density[DENSITY_BINS]; // 255 is the peak.
} Listing;

// Charts of one folder or archive with the same title and artist.
typedef struct {
    const Listing *charts; // By lanes, then rating.
    size_t count;
    uint32_t artist_order; // Its place when songs are sorted by artist.
} Song;

typedef struct {
    ARRAY(Song) songs; // By title, and then those with a problem.
    ARRAY(Listing) listings;
    GStringChunk *strings;
} Catalog;

#endif
