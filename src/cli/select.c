// select.c: the bare command, which opens song select.
#include <glib.h>

#include "app/app.h"
#include "base/file.h"
#include "cli/commands.h"
#include "library/library.h"

static int run_select(const Arguments *arguments)
{
    const char *path = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    Error err;
    if (path && !file_has_extension(path, ".osr") && !library_check_path(path, &err))
        return fail_input(&err);
    Request request = {.screen = SCREEN_SELECT, .path = g_strdup(path)};
    return app_run(request, &err) ? EXIT_OK : fail_input(&err);
}

const Command SELECT_COMMAND = {
    .name = "",
    .operands = "[FILE or FOLDER]",
    .summary = "Opens song select, adding the file or folder to your songs, or watching a replay.",
    .most_operands = 1,
    .run = run_select,
};
