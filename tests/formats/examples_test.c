// The examples in the authors' reference are real charts, and the reference leaves out no key.
#include <string.h>

#include "formats/native.h"
#include "formats/native/keys.h"
#include "support/testing.h"

#define REFERENCE "docs/chart-format.md"
#define EFFECTS "docs/effects.md"

static char *read_page(const char *path)
{
    Bytes page;
    Error err;
    assert_ok(file_read(path, MIB, &page, &err), &err);
    return page.data;
}

// What follows each opening fence of JSON, up to the next.
static GStrv split_at_examples(const char *path)
{
    g_autofree char *page = read_page(path);
    const char *fence = "```json\n", *first = strstr(page, fence);
    require(first);
    return g_strsplit(first + strlen(fence), fence, 0);
}

static void read_example(const char *example, Chart *chart)
{
    g_autofree char *json = g_strndup(example, strcspn(example, "`"));
    Error err;
    if (!native_read(json, strlen(json), chart, &err))
        fail_test("%s, in\n%s", err.message, json);
    if (chart->warnings.count > 0)
        fail_test("%s, in\n%s", chart->warnings.items[0].message, json);
}

TEST(every_example_loads_without_a_warning)
{
    const char *const pages[] = {REFERENCE, EFFECTS};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_auto(GStrv) examples = split_at_examples(pages[i]);
        for (char **example = examples; *example; example++) {
            Chart chart;
            read_example(*example, &chart);
            require(chart.notes.count > 0);
            chart_free(&chart);
        }
    }
}

TEST(the_first_example_has_the_times_that_the_page_gives)
{
    g_auto(GStrv) examples = split_at_examples(REFERENCE);
    Chart chart;
    read_example(examples[0], &chart);
    require(chart.notes.count == 4);
    const Note *notes = chart.notes.items;
    g_autofree char *times =
        g_strdup_printf("%g, %g, %g (held until %g) and %g ms", notes[0].head.ms, notes[1].head.ms,
                        notes[2].head.ms, notes[2].tail.ms, notes[3].head.ms);
    assert_contains(examples[0], times);
    chart_free(&chart);
}

TEST(every_effect_has_its_picture)
{
    g_auto(GStrv) examples = split_at_examples(EFFECTS);
    for (char **example = examples; *example; example++) {
        const char *link = strstr(*example, "images/");
        require(link);
        g_autofree char *path = g_strdup_printf("docs/%.*s", (int)strcspn(link, ")"), link);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
            fail_test("%s is missing: run make pictures", path);
    }
}

TEST(the_reference_names_every_key)
{
    g_autofree char *page = read_page(REFERENCE);
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        for (const char *const *key = NATIVE_KEYS[kind]; *key; key++) {
            g_autofree char *in_prose = g_strdup_printf("`%s`", *key);
            g_autofree char *in_json = g_strdup_printf("\"%s\":", *key);
            if (!strstr(page, in_prose) && !strstr(page, in_json))
                fail_test(REFERENCE " does not mention %s", in_prose);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_loads_without_a_warning),
        cmocka_unit_test(the_first_example_has_the_times_that_the_page_gives),
        cmocka_unit_test(every_effect_has_its_picture),
        cmocka_unit_test(the_reference_names_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
