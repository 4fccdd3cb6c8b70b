// music.h: a chart's song and samples, found and made ready to play. It needs no device.
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include <glib.h>

#include "audio/samples.h"
#include "audio/stream.h"
#include "play/heard.h"

// What a chart names, copied so that another thread can load it.
typedef struct {
    char *path, *member, *song;
    GStrv samples;
} MusicFiles;

MusicFiles music_files_of(const Chart *chart);
bool music_files_match(const MusicFiles *files, const Chart *chart);
void music_files_free(MusicFiles *files);

typedef struct {
    int hz;       // 44,100 or 48,000: whichever the song has, or with no song most samples.
    Stream *song; // NULL if there is none.
    Bytes song_file;
    double song_length_ms;
    Samples samples;
    // Empty if all is well. What is missing or broken is left out.
    Error song_problem, samples_problem;
    bool over_limit; // Its samples are.
} Music;

// Zeroed, it asks for everything, at the music's own rate.
typedef struct {
    int hz;
    const Schedule *schedule; // If given, only what it sounds between two times is decoded.
    double from_ms, to_ms;
} MusicWish;

// Takes milliseconds for a song of any length, and seconds for many samples. If it is cancelled,
// the music is fit only to be freed.
void music_load(Music *music, const MusicFiles *files, MusicWish wish, Progress *progress);
void music_free(Music *music);

// What loading and playing it through would warn of, and the song's length or NAN.
double music_check(const MusicFiles *files, Warnings *warnings);

#endif
