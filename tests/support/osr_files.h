// osr_files.h: osu! replays made for tests.
#ifndef SUPPORT_OSR_FILES_H
#define SUPPORT_OSR_FILES_H

#include <glib.h>
#include <stdint.h>

#define SAMPLE_MD5 "00112233445566778899aabbccddeeff"
#define SAMPLE_DATE 1700000000

// Whatever is left out has a default.
typedef struct {
    const char *md5;
    const char *frames;
    const char *lazer; // JSON in which ' stands for ". With it, the replay is lazer's.
    uint32_t mods;
    int seconds_later; // Than SAMPLE_DATE.
} OsrRecipe;

// Its header has the counts 1 to 6 in the file's order, a score of 777 and a combo of 8.
GString *osr_make(OsrRecipe recipe);

#endif
