// launch.h: opens the window on the chart that `play` or `preview` names.
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/command.h"
#include "screens/request.h"

// `start_option` is the one that gives the time to start at. Returns the exit status.
int launch_chart(const Arguments *arguments, ScreenId screen, const char *start_option);

#endif
