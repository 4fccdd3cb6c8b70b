// The library keeps what it read of a song until FORMATS_REVISION changes. This fails when the
// samples, which use every rule of each format, read otherwise than they did under this revision.
#include "support/imports.h"

#include <string.h>

// Never change a line: raise the revision, and add one.
static const char *const DIGESTS[] = {
    [2] = "5fe88e883455051ac00fed8111cc036f",
};

static void describe(GString *out, const Chart *chart)
{
    const char *texts[] = {chart->title,      chart->title_alt,  chart->artist,
                           chart->artist_alt, chart->author,     chart->source,
                           chart->tags,       chart->audio,      chart->background,
                           chart->md5,        chart->difficulty, chart->member};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(out, "%s|", texts[i] ? texts[i] : "");
    g_string_append_printf(out, "%d %d %u %d %.3f %.3f %.3f ", chart->game, chart->lanes,
                           chart->scratch, chart->swept_holds, chart->od, chart->preview_ms,
                           chart->audio_offset_ms);
    ARRAY_EACH (point, &chart->tempo.points)
        g_string_append_printf(out, "%.3f=%.3f ", point->beat, point->bpm);
    GString *lists[] = {test_list_notes(chart), test_list_sounds(chart), test_list_warnings(chart),
                        chart->scrolls.count > 0 ? test_list_speeds(chart, 0) : g_string_new(NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_string_append(out, lists[i]->str);
        g_string_free(lists[i], TRUE);
    }
}

TEST(the_revision_rises_when_a_readers_results_change)
{
    static const char *const SAMPLES[] = {
        "every-key.json",     "every-later-key.json", "formats/sample.osu", "formats/sample.osz",
        "formats/sample.qua", "formats/sample.qp",    "formats/sample.sm",  "formats/sample.ssc",
        "formats/sample.mc",  "formats/sample.mcz",   "formats/sample.bms"};
    g_autoptr(GString) results = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLES); i++) {
        g_autofree char *path = g_build_filename("tests/data", SAMPLES[i], NULL);
        const ChartSet *charts = test_import_file(path);
        ARRAY_EACH (chart, charts)
            describe(results, chart);
    }
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, results->str, -1);
    assert_int_equal(FORMATS_REVISION, G_N_ELEMENTS(DIGESTS) - 1);
    if (strcmp(digest, DIGESTS[G_N_ELEMENTS(DIGESTS) - 1]) != 0)
        fail_test("the samples read differently: raise FORMATS_REVISION, and add [%d] = \"%s\"",
                  FORMATS_REVISION + 1, digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_revision_rises_when_a_readers_results_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
