#include "library/cache.h"

#include <string.h>

#include "formats/formats.h"

// Raise the last part when a listing of the same chart would come out differently.
#define READ_BY NOTEFALL_VERSION "/" G_STRINGIFY(FORMATS_REVISION) "/1"

#define COLUMNS                                                                                    \
    "file, path, chart, size, modified_ns, neighbours, read_by, member, problem, title, artist, "  \
    "author, difficulty, audio, background, words, md5, hash, game, lanes, scratch, notes, "       \
    "holds, length_ms, preview_ms, bpm, peak_density, density, stars"

static const char *const MIGRATIONS[] = {
    "CREATE TABLE IF NOT EXISTS listings (path, chart, size, modified_ns, read_by, member,"
    " problem, title, artist, author, difficulty, audio, background, words, hash, lanes, notes,"
    " holds, length_ms, preview_ms, bpm, rating, peak_density, density, PRIMARY KEY (path, chart))",

    // The songs are there at once, and gain their stars as they are read again.
    "ALTER TABLE listings RENAME TO listings_1;"
    "CREATE TABLE listings (file, path, chart, size, modified_ns, neighbours, read_by, member,"
    " problem, title, artist, author, difficulty, audio, background, words, md5, hash, game, lanes,"
    " scratch, notes, holds, length_ms, preview_ms, bpm, peak_density, density, stars);"
    "INSERT INTO listings SELECT path, '', chart, size, modified_ns, 0, read_by, member, problem,"
    " title, artist, author, difficulty, audio, background, words, '', hash, 0, lanes, 0, notes,"
    " holds, length_ms, preview_ms, bpm, peak_density, density, NULL FROM listings_1;"
    "DROP TABLE listings_1;"
    "CREATE INDEX listings_by_file ON listings (file)",
};

static const Schema SCHEMA = {
    .migrations = MIGRATIONS,
    .version = G_N_ELEMENTS(MIGRATIONS),
    .probe = "SELECT " COLUMNS " FROM listings LIMIT 0",
};

bool cache_open(sqlite3 **db, const char *user_folder, Error *notice)
{
    g_autofree char *path = g_build_filename(user_folder, "library.db", NULL);
    return database_open(db, path, &SCHEMA, notice);
}

static void put_listing(Row row, const Listing *listing)
{
    row_put_text(&row, listing->file);
    row_put_text(&row, listing->path == listing->file ? "" : listing->path);
    row_put_integer(&row, listing->index);
    row_put_integer(&row, listing->stamp.size);
    row_put_integer(&row, listing->stamp.modified_ns);
    row_put_integer(&row, listing->stamp.neighbours);
    row_put_text(&row, READ_BY);
    row_put_text(&row, listing->member);
    row_put_text(&row, listing->problem);
    row_put_text(&row, listing->title);
    row_put_text(&row, listing->artist);
    row_put_text(&row, listing->author);
    row_put_text(&row, listing->difficulty);
    row_put_text(&row, listing->audio);
    row_put_text(&row, listing->background);
    row_put_text(&row, listing->words);
    row_put_text(&row, listing->md5);
    row_put_text(&row, listing->hash.hex);
    row_put_integer(&row, listing->game);
    row_put_integer(&row, listing->lanes);
    row_put_integer(&row, listing->scratch);
    row_put_integer(&row, listing->notes);
    row_put_integer(&row, listing->holds);
    row_put_real(&row, listing->length_ms);
    row_put_real(&row, listing->preview_ms);
    row_put_real(&row, listing->bpm);
    row_put_real(&row, listing->peak_density);
    row_put_bytes(&row, listing->density, DENSITY_BINS);
    row_put_bytes(&row, listing->stars, sizeof listing->stars);
}

static int row_up_to(Row *row, int most)
{
    int64_t value = row_integer(row);
    return (int)CLAMP(value, 0, most);
}

static Listing listing_of_row(Row row)
{
    Listing listing = {.file = row_text(&row)};
    listing.path = row_text(&row);
    listing.index = (int)row_integer(&row);
    listing.stamp.size = row_integer(&row);
    listing.stamp.modified_ns = row_integer(&row);
    listing.stamp.neighbours = (uint32_t)row_integer(&row);
    if (strcmp(row_text(&row), READ_BY) != 0)
        listing.stamp.size = STAMP_NEVER_MATCHES.size;
    listing.member = row_text(&row);
    listing.problem = row_text(&row);
    listing.title = row_text(&row);
    listing.artist = row_text(&row);
    listing.author = row_text(&row);
    listing.difficulty = row_text(&row);
    listing.audio = row_text(&row);
    listing.background = row_text(&row);
    listing.words = row_text(&row);
    listing.md5 = row_text(&row);
    g_strlcpy(listing.hash.hex, row_text(&row), sizeof listing.hash.hex);
    listing.game = (ChartGame)row_up_to(&row, GAME_COUNT - 1);
    listing.lanes = row_up_to(&row, LIMIT_LANES);
    listing.scratch = (uint32_t)row_up_to(&row, (1 << listing.lanes) - 1);
    listing.notes = (int)row_integer(&row);
    listing.holds = (int)row_integer(&row);
    listing.length_ms = row_real(&row);
    listing.preview_ms = row_real(&row);
    listing.bpm = row_real(&row);
    listing.peak_density = row_real(&row);
    row_bytes(&row, listing.density, DENSITY_BINS);
    row_bytes(&row, listing.stars, sizeof listing.stars);
    return listing;
}

void cache_load(sqlite3 *db, Shelf *shelf, GHashTable *files)
{
    g_autoptr(sqlite3_stmt) query = database_prepare(db, "SELECT " COLUMNS " FROM listings");
    while (sqlite3_step(query) == SQLITE_ROW) {
        Listing borrowed = listing_of_row((Row){.statement = query});
        borrowed.next = g_hash_table_lookup(files, borrowed.file);
        Listing *listing = shelf_add(shelf, &borrowed);
        g_hash_table_replace(files, (char *)listing->file, listing);
    }
}

static bool delete_files(sqlite3 *db, const Listings *files, Error *err)
{
    g_autoptr(sqlite3_stmt) delete = database_prepare(db, "DELETE FROM listings WHERE file = ?");
    ARRAY_EACH (file, files) {
        row_put_text(&(Row){.statement = delete}, (*file)->file);
        if (!database_finish(db, delete, err))
            return false;
    }
    return true;
}

static bool insert_files(sqlite3 *db, const Listings *files, Error *err)
{
    g_autoptr(sqlite3_stmt) insert =
        database_prepare(db, "INSERT INTO listings (" COLUMNS ") VALUES "
                             "(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    ARRAY_EACH (file, files) {
        for (const Listing *listing = *file; listing; listing = listing->next) {
            put_listing((Row){.statement = insert}, listing);
            if (!database_finish(db, insert, err))
                return false;
        }
    }
    return true;
}

bool cache_store(sqlite3 *db, const Listings *changed, const Listings *gone, Error *err)
{
    if (changed->count + gone->count == 0)
        return true;
    if (database_run(db, "BEGIN IMMEDIATE", err) && delete_files(db, gone, err) &&
        delete_files(db, changed, err) && insert_files(db, changed, err) &&
        database_run(db, "COMMIT", err))
        return true;
    database_run(db, "ROLLBACK", &(Error){0});
    return false;
}
