// programme.h: a schedule put together with its sounds: all that a deck plays.
#ifndef AUDIO_PROGRAMME_H
#define AUDIO_PROGRAMME_H

#include "audio/controls.h"
#include "audio/music.h"
#include "play/voices.h"

// A zeroed one is silence.
typedef struct {
    Stream *song; // May be NULL.
    double song_start_ms;
    const Sound *samples;
    size_t sample_count;
    const Sound *effects;
    bool one_voice;
    Voices voices;
} Programme;

// Borrows the music and the EFFECT_COUNT effects, either of which may be NULL. How long a voice
// lasts in song time depends on the pace, so the programme is for that pace alone.
void programme_build(Programme *programme, const Schedule *schedule, const Music *music,
                     const Sound *effects, Pace pace);
void programme_free(Programme *programme);

// A stretch of frames, each `step` frames of the song after the last.
typedef struct {
    int hz;
    double origin; // The song's frame at frame 0.
    double step;
    int64_t first;
    size_t frames;
} Stretch;

double stretch_start_ms(const Stretch *stretch);
double stretch_end_ms(const Stretch *stretch);

// Adds the part of the voice that falls in the stretch, one of its frames to each.
void programme_add_voice(const Programme *programme, const Voice *voice, const Stretch *stretch,
                         float *out);

// A voice that is cut takes this long to die away, so as not to click.
enum { VOICE_FADE_FRAMES = 44 };

#endif
