// How the cost of judging grows where notes lie on top of each other.
#include "support/charts.h"
#include "support/measure.h"

#define FEW_NOTES 10000

typedef struct {
    Chart chart;
    KeyEvents events;
    RunSetup setup;
} Subject;

// All within 100 ms of one lane, as are the presses: each has every note left to choose from.
static void make_stack(Subject *subject, size_t notes)
{
    test_chart_even(&subject->chart, notes, 43);
    for (size_t i = 0; i < notes; i++) {
        Note *note = &subject->chart.notes.items[i];
        double share = (double)i / (double)notes;
        note->lane = 0;
        note->head.ms = 1000 + floor(100 * share);
        note->tail.ms = note->head.ms + (note->kind == NOTE_HOLD ? 50 : 0);
        ARRAY_PUSH(&subject->events, (KeyEvent){1100 + 100 * share, 0, true});
        ARRAY_PUSH(&subject->events, (KeyEvent){1100 + 100 * share, 0, false});
    }
    Error err;
    if (!chart_finish(&subject->chart, &err))
        g_error("%s", err.message);
}

static void judge(void *data)
{
    Subject *subject = data;
    Run run;
    run_replay(&run, &subject->chart, subject->setup, &subject->events);
    run_free(&run);
}

static void autoplay(void *data)
{
    Subject *subject = data;
    Run run;
    run_autoplay(&run, &subject->chart, subject->setup);
    run_free(&run);
}

static void report(const char *how, void (*work)(void *), Subject *few, Subject *many)
{
    g_autofree char *what = g_strdup_printf("Judging 100,000 stacked notes, %s", how);
    measure_report_growth(what, work, few, many);
}

int main(void)
{
    Subject subjects[2] = {{.setup = run_setup_default()}, {.setup = run_setup_default()}};
    Subject *few = &subjects[0], *many = &subjects[1];
    make_stack(few, FEW_NOTES);
    make_stack(many, 10 * (size_t)FEW_NOTES);
    report("autoplay", autoplay, few, many);
    for (RuleSet rules = 0; rules < RULE_SET_COUNT; rules++) {
        few->setup.rules = many->setup.rules = rules;
        report(RULE_SET_NAMES[rules], judge, few, many);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        ARRAY_FREE(&subjects[i].events);
        chart_free(&subjects[i].chart);
    }
    return 0;
}
