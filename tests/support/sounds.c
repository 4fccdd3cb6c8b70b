#include "support/sounds.h"

#include <math.h>

#include "audio/decoder.h"
#include "base/array.h"
#include "support/testing.h"

enum { BURST_FRAMES = 256 };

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

Sound test_level(int hz, double length_ms, int16_t level)
{
    Sound sound = test_silence(hz, length_ms);
    for (size_t i = 0; i < sound.frames * CHANNELS; i++)
        sound.samples[i] = level;
    return sound;
}

double test_tone_level(const Sound *sound, double from_ms, double length_ms, double tone_hz)
{
    int64_t first = llround(from_ms * sound->hz / 1000);
    int64_t frames = llround(length_ms * sound->hz / 1000);
    double sine = 0, cosine = 0;
    for (int64_t i = first; i < first + frames; i++) {
        double angle = 2 * M_PI * tone_hz * (double)i / sound->hz;
        sine += sin(angle) * sound_sample(sound, i, 0);
        cosine += cos(angle) * sound_sample(sound, i, 0);
    }
    return 2 * hypot(sine, cosine) / (double)frames;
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

static Bytes take_as_wav(Sound sound)
{
    uint32_t size = (uint32_t)(sound.frames * CHANNELS * sizeof(int16_t)), hz = (uint32_t)sound.hz;
    uint32_t header[] = {0,      36 + size,    0, 0,   16, 1 | CHANNELS << 16, hz,
                         hz * 4, 4 | 16 << 16, 0, size};
    memcpy(&header[0], "RIFF", 4);
    memcpy(&header[2], "WAVEfmt ", 8);
    memcpy(&header[9], "data", 4);
    GString *file = g_string_new_len((const char *)header, sizeof header);
    g_string_append_len(file, (const char *)sound.samples, size);
    g_free(sound.samples);
    return (Bytes){g_string_free(file, false), sizeof header + size};
}

void test_write_wav(const char *folder, const char *name, Sound sound)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    Bytes file = take_as_wav(sound);
    require(g_file_set_contents_full(path, file.data, (gssize)file.size, G_FILE_SET_CONTENTS_NONE,
                                     0600, NULL));
    bytes_free(&file);
}

Bytes test_read_bytes(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, 256 * MIB, &bytes, &err), &err);
    return bytes;
}

int test_last_recorded(void)
{
    int16_t frame[CHANNELS];
    FILE *file = fopen(g_getenv("SDL_DISKAUDIOFILE"), "rbe");
    require(file);
    bool has_one =
        fseek(file, -(long)sizeof frame, SEEK_END) == 0 && fread(frame, sizeof frame, 1, file) == 1;
    fclose(file);
    return has_one ? frame[0] : 0;
}

bool test_decode(Bytes file, int hz, Sound *sound, Error *err)
{
    Decoder *decoder = decoder_open_bytes(file, err);
    if (!decoder)
        return false;
    if (hz > 0)
        decoder_set_hz(decoder, hz);
    size_t frames = decoder_frames(decoder);
    *sound = (Sound){g_new(int16_t, frames * CHANNELS), frames, decoder_hz(decoder)};
    decoder_read(decoder, 0, sound->samples, frames);
    decoder_close(decoder);
    return true;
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

void band_open(Band *band, Mixer *mixer, Sound song, Sound effect)
{
    *band = (Band){mixer, {.hz = song.hz}, {effect, effect}, {.has_song = true}};
    *mixer = (Mixer){.volumes = {1, 1, 1}};
    mixer_set_hz(mixer, song.hz);
    mixer_set_effects(mixer, band->effects);
    if (song.frames == 0)
        return;
    Error err;
    band->music.song_file = take_as_wav(song);
    Decoder *decoder = decoder_open_bytes(band->music.song_file, &err);
    assert_ok(decoder, &err);
    band->music.song = stream_new(decoder);
}

void band_add_sample(Band *band, Sound sample)
{
    Samples *samples = &band->music.samples;
    size_t index = samples->count++;
    samples->sounds = g_renew(Sound, samples->sounds, samples->count);
    samples->lengths_ms = g_renew(double, samples->lengths_ms, samples->count);
    samples->sounds[index] = sample;
    samples->lengths_ms[index] = sound_length_ms(&sample);
}

void band_close(Band *band)
{
    Samples *samples = &band->music.samples;
    while (samples->count > 0)
        g_free(samples->sounds[--samples->count].samples);
    music_free(&band->music);
    programme_free(&band->mixer->deck.programme);
    mixer_free(band->mixer);
    g_free(band->effects[0].samples);
    ARRAY_FREE(&band->schedule.strikes);
}

void band_schedule(Band *band, Pace pace)
{
    Deck *deck = &band->mixer->deck;
    deck_stop(deck);
    programme_free(&deck->programme);
    programme_build(&deck->programme, &band->schedule, &band->music, band->effects, pace);
}

void band_play(Band *band, double from_ms, Pace pace)
{
    band_schedule(band, pace);
    deck_play(&band->mixer->deck, from_ms, pace);
}

Sound band_mix(Band *band, double length_ms)
{
    Sound out = test_silence(band->music.hz, length_ms);
    mixer_mix_patiently(band->mixer, out.samples, out.frames);
    return out;
}

Sound band_render(Band *band, double from_ms, double length_ms, Pace pace)
{
    band_schedule(band, pace);
    mixer_run_up(band->mixer, from_ms, pace);
    return band_mix(band, length_ms);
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
    Band band;
    Sound copy = {g_memdup2(song.samples, song.frames * CHANNELS * sizeof(int16_t)), song.frames,
                  song.hz};
    band_open(&band, &mixer, copy, (Sound){0});
    Sound played = band_render(&band, 0, sound_length_ms(&song) / pace.rate, pace);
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
    band_close(&band);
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
