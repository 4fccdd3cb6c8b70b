#include "support/imports.h"

#include <string.h>
#include <unistd.h>

#include "formats/media.h"
#include "support/big_charts.h"
#include "support/disk.h"

#define TEXT(text) ((Bytes){text, sizeof(text) - 1})
#define MANIA(name)                                                                                \
    TEXT("Mode:3\n[Difficulty]\nCircleSize:4\n[Metadata]\nVersion:" name                           \
         "\n[HitObjects]\n0,0,1,1,0\n")
#define TAIKO TEXT("Mode:1\n[HitObjects]\n")

#define write_osz(folder, ...)                                                                     \
    write_members(folder, (ZipMember[]){__VA_ARGS__},                                              \
                  sizeof((ZipMember[]){__VA_ARGS__}) / sizeof(ZipMember))

static char *write_members(const char *folder, const ZipMember *members, size_t count)
{
    char *path = g_build_filename(folder, "Set.OSZ", NULL);
    test_write_zip(path, members, count);
    return path;
}

static void assert_refused(const char *path, ReadResult result, const char *message)
{
    ChartSet charts;
    Error err = {"it was read"};
    assert_int_equal(test_read_all(path, &charts, &err), result);
    require(g_str_has_prefix(err.message, path));
    assert_contains(err.message, message);
}

static void assert_media(const Chart *chart, MediaKind kind, const char *start)
{
    Bytes content;
    Error err;
    assert_ok(media_read(media_of(chart, kind), &content, &err), &err);
    require(g_str_has_prefix(content.data, start));
    bytes_free(&content);
}

// Overwrites four bytes of the first entry in the archive's directory.
static void patch_directory(const char *path, size_t offset, guint32 value)
{
    Bytes zip;
    Error err;
    assert_ok(file_read(path, MIB, &zip, &err), &err);
    size_t at = 0;
    while (memcmp(zip.data + at, "PK\1\2", 4) != 0)
        at++;
    value = GUINT32_TO_LE(value);
    memcpy(zip.data + at + offset, &value, sizeof value);
    assert_ok(file_write_atomic(path, zip.data, zip.size, &err), &err);
    bytes_free(&zip);
}

enum { CHECKSUM_AT = 16, SIZE_AT = 24 };

TEST(the_samples_are_read_in_place_with_their_media)
{
    const ChartSet *charts = test_import_file("tests/data/formats/sample.osz");
    assert_int_equal(charts->count, 1);
    assert_string_equal(charts->items->member, "mania.osu");
    assert_media(charts->items, MEDIA_AUDIO, "OggS");
    assert_media(charts->items, MEDIA_PICTURE, "\x89PNG");
    assert_media(test_import_file("tests/data/formats/sample.qp")->items, MEDIA_AUDIO, "OggS");

    // Names are relative to the chart's own folder, and the picture is not in it.
    const Chart *chart = test_import_file("tests/data/formats/sample.mcz")->items;
    assert_media(chart, MEDIA_AUDIO, "OggS");
    MediaRef picture = media_of(chart, MEDIA_PICTURE);
    Error err;
    assert_false(media_exists(picture, &err));
    assert_string_equal(err.message, "cover.png: is not in the archive");
    picture.name = "..\\Cover.png";
    assert_ok(media_exists(picture, &err), &err);
}

static void charts_come_in_order_and_the_rest_is_passed_over(void **state)
{
    g_autofree char *path =
        write_osz(*state, {"z.osu", MANIA("First")}, {"taiko.osu", TAIKO}, {"cut.osu", TEXT("osu")},
                  {"__MACOSX/._z.osu", TEXT("\1")}, {"A.OSU", MANIA("Second")});
    const ChartSet *charts = test_import_file(path);
    assert_int_equal(charts->count, 2);
    assert_string_equal(charts->items[0].difficulty, "First");
    assert_string_equal(charts->items[1].difficulty, "Second");
    assert_warnings(&charts->items[0], "skipped-chart");
    assert_contains(charts->items[0].warnings.items->message, "cut.osu: has no [HitObjects]");
}

static void an_archive_with_nothing_to_play_says_why(void **state)
{
    g_autofree char *path = write_osz(*state, {"taiko.osu", TAIKO});
    assert_refused(path, READ_OTHER_MODE, "another game mode");
    g_free(write_osz(*state, {"taiko.osu", TAIKO}, {"cut.osu", TEXT("osu")}));
    assert_refused(path, READ_BROKEN, "cut.osu: has no [HitObjects]");
    g_free(write_osz(*state, {"a.txt", TAIKO}));
    assert_refused(path, READ_BROKEN, "holds no .osu file");
}

static void names_may_be_in_shift_jis(void **state)
{
    // The second byte of this character is a backslash.
    g_autofree char *path =
        write_osz(*state, {"\x95\x5c.osu", TEXT("Mode:3\nAudioFilename:表.ogg\n[HitObjects]")},
                  {"\x95\x5c.OGG", TEXT("OggS")});
    const Chart *chart = test_import_file(path)->items;
    assert_string_equal(chart->member, "表.osu");
    assert_media(chart, MEDIA_AUDIO, "OggS");
}

static void a_name_never_leads_out_of_the_archive(void **state)
{
    g_autofree char *outside = test_write_file(*state, "song.ogg", "OggS");
    g_autofree char *path = write_osz(*state, {"a.osu", MANIA("")});
    const char *names[] = {"song.ogg", "../song.ogg", outside};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_false(media_exists((MediaRef){MEDIA_AUDIO, path, "a.osu", names[i]}, &(Error){0}));
}

static void an_archive_cut_anywhere_is_refused(void **state)
{
    g_autofree char *path = write_osz(*state, {"a.osu", MANIA("")});
    Bytes whole;
    Error err;
    assert_ok(file_read(path, MIB, &whole, &err), &err);
    for (size_t size = whole.size - 1; size > 0; size--) {
        require(truncate(path, (off_t)size) == 0);
        assert_refused(path, READ_BROKEN, "cut short");
    }
    bytes_free(&whole);
}

static void a_member_is_held_to_what_the_archive_states(void **state)
{
    static const struct {
        size_t offset;
        guint32 value;
        const char *message;
    } CASES[] = {
        {CHECKSUM_AT, 1, "a.osu: is damaged in the archive"},
        {SIZE_AT, 10, "a.osu: unpacks past its stated size, the limit of 10 bytes"},
        {SIZE_AT, 9999, "in the archive"},
        {SIZE_AT, LIMIT_CHART_BYTES + 1, "a.osu: unpacks past the file size limit of 256 MiB"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *path = write_osz(*state, {"a.osu", MANIA("")});
        patch_directory(path, CASES[i].offset, CASES[i].value);
        assert_refused(path, READ_BROKEN, CASES[i].message);
    }
}

static void packed_media_past_its_limit_is_not_unpacked(void **state)
{
    g_autofree char *path = write_osz(*state, {"a.png", TEXT("\x89PNG")}, {"a.osu", MANIA("")});
    patch_directory(path, SIZE_AT, 2000 * MIB);
    Error err;
    assert_false(media_exists((MediaRef){MEDIA_PICTURE, path, "a.osu", "a.png"}, &err));
    assert_contains(err.message, "a.png: is over the picture limit of 64 MiB");
}

static void a_name_in_an_old_code_page_has_a_stand_in(void **state)
{
#define NAMING(audio)                                                                              \
    TEXT("Mode:3\nAudioFilename:" audio "\n[Difficulty]\nCircleSize:4\n[HitObjects]")
    g_autofree char *path =
        write_osz(*state, {"a.osu", NAMING("Caf\xe9.ogg")}, {"b.osu", NAMING("d\\né.mp3")},
                  {"Café.ogg", TEXT("OggS")}, {"d/n\x82.mp3", TEXT("ID3")}, {"x.mp3", TEXT("")});
    const ChartSet *charts = test_import_file(path);
    assert_media(&charts->items[0], MEDIA_AUDIO, "OggS");
    assert_warnings(&charts->items[0], "stand-in encoding");
    assert_media(&charts->items[1], MEDIA_AUDIO, "ID3");
    assert_warnings(&charts->items[1], "stand-in");

    g_autofree char *unpacked = test_write_file(*state, "a.osu", NAMING("né.ogg").data);
    disk_write(*state, "n\x82.ogg", "OggS");
    assert_media(test_import_file(unpacked)->items, MEDIA_AUDIO, "OggS");
    disk_write(*state, "rival.ogg", "OggS");
    assert_string_equal(test_import_file(unpacked)->items->audio, "né.ogg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_are_read_in_place_with_their_media),
        FOLDER_TEST(charts_come_in_order_and_the_rest_is_passed_over),
        FOLDER_TEST(an_archive_with_nothing_to_play_says_why),
        FOLDER_TEST(a_name_in_an_old_code_page_has_a_stand_in),
        FOLDER_TEST(names_may_be_in_shift_jis),
        FOLDER_TEST(a_name_never_leads_out_of_the_archive),
        FOLDER_TEST(an_archive_cut_anywhere_is_refused),
        FOLDER_TEST(a_member_is_held_to_what_the_archive_states),
        FOLDER_TEST(packed_media_past_its_limit_is_not_unpacked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
