// skins.h: skins for tests, made of plain colours.
#ifndef SUPPORT_SKINS_H
#define SUPPORT_SKINS_H

#include <stdint.h>

// A PNG whose upper half is one 0xAARRGGBB and whose lower half is another.
void test_write_picture(const char *folder, const char *name, int width, int height, uint32_t upper,
                        uint32_t lower);

// Has every part. At 1280x720 the line is at y = 600, and four lanes are 60 wide from x = 520.
//
//     note   30 high, red over dark red      key    75 high, grey; white when down
//     head   30 high, yellow                 tail   30 high, magenta over cyan
//     body   repeats every 60, green over blue; while held, every other frame is white
//
// The lines come last in its [Mania] for four keys.
void test_write_skin(const char *folder, const char *lines);

#endif
