#include "formats/skin/files.h"
#include "formats/skin/ini.h"
#include "support/disk.h"
#include "support/testing.h"

typedef struct {
    SkinIni ini;
    Warnings warnings;
} Read;

static Read *read_text(const char *text)
{
    Read *read = g_new0(Read, 1);
    skin_ini_read(&read->ini, (Bytes){(char *)text, strlen(text)}, &read->warnings);
    return read;
}

static void read_free(Read *read)
{
    skin_ini_free(&read->ini);
    warnings_free(&read->warnings);
    g_free(read);
}

static void assert_is_sample(const char *text)
{
    Read *read = read_text(text);
    const Mania *mania = &read->ini.by_lanes[4];
    const ManiaLane *lanes = mania->lanes;
    assert_int_equal(read->warnings.count, 0);
    assert_int_equal(g_ascii_strcasecmp(read->ini.name, "Sample"), 0);
    assert_int_equal(g_ascii_strcasecmp(lanes[3].pictures[LANE_BODY], "notes/long"), 0);
    assert_int_equal(g_ascii_strcasecmp(mania->pictures[STAGE_BEST_GRADE], "best"), 0);
    require(lanes[1].pictures[LANE_KEY_DOWN] && !lanes[1].pictures[LANE_KEY]);
    require(read->ini.combo_overlap == -2 && mania->hit_position == 440 && !mania->judgement_line);
    require(lanes[1].width == 40.5 && lanes[2].spacing == 2 && lanes[4].line_width == 1);
    require(lanes[1].body_style == 3 && lanes[2].body_style == 0);
    require(lanes[0].ground.b == 30 && lanes[0].ground.a == 255 && lanes[3].light.a == 70);
    require(read->ini.by_lanes[7].hit_position == 402 &&
            read->ini.by_lanes[7].lanes[6].width == 30);
    read_free(read);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    g_autofree char *text = disk_text("tests/data/fuzz/skin", "skin.ini");
    assert_is_sample(text);
    static const char *const CHANGES[][2] = {{"\n", "\r\n"}, {"\n", "\r"},  {"\n", " // why\n\n\t"},
                                             {": ", ":"},    {": ", " : "}, {",", ", "}};
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autoptr(GString) changed = g_string_new(text);
        g_string_replace(changed, CHANGES[i][0], CHANGES[i][1], 0);
        assert_is_sample(changed->str);
    }
    g_autofree char *loud = g_ascii_strup(text, -1);
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", strchr(loud, '['), NULL);
    assert_is_sample(marked);
}

TEST(the_first_section_for_a_count_wins_and_values_are_held_in_range)
{
    Read *read = read_text("[Mania]\nHitPosition: 9000\nColumnWidth: 44,x\nKeys: 3\n"
                           "[Mania]\nKeys: 3\nHitPosition: 300\nNoteImage0: lost\n"
                           "[Mania]\nKeys: 99\n[Mania]\nKeys: 1\nColour1: 1,2\nno colon\n");
    const Mania *mania = &read->ini.by_lanes[3];
    require(mania->hit_position == 480 && !mania->lanes[0].pictures[LANE_NOTE]);
    require(mania->lanes[0].width == 44 && mania->lanes[1].width == 5 &&
            mania->lanes[2].width == 30);
    require(mania->lanes[0].body_style == 0); // With no version, bodies stretch.
    const char *const places[] = {"line 3: ", "line 9: ", "line 13: ", "line 14: "};
    assert_int_equal(read->warnings.count, G_N_ELEMENTS(places));
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        assert_contains(read->warnings.items[i].message, places[i]);
    read_free(read);
}

TEST(utf16_is_named_as_the_cause)
{
    Read *read = read_text("\xff\xfe[");
    assert_int_equal(read->warnings.count, 1);
    assert_contains(read->warnings.items[0].message, "UTF-16");
    read_free(read);
}

static void frames_come_before_a_still_and_2x_before_plain(void **folder)
{
    const char *const names[] = {"skin.ini",   "A.png",   "a-0.jpg", "a-1.png",
                                 "A-1@2X.PNG", "a-3.png", "s/b.jpg", "s/b.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        disk_write(*folder, names[i], "");
    Error err;
    TreeEntry *top = skin_files_open(*folder, &err);
    assert_ok(top, &err);
    SkinFiles frames = skin_find_frames(top, "a@2x"), still = skin_find_frames(top, "S\\B");
    require(frames.count == 2 && still.count == 1);
    assert_string_equal(tree_name(frames.items[0].file), "a-0.jpg");
    require(frames.items[0].density == 1 && frames.items[1].density == 2);
    assert_string_equal(tree_name(still.items[0].file), "b.png");
    ARRAY_FREE(&frames);
    ARRAY_FREE(&still);
    tree_close(top);
}

static void a_song_with_a_skin_of_its_own_is_no_skin(void **folder)
{
    assert_false(skin_is_at(*folder));
    disk_write(*folder, "Skin.ini", "");
    assert_true(skin_is_at(*folder));
    disk_write(*folder, "hard.osu", "");
    assert_false(skin_is_at(*folder));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(the_first_section_for_a_count_wins_and_values_are_held_in_range),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        FOLDER_TEST(frames_come_before_a_still_and_2x_before_plain),
        FOLDER_TEST(a_song_with_a_skin_of_its_own_is_no_skin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
