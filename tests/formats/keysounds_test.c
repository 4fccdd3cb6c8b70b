// Other games' keysounds. BMS has its own file.
#include "support/imports.h"

#include "support/disk.h"

#define OSU "Mode:3\n[Difficulty]\nCircleSize:4\n"

static const Chart *read_beside(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = test_write_file(folder, name, text);
    return test_import_file(path)->items;
}

TEST(an_osu_note_plays_its_file_at_its_own_volume_or_the_lines)
{
    const Chart *chart = test_import(
        "a.osu", "AudioFilename: virtual\n" OSU
                 "[TimingPoints]\n0,500,4,1,0,40,1,0\n305,-100,4,1,0,2,0,0\n[HitObjects]\n"
                 "0,0,100,1,0,0:0:0:70:a b.wav\n0,0,200,128,0,400:0:0:0:0:held\n"
                 "200,0,300,1,0,0:0:0:0:a b.wav\n0,0,500,1,8,0:0:0:0:\n");
    assert_sounds(chart, "100=a b.wav*0.7 200=held*0.4 300=a b.wav*0.05");
    assert_int_equal(chart->samples.count, 2);
    assert_string_equal(chart->audio, "");
    assert_warnings(chart, "");
}

static void an_osu_set_has_its_own_hit_sounds(void **state)
{
    const char *files[] = {"normal-hitnormal.wav", "soft-hitnormal.ogg", "Soft-HitClap2.MP3",
                           "drum-hitwhistle2.wav", "soft-hitnormal2.wav"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        disk_write(*state, files[i], "");
    const Chart *chart = read_beside(
        *state, "a.osu",
        OSU "[TimingPoints]\n0,500,4,0,1,100,1,0\n50,-100,4,2,2,100,0,0\n90,-100,4,2,0,100,0,0\n"
            "[HitObjects]\n0,0,10,1,0,0:0:0:0:\n0,0,20,1,0,2:0:0:0:\n0,0,30,1,4,0:0:0:0:\n"
            "0,0,45,1,8,0:0:0:0:\n0,0,60,1,3,0:3:0:0:\n0,0,70,1,9,0:0:0:0:own.ogg\n"
            "0,0,100,1,0,0:0:0:0:\n");
    assert_sounds(chart, "10=normal-hitnormal.wav 20=soft-hitnormal.ogg 45=Soft-HitClap2.MP3 "
                         "60=soft-hitnormal2.wav 60=drum-hitwhistle2.wav "
                         "70=own.ogg 70=Soft-HitClap2.MP3");
    assert_warnings(chart, "");
}

static void osu_samples_come_from_the_chart_and_its_storyboard(void **state)
{
    disk_write(*state, "A - B (C).OSB",
               "\xef\xbb\xbf[Events]\r\n5,30,3,\"sb\\x, y.ogg\"\r\nSample,40,Fail,\"boo.wav\"\r\n");
    const char *text = OSU "[Events]\nSample,50,0,\"a.wav\",25\n5,60,1,\"boo.wav\",99\n"
                           "Sample,soon,0,\"a.wav\"\n[HitObjects]\n";
    const Chart *chart = read_beside(*state, "A - B (C) [Hard].osu", text);
    assert_sounds(chart, "~30=sb\\x, y.ogg ~50=a.wav*0.25");
    assert_contains(chart->warnings.items->message, "(1 in all, from line 7, in [Events])");

    disk_write(*state, "A - A (C).osb", "[Events]\n5,10,0,\"other.wav\"\n");
    assert_sounds(read_beside(*state, "A - B (C) [Hard].osu", text),
                  "~30=sb\\x, y.ogg ~50=a.wav*0.25");
}

TEST(quaver_counts_its_samples_from_one)
{
    const Chart *chart = test_import(
        "a.qua", "Mode: Keys4\nTimingPoints: [{Bpm: 60}]\nHitObjects:\n"
                 "- {StartTime: 20, Lane: 1, KeySounds: [{Sample: 3, Volume: 50}, {Sample: 1}]}\n"
                 "- {StartTime: 10, Lane: 2, KeySounds: [{Sample: 4}, {Sample: 3}]}\n"
                 "SoundEffects: [{StartTime: 5.5, Sample: 1, Volume: 30}]\n"
                 "CustomAudioSamples: [{Path: a.wav}, {Path: unused.wav}, {Path: c}]\n");
    assert_sounds(chart, "10=c 20=c*0.5 20=a.wav ~5.5=a.wav*0.3");
    assert_int_equal(chart->samples.count, 2);
    assert_contains(chart->warnings.items->message, "(1 in all, from line 5, in KeySounds)");
}

static void stepmania_counts_from_zero_and_takes_no_keysound_for_the_song(void **state)
{
    disk_write(*state, "a.ogg", "");
    const Chart *chart = read_beside(*state, "a.ssc",
                                     "#BPMS:0=60;#DELAYS:1=0.5;#KEYSOUNDS:a.ogg, keys\\b.ogg;\n"
                                     "#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n"
                                     "2[1]000\n0K[0]01\n3[0]000\n001[2]0\n;");
    assert_sounds(chart, "0=keys\\b.ogg ~1500=a.ogg");
    assert_string_equal(chart->audio, "");
    assert_contains(chart->warnings.items->message, "(1 in all, from line 6, in #NOTES)");
}

TEST(a_malody_sound_with_no_column_plays_by_itself)
{
    const Chart *chart = test_import(
        "a.mc", "{\"meta\": {\"mode_ext\": {\"column\": 4}},"
                "\"time\": [{\"beat\": [0, 0, 1], \"bpm\": 60}], \"note\": ["
                "{\"beat\": [1, 0, 1], \"column\": 0, \"sound\": \"a.ogg\", \"vol\": 80},"
                "{\"beat\": [2, 1, 2], \"sound\": \"b.ogg\"},"
                "{\"beat\": [0, 0, 1], \"sound\": \"song.ogg\", \"type\": 1, \"offset\": 100}]}");
    assert_sounds(chart, "900=a.ogg*0.8 ~2400=b.ogg");
    assert_warnings(chart, "");
}

TEST(the_native_sample_has_every_form)
{
    const Chart *chart = test_import_file("tests/data/every-later-key.json")->items;
    assert_sounds(chart, "1000=keys/c4.wav 1500=kick.ogg*0.8 2000=kick.ogg 2000=keys/c4.wav*2 "
                         "~500=kick.ogg*0.5 ~900=keys/c4.wav");
    require(chart->one_voice && chart->swept_holds && chart->scratch == 1 << 3);
    require(chart->game == GAME_QUAVER && chart->od == 7.5);
    assert_survives_writing(chart);
}

#define NATIVE(keys) "{\"format\": 1, \"lanes\": 1, \"samples\": [\"a\"], " keys "}"

TEST(a_native_sound_must_name_a_sample)
{
    assert_import_fails("a.json",
                        NATIVE("\"notes\": [{\"ms\": 0, \"lane\": 0, \"sound\": [0, 1]}]"),
                        READ_BROKEN, "notes[0].sound[1]: 1 does not exist");
    assert_import_fails(
        "a.json", NATIVE("\"notes\": [], \"sounds\": [{\"ms\": 0, \"sample\": 0, \"volume\": -1}]"),
        READ_BROKEN, "sounds[0].volume: must be 0 or more");
}

TEST(keys_that_a_chart_of_format_1_had_for_its_own_ends_do_not_stop_it)
{
    const Chart *chart = test_import(
        "a.json",
        NATIVE("\"notes\": [], \"tags\": [\"a\"], \"od\": 11, \"hold_bodies\": \"swept\""));
    assert_warnings(chart, "unknown-key unknown-key unknown-key");
    assert_false(chart->swept_holds);
}

TEST(too_many_samples_are_refused_by_name)
{
    g_autoptr(GString) osu = g_string_new(OSU "[HitObjects]\n");
    g_autoptr(GString) native =
        g_string_new("{\"format\": 1, \"lanes\": 1, \"notes\": [], \"samples\": [");
    for (int i = 0; i < LIMIT_SAMPLES; i++) {
        g_string_append_printf(osu, "0,0,%d,1,0,0:0:0:0:%d.wav\n", i, i);
        g_string_append(native, "\"a\",");
    }
    assert_int_equal(test_import("a.osu", osu->str)->samples.count, LIMIT_SAMPLES);
    assert_import_fails("a.osu", g_string_append(osu, "0,0,0,1,0,0:0:0:0:more\n")->str, READ_BROKEN,
                        "limit of 10000");
    assert_import_fails("a.json", g_string_append(native, "\"a\"]}")->str, READ_BROKEN,
                        "samples, over the limit of 10000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_osu_note_plays_its_file_at_its_own_volume_or_the_lines),
        FOLDER_TEST(an_osu_set_has_its_own_hit_sounds),
        FOLDER_TEST(osu_samples_come_from_the_chart_and_its_storyboard),
        cmocka_unit_test(quaver_counts_its_samples_from_one),
        FOLDER_TEST(stepmania_counts_from_zero_and_takes_no_keysound_for_the_song),
        cmocka_unit_test(a_malody_sound_with_no_column_plays_by_itself),
        cmocka_unit_test(the_native_sample_has_every_form),
        cmocka_unit_test(a_native_sound_must_name_a_sample),
        cmocka_unit_test(keys_that_a_chart_of_format_1_had_for_its_own_ends_do_not_stop_it),
        cmocka_unit_test(too_many_samples_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
