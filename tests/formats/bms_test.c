// At 60 BPM a beat lasts 1000 ms, and a measure 4000.
#include "support/imports.h"

#include "formats/titles.h"
#include "support/disk.h"

#define HEAD "#BPM 60\n#WAV01 a\n#WAV02 b\n#LNOBJ ZZ\n"
#define read_bms(lines) test_import("a.bms", HEAD lines)
#define BOM "\xef\xbb\xbf"

TEST(the_sample_reads_in_full)
{
    const Chart *chart = test_import_file("tests/data/formats/sample.bms")->items;
    assert_string_equal(chart->title, "見本の表 [Every rule]");
    assert_string_equal(chart->difficulty, "Every rule 7");
    require(chart->game == GAME_BMS && chart->one_voice && chart->lanes == 8 &&
            chart->scratch == 1);
    assert_notes(chart, "0:1 2000:0 2000:1 4000..5250:2 4500:7 5250..9250:3 M9250:4 13250:5");
    assert_sounds(chart, "0=kick.wav 2000=kick.wav 2000=ソロ.wav 4000=kick.wav 4500=kick.wav "
                         "5250=ソロ.wav 13250=kick.wav ~0=kick.wav ~2000=kick.wav");
    // Two ids of one file do not cut each other.
    require(chart->sounds.items[0].use.sample != chart->sounds.items[1].use.sample);
    assert_speeds(chart, 0, "2 4000=4 4500=0 4750=4 5250=1 9250=-1");
    assert_bars(chart, "0 4000 5250 13250");
    assert_warnings(chart, "random storyboard");
    assert_survives_writing(chart);
}

TEST(the_channels_in_use_decide_the_lanes)
{
    static const struct {
        const char *name, *text, *notes;
        int lanes;
        uint32_t scratch;
    } CASES[] = {
        {"a.bms", HEAD "#00016:01\n#00015:01\n#00018:00\n#00021:00", "0:0 0:5", 6, 1},
        {"a.bme", HEAD "#00015:01\n#00039:01", "0:5", 8, 1},
        {"a.bml", HEAD "#00021:01\n#00026:01", "0:6 0:11", 12, 1 | 1 << 11},
        {"a.bms", HEAD "#00018:01\n#00021:01\n#00029:01", "0:6 0:8 0:14", 16, 1 | 1 << 15},
        {"a.PMS", HEAD "#00011:01\n#00022:01\n#00025:01", "0:0 0:5 0:8", 9, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Chart *chart = test_import(CASES[i].name, CASES[i].text);
        assert_notes(chart, CASES[i].notes);
        assert_int_equal(chart->lanes, CASES[i].lanes);
        assert_int_equal(chart->scratch, CASES[i].scratch);
    }
}

TEST(rows_overlay_each_other)
{
    assert_sounds(read_bms("#00011:0101\n#00011:00000200\n#00001:01\n#00001:02\n#00001:03"),
                  "0=a 2000=b ~0=a ~0=b");
}

TEST(a_long_note_swallows_what_is_within_it)
{
    const Chart *chart = read_bms("#00051:01000001\n#00011:02020000\n#000D1:00000100");
    assert_notes(chart, "0..3000:1");
    assert_sounds(chart, "0=a ~0=b ~1000=b");
    assert_notes(read_bms("#00011:010000ZZ\n#000D1:01010101\n#001D1:01"), "0..3000:1 M4000:1");

    chart = read_bms("#00011:ZZ0001\n#00052:01\n#00012:0001");
    assert_notes(chart, "2000:2 2666.667:1");
    assert_contains(chart->warnings.items->message, "(2 in all, from line 5, in an #LNOBJ)");
}

TEST(case_tells_ids_apart_only_in_base_62)
{
#define TWO_CASES "#bpm 60\r\n#wav0a lower\r\n#WAV0A upper\r\n#00011:0a0A\r\n"
    assert_sounds(test_import("a.bms", TWO_CASES), "0=upper 2000=upper");
    assert_sounds(test_import("a.bms", TWO_CASES "#BASE 62"), "0=lower 2000=upper");
}

TEST(a_draw_is_always_one)
{
    assert_notes(read_bms("#RANDOM 3\n#IF 2\n#RANDOM 2\n#IF 1\n#00011:01\n#ENDIF\n#00012:01\n"
                          "#ELSEIF 1\n#00013:01\n#ELSE\n#00014:01\n#END IF\n#ENDRANDOM\n"
                          "#SETRANDOM 2\n#IF 2\n#00015:01\n#ENDIF\n#ENDIF\n#00016:01"),
                 "0:0 0:3 0:5");
}

TEST(the_difficulty_is_the_titles_suffix_or_the_next_best)
{
    static const char *const CASES[][3] = {
        {"#TITLE Song (mix) [7KEY HYPER]\n#SUBTITLE x\n#PLAYLEVEL 9", "Song (mix)", "7KEY HYPER 9"},
        {"#TITLE　歌【穴】", "歌", "穴"},
        {"#TITLE Song -Light-", "Song", "Light"},
        {"#TITLE [Song]\n#SUBTITLE [ANOTHER]\n#DIFFICULTY 2", "[Song]", "ANOTHER"},
        {"#TITLE Song\n#DIFFICULTY 5\n#PLAYLEVEL 12", "Song", "Insane 12"},
        {"#TITLE Song\n#PLAYLEVEL 3", "Song", "Level 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat(BOM HEAD "#00011:01\n", CASES[i][0], NULL);
        const Chart *chart = test_import("a.bms", text);
        g_autofree char *song = g_strndup(chart->title, (size_t)title_shown_length(chart));
        assert_string_equal(song, CASES[i][1]);
        assert_string_equal(chart->difficulty, CASES[i][2]);
    }
}

static void a_picture_may_have_changed_its_extension(void **state)
{
    disk_write(*state, "Back.PNG", "");
    g_autofree char *path =
        test_write_file(*state, "a.bms", HEAD "#STAGEFILE gone.bmp\n#BACKBMP back.bmp\n#00011:01");
    assert_string_equal(test_import_file(path)->items->background, "back.png");
}

TEST(what_is_wrong_is_named)
{
    const Chart *chart = read_bms("#TITLE a\x82\n#00008:07\n#00011:01??");
    assert_notes(chart, "0:1");
    assert_string_equal(chart->title, "a\uFFFD");
    assert_warnings(chart, "skipped-line encoding");
    assert_contains(chart->warnings.items->message, "(2 in all, from line 6, in a #BPMxx)");
    chart = test_import("a.pms", HEAD "#00011:01\n#00018:0101\n#00038:01");
    assert_notes(chart, "0:0");
    assert_contains(chart->warnings.items->message, "(2 in all, from line 6, in a channel that");
    assert_import_fails("a.bms", "#00011:01\n#00103:78", READ_BROKEN, "has no #BPM");
    assert_import_fails("a.bms", HEAD, READ_BROKEN, "cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_in_full),
        cmocka_unit_test(the_channels_in_use_decide_the_lanes),
        cmocka_unit_test(rows_overlay_each_other),
        cmocka_unit_test(a_long_note_swallows_what_is_within_it),
        cmocka_unit_test(case_tells_ids_apart_only_in_base_62),
        cmocka_unit_test(a_draw_is_always_one),
        cmocka_unit_test(the_difficulty_is_the_titles_suffix_or_the_next_best),
        FOLDER_TEST(a_picture_may_have_changed_its_extension),
        cmocka_unit_test(what_is_wrong_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
