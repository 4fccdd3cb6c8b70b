// notefall convert: writes any chart in the native format.
#include "formats/convert.h"

#include <glib.h>
#include <stdio.h>

#include "cli/commands.h"
#include "formats/formats.h"

static void print_warnings(const char *path, const Warnings *warnings)
{
    ARRAY_EACH (warning, warnings)
        print_line(stderr, "%s: warning: %s [%s]", path, warning->message, warning->code);
}

static int run_convert(const Arguments *arguments)
{
    const char *path = argument_text(arguments, "-o");
    if (!path || !*path)
        return fail_usage(arguments, "say where to write, with -o OUT.json");
    Chart chart;
    int status = argument_chart(arguments, &chart);
    if (status != EXIT_OK)
        return status;
    Overwrite overwrite = argument_text(arguments, "--force") ? REPLACE_EXISTING : KEEP_EXISTING;
    Warnings warnings = {0};
    Error err;
    if (convert_save(&chart, path, overwrite, &warnings, &err)) {
        print_warnings(chart.path, &chart.warnings);
        print_warnings(chart.path, &warnings);
        // A file may hold many charts, so this says which was taken.
        print_line(stdout, "%s: %s [%s], %zu notes", path, chart.title, chart.difficulty,
                   chart.notes.count);
    } else {
        if (overwrite == KEEP_EXISTING && formats_is_native(path) &&
            g_file_test(path, G_FILE_TEST_IS_REGULAR))
            error_write(&err, "%s; add --force to replace it", err.message);
        status = fail_input(&err);
    }
    warnings_free(&warnings);
    chart_free(&chart);
    return status;
}

const Command CONVERT_COMMAND = {
    .name = "convert",
    .operands = "FILE -o OUT.json",
    .summary = "Writes a chart of any format as a native one, to read and edit.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"-o", "OUT.json", "the file to write"},
                OPTION_CHART,
                {"--force", NULL, "replace the file if it exists"}},
    .run = run_convert,
};
