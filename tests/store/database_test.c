#include "store/database.h"

#include <signal.h>
#include <string.h>

#include "support/disk.h"
#include "support/testing.h"

// The last step writes more than the cache holds, so that pages reach the file before the commit.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE things (name TEXT)",
    "ALTER TABLE things ADD size INT; UPDATE things SET size = length(name)",
    "PRAGMA cache_size = 1; CREATE TABLE filler AS SELECT zeroblob(200000) FROM things;"
    "UPDATE things SET size = doubled(size)",
};
static const Schema SCHEMA = {MIGRATIONS, 3, "SELECT name, size FROM things LIMIT 0"};

static void doubled(sqlite3_context *call, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    const char *fate = g_getenv("MIGRATION_FATE");
    if (g_strcmp0(fate, "killed") == 0)
        raise(SIGKILL);
    if (g_strcmp0(fate, "full") == 0)
        sqlite3_result_error_code(call, SQLITE_FULL);
    else
        sqlite3_result_int(call, 2 * sqlite3_value_int(values[0]));
}

static int add_function(sqlite3 *db, G_GNUC_UNUSED char **message, G_GNUC_UNUSED const void *api)
{
    return sqlite3_create_function(db, "doubled", 1, SQLITE_UTF8, NULL, doubled, NULL, NULL);
}

static void write_version_1(const char *folder)
{
    disk_run_sql(folder, "a.db",
                 "CREATE TABLE things (name TEXT); INSERT INTO things VALUES ('one'), ('three');"
                 "PRAGMA user_version = 1");
}

static int64_t number_in(const char *folder, const char *name, const char *sql)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    sqlite3 *db;
    require(sqlite3_open(path, &db) == SQLITE_OK);
    sqlite3_stmt *query = database_prepare(db, sql);
    require(sqlite3_step(query) == SQLITE_ROW);
    int64_t number = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(db);
    return number;
}

static bool opens(void *folder)
{
    g_autofree char *path = g_build_filename(folder, "a.db", NULL);
    sqlite3 *db;
    bool opened = database_open(&db, path, &SCHEMA, &(Error){0});
    sqlite3_close(db);
    return opened;
}

static void assert_as_it_was(const char *folder, const char *name)
{
    assert_int_equal(number_in(folder, name, "PRAGMA user_version"), 1);
    assert_int_equal(number_in(folder, name, "SELECT count(*) FROM things"), 2);
    assert_int_equal(number_in(folder, name, "SELECT count(*) FROM pragma_table_info('things')"),
                     1);
}

static void assert_migrated_once(const char *folder)
{
    assert_int_equal(number_in(folder, "a.db", "PRAGMA user_version"), 3);
    assert_int_equal(number_in(folder, "a.db", "SELECT sum(size) FROM things"), 16);
    assert_as_it_was(folder, "a.db.version-1");
}

static void a_new_file_needs_no_backup(void **folder)
{
    require(opens(*folder));
    assert_int_equal(number_in(*folder, "a.db", "PRAGMA user_version"), 3);
    require(!disk_exists(*folder, "a.db.version-0"));
}

static void copies_that_start_at_once_migrate_it_once(void **folder)
{
    write_version_1(*folder);
    pid_t children[3];
    for (size_t i = 0; i < G_N_ELEMENTS(children); i++)
        children[i] = disk_spawn(opens, *folder);
    for (size_t i = 0; i < G_N_ELEMENTS(children); i++)
        require(disk_wait(children[i]));
    assert_migrated_once(*folder);
}

static void a_migration_that_stops_half_way_changes_nothing(void **folder)
{
    write_version_1(*folder);
    const char *fates[] = {"killed", "full"};
    for (size_t i = 0; i < G_N_ELEMENTS(fates); i++) {
        g_setenv("MIGRATION_FATE", fates[i], TRUE);
        require(!disk_wait(disk_spawn(opens, *folder)));
        require(disk_exists(*folder, "a.db-journal") == (i == 0));
        assert_as_it_was(*folder, "a.db");
    }
    g_unsetenv("MIGRATION_FATE");
    require(opens(*folder));
    assert_migrated_once(*folder);
}

static void nothing_is_migrated_without_a_backup(void **folder)
{
    write_version_1(*folder);
    g_free(test_write_file(*folder, "a.db.version-1/in-the-way", ""));
    require(!opens(*folder));
    assert_as_it_was(*folder, "a.db");
}

int main(void)
{
    sqlite3_auto_extension((void (*)(void))add_function);
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_new_file_needs_no_backup),
        FOLDER_TEST(copies_that_start_at_once_migrate_it_once),
        FOLDER_TEST(a_migration_that_stops_half_way_changes_nothing),
        FOLDER_TEST(nothing_is_migrated_without_a_backup),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sqlite3_reset_auto_extension();
    return failed;
}
