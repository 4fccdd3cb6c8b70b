// playback.h: ties the mixer to the clock, so that the song time read is the song time heard.
//
// The clock follows the device's output and never restarts. A seek only says which song time
// belongs to which output time, so it is exact at once. A zeroed playback is paused at 0.
#ifndef AUDIO_PLAYBACK_H
#define AUDIO_PLAYBACK_H

#include "audio/clock.h"
#include "audio/mixer.h"

typedef struct {
    Mixer mixer;
    Clock clock;
    double mixed_ms; // The output time of the next frame to go into the mixer.
    bool playing;
    Pace pace;
    double from_ms;           // The song time at start_ms.
    double start_ms, stop_ms; // Output times. Play has no stop until it is paused.
} Playback;

void playback_play(Playback *playback, double from_ms, Pace pace, double now_ms);
void playback_pause(Playback *playback, double now_ms);
double playback_song_ms(const Playback *playback, double stamp_ms);

// As mixer_strike, and also between a seek and the next buffer.
void playback_strike(Playback *playback, Strike strike);

// The audio hook. If it is never called, song time follows the system clock.
void playback_fill(Playback *playback, int16_t *samples, size_t frames, double now_ms);

#endif
