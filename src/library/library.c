#include "library/library.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"
#include "library/cache.h"
#include "library/reading.h"
#include "library/walk.h"

// New songs are shown this often, or less if showing them would take over a tenth of the time.
#define SHOW_EVERY_MS 250.0
#define SHOW_COST_RATIO 10

struct Library {
    GThreadPool *scanner; // One thread, so scans run in turn.
    Catalog catalog;

    // Under the mutex.
    GMutex mutex;
    GCond changed;
    unsigned latest_scan;
    bool paused;
    ScanProgress progress;
    bool has_next, has_notice;
    Catalog next;
    Error notice;

    // The scanner's own.
    char *user_folder;
    sqlite3 *cache;
    bool cache_failed;
    Shelf shelf;
    GHashTable *files; // From a path to its first listing.
    GHashTable *shown; // The first listings in the last catalog.
};

typedef struct {
    Library *library;
    unsigned number;
    Paths roots;
    ScanProgress progress;
    FoundList found;
    Listings failures;
    Listings changed, gone; // Not yet in the cache.
} Scan;

// Waits out a pause. False if a later scan has replaced this one.
static bool report(void *data)
{
    Scan *scan = data;
    Library *library = scan->library;
    g_mutex_lock(&library->mutex);
    while (library->paused && library->latest_scan == scan->number)
        g_cond_wait(&library->changed, &library->mutex);
    bool wanted = library->latest_scan == scan->number;
    if (wanted)
        library->progress = scan->progress;
    g_mutex_unlock(&library->mutex);
    return wanted;
}

static bool report_walk(void *data, size_t found)
{
    Scan *scan = data;
    scan->progress = (ScanProgress){.scanning = true, .found = found};
    return report(scan);
}

static void post_notice(Library *library, const Error *notice)
{
    g_mutex_lock(&library->mutex);
    library->notice = *notice;
    library->has_notice = true;
    g_mutex_unlock(&library->mutex);
}

// Frees the list.
static void show(Library *library, Listings *files)
{
    bool same = files->count == g_hash_table_size(library->shown);
    ARRAY_EACH (file, files)
        same = same && g_hash_table_contains(library->shown, *file);
    if (!same) {
        Catalog catalog = catalog_build(files);
        g_mutex_lock(&library->mutex);
        catalog_free(&library->next);
        library->next = catalog;
        library->has_next = true;
        g_mutex_unlock(&library->mutex);
        g_hash_table_remove_all(library->shown);
        ARRAY_EACH (file, files)
            g_hash_table_add(library->shown, (void *)*file);
    }
    ARRAY_FREE(files);
}

static GHashTable *set_of(const Paths *folders)
{
    GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);
    ARRAY_EACH (folder, folders)
        g_hash_table_add(set, *folder);
    return set;
}

// The outermost folder of the set that the path is or lies in, or NULL.
static const char *covering(GHashTable *folders, const char *path)
{
    g_autofree char *start = g_strdup(path);
    const char *folder = g_hash_table_lookup(folders, "/");
    for (char *slash = start; !folder && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        folder = g_hash_table_lookup(folders, start);
        *slash = '/';
    }
    return folder ? folder : g_hash_table_lookup(folders, path);
}

static void show_remembered(Scan *scan)
{
    Library *library = scan->library;
    Error notice;
    if (!cache_open(&library->cache, library->user_folder, &notice))
        post_notice(library, &notice);
    cache_load(library->cache, &library->shelf, library->files);

    // In the shelf's order, where a song's charts lie together: sorting them is then much quicker.
    Listings files = {0};
    g_autoptr(GHashTable) roots = set_of(&scan->roots);
    for (guint i = 0; i < library->shelf.listings->len; i++) {
        const Listing *file = library->shelf.listings->pdata[i];
        if (g_hash_table_lookup(library->files, file->file) == file && covering(roots, file->file))
            ARRAY_PUSH(&files, file);
    }
    show(library, &files);
}

static void show_found(Scan *scan)
{
    Listings files = {0};
    ARRAY_EACH (found, &scan->found) {
        const Listing *file = g_hash_table_lookup(scan->library->files, found->path);
        if (file && !found->failure)
            ARRAY_PUSH(&files, file);
    }
    ARRAY_EACH (failure, &scan->failures)
        ARRAY_PUSH(&files, *failure);
    show(scan->library, &files);
}

static void save_changes(Scan *scan)
{
    Library *library = scan->library;
    Error err;
    if (!cache_store(library->cache, &scan->changed, &scan->gone, &err) && !library->cache_failed) {
        library->cache_failed = true;
        post_notice(library, &err);
    }
    scan->changed.count = scan->gone.count = 0;
}

static void list_failures(Scan *scan)
{
    ARRAY_EACH (found, &scan->found)
        if (found->failure)
            ARRAY_PUSH(&scan->failures, reading_add_failure(&scan->library->shelf, found));
}

// An unplugged drive leaves a missing folder or an empty one. What was there is kept in the cache,
// so that its return costs nothing.
static GHashTable *silent_roots(const Scan *scan)
{
    GHashTable *silent = set_of(&scan->roots);
    ARRAY_EACH (found, &scan->found)
        for (const char *root; !found->failure && (root = covering(silent, found->path));)
            g_hash_table_remove(silent, root);
    return silent;
}

static void forget_vanished(Scan *scan)
{
    g_autoptr(GHashTable) present = g_hash_table_new(g_str_hash, g_str_equal);
    ARRAY_EACH (found, &scan->found)
        g_hash_table_add(present, found->path);
    g_autoptr(GHashTable) silent = silent_roots(scan);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, scan->library->files);
    for (void *path, *file; g_hash_table_iter_next(&iterator, &path, &file);) {
        if (!g_hash_table_contains(present, path) && !covering(silent, path)) {
            ARRAY_PUSH(&scan->gone, file);
            g_hash_table_iter_remove(&iterator);
        }
    }
}

static bool needs_reading(const Library *library, const Found *found)
{
    const Listing *known = g_hash_table_lookup(library->files, found->path);
    return !found->failure && (!known || !stamps_match(known->stamp, found->stamp));
}

static void read_changed(Scan *scan)
{
    Library *library = scan->library;
    Reading reading = {.shelf = &library->shelf, .may_go_on = report, .context = scan};
    ARRAY_EACH (found, &scan->found)
        scan->progress.to_read += needs_reading(library, found);

    double show_at_ms = platform_now_ms() + SHOW_EVERY_MS;
    ARRAY_EACH (found, &scan->found) {
        if (!needs_reading(library, found))
            continue;
        const Listing *file = report(scan) ? reading_add_file(&reading, found) : NULL;
        if (!file)
            break;
        g_hash_table_replace(library->files, (char *)file->file, (void *)file);
        ARRAY_PUSH(&scan->changed, file);
        scan->progress.read++;

        double now_ms = platform_now_ms();
        if (now_ms >= show_at_ms) {
            show_found(scan);
            save_changes(scan);
            show_at_ms =
                now_ms + MAX(SHOW_EVERY_MS, SHOW_COST_RATIO * (platform_now_ms() - now_ms));
        }
    }
    show_found(scan);
    save_changes(scan);
    recent_folder_free(&reading.recent);
    scan->progress.scanning = false;
    report(scan);
}

static void run_scan(void *job, void *library)
{
    Scan *scan = job;
    if (!((Library *)library)->cache)
        show_remembered(scan);
    scan->found = walk_folders(&scan->roots, report_walk, scan);
    // A walk that was cut short says nothing of what has vanished.
    if (report_walk(scan, scan->found.count)) {
        list_failures(scan);
        forget_vanished(scan);
        read_changed(scan);
    }
    paths_free(&scan->roots);
    found_list_free(&scan->found);
    ARRAY_FREE(&scan->failures);
    ARRAY_FREE(&scan->changed);
    ARRAY_FREE(&scan->gone);
    g_free(scan);
}

bool library_is_lazer_folder(const char *path)
{
    bool is_store = g_str_has_suffix(path, "/files");
    g_autofree char *index = g_build_filename(path, is_store ? ".." : ".", "client.realm", NULL);
    return g_file_test(index, G_FILE_TEST_EXISTS);
}

bool library_check_path(const char *path, Error *err)
{
    if (access(path, R_OK) != 0)
        return error_set(err, "%s: %s", path, g_strerror(errno));
    if (library_is_lazer_folder(path))
        return error_set(err, "%s: %s", path, LIBRARY_LAZER_ADVICE);
    if (!formats_can_unpack(path, err))
        return error_prefix(err, "%s", path);
    return g_file_test(path, G_FILE_TEST_IS_DIR) || formats_recognise(path) ||
           error_set(err, "%s: is not a folder, a chart or an archive of charts", path);
}

Library *library_open(const char *user_folder)
{
    Library *library = g_new0(Library, 1);
    g_mutex_init(&library->mutex);
    g_cond_init(&library->changed);
    library->user_folder = g_strdup(user_folder);
    library->shelf = shelf_make();
    library->files = g_hash_table_new(g_str_hash, g_str_equal);
    library->shown = g_hash_table_new(NULL, NULL);
    library->scanner = g_thread_pool_new(run_scan, library, 1, TRUE, NULL);
    return library;
}

// Returns the number for the next.
static unsigned cancel_scan(Library *library)
{
    g_mutex_lock(&library->mutex);
    unsigned number = ++library->latest_scan;
    library->progress = (ScanProgress){.scanning = true};
    g_cond_signal(&library->changed);
    g_mutex_unlock(&library->mutex);
    return number;
}

void library_close(Library *library)
{
    cancel_scan(library);
    g_thread_pool_free(library->scanner, FALSE, TRUE);
    sqlite3_close(library->cache);
    catalog_free(&library->catalog);
    catalog_free(&library->next);
    g_hash_table_unref(library->files);
    g_hash_table_unref(library->shown);
    shelf_free(&library->shelf);
    g_free(library->user_folder);
    g_cond_clear(&library->changed);
    g_mutex_clear(&library->mutex);
    g_free(library);
}

void library_scan(Library *library, const Paths *roots)
{
    Scan *scan = g_new(Scan, 1);
    *scan = (Scan){.library = library, .number = cancel_scan(library), .roots = paths_copy(roots)};
    g_thread_pool_push(library->scanner, scan, NULL);
}

void library_set_paused(Library *library, bool paused)
{
    g_mutex_lock(&library->mutex);
    library->paused = paused;
    g_cond_signal(&library->changed);
    g_mutex_unlock(&library->mutex);
}

bool library_update(Library *library, ScanProgress *progress)
{
    g_mutex_lock(&library->mutex);
    *progress = library->progress;
    bool changed = library->has_next;
    if (changed) {
        catalog_free(&library->catalog);
        library->catalog = library->next;
        library->next = (Catalog){0};
        library->has_next = false;
    }
    g_mutex_unlock(&library->mutex);
    return changed;
}

const Catalog *library_catalog(const Library *library)
{
    return &library->catalog;
}

bool library_take_notice(Library *library, Error *notice)
{
    g_mutex_lock(&library->mutex);
    bool had = library->has_notice;
    if (had)
        *notice = library->notice;
    library->has_notice = false;
    g_mutex_unlock(&library->mutex);
    return had;
}
