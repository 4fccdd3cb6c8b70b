#include "audio/mixer.h"

#include <glib.h>
#include <math.h>

#include "base/array.h"

#define VOLUME_GLIDE_MS 30
#define PREVIEW_FADE_IN_MS 400
#define PREVIEW_FADE_OUT_MS 80
#define LIMITER_RELEASE_MS 300
#define LOUDEST ((float)INT16_MAX / FULL_SCALE)

enum { BLOCK_FRAMES = 256 };

// Squared, so that a slider's travel sounds even.
static float gain_of(const Mixer *mixer, double slider)
{
    double volume = mixer->volumes.master * slider;
    return (float)(volume * volume);
}

void mixer_set_output(Mixer *mixer, int hz, const Sound effects[EFFECT_COUNT])
{
    stretcher_free(&mixer->deck.stretcher);
    stretcher_init(&mixer->deck.stretcher, hz);
    mixer->deck.playing = false;
    mixer->hz = hz;
    memcpy(mixer->effects, effects, sizeof mixer->effects);
    memset(mixer->voices, 0, sizeof mixer->voices);
    mixer->music_gain = gain_of(mixer, mixer->volumes.music);
    mixer->effect_gain = gain_of(mixer, mixer->volumes.hits);
    mixer->preview_gain = 0;
    mixer->limiter_gain = 1;
}

void mixer_free(Mixer *mixer)
{
    stretcher_free(&mixer->deck.stretcher);
}

void mixer_set_song(Mixer *mixer, Sound song)
{
    deck_stop(&mixer->deck);
    mixer->deck.song = song;
}

void mixer_pause(Mixer *mixer)
{
    deck_stop(&mixer->deck);
}

void mixer_play(Mixer *mixer, double from_ms, Pace pace)
{
    int64_t frame = llround((from_ms - mixer->song_start_ms) * mixer->hz / 1000);
    mixer->from_ms = mixer->song_start_ms + (double)frame * 1000 / mixer->hz;
    deck_play(&mixer->deck, frame, pace);
}

// Takes the oldest voice. A chord is one sound, not several on top of each other.
static void start_voice(Mixer *mixer, Effect effect, int64_t delay_frames)
{
    Voice voice = {&mixer->effects[effect], -delay_frames};
    const Voice *last = &mixer->voices[(mixer->voices_started - 1) % MIXER_VOICES];
    if (last->sound != voice.sound || last->frame != voice.frame)
        mixer->voices[mixer->voices_started++ % MIXER_VOICES] = voice;
}

void mixer_trigger(Mixer *mixer, Effect effect)
{
    start_voice(mixer, effect, 0);
}

static void start_scheduled_voices(Mixer *mixer, size_t frames)
{
    const Schedule *schedule = &mixer->schedule;
    int64_t played = mixer->deck.frames_played;
    double frame_ms = 1000 * mixer->deck.pace.rate / mixer->hz;
    double frame_before_ms = mixer->from_ms + (double)(played - 1) * frame_ms;
    size_t i =
        array_count_up_to(schedule->times_ms, schedule->count, sizeof(double), frame_before_ms);
    for (; i < schedule->count; i++) {
        int64_t delay = llround((schedule->times_ms[i] - mixer->from_ms) / frame_ms) - played;
        if (delay >= (int64_t)frames)
            break;
        if (delay >= 0)
            start_voice(mixer, schedule->effect, delay);
    }
}

static void add_voice(Voice *voice, float *out, size_t frames)
{
    for (size_t i = 0; i < frames; i++, voice->frame++)
        for (int channel = 0; channel < CHANNELS; channel++)
            *out++ += sound_sample(voice->sound, voice->frame, channel);
    if (voice->frame >= (int64_t)voice->sound->frames)
        voice->sound = NULL;
}

// Moves by one frame's share of a way from 0 to 1 that takes glide_ms.
static float glide(const Mixer *mixer, float gain, float target, int glide_ms)
{
    float step = 1000 / ((float)mixer->hz * (float)glide_ms);
    return CLAMP(target, gain - step, gain + step);
}

static void glide_gains(Mixer *mixer)
{
    const Volumes *volumes = &mixer->volumes;
    mixer->music_gain =
        glide(mixer, mixer->music_gain, gain_of(mixer, volumes->music), VOLUME_GLIDE_MS);
    mixer->effect_gain =
        glide(mixer, mixer->effect_gain, gain_of(mixer, volumes->hits), VOLUME_GLIDE_MS);
    mixer->preview_gain = mixer->preview_heard
                              ? glide(mixer, mixer->preview_gain, 1, PREVIEW_FADE_IN_MS)
                              : glide(mixer, mixer->preview_gain, 0, PREVIEW_FADE_OUT_MS);
    mixer->limiter_gain = glide(mixer, mixer->limiter_gain, 1, LIMITER_RELEASE_MS);
}

// Loud music leaves no room for a hit, so the sum is turned down for a moment and not cut off.
static void write_limited(Mixer *mixer, const float sum[CHANNELS], int16_t *out)
{
    float peak = MAX(fabsf(sum[0]), fabsf(sum[1]));
    if (peak * mixer->limiter_gain > LOUDEST)
        mixer->limiter_gain = LOUDEST / peak;
    for (int channel = 0; channel < CHANNELS; channel++)
        out[channel] = (int16_t)lrintf(sum[channel] * mixer->limiter_gain * FULL_SCALE);
}

static void mix_block(Mixer *mixer, int16_t *samples, size_t frames)
{
    float song[BLOCK_FRAMES * CHANNELS];
    float effects[BLOCK_FRAMES * CHANNELS] = {0};
    if (mixer->deck.playing)
        start_scheduled_voices(mixer, frames);
    deck_read(&mixer->deck, song, frames);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
        if (voice->sound)
            add_voice(voice, effects, frames);

    for (size_t i = 0; i < frames * CHANNELS; i += CHANNELS) {
        glide_gains(mixer);
        float sum[CHANNELS];
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            float preview = (float)samples[i + channel] / FULL_SCALE * mixer->preview_gain;
            sum[channel] = (song[i + channel] + preview) * mixer->music_gain +
                           effects[i + channel] * mixer->effect_gain;
        }
        write_limited(mixer, sum, samples + i);
    }
}

void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames)
{
    for (size_t done = 0; done < frames; done += BLOCK_FRAMES)
        mix_block(mixer, samples + done * CHANNELS, MIN(frames - done, BLOCK_FRAMES));
}
