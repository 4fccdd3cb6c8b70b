#include "support/imports.h"

#include <string.h>
#include <unistd.h>

#include "formats/media.h"
#include "support/big_charts.h"
#include "support/disk.h"

#define SAMPLE(extension) ("tests/data/formats/sample." extension)

// Returns the exit status, and requires the text to be in what was printed.
#define convert(printed, ...) run_convert(printed, (const char *[]){"convert", __VA_ARGS__, NULL})

static int run_convert(const char *printed, const char *const *arguments)
{
    Outcome outcome = test_run_notefall(arguments);
    g_autofree char *all = g_strconcat(outcome.out, outcome.err, NULL);
    int status = outcome.status;
    outcome_free(&outcome);
    assert_contains(all, printed);
    return status;
}

static void assert_media(const char *chart_path, MediaKind kind, const char *name)
{
    MediaRef media = media_of(test_import_file(chart_path)->items, kind);
    assert_string_equal(media.name, name);
    Error err;
    assert_ok(media_exists(media, &err), &err);
}

TEST(every_sample_keeps_its_frames)
{
    const char *paths[] = {SAMPLE("osu"), SAMPLE("qua"), SAMPLE("sm"),
                           SAMPLE("ssc"), SAMPLE("mc"),  "tests/data/every-key.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const ChartSet *charts = test_import_file(paths[i]);
        ARRAY_EACH (chart, charts)
            assert_survives_writing(chart);
    }
}

static void the_file_is_one_to_read(void **state)
{
    g_autofree char *source = test_write_file(
        *state, "a.ssc",
        "#TITLE:\"曲\";#OFFSET:-0.1;#BPMS:0=140;#WARPS:4=8;#NOTEDATA:;#STEPSTYPE:dance-single;"
        "#NOTES:1000\n0200\n0300,0000,0000,0000\n000M\n0000;");
    g_autofree char *out = g_build_filename(*state, "out.json", NULL);
    assert_int_equal(convert("out.json: \"曲\" [dance-single], 3 notes", source, "-o", out), 0);
    g_autofree char *text = disk_text(*state, "out.json");
    assert_contains(text, "{\n  \"format\": 1,\n  \"title\": \"\\\"曲\\\"\",\n");
    assert_contains(text,
                    "  \"notes\": [\n"
                    "    {\"beat\": [0, 0, 1], \"lane\": 0},\n"
                    "    {\"beat\": [1, 1, 3], \"lane\": 1, \"tail\": {\"beat\": [2, 2, 3]}},\n"
                    "    {\"beat\": [13, 1, 3], \"lane\": 3, \"kind\": \"mine\"}\n"
                    "  ]\n}\n");
}

static void media_on_disk_is_reached_from_the_new_place(void **state)
{
    g_autofree char *sample = disk_text(".", SAMPLE("osu"));
    g_autofree char *source = test_write_file(*state, "songs/a/a.osu", sample);
    disk_write(*state, "songs/a/song.ogg", "OggS");
    disk_write(*state, "songs/a/Art/cover, wide.png", "\x89PNG");
    disk_write(*state, "deep/down/kept", "");
    g_autofree char *link = g_build_filename(*state, "link", NULL);
    require(symlink("deep/down", link) == 0);
    g_autofree char *out = g_build_filename(link, "out.json", NULL);
    assert_int_equal(convert("[sliders]", source, "-o", out), 0);
    assert_media(out, MEDIA_AUDIO, "../../songs/a/song.ogg");
    assert_media(out, MEDIA_PICTURE, "../../songs/a/Art/cover, wide.png");
}

static void media_in_an_archive_is_copied_out_over_nothing(void **state)
{
    disk_write(*state, "Song.OGG", "mine");
    g_autofree char *out = g_build_filename(*state, "out.json", NULL);
    for (int again = 0; again < 2; again++) {
        assert_int_equal(convert("", SAMPLE("osz"), "-o", out, "--force"), 0);
        assert_media(out, MEDIA_AUDIO, "Song-2.OGG");
        assert_media(out, MEDIA_PICTURE, "Cover, wide.png");
    }
    g_autofree char *kept = disk_text(*state, "Song.OGG");
    assert_string_equal(kept, "mine");
}

static void an_archive_does_not_choose_where_or_what_is_written(void **state)
{
    char chart[] = "Mode:3\nAudioFilename:../run.sh\n[Events]\n0,0,\"../up.png\"\n[HitObjects]";
    const ZipMember members[] = {{"a.osu", {chart, strlen(chart)}},
                                 {"../run.sh", {"OggS", 4}},
                                 {"../up.png", {"\x89PNG", 4}}};
    g_autofree char *source = test_write_file(*state, "in/a.osz", "");
    test_write_zip(source, members, G_N_ELEMENTS(members));
    g_autofree char *out = g_build_filename(*state, "in", "out.json", NULL);
    assert_int_equal(convert("", source, "-o", out), 0);
    assert_media(out, MEDIA_AUDIO, "audio.bin");
    assert_media(out, MEDIA_PICTURE, "up.png");
    assert_false(disk_exists(*state, "run.sh") || disk_exists(*state, "up.png"));
}

static void media_that_a_chart_cannot_name_is_copied(void **state)
{
    const struct {
        const char *folder, *song, *out, *copy;
    } cases[] = {{"\x8b\xc8", "a.ogg", "a.json", "a.ogg"},
                 {"back\\slash", "b.ogg", "b.json", "b.ogg"},
                 {"c", "c\n.ogg", "c.osu", "audio.ogg"},
                 {"d", "d.ogg\n", "d.osu", "audio.bin"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *folder = g_build_filename(*state, cases[i].folder, NULL);
        g_autofree char *song = g_strescape(cases[i].song, NULL);
        g_autofree char *text = g_strdup_printf(
            "{\"format\": 1, \"lanes\": 4, \"audio\": \"%s\", \"notes\": []}", song);
        g_autofree char *source = test_write_file(folder, "in.json", text);
        disk_write(folder, cases[i].song, "OggS");
        g_autofree char *out = g_build_filename(*state, cases[i].out, NULL);
        assert_int_equal(convert("", source, "-o", out), 0);
        assert_media(out, MEDIA_AUDIO, cases[i].copy);
    }
}

#define KEPT_START "{\"format\": 1, \"lanes\": 4, \"x_layers\": [\"drums\"], \"audio\": "
#define KEPT_END                                                                                   \
    ",\n \"bpm\": [{\"beat\": 0, \"bpm\": 120}], \"notes\": [{\"ms\": 500, \"lane\": 0},"          \
    "{\"beat\": [1, 1, 997], \"lane\": 1, \"x_layer\": 0}]}\n"

static void a_native_chart_keeps_its_text(void **state)
{
    g_autofree char *source =
        test_write_file(*state, "in/a.json", "\xef\xbb\xbf" KEPT_START "\"a.ogg\"" KEPT_END);
    disk_write(*state, "in/a.ogg", "OggS");
    g_autofree char *zip = g_build_filename(*state, "a.zip", NULL);
    g_autofree char *out = g_build_filename(*state, "out.json", NULL);
    assert_int_equal(convert("", source, "-o", out), 0);
    g_autofree char *text = disk_text(*state, "out.json");
    assert_string_equal(text, KEPT_START "\"in/a.ogg\"" KEPT_END);

    assert_int_equal(convert("", out, "-o", zip), 0);
    assert_int_equal(convert("", zip, "-o", out, "--force"), 0);
    g_autofree char *unpacked = disk_text(*state, "out.json");
    assert_string_equal(unpacked, KEPT_START "\"a.ogg\"" KEPT_END);
}

static void another_games_beats_stay_beats(void **state)
{
    g_autofree char *source = test_write_file(
        *state, "a.mc",
        "{\"meta\": {\"mode\": 0, \"mode_ext\": {\"column\": 4}},"
        "\"time\": [{\"beat\": [0, 0, 1], \"bpm\": 133}], \"note\": ["
        "{\"beat\": [1, 2, 5], \"column\": 0}, {\"beat\": [90, 6, 7], \"column\": 1}]}");
    g_autofree char *out = g_build_filename(*state, "out.json", NULL);
    assert_int_equal(convert("", source, "-o", out), 0);
    g_autofree char *text = disk_text(*state, "out.json");
    assert_contains(text, "[1, 2, 5]");
    assert_contains(text, "[90, 6, 7]");
}

static void assert_sample(const Chart *chart, SampleUse use, const char *content)
{
    Bytes found;
    Error err;
    MediaRef sample = {MEDIA_SAMPLE, chart->path, chart->member, chart->samples.items[use.sample]};
    assert_ok(media_read(sample, &found, &err), &err);
    assert_string_equal(found.data, content);
    bytes_free(&found);
}

static void media_go_along_in_every_format(void **state)
{
    g_autofree char *source = test_write_file(
        *state, "in/a.json",
        "{\"format\": 1, \"lanes\": 4, \"audio\": \"../song.opus\", \"background\": \"a, b.png\","
        "\"samples\": [\"one/Kick.wav\", \"two/kick.ogg\"], \"sounds\": [{\"ms\": 5, \"sample\": "
        "0}],"
        "\"notes\": [{\"ms\": 500, \"lane\": 0, \"sound\": 1}]}");
    disk_write(*state, "song.opus", "OggS");
    disk_write(*state, "in/a, b.png", "\x89PNG");
    disk_write(*state, "in/one/Kick.ogg", "OggS one");
    disk_write(*state, "in/two/kick.ogg", "OggS two");
    const char *extensions[] = {"zip", "osu", "osz", "qua", "QP"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        g_autofree char *name = g_strdup_printf("%zu/out.%s", i, extensions[i]);
        g_autofree char *out = test_write_file(*state, name, "");
        assert_int_equal(convert(i > 0 ? "[song-format]" : "", source, "-o", out, "--force"), 0);
        assert_media(out, MEDIA_AUDIO, "song.opus");
        assert_media(out, MEDIA_PICTURE, *extensions[i] == 'o' ? "a_ b.png" : "a, b.png");
        const Chart *chart = test_import_file(out)->items;
        require(chart->sounds.count == 1 && chart->note_sounds.count == 1);
        assert_sample(chart, chart->sounds.items->use, "OggS one");
        assert_sample(chart, chart->note_sounds.items[0], "OggS two");
    }
}

static void samples_of_one_name_stay_apart_and_are_copied_once(void **state)
{
    const char *contents[] = {"OggS a", "OggS b", "OggS c", "OggS a"};
    disk_write(*state, "in/a/k.ogg", contents[0]);
    disk_write(*state, "in/b/k.ogg", contents[1]);
    disk_write(*state, "in/c/k.ogg", contents[2]);
    g_autofree char *source = test_write_file(
        *state, "in/a.json",
        "{\"format\": 1, \"lanes\": 4, \"samples\": [\"a/k.ogg\", \"b/k.ogg\", \"c/k.ogg\","
        "\"a/k.ogg\"],"
        "\"notes\": [{\"ms\": 0, \"lane\": 0, \"sound\": [0, 1, 2, 3]}]}");
    disk_write(*state, "out/k-2.ogg", "mine");
    g_autofree char *out = g_build_filename(*state, "out", "a.qua", NULL);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(convert("", source, "-o", out, "--force"), 0);
        const Chart *copy = test_import_file(out)->items;
        for (size_t i = 0; i < G_N_ELEMENTS(contents); i++)
            assert_sample(copy, copy->note_sounds.items[i], contents[i]);
        require(disk_exists(*state, "out/k-4.ogg") && !disk_exists(*state, "out/k-5.ogg"));
    }
}

static void nothing_is_replaced_unasked(void **state)
{
    g_autofree char *out = test_write_file(*state, "out.json", "mine");
    g_autofree char *other = test_write_file(*state, "a.osu", "mine");
    assert_int_equal(convert("exists already; add --force", SAMPLE("osz"), "-o", out), 1);
    assert_int_equal(convert("cut short", other, "-o", out, "--force"), 1);
    assert_int_equal(convert("exists already; add --force", SAMPLE("osz"), "-o", other), 1);
    g_autofree char *simfile = test_write_file(*state, "a.sm", "mine");
    assert_int_equal(convert(".qua or .qp\n", SAMPLE("osz"), "-o", simfile), 1);
    assert_int_equal(convert(".qua or .qp\n", SAMPLE("osz"), "-o", simfile, "--force"), 1);
    g_autofree char *kept = disk_text(*state, "out.json");
    assert_string_equal(kept, "mine");
    assert_false(disk_exists(*state, "Song.OGG"));

    assert_int_equal(
        convert("[missing-media]", SAMPLE("ssc"), "-o", out, "--force", "--chart", "1"), 0);
    assert_string_equal(test_import_file(out)->items->difficulty, "dance-single Hard 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_keeps_its_frames),
        FOLDER_TEST(the_file_is_one_to_read),
        FOLDER_TEST(media_on_disk_is_reached_from_the_new_place),
        FOLDER_TEST(media_in_an_archive_is_copied_out_over_nothing),
        FOLDER_TEST(an_archive_does_not_choose_where_or_what_is_written),
        FOLDER_TEST(media_that_a_chart_cannot_name_is_copied),
        FOLDER_TEST(a_native_chart_keeps_its_text),
        FOLDER_TEST(another_games_beats_stay_beats),
        FOLDER_TEST(media_go_along_in_every_format),
        FOLDER_TEST(samples_of_one_name_stay_apart_and_are_copied_once),
        FOLDER_TEST(nothing_is_replaced_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
