// mixer.h: the song, the effects and the preview, summed into buffers. It knows no device and no
// clock, and only mixer_set_output allocates. A zeroed mixer is ready for that call.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/deck.h"

enum { MIXER_VOICES = 32 };

typedef struct {
    const Sound *sound; // NULL while free.
    int64_t frame;      // The next to play; negative while its start is still to come.
} Voice;

typedef struct {
    Effect effect;
    const double *times_ms; // Rising song times, borrowed.
    size_t count;
} Schedule;

typedef struct {
    // The caller may set these between buffers.
    Volumes volumes;
    Schedule schedule;
    bool preview_heard;
    double song_start_ms; // Takes effect at the next mixer_play.

    int hz;
    Sound effects[EFFECT_COUNT];
    Deck deck;
    double from_ms; // The song time at which the deck began.
    Voice voices[MIXER_VOICES];
    size_t voices_started;
    float music_gain, effect_gain, preview_gain; // These glide toward what was asked for.
    float limiter_gain;
} Mixer;

// The effects and the song are borrowed, and must be at this sample rate.
void mixer_set_output(Mixer *mixer, int hz, const Sound effects[EFFECT_COUNT]);
void mixer_free(Mixer *mixer);

// Both of these leave the mixer paused.
void mixer_set_song(Mixer *mixer, Sound song);
void mixer_pause(Mixer *mixer);

// The next frame mixed will be the one at this song time.
void mixer_play(Mixer *mixer, double from_ms, Pace pace);
void mixer_trigger(Mixer *mixer, Effect effect);

// On entry the samples hold the preview's music, if that is to be heard.
void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames);

#endif
