// notefall convert: writes any chart in our own format, or in another game's.
#include <glib.h>
#include <stdio.h>

#include "cli/commands.h"
#include "export/export.h"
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
    Bytes text = {0};
    Error err;
    if (export_read_text(&chart, &text, &err) &&
        export_chart(&chart, text.data, path, overwrite, &warnings, &err)) {
        print_warnings(chart.path, &chart.warnings);
        print_warnings(chart.path, &warnings);
        // A file may hold many charts, so this says which was taken.
        print_line(stdout, "%s: %s [%s], %zu note%s", path, chart.title, chart.difficulty,
                   chart.notes.count, chart.notes.count == 1 ? "" : "s");
    } else {
        if (overwrite == KEEP_EXISTING && export_recognises(path) &&
            g_file_test(path, G_FILE_TEST_IS_REGULAR))
            error_write(&err, "%s; add --force to replace it", err.message);
        status = fail_input(&err);
    }
    bytes_free(&text);
    warnings_free(&warnings);
    chart_free(&chart);
    return status;
}

const Command CONVERT_COMMAND = {
    .name = "convert",
    .operands = "FILE -o OUT",
    .summary = "Writes a chart of any format as a native one, or for osu!mania or Quaver.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"-o", "OUT", "the file to write: " EXPORT_EXTENSIONS},
                OPTION_CHART,
                {"--force", NULL, "replace the file if it exists"}},
    .run = run_convert,
};
