#include "store/database.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "store/folder.h"

#define BUSY_WAIT_MS 5000

typedef enum { FILE_READY, FILE_DAMAGED, FILE_UNUSABLE } FileState;

bool database_in_memory(sqlite3 *db)
{
    const char *path = sqlite3_db_filename(db, "main");
    return !path || !*path;
}

bool database_error(sqlite3 *db, Error *err)
{
    return error_set(err, "%s: %s",
                     database_in_memory(db) ? "database" : sqlite3_db_filename(db, "main"),
                     sqlite3_errmsg(db));
}

bool database_run(sqlite3 *db, const char *sql, Error *err)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK || database_error(db, err);
}

sqlite3_stmt *database_prepare(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    return statement;
}

bool database_finish(sqlite3 *db, sqlite3_stmt *statement, Error *err)
{
    bool done = sqlite3_step(statement) == SQLITE_DONE || database_error(db, err);
    sqlite3_reset(statement);
    return done;
}

// A busy file, a full disk or a missing permission says nothing against the file's content.
static FileState state_after_failure(sqlite3 *db, const char *path, Error *err)
{
    error_write(err, "%s: %s", path, sqlite3_errmsg(db));
    int code = sqlite3_errcode(db);
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    return damaged ? FILE_DAMAGED : FILE_UNUSABLE;
}

static bool read_version(sqlite3 *db, int *version)
{
    g_autoptr(sqlite3_stmt) query = database_prepare(db, "PRAGMA user_version");
    if (sqlite3_step(query) != SQLITE_ROW)
        return false;
    *version = MAX(sqlite3_column_int(query, 0), 0);
    return true;
}

static FileState check_pages(sqlite3 *db, const char *path, Error *err)
{
    g_autoptr(sqlite3_stmt) check = database_prepare(db, "PRAGMA quick_check(1)");
    if (sqlite3_step(check) != SQLITE_ROW)
        return state_after_failure(db, path, err);
    if (strcmp(row_text(&(Row){.statement = check}), "ok") == 0)
        return FILE_READY;
    error_write(err, "%s: %s", path, sqlite3_errstr(SQLITE_CORRUPT));
    return FILE_DAMAGED;
}

static bool back_up(sqlite3 *db, const char *path, int version, Error *err)
{
    sqlite3_int64 size = 0;
    unsigned char *content = sqlite3_serialize(db, "main", &size, 0);
    g_autofree char *backup = g_strdup_printf("%s.version-%d", path, version);
    bool copied = content ? file_write_atomic(backup, content, (size_t)size, err)
                          : error_set(err, "%s: cannot be read for a backup", path);
    sqlite3_free(content);
    return copied;
}

// After a failure the transaction is still open, and closing the file undoes it.
static FileState migrate(sqlite3 *db, const char *path, const Schema *schema, Error *err)
{
    // Another copy may have done the work while this one waited for the lock.
    int version = 0;
    if (!database_run(db, "BEGIN IMMEDIATE", err) || !read_version(db, &version))
        return state_after_failure(db, path, err);
    if (version > 0 && version < schema->version && !back_up(db, path, version, err))
        return FILE_UNUSABLE;
    for (; version < schema->version; version++)
        if (!database_run(db, schema->migrations[version], err))
            return state_after_failure(db, path, err);
    g_autofree char *finish = g_strdup_printf("PRAGMA user_version = %d; COMMIT", version);
    return database_run(db, finish, err) ? FILE_READY : state_after_failure(db, path, err);
}

static FileState open_file(sqlite3 **db, const char *path, const Schema *schema, Error *err)
{
    sqlite3_close(*db);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(path, db, flags, NULL) != SQLITE_OK)
        return state_after_failure(*db, path, err);
    sqlite3_busy_timeout(*db, BUSY_WAIT_MS);
    // If a newer version keeps a write-ahead log, merely closing its file would rewrite it.
    sqlite3_db_config(*db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    int version = 0;
    if (!read_version(*db, &version))
        return state_after_failure(*db, path, err);
    if (version > schema->version) {
        error_write(err, "%s: is from a newer Notefall (format %d; this one knows %d)", path,
                    version, schema->version);
        return FILE_UNUSABLE;
    }
    FileState state = check_pages(*db, path, err);
    if (state == FILE_READY && version < schema->version)
        state = migrate(*db, path, schema, err);
    if (state == FILE_READY && !database_run(*db, schema->probe, err))
        return state_after_failure(*db, path, err);
    return state;
}

// Looks again under the lock, since another copy may have just replaced the file.
static FileState replace_damaged(sqlite3 **db, const char *path, const Schema *schema,
                                 Error *notice)
{
    int lock;
    if (!folder_lock(path, &lock, notice))
        return FILE_UNUSABLE;
    FileState state = open_file(db, path, schema, notice);
    if (state == FILE_DAMAGED) {
        sqlite3_close(g_steal_pointer(db));
        if (folder_set_aside(path, notice))
            state = open_file(db, path, schema, &(Error){0});
    }
    folder_unlock(lock);
    return state;
}

bool database_open(sqlite3 **db, const char *path, const Schema *schema, Error *notice)
{
    *db = NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    FileState state =
        folder_make(folder, notice) ? open_file(db, path, schema, notice) : FILE_UNUSABLE;
    if (state == FILE_READY)
        return true;
    if (state == FILE_DAMAGED && replace_damaged(db, path, schema, notice) == FILE_READY)
        return false;

    Error cause = *notice;
    if (open_file(db, ":memory:", schema, notice) != FILE_READY)
        g_error("%s", notice->message);
    return error_set(notice, "%s. It is left as it is", cause.message);
}

void row_put_text(Row *row, const char *text)
{
    sqlite3_bind_text(row->statement, ++row->done, text, -1, SQLITE_STATIC);
}

void row_put_integer(Row *row, int64_t value)
{
    sqlite3_bind_int64(row->statement, ++row->done, value);
}

void row_put_real(Row *row, double value)
{
    sqlite3_bind_double(row->statement, ++row->done, value);
}

void row_put_bytes(Row *row, const void *bytes, int size)
{
    sqlite3_bind_blob(row->statement, ++row->done, bytes, size, SQLITE_STATIC);
}

const char *row_text(Row *row)
{
    const unsigned char *text = sqlite3_column_text(row->statement, row->done++);
    return text ? (const char *)text : "";
}

int64_t row_integer(Row *row)
{
    return sqlite3_column_int64(row->statement, row->done++);
}

double row_real(Row *row)
{
    return sqlite3_column_double(row->statement, row->done++);
}

double row_real_or_nan(Row *row)
{
    bool is_null = sqlite3_column_type(row->statement, row->done) == SQLITE_NULL;
    double value = row_real(row);
    return is_null ? NAN : value;
}

unsigned row_choice(Row *row, unsigned count)
{
    return (unsigned)((uint64_t)row_integer(row) % count);
}

void row_bytes(Row *row, void *bytes, int size)
{
    const void *stored = sqlite3_column_blob(row->statement, row->done);
    if (stored && sqlite3_column_bytes(row->statement, row->done) == size)
        memcpy(bytes, stored, (size_t)size);
    row->done++;
}
