// presets.h: speed curves to start a template from.
#ifndef AUTHOR_PRESETS_H
#define AUTHOR_PRESETS_H

typedef struct {
    const char *name;
    const char *summary;
    const char *speed; // As JSON.
} Preset;

#define PRESET_COUNT 5
extern const Preset PRESETS[PRESET_COUNT];

#endif
