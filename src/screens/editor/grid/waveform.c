#include "screens/editor/grid/waveform.h"

#include "audio/decoder.h"
#include "base/errand.h"
#include "formats/media.h"

#define BASS_HZ 180.0
#define TREBLE_HZ 5000.0
#define TREBLE_GAIN 2.0
#define BLOCK_FRAMES 8192

typedef struct {
    uint16_t all, bass, treble;
} Peak;

struct Waveform {
    char *path, *member, *name;
    Errand errand;
    Peak *peaks;            // One for each ms,
    atomic_size_t measured; // of which this many may be read.
    atomic_int loudest;
    atomic_bool stop;
};

static void measure(Waveform *waveform, Decoder *decoder)
{
    size_t frames = decoder_frames(decoder), hz = (size_t)decoder_hz(decoder);
    Peak *peaks = waveform->peaks = g_new0(Peak, frames * 1000 / hz + 1);
    int16_t block[BLOCK_FRAMES * CHANNELS];
    double smoothing = 1 - exp(-2 * G_PI * BASS_HZ / (double)hz), bass = 0;
    double quick_smoothing = 1 - exp(-2 * G_PI * TREBLE_HZ / (double)hz), below_treble = 0;
    int loudest = 0;
    for (size_t first = 0; first < frames && !atomic_load(&waveform->stop); first += BLOCK_FRAMES) {
        size_t count = MIN(BLOCK_FRAMES, frames - first);
        decoder_read(decoder, first, block, count);
        for (size_t i = 0; i < count; i++) {
            int left = block[CHANNELS * i], right = block[CHANNELS * i + 1];
            int level = MAX(abs(left), abs(right));
            double middle = (left + right) / 2.0 + 1e-3; // Never denormal.
            bass += smoothing * (middle - bass);
            below_treble += quick_smoothing * (middle - below_treble);
            Peak *peak = &peaks[(first + i) * 1000 / hz];
            peak->all = (uint16_t)MAX(peak->all, level);
            peak->bass = (uint16_t)MAX(peak->bass, fabs(bass));
            peak->treble = (uint16_t)MAX(peak->treble, fabs(middle - below_treble));
            loudest = MAX(loudest, level);
        }
        atomic_store(&waveform->loudest, loudest);
        atomic_store(&waveform->measured, (first + count) * 1000 / hz);
    }
}

static void read_and_measure(void *data)
{
    Waveform *waveform = data;
    MediaRef song = {MEDIA_AUDIO, waveform->path, waveform->member, waveform->name};
    Bytes file = {0};
    Error unused;
    Decoder *decoder = media_read(song, &file, &unused) ? decoder_open_bytes(file, &unused) : NULL;
    if (decoder) {
        measure(waveform, decoder);
        decoder_close(decoder);
    }
    bytes_free(&file);
}

Waveform *waveform_start(const Chart *chart)
{
    Waveform *waveform = g_new0(Waveform, 1);
    waveform->path = g_strdup(chart->path);
    waveform->member = g_strdup(chart->member);
    waveform->name = g_strdup(chart->audio);
    errand_start(&waveform->errand, "waveform", read_and_measure, waveform);
    return waveform;
}

void waveform_free(Waveform *waveform)
{
    if (!waveform)
        return;
    atomic_store(&waveform->stop, true);
    errand_wait(&waveform->errand);
    g_free(waveform->path);
    g_free(waveform->member);
    g_free(waveform->name);
    g_free(waveform->peaks);
    g_free(waveform);
}

bool waveform_is_of(const Waveform *waveform, const Chart *chart)
{
    return waveform && g_str_equal(waveform->name, chart->audio);
}

bool waveform_is_growing(const Waveform *waveform)
{
    return !errand_is_done(&waveform->errand);
}

Loudness waveform_peak(const Waveform *waveform, Range ms)
{
    double measured = (double)atomic_load(&waveform->measured);
    size_t end = (size_t)CLAMP(ceil(ms.high), 0, measured);
    Loudness peak = {0};
    for (size_t i = (size_t)CLAMP(floor(ms.low), 0, measured); i < end; i++)
        peak = (Loudness){MAX(peak.all, waveform->peaks[i].all),
                          MAX(peak.bass, waveform->peaks[i].bass),
                          MAX(peak.treble, waveform->peaks[i].treble)};
    double loudest = fmax(1, atomic_load(&waveform->loudest));
    return (Loudness){peak.all / loudest, fmin(peak.bass, peak.all) / loudest,
                      fmin(TREBLE_GAIN * peak.treble, peak.all) / loudest};
}

double waveform_level(const Waveform *waveform, Range ms)
{
    double measured = (double)atomic_load(&waveform->measured), sum = 0;
    size_t end = (size_t)CLAMP(ceil(ms.high), 0, measured);
    for (size_t i = (size_t)CLAMP(floor(ms.low), 0, measured); i < end; i++)
        sum += waveform->peaks[i].all;
    return sum / fmax(1, ms.high - ms.low) / fmax(1, atomic_load(&waveform->loudest));
}
