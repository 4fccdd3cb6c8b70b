// listening.h: a song's length and tempo, found on a thread of their own.
#ifndef SCREENS_SHARED_LISTENING_H
#define SCREENS_SHARED_LISTENING_H

#include "author/tempo/finder.h"
#include "base/error.h"

typedef struct Listening Listening;

typedef struct {
    double length_ms;
    TempoGuess tempo; // If it was asked for.
} SongFacts;

Listening *listening_start(const char *song, bool finds_tempo);
// Gives up, if it is not over.
void listening_free(Listening *listening);

// From 0 to 1, which it is only once listening_result would not wait.
double listening_progress(const Listening *listening);
// Fails, naming the song, if that cannot be played.
bool listening_result(Listening *listening, SongFacts *facts, Error *err);

#endif
