// osr.h: reads osu!'s replays, stable's and lazer's. Errors name the place only,
// unless a path was given.
#ifndef STORE_OSR_H
#define STORE_OSR_H

#include "base/file.h"
#include "store/folder.h"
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
    bool of_another_mode; // Set by a failure: it is not osu!mania's.
    Bytes file;           // From osr_load.
} Osr;

// Tells these bytes from JSON.
bool osr_is_one(const char *bytes, size_t size);

// Reads all but the keys. The bytes must outlive the result.
bool osr_read(Osr *osr, const char *bytes, size_t size, Error *err);

// The same for a file. A failure leaves nothing to free.
bool osr_load(Osr *osr, const char *path, Error *err);
void osr_free(Osr *osr);

// The .osr files directly in these folders, and in the Data/r and Replays of any osu! that one of
// them is or lies in.
Paths osr_find_files(const Paths *folders);

// Refuses a replay of another chart. On failure there are no events.
bool osr_read_keys(const Osr *osr, const Chart *chart, KeyEvents *events, Error *err);

// Marks the play as imported, and gives it the replay's MD5, setup, date and record.
void osr_describe(const Osr *osr, Play *play);

// As it is to be stored, under every rule set. Free `whole` with play_free.
JudgedPlay osr_judge(const Osr *osr, const Chart *chart, const KeyEvents *events);

// The name of its replay once imported, to free with g_free. It is the same for every copy of a
// play, however that was packed, and so none is imported twice.
char *osr_stored_name(const Osr *osr);

#endif
