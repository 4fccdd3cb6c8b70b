#include "audio/decoder.h"

#include <math.h>
#include <ogg/ogg.h>

#include "support/sounds.h"
#include "support/testing.h"

static const char *const NAMES[] = {"a.ogg", "a.mp3", "a.opus", "a.flac", "a.wav"};

static Bytes take_file(char *folder, const char *path)
{
    Bytes file = test_read_bytes(path);
    test_remove_folder(folder);
    return file;
}

// What ffmpeg makes of one of its own signals, with one option for the output.
static Bytes make(const char *name, const char *signal, const char *option, const char *value)
{
    char *folder = test_make_folder();
    g_autofree char *path = g_build_filename(folder, name, NULL);
    run_ffmpeg("-f", "lavfi", "-i", signal, option, value, path);
    return take_file(folder, path);
}

// A soft tone with a burst on each second.
static Bytes encode_with(const char *name, int hz, int seconds, const char *option,
                         const char *value)
{
    Sound sound = test_tone(hz, seconds * 1000.0, 440, 0.05);
    for (int second = 1; second < seconds; second++)
        test_add_burst(&sound, (size_t)second * (size_t)hz);
    char *folder = test_make_folder();
    g_autofree char *plain = g_build_filename(folder, "plain.wav", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    test_write_wav(folder, "plain.wav", sound);
    run_ffmpeg("-i", plain, option, value, path);
    return take_file(folder, path);
}

static Bytes encode(const char *name, int hz, int seconds)
{
    return encode_with(name, hz, seconds, "-ac", "2");
}

// Takes the file.
static Sound decode(Bytes file, int hz)
{
    Error err;
    Sound sound;
    assert_ok(test_decode(file, hz, &sound, &err), &err);
    bytes_free(&file);
    return sound;
}

static Decoder *open_decoder(Bytes file)
{
    Error err;
    Decoder *decoder = decoder_open_bytes(file, &err);
    assert_ok(decoder, &err);
    return decoder;
}

static double damage_ms(Bytes file)
{
    Decoder *decoder = open_decoder(file);
    double ms = decoder_search_for_damage_ms(decoder);
    decoder_close(decoder);
    return ms;
}

static int64_t burst_lateness(const Sound *sound, int second)
{
    int64_t due = (int64_t)second * sound->hz;
    return test_find_burst(sound, due, 2000) - due;
}

static void assert_bursts_exact(Bytes file, int hz, int seconds)
{
    require(isnan(damage_ms(file)));
    Sound sound = decode(file, hz);
    assert_near(sound_length_ms(&sound), seconds * 1000.0, 1);
    assert_int_equal(burst_lateness(&sound, 1), 0);
    assert_int_equal(burst_lateness(&sound, seconds - 1), 0);
    g_free(sound.samples);
}

TEST(every_format_decodes_to_the_sample)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_bursts_exact(encode(NAMES[i], 48000, 3), 0, 3);
        // Opus has no 44.1 kHz.
        if (!g_str_has_suffix(NAMES[i], ".opus"))
            assert_bursts_exact(encode(NAMES[i], 44100, 3), 0, 3);
    }
    assert_bursts_exact(encode("a.m4a", 44100, 3), 0, 3);
}

TEST(ten_minutes_end_with_no_drift)
{
    assert_bursts_exact(encode_with("a.mp3", 44100, 600, "-compression_level", "9"), 0, 600);
}

TEST(a_file_that_must_be_resampled_is_neither_shifted_nor_drifts)
{
    Bytes file = encode("a.wav", 32000, 30);
    Sound up = decode(file, 48000);
    Sound original = test_silence(32000, 3000);
    test_add_burst(&original, 32000);
    for (int64_t frame = 0; frame < 200; frame += 2)
        for (int64_t second = 1; second < 30; second += 28)
            assert_near(sound_sample(&up, second * 48000 + 60 + frame * 3 / 2, 0),
                        sound_sample(&original, 32040 + frame, 0) +
                            0.05 * sin(2 * M_PI * 440 * (double)(40 + frame) / 32000),
                        0.01);
    g_free(up.samples);
    g_free(original.samples);
}

static void assert_seeks_exact(Bytes file, int hz)
{
    enum { FRAMES = 3000 };
    Decoder *decoder = open_decoder(file);
    decoder_set_hz(decoder, hz);
    size_t length = decoder_frames(decoder);
    g_autofree int16_t *whole = g_new(int16_t, (length + FRAMES) * CHANNELS);
    decoder_read(decoder, 0, whole, length + FRAMES);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 8; i++) {
        size_t first = i == 7 ? 0 : (size_t)g_rand_int_range(random, 0, (int)length);
        int16_t part[FRAMES * CHANNELS];
        decoder_read(decoder, first, part, FRAMES);
        for (size_t j = 0; j < G_N_ELEMENTS(part); j++)
            assert_near(part[j], whole[first * CHANNELS + j], 1);
    }
    decoder_close(decoder);
    bytes_free(&file);
}

TEST(any_part_is_the_same_as_in_the_whole)
{
    const char *noise = "anoisesrc=r=48000:d=12:a=0.3:seed=1";
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_seeks_exact(make(NAMES[i], noise, "-ac", "2"), 48000);
    assert_seeks_exact(make("a.mp3", noise, "-write_xing", "0"), 44100);
    assert_seeks_exact(make("a.m4a", noise, "-aac_pns", "0"), 48000);
}

static Bytes prefixed(const char *prefix, size_t size, Bytes file)
{
    GString *whole = g_string_new_len(prefix, (gssize)size);
    g_string_append_len(whole, file.data, (gssize)file.size);
    bytes_free(&file);
    size = whole->len;
    return (Bytes){g_string_free(whole, false), size};
}

TEST(any_format_may_follow_a_tag_and_an_mp3_padding)
{
    const char tag[30] = "ID3\3\0\0\0\0\0\24", padding[300] = "";
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_bursts_exact(prefixed(tag, sizeof tag, encode(NAMES[i], 48000, 3)), 0, 3);
    assert_bursts_exact(prefixed(padding, sizeof padding, encode("a.mp3", 44100, 3)), 0, 3);
}

TEST(odd_but_ordinary_files_give_their_tone)
{
    const char *const kinds[][3] = {
        {"a.wav", "-c:a", "pcm_f64le"},  {"a.wav", "-c:a", "pcm_u8"}, {"a.wav", "-c:a", "adpcm_ms"},
        {"a.wav", "-c:a", "libmp3lame"}, {"a.wav", "-c:a", "mp2"},    {"a.mp2", "-ac", "2"},
        {"a.mp2", "-ar", "22050"},       {"a.aac", "-ac", "2"},       {"a.webm", "-ac", "2"},
        {"a.aiff", "-ac", "1"},          {"a.ogg", "-ac", "6"},       {"a.wav", "-ac", "6"},
        {"a.mp3", "-ar", "8000"},        {"a.oga", "-c:a", "flac"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Bytes file = make(kinds[i][0], "sine=440:d=1", kinds[i][1], kinds[i][2]);
        bool whole = isnan(damage_ms(file));
        Sound sound = decode(file, 48000);
        if (!whole || test_tone_level(&sound, 300, 500, 440) < 0.015)
            fail_test("%s with %s %s", kinds[i][0], kinds[i][1], kinds[i][2]);
        g_free(sound.samples);
    }
}

TEST(without_ffmpeg_aac_says_what_to_install)
{
    Bytes file = make("a.m4a", "sine=440:d=1", "-ac", "2");
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", "/none-such", true);
    Error err;
    Decoder *decoder = decoder_open_bytes(file, &err);
    g_setenv("PATH", path, true);
    assert_null(decoder);
    assert_contains(err.message, "apt install ffmpeg");
    bytes_free(&file);
}

typedef enum { FLIP_A_BIT, ZERO_A_STRETCH, SCRAMBLE_A_STRETCH, REMOVE_A_STRETCH } Harm;

static Bytes harmed(Bytes file, Harm harm)
{
    char *at = file.data + file.size * 2 / 5;
    size_t size = file.size / 40;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    if (harm == FLIP_A_BIT)
        *at ^= 4;
    for (size_t i = 0; i < size && (harm == ZERO_A_STRETCH || harm == SCRAMBLE_A_STRETCH); i++)
        at[i] = (char)(harm == ZERO_A_STRETCH ? 0 : g_rand_int(random));
    if (harm == REMOVE_A_STRETCH) {
        file.size -= size;
        memmove(at, at + size, file.size - (size_t)(at - file.data));
    }
    return file;
}

// The tone is heard on either side of a short silence, and the bursts keep their times.
static void assert_only_the_damage_is_lost(Bytes file, int64_t lateness)
{
    assert_near(damage_ms(file), 3500, 1600);
    Decoder *decoder = open_decoder(file);
    Sound after_seek = test_silence(48000, 10000);
    const size_t second = 48000;
    decoder_read(decoder, 6 * second, after_seek.samples + 6 * second * CHANNELS, 3 * second);
    assert_int_equal(burst_lateness(&after_seek, 7), lateness);
    g_free(after_seek.samples);
    decoder_close(decoder);

    Sound sound = decode(file, 0);
    assert_int_equal(burst_lateness(&sound, 1), lateness);
    assert_int_equal(burst_lateness(&sound, 7), lateness);
    assert_int_equal(burst_lateness(&sound, 9), lateness);
    int silent_ms = 0;
    for (int ms = 100; ms < 9900; ms += 25)
        silent_ms += test_tone_level(&sound, ms, 25, 440) < 0.02 ? 25 : 0;
    assert_in_range(silent_ms, 25, 2200); // An Ogg page holds a second, and two may be hit.
    g_free(sound.samples);
}

TEST(damage_silences_only_what_was_lost)
{
    const char *const names[] = {"a.ogg", "a.opus", "a.flac", "a.mp3"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Bytes file = encode(names[i], 48000, 10);
        // An MP3 has no checksums, so a flipped bit is only a blemish.
        for (Harm harm = i == 3 ? ZERO_A_STRETCH : FLIP_A_BIT; harm <= REMOVE_A_STRETCH; harm++)
            assert_only_the_damage_is_lost(
                harmed((Bytes){g_memdup2(file.data, file.size), file.size}, harm), 0);
        bytes_free(&file);
    }
    assert_only_the_damage_is_lost(
        harmed(encode_with("a.mp3", 48000, 10, "-q:a", "4"), ZERO_A_STRETCH), 0);
    // With no tag, nothing says how many frames there were, nor what delay to drop.
    assert_only_the_damage_is_lost(
        harmed(encode_with("a.mp3", 48000, 10, "-write_xing", "0"), SCRAMBLE_A_STRETCH), 1105);
}

static void assert_refused(Bytes file, const char *cause)
{
    Error err;
    assert_null(decoder_open_bytes(file, &err));
    assert_contains(err.message, cause);
}

TEST(over_an_hour_is_refused_before_decoding)
{
    // Written to a pipe, a FLAC does not state its length.
    const char *const seekable[] = {"-1", "0"};
    for (size_t i = 0; i < G_N_ELEMENTS(seekable); i++) {
        Bytes file = make("a.flac", "anullsrc=r=1000:cl=mono:d=3601", "-seekable", seekable[i]);
        assert_refused(file, "limit of 1 hour");
        bytes_free(&file);
    }
}

TEST(an_hour_is_not_refused_for_its_padding)
{
    Bytes file = make("a.flac", "anullsrc=r=1000:cl=mono:d=3600.1", "-seekable", "0");
    Error err;
    Decoder *decoder = decoder_open_bytes(file, &err);
    assert_ok(decoder, &err);
    assert_near(decoder_length_ms(decoder), 3600100, 0);
    decoder_close(decoder);
    bytes_free(&file);
}

TEST(aac_is_measured_to_its_end_in_any_container_whole_or_cut_short)
{
    const char *const kinds[][3] = {
        {"a.aac", "-c:a", "aac"}, {"a.mkv", "-c:a", "aac"}, {"a.m4a", "-movflags", "faststart"}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        const char *const *kind = kinds[i / 2];
        Bytes file = make(kind[0], "anoisesrc=r=48000:d=8", kind[1], kind[2]);
        size_t parts = i % 2 + 1;
        Error err;
        Decoder *decoder = decoder_open_bytes((Bytes){file.data, file.size / parts}, &err);
        assert_ok(decoder, &err);
        assert_near(decoder_length_ms(decoder), 8000.0 / (double)parts, parts == 1 ? 45 : 400);
        decoder_close(decoder);
        bytes_free(&file);
    }
}

// Joined Ogg streams must have numbers of their own.
static void renumber_ogg(Bytes file, unsigned char number)
{
    enum { SERIAL_AT = 14, SEGMENTS_AT = 26 };
    unsigned char *at = (unsigned char *)file.data, *end = at + file.size;
    while (at < end && memcmp(at, "OggS", 4) == 0) {
        ogg_page page = {at, SEGMENTS_AT + 1 + at[SEGMENTS_AT], NULL, 0};
        for (long i = SEGMENTS_AT + 1; i < page.header_len; i++)
            page.body_len += at[i];
        page.body = at + page.header_len;
        at[SERIAL_AT] = number;
        ogg_page_checksum_set(&page);
        at = page.body + page.body_len;
    }
}

TEST(so_are_short_files_joined_into_over_an_hour)
{
    const char *const names[] = {"a.ogg", "a.opus", "a.mp3"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Bytes part = make(names[i], "anullsrc=r=8000:cl=mono:d=61", "-ac", "1");
        Bytes whole = {0};
        for (unsigned char copy = 0; copy < 60; copy++) {
            renumber_ogg(part, copy);
            whole = prefixed(part.data, part.size, whole);
        }
        assert_refused(whole, "limit of 1 hour");
        bytes_free(&whole);
        bytes_free(&part);
    }
}

TEST(what_is_not_audio_is_refused)
{
    char *const texts[] = {"", "hello", "ID3", "OggS and no more", "RIFF....WAVE", "\xFF\xFB\x90"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_refused((Bytes){texts[i], strlen(texts[i])},
                       "holds no Ogg Vorbis, Opus, MP3, FLAC or WAV audio");
}

TEST(a_file_cut_short_plays_in_time_as_far_as_it_goes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        Bytes file = encode(NAMES[i], 48000, 8);
        file.size = file.size * 2 / 3;
        Sound sound = decode(file, 0);
        assert_int_equal(burst_lateness(&sound, 2), 0);
        assert_near(test_tone_level(&sound, 2500, 100, 440), 0.05, 0.01);
        assert_near(test_tone_level(&sound, 6500, 100, 440), 0, 0);
        g_free(sound.samples);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_decodes_to_the_sample),
        cmocka_unit_test(ten_minutes_end_with_no_drift),
        cmocka_unit_test(a_file_that_must_be_resampled_is_neither_shifted_nor_drifts),
        cmocka_unit_test(any_part_is_the_same_as_in_the_whole),
        cmocka_unit_test(any_format_may_follow_a_tag_and_an_mp3_padding),
        cmocka_unit_test(odd_but_ordinary_files_give_their_tone),
        cmocka_unit_test(without_ffmpeg_aac_says_what_to_install),
        cmocka_unit_test(damage_silences_only_what_was_lost),
        cmocka_unit_test(over_an_hour_is_refused_before_decoding),
        cmocka_unit_test(an_hour_is_not_refused_for_its_padding),
        cmocka_unit_test(aac_is_measured_to_its_end_in_any_container_whole_or_cut_short),
        cmocka_unit_test(so_are_short_files_joined_into_over_an_hour),
        cmocka_unit_test(what_is_not_audio_is_refused),
        cmocka_unit_test(a_file_cut_short_plays_in_time_as_far_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
