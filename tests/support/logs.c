#include "support/logs.h"

#include "support/charts.h"
#include "support/testing.h"

void judged_make(Judged *judged, const char *notes, RunSetup setup, const KeyEvents *keys)
{
    g_autofree char *json = g_strconcat("{'format': 1, 'lanes': 2, 'notes': [", notes, "]}", NULL);
    test_chart_parse(&judged->chart, json);
    run_replay(&judged->run, &judged->chart, setup, keys);
}

void judged_free(Judged *judged)
{
    run_free(&judged->run);
    chart_free(&judged->chart);
}

RunSetup setup_under(const char *rules, double rate)
{
    RunSetup setup = run_setup_default();
    setup.rate = rate;
    Error err;
    assert_ok(run_setup_parse_rules(&setup, rules, &err), &err);
    return setup;
}

Totals assert_log_of(const char *notes, RunSetup setup, const char *expected, const KeyEvents *keys)
{
    Judged judged;
    judged_make(&judged, notes, setup, keys);
    g_autoptr(GString) log = g_string_new(NULL);
    ARRAY_EACH (entry, &judged.run.log)
        g_string_append_printf(log, entry->uncounted ? "%s(%s@%.10g)" : "%s%s@%.10g",
                               log->len ? " " : "", GRADE_NAMES[entry->grade], entry->ms);
    assert_string_equal(log->str, expected);
    Totals totals = run_totals_at(&judged.run, INFINITY);
    judged_free(&judged);
    return totals;
}
