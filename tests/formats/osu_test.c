#include "support/imports.h"

#include <math.h>

#define MANIA "[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n"
#define HEAD "osu file format v14\n" MANIA
#define NOTES(lines) HEAD "[TimingPoints]\n0,500\n[HitObjects]\n" lines
#define TIMED(lines, last_ms) HEAD "[TimingPoints]\n" lines "[HitObjects]\n0,0," last_ms ",1,0\n"
#define GREEN ",4,1,0,100,0,0\n"

static const Chart *read_osu(const char *text)
{
    return test_import("a.osu", text);
}

TEST(the_sample_reads_in_full)
{
    const Chart *chart = test_import_file("tests/data/formats/sample.osu")->items;
    assert_string_equal(chart->title, "Sample // one");
    assert_string_equal(chart->title_alt, "見本");
    assert_string_equal(chart->artist, "Notefall");
    assert_string_equal(chart->artist_alt, "");
    assert_string_equal(chart->author, "Notefall");
    assert_string_equal(chart->difficulty, "Every rule");
    assert_string_equal(chart->audio, "Song.OGG");
    assert_string_equal(chart->background, "art\\Cover, wide.png");
    assert_near(chart->preview_ms, 1500, 0);
    // The slider lasts 100 * 2 * 500 / (100 * 2) ms.
    assert_notes(chart, "1000:0 2000..2500:1 2000.5:2 3500:3 5000..5500:0 6000..7000:2");
    assert_speeds(chart, 0, "1 2000=2 3000=1");
    assert_warnings(chart, "skipped-line storyboard sliders spinners");
    assert_contains(chart->warnings.items->message, "1 in all, from line 32");
}

TEST(lanes_come_from_x)
{
    assert_notes(read_osu(NOTES("127.9,0,1,1,0\n128,0,2,1,0\n-5,0,3,1,0\n512,0,4,1,0\n")),
                 "1:0 2:1 3:0 4:3");
    // x is cut to 73 first, and 73 * 7 is under 512.
    assert_notes(read_osu("Mode:3\n[Difficulty]\nCircleSize:6.6\n[HitObjects]\n73.9,0,1,1,0\n"
                          "74,0,2,1,0"),
                 "1:0 2:1");
    assert_int_equal(read_osu("Mode:3\n[HitObjects]")->lanes, 5);
    assert_int_equal(read_osu("Mode:3\n[Difficulty]\nCircleSize:40\n[HitObjects]")->lanes, 18);
    assert_int_equal(read_osu("Mode:3\n[Difficulty]\nCircleSize:0\n[HitObjects]")->lanes, 1);
}

TEST(type_bits_are_tested_in_order)
{
    const Chart *chart = read_osu(NOTES("0,0,100,129,0,900\n"
                                        "0,0,200,132,0,250:0:0:0:0:\n"
                                        "0,0,300,128,0,300:0:0:0:0:\n"
                                        "0,0,400,128,0,10:0:0:0:0:\n"
                                        "0,0,500,128,0\n"));
    assert_notes(chart, "100:0 200..250:0 300:0 400:0 500:0");
    assert_warnings(chart, "");
}

TEST(a_slider_follows_the_multiplier_in_force)
{
    // 140 * 3 * 500 / (100 * 1.4 * 2)
    assert_notes(read_osu(HEAD "[TimingPoints]\n0,500\n50,-50" GREEN
                               "[HitObjects]\n0,0,100,2,0,L|0:9,3,140\n"),
                 "100..850:0");
}

TEST(files_before_version_5_run_24_ms_later)
{
#define OLD                                                                                        \
    "\nPreviewTime:100\n" MANIA "[TimingPoints]\n0,500\n1000,-50" GREEN                            \
    "[HitObjects]\n0,0,2000,128,0,2100\n"
    const Chart *chart = read_osu("osu file format v4" OLD);
    assert_notes(chart, "2024..2124:0");
    assert_speeds(chart, 0, "1 1024=2");
    assert_near(chart->preview_ms, 124, 0);
    assert_notes(read_osu("\xef\xbb\xbf\r\n osu file format v3 // old" OLD), "2024..2124:0");
    assert_notes(read_osu("osu file format v5" OLD), "2000..2100:0");
    assert_notes(read_osu("osu file format v" OLD), "2000..2100:0");
    assert_notes(read_osu("su file form" OLD), "2000..2100:0");
    assert_notes(read_osu(OLD), "2000..2100:0");
}

TEST(green_lines_are_clamped_and_never_reverse)
{
    assert_speeds(read_osu(TIMED("0,500\n1,-1" GREEN "2,-1e9" GREEN "3,0" GREEN "4,-50" GREEN
                                 "5,NaN" GREEN "6,-50" GREEN "7,300" GREEN,
                                 "10")),
                  0, "1 1=10 2=0.01 3=1 4=2 5=1 6=2 7=1");
}

TEST(red_lines_scale_and_reset)
{
    assert_speeds(
        read_osu(TIMED("0,500\n100,-50" GREEN "200,125\n300,-200" GREEN "400,500\n", "9000")), 0,
        "1 100=2 200=4 300=2 400=1");
    // Not clamped; 0 and a BPM past a single float are 128x; NaN is dropped; negative is green.
    assert_speeds(read_osu(TIMED("0,500\n1,0.01\n2,1e13\n3,0\n4,500\n5,1e-40\n6,500\n7,NaN\n"
                                 "8,-25\n",
                                 "9000")),
                  0, "1 1=50000 2=0 3=128 4=1 5=128 6=1 8=4");
}

TEST(lines_at_one_time_have_an_order_of_their_own)
{
    assert_speeds(read_osu(TIMED("100,-25" GREEN "100,-50" GREEN "100,1000\n100,250\n0,500\n"
                                 "200.5,500\n",
                                 "9000")),
                  0, "1 100=4 200.5=1");
}

TEST(the_first_line_holds_before_it)
{
    assert_speeds(read_osu(TIMED("100,-50" GREEN "200,100\n200,250\n300,500\n", "9000")), 0,
                  "4 200=2 300=1");
}

TEST(the_base_is_the_most_common_bpm)
{
    // The first is counted from time 0, so it has 3000 ms against 2000.
    assert_speeds(read_osu(TIMED("2500,500\n3000,250\n", "5000")), 0, "1 3000=2");
    // A tie goes to the later, once spans are cut to whole ms.
    assert_speeds(read_osu(TIMED("0,500\n1000.9,250\n", "2001")), 0, "0.5 1000.9=1");
    // Equal values add up, and what follows the last note has no say.
    assert_speeds(read_osu(TIMED("0,500\n600,250\n1600,500\n2300,125\n", "2200")), 0,
                  "1 600=2 1600=1 2300=4");
    // The last end counts, even if its note is not the last.
    assert_speeds(read_osu(HEAD "[TimingPoints]\n0,500\n1000,250\n[HitObjects]\n"
                                "0,0,0,128,0,5000\n200,0,1100,1,0\n"),
                  0, "0.5 1000=1");
}

TEST(each_red_line_starts_a_bar)
{
    const Chart *chart = read_osu(TIMED("100,500,3\n2000,250,4\n4100,250,4,1,0,100,1,8\n", "5200"));
    assert_bars(chart, "100 1600 2000 3000 4000 5100");
    assert_near(tempo_bpm_at(&chart->tempo, 2500), 240, 0);
}

TEST(untidy_files_open)
{
    const Chart *chart = test_import(
        "A.OSU", "\xef\xbb\xbfosu file format v14\r\n\r\n[HitObjects]\r\n"
                 "0,0,900,1,0 // late\r\n// none\r\nrubbish\r\n0,0,x,1,0\r\n0,0,5,4,0\r\n"
                 "200,0,-20.25,1,0\r\n[Metadata]\r\n Title : a: b \r\n" MANIA "PreviewTime:-1\n");
    assert_notes(chart, "-20.25:1 900:0");
    assert_string_equal(chart->title, "a: b");
    assert_true(isnan(chart->preview_ms));
    assert_warnings(chart, "skipped-line");
    assert_contains(chart->warnings.items->message, "3 in all, from line 6, in [HitObjects]");

    chart = read_osu(HEAD "[Metadata]\nTitle:caf\xe9\n[HitObjects]\n");
    assert_string_equal(chart->title, "caf\uFFFD");
    assert_warnings(chart, "encoding");
}

TEST(a_background_may_be_a_sprite_or_a_video)
{
    static const char *const CASES[][3] = {
        {"4,0,1,\"a.jpg\",320,240\nSprite,Background,Centre,b.png,0,0", "a.jpg", "storyboard"},
        {"Sprite,Background,Centre,b.png,0,0", "b.png", ""},
        {"4,0,1,\"a.jpg\",320,240\n0,0,\"own.jpg\"", "own.jpg", "storyboard"},
        {"1,0,\"Still.JPG\"", "Still.JPG", ""},
        {"Video,0,\"film.avi\"", "", "storyboard"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat(NOTES("[Events]\n"), CASES[i][0], NULL);
        const Chart *chart = read_osu(text);
        assert_string_equal(chart->background, CASES[i][1]);
        assert_warnings(chart, CASES[i][2]);
    }
}

TEST(a_default_that_changes_the_play_is_named)
{
    const Chart *chart = read_osu("Mode:3\n[TimingPoints]\n0,-100" GREEN "[HitObjects]\n");
    assert_int_equal(chart->lanes, 5);
    assert_warnings(chart, "default default");
    assert_contains(chart->warnings.items[0].message, "no CircleSize, so the default of 5 lanes");
}

TEST(a_chart_remembers_what_osu_knows_it_by)
{
    const Chart *chart =
        read_osu("\xef\xbb\xbfMode:3\nSpecialStyle:1\n[Metadata]\nSource:Film\nTags:a b\n"
                 "[Difficulty]\nCircleSize:8\nOverallDifficulty:8.5\n[HitObjects]");
    assert_string_equal(chart->md5, "3bc519a6c2c932badb3ad84b146f1506");
    assert_string_equal(chart->source, "Film");
    assert_string_equal(chart->tags, "a b");
    require(chart->game == GAME_OSU && chart->od == 8.5 && chart->scratch == 1);
    assert_near(read_osu(NOTES(""))->od, 5, 0);
}

TEST(a_one_way_leap_is_shortened)
{
    const Chart *chart = read_osu(TIMED("0,500\n1000,1e-20\n1001,500\n", "2000"));
    assert_warnings(chart, "shortened-leap");
    assert_near(test_distance(chart, 0, 1000), 1e9 + 999, 1e-3);
    assert_near(test_distance(chart, 0, 1500), 500, 1e-3);
}

#define ONE_WHOLE "0,0,100,1,0,0:0:0:0:\n"

TEST(a_file_that_ends_within_a_note_says_so)
{
    const Chart *chart = read_osu(NOTES(ONE_WHOLE "0,0,20"));
    assert_notes(chart, "100:0");
    assert_warnings(chart, "cut-short skipped-line");
    // Its end was 2500, and what is left of that makes it a tap.
    assert_warnings(read_osu(NOTES(ONE_WHOLE "0,0,2000,128,0,25")), "cut-short");
    assert_warnings(read_osu(NOTES(ONE_WHOLE "0,0,2000,1,0,0:0")), "cut-short");
    assert_warnings(read_osu(NOTES("0,0,100,1,0,0:0:0:0:a.wav\n0,0,2000,1,0")), "cut-short");

    assert_warnings(read_osu(NOTES(ONE_WHOLE "0,0,2000,1,0,0:0:0:0:")), "");
    assert_warnings(read_osu(NOTES("0,0,100,1,0\n0,0,2000,1,0")), "");
    assert_warnings(read_osu(NOTES(ONE_WHOLE "0,0,20\n")), "skipped-line");
}

TEST(what_cannot_be_played_says_why)
{
    assert_import_fails("a.osu", "Mode: 1\n[HitObjects]", READ_OTHER_MODE, "game mode, osu!taiko");
    assert_import_fails("a.osu", "[HitObjects]", READ_OTHER_MODE, "game mode, osu!standard");
    assert_import_fails("a.osu", HEAD "[TimingPo", READ_BROKEN, "cut short");
    assert_import_fails("a.osu", "", READ_BROKEN, "cut short");
    assert_import_fails("a.osu", "\xfe\xff", READ_BROKEN, "UTF-16");
    assert_import_fails("a.json", "\xfe\xff", READ_BROKEN, "UTF-16");
    assert_import_fails("a.osu", "\xff\xfeo", READ_BROKEN, "UTF-16");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_in_full),
        cmocka_unit_test(lanes_come_from_x),
        cmocka_unit_test(type_bits_are_tested_in_order),
        cmocka_unit_test(a_slider_follows_the_multiplier_in_force),
        cmocka_unit_test(files_before_version_5_run_24_ms_later),
        cmocka_unit_test(green_lines_are_clamped_and_never_reverse),
        cmocka_unit_test(red_lines_scale_and_reset),
        cmocka_unit_test(lines_at_one_time_have_an_order_of_their_own),
        cmocka_unit_test(the_first_line_holds_before_it),
        cmocka_unit_test(the_base_is_the_most_common_bpm),
        cmocka_unit_test(each_red_line_starts_a_bar),
        cmocka_unit_test(untidy_files_open),
        cmocka_unit_test(a_background_may_be_a_sprite_or_a_video),
        cmocka_unit_test(a_default_that_changes_the_play_is_named),
        cmocka_unit_test(a_chart_remembers_what_osu_knows_it_by),
        cmocka_unit_test(a_one_way_leap_is_shortened),
        cmocka_unit_test(a_file_that_ends_within_a_note_says_so),
        cmocka_unit_test(what_cannot_be_played_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
