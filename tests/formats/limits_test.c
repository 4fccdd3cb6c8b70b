// What a refusal says. How long it takes is for the bench to measure.
#include "support/imports.h"

#include <unistd.h>

#include "formats/import/import.h"
#include "support/big_charts.h"
#include "support/disk.h"

static void assert_names_limit(const char *message, const char *limit)
{
    assert_contains(message, "limit");
    assert_contains(message, limit);
}

static void assert_text_refused(const char *name, Bytes text, const char *limit)
{
    assert_names_limit(test_import_error(name, text.data, READ_BROKEN).message, limit);
}

TEST(every_limit_is_named_in_every_format)
{
    for (size_t format = 0; format < BIG_FORMAT_COUNT; format++) {
        for (BigKind kind = 0; kind < BIG_KIND_COUNT; kind++) {
            Bytes text = test_big_chart(BIG_EXTENSIONS[format], kind, BIG_LIMITS[kind].count);
            if (text.data)
                assert_text_refused(BIG_EXTENSIONS[format], text, BIG_LIMITS[kind].refusal);
            bytes_free(&text);
        }
    }
}

TEST(a_chart_at_a_limit_is_read)
{
    static const struct {
        const char *extension;
        BigKind kind;
    } CASES[] = {{".osu", BIG_NOTES}, {".sm", BIG_SPEEDS},    {".json", BIG_SCROLLS},
                 {".osu", BIG_TIME},  {".mc", BIG_TEMPLATES}, {".json", BIG_SEGMENTS},
                 {".json", BIG_TIME}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Bytes text =
            test_big_chart(CASES[i].extension, CASES[i].kind, BIG_LIMITS[CASES[i].kind].count - 1);
        assert_int_equal(test_import_all(CASES[i].extension, text.data)->count, 1);
        bytes_free(&text);
    }
}

static void a_file_too_large_is_not_opened(void **state)
{
    g_autofree char *path = test_write_file(*state, "a.qua", "");
    require(truncate(path, LIMIT_CHART_BYTES + 1) == 0);
    ChartSet charts;
    Error err;
    assert_int_equal(test_read_all(path, &charts, &err), READ_BROKEN);
    assert_names_limit(err.message, "256 MiB");
}

static void assert_many_charts_refused(Bytes song, int charts, const char *limit)
{
    g_autoptr(GString) text = g_string_new(song.data);
    for (int i = 0; i < charts; i++)
        g_string_append(text, "#NOTES:dance-single:::::1;");
    assert_text_refused("a.sm", (Bytes){text->str, text->len}, limit);
    bytes_free(&song);
}

TEST(many_charts_cannot_multiply_a_small_file)
{
    assert_many_charts_refused((Bytes){0}, LIMIT_CHARTS + 1, "charts in a file");
    assert_many_charts_refused(test_big_chart(".sm", BIG_SPEEDS, 10000), 500, "entries in a file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_is_named_in_every_format),
        cmocka_unit_test(a_chart_at_a_limit_is_read),
        FOLDER_TEST(a_file_too_large_is_not_opened),
        cmocka_unit_test(many_charts_cannot_multiply_a_small_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
