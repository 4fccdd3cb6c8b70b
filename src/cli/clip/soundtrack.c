#include "cli/clip/soundtrack.h"

#include <math.h>
#include <sndfile.h>

#include "audio/effects.h"
#include "audio/mixer.h"
#include "base/platform_process.h"
#include "cli/command.h"

// Enough, at any rate, for the run-up before the start and the stretcher's reading past the end.
#define MARGIN_MS 1000.0

enum { BUFFER_FRAMES = 4096 };

// The balance that a player starts with. It leaves room for lossy codecs, which overshoot.
static const Volumes VOLUMES = {.master = 0.9, .music = 1, .hits = 0.7};

static bool write_wav(Mixer *mixer, double length_ms, FILE *out, Error *err)
{
    SF_INFO format = {.samplerate = mixer->deck.hz,
                      .channels = CHANNELS,
                      .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *wav = sf_open_fd(fileno(out), SFM_WRITE, &format, false);
    bool written = wav;
    sf_count_t left = llround(length_ms * mixer->deck.hz / 1000);
    for (; written && left > 0 && !platform_interrupted(); left -= BUFFER_FRAMES) {
        int16_t samples[BUFFER_FRAMES * CHANNELS];
        sf_count_t frames = MIN(left, BUFFER_FRAMES);
        mixer_mix_patiently(mixer, samples, (size_t)frames);
        written = sf_writef_short(wav, samples, frames) == frames;
    }
    if (!written || left > 0)
        error_write(err, "the sound cannot be written: %s",
                    written ? "interrupted" : sf_strerror(wav));
    if (wav)
        sf_close(wav);
    return written && left <= 0;
}

static bool mix(const Soundtrack *soundtrack, const Schedule *schedule, const Music *music,
                FILE *out, Error *err)
{
    Pace pace = {.rate = soundtrack->run->setup.rate, .keep_pitch = true};
    Effects *effects = effects_load(music->hz, soundtrack->hit_sound);
    g_autofree Mixer *mixer = g_new0(Mixer, 1);
    mixer->volumes = VOLUMES;
    mixer_set_hz(mixer, music->hz);
    programme_build(&mixer->deck.programme, schedule, music, effects->sounds, pace);
    mixer_run_up(mixer, soundtrack->from_ms, pace);
    bool written = write_wav(mixer, soundtrack->length_ms, out, err);
    programme_free(&mixer->deck.programme);
    mixer_free(mixer);
    effects_free(effects);
    return written;
}

static void warn(const Chart *chart, const Music *music)
{
    Error damage;
    if (*music->song_problem.message || (!*chart->audio && chart->samples.count == 0))
        print_line(stderr, "%s: warning: the clip has no music: %s", chart->path,
                   *chart->audio ? music->song_problem.message : "the chart names no audio");
    if (music->song && !decoder_is_undamaged(stream_damage_ms(music->song), &damage))
        print_line(stderr, "%s: warning: %s: %s", chart->path, chart->audio, damage.message);
    if (*music->samples_problem.message)
        print_line(stderr, "%s: warning: samples: %s", chart->path, music->samples_problem.message);
}

bool soundtrack_write(const Soundtrack *soundtrack, FILE *out, Error *err)
{
    const Run *run = soundtrack->run;
    Heard heard = {0};
    heard_list(&heard, run, (HeardOptions){0}, 0);
    MusicFiles files = music_files_of(run->chart);
    double to_ms = soundtrack->from_ms + soundtrack->length_ms * run->setup.rate;
    MusicWish wish = {0, &heard.schedule, soundtrack->from_ms - MARGIN_MS, to_ms + MARGIN_MS};
    Music music;
    music_load(&music, &files, wish, &(Progress){0});
    bool written = music.over_limit ? error_set(err, "the samples of %s: %s", run->chart->path,
                                                music.samples_problem.message)
                                    : mix(soundtrack, &heard.schedule, &music, out, err);
    if (written)
        warn(run->chart, &music);
    music_free(&music);
    music_files_free(&files);
    heard_free(&heard);
    return written;
}
