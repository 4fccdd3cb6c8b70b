// deck.h: plays the song from any frame at any pace. Starts and stops are faded, so none clicks.
#ifndef AUDIO_DECK_H
#define AUDIO_DECK_H

#include "audio/controls.h"
#include "audio/sinc.h"
#include "audio/stretcher.h"

enum { DECK_FADE_FRAMES = 192 };

typedef struct {
    Sound song; // Borrowed. Stop the deck before changing it.
    bool playing;
    Pace pace;
    int64_t first_frame;   // Of the song, where play began.
    int64_t frames_played; // Of output, since then.
    Sinc sinc;
    Stretcher stretcher;
    float tail[DECK_FADE_FRAMES * CHANNELS]; // What was playing before the last stop, fading out.
    size_t tail_left;                        // Frames.
} Deck;

void deck_play(Deck *deck, int64_t frame, Pace pace);
void deck_stop(Deck *deck);
void deck_read(Deck *deck, float *out, size_t frames);

#endif
