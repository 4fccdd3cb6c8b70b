#include "audio/device.h"

#include "support/sounds.h"
#include "support/testing.h"

static const char *const NAMES[] = {"a.ogg", "a.mp3", "a.opus", "a.flac", "a.wav"};

static Bytes take_file(char *folder, const char *path)
{
    Bytes file = test_read_bytes(path);
    test_remove_folder(folder);
    return file;
}

// Silence, with a burst one second from each end.
static Bytes encode(const char *name, int hz, int seconds)
{
    Sound sound = test_silence(hz, seconds * 1000.0);
    test_add_burst(&sound, (size_t)hz);
    test_add_burst(&sound, sound.frames - (size_t)hz);
    char *folder = test_make_folder();
    g_autofree char *path = g_build_filename(folder, name, NULL);
    test_write_sound(&sound, path);
    g_free(sound.samples);
    return take_file(folder, path);
}

static Sound decode(Bytes file, int seconds)
{
    Error err;
    SoundInfo info;
    assert_ok(sound_probe(file, &info, &err), &err);
    assert_near(info.length_ms, seconds * 1000.0, 1);
    Device device = {.buffer_frames = 512};
    device_open(&device);
    assert_ok(device_tune_to(&device, file, &err), &err);
    Sound sound;
    assert_ok(device_decode(&device, file, &sound, &err), &err);
    device_close(&device);
    bytes_free(&file);
    return sound;
}

static void assert_bursts_exact(Bytes file, int seconds)
{
    Sound sound = decode(file, seconds);
    int64_t last = (int64_t)(seconds - 1) * sound.hz;
    assert_int_equal(test_find_burst(&sound, sound.hz, 2000), sound.hz);
    assert_int_equal(test_find_burst(&sound, last, 2000), last);
    device_free_sound(&sound);
}

TEST(every_format_decodes_to_the_sample)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_bursts_exact(encode(NAMES[i], 48000, 3), 3);
        // Opus has no 44.1 kHz.
        if (!g_str_has_suffix(NAMES[i], ".opus"))
            assert_bursts_exact(encode(NAMES[i], 44100, 3), 3);
    }
}

TEST(ten_minutes_end_with_no_drift)
{
    assert_bursts_exact(encode("a.mp3", 44100, 600), 600);
    assert_bursts_exact(encode("a.flac", 48000, 600), 600);
}

// Fails if SDL was built without libsamplerate.
TEST(a_file_that_must_be_resampled_does_not_drift)
{
    Sound sound = decode(encode("a.ogg", 32000, 60), 60);
    int64_t first = test_find_burst(&sound, sound.hz, 500);
    assert_near((double)first, sound.hz, 96);
    int64_t last = first + (int64_t)58 * sound.hz;
    assert_near((double)test_find_burst(&sound, last, 2000), (double)last, 1);
    device_free_sound(&sound);
}

TEST(an_mp3_may_begin_with_padding)
{
    Bytes plain = encode("a.mp3", 44100, 3);
    Bytes padded = {g_malloc0(plain.size + 301), plain.size + 300};
    memcpy(padded.data + 300, plain.data, plain.size);
    bytes_free(&plain);
    assert_bursts_exact(padded, 3);
}

static void assert_over_the_limit(Bytes file)
{
    Error err;
    SoundInfo info;
    assert_false(sound_probe(file, &info, &err));
    assert_contains(err.message, "limit of 1 hour");
    bytes_free(&file);
}

TEST(over_an_hour_is_refused_before_decoding)
{
    // Written to a pipe, a FLAC does not state its length.
    const char *const seekable[] = {"-1", "0"};
    for (size_t i = 0; i < G_N_ELEMENTS(seekable); i++) {
        char *folder = test_make_folder();
        g_autofree char *path = g_build_filename(folder, "a.flac", NULL);
        run_ffmpeg("-f", "lavfi", "-i", "anullsrc=r=1000:cl=mono:d=3601", "-seekable", seekable[i],
                   path);
        assert_over_the_limit(take_file(folder, path));
    }
}

TEST(so_are_short_files_joined_into_over_an_hour)
{
    const char *const names[] = {"a.ogg", "a.opus", "a.mp3"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        char *folder = test_make_folder();
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        run_ffmpeg("-f", "lavfi", "-i", "anullsrc=r=8000:cl=mono:d=61", path);
        Bytes part = take_file(folder, path);
        GString *whole = g_string_new(NULL);
        for (int copy = 0; copy < 60; copy++)
            g_string_append_len(whole, part.data, (gssize)part.size);
        bytes_free(&part);
        size_t size = whole->len;
        assert_over_the_limit((Bytes){g_string_free(whole, false), size});
    }
}

TEST(what_is_not_audio_is_refused)
{
    char *const texts[] = {"", "hello", "ID3", "OggS and no more", "RIFF....WAVE", "\xFF\xFB\x90"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Error err;
        SoundInfo info;
        assert_false(sound_probe((Bytes){texts[i], strlen(texts[i])}, &info, &err));
        assert_contains(err.message, "holds no Ogg Vorbis, Opus, MP3, FLAC or WAV audio");
    }
}

TEST(a_file_cut_short_plays_as_far_as_it_goes)
{
    Device device = {.buffer_frames = 512};
    device_open(&device);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        char *folder = test_make_folder();
        g_autofree char *path = g_build_filename(folder, NAMES[i], NULL);
        run_ffmpeg("-f", "lavfi", "-i", "anoisesrc=r=48000:d=8", path);
        Bytes file = take_file(folder, path);
        file.size /= 2;
        Error err;
        SoundInfo info;
        Sound sound;
        assert_ok(sound_probe(file, &info, &err), &err);
        assert_ok(device_decode(&device, file, &sound, &err), &err);
        assert_near((double)sound.frames / sound.hz, 4, 1.5);
        device_free_sound(&sound);
        bytes_free(&file);
    }
    device_close(&device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_decodes_to_the_sample),
        cmocka_unit_test(ten_minutes_end_with_no_drift),
        cmocka_unit_test(a_file_that_must_be_resampled_does_not_drift),
        cmocka_unit_test(an_mp3_may_begin_with_padding),
        cmocka_unit_test(over_an_hour_is_refused_before_decoding),
        cmocka_unit_test(so_are_short_files_joined_into_over_an_hour),
        cmocka_unit_test(what_is_not_audio_is_refused),
        cmocka_unit_test(a_file_cut_short_plays_as_far_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
