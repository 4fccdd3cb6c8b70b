#include "store/scores.h"

#include <inttypes.h>
#include <math.h>

#include "store/database.h"
#include "store/folder.h"
#include "store/replay.h"

#define PLAY_COLUMNS                                                                               \
    "replay, hash, title, artist, difficulty, played_at, rate, from_ms, to_ms, lane_mod, "         \
    "shuffle_seed, motion_off, score, max_combo, perfect, great, good, okay, bad, miss, mine"

static const char *const MIGRATIONS[] = {
    "CREATE TABLE IF NOT EXISTS plays ("
    " id INTEGER PRIMARY KEY, replay TEXT UNIQUE, hash TEXT, title TEXT, artist TEXT,"
    " difficulty TEXT, played_at INT, rate REAL, from_ms REAL, to_ms REAL, lane_mod INT,"
    " shuffle_seed INT, motion_off INT, score INT, max_combo INT, perfect INT, great INT,"
    " good INT, okay INT, bad INT, miss INT, mine INT);"
    "CREATE INDEX IF NOT EXISTS plays_by_chart ON plays (hash, played_at);"
    "CREATE TABLE IF NOT EXISTS offsets (hash TEXT PRIMARY KEY, offset_ms REAL)",
};

static const Schema SCHEMA = {
    .migrations = MIGRATIONS,
    .version = G_N_ELEMENTS(MIGRATIONS),
    .probe = "SELECT " PLAY_COLUMNS " FROM plays LIMIT 0;"
             "SELECT hash, offset_ms FROM offsets LIMIT 0",
};

struct Scores {
    sqlite3 *db;
    char *replay_folder;
};

// A row names its replay without the folder, so that the whole folder can be moved.
static bool insert_play(Scores *scores, const Play *play, Error *err)
{
    // Another copy that started just now may have adopted the replay already.
    g_autoptr(sqlite3_stmt) insert =
        database_prepare(scores->db, "INSERT OR IGNORE INTO plays (" PLAY_COLUMNS ") VALUES "
                                     "(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    g_autofree char *name = g_path_get_basename(play->replay_path);
    Row row = {.statement = insert};
    row_put_text(&row, name);
    row_put_text(&row, play->hash.hex);
    row_put_text(&row, play->title);
    row_put_text(&row, play->artist);
    row_put_text(&row, play->difficulty);
    row_put_integer(&row, play->played_at);
    row_put_real(&row, play->setup.rate);
    row_put_real(&row, play->setup.from_ms);
    row_put_real(&row, play->setup.to_ms);
    row_put_integer(&row, play->setup.lane_mod);
    row_put_integer(&row, play->setup.shuffle_seed);
    row_put_integer(&row, play->setup.motion_off);
    row_put_integer(&row, play->score);
    row_put_integer(&row, play->totals.max_combo);
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        row_put_integer(&row, play->totals.counts[grade]);
    return database_finish(scores->db, insert, err);
}

static Play play_of_row(const Scores *scores, Row row)
{
    Play play = {.replay_path = g_build_filename(scores->replay_folder, row_text(&row), NULL)};
    g_strlcpy(play.hash.hex, row_text(&row), sizeof play.hash.hex);
    play.title = g_strdup(row_text(&row));
    play.artist = g_strdup(row_text(&row));
    play.difficulty = g_strdup(row_text(&row));
    play.played_at = row_integer(&row);
    play.setup.rate = row_real(&row);
    play.setup.from_ms = row_real(&row);
    play.setup.to_ms = row_real(&row);
    play.setup.lane_mod = (LaneMod)((uint64_t)row_integer(&row) % LANE_MOD_COUNT);
    play.setup.shuffle_seed = (uint32_t)row_integer(&row);
    play.setup.motion_off = row_integer(&row);
    play.score = (uint32_t)row_integer(&row);
    play.totals.max_combo = (uint32_t)row_integer(&row);
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        play.totals.counts[grade] = (uint32_t)row_integer(&row);
    play.accuracy = totals_accuracy(&play.totals);
    return play;
}

static Plays unlisted_replays(Scores *scores)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(sqlite3_stmt) query = database_prepare(scores->db, "SELECT replay FROM plays");
    while (sqlite3_step(query) == SQLITE_ROW)
        g_hash_table_add(listed, g_strdup(row_text(&(Row){.statement = query})));

    Plays plays = {0};
    g_autoptr(GDir) folder = g_dir_open(scores->replay_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!file_has_extension(name, ".json") || g_hash_table_contains(listed, name))
            continue;
        g_autofree char *path = g_build_filename(scores->replay_folder, name, NULL);
        Play play;
        if (replay_load_play(path, &play, &(Error){0}))
            ARRAY_PUSH(&plays, play);
    }
    return plays;
}

// A replay is written before its row and holds all that the row does. So this one step recovers
// from a kill between the two and from the loss of the whole database.
static bool adopt_replays(Scores *scores, Error *err)
{
    Plays plays = unlisted_replays(scores);
    if (plays.count == 0)
        return true;
    bool adopted = database_run(scores->db, "BEGIN IMMEDIATE", err);
    ARRAY_EACH (play, &plays)
        adopted = adopted && insert_play(scores, play, err);
    adopted = adopted && database_run(scores->db, "COMMIT", err);
    if (!adopted)
        database_run(scores->db, "ROLLBACK", &(Error){0});
    plays_free(&plays);
    return adopted;
}

bool scores_open(Scores **scores, const char *user_folder, Error *notice)
{
    Scores *opened = *scores = g_new0(Scores, 1);
    opened->replay_folder = g_build_filename(user_folder, "replays", NULL);
    g_autofree char *path = g_build_filename(user_folder, "scores.db", NULL);
    Error cause;
    if (database_open(&opened->db, path, &SCHEMA, &cause))
        return database_run(opened->db, "PRAGMA synchronous = EXTRA", notice) &&
               adopt_replays(opened, notice);
    bool adopted = adopt_replays(opened, &(Error){0});
    return error_set(notice, "%s%s", cause.message,
                     adopted ? ". Scores are taken from the replays" : "");
}

void scores_close(Scores *scores)
{
    if (!scores)
        return;
    sqlite3_close(scores->db);
    g_free(scores->replay_folder);
    g_free(scores);
}

// The clock's microseconds keep names in the order played, and chance keeps two copies apart.
static char *new_replay_path(const Scores *scores, GDateTime *now)
{
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M%S-%f");
    g_autofree char *name = g_strdup_printf("%s-%08" PRIx32 ".json", time, g_random_int());
    return g_build_filename(scores->replay_folder, name, NULL);
}

bool scores_add(Scores *scores, const Run *run, Play *stored, Error *err)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    Play play = play_of_run(run, g_date_time_to_unix(now));
    play.replay_path = new_replay_path(scores, now);
    KeyEvents events = {0};
    run_list_events(run, &events);
    bool added = folder_make(scores->replay_folder, err) &&
                 replay_save(play.replay_path, &play, &events, err);
    if (added && !insert_play(scores, &play, err)) {
        Error cause = *err;
        added = error_set(err, "%s. The replay is saved, and will be listed after a restart",
                          cause.message);
    }
    ARRAY_FREE(&events);
    if (added && stored)
        *stored = play;
    else
        play_free(&play);
    return added;
}

static int compare_standing(const void *left, const void *right)
{
    const Play *a = left, *b = right;
    int order = COMPARE(run_setup_sets_records(&b->setup), run_setup_sets_records(&a->setup));
    order =
        order ? order : COMPARE(run_setup_is_partial(&a->setup), run_setup_is_partial(&b->setup));
    // The score of a part is mostly autoplay's, and says nothing of its standing.
    if (order == 0 && run_setup_is_partial(&a->setup))
        return COMPARE(b->played_at, a->played_at);
    return order ? order : COMPARE(b->score, a->score);
}

bool scores_list(Scores *scores, const ChartHash *hash, Plays *plays, Error *err)
{
    *plays = (Plays){0};
    g_autoptr(sqlite3_stmt) query = database_prepare(
        scores->db, hash ? "SELECT " PLAY_COLUMNS
                           " FROM plays WHERE hash = ? ORDER BY played_at, replay"
                         : "SELECT " PLAY_COLUMNS " FROM plays ORDER BY played_at, replay");
    if (hash)
        row_put_text(&(Row){.statement = query}, hash->hex);
    int step;
    while ((step = sqlite3_step(query)) == SQLITE_ROW)
        ARRAY_PUSH(plays, play_of_row(scores, (Row){.statement = query}));
    if (step != SQLITE_DONE) {
        plays_free(plays);
        return database_error(scores->db, err);
    }
    if (hash)
        ARRAY_SORT(plays, compare_standing);
    return true;
}

bool scores_best(Scores *scores, const ChartHash *hash, double rate, Play *best)
{
    Plays plays;
    scores_list(scores, hash, &plays, &(Error){0});
    Play *found = (Play *)plays_best(&plays, rate);
    if (found) {
        *best = *found;
        *found = (Play){0};
    }
    plays_free(&plays);
    return found != NULL;
}

double scores_chart_offset_ms(Scores *scores, const ChartHash *hash)
{
    g_autoptr(sqlite3_stmt) query =
        database_prepare(scores->db, "SELECT offset_ms FROM offsets WHERE hash = ?");
    row_put_text(&(Row){.statement = query}, hash->hex);
    double offset_ms = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_double(query, 0) : 0;
    return isfinite(offset_ms) ? offset_ms : 0;
}

bool scores_set_chart_offset(Scores *scores, const ChartHash *hash, double offset_ms, Error *err)
{
    g_autoptr(sqlite3_stmt) update =
        database_prepare(scores->db, "REPLACE INTO offsets (hash, offset_ms) VALUES (?, ?)");
    Row row = {.statement = update};
    row_put_text(&row, hash->hex);
    row_put_real(&row, offset_ms);
    if (!database_finish(scores->db, update, err))
        return false;
    return !database_in_memory(scores->db) ||
           error_set(err, "scores.db cannot be used, so the offset lasts only until you quit");
}

GHashTable *scores_last_played(Scores *scores)
{
    GHashTable *times = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(sqlite3_stmt) query =
        database_prepare(scores->db, "SELECT hash, max(played_at) FROM plays GROUP BY hash");
    while (sqlite3_step(query) == SQLITE_ROW) {
        Row row = {.statement = query};
        char *hash = g_strdup(row_text(&row));
        int64_t time = row_integer(&row);
        g_hash_table_insert(times, hash, g_memdup2(&time, sizeof time));
    }
    return times;
}
