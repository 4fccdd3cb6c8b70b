// Zips that hold songs of any game, and other archives.
#include "support/imports.h"

#include "formats/media.h"
#include "support/big_charts.h"
#include "support/disk.h"

#define TEXT(text) ((Bytes){text, sizeof(text) - 1})
#define STEPS(name) "#NOTES:dance-single::" name ":1::1000;"

static Bytes file_bytes(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, MIB, &bytes, &err), &err);
    return bytes;
}

static char *write_pack(const char *folder, const char *name)
{
    Bytes set = file_bytes("tests/data/formats/sample.osz");
    const ZipMember members[] = {
        {"Pack/One/steps.sm", TEXT("#BPMS:0=60;" STEPS("Easy") STEPS("Hard"))},
        {"Pack/One/intro.ogg", TEXT("OggS intro")},
        {"Pack/One/song.ogg", TEXT("OggS song")},
        {"Pack/broken.qua", TEXT("Title: no more")},
        {"Pack/taiko.osu", TEXT("Mode:1\n[HitObjects]")},
        {"Pack/package.json", TEXT("{}")},
        {"__MACOSX/Pack/._set.olz", TEXT("\1")},
        {"Pack/set.olz", set},
        {"Pack/Two/old.sm", TEXT(STEPS("Superseded"))},
        {"Pack/Two/new.ssc", TEXT("#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:1;")},
        {"Pack\\\x8b\xc8\\a.bme", TEXT("#BPM 60\n#WAV01 \x89\xb9.wav\n#00011:01")},
        {"Pack\\\x8b\xc8\\\x89\xb9.ogg", TEXT("OggS sample")},
        {"own.json", TEXT("{\"format\": 1, \"lanes\": 2, \"notes\": []}")},
    };
    char *path = g_build_filename(folder, name, NULL);
    test_write_zip(path, members, G_N_ELEMENTS(members));
    bytes_free(&set);
    return path;
}

static bool list_file(ChartFile *file, void *listing)
{
    g_string_append_printf(listing, "%s:%zu ", strrchr(file->path, '/') + 1, file->charts.count);
    return true;
}

static GString *list_files(const char *path)
{
    GString *listing = g_string_new(NULL);
    formats_read_each(path, NULL, list_file, listing);
    return listing;
}

static void assert_plays(const char *path, size_t index, const char *title, const char *sound)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, index, &chart, &err), &err);
    assert_string_equal(chart.title, title);
    MediaRef media = media_of(&chart, MEDIA_AUDIO);
    if (!*chart.audio)
        media = (MediaRef){MEDIA_SAMPLE, chart.path, chart.member, chart.samples.items[0]};
    Bytes content;
    assert_ok(media_read(media, &content, &err), &err);
    require(g_str_has_prefix(content.data, sound));
    bytes_free(&content);
    chart_free(&chart);
}

static void a_pack_is_visited_a_file_at_a_time(void **state)
{
    g_autofree char *path = write_pack(*state, "a.SMZIP");
    assert_listing(list_files(path),
                   "steps.sm:2 broken.qua:0 set.olz:1 new.ssc:1 a.bme:1 own.json:1");
}

static void an_index_counts_through_the_whole_pack(void **state)
{
    g_autofree char *path = write_pack(*state, "a.zip");
    assert_plays(path, 1, "One", "OggS song");
    assert_plays(path, 2, "Sample // one", "OggS");
    assert_plays(path, 4, "", "OggS sample");
    Error err;
    assert_false(formats_read_one(path, 6, &(Chart){0}, &err));
    assert_contains(err.message, "a.zip: chart 6 does not exist; this file has charts 0 to 5");
}

static void a_path_runs_on_to_one_file(void **state)
{
    g_autofree char *pack = write_pack(*state, "a.zip");
    g_autofree char *outer = g_build_filename(*state, "outer.zip", NULL);
    ZipMember inner = {"in/a.zip", file_bytes(pack)};
    test_write_zip(outer, &inner, 1);
    bytes_free(&inner.content);

    g_autofree char *steps = g_build_filename(pack, "Pack/One/steps.sm", NULL);
    assert_listing(list_files(steps), "steps.sm:2");
    assert_plays(steps, 1, "One", "OggS song");
    g_autofree char *set = g_build_filename(outer, "in/a.zip/Pack/set.olz", NULL);
    assert_plays(set, 0, "Sample // one", "OggS");
    assert_plays(outer, 4, "", "OggS sample");

    g_autofree char *missing = g_build_filename(pack, "Pack/Three/steps.sm", NULL);
    Error err;
    assert_false(formats_read_one(missing, 0, &(Chart){0}, &err));
    assert_contains(err.message, "a.zip/Pack/Three/steps.sm: is not in the archive");
}

static void assert_refused(const char *path, const char *message)
{
    Error err;
    assert_false(formats_read_one(path, 0, &(Chart){0}, &err));
    assert_contains(err.message, message);
}

static void a_pack_with_nothing_to_play_says_why(void **state)
{
    g_autofree char *path = test_write_file(*state, "a.zip", "PK");
    assert_refused(path, "a.zip: is not a zip archive");
    test_write_zip(path, &(ZipMember){"photo.jpg", TEXT("")}, 1);
    assert_refused(path, "a.zip: holds no chart");
    test_write_zip(path, &(ZipMember){"a.osu", TEXT("[HitObjects]")}, 1);
    assert_refused(path, "a.zip: holds only charts for another game mode");
    for (int depth = 0; depth < 2; depth++) {
        ZipMember inner = {"a.zip", file_bytes(path)};
        test_write_zip(path, &inner, 1);
        bytes_free(&inner.content);
    }
    assert_refused(path, "a.zip/a.zip/a.zip: is over the limit of 2 packs");
}

static void no_archive_in_a_pack_is_passed_over(void **state)
{
    g_autofree char *path = g_build_filename(*state, "a.zip", NULL);
    test_write_zip(path, &(ZipMember){"a.osu", TEXT("Mode:1\n[HitObjects]")}, 1);
    ZipMember members[] = {
        {"taiko.osz", file_bytes(path)}, {"old.LZH", TEXT("")}, {"steps.sm", TEXT(STEPS("Easy"))}};
    test_write_zip(path, members, G_N_ELEMENTS(members));
    bytes_free(&members[0].content);
    assert_listing(list_files(path), "taiko.osz:0 old.LZH:0 steps.sm:1");
    g_autofree char *other = test_write_file(*state, "a.tar.gz", "");
    assert_refused(other, "a.tar.gz: must be unpacked first");
}

static void check_numbers_a_packs_charts_and_names_what_is_broken(void **state)
{
    g_autofree char *path = write_pack(*state, "a.zip");
    Outcome outcome = run_notefall("check", path);
    assert_contains(outcome.out, "a.zip --chart 1: One [dance-single Hard 1]");
    assert_contains(outcome.out, "a.zip --chart 5: untitled, 2 lanes");
    assert_contains(outcome.out, "missing-media: the chart names no audio");
    assert_contains(outcome.err, "a.zip/Pack/broken.qua: has no Mode");
    assert_int_equal(outcome.status, 1);
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_pack_is_visited_a_file_at_a_time),
        FOLDER_TEST(an_index_counts_through_the_whole_pack),
        FOLDER_TEST(a_path_runs_on_to_one_file),
        FOLDER_TEST(a_pack_with_nothing_to_play_says_why),
        FOLDER_TEST(no_archive_in_a_pack_is_passed_over),
        FOLDER_TEST(check_numbers_a_packs_charts_and_names_what_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
