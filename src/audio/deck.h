// deck.h: plays a programme from any time at any pace. Starts and stops are faded, so none clicks.
// It asks afresh for each block which voices sound in it, so a seek needs no catching up.
#ifndef AUDIO_DECK_H
#define AUDIO_DECK_H

#include "audio/programme.h"
#include "audio/resampler.h"
#include "audio/stretcher.h"

enum { DECK_FADE_FRAMES = 192, DECK_BLOCK_FRAMES = 256 };

// The two have a volume each.
typedef struct {
    float music[DECK_BLOCK_FRAMES * CHANNELS];
    float effects[DECK_BLOCK_FRAMES * CHANNELS];
} DeckBlock;

// It must stay in place.
typedef struct {
    int hz;
    Programme programme; // The caller may exchange it between blocks, and frees it.
    bool playing;
    Pace pace;
    int64_t first_frame;   // Of the song, where play began.
    int64_t frames_played; // Of output, since then.
    int64_t next_frame;    // Of the song, to go into the resampler or the stretcher.
    Resampler resampler;
    Stretcher stretcher;
    Voice pressed[MOST_SAMPLE_VOICES]; // Oldest first.
    size_t pressed_count;
    DeckBlock tail;   // What was playing before the last stop, fading out.
    size_t tail_left; // Frames.
} Deck;

// Only this allocates. A deck, zeroed or not, is left stopped and with the programme that it had.
void deck_set_hz(Deck *deck, int hz);
void deck_free(Deck *deck);

// Whether the song has been decoded at this time; if not, it soon will be.
bool deck_is_ready(const Deck *deck, double ms);
// For those who are not in real time: waits until the next few blocks can be read whole.
void deck_wait(const Deck *deck);

void deck_play(Deck *deck, double from_ms, Pace pace);
void deck_stop(Deck *deck);

// Starts a note's sample as soon as can be. It is forgotten at the next stop.
void deck_press(Deck *deck, Strike strike);

// Up to DECK_BLOCK_FRAMES.
void deck_read(Deck *deck, DeckBlock *out, size_t frames);

#endif
