// exercise.h: feeds any bytes to a reader, and runs what it accepts through the rest of the core.
// A broken promise aborts. The fuzzers call these, and so does the test of what they once found.
#ifndef SUPPORT_EXERCISE_H
#define SUPPORT_EXERCISE_H

#include <stddef.h>
#include <stdint.h>

// The name's extension picks the format.
void exercise_chart(const char *name, const uint8_t *data, size_t size);

// Writes the bytes to the path, and reads that as an archive.
void exercise_archive(const char *path, const uint8_t *data, size_t size);

void exercise_replay(const uint8_t *data, size_t size);
void exercise_settings(const uint8_t *data, size_t size);

#endif
