// play.c: the command that plays a chart at once.
#include "cli/commands.h"
#include "cli/launch.h"

static int play(const Arguments *arguments)
{
    return launch_chart(arguments, SCREEN_PLAY, "--from");
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "CHART",
    .summary = "Plays a chart at once.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--from", "TIME", "start here; such a play sets no record"},
                OPTION_SPEED,
                OPTION_RATE,
                OPTION_CHART},
    .run = play,
};
