// sounds.h: a Quaver map's keysounds. Its list of samples may come after the notes that play them.
#ifndef FORMATS_QUAVER_SOUNDS_H
#define FORMATS_QUAVER_SOUNDS_H

#include "formats/quaver/yaml_walk.h"

typedef struct {
    double ms, sample, percent;
    size_t line;
} QuaSound;

typedef ARRAY(QuaSound) QuaSoundList;

typedef struct {
    ARRAY(char *) paths;
    QuaSoundList keysounds, effects;
} QuaSounds;

// Each takes the value of the key that it is named after.
void qua_read_samples(YamlWalk *walk, QuaSounds *sounds);
void qua_read_effects(YamlWalk *walk, QuaSounds *sounds);
// Leaves the note's sound_first and sound_count pointing into `keysounds`.
void qua_read_keysounds(YamlWalk *walk, QuaSounds *sounds, Note *note);

// Gives the chart and its notes their sounds, and warns of those that name no sample.
void qua_sounds_export(const QuaSounds *sounds, Chart *chart);
void qua_sounds_free(QuaSounds *sounds);

#endif
