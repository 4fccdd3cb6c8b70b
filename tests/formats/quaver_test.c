#include "support/imports.h"

#define ONE_BPM "TimingPoints: [{Bpm: 120}]\n"
#define ONE_NOTE "HitObjects: [{StartTime: 9000, Lane: 1}]\n"
#define KEYS4 "Mode: Keys4\n"
#define PLAIN KEYS4 ONE_BPM "BPMDoesNotAffectScrollVelocity: true\n"
#define SV(ms, multiplier) "- {StartTime: " #ms ", Multiplier: " #multiplier "}\n"
#define BPM(ms, bpm) "- {StartTime: " #ms ", Bpm: " #bpm "}\n"

static const Chart *read_qua(const char *text)
{
    return test_import("a.qua", text);
}

TEST(the_sample_reads_in_full)
{
    const Chart *chart = test_import_file("tests/data/formats/sample.qua")->items;
    assert_string_equal(chart->title, "Sample: it's folded");
    assert_string_equal(chart->artist, "Notefall");
    assert_string_equal(chart->difficulty, "Every rule");
    assert_string_equal(chart->audio, "song.ogg");
    assert_string_equal(chart->background, "");
    assert_near(chart->preview_ms, 1500, 0);
    assert_int_equal(chart->lanes, 5);
    assert_notes(chart, "1000..2500:0 4000:4 6000:1 M7000..8000:2");
    assert_speeds(chart, 0, "1 1000=2 1500=0 2000=-1 3000=0.5 4000=1 5000=3");
    assert_speeds(chart, 1, "0.5 5000=3");
    assert_bars(chart, "0 1500 4000 6000 8000");
    assert_sounds(chart, "1000=clap.wav");
    assert_warnings(chart, "");
    assert_int_equal(chart->scratch, 1 << 4);
    assert_int_equal(chart->game, GAME_QUAVER);
}

TEST(modes_are_names_or_numbers)
{
    assert_int_equal(read_qua("Mode: Keys10\n" ONE_BPM ONE_NOTE)->lanes, 10);
    const int keys[] = {4, 7, 1, 2, 3, 5, 6, 8, 9, 10};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *text = g_strdup_printf("Mode: %zu\n" ONE_BPM ONE_NOTE, i + 1);
        assert_int_equal(read_qua(text)->lanes, keys[i]);
    }
}

TEST(with_the_flag_bpm_plays_no_part)
{
    assert_speeds(read_qua(KEYS4 ONE_NOTE "BPMDoesNotAffectScrollVelocity: true\n"
                                          "TimingPoints:\n" BPM(0, 120) BPM(50, 999) //
                           "SliderVelocities:\n" SV(300, NaN) SV(100, -2E+3) SV(200, 7) SV(200, 5)),
                  0, "0 100=-2000 200=5 300=0");
    assert_speeds(read_qua(PLAIN ONE_NOTE "InitialScrollVelocity: 1.5"), 0, "1.5");
}

TEST(without_it_bpm_is_folded_in)
{
#define FOLDED(points, speeds)                                                                     \
    read_qua(KEYS4 ONE_NOTE "InitialScrollVelocity: 9\nTimingPoints:\n" points                     \
                            "SliderVelocities:\n" speeds)
    // A timing point resets the speed unless an SV shares its time.
    assert_speeds(FOLDED(BPM(0, 100) BPM(200, 200) BPM(400, 50) BPM(500, 100),
                         SV(100, 3) SV(300, 4) SV(400, 9) SV(400, 6)),
                  0, "1 100=3 200=2 300=8 400=3 500=1");
    // The first result holds for all earlier time, and takes the first point's BPM.
    assert_speeds(FOLDED(BPM(100, 200) BPM(200, 100), SV(50, 3)), 0, "6 100=2 200=1");
    // Of two points at one time, the first has no SV and gives the initial speed.
    assert_speeds(FOLDED(BPM(0, 400) BPM(0, 100), SV(0, 2)), 0, "4 0=2");
    assert_speeds(FOLDED(BPM(0, 100) BPM(10, .inf) BPM(30, Infinity) BPM(40, 100), SV(20, 0.5)), 0,
                  "1 10=128 40=1");
}

TEST(fractions_are_single_floats)
{
    // The time rounds to 200000 + 1/64, so the leap is 100000 units and not 128000.
    const Chart *chart = read_qua(PLAIN "HitObjects: [{StartTime: 300000, Lane: 1}]\n"
                                        "SliderVelocities:\n" SV(200000, 6400000) SV(200000.02, 0));
    assert_near(test_distance(chart, 0, 0), 100000, 0);
}

TEST(global_points_are_merged_into_every_group)
{
    const Chart *chart =
        read_qua(PLAIN "InitialScrollVelocity: 1\n"
                       "TimingGroups:\n"
                       "  own: !ScrollGroup\n"
                       "    ScrollVelocities: [{StartTime: 100, Multiplier: 5}, {StartTime: 200}]\n"
                       "  $Global: !ScrollGroup\n"
                       "    InitialScrollVelocity: 7\n"
                       "    ScrollVelocities: [{StartTime: 100, Multiplier: 2}]\n"
                       "    ScrollSpeedFactors: [{StartTime: 0, Multiplier: 3}]\n"
                       "HitObjects:\n"
                       "- {StartTime: 1000, Lane: 1, TimingGroup: unknown}\n"
                       "- {StartTime: 1000, Lane: 2, TimingGroup: own}\n"
                       "- {StartTime: 1000, Lane: 3, TimingGroup: $Global}\n");
    assert_near(test_distance(chart, 0, 0), 3 * (100 + 2 * 900), 1e-9);
    assert_near(test_distance(chart, 1, 0), 3 * (2 * 100), 1e-9);
    assert_near(test_distance(chart, 2, 0), 3 * (7 * 100 + 2 * 900), 1e-9);
}

TEST(speed_factors_zoom_linearly)
{
    const Chart *chart = read_qua(PLAIN ONE_NOTE "ScrollSpeedFactors:\n" SV(300, -2) SV(100, 4));
    assert_near(test_zoom(chart, 0, 99), 1, 0);
    assert_near(test_zoom(chart, 0, 100), 4, 0);
    assert_near(test_zoom(chart, 0, 250), -0.5, 1e-12);
    assert_near(test_zoom(chart, 0, 5000), -2, 0);
}

#define HOLD(end) "HitObjects: [{StartTime: 100, EndTime: " #end ", Lane: 1}]\n"

TEST(bodies_are_swept_unless_the_map_is_legacy)
{
    assert_true(read_qua(PLAIN ONE_NOTE)->swept_holds);
    assert_false(read_qua(PLAIN ONE_NOTE "LegacyLNRendering: true")->swept_holds);
}

TEST(untidy_files_open)
{
    const Chart *chart = test_import(
        "A.QUA", "\xef\xbb\xbf---\r\nTitle: 1984\r\nArtist: null\r\nNew: {a: [1, {b: ~}]}\r\n"
                 "HitObjects:\r\n  - StartTime: 50\r\n    Lane: 2\r\n    KeySounds: &none []\r\n"
                 "  - Lane: 4\r\n    KeySounds: *none\r\n  - {StartTime: -30, Lane: 1}\r\n"
                 "  - {StartTime: 70, Lane: 5}\r\nSliderVelocities: ~\r\n" KEYS4 ONE_BPM);
    assert_string_equal(chart->title, "1984");
    assert_notes(chart, "-30:0 0:3 50:1");
    assert_warnings(chart, "skipped-note");
    assert_contains(chart->warnings.items->message, "from line 12, in HitObjects");
}

TEST(an_alias_in_a_list_is_not_an_entry_of_zeros)
{
    const Chart *chart =
        read_qua(PLAIN ONE_NOTE "InitialScrollVelocity: 1\n"
                                "SliderVelocities: [&a {StartTime: 5, Multiplier: 2}, *a]");
    assert_speeds(chart, 0, "1 5=2");
    assert_warnings(chart, "skipped-line");
    assert_contains(chart->warnings.items->message, ", in SliderVelocities)");
}

#define TWO_STARTS PLAIN "HitObjects:\n- StartTime: 100\n  Lane: 1\n- StartTime: 20"

TEST(a_file_that_ends_within_a_note_says_so)
{
    const Chart *chart = read_qua(TWO_STARTS);
    assert_notes(chart, "100:0");
    assert_warnings(chart, "cut-short skipped-note");
    assert_warnings(read_qua(TWO_STARTS "00\n  Lane: 2"), "");
    assert_warnings(read_qua(TWO_STARTS "00\n"), "skipped-note");
}

TEST(what_quaver_refuses_says_why)
{
    static const char *const CASES[][2] = {
        {"", "is empty"},
        {ONE_BPM ONE_NOTE, "has no Mode"},
        {"Mode: Keys11", "line 1: Mode: must be one of"},
        {KEYS4 "QuaVersion: 2", "line 2: QuaVersion: is newer"},
        {KEYS4 ONE_NOTE, "has no TimingPoints"},
        {KEYS4 ONE_BPM, "has no HitObjects: it is cut short"},
        {KEYS4 ONE_BPM HOLD(100), "line 3: HitObjects[0]: a long note must end after it starts"},
        {KEYS4 "TimingPoints: [{Bpm: fast}]", "line 2: \"fast\" is not a number"},
        {KEYS4 "Title: 'cut sh", "line 2, column 15"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_import_fails("a.qua", CASES[i][0], READ_BROKEN, CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_in_full),
        cmocka_unit_test(modes_are_names_or_numbers),
        cmocka_unit_test(with_the_flag_bpm_plays_no_part),
        cmocka_unit_test(without_it_bpm_is_folded_in),
        cmocka_unit_test(fractions_are_single_floats),
        cmocka_unit_test(global_points_are_merged_into_every_group),
        cmocka_unit_test(speed_factors_zoom_linearly),
        cmocka_unit_test(bodies_are_swept_unless_the_map_is_legacy),
        cmocka_unit_test(untidy_files_open),
        cmocka_unit_test(an_alias_in_a_list_is_not_an_entry_of_zeros),
        cmocka_unit_test(a_file_that_ends_within_a_note_says_so),
        cmocka_unit_test(what_quaver_refuses_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
