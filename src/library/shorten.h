// shorten.h: fits a chart's name into a small place, keeping what tells it from its song's others.
#ifndef LIBRARY_SHORTEN_H
#define LIBRARY_SHORTEN_H

#include "library/catalog.h"

typedef bool TextFits(const char *text, void *context);

// Leaves out words, first those that most of the song's names have, with "…" in their place. One
// word always stays, and may still be too long. Free it with g_free.
char *shorten_name(const char *name, const Song *song, TextFits *fits, void *context);

#endif
