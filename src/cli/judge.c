// judge.c: the command that scores a replay.
#include <stdio.h>

#include "cli/commands.h"
#include "cli/watched.h"
#include "store/replay.h"

static void print_result(const Run *run, const char *replay_path)
{
    Play play = play_of_run(run, 0), stored;
    g_autoptr(GString) line = g_string_new("{");
    replay_append_figures(line, &play);
    g_string_append_printf(line, ", \"rules\": \"%s\", ", run_setup_rules_name(&run->setup).text);
    replay_append_lamp(line, &play);
    if (replay_load_play(replay_path, &stored, &(Error){0}) && stored.imported) {
        g_string_append(line, ", ");
        replay_append_record(line, &stored.record);
        if (stored.record.holds_twice)
            print_line(stderr, "%s: %s", replay_path, HOLDS_TWICE_NOTICE);
    }
    printf("%s}\n", line->str);
    play_free(&stored);
    play_free(&play);
}

static int judge(const Arguments *arguments)
{
    Chart chart;
    int status = argument_chart(arguments, &chart);
    if (status != EXIT_OK)
        return status;
    Run run;
    const char *replay_path = arguments->operands.items[1];
    status = watched_run(&run, arguments, &chart, replay_path);
    if (status == EXIT_OK) {
        print_result(&run, replay_path);
        run_free(&run);
    }
    chart_free(&chart);
    return status;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .operands = "CHART REPLAY",
    .summary = "Prints a replay's score, accuracy, combo, counts and lamp as JSON.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {OPTION_RULES, OPTION_CHART},
    .run = judge,
};
