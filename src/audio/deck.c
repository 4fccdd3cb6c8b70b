#include "audio/deck.h"

#include <string.h>

static void read_song(Deck *deck, float *out, size_t frames)
{
    double position = (double)deck->first_frame + (double)deck->frames_played * deck->pace.rate;
    if (deck->pace.rate == 1)
        sound_read(&deck->song, (int64_t)position, out, frames);
    else if (deck->pace.keep_pitch)
        stretcher_read(&deck->stretcher, &deck->song, out, frames);
    else
        sinc_read(&deck->sinc, &deck->song, position, out, frames);
}

static void fade_in(float *samples, size_t frames, size_t frames_before)
{
    for (size_t i = 0; i < frames && frames_before + i < DECK_FADE_FRAMES; i++)
        for (size_t channel = 0; channel < CHANNELS; channel++)
            samples[i * CHANNELS + channel] *= (float)(frames_before + i) / DECK_FADE_FRAMES;
}

static void add_tail(Deck *deck, float *out, size_t frames)
{
    for (size_t i = 0; i < frames && deck->tail_left > 0; i++, deck->tail_left--) {
        const float *frame = deck->tail + (DECK_FADE_FRAMES - deck->tail_left) * CHANNELS;
        for (size_t channel = 0; channel < CHANNELS; channel++)
            out[i * CHANNELS + channel] +=
                frame[channel] * (float)deck->tail_left / DECK_FADE_FRAMES;
    }
}

void deck_read(Deck *deck, float *out, size_t frames)
{
    if (deck->playing) {
        read_song(deck, out, frames);
        fade_in(out, frames, (size_t)deck->frames_played);
        deck->frames_played += (int64_t)frames;
    } else {
        memset(out, 0, frames * CHANNELS * sizeof *out);
    }
    add_tail(deck, out, frames);
}

void deck_stop(Deck *deck)
{
    if (!deck->playing)
        return;
    float tail[DECK_FADE_FRAMES * CHANNELS] = {0};
    deck_read(deck, tail, DECK_FADE_FRAMES);
    memcpy(deck->tail, tail, sizeof tail);
    deck->tail_left = DECK_FADE_FRAMES;
    deck->playing = false;
}

void deck_play(Deck *deck, int64_t frame, Pace pace)
{
    deck_stop(deck);
    deck->playing = true;
    deck->pace = pace;
    deck->first_frame = frame;
    deck->frames_played = 0;
    if (pace.rate != 1 && pace.keep_pitch)
        stretcher_start(&deck->stretcher, frame, pace.rate);
    else if (pace.rate != 1)
        sinc_set_rate(&deck->sinc, pace.rate);
}
