#include "library/cache.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/disk.h"
#include "support/testing.h"

// Returns how many files the cache knows.
static guint assert_holds_sample(const char *folder, bool is_version_1)
{
    sqlite3 *db;
    Error err;
    assert_ok(cache_open(&db, folder, &err), &err);
    Shelf shelf = shelf_make();
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    cache_load(db, &shelf, files);
    const Listing *listing = g_hash_table_lookup(files, "/songs/a.osz");
    require(listing && listing->index == 2 && listing->lanes == 7 && listing->bpm == 174);
    assert_string_equal(listing->path, "/songs/a.osz");
    assert_string_equal(listing->member, "hard.osu");
    assert_string_equal(listing->hash.hex, "00112233445566778899aabbccddeeff");
    assert_near(listing_stars(listing, 1), is_version_1 ? 0 : 2.57, 0);
    // Another version of the game listed it, so this one will read the file for itself.
    require(listing->stamp.size == STAMP_NEVER_MATCHES.size);
    shelf_free(&shelf);
    sqlite3_close(db);
    return g_hash_table_size(files);
}

static void load_sample(const char *folder, const char *name)
{
    g_autofree char *sql = disk_text("tests/data/store", name);
    disk_run_sql(folder, "library.db", sql);
}

static void version_1_is_migrated(void **folder)
{
    load_sample(*folder, "library-1.sql");
    assert_holds_sample(*folder, true);
    require(disk_exists(*folder, "library.db.version-1"));
}

static void version_2_is_read(void **folder)
{
    load_sample(*folder, "library-2.sql");
    assert_holds_sample(*folder, false);
}

typedef struct {
    const char *folder;
    int pipe_ends[2];
} Migrator;

static bool migrate(void *data)
{
    Migrator *migrator = data;
    sqlite3 *db;
    bool opened =
        write(migrator->pipe_ends[1], "", 1) == 1 && cache_open(&db, migrator->folder, &(Error){0});
    pause();
    return opened;
}

static void a_migration_killed_half_way_loses_nothing(void **folder)
{
    for (int delay_us = 500; delay_us < 100000; delay_us *= 2) {
        g_autofree char *home = g_strdup_printf("%s/%d", (char *)*folder, delay_us);
        require(mkdir(home, 0777) == 0);
        load_sample(home, "library-1.sql");
        disk_run_sql(
            home, "library.db",
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 9999) "
            "INSERT INTO listings (path, chart, words) SELECT i, 0, hex(zeroblob(99)) FROM n");
        Migrator migrator = {.folder = home};
        require(pipe(migrator.pipe_ends) == 0);
        disk_kill(disk_spawn(migrate, &migrator), migrator.pipe_ends, true, delay_us);
        assert_int_equal(assert_holds_sample(home, true), 10000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(version_1_is_migrated),
        FOLDER_TEST(version_2_is_read),
        FOLDER_TEST(a_migration_killed_half_way_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
