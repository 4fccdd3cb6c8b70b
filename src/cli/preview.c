// preview.c: the command that shows autoplay or a replay.
#include "cli/commands.h"
#include "cli/launch.h"

static int preview(const Arguments *arguments)
{
    return launch_chart(arguments, SCREEN_PREVIEW, "--at");
}

const Command PREVIEW_COMMAND = {
    .name = "preview",
    .operands = "CHART",
    .summary = "Shows autoplay or a replay, with seeking and practice.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--at", "TIME", "start here"},
                {"--paused", NULL, "start paused"},
                OPTION_SPEED,
                OPTION_RATE,
                OPTION_REPLAY,
                OPTION_CHART},
    .run = preview,
};
