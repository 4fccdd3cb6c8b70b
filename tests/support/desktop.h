// desktop.h: the real program in a real window, on an X server of its own, worked by xdotool.
// Tests wait for what the window's title says, never for a time, so a slow machine only slows them.
#ifndef SUPPORT_DESKTOP_H
#define SUPPORT_DESKTOP_H

#include "support/testing.h"

typedef struct {
    GPid server, game; // The game's is 0 while it is not running.
    char *folder;      // For the test's own files; the game's are in a folder within it.
} Desktop;

// Points this process's DISPLAY, NOTEFALL_HOME and audio driver at the new desktop.
Desktop *desktop_open(void);
void desktop_close(Desktop *desktop);

// Starts the game with these arguments. NULL alone gives it none.
#define desktop_launch(desktop, ...)                                                               \
    desktop_launch_with(desktop, (const char *[]){__VA_ARGS__, NULL})
void desktop_launch_with(Desktop *desktop, const char *const *arguments);

// Requires the game to end with status 0: by itself, or after it is asked to.
void desktop_await_exit(Desktop *desktop);
void desktop_quit(Desktop *desktop);

#define xdotool(...) g_free(xdotool_output((const char *[]){__VA_ARGS__, NULL}))
char *xdotool_output(const char *const *arguments);

// The pattern is for the whole title, with * and ? as wildcards.
bool desktop_title_is(Desktop *desktop, const char *pattern);
void desktop_await_title(Desktop *desktop, const char *pattern);

// Presses the key, and waits for the title that shows it to have been acted on.
void desktop_press(Desktop *desktop, const char *key, const char *pattern);

#endif
