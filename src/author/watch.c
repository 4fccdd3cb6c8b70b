#include "author/watch.h"

#include <sys/stat.h>

#define STILL_FOR_MS 20.0
#define EMPTY_FOR_MS 500.0 // An empty or missing file is nearly always a save half done.

static WatchStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (WatchStamp){0};
    // Unlike the time of modification, this one cannot be set back by the program that saves.
    return (WatchStamp){(int64_t)status.st_ino, status.st_size,
                        status.st_ctim.tv_sec * INT64_C(1000000000) + status.st_ctim.tv_nsec};
}

static bool same_stamp(WatchStamp a, WatchStamp b)
{
    return a.inode == b.inode && a.size == b.size && a.changed_ns == b.changed_ns;
}

void watch_start(FileWatch *watch, const char *path)
{
    WatchStamp stamp = stamp_of(path);
    *watch = (FileWatch){.reported = stamp, .latest = stamp};
}

bool watch_poll(FileWatch *watch, const char *path, double now_ms)
{
    WatchStamp stamp = stamp_of(path);
    if (!same_stamp(stamp, watch->latest)) {
        watch->latest = stamp;
        watch->latest_since_ms = now_ms;
    }
    double wait_ms = stamp.size > 0 ? STILL_FOR_MS : EMPTY_FOR_MS;
    if (same_stamp(stamp, watch->reported) || now_ms < watch->latest_since_ms + wait_ms)
        return false;
    watch->reported = stamp;
    return true;
}
