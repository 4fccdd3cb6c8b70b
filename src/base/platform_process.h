// platform_process.h: a helper program at the other end of a pipe, and Ctrl-C while it runs.
#ifndef BASE_PLATFORM_PROCESS_H
#define BASE_PLATFORM_PROCESS_H

#include <stdio.h>

#include "base/error.h"

// While they are held, Ctrl-C and the like are only noted, so that there is time to tidy up.
// Releasing them lets any that came end the program.
void platform_hold_interrupts(bool hold);
bool platform_interrupted(void);

bool platform_is_terminal(FILE *stream);

typedef struct {
    int id;
    int pipe;
} Process;

// Finds words[0] on the PATH and starts it with no shell. It can read `extra` as descriptor 3.
bool process_start(Process *process, char **words, FILE *extra, Error *err);

// Fails if the program has stopped reading, or on an interrupt.
bool process_feed(Process *process, const void *data, size_t size);

// Ends its input, and returns whether it then succeeded. An interrupt kills it.
bool process_finish(Process *process);

// The same for a program whose output is to be read, and whose messages are dropped.
bool process_start_reading(Process *process, char **words, FILE *extra, Error *err);

// Waits for that much output. Returns less only at its end.
size_t process_read(Process *process, void *data, size_t size);
void process_kill(Process *process);

#endif
