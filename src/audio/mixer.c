#include "audio/mixer.h"

#include <glib.h>
#include <math.h>

#define VOLUME_GLIDE_MS 30

// Squared, so that a slider's travel sounds even.
static float gain_of(const Mixer *mixer, double slider)
{
    double volume = mixer->volumes.master * slider;
    return (float)(volume * volume);
}

void mixer_set_hz(Mixer *mixer, int hz)
{
    deck_set_hz(&mixer->deck, hz);
    mixer->music_gain = gain_of(mixer, mixer->volumes.music);
    mixer->effect_gain = gain_of(mixer, mixer->volumes.hits);
    mixer->limiter = (Limiter){0};
}

void mixer_free(Mixer *mixer)
{
    deck_free(&mixer->deck);
}

void mixer_set_effects(Mixer *mixer, const Sound *effects)
{
    mixer->effects = effects;
    memset(mixer->triggers, 0, sizeof mixer->triggers);
}

void mixer_strike(Mixer *mixer, Strike strike)
{
    if (strike.kind != STRIKE_EFFECT) {
        deck_press(&mixer->deck, strike);
        return;
    }
    // Takes the oldest place. A chord is one sound, not several on top of each other.
    const Sound *sound = &mixer->effects[strike.sound];
    const Trigger *last = &mixer->triggers[(mixer->triggers_started - 1) % MOST_EFFECT_VOICES];
    if (sound->frames > 0 && (last->sound != sound || last->frame > 0))
        mixer->triggers[mixer->triggers_started++ % MOST_EFFECT_VOICES] = (Trigger){sound, 0};
}

static void add_trigger(Trigger *trigger, float *out, size_t frames)
{
    frames = MIN(frames, trigger->sound->frames - trigger->frame);
    sound_add(trigger->sound, trigger->frame, 1.0F / FULL_SCALE, out, frames);
    trigger->frame += frames;
    if (trigger->frame == trigger->sound->frames)
        trigger->sound = NULL;
}

static void mix_block(Mixer *mixer, int16_t *samples, size_t frames)
{
    DeckBlock block;
    deck_read(&mixer->deck, &block, frames);
    for (size_t i = 0; i < MOST_EFFECT_VOICES; i++)
        if (mixer->triggers[i].sound)
            add_trigger(&mixer->triggers[i], block.effects, frames);
    float sum[DECK_BLOCK_FRAMES * CHANNELS] = {0};
    if (mixer->preview)
        mixer->preview(mixer->preview_context, sum, frames);

    float music = gain_of(mixer, mixer->volumes.music), hits = gain_of(mixer, mixer->volumes.hits);
    float step = 1000 / ((float)mixer->deck.hz * VOLUME_GLIDE_MS);
    for (size_t frame = 0; frame < frames; frame++) {
        mixer->music_gain = CLAMP(music, mixer->music_gain - step, mixer->music_gain + step);
        mixer->effect_gain = CLAMP(hits, mixer->effect_gain - step, mixer->effect_gain + step);
        for (size_t i = frame * CHANNELS; i < (frame + 1) * CHANNELS; i++)
            sum[i] = (sum[i] + block.music[i]) * mixer->music_gain +
                     block.effects[i] * mixer->effect_gain;
    }
    limiter_run(&mixer->limiter, mixer->deck.hz, sum, samples, frames);
}

void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames)
{
    for (size_t done = 0; done < frames; done += DECK_BLOCK_FRAMES)
        mix_block(mixer, samples + done * CHANNELS, MIN(frames - done, DECK_BLOCK_FRAMES));
}

// With no samples, what is mixed is dropped.
void mixer_mix_patiently(Mixer *mixer, int16_t *samples, size_t frames)
{
    int16_t dropped[DECK_BLOCK_FRAMES * CHANNELS];
    for (size_t done = 0; done < frames; done += DECK_BLOCK_FRAMES) {
        deck_wait(&mixer->deck);
        mix_block(mixer, samples ? samples + done * CHANNELS : dropped,
                  MIN(frames - done, DECK_BLOCK_FRAMES));
    }
}

void mixer_run_up(Mixer *mixer, double from_ms, Pace pace)
{
    int hz = mixer->deck.hz;
    double frames = ceil(LIMITER_MEMORY_MS * hz / 1000) + DECK_FADE_FRAMES;
    double first_frame = round(from_ms * hz / 1000) - frames * pace.rate;
    deck_play(&mixer->deck, first_frame * 1000 / hz, pace);
    mixer_mix_patiently(mixer, NULL, (size_t)frames + LIMITER_DELAY_FRAMES);
}
