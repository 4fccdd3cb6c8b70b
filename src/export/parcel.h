// parcel.h: charts' media, named for the place that they are going to and written with them.
#ifndef EXPORT_PARCEL_H
#define EXPORT_PARCEL_H

#include <glib.h>

#include "chart/chart.h"

// Where the new chart can reach files. Those that lie elsewhere are copied.
typedef enum { PARCEL_ANYWHERE, PARCEL_WITHIN_FOLDER, PARCEL_ZIP } ParcelReach;

typedef struct {
    char *name;
    Bytes content;
} ParcelFile;

typedef struct {
    Chart chart;           // The last one gathered. It has the new names, and borrows all else.
    bool has_unusual_song; // Its song is neither MP3, Ogg Vorbis nor WAV.

    const char *path;
    ParcelReach reach;
    const char *unusable;
    char *folder;
    ARRAY(ParcelFile) texts, copies;
    GHashTable *copy_names;   // In lower case.
    GHashTable *given_names;  // By a file's hash and the name that it wanted.
    GHashTable *last_numbers; // By the name that was wanted.
} Parcel;

// No name will hold one of the `unusable` characters.
Parcel parcel_make(const char *path, ParcelReach reach, const char *unusable);

// Writes nothing yet. A file that an earlier chart has brought is shared.
void parcel_gather(Parcel *parcel, const Chart *chart, Warnings *warnings);

// Takes a chart's text; only a zip holds more than one. There it is named after the zip, with the
// label, unless that is NULL, and the extension.
void parcel_add_text(Parcel *parcel, GString *text, const char *label, const char *extension);

bool parcel_deliver(const Parcel *parcel, Error *err);
void parcel_free(Parcel *parcel);

#endif
