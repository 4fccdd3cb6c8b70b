// naming.h: paths for new charts.
#ifndef AUTHOR_NAMING_H
#define AUTHOR_NAMING_H

#include <stdbool.h>

// Both are freed with g_free. "a/song.ogg" gives "a/song", and with the label "4K Hard", which may
// be empty, "a/song-4k-hard.json".
char *naming_stem(const char *path);
char *naming_chart_beside(const char *path, const char *label);

// A link that leads nowhere counts, since writing to it would replace it.
bool naming_is_taken(const char *path);

#endif
