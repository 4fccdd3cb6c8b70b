// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch, for DT_REG.
#define _DEFAULT_SOURCE

#include "library/walk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/formats.h"

typedef struct {
    FoundList found;
    GHashTable *visited; // "device:inode"
    WalkProgress *progress;
    void *context;
} Walk;

static FileStamp stamp_of(const struct stat *status)
{
    // Unsigned, because a file may claim any date.
    uint64_t seconds = (uint64_t)status->st_mtim.tv_sec;
    return (FileStamp){status->st_size,
                       (int64_t)(seconds * 1000000000 + (uint64_t)status->st_mtim.tv_nsec)};
}

static FileStamp stamp_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : STAMP_NEVER_MATCHES;
}

FileStamp walk_folder_stamp(const Listing *listing)
{
    g_autofree char *folder = g_path_get_dirname(listing->path);
    return stamp_at(folder);
}

bool walk_is_current(const Listing *listing, FileStamp folder_stamp)
{
    return stamps_match(stamp_at(listing->path), listing->stamp) &&
           stamps_match(walk_folder_stamp(listing), folder_stamp);
}

static void add_failure(Walk *walk, const char *path, int failure)
{
    ARRAY_PUSH(&walk->found, (Found){.path = g_strdup(path), .failure = failure});
}

// Sounds and pictures far outnumber charts, and are dismissed without a stat.
static int may_matter(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && (entry->d_type != DT_REG || formats_recognise(entry->d_name));
}

static void visit(Walk *walk, const char *path, bool is_root);

static void visit_folder(Walk *walk, const char *path)
{
    if (!walk->progress(walk->context, walk->found.count))
        return;
    // In order of name, so that a folder with two ways to it always has the same path.
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, may_matter, alphasort);
    if (count < 0)
        add_failure(walk, path, errno);
    for (int i = 0; i < count; i++) {
        g_autofree char *inner = g_build_filename(path, entries[i]->d_name, NULL);
        visit(walk, inner, false);
        free(entries[i]);
    }
    free(entries);
}

static void visit(Walk *walk, const char *path, bool is_root)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        int failure = errno;
        if (is_root || formats_recognise(path))
            add_failure(walk, path, failure);
        return;
    }
    bool is_folder = S_ISDIR(status.st_mode);
    if (!is_folder && !is_root && (!formats_recognise(path) || formats_is_superseded(path)))
        return;
    if (!g_hash_table_add(walk->visited, g_strdup_printf("%jx:%jx", (uintmax_t)status.st_dev,
                                                         (uintmax_t)status.st_ino)))
        return;
    if (is_folder) {
        visit_folder(walk, path);
        return;
    }
    ARRAY_PUSH(&walk->found, (Found){.path = g_strdup(path), .stamp = stamp_of(&status)});
}

FoundList walk_folders(const Paths *roots, WalkProgress *progress, void *context)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {.visited = visited, .progress = progress, .context = context};
    ARRAY_EACH (root, roots)
        visit(&walk, *root, true);
    return walk.found;
}

void found_list_free(FoundList *found)
{
    ARRAY_EACH (file, found)
        g_free(file->path);
    ARRAY_FREE(found);
}
