// At 60 BPM a beat lasts 1000 ms.
#include "support/imports.h"

#include "support/disk.h"

#define SM_NOTES(data) "#NOTES:dance-single::Hard:9::" data ";"
#define SSC_CHART(tags, data) "#NOTEDATA:;#STEPSTYPE:dance-single;" tags "#NOTES:" data ";"
// A tap on each of beats 0 to 3, and of 0 to 7.
#define FOUR "1000\n0100\n0010\n0001\n"
#define EIGHT FOUR "," FOUR

#define read_sm(tags, data) test_import("a.sm", "#BPMS:0=60;" tags SM_NOTES(data))
#define read_ssc(tags, data) test_import("a.ssc", "#BPMS:0=60;" tags SSC_CHART("", data))

TEST(the_older_sample_reads_in_full)
{
    const ChartSet *charts = test_import_file("tests/data/formats/sample.sm");
    assert_int_equal(charts->count, 2);
    const Chart *chart = charts->items;
    assert_string_equal(chart->title, "Sample; one (old)");
    assert_string_equal(chart->artist, "Notefall");
    assert_string_equal(chart->author, "Notefall");
    assert_string_equal(chart->difficulty, "dance-single Hard 9");
    assert_string_equal(chart->audio, "media\\song.ogg");
    assert_near(chart->preview_ms, 1500, 0);
    assert_notes(chart, "100:0 600:1 1100:2 2350:3 F2850:0 F2850:1 2850:2 3350:3 F3850:0 "
                        "3850..4350:0 M3850:1 4350:1 F5350:0 5350:1 5600:2 F5850:3");
    assert_warnings(chart, "skipped-note rolls lifts skipped-line scripts");
    assert_int_equal(charts->items[1].lanes, 3);
    assert_notes(&charts->items[1], "100:0 100:2");
}

TEST(the_newer_sample_reads_in_full)
{
    const ChartSet *charts = test_import_file("tests/data/formats/sample.ssc");
    assert_int_equal(charts->count, 2);
    assert_string_equal(charts->items[0].title, "見本");
    assert_string_equal(charts->items[0].title_alt, "Sample");
    assert_notes(&charts->items[0], "1000:0 1000:7 4000:1");
    assert_warnings(&charts->items[0], "routine");
    assert_notes(&charts->items[1], "1000:0 1750:1 F3250:0 3250:1 F3750..3750:2 3750:3 4250:0 "
                                    "F4750:1 5250:2 7250:3");
    assert_warnings(&charts->items[1], "attacks");
}

TEST(tags_survive_comments_escapes_and_missing_ends)
{
    const Chart *chart =
        test_import("A.SM", "\xef\xbb\xbfstray text\r\n#title:No. #1\\: a\\/\\/b // gone\r\n"
                            "  #Artist:caf\xe9;\r// #OFFSET:9;\r#BPMS:0=120,,x=y\r\n;"
                            "#notes2:dance-single::Hard:9::\r\n1000 // 1111\r\n\r\n 0100\r\n;");
    assert_string_equal(chart->title, "No. #1: a//b");
    assert_string_equal(chart->artist, "caf\uFFFD");
    assert_notes(chart, "0:0 1000:1");
    assert_warnings(chart, "skipped-line encoding");
    assert_contains(chart->warnings.items->message, "(1 in all, from line 5, in #BPMS)");
}

TEST(a_number_is_read_as_far_as_it_goes)
{
    const Chart *chart = read_sm("#OFFSET:-0.25s;#BPMS:0.000=240.000.;#SAMPLESTART:1.5 s;"
                                 "#STOPS:2=1f,\n\n3=long;",
                                 FOUR);
    assert_notes(chart, "250:0 500:1 750:2 2000:3");
    assert_near(chart->preview_ms, 1500, 0);
    assert_contains(chart->warnings.items->message, "(1 in all, from line 3, in #STOPS)");
}

TEST(with_no_tempo_the_default_is_named)
{
    assert_notes(read_sm("#BPMS:;", FOUR), "0:0 1000:1 2000:2 3000:3");
    assert_warnings(read_sm("#BPMS:0=0;", FOUR), "default");
    assert_warnings(read_ssc("#BPMS:0=-120;", FOUR), "default");
}

TEST(a_measure_is_four_beats_on_a_grid_of_rows)
{
    // An empty piece is no measure, but a blank one is. 4/5 of a beat is 38.4 rows.
    assert_notes(read_sm("", "1000,,0100,\n,0000\n0010\n0000\n0000\n0000"),
                 "0:0 4000:1 12791.667:2");
    assert_notes(read_sm("#TIMESIGNATURES:0=3=4;", "1000,1000"), "0:0 4000:0");
    assert_bars(read_sm("#TIMESIGNATURES:0=3=4,6=2=8;", EIGHT), "0 3000 6000 7000");
}

TEST(each_character_has_its_kind)
{
    const Chart *chart = read_sm("", "24ML\nK0F?\n330[12]1\n");
    assert_notes(chart, "0..2666.667:0 0..2666.667:1 M0:2 0:3 F1333.333:2 2666.667:3");
    assert_warnings(chart, "rolls lifts");
    chart = read_sm("", "\n2232\n1200\n3300\n0300\n");
    assert_contains(chart->warnings.items->message, "(3 in all, from line 2, in #NOTES)");
    assert_notes(chart, "1000:0 1000..2000:1");
    assert_warnings(chart, "skipped-note");
}

TEST(lanes_come_from_the_type_or_else_the_row)
{
    const ChartSet *charts = test_import_all(
        "a.sm",
        "#NOTES:pump-halfdouble::::: 1;#NOTES:lights-cabinet::::: 1;#NOTES:kb7-single:::::1;"
        "#NOTES:techno-single8:::::1[3]0000001;");
    assert_int_equal(charts->count, 3);
    assert_int_equal(charts->items[0].lanes, 6);
    assert_int_equal(charts->items[1].lanes, 7);
    assert_notes(&charts->items[2], "0:0 0:7");
}

TEST(bpms_hold_from_their_rows)
{
    assert_notes(read_sm("#OFFSET:0.25;", FOUR), "-250:0 750:1 1750:2 2750:3");
    // Zero is ignored, 2.001 is on the row of 2, and the later of two wins.
    assert_notes(read_ssc("#BPMS:2=30,2.001=240,1=120,1.5=0;", FOUR), "0:0 500:1 1000:2 1250:3");
}

TEST(a_delay_comes_before_the_notes_and_a_stop_after)
{
    const Chart *chart = read_sm("#FREEZES:1=0.5;#DELAYS:1=0.25,2=-1;", FOUR);
    assert_notes(chart, "0:0 1250:1 2750:2 3750:3");
    assert_speeds(chart, 0, "1 1000=0 1750=1");
    assert_near(tempo_ms_at(&chart->tempo, 1), 1250, 1e-6);
    assert_near(tempo_ms_at(&chart->tempo, 3), 3750, 1e-6);
}

TEST(notes_in_a_warp_are_fakes_that_keep_their_places)
{
    const Chart *chart = read_ssc("#WARPS:1=2;", FOUR);
    assert_notes(chart, "0:0 F1000:1 F1000:2 1000:3");
    for (uint32_t i = 0; i < 4; i++)
        assert_near(test_distance(chart, i, 0), 1000.0 * i, 1e-6);
    assert_near(test_distance(chart, 1, 1000), -2000, 1e-6);
    assert_notes(read_ssc("#VERSION:0.6;#WARPS:1=2;", FOUR), "0:0 F1000:1 1000:2 2000:3");
    assert_notes(read_sm("#WARPS:1=2;", FOUR), "0:0 1000:1 2000:2 3000:3");
}

TEST(pauses_and_bpms_within_a_warp_apply)
{
    assert_notes(read_ssc("#BPMS:0=60,2=120;#WARPS:1=3;#STOPS:2=0.5;", EIGHT),
                 "0:0 F1000:1 1000:2 1500:0 F1500:3 2000:1 2500:2 3000:3");
}

TEST(only_the_latest_range_makes_fakes)
{
    assert_notes(read_ssc("#FAKES:0=9,1=1;", FOUR), "F0:0 F1000:1 2000:2 3000:3");
    assert_notes(read_ssc("#WARPS:0=3,1=1;", FOUR), "F0:0 F0:1 0:2 0:3");
    assert_notes(read_ssc("#FAKES:0=0.5;", "2M00\n3000"), "F0..2000:0 F0:1");
}

TEST(time_that_runs_backwards_becomes_a_warp)
{
    // One beat at -60 takes two at 120 to pay off.
    assert_notes(read_sm("#BPMS:0=60,1=-60,2=120;", EIGHT),
                 "0:0 1000:0 F1000:1 F1000:2 F1000:3 1500:1 2000:2 2500:3");
    assert_notes(read_sm("#STOPS:1=-1;", FOUR), "0:0 F1000:1 1000:2 2000:3");
    assert_notes(read_sm("#BPMS:0=60,1=10000000,2=60;", FOUR), "0:0 F1000:1 1000:2 2000:3");
    // The stop pays the 1 s that is still owed, and its rest is real.
    assert_notes(read_sm("#STOPS:1=-2,2=1.5;", FOUR), "0:0 F1000:1 1000:2 2500:3");
    assert_notes(read_sm("#BPMS:0=60,2=-60;", FOUR), "0:0 1000:1 F2000:2 F2000:3");
    assert_notes(read_sm("#BPMS:-2=30,-1=60;#STOPS:-1=0.5;", FOUR), "500:0 1500:1 2500:2 3500:3");
    assert_notes(read_ssc("#BPMS:0=60,1=-60;#STOPS:2=-1;", FOUR), "0:0 1000:1 2000:2 3000:3");
}

TEST(split_timing_takes_nothing_but_the_offset)
{
#define SONG "#OFFSET:-1;#BPMS:0=120;#STOPS:0=1;"
#define TWO "1000\n0100\n0000\n0000"
    const ChartSet *charts =
        test_import_all("a.ssc", SONG SSC_CHART("#OFFSET:-5;#STOPS:;", TWO) SSC_CHART(
                                     "#LABELS:0=a;", TWO) SSC_CHART("#OFFSET:0;#BPMS:0=240;", TWO));
    assert_notes(&charts->items[0], "1000:0 2500:1");
    assert_notes(&charts->items[1], "1000:0 2000:1");
    assert_notes(&charts->items[2], "0:0 250:1");
    assert_notes(test_import("a.ssc", "#VERSION:0.6;" SONG SSC_CHART("#BPMS:0=240;", TWO)),
                 "1000:0 2500:1");
}

TEST(the_base_is_the_bpm_that_moves_longest)
{
    assert_speeds(read_sm("#BPMS:0=120,2=60;#STOPS:1=9;", EIGHT), 0, "2 500=0 9500=2 10000=1");
    // 2 s each up to the last note, so the earlier wins.
    assert_speeds(read_sm("#BPMS:0=150,5=60;", EIGHT), 0, "1 2000=0.4");
}

TEST(scrolls_space_the_beats)
{
    assert_speeds(read_ssc("#SCROLLS:1=2,2=-0.5,3=0;", FOUR), 0, "2 2000=-0.5 3000=0");
}

TEST(speeds_ramp_in_time)
{
    // From 1 to 3 over two beats and a stop; the next starts from 3, though that was not reached.
    const Chart *chart = read_ssc("#STOPS:2=2;#SPEEDS:1=3=2=0,2.5=5=1=1,6=5=1=1;", EIGHT);
    assert_near(test_zoom(chart, 0, 500), 1, 0);
    assert_near(test_zoom(chart, 0, 3000), 2, 1e-9);
    assert_near(test_zoom(chart, 0, 4500), 3, 1e-9);
    assert_near(test_zoom(chart, 0, 5000), 4, 1e-9);
    assert_near(test_zoom(chart, 0, 8200), 5, 0);
    assert_near(test_zoom(read_ssc("#SPEEDS:2=3=0;", FOUR), 0, -500), 3, 0);
    assert_near(test_zoom(read_ssc("#DELAYS:1=2;#SPEEDS:1=3=1=1;", FOUR), 0, 1500), 2, 1e-9);
}

TEST(a_file_that_is_cut_short_says_so)
{
    assert_warnings(test_import("a.sm", "#BPMS:0=60;#NOTES:dance-single::Hard:9::1000\n01"),
                    "cut-short");
    assert_warnings(test_import("a.ssc", SSC_CHART("#BPMS:0=60;", FOUR) "#NOTEDATA:;#METER:3;"),
                    "cut-short");
    assert_import_fails("a.sm", "#TITLE:a;#NOTES:dance-sin", READ_BROKEN, "cut short");
    assert_import_fails("a.ssc", "", READ_BROKEN, "cut short");
    assert_import_fails("a.sm", "#NOTES:lights-cabinet:::::1;", READ_OTHER_MODE, "game mode");
}

static void a_songs_own_folder_gives_what_its_tags_lack(void **state)
{
    disk_write(*state, "Real.OGG", "");
    disk_write(*state, "song-bg.png", "");
    g_autofree char *path =
        test_write_file(*state, "a.sm", "#MUSIC:gone.mp3;#BPMS:0=60;" SM_NOTES(FOUR));
    const Chart *chart = test_import_file(path)->items;
    assert_string_equal(chart->audio, "Real.OGG");
    assert_string_equal(chart->background, "song-bg.png");
    assert_warnings(chart, "stand-in");
    assert_string_equal(chart->title, strrchr(*state, '/') + 1);

    disk_write(*state, "Intro.mp3", "");
    disk_write(*state, "z.mp3", "");
    assert_string_equal(test_import_file(path)->items->audio, "Real.OGG");
    disk_write(*state, "other.wav", "");
    assert_string_equal(test_import_file(path)->items->audio, "other.wav");

    disk_write(*state, "another song.sm", "");
    chart = test_import_file(path)->items;
    assert_string_equal(chart->audio, "gone.mp3");
    assert_string_equal(chart->title, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_older_sample_reads_in_full),
        cmocka_unit_test(the_newer_sample_reads_in_full),
        cmocka_unit_test(tags_survive_comments_escapes_and_missing_ends),
        cmocka_unit_test(a_number_is_read_as_far_as_it_goes),
        cmocka_unit_test(with_no_tempo_the_default_is_named),
        cmocka_unit_test(a_measure_is_four_beats_on_a_grid_of_rows),
        cmocka_unit_test(each_character_has_its_kind),
        cmocka_unit_test(lanes_come_from_the_type_or_else_the_row),
        cmocka_unit_test(bpms_hold_from_their_rows),
        cmocka_unit_test(a_delay_comes_before_the_notes_and_a_stop_after),
        cmocka_unit_test(notes_in_a_warp_are_fakes_that_keep_their_places),
        cmocka_unit_test(pauses_and_bpms_within_a_warp_apply),
        cmocka_unit_test(only_the_latest_range_makes_fakes),
        cmocka_unit_test(time_that_runs_backwards_becomes_a_warp),
        cmocka_unit_test(split_timing_takes_nothing_but_the_offset),
        cmocka_unit_test(the_base_is_the_bpm_that_moves_longest),
        cmocka_unit_test(scrolls_space_the_beats),
        cmocka_unit_test(speeds_ramp_in_time),
        cmocka_unit_test(a_file_that_is_cut_short_says_so),
        FOLDER_TEST(a_songs_own_folder_gives_what_its_tags_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
