// mixer.h: a deck, the preview and the effects of live keys, summed into buffers. It knows no
// device and no clock, and only mixer_set_hz allocates. A zeroed mixer is ready for that call.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/deck.h"
#include "audio/limiter.h"

typedef struct {
    const Sound *sound; // NULL while free.
    size_t frame;       // The next to play.
} Trigger;

// It must stay in place.
typedef struct {
    // The caller may use these between buffers.
    Volumes volumes;
    Deck deck;
    SoundSource *preview; // May be NULL.
    void *preview_context;

    const Sound *effects;
    Trigger triggers[MOST_EFFECT_VOICES];
    size_t triggers_started;
    float music_gain, effect_gain; // These glide toward what was asked for.
    Limiter limiter;
} Mixer;

// The effects and the deck's programme must be at this rate.
void mixer_set_hz(Mixer *mixer, int hz);
void mixer_free(Mixer *mixer);

// Borrows the EFFECT_COUNT sounds that live keys strike.
void mixer_set_effects(Mixer *mixer, const Sound *effects);

// Sounds in the next buffer: an effect always, and a sample while the deck plays.
void mixer_strike(Mixer *mixer, Strike strike);

// What the deck plays comes out LIMITER_DELAY_FRAMES later.
void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames);

// With no clock: plays from this time as if it had been playing all along, and then gives each
// next buffer whole, however long decoding takes.
void mixer_run_up(Mixer *mixer, double from_ms, Pace pace);
void mixer_mix_patiently(Mixer *mixer, int16_t *samples, size_t frames);

#endif
