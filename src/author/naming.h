// naming.h: paths for new charts.
#ifndef AUTHOR_NAMING_H
#define AUTHOR_NAMING_H

#include "chart/chart.h"

// Both are freed with g_free. "a/song.ogg" gives "a/song", and with the label "4K Hard", which may
// be empty, "a/song-4k-hard.json".
char *naming_stem(const char *path);
char *naming_chart_beside(const char *path, const char *label);

// The difficulty, or "" if the file's name has it already.
const char *naming_label(const char *path, const char *difficulty);

// As naming_chart_beside, with "-2" and so on if that name is taken.
char *naming_free_chart_beside(const char *path, const char *label);

// The same again, with the label in place of the chart's own: "song-easy.json" gives
// "song-hard.json".
char *naming_difficulty_beside(const char *path, const char *own_label, const char *label);

// The path that a chart's native copies are named beside: its own, or if it is packed one in a
// folder beside the archive, which may not exist yet. Songs that shared a folder would mix their
// files.
char *naming_home(const Chart *chart);

// The path itself, or that of the zip that it runs through.
char *naming_file_on_disk(const char *path);

#endif
