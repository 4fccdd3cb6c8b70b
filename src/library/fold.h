// fold.h: text as searching and sorting see it.
#ifndef LIBRARY_FOLD_H
#define LIBRARY_FOLD_H

#include <glib.h>

// Appends the text without its differences of case, accent, width and kana. Every kind of space,
// and every control character, becomes a plain space.
void fold_append(GString *out, const char *text);

// The same as a string of its own, to free with g_free.
char *fold_text(const char *text);

#endif
