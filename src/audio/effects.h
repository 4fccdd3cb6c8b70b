// effects.h: the game's own sounds.
#ifndef AUDIO_EFFECTS_H
#define AUDIO_EFFECTS_H

#include "audio/sound.h"
#include "play/heard.h"

typedef struct {
    Sound sounds[EFFECT_COUNT];
} Effects;

// `hit` is a file to replace the hit sound, if it has data. An empty file is silence, and one that
// cannot be read replaces nothing.
Effects *effects_load(int hz, Bytes hit);
void effects_free(Effects *effects);

#endif
