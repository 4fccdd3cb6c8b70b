// commands.h: every command, each defined in the file of its name. main.c lists them.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

extern const Command SELECT_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command PREVIEW_COMMAND;
extern const Command EDIT_COMMAND;
extern const Command INSPECT_COMMAND;
extern const Command JUDGE_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command CONVERT_COMMAND;
extern const Command RENDER_COMMAND;
extern const Command NEW_COMMAND;
extern const Command SCORES_COMMAND;

#endif
