#include "support/imports.h"

#define META "{'meta':{'mode':0,'mode_ext':{'column':4}},"
#define AT_60 META "'time':[{'beat':[0,0,1],'bpm':60}],"
#define NOTE_ON(beat) "'note':[{'beat':[" #beat ",0,1],'column':0}]}"

// Single quotes stand for double ones.
static char *quote(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static const Chart *read_mc(const char *quoted)
{
    g_autofree char *text = quote(quoted);
    return test_import("A.MC", text);
}

static void assert_refused(const char *quoted, ReadResult result, const char *message)
{
    g_autofree char *text = quote(quoted);
    assert_import_fails("a.mc", text, result, message);
}

TEST(the_sample_reads_in_full)
{
    const Chart *chart = test_import_file("tests/data/formats/sample.mc")->items;
    assert_string_equal(chart->title, "Sample");
    assert_string_equal(chart->title_alt, "見本");
    assert_string_equal(chart->author, "Notefall");
    assert_string_equal(chart->difficulty, "Every rule");
    assert_string_equal(chart->audio, "song.ogg");
    assert_string_equal(chart->background, "cover.png");
    assert_near(chart->preview_ms, 1500, 0);
    // The song starts 50 ms after beat 1, so beat 0 is at -550.
    assert_notes(chart, "200:0 1450..2700:1 3800:2 4050:3");
    assert_speeds(chart, 0, "1 450=2 1950=0+200 1950=2 3450=0 3550=4");
    assert_near(test_distance(chart, 2, 3700), 400, 1e-6);
    assert_near(test_distance(chart, 3, 3700), 0.5 * 1400, 1e-6);
    assert_bars(chart, "-550 950 2450 3800");
    assert_warnings(chart, "skipped-note unverified-effect");
}

TEST(the_first_sound_is_the_song)
{
    const Chart *chart = read_mc(AT_60 "'note':[{'beat':[1,1,3],'column':3},"
                                       "{'beat':[0,0,1],'type':1,'sound':'a.ogg','offset':250},"
                                       "{'beat':[0,0,1],'type':1,'sound':'b.ogg','offset':900}]}");
    assert_notes(chart, "1083.333:3");
    assert_string_equal(chart->audio, "a.ogg");
    assert_sounds(chart, "~-250=b.ogg");
}

TEST(scroll_outlasts_a_change_of_bpm)
{
    assert_speeds(read_mc(META "'time':[{'beat':[2,0,1],'bpm':120},{'beat':[0,0,1],'bpm':60}],"
                               "'effect':[{'beat':[3,0,1],'scroll':0},"
                               "{'beat':[1,0,1],'scroll':-3}]," NOTE_ON(4)),
                  0, "1 1000=-3 2000=-6 2500=0");
    assert_speeds(read_mc(AT_60 "'effect':[{'beat':[0,0,1],'scroll':0}]," NOTE_ON(4)), 0, "1 0=0");
}

TEST(the_base_lasts_longest_up_to_the_last_note)
{
#define TWO_BPMS META "'time':[{'beat':[0,0,1],'bpm':60},{'beat':[2,0,1],'bpm':120}],"
    assert_speeds(read_mc(TWO_BPMS NOTE_ON(6)), 0, "1 2000=2");
    assert_speeds(read_mc(TWO_BPMS NOTE_ON(7)), 0, "0.5 2000=1");
}

TEST(untidy_files_open)
{
    const Chart *chart =
        read_mc("\xef\xbb\xbf{'note':[{'column':1,'beat':[2,0,0]},{'column':0},\r\n"
                "{'column':-1,'beat':[0,0,1]},{'column':2,'beat':[1,0,1],'endbeat':[0,4,4]}],\r\n"
                "'effect':null,'time':[{'beat':[0,0,1],'bpm':60},{'beat':[1,0,1],'bpm':0}],"
                "'meta':{'version':7,'song':{'titleorg':'曲'},'mode_ext':{'column':3}}}\r\n");
    assert_notes(chart, "1000:2 2000:1");
    assert_string_equal(chart->title, "曲");
    assert_warnings(chart, "skipped-note skipped-line");
    assert_contains(chart->warnings.items[1].message, "from line 3, in \"time\"");
}

TEST(what_cannot_be_played_says_why)
{
    assert_refused("{'meta':{'mode':3}}", READ_OTHER_MODE, "another game mode (3)");
    assert_refused(AT_60 "'note':[{'beat':[1,", READ_BROKEN, "the file ends before");
    assert_refused(META "'time':[]," NOTE_ON(1), READ_BROKEN, "time: must give a bpm");
    assert_refused("{'meta':{'mode_ext':{'column':19}},'time':[],'note':[]}", READ_BROKEN,
                   "meta.mode_ext.column: must be a whole number from 1 to 18");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_in_full),
        cmocka_unit_test(the_first_sound_is_the_song),
        cmocka_unit_test(scroll_outlasts_a_change_of_bpm),
        cmocka_unit_test(the_base_lasts_longest_up_to_the_last_note),
        cmocka_unit_test(untidy_files_open),
        cmocka_unit_test(what_cannot_be_played_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
