#include "cli/command.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/formats.h"

static int option_index(const Command *command, const char *name, size_t length)
{
    for (int i = 0; i < COMMAND_MAX_OPTIONS && command->options[i].name; i++) {
        const char *known = command->options[i].name;
        if (strlen(known) == length && strncmp(known, name, length) == 0)
            return i;
    }
    return -1;
}

int arguments_parse(Arguments *arguments, const Command *command, int count, char **words)
{
    *arguments = (Arguments){.command = command};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            ARRAY_PUSH(&arguments->operands, word);
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        size_t length = strcspn(word, "=");
        int index = option_index(command, word, length);
        if (index < 0)
            return fail_usage(arguments, "there is no option %.*s", (int)length, word);
        const Option *option = &command->options[index];
        const char *attached = word[length] == '=' ? word + length + 1 : NULL;
        if (!option->value && attached)
            return fail_usage(arguments, "%s takes no value", option->name);
        if (option->value && !attached && i + 1 == count)
            return fail_usage(arguments, "%s needs a value: %s", option->name, option->value);
        arguments->values[index] = !option->value ? "" : attached ? attached : words[++i];
    }
    if (arguments->operands.count < command->least_operands)
        return fail_usage(arguments, "expected %s", command->operands);
    if (arguments->operands.count > command->most_operands)
        return fail_usage(arguments, "did not expect \"%s\"",
                          arguments->operands.items[command->most_operands]);
    return EXIT_OK;
}

const char *argument_text(const Arguments *arguments, const char *name)
{
    int index = option_index(arguments->command, name, strlen(name));
    return index < 0 ? NULL : arguments->values[index];
}

int argument_number(const Arguments *arguments, const char *name, double least, double most,
                    double *value)
{
    const char *text = argument_text(arguments, name);
    if (text && (!text_parse_number(text, value) || *value < least || *value > most))
        return fail_usage(arguments, "%s takes a number from %s to %s, not \"%s\"", name,
                          text_number(least).text, text_number(most).text, text);
    return EXIT_OK;
}

int argument_integer(const Arguments *arguments, const char *name, int least, int most, int *value)
{
    const char *text = argument_text(arguments, name);
    gint64 number = *value;
    if (text && !g_ascii_string_to_signed(text, 10, least, most, &number, NULL))
        return fail_usage(arguments, "%s takes a whole number from %d to %d, not \"%s\"", name,
                          least, most, text);
    *value = (int)number;
    return EXIT_OK;
}

int argument_time(const Arguments *arguments, const char *name, const Chart *chart, double *ms)
{
    const char *text = argument_text(arguments, name);
    Error err;
    if (text && !tempo_parse_time(&chart->tempo, text, ms, &err))
        return fail_usage(arguments, "%s: %s", name, err.message);
    return EXIT_OK;
}

int argument_chart_index(const Arguments *arguments, size_t *index)
{
    int number = 0;
    int status = argument_integer(arguments, "--chart", 0, 1000000, &number);
    *index = (size_t)number;
    return status;
}

int argument_chart(const Arguments *arguments, Chart *chart)
{
    size_t index = 0;
    int status = argument_chart_index(arguments, &index);
    if (status != EXIT_OK)
        return status;
    Error err;
    if (!formats_read_one(arguments->operands.items[0], index, chart, &err))
        return fail_input(&err);
    return EXIT_OK;
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    for (char *at = line; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    fprintf(stream, "%s\n", line);
}

int fail_usage(const Arguments *arguments, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    const char *name = arguments->command->name;
    const char *gap = *name ? " " : "";
    fprintf(stderr, "notefall%s%s: %s\nTry \"notefall%s%s --help\".\n", gap, name, cause, gap,
            name);
    return EXIT_BAD_USAGE;
}

int fail_input(const Error *err)
{
    print_line(stderr, "%s", err->message);
    return EXIT_BAD_INPUT;
}

void command_print_help(const Command *command)
{
    printf("Usage: notefall %s %s%s\n\n%s\n", command->name, command->operands,
           command->options[0].name ? " [OPTION...]" : "", command->summary);
    bool takes_time = false;
    for (int i = 0; i < COMMAND_MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        g_autofree char *usage = g_strjoin(" ", option->name, option->value, NULL);
        printf("%s  %-22s %s\n", i == 0 ? "\n" : "", usage, option->help);
        takes_time |= option->value && g_str_has_prefix(option->value, "TIME");
    }
    if (takes_time)
        printf("\n" TIME_HELP "\n");
}
