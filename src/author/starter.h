// starter.h: the text of a new chart, with a few notes to show the way.
#ifndef AUTHOR_STARTER_H
#define AUTHOR_STARTER_H

typedef struct {
    const char *schema_uri, *title, *artist, *difficulty, *audio;
    int lanes;
    double bpm, first_beat_ms;
    double audio_length_ms;
} Starter;

// Free it with g_free.
char *starter_text(const Starter *starter);

#endif
