// reader.h: what the parts of the native reader share. Failures are kept by the JsonFile.
#ifndef FORMATS_NATIVE_READER_H
#define FORMATS_NATIVE_READER_H

#include "base/json.h"
#include "formats/native/keys.h"
#include "formats/native/written.h"

typedef struct {
    Chart *chart;
    GHashTable *scroll_names; // From each name to its index.
    GHashTable *template_names;
    int32_t note;             // The one being read, or NO_NOTE.
    size_t entries, segments; // So far, towards their limits.
    size_t unknown_keys;
} NativeReader;

#define LISTED_UNKNOWN_KEYS 100 // The rest are only counted.

// Requires an object, if there is a value at all, and warns of keys that it should not have.
void native_expect(NativeReader *reader, const Json *object, ObjectKind kind);

// The list's length, or 0 and a failure if that and `before` come to more than the limit.
size_t native_count(const Json *list, size_t before, size_t limit, const char *what);
void native_count_entries(NativeReader *reader, const Json *list);

double native_beat(const Json *beat);
double native_moment(const NativeReader *reader, const Json *object);

// Adds to `keys`. The kind is that of a zoom, a drift or a channel's key.
void native_keyframes(NativeReader *reader, Json list, ObjectKind kind, const char *value_key,
                      Keyframes *keys);
void native_curve(NativeReader *reader, Json value, Curve *curve);

int native_lane(const NativeReader *reader, Json lane);

// `written` may be NULL. A single note goes to the place of its index, which must exist.
void native_read_notes(NativeReader *reader, const Json *list, WrittenNotes *written);
void native_read_note(NativeReader *reader, const Json *object, WrittenNotes *written);

void native_read_samples(NativeReader *reader, const Json *root);
void native_read_note_sounds(NativeReader *reader, const Json *object, Note *note);

// The scrolls, templates, camera and tracks.
void native_read_motion(NativeReader *reader, const Json *root);

#endif
