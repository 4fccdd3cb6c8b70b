#include "audio/effects.h"

#include <glib.h>

#include "audio/decoder.h"
#include "base/platform.h"

enum { LONGEST_S = 5 };

static const char *const FILES[EFFECT_COUNT] = {
    [EFFECT_HIT] = "assets/sounds/hit.wav",
    [EFFECT_CLICK] = "assets/sounds/click.wav",
};

static Sound decode_start(Decoder *decoder, int hz)
{
    if (!decoder)
        return (Sound){0};
    decoder_set_hz(decoder, hz);
    size_t frames = MIN(decoder_frames(decoder), (size_t)hz * LONGEST_S);
    Sound sound = {g_new(int16_t, frames * CHANNELS), frames, hz};
    decoder_read(decoder, 0, sound.samples, frames);
    decoder_close(decoder);
    return sound;
}

Effects *effects_load(int hz, Bytes hit)
{
    Effects *effects = g_new0(Effects, 1);
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (effect == EFFECT_HIT && hit.data && hit.size == 0)
            continue;
        Error err;
        Decoder *decoder = effect == EFFECT_HIT ? decoder_open_bytes(hit, &err) : NULL;
        g_autofree char *path = platform_bundled_path(FILES[effect]);
        effects->sounds[effect] =
            decode_start(decoder ? decoder : decoder_open(fopen(path, "rbe"), &err), hz);
    }
    return effects;
}

void effects_free(Effects *effects)
{
    for (int effect = 0; effects && effect < EFFECT_COUNT; effect++)
        g_free(effects->sounds[effect].samples);
    g_free(effects);
}
