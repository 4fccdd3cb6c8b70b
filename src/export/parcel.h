// parcel.h: a chart's media, named for the place that the chart is going to and written with it.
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
    Chart chart;           // It has the new names, and borrows all else.
    bool has_unusual_song; // Neither MP3, Ogg Vorbis nor WAV.

    const char *path;
    ParcelReach reach;
    const char *unusable;
    char *folder;
    ARRAY(ParcelFile) copies;
    GHashTable *copy_indexes; // By name, in lower case.
} Parcel;

// Writes nothing yet. No name will hold one of the `unusable` characters.
void parcel_gather(Parcel *parcel, const Chart *chart, const char *path, ParcelReach reach,
                   const char *unusable, Warnings *warnings);

// Writes the copies and the chart's text, which in a zip gets this extension.
bool parcel_deliver(const Parcel *parcel, Bytes text, const char *extension, Error *err);
void parcel_free(Parcel *parcel);

#endif
