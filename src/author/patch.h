// patch.h: small changes to JSON text that leave every other byte alone and follow its layout.
// Spans point into `text`, and none of them holds after a change.
#ifndef AUTHOR_PATCH_H
#define AUTHOR_PATCH_H

#include <glib.h>

#include "base/json_span.h"

JsonSpan patch_root(const GString *text);
JsonSpan patch_find(const GString *text, const char *list_key, size_t index);
void patch_replace(GString *text, JsonSpan span, const char *value);

// A new key goes last.
void patch_set(GString *text, JsonSpan object, const char *key, const char *value);
void patch_remove(GString *text, JsonSpan object, const char *key);

// Adds an element to one of the chart's lists, which is made, before "notes", if need be.
void patch_append(GString *text, const char *list_key, const char *value);

// Replaces a list's elements, and keeps the space around and between them.
void patch_refill(GString *text, JsonSpan list, char *const *values);

// Calls `change` with the text of each element of one of the chart's lists, to alter as it likes.
typedef void PatchElement(GString *element, size_t index, void *context);
void patch_each(GString *text, const char *list_key, PatchElement *change, void *context);

// A copy of the span, to free with g_free.
char *patch_text(JsonSpan span);

// Whether there is a value, and it is not null.
bool patch_is_given(JsonSpan value);

#endif
