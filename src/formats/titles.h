// titles.h: the bracketed suffix by which BMS tells a song's charts apart, as in "Song [HYPER]".
#ifndef FORMATS_TITLES_H
#define FORMATS_TITLES_H

#include "chart/chart.h"
#include "formats/import/span.h"

// Where the bracketed part that ends the text begins, or NULL; `inside` is what it holds.
const char *title_find_suffix(const char *text, Span *inside);

// A title that is all in brackets stays whole.
size_t title_length_less_suffix(const char *title);

// How many bytes of the title to show beside the difficulty, which in BMS repeats the suffix.
int title_shown_length(const Chart *chart);

#endif
