// osr.h: reads osu!'s replays, stable's and lazer's. Errors name the place only.
#ifndef STORE_OSR_H
#define STORE_OSR_H

#include "store/play.h"

#define OSR_BYTES_LIMIT (64 * MIB) // For the file, and for what it unpacks to.

typedef struct {
    char md5[33]; // Of the chart's file.
    RunSetup setup;
    OsuRecord record;
    int64_t played_at;
    bool by_autoplay;
    const uint8_t *packed_keys; // Within the bytes that were read.
    size_t packed_size;
} Osr;

// Tells these bytes from JSON.
bool osr_is_one(const char *bytes, size_t size);
bool osr_is_of_another_mode(const char *bytes, size_t size);

// Reads all but the keys. The bytes must outlive the result.
bool osr_read(Osr *osr, const char *bytes, size_t size, Error *err);

// Refuses a replay of another chart. On failure there are no events.
bool osr_read_keys(const Osr *osr, const Chart *chart, KeyEvents *events, Error *err);

// Marks the play as imported, and gives it the replay's MD5, setup, date and record.
void osr_describe(const Osr *osr, Play *play);

#endif
