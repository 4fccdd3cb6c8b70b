// watch.h: notices when a file has been saved, whether in place or by renaming another over it.
#ifndef AUTHOR_WATCH_H
#define AUTHOR_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t inode, size, changed_ns; // All 0 while there is no file.
} WatchStamp;

typedef struct {
    WatchStamp reported, latest;
    double latest_since_ms;
} FileWatch;

// Call it before reading the file, so that no save can fall between the two unseen.
void watch_start(FileWatch *watch, const char *path);

// True once for each change, after the file has been still for a moment, since a save can take
// several steps. Call it every 25 ms or so.
bool watch_poll(FileWatch *watch, const char *path, double now_ms);

#endif
