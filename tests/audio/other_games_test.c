// Other games' charts against their music, as this game decodes and mixes it.
#include "support/disk.h"
#include "support/imports.h"
#include "support/sounds.h"

enum { LAME_DELAY = 576, DECODER_DELAY = 529, MP3_FRAME = 1152, REACH = 4000 };

// What is heard from song time 0 on.
static Sound hear(const Chart *chart, double length_ms)
{
    Mixer mixer;
    Band band;
    Music music;
    MusicFiles files = music_files_of(chart);
    music_load(&music, &files, (MusicWish){0}, &(Progress){0});
    assert_ok(music.song, &music.song_problem);
    band_open(&band, &mixer, (Sound){.hz = music.hz}, (Sound){0});
    band.music = music;
    band.schedule.song_start_ms = chart->audio_offset_ms;
    Sound heard = band_render(&band, 0, length_ms, (Pace){.rate = 1});
    band_close(&band);
    music_files_free(&files);
    return heard;
}

typedef struct {
    const char *option, *value; // For ffmpeg.
    // Time 0 in each game, counted from the first sample of the first frame of music.
    int osu_zero, stepmania_zero;
} Encoding;

static const Encoding ENCODINGS[] = {
    {"-b:a", "128k", LAME_DELAY + DECODER_DELAY, -MP3_FRAME}, // An Info tag.
    {"-q:a", "2", LAME_DELAY + DECODER_DELAY, 0},             // A Xing tag.
    {"-write_xing", "0", 0, 0},
};

// Writes click.mp3, and returns where the click is for a decoder that trims nothing.
static int64_t write_click(const char *folder, const Encoding *encoding, int hz)
{
    g_autofree char *plain = g_build_filename(folder, "plain.wav", NULL);
    g_autofree char *mp3 = g_build_filename(folder, "click.mp3", NULL);
    Sound sound = test_silence(hz, 2000);
    test_add_burst(&sound, (size_t)hz);
    test_write_sound(&sound, plain);
    g_free(sound.samples);
    // An ID3 tag as long as a small cover's comes before the first frame.
    g_autofree char *filling = g_strnfill(50000, 'x');
    g_autofree char *comment = g_strconcat("comment=", filling, NULL);
    run_ffmpeg("-i", plain, "-metadata", comment, encoding->option, encoding->value, mp3);

    run_ffmpeg("-flags2", "+skip_manual", "-i", mp3, plain);
    sound = test_read_sound(plain, hz);
    int64_t frame = test_find_burst(&sound, hz, REACH);
    g_free(sound.samples);
    assert_int_equal(frame, hz + LAME_DELAY + DECODER_DELAY);
    return frame;
}

static void assert_note_on_click(const char *folder, const char *name, char *text, int hz)
{
    g_autofree char *path = test_write_file(folder, name, text);
    g_free(text);
    const Chart *chart = test_import_file(path)->items;
    Sound heard = hear(chart, 2000);
    double click_ms = (double)test_find_burst(&heard, hz, REACH) * 1000 / hz;
    g_free(heard.samples);
    assert_near(click_ms, chart->first_ms, 0.03); // About one sample.
}

static void a_note_on_a_click_in_its_own_game_is_on_it_here(void **state)
{
    for (int hz = 44100; hz <= 48000; hz += 3900) {
        for (const Encoding *mp3 = ENCODINGS; mp3 < ENCODINGS + G_N_ELEMENTS(ENCODINGS); mp3++) {
            int64_t click = write_click(*state, mp3, hz);
            double osu_ms = (double)(click - mp3->osu_zero) * 1000 / hz;
            double stepmania_s = (double)(click - mp3->stepmania_zero) / hz;
            assert_note_on_click(
                *state, "a.osu",
                g_strdup_printf("Mode:3\nAudioFilename:click.mp3\n[HitObjects]\n0,0,%f,1,0",
                                osu_ms),
                hz);
            assert_note_on_click(
                *state, "a.sm",
                g_strdup_printf("#MUSIC:click.mp3;#OFFSET:%f;#NOTES:dance-single:::::1;",
                                -stepmania_s),
                hz);
        }
    }
}

TEST(a_real_song_has_its_notes_on_its_onsets)
{
    g_autofree char *folder = test_shared_path("corpus/song-folder/Goin' Under");
    const char *names[] = {"Goin' Under.ssc", "Goin' Under.sm"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        const Chart *chart = test_import_file(path)->items;
        Sound heard = hear(chart, chart->last_ms + 1000);
        double *times_ms = g_new(double, chart->notes.count);
        for (size_t note = 0; note < chart->notes.count; note++)
            times_ms[note] = chart->notes.items[note].head.ms;
        int lag_ms = test_onset_lag_ms(&heard, times_ms, chart->notes.count, 60);
        g_free(times_ms);
        g_free(heard.samples);
        print_message("%s: the music's onsets come %d ms after the notes\n", names[i], lag_ms);
        assert_near(lag_ms, 0, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_note_on_a_click_in_its_own_game_is_on_it_here),
        cmocka_unit_test(a_real_song_has_its_notes_on_its_onsets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
