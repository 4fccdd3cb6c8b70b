// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's own switch, for DT_REG.
#define _DEFAULT_SOURCE

#include "library/walk.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/formats.h"

typedef struct {
    FoundList found;
    GHashTable *visited; // From "device:inode" to a file's place in `found`.
    GHashTable *folders; // From a path to its neighbours, where a link or a root led into it.
    WalkProgress *progress;
    void *context;
} Walk;

// What one look through a folder tells.
typedef struct {
    Paths names;         // Of what may be or hold charts, in order.
    uint32_t neighbours; // A hash of the names of all but charts; 0 with none.
    int failure;
} Folder;

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool any_has_extension(const Paths *names, const char *extension)
{
    ARRAY_EACH (name, names)
        if (file_has_extension(*name, extension))
            return true;
    return false;
}

static void drop_superseded(Paths *names)
{
    Paths kept = {0};
    const char *looked_for = NULL;
    bool found = false;
    ARRAY_EACH (name, names) {
        const char *rival = formats_superseded_by(*name);
        if (rival && rival != looked_for)
            found = any_has_extension(names, looked_for = rival);
        if (!rival || !found)
            ARRAY_PUSH(&kept, g_strdup(*name));
    }
    paths_free(names);
    *names = kept;
}

// Sounds and pictures far outnumber charts, and are dismissed without a stat.
static Folder read_folder(const char *path)
{
    DIR *entries = opendir(path);
    if (!entries)
        return (Folder){.failure = errno};
    Folder folder = {0};
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] == '.')
            continue;
        bool is_chart = formats_recognise(entry->d_name);
        if (!is_chart)
            folder.neighbours += g_str_hash(entry->d_name);
        if (is_chart || entry->d_type != DT_REG)
            ARRAY_PUSH(&folder.names, g_strdup(entry->d_name));
    }
    closedir(entries);
    drop_superseded(&folder.names);
    // So that a folder with two ways to it always has the same path.
    ARRAY_SORT(&folder.names, compare_names);
    return folder;
}

static uint32_t neighbours_of(Walk *walk, const char *file)
{
    g_autofree char *path = g_path_get_dirname(file);
    void *known;
    if (g_hash_table_lookup_extended(walk->folders, path, NULL, &known))
        return GPOINTER_TO_UINT(known);
    Folder folder = read_folder(path);
    paths_free(&folder.names);
    g_hash_table_insert(walk->folders, g_steal_pointer(&path), GUINT_TO_POINTER(folder.neighbours));
    return folder.neighbours;
}

static FileStamp stamp_of(const struct stat *status)
{
    // Unsigned, because a file may claim any date.
    uint64_t seconds = (uint64_t)status->st_mtim.tv_sec;
    return (FileStamp){.size = status->st_size,
                       .modified_ns =
                           (int64_t)(seconds * 1000000000 + (uint64_t)status->st_mtim.tv_nsec)};
}

FileStamp walk_stamp_around(const Listing *listing)
{
    g_autofree char *folder = g_path_get_dirname(listing->file);
    struct stat file_status, folder_status;
    if (stat(listing->file, &file_status) != 0 || stat(folder, &folder_status) != 0)
        return STAMP_NEVER_MATCHES;
    FileStamp stamp = stamp_of(&file_status);
    stamp.neighbours = (uint32_t)stamp_of(&folder_status).modified_ns;
    return stamp;
}

// A link's media lie beside what it leads to, unless that is alone there, as in a store of files by
// their content.
static void follow_link(Walk *walk, Found *link)
{
    g_autofree char *target = realpath(link->path, NULL);
    uint32_t neighbours = target && formats_recognise(target) ? neighbours_of(walk, target) : 0;
    if (neighbours == 0)
        return;
    link->stamp.neighbours = neighbours;
    link->target = g_steal_pointer(&target);
}

static int merit(const Found *name)
{
    return name->target ? 1 : name->stamp.neighbours ? 2 : 0;
}

static void found_free(Found *found)
{
    g_free(found->path);
    g_free(found->target);
}

static char *identity_of(const struct stat *status)
{
    return g_strdup_printf("%jx:%jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

static void add_file(Walk *walk, const struct stat *status, Found found)
{
    g_autofree char *identity = identity_of(status);
    void *place;
    if (!g_hash_table_lookup_extended(walk->visited, identity, NULL, &place)) {
        g_hash_table_insert(walk->visited, g_steal_pointer(&identity),
                            GSIZE_TO_POINTER(walk->found.count));
        ARRAY_PUSH(&walk->found, found);
        return;
    }
    assert(GPOINTER_TO_SIZE(place) < walk->found.count);
    Found *earlier = &walk->found.items[GPOINTER_TO_SIZE(place)];
    if (merit(&found) > merit(earlier)) {
        found_free(earlier);
        *earlier = found;
    } else {
        found_free(&found);
    }
}

static void add_failure(Walk *walk, const char *path, int failure)
{
    ARRAY_PUSH(&walk->found, (Found){.path = g_strdup(path), .failure = failure});
}

// A root has no parent, and is listed whatever it is called.
static void visit(Walk *walk, const char *path, const Folder *parent);

static void visit_folder(Walk *walk, const char *path, const struct stat *status)
{
    if (!g_hash_table_add(walk->visited, identity_of(status)) ||
        !walk->progress(walk->context, walk->found.count))
        return;
    Folder folder = read_folder(path);
    if (folder.failure)
        add_failure(walk, path, folder.failure);
    ARRAY_EACH (name, &folder.names) {
        g_autofree char *inner = g_build_filename(path, *name, NULL);
        visit(walk, inner, &folder);
    }
    paths_free(&folder.names);
}

static void visit(Walk *walk, const char *path, const Folder *parent)
{
    bool wanted = !parent || formats_recognise(path);
    struct stat status;
    bool exists = lstat(path, &status) == 0, is_link = exists && S_ISLNK(status.st_mode);
    if (!exists || (is_link && stat(path, &status) != 0)) {
        if (wanted)
            add_failure(walk, path, errno);
    } else if (S_ISDIR(status.st_mode)) {
        visit_folder(walk, path, &status);
    } else if (wanted) {
        Found found = {.path = g_strdup(path), .stamp = stamp_of(&status)};
        if (!formats_is_archive(path)) {
            found.stamp.neighbours = parent ? parent->neighbours : neighbours_of(walk, path);
            if (is_link)
                follow_link(walk, &found);
        }
        add_file(walk, &status, found);
    }
}

FoundList walk_folders(const Paths *roots, WalkProgress *progress, void *context)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {.visited = visited, .folders = folders, .progress = progress, .context = context};
    ARRAY_EACH (root, roots)
        visit(&walk, *root, NULL);
    return walk.found;
}

void found_list_free(FoundList *found)
{
    ARRAY_EACH (file, found)
        found_free(file);
    ARRAY_FREE(found);
}
