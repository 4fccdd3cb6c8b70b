// platform.h: what is particular to the operating system.
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include <stdbool.h>

// The program's one real clock: monotonic, in ms from an arbitrary start.
double platform_now_ms(void);

// The path of something that ships with the game, such as "assets/notefall.svg" or "charts",
// whether installed or in a checkout. Free it with g_free.
char *platform_bundled_path(const char *relative);

// $NOTEFALL_HOME, or the game's folder among the user's data. Free it with g_free.
char *platform_user_folder(void);

// A number for this run of the program, and whether another run that has one is still going.
int platform_run_id(void);
bool platform_other_run_is_going(int id);

// Whether there is graphics hardware that a renderer could use.
bool platform_has_gpu(void);

#endif
