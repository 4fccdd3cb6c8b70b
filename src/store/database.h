// database.h: opens an SQLite file with care, and moves rows to and from structs.
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include <glib.h>
#include <sqlite3.h>
#include <stdint.h>

#include "base/error.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

typedef struct {
    // SQL that takes a file from version n to n + 1; the first makes the tables. A new file goes
    // through them all, so one that has been released must never change.
    const char *const *migrations;
    int version;       // How many there are.
    const char *probe; // Fails unless the newest version's tables are all there.
} Schema;

// An older file is first copied to NAME.version-N, and then migrated in one transaction.
// Always yields a database. False means that there is something to tell the player: a damaged file
// was set aside, or the file cannot be used and the database is in memory only.
bool database_open(sqlite3 **db, const char *path, const Schema *schema, Error *notice);

bool database_in_memory(sqlite3 *db);

// Describes the last failure, naming the file. Returns false.
bool database_error(sqlite3 *db, Error *err);

bool database_run(sqlite3 *db, const char *sql, Error *err);

// NULL on failure, which binding ignores and stepping reports.
sqlite3_stmt *database_prepare(sqlite3 *db, const char *sql);

// Steps a statement that yields no rows, and readies it for another use.
bool database_finish(sqlite3 *db, sqlite3_stmt *statement, Error *err);

// A statement's parameters or columns, taken from left to right.
typedef struct {
    sqlite3_stmt *statement;
    int done;
} Row;

// Text is borrowed: until the statement has run, or until it moves to its next row.
void row_put_text(Row *row, const char *text);
void row_put_integer(Row *row, int64_t value);
void row_put_real(Row *row, double value);
void row_put_bytes(Row *row, const void *bytes, int size);
const char *row_text(Row *row);
int64_t row_integer(Row *row);
double row_real(Row *row);
double row_real_or_nan(Row *row); // SQLite stores NAN as NULL.
// Whatever the file holds, the result is below `count`, and so safe as an index.
unsigned row_choice(Row *row, unsigned count);
void row_bytes(Row *row, void *bytes, int size);

#endif
