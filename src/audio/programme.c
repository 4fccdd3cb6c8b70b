#include "audio/programme.h"

#include <glib.h>
#include <math.h>

void programme_build(Programme *programme, const Schedule *schedule, const Music *music,
                     const Sound *effects, Pace pace)
{
    *programme = (Programme){.song = music && schedule->has_song ? music->song : NULL,
                             .song_start_ms = schedule->song_start_ms,
                             .samples = music ? music->samples.sounds : NULL,
                             .sample_count = music ? music->samples.count : 0,
                             .effects = effects,
                             .one_voice = schedule->one_voice};
    VoiceLengths lengths = {.samples_ms = music ? music->samples.lengths_ms : NULL,
                            .sample_count = programme->sample_count,
                            .note_rate = pace.keep_pitch ? pace.rate : 1,
                            .effect_rate = pace.rate};
    for (int effect = 0; effects && effect < EFFECT_COUNT; effect++)
        lengths.effects_ms[effect] = sound_length_ms(&effects[effect]);
    voices_build(&programme->voices, schedule, &lengths);
}

void programme_free(Programme *programme)
{
    voices_free(&programme->voices);
}

static double ms_at(const Stretch *stretch, int64_t frame)
{
    return (stretch->origin + (double)frame * stretch->step) * 1000 / stretch->hz;
}

double stretch_start_ms(const Stretch *stretch)
{
    return ms_at(stretch, stretch->first);
}

double stretch_end_ms(const Stretch *stretch)
{
    return ms_at(stretch, stretch->first + (int64_t)stretch->frames);
}

// Counted from the stretch's first.
static int64_t frame_at(const Stretch *stretch, double ms)
{
    double song_frame = ms * stretch->hz / 1000;
    return (int64_t)floor((song_frame - stretch->origin) / stretch->step + 0.5) - stretch->first;
}

void programme_add_voice(const Programme *programme, const Voice *voice, const Stretch *stretch,
                         float *out)
{
    const Strike *strike = &voice->strike;
    const Sound *sound =
        &(strike->kind == STRIKE_EFFECT ? programme->effects : programme->samples)[strike->sound];
    int64_t start = frame_at(stretch, strike->ms);
    int64_t end = MIN(start + (int64_t)sound->frames, (int64_t)stretch->frames);
    int64_t cut = voice->is_cut ? MIN(frame_at(stretch, voice->end_ms), end) : end;
    float gain = strike->volume / FULL_SCALE;

    int64_t from = MAX(start, 0);
    if (from < cut)
        sound_add(sound, (size_t)(from - start), gain, out + from * CHANNELS, (size_t)(cut - from));
    for (int64_t i = MAX(from, cut); i < MIN(end, cut + VOICE_FADE_FRAMES); i++)
        sound_add(sound, (size_t)(i - start),
                  gain * (float)(cut + VOICE_FADE_FRAMES - i) / (VOICE_FADE_FRAMES + 1),
                  out + i * CHANNELS, 1);
}
