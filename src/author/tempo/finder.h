// finder.h: the tempo and first beat of steady music.
#ifndef AUTHOR_TEMPO_FINDER_H
#define AUTHOR_TEMPO_FINDER_H

#include <stddef.h>
#include <stdint.h>

#define TEMPO_LISTENED_SECONDS 360 // The rest of a longer song is ignored.

typedef enum {
    TEMPO_SURE,
    TEMPO_STRAYS,    // It is sure of all but a short stretch.
    TEMPO_AMBIGUOUS, // Another tempo, not its half or double, fits nearly as well.
    TEMPO_UNSTEADY,  // It fits only a part of the music.
    TEMPO_NOT_FOUND, // It fits little or none of it.
} TempoConfidence;

typedef struct {
    double bpm;           // It may be half or double what a listener would count.
    double first_beat_ms; // The first on or after the music's first sound.
    TempoConfidence confidence;
    double fitting; // The share of the music, 0 to 1, that keeps to these beats.
    double rival_bpm;
    double stray_from_ms, stray_until_ms; // Where the music keeps to them least, if it strays.
} TempoGuess;

// The samples go left, right, left...
TempoGuess tempo_find(const int16_t *samples, size_t frames, int hz);

// A sentence on what was found and how sure that is. Free it with g_free.
char *tempo_guess_describe(const TempoGuess *guess);

#endif
