// naming.h: paths for new charts.
#ifndef AUTHOR_NAMING_H
#define AUTHOR_NAMING_H

// Both are freed with g_free. "a/song.ogg" gives "a/song", and with the label "4K Hard", which may
// be empty, "a/song-4k-hard.json".
char *naming_stem(const char *path);
char *naming_chart_beside(const char *path, const char *label);

#endif
