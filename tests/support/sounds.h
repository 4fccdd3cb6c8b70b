// sounds.h: makes test signals, and measures what a listener would hear.
#ifndef SUPPORT_SOUNDS_H
#define SUPPORT_SOUNDS_H

#include "audio/mixer.h"

// The frame's sample as -1 to 1. There is silence before and after a sound.
static inline float sound_sample(const Sound *sound, int64_t frame, int channel)
{
    if (frame < 0 || frame >= (int64_t)sound->frames)
        return 0;
    return (float)sound->samples[frame * CHANNELS + channel] / FULL_SCALE;
}

// Free the samples of every Sound made here with g_free.
Sound test_silence(int hz, double length_ms);
Sound test_tone(int hz, double length_ms, double tone_hz, double level);
Sound test_level(int hz, double length_ms, int16_t level);

// How loud a tone is in the left channel, from 0 to 1.
double test_tone_level(const Sound *sound, double from_ms, double length_ms, double tone_hz);

// Adds a short burst of noise, the same each time, that begins at this frame.
void test_add_burst(Sound *sound, size_t frame);

// The frame, within reach of the guess, at which the burst matches best.
int64_t test_find_burst(const Sound *sound, int64_t guess, int64_t reach);

// Runs ffmpeg, which must succeed, with these arguments.
#define run_ffmpeg(...) test_run_ffmpeg((const char *[]){__VA_ARGS__, NULL})
void test_run_ffmpeg(const char *const *arguments);

// Writes the sound in the format that the path's extension names.
void test_write_sound(const Sound *sound, const char *path);

// Writes a WAV with no help from ffmpeg, and frees the sound.
void test_write_wav(const char *folder, const char *name, Sound sound);

Bytes test_read_bytes(const char *path);

// The left channel of the last frame that SDL's disk driver has played.
int test_last_recorded(void);

// The whole of a file through the game's decoder; with 0 for hz, at its own rate.
bool test_decode(Bytes file, int hz, Sound *sound, Error *err);

// Any file's sound, as ffmpeg decodes it.
Sound test_read_sound(const char *path, int hz);

// A mixer at full volume with all that it borrows. A test fills in the schedule's strikes.
typedef struct {
    Mixer *mixer;
    Music music;
    Sound effects[EFFECT_COUNT];
    Schedule schedule;
} Band;

// Takes the sounds: the song, which may have no frames, and one for every effect.
void band_open(Band *band, Mixer *mixer, Sound song, Sound effect);
void band_add_sample(Band *band, Sound sample);
void band_close(Band *band);

void band_schedule(Band *band, Pace pace);
// As after a seek: faded in, and LIMITER_DELAY_FRAMES late.
void band_play(Band *band, double from_ms, Pace pace);
Sound band_mix(Band *band, double length_ms);
// As in a clip: whole and on time.
Sound band_render(Band *band, double from_ms, double length_ms, Pace pace);

typedef struct {
    size_t count;
    double median_ms; // Of the errors' sizes, in real time.
    double bias_ms;   // The median of the signed errors; positive is late.
} OnsetError;

// Plays the song at the pace, and compares where its drum beats fall with where they should.
OnsetError test_onset_error(Sound song, Pace pace);

// The shift, within the reach, that best lays the times on the sound's attacks.
int test_onset_lag_ms(const Sound *sound, const double *times_ms, size_t count, int reach_ms);

#endif
