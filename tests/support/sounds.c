#include "support/sounds.h"

#include <math.h>

#include "base/array.h"
#include "support/testing.h"

enum { BURST_FRAMES = 256, BUFFER_FRAMES = 512 };

Sound test_silence(int hz, double length_ms)
{
    size_t frames = (size_t)llround(length_ms * hz / 1000);
    return (Sound){g_new0(int16_t, frames * CHANNELS), frames, hz};
}

Sound test_tone(int hz, double length_ms, double tone_hz, double level)
{
    Sound sound = test_silence(hz, length_ms);
    for (size_t i = 0; i < sound.frames; i++)
        sound.samples[i * CHANNELS] = sound.samples[i * CHANNELS + 1] =
            (int16_t)(level * INT16_MAX * sin(2 * M_PI * tone_hz * (double)i / hz));
    return sound;
}

// A falling sweep: it matches itself at one shift only, and survives lossy codecs.
static double burst_at(int64_t frame)
{
    double left = 1 - (double)frame / BURST_FRAMES;
    return 0.5 * left * cos(0.5 * BURST_FRAMES * (1 - left * left));
}

void test_add_burst(Sound *sound, size_t frame)
{
    int16_t *sample = sound->samples + frame * CHANNELS;
    for (int i = 0; i < BURST_FRAMES; i++)
        for (int channel = 0; channel < CHANNELS; channel++, sample++)
            *sample = (int16_t)(*sample + burst_at(i) * INT16_MAX);
}

int64_t test_find_burst(const Sound *sound, int64_t guess, int64_t reach)
{
    double burst[BURST_FRAMES];
    for (int i = 0; i < BURST_FRAMES; i++)
        burst[i] = burst_at(i);
    int64_t best = -1;
    double best_match = 0;
    for (int64_t frame = guess - reach; frame <= guess + reach; frame++) {
        double match = 0;
        for (int i = 0; i < BURST_FRAMES; i++)
            match += burst[i] * sound_sample(sound, frame + i, 0);
        if (match > best_match) {
            best_match = match;
            best = frame;
        }
    }
    return best;
}

void test_run_ffmpeg(const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "ffmpeg", "-nostdin", "-y", "-v", "error", NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    int status = -1;
    g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL);
    if (status != 0)
        fail_test("ffmpeg failed, or is not installed");
}

void test_write_sound(const Sound *sound, const char *path)
{
    char *folder = test_make_folder();
    g_autofree char *raw = g_build_filename(folder, "raw", NULL);
    g_autofree char *hz = g_strdup_printf("%d", sound->hz);
    require(g_file_set_contents_full(raw, (const char *)sound->samples,
                                     (gssize)(sound->frames * CHANNELS * sizeof(int16_t)),
                                     G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    run_ffmpeg("-f", "s16le", "-ac", "2", "-ar", hz, "-i", raw, path);
    test_remove_folder(folder);
}

Bytes test_read_bytes(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, 256 * MIB, &bytes, &err), &err);
    return bytes;
}

Sound test_read_sound(const char *path, int hz)
{
    char *folder = test_make_folder();
    g_autofree char *raw = g_build_filename(folder, "raw", NULL);
    g_autofree char *hz_text = g_strdup_printf("%d", hz);
    run_ffmpeg("-i", path, "-f", "s16le", "-ac", "2", "-ar", hz_text, raw);
    Bytes bytes = test_read_bytes(raw);
    test_remove_folder(folder);
    return (Sound){(int16_t *)bytes.data, bytes.size / (CHANNELS * sizeof(int16_t)), hz};
}

void test_open_mixer(Mixer *mixer, Sound song, Sound effect)
{
    *mixer = (Mixer){.volumes = {1, 1, 1}};
    mixer_set_output(mixer, song.hz, (Sound[EFFECT_COUNT]){effect, effect});
    mixer_set_song(mixer, song);
}

Sound test_mix(Mixer *mixer, double length_ms)
{
    Sound out = test_silence(mixer->hz, length_ms);
    for (size_t done = 0; done < out.frames; done += BUFFER_FRAMES)
        mixer_mix(mixer, out.samples + done * CHANNELS, MIN(BUFFER_FRAMES, out.frames - done));
    return out;
}

typedef ARRAY(double) Numbers;

// For each ms: how much louder the treble is in the next 3 ms than in the 12 before.
static Numbers attack_strengths(const Sound *sound)
{
    enum { BEFORE = 12, AFTER = 3 };
    size_t length_ms = sound->frames * 1000 / (size_t)sound->hz;
    double *energy = g_new0(double, length_ms + 1);
    for (int64_t i = 0; i < (int64_t)sound->frames; i++) {
        double change = sound_sample(sound, i, 0) - sound_sample(sound, i - 1, 0);
        energy[i * 1000 / sound->hz] += change * change;
    }
    Numbers strengths = {0};
    for (size_t ms = 0; ms + AFTER < length_ms; ms++) {
        double before = 1e-4;
        double after = 0;
        for (size_t i = 1; i <= MIN(ms, BEFORE); i++)
            before += energy[ms - i] / BEFORE;
        for (size_t i = 0; i < AFTER; i++)
            after += energy[ms + i] / AFTER;
        ARRAY_PUSH(&strengths, after / before);
    }
    g_free(energy);
    return strengths;
}

static size_t strongest_near(const Numbers *strengths, size_t ms, size_t reach_ms)
{
    size_t best = ms;
    for (size_t i = ms - reach_ms; i <= ms + reach_ms; i++)
        if (strengths->items[i] > strengths->items[best])
            best = i;
    return best;
}

static double take_median(Numbers *numbers)
{
    require(numbers->count > 0);
    ARRAY_SORT(numbers, compare_leading_double);
    double median = numbers->items[numbers->count / 2];
    ARRAY_FREE(numbers);
    return median;
}

OnsetError test_onset_error(Sound song, Pace pace)
{
    enum { MARGIN_MS = 300, ALONE_MS = 80, SEARCH_MS = 40, CLEAR_ATTACK = 8 };
    Mixer mixer;
    test_open_mixer(&mixer, song, (Sound){0});
    mixer_play(&mixer, 0, pace);
    Sound played = test_mix(&mixer, (double)song.frames * 1000 / song.hz / pace.rate);
    Numbers wanted = attack_strengths(&song);
    Numbers heard = attack_strengths(&played);
    Numbers errors = {0};
    Numbers sizes = {0};
    for (size_t ms = MARGIN_MS; ms + MARGIN_MS < wanted.count; ms++) {
        if (wanted.items[ms] < CLEAR_ATTACK || strongest_near(&wanted, ms, ALONE_MS) != ms)
            continue;
        double due_ms = (double)ms / pace.rate;
        double error_ms = (double)strongest_near(&heard, (size_t)due_ms, SEARCH_MS) - due_ms;
        ARRAY_PUSH(&errors, error_ms);
        ARRAY_PUSH(&sizes, fabs(error_ms));
    }
    ARRAY_FREE(&wanted);
    ARRAY_FREE(&heard);
    g_free(played.samples);
    mixer_free(&mixer);
    size_t count = errors.count;
    return (OnsetError){count, take_median(&sizes), take_median(&errors)};
}

int test_onset_lag_ms(const Sound *sound, const double *times_ms, size_t count, int reach_ms)
{
    Numbers strengths = attack_strengths(sound);
    int best_ms = 0;
    double best_total = 0;
    for (int lag_ms = -reach_ms; lag_ms <= reach_ms; lag_ms++) {
        double total = 0;
        for (size_t i = 0; i < count; i++) {
            size_t ms = (size_t)lround(times_ms[i] + lag_ms);
            require(ms < strengths.count);
            total += log1p(strengths.items[ms]);
        }
        if (total > best_total) {
            best_total = total;
            best_ms = lag_ms;
        }
    }
    ARRAY_FREE(&strengths);
    require(best_total > 0);
    return best_ms;
}
