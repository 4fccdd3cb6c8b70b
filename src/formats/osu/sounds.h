// sounds.h: a beatmap's keysounds: its notes' files, its set's own hit sounds, and Sample events.
#ifndef FORMATS_OSU_SOUNDS_H
#define FORMATS_OSU_SOUNDS_H

#include "formats/import/import.h"
#include "formats/import/samples.h"
#include "formats/osu/timing.h"

typedef struct {
    SampleNames samples;
    TreeEntry *folder;
    GHashTable *hit_sounds; // The set's file, or NULL, for each set, sound and index met so far.
} OsuSounds;

void osu_sounds_free(OsuSounds *sounds);

// Reads the fields after the type of a Sample event; false if they do not parse.
bool osu_sounds_add_event(OsuSounds *sounds, Span fields);

// Adds the Sample events of the set's .osb, if it has one.
void osu_sounds_add_storyboard(OsuSounds *sounds, Import *import);

// `hit_sound` is the note's bit set, and `extra` is sampleSet:additionSet:index:volume:file.
void osu_sounds_add_note(OsuSounds *sounds, const OsuTiming *timing, Span hit_sound, Span extra,
                         Note *note);

#endif
