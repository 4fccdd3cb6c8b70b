// starter.h: a new chart for a song.
#ifndef AUTHOR_STARTER_H
#define AUTHOR_STARTER_H

#include "base/file.h"

typedef struct {
    const char *song;                        // The audio file's path.
    const char *title, *artist, *difficulty; // NULL for the song's name, nobody and "Normal".
    int lanes;
    double bpm, first_beat_ms;
    double examples_until_ms; // A few notes show the way, as long as they come before this.
} Starter;

// By how the file begins.
bool starter_is_song(const char *path);

// Reads the song just as a chart beside it will, so that the chart is known to play.
bool starter_read_song(const char *song, Bytes *file, Error *err);

// Where the chart goes: beside the song, named after it and any difficulty. Free it with g_free.
char *starter_path(const Starter *starter);

// Never replaces a file.
bool starter_write(const Starter *starter, const char *path, Error *err);

#endif
