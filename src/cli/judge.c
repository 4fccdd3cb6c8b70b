// judge.c: the command that scores a replay.
#include <stdio.h>

#include "base/text.h"
#include "cli/commands.h"
#include "store/replay.h"

static void print_result(const Run *run)
{
    Totals totals = run_totals_at(run, run->frontier_ms);
    printf("{\"score\": %u, \"accuracy\": %s, \"max_combo\": %u, \"counts\": {",
           totals_score(&totals, run->chart->judgement_count),
           text_number(totals_accuracy(&totals)).text, totals.max_combo);
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        printf("%s\"%s\": %u", grade > 0 ? ", " : "", GRADE_NAMES[grade], totals.counts[grade]);
    printf("}}\n");
}

static int judge(const Arguments *arguments)
{
    Chart chart;
    int status = argument_chart(arguments, &chart);
    if (status != EXIT_OK)
        return status;
    Run run;
    Error err;
    if (replay_load_run(arguments->operands.items[1], &chart, &run, &err)) {
        print_result(&run);
        run_free(&run);
    } else {
        status = fail_input(&err);
    }
    chart_free(&chart);
    return status;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .operands = "CHART REPLAY",
    .summary = "Prints a replay's score, accuracy, combo and counts as JSON.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {OPTION_CHART},
    .run = judge,
};
