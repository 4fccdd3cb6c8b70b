// edit.c: the command that opens the editor.
#include "cli/commands.h"
#include "cli/launch.h"

static int edit(const Arguments *arguments)
{
    return launch_chart(arguments, SCREEN_EDITOR, "--at");
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "CHART",
    .summary = "Opens the editor, for a chart's notes, timing, motion and details.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--at", "TIME", "start here"}, OPTION_CHART},
    .run = edit,
};
