// sounds.h: makes test signals, and measures what a listener would hear.
#ifndef SUPPORT_SOUNDS_H
#define SUPPORT_SOUNDS_H

#include "audio/mixer.h"

// Free the samples of every Sound made here with g_free.
Sound test_silence(int hz, double length_ms);
Sound test_tone(int hz, double length_ms, double tone_hz, double level);

// Adds a short burst of noise, the same each time, that begins at this frame.
void test_add_burst(Sound *sound, size_t frame);

// The frame, within reach of the guess, at which the burst matches best.
int64_t test_find_burst(const Sound *sound, int64_t guess, int64_t reach);

// Runs ffmpeg, which must succeed, with these arguments.
#define run_ffmpeg(...) test_run_ffmpeg((const char *[]){__VA_ARGS__, NULL})
void test_run_ffmpeg(const char *const *arguments);

// Writes the sound in the format that the path's extension names.
void test_write_sound(const Sound *sound, const char *path);

Bytes test_read_bytes(const char *path);

// Any file's sound, as ffmpeg decodes it.
Sound test_read_sound(const char *path, int hz);

// A mixer at full volume with this song, whose effects are both the one given.
void test_open_mixer(Mixer *mixer, Sound song, Sound effect);
Sound test_mix(Mixer *mixer, double length_ms);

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
