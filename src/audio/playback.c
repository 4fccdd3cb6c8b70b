#include "audio/playback.h"

#include <math.h>

// After a shorter stall the notes wait for the music; after a longer one the music skips ahead.
#define LONGEST_WAIT_MS 100.0

void playback_play(Playback *playback, double from_ms, Pace pace, double now_ms)
{
    deck_stop(&playback->mixer.deck);
    playback->playing = true;
    playback->pace = pace;
    playback->from_ms = from_ms;
    playback->start_ms = fmax(playback->mixed_ms, clock_output_ms(&playback->clock, now_ms));
    playback->stop_ms = INFINITY;
    deck_is_ready(&playback->mixer.deck, from_ms); // Sets the decoder going.
}

void playback_pause(Playback *playback, double now_ms)
{
    deck_stop(&playback->mixer.deck);
    playback->playing = false;
    playback->stop_ms = fmin(playback->stop_ms, clock_output_ms(&playback->clock, now_ms));
}

static double song_ms_of(const Playback *playback, double output_ms)
{
    return playback->from_ms + (output_ms - playback->start_ms) * playback->pace.rate;
}

double playback_song_ms(const Playback *playback, double stamp_ms)
{
    double output_ms = fmin(clock_output_ms(&playback->clock, stamp_ms), playback->stop_ms);
    return song_ms_of(playback, fmax(output_ms, playback->start_ms));
}

// Whatever stopped the mixer (a seek, a stall, a new song or device), it takes up from here.
// The song joins in, on time, once that part of it is decoded.
static void take_up(Playback *playback)
{
    Deck *deck = &playback->mixer.deck;
    double song_ms = song_ms_of(playback, playback->mixed_ms);
    if (playback->playing && !deck->playing && deck_is_ready(deck, song_ms))
        deck_play(deck, song_ms, playback->pace);
}

void playback_strike(Playback *playback, Strike strike)
{
    take_up(playback);
    mixer_strike(&playback->mixer, strike);
}

void playback_fill(Playback *playback, int16_t *samples, size_t frames, double now_ms)
{
    Mixer *mixer = &playback->mixer;
    double delay_ms = LIMITER_DELAY_FRAMES * 1000.0 / mixer->deck.hz;
    double due_ms = clock_output_ms(&playback->clock, now_ms) + delay_ms;
    if (due_ms > playback->mixed_ms + LONGEST_WAIT_MS) {
        playback->mixed_ms = due_ms;
        deck_stop(&mixer->deck);
    }
    take_up(playback);
    clock_report(&playback->clock, playback->mixed_ms - delay_ms, now_ms);
    mixer_mix(mixer, samples, frames);
    playback->mixed_ms += (double)frames * 1000 / mixer->deck.hz;
}
