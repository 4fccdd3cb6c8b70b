// keys.h: the keys that each kind of object in a chart may have.
#ifndef FORMATS_NATIVE_KEYS_H
#define FORMATS_NATIVE_KEYS_H

#include <stdbool.h>

typedef enum {
    OBJECT_CHART,
    OBJECT_TEMPO,
    OBJECT_METER,
    OBJECT_MOMENT,
    OBJECT_SCROLL,
    OBJECT_SPEED,
    OBJECT_ZOOM,
    OBJECT_TEMPLATE,
    OBJECT_TEMPLATE_VALUE,
    OBJECT_NOTE,
    OBJECT_TAIL,
    OBJECT_DRIFT,
    OBJECT_NOTE_SOUND,
    OBJECT_SOUND,
    OBJECT_CAMERA,
    OBJECT_TRACK,
    OBJECT_CHANNEL,
    OBJECT_CHANNEL_KEY,
    OBJECT_KIND_COUNT
} ObjectKind;

// Each list ends with NULL.
extern const char *const *const NATIVE_KEYS[OBJECT_KIND_COUNT];

// True also for the "x_" keys of other tools.
bool native_key_is_known(ObjectKind kind, const char *key);

// The known key that this one could be a slip for, or NULL.
const char *native_key_resembling(ObjectKind kind, const char *key);

#endif
