// select.c: the bare command, which opens song select.
#include <errno.h>
#include <glib.h>
#include <unistd.h>

#include "app/app.h"
#include "cli/commands.h"
#include "formats/formats.h"

static bool check_path(const char *path, Error *err)
{
    if (access(path, R_OK) != 0)
        return error_set(err, "%s: %s", path, g_strerror(errno));
    return g_file_test(path, G_FILE_TEST_IS_DIR) || formats_recognise(path) ||
           error_set(err, "%s: is not a folder, a chart or an archive of charts", path);
}

static int run_select(const Arguments *arguments)
{
    const char *path = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    Error err;
    if (path && !check_path(path, &err))
        return fail_input(&err);
    Request request = {.screen = SCREEN_SELECT, .path = g_strdup(path)};
    return app_run(request, &err) ? EXIT_OK : fail_input(&err);
}

const Command SELECT_COMMAND = {
    .name = "",
    .operands = "[FILE or FOLDER]",
    .summary = "Opens song select, adding the file or folder to your songs.",
    .most_operands = 1,
    .run = run_select,
};
