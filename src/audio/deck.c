#include "audio/deck.h"

#include <glib.h>
#include <math.h>
#include <string.h>

// Voices of some kinds being added to a stretch.
typedef struct {
    const Programme *programme;
    Stretch stretch;
    float *outs[STRIKE_EFFECT + 1]; // For each kind; NULL to leave it out.
} Pass;

// A note cannot wait for the stretcher, so it goes round it at its own speed.
static bool notes_join_song(const Deck *deck)
{
    return !deck->pace.keep_pitch || deck->pace.rate == 1;
}

static Stretch song_stretch(const Deck *deck, size_t frames)
{
    return (Stretch){deck->hz, 0, 1, deck->next_frame, frames};
}

static Stretch output_stretch(const Deck *deck, size_t frames)
{
    return (Stretch){deck->hz, (double)deck->first_frame, deck->pace.rate, deck->frames_played,
                     frames};
}

static double fade_ms(const Stretch *stretch)
{
    return (VOICE_FADE_FRAMES + 1) * stretch->step * 1000 / stretch->hz;
}

static void add_voice(void *context, Voice *voice)
{
    const Pass *pass = context;
    float *out = pass->outs[voice->strike.kind];
    if (out)
        programme_add_voice(pass->programme, voice, &pass->stretch, out);
}

static void add_voices(Deck *deck, Pass pass)
{
    double from_ms = stretch_start_ms(&pass.stretch) - fade_ms(&pass.stretch);
    voices_visit(&deck->programme.voices, from_ms, stretch_end_ms(&pass.stretch), add_voice, &pass);
    if (!pass.outs[STRIKE_NOTE])
        return;
    size_t kept = 0;
    for (Voice *voice = deck->pressed; voice < deck->pressed + deck->pressed_count; voice++) {
        add_voice(&pass, voice);
        if (voice->end_ms > from_ms)
            deck->pressed[kept++] = *voice;
    }
    deck->pressed_count = kept;
}

static int64_t frame_at(const Deck *deck, double ms)
{
    return llround(ms * deck->hz / 1000);
}

static int64_t frame_in_file(const Deck *deck, int64_t song_frame)
{
    return song_frame - frame_at(deck, deck->programme.song_start_ms);
}

static void read_song(void *context, float *out, size_t frames)
{
    Deck *deck = context;
    memset(out, 0, frames * CHANNELS * sizeof *out);
    if (deck->programme.song)
        stream_add(deck->programme.song, frame_in_file(deck, deck->next_frame), out, frames);
    add_voices(
        deck, (Pass){&deck->programme,
                     song_stretch(deck, frames),
                     {[STRIKE_BACKING] = out, [STRIKE_NOTE] = notes_join_song(deck) ? out : NULL}});
    deck->next_frame += (int64_t)frames;
}

void deck_set_hz(Deck *deck, int hz)
{
    deck_free(deck);
    deck->hz = hz;
    deck->playing = false;
    deck->tail_left = 0;
    resampler_init(&deck->resampler, read_song, deck);
    stretcher_init(&deck->stretcher, hz, read_song, deck);
}

void deck_free(Deck *deck)
{
    resampler_free(&deck->resampler);
    stretcher_free(&deck->stretcher);
}

bool deck_is_ready(const Deck *deck, double ms)
{
    Stream *song = deck->programme.song;
    return !song || stream_is_ready(song, frame_in_file(deck, frame_at(deck, ms)));
}

void deck_wait(const Deck *deck)
{
    if (deck->programme.song)
        stream_wait(deck->programme.song, frame_in_file(deck, deck->next_frame));
}

// The rules of voices.h, for the voices that it could not know of.
typedef struct {
    Deck *deck;
    double now_ms;
    Voice *oldest;
    size_t sounding;
} Meeting;

static void meet_presses(void *context, Voice *voice)
{
    Meeting *meeting = context;
    Deck *deck = meeting->deck;
    if (voice->strike.kind == STRIKE_EFFECT)
        return;
    for (size_t i = 0; deck->programme.one_voice && i < deck->pressed_count; i++) {
        Voice *pressed = &deck->pressed[i];
        if (pressed == voice || pressed->strike.sound != voice->strike.sound)
            continue;
        if (voice->strike.ms <= pressed->strike.ms)
            voice_cut(voice, pressed->strike.ms);
        else
            voice_cut(pressed, voice->strike.ms);
    }
    if (voice->end_ms <= meeting->now_ms || voice->strike.ms > meeting->now_ms)
        return;
    meeting->sounding++;
    if (!meeting->oldest || voice->strike.ms < meeting->oldest->strike.ms)
        meeting->oldest = voice;
}

void deck_press(Deck *deck, Strike strike)
{
    const Programme *programme = &deck->programme;
    if (!deck->playing || strike.sound >= programme->sample_count)
        return;
    Stretch now = notes_join_song(deck) ? song_stretch(deck, 0) : output_stretch(deck, 0);
    strike.ms = stretch_start_ms(&now);
    Voice voice = {
        strike, strike.ms + sound_length_ms(&programme->samples[strike.sound]) * now.step, false};
    if (deck->pressed_count == MOST_SAMPLE_VOICES)
        memmove(deck->pressed, deck->pressed + 1, --deck->pressed_count * sizeof voice);
    deck->pressed[deck->pressed_count++] = voice;

    // Only a repeat of its own sample, among the voices still to come, can cut it.
    Meeting meeting = {.deck = deck, .now_ms = strike.ms};
    for (size_t i = 0; i < deck->pressed_count; i++)
        meet_presses(&meeting, &deck->pressed[i]);
    voices_visit(&programme->voices, strike.ms, programme->one_voice ? voice.end_ms : strike.ms,
                 meet_presses, &meeting);
    if (meeting.sounding > MOST_SAMPLE_VOICES)
        voice_cut(meeting.oldest, strike.ms);
}

static void read_playing(Deck *deck, DeckBlock *out, size_t frames)
{
    if (deck->pace.rate == 1)
        read_song(deck, out->music, frames);
    else if (deck->pace.keep_pitch)
        stretcher_read(&deck->stretcher, out->music, frames);
    else
        resampler_read(&deck->resampler, out->music, frames);
    add_voices(deck, (Pass){&deck->programme,
                            output_stretch(deck, frames),
                            {[STRIKE_NOTE] = notes_join_song(deck) ? NULL : out->music,
                             [STRIKE_EFFECT] = out->effects}});
    // Effects are not faded in, or the hit of a note that is played from would be dull.
    for (size_t i = 0, played = (size_t)deck->frames_played;
         i < frames && played + i < DECK_FADE_FRAMES; i++)
        for (size_t channel = 0; channel < CHANNELS; channel++)
            out->music[i * CHANNELS + channel] *= (float)(played + i) / DECK_FADE_FRAMES;
    deck->frames_played += (int64_t)frames;
}

void deck_read(Deck *deck, DeckBlock *out, size_t frames)
{
    *out = (DeckBlock){0};
    if (deck->playing)
        read_playing(deck, out, frames);
    for (size_t i = 0; i < frames && deck->tail_left > 0; i++, deck->tail_left--) {
        size_t from = (DECK_FADE_FRAMES - deck->tail_left) * CHANNELS;
        float gain = (float)deck->tail_left / DECK_FADE_FRAMES;
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            out->music[i * CHANNELS + channel] += deck->tail.music[from + channel] * gain;
            out->effects[i * CHANNELS + channel] += deck->tail.effects[from + channel] * gain;
        }
    }
}

void deck_stop(Deck *deck)
{
    if (!deck->playing)
        return;
    DeckBlock tail;
    deck_read(deck, &tail, DECK_FADE_FRAMES);
    deck->tail = tail;
    deck->tail_left = DECK_FADE_FRAMES;
    deck->playing = false;
}

void deck_play(Deck *deck, double from_ms, Pace pace)
{
    deck_stop(deck);
    deck->playing = true;
    deck->pace = pace;
    deck->first_frame = deck->next_frame = frame_at(deck, from_ms);
    deck->frames_played = 0;
    deck->pressed_count = 0;
    if (pace.rate != 1 && pace.keep_pitch)
        deck->next_frame += stretcher_start(&deck->stretcher, pace.rate);
    else if (pace.rate != 1)
        resampler_start(&deck->resampler, pace.rate);
}
