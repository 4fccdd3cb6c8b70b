#include "library/collections.h"

#include <string.h>

#include "library/fold.h"
#include "store/database.h"

static const char *const MIGRATIONS[] = {
    "CREATE TABLE IF NOT EXISTS collections (name TEXT PRIMARY KEY);"
    "CREATE TABLE IF NOT EXISTS members ("
    " collection TEXT REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE, hash TEXT,"
    " PRIMARY KEY (collection, hash)) WITHOUT ROWID",
};

static const Schema SCHEMA = {
    .migrations = MIGRATIONS,
    .version = G_N_ELEMENTS(MIGRATIONS),
    .probe = "SELECT name FROM collections LIMIT 0; SELECT collection, hash FROM members LIMIT 0",
};

static int compare_names(const char *a, const char *b)
{
    g_autofree char *left = fold_text(a), *right = fold_text(b);
    return strcmp(left, right);
}

static int compare_collections(const void *a, const void *b)
{
    return compare_names(((const Collection *)a)->name, ((const Collection *)b)->name);
}

static void add_empty(Collections *collections, const char *name)
{
    ARRAY_PUSH(&collections->all,
               (Collection){g_utf8_make_valid(name, -1),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)});
}

static void forget_all(Collections *collections)
{
    ARRAY_EACH (collection, &collections->all) {
        g_free(collection->name);
        g_hash_table_unref(collection->charts);
    }
    ARRAY_FREE(&collections->all);
}

// After each change too, which brings in what another copy of the game has done.
static void load(Collections *collections)
{
    forget_all(collections);
    add_empty(collections, FAVOURITES);
    g_autoptr(sqlite3_stmt) query =
        database_prepare(collections->db, "SELECT name, hash FROM collections "
                                          "LEFT JOIN members ON collection = name ORDER BY name");
    while (sqlite3_step(query) == SQLITE_ROW) {
        Row row = {.statement = query};
        const char *name = row_text(&row), *hash = row_text(&row);
        if (strcmp(name, ARRAY_LAST(&collections->all).name) != 0)
            add_empty(collections, name);
        if (*hash)
            g_hash_table_add(ARRAY_LAST(&collections->all).charts, g_strdup(hash));
    }
    ARRAY_SORT(&collections->all, compare_collections);
}

bool collections_open(Collections *collections, const char *user_folder, Error *notice)
{
    *collections = (Collections){0};
    g_autofree char *path = g_build_filename(user_folder, "collections.db", NULL);
    bool opened = database_open(&collections->db, path, &SCHEMA, notice);
    sqlite3_db_config(collections->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    load(collections);
    return opened;
}

void collections_close(Collections *collections)
{
    forget_all(collections);
    sqlite3_close(collections->db);
}

const Collection *collections_find(const Collections *collections, const char *name)
{
    ARRAY_EACH (collection, &collections->all)
        if (compare_names(collection->name, name) == 0)
            return collection;
    return NULL;
}

// For a statement of one or two texts.
static bool run_with(sqlite3 *db, const char *sql, const char *first, const char *second,
                     Error *err)
{
    g_autoptr(sqlite3_stmt) statement = database_prepare(db, sql);
    Row row = {.statement = statement};
    row_put_text(&row, first);
    if (second)
        row_put_text(&row, second);
    return database_finish(db, statement, err);
}

static bool begin(Collections *collections, const char *name, Error *err)
{
    if (strlen(name) > COLLECTION_NAME_BYTES)
        return error_set(err, "That name is past the limit of %d bytes.", COLLECTION_NAME_BYTES);
    if (database_in_memory(collections->db))
        return error_set(err, "collections.db cannot be used, so nothing can be kept in it.");
    return database_run(collections->db, "BEGIN IMMEDIATE", err);
}

static bool finish(Collections *collections, bool done, Error *err)
{
    done = done && database_run(collections->db, "COMMIT", err);
    if (!done)
        database_run(collections->db, "ROLLBACK", &(Error){0});
    load(collections);
    return done;
}

bool collections_set(Collections *collections, const char *name, const Listings *charts,
                     bool included, Error *err)
{
    const Collection *known = collections_find(collections, name);
    name = known ? known->name : name;
    sqlite3 *db = collections->db;
    bool done = begin(collections, name, err) &&
                run_with(db, "INSERT OR IGNORE INTO collections VALUES (?)", name, NULL, err);
    const char *sql = included ? "INSERT OR IGNORE INTO members VALUES (?, ?)"
                               : "DELETE FROM members WHERE collection = ? AND hash = ?";
    ARRAY_EACH (chart, charts)
        done = done && run_with(db, sql, name, (*chart)->hash.hex, err);
    return finish(collections, done, err);
}

bool collections_rename(Collections *collections, const char *name, const char *new_name,
                        Error *err)
{
    const Collection *taken = collections_find(collections, new_name);
    if (taken && taken != collections_find(collections, name))
        return error_set(err, "There is a collection called %s already.", taken->name);
    bool done = begin(collections, new_name, err) &&
                run_with(collections->db, "UPDATE collections SET name = ? WHERE name = ?",
                         new_name, name, err);
    return finish(collections, done, err);
}

bool collections_delete(Collections *collections, const char *name, Error *err)
{
    bool done =
        begin(collections, FAVOURITES, err) &&
        run_with(collections->db, "DELETE FROM collections WHERE name = ?", name, NULL, err);
    return finish(collections, done, err);
}
