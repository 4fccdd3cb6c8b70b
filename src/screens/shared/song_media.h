// song_media.h: loads a chart's music and background while the screen keeps drawing.
#ifndef SCREENS_SHARED_SONG_MEDIA_H
#define SCREENS_SHARED_SONG_MEDIA_H

#include "screens/screen.h"

typedef struct BackgroundJob BackgroundJob;

// Start from a zeroed one.
typedef struct {
    Picture *background; // NULL until it has loaded, or if there is none.
    BackgroundJob *job;
    bool has_music, music_pending;
    double loaded_share; // Of its samples, from 0 to 1.
    Error told;          // What the player was last told is wrong with the music.
} SongMedia;

// What is missing or broken is told to the player, and the song goes on without it. Music that
// is loaded already is not read again.
void song_media_load_music(SongMedia *media, Context *context, const Chart *chart);
void song_media_load_background(SongMedia *media, const Chart *chart);

// Call it each frame. Returns whether nothing is left to wait for.
bool song_media_poll(SongMedia *media, Context *context, const Chart *chart);

void song_media_free(SongMedia *media);

#endif
