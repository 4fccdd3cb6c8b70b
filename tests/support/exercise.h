// exercise.h: feeds any bytes to a reader, and runs what it accepts through the rest of the core.
// A broken promise aborts. The fuzzers call these, and so does the test of what they once found.
#ifndef SUPPORT_EXERCISE_H
#define SUPPORT_EXERCISE_H

#include <stddef.h>
#include <stdint.h>

// Writes the bytes to the path, whose extension picks the format, and reads that. `make fuzz` runs
// each target in a folder of its own.
void exercise_chart(const char *path, const uint8_t *data, size_t size);

void exercise_replay(const uint8_t *data, size_t size);
void exercise_osr(const uint8_t *data, size_t size);
void exercise_settings(const uint8_t *data, size_t size);

#endif
