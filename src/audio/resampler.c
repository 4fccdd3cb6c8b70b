#include "audio/resampler.h"

#include <samplerate.h>

static long feed(void *context, float **samples)
{
    Resampler *resampler = context;
    resampler->source(resampler->context, resampler->feed, RESAMPLER_FEED_FRAMES);
    *samples = resampler->feed;
    return RESAMPLER_FEED_FRAMES;
}

void resampler_init(Resampler *resampler, SoundSource *source, void *context)
{
    *resampler = (Resampler){.source = source, .context = context};
    resampler->state = src_callback_new(feed, SRC_SINC_FASTEST, CHANNELS, &(int){0}, resampler);
}

void resampler_free(Resampler *resampler)
{
    resampler->state = src_delete(resampler->state);
}

void resampler_start(Resampler *resampler, double step)
{
    src_reset(resampler->state);
    resampler->step = step;
}

void resampler_read(Resampler *resampler, float *out, size_t frames)
{
    src_callback_read(resampler->state, 1 / resampler->step, (long)frames, out);
}
