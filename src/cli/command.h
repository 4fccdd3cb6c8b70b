// command.h: what each command of the command line provides, and the parsing that they share.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdio.h>

#include "chart/chart.h"

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

#define COMMAND_MAX_OPTIONS 12
#define TIME_HELP "A TIME is ms, m:ss.mmm, or a beat as b64."

typedef struct {
    const char *name;  // "--speed"
    const char *value; // "K", or NULL for a switch.
    const char *help;
} Option;

typedef struct Command Command;

typedef struct {
    const Command *command;
    ARRAY(const char *) operands;
    const char *values[COMMAND_MAX_OPTIONS];
} Arguments;

struct Command {
    const char *name;
    const char *operands; // As the help shows them: "CHART --at TIME".
    const char *summary;
    size_t least_operands, most_operands;
    Option options[COMMAND_MAX_OPTIONS];
    int (*run)(const Arguments *arguments); // Returns the exit status.
};

// clang-format off
#define OPTION_CHART {"--chart", "N", "which chart of a file that holds several, from 0"}
#define OPTION_SPEED {"--speed", "K", "scroll speed, 0.25 to 10"}
#define OPTION_RATE {"--rate", "R", "playback rate, 0.5 to 2"}
#define OPTION_REPLAY {"--replay", "FILE", "show this replay in place of autoplay"}
// clang-format on

// Each of these reports its own failure on standard error. Those that return int return an exit
// status: EXIT_OK to go on.
int arguments_parse(Arguments *arguments, const Command *command, int count, char **words);

// The option's value, "" for a switch that is set, or NULL if it was not given.
const char *argument_text(const Arguments *arguments, const char *name);

// These leave *value alone if the option was not given.
int argument_number(const Arguments *arguments, const char *name, double least, double most,
                    double *value);
int argument_integer(const Arguments *arguments, const char *name, int least, int most, int *value);
int argument_time(const Arguments *arguments, const char *name, const Chart *chart, double *ms);

// --chart, and the chart that it and the first operand name.
int argument_chart_index(const Arguments *arguments, size_t *index);
int argument_chart(const Arguments *arguments, Chart *chart);

// Blanks control characters, so that a chart from elsewhere cannot send commands to the terminal.
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);

int fail_usage(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
int fail_input(const Error *err);

void command_print_help(const Command *command);

#endif
