#include "audio/stretcher.h"

#include <SoundTouchDLL.h>
#include <glib.h>
#include <math.h>

// From SoundTouch.h, which is C++.
enum {
    SETTING_AA_FILTER = 0,
    SETTING_SEQUENCE_MS = 3,
    SETTING_SEEK_MS = 4,
    SETTING_OVERLAP_MS = 5
};

enum { FEED_FRAMES = 256, WARM_UP_FRAMES = 32768 };
enum { OVERLAP_MS = 4 };

// Slowed down, a beat can fall in two pieces, and the ear takes the first. Measured on music.
#define REPEAT_EARLY_MS 2.5

// SoundTouch splices pieces of the song that each play at rate 1, shifting each within a seek
// window until its waves line up. Long pieces sound best, but a drum beat near either end of one
// is out of time. These are the longest that keep beats within a few ms.
static int piece_ms(double rate)
{
    return (int)fmin(fmax(OVERLAP_MS + 10 / fabs(1 - 1 / rate), 16), 60);
}

static int seek_ms(double rate)
{
    return (int)lround(fmin(fmax(12 * rate, 6), 14));
}

void stretcher_init(Stretcher *stretcher, int hz, SoundSource *source, void *context)
{
    HANDLE soundtouch = soundtouch_createInstance();
    *stretcher = (Stretcher){soundtouch, hz, source, context};
    soundtouch_setChannels(soundtouch, CHANNELS);
    soundtouch_setSampleRate(soundtouch, (unsigned)hz);
    soundtouch_setSetting(soundtouch, SETTING_AA_FILTER, 0);
    soundtouch_setSetting(soundtouch, SETTING_OVERLAP_MS, OVERLAP_MS);
    // Its buffers only ever grow. One great gulp now, and they need not grow in the audio hook.
    g_autofree float *silence = g_new0(float, (size_t)WARM_UP_FRAMES *CHANNELS);
    soundtouch_setSetting(soundtouch, SETTING_SEEK_MS, 1);
    soundtouch_putSamples(soundtouch, silence, WARM_UP_FRAMES);
}

void stretcher_free(Stretcher *stretcher)
{
    if (stretcher->soundtouch)
        soundtouch_destroyInstance(stretcher->soundtouch);
    *stretcher = (Stretcher){0};
}

int64_t stretcher_start(Stretcher *stretcher, double rate)
{
    soundtouch_clear(stretcher->soundtouch);
    soundtouch_setSetting(stretcher->soundtouch, SETTING_SEQUENCE_MS, piece_ms(rate));
    soundtouch_setSetting(stretcher->soundtouch, SETTING_SEEK_MS, seek_ms(rate));
    soundtouch_setTempo(stretcher->soundtouch, (float)rate);
    // SoundTouch puts the start of each piece on time. This puts the middle there instead.
    double lead_ms = (rate - 1) * piece_ms(rate) / 2 - (rate < 1 ? REPEAT_EARLY_MS * rate : 0);
    return llround(lead_ms * stretcher->hz / 1000);
}

static void feed(Stretcher *stretcher)
{
    float samples[FEED_FRAMES * CHANNELS];
    stretcher->source(stretcher->context, samples, FEED_FRAMES);
    soundtouch_putSamples(stretcher->soundtouch, samples, FEED_FRAMES);
}

void stretcher_read(Stretcher *stretcher, float *out, size_t frames)
{
    while (soundtouch_numSamples(stretcher->soundtouch) < frames)
        feed(stretcher);
    soundtouch_receiveSamples(stretcher->soundtouch, out, (unsigned)frames);
}
