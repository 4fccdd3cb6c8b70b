#include "screens/editor/grid/waveform.h"

#include "audio/mixer.h"
#include "base/errand.h"

#define BASS_HZ 180.0
#define TREBLE_HZ 5000.0
#define TREBLE_GAIN 2.0
#define HEADROOM 0.5 // Or the limiter would flatten the peaks.
#define BLOCK_FRAMES 8192

typedef struct {
    uint16_t all, bass, treble;
} Peak;

struct Waveform {
    MusicFiles files;
    Heard heard;
    Progress progress;
    Errand errand;
    Peak *peaks;            // One for each ms,
    atomic_size_t measured; // of which this many may be read.
    atomic_int loudest;
};

static void measure(Waveform *waveform, Mixer *mixer, double length_ms)
{
    size_t hz = (size_t)mixer->deck.hz, frames = (size_t)(length_ms * (double)hz / 1000);
    Peak *peaks = waveform->peaks = g_new0(Peak, frames * 1000 / hz + 1);
    int16_t block[BLOCK_FRAMES * CHANNELS];
    double smoothing = 1 - exp(-2 * G_PI * BASS_HZ / (double)hz), bass = 0;
    double quick_smoothing = 1 - exp(-2 * G_PI * TREBLE_HZ / (double)hz), below_treble = 0;
    int loudest = 0;
    for (size_t first = 0; first < frames && !waveform->progress.cancelled; first += BLOCK_FRAMES) {
        size_t count = MIN(BLOCK_FRAMES, frames - first);
        mixer_mix_patiently(mixer, block, count);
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
    double start_ms = waveform->heard.schedule.song_start_ms;
    const Pace plain = {.rate = 1};
    Music music;
    music_load(&music, &waveform->files, (MusicWish){0}, &waveform->progress);
    if (!waveform->progress.cancelled) {
        g_autofree Mixer *mixer = g_new0(Mixer, 1);
        Programme *programme = &mixer->deck.programme;
        mixer->volumes = (Volumes){.master = HEADROOM, .music = 1};
        mixer_set_hz(mixer, music.hz);
        programme_build(programme, &waveform->heard.schedule, &music, NULL, plain);
        mixer_run_up(mixer, start_ms, plain);
        double samples_ms = programme->voices.last_sample_ms - start_ms;
        measure(waveform, mixer, fmin(fmax(music.song_length_ms, samples_ms), LIMIT_AUDIO_MS));
        programme_free(programme);
        mixer_free(mixer);
    }
    music_free(&music);
}

Waveform *waveform_start(const Chart *chart)
{
    Waveform *waveform = g_new0(Waveform, 1);
    waveform->files = music_files_of(chart);
    // A song is what the notes are fitted to, so their own sounds would only mislead.
    if (*chart->audio) {
        g_strfreev(waveform->files.samples);
        waveform->files.samples = g_new0(char *, 1);
        waveform->heard.schedule =
            (Schedule){.has_song = true, .song_start_ms = chart->audio_offset_ms};
    } else {
        heard_list_music(&waveform->heard, chart);
    }
    errand_start(&waveform->errand, "waveform", read_and_measure, waveform);
    return waveform;
}

void waveform_free(Waveform *waveform)
{
    if (!waveform)
        return;
    waveform->progress.cancelled = true;
    errand_wait(&waveform->errand);
    music_files_free(&waveform->files);
    heard_free(&waveform->heard);
    g_free(waveform->peaks);
    g_free(waveform);
}

bool waveform_is_of(const Waveform *waveform, const Chart *chart)
{
    return waveform && g_str_equal(waveform->files.song, chart->audio);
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
