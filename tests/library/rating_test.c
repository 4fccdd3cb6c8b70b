#include "library/rating.h"

#include <string.h>

#include "formats/formats.h"
#include "support/testing.h"

// Two minutes of the rows, round and round. A row is the digits of its lanes.
static double rate_pattern(const char *pattern, double rows_per_second, NoteKind kind)
{
    g_auto(GStrv) rows = g_strsplit(pattern, " ", -1);
    Chart chart;
    chart_init(&chart);
    chart.lanes = 4;
    double gap_ms = 1000 / rows_per_second;
    for (unsigned i = 0; i * gap_ms < 120000; i++) {
        for (const char *lane = rows[i % g_strv_length(rows)]; *lane; lane++) {
            Note note = note_make(i * gap_ms - 60000, *lane - '0', kind);
            if (kind == NOTE_HOLD)
                note_set_tail(&note, note.head.ms + 1.5 * gap_ms);
            ARRAY_PUSH(&chart.notes, note);
        }
    }
    Error err;
    assert_ok(chart_finish(&chart, &err), &err);
    double rating = rating_of_chart(&chart);
    chart_free(&chart);
    return rating;
}

TEST(an_even_roll_rates_its_notes_a_second)
{
    assert_near(rate_pattern("0 1 2 3", 8, NOTE_TAP), 8, 0.2);
    assert_near(rate_pattern("0 1 2 3", 16, NOTE_TAP), 16, 0.4);
    assert_near(rate_pattern("0 1 2 3", 16, NOTE_MINE), 0, 0);
}

TEST(patterns_rank_as_players_find_them)
{
    double roll = rate_pattern("0 1 2 3", 8, NOTE_TAP);
    double trill = rate_pattern("0 1", 8, NOTE_TAP);
    require(roll < trill && trill < rate_pattern("0", 8, NOTE_TAP));
    require(rate_pattern("01 23", 4, NOTE_TAP) < roll && roll < rate_pattern("01 23", 8, NOTE_TAP));
    require(rate_pattern("0 1 2 3", 8, NOTE_HOLD) > 1.3 * roll);
}

// A StepMania chart's name is "TYPE DIFFICULTY METER".
static int meter_of(const Chart *chart)
{
    return (int)g_ascii_strtoll(strrchr(chart->difficulty, ' '), NULL, 10);
}

TEST(the_corpus_ranks_as_its_authors_did)
{
    const char *names[] = {"adore.ssc", "goin-under.sm",  "mecha-tribe-assault.ssc",
                           "pot.ssc",   "springtime.ssc", "we-can-bounce.ssc"};
    g_autofree char *folder = test_shared_path("corpus/stepmania");
    int pairs = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        ChartSet charts = {0};
        Error err;
        assert_ok(formats_read_all(path, &charts, &err), &err);
        ARRAY_EACH (a, &charts) {
            ARRAY_EACH (b, &charts) {
                size_t type_length = strcspn(a->difficulty, " ") + 1;
                if (strncmp(a->difficulty, b->difficulty, type_length) != 0 ||
                    meter_of(a) >= meter_of(b))
                    continue;
                pairs++;
                if (rating_of_chart(a) >= rating_of_chart(b))
                    fail_test("%s: %s rates above %s", path, a->difficulty, b->difficulty);
            }
        }
        chart_set_free(&charts);
    }
    require(pairs > 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_even_roll_rates_its_notes_a_second),
        cmocka_unit_test(patterns_rank_as_players_find_them),
        cmocka_unit_test(the_corpus_ranks_as_its_authors_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
