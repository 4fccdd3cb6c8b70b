// fold.h: text as searching and sorting see it.
#ifndef STORE_LIBRARY_FOLD_H
#define STORE_LIBRARY_FOLD_H

#include <glib.h>

// Appends the text without its differences of case, accent, width and kana. Every kind of space,
// and every control character, becomes a plain space.
void fold_append(GString *out, const char *text);

#endif
