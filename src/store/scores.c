#include "store/scores.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "store/folder.h"
#include "store/play_rows.h"
#include "store/replay.h"

struct Scores {
    sqlite3 *db;
    char *replay_folder;
};

GHashTable *scores_replays(Scores *scores)
{
    GHashTable *listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(sqlite3_stmt) query = database_prepare(
        scores->db, "SELECT replay, deleted OR id IN (SELECT play FROM results), hash FROM plays");
    while (sqlite3_step(query) == SQLITE_ROW) {
        Row row = {.statement = query};
        char *name = g_strdup(row_text(&row));
        g_hash_table_insert(listed, name, row_integer(&row) ? NULL : g_strdup(row_text(&row)));
    }
    return listed;
}

#define UNSOUGHT "NOT (deleted OR chart_sought OR id IN (SELECT play FROM results))"

bool scores_have_unsought_charts(Scores *scores)
{
    g_autoptr(sqlite3_stmt) query =
        database_prepare(scores->db, "SELECT 1 FROM plays WHERE " UNSOUGHT);
    return sqlite3_step(query) == SQLITE_ROW;
}

bool scores_mark_charts_sought(Scores *scores, Error *err)
{
    return database_run(scores->db, "UPDATE plays SET chart_sought = 1 WHERE " UNSOUGHT, err);
}

static Plays unlisted_replays(Scores *scores)
{
    g_autoptr(GHashTable) listed = scores_replays(scores);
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

static bool end_transaction(Scores *scores, bool done, Error *err)
{
    if (done && database_run(scores->db, "COMMIT", err))
        return true;
    database_run(scores->db, "ROLLBACK", &(Error){0});
    return false;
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
        adopted = adopted && play_rows_insert(scores->db, play, err);
    plays_free(&plays);
    return end_transaction(scores, adopted, err);
}

bool scores_open(Scores **scores, const char *user_folder, Error *notice)
{
    Scores *opened = *scores = g_new0(Scores, 1);
    opened->replay_folder = g_build_filename(user_folder, "replays", NULL);
    g_autofree char *path = g_build_filename(user_folder, "scores.db", NULL);
    Error cause;
    if (database_open(&opened->db, path, &SCORES_SCHEMA, &cause))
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

const char *scores_replay_folder(const Scores *scores)
{
    return scores->replay_folder;
}

bool scores_put(Scores *scores, const JudgedPlay *plays, size_t count, Error *err)
{
    bool put = database_run(scores->db, "BEGIN IMMEDIATE", err);
    for (size_t i = 0; put && i < count; i++)
        put = play_rows_insert(scores->db, &plays[i].whole, err) &&
              play_rows_set_results(scores->db, &plays[i], err);
    return end_transaction(scores, put, err);
}

bool scores_add(Scores *scores, const Run *run, Play *stored, Error *err)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *path = new_replay_path(scores, now);
    JudgedPlay judged = play_judge(run, g_date_time_to_unix(now));
    KeyEvents events = {0};
    run_list_events(run, &events);
    bool added =
        folder_make(scores->replay_folder, err) && replay_save(path, &judged.whole, &events, err);
    ARRAY_FREE(&events);
    if (added) {
        judged.whole.replay_path = g_steal_pointer(&path);
        Error cause;
        added = scores_put(scores, &judged, 1, &cause) ||
                error_set(err,
                          "%s. The play is saved as a replay, and will be listed at the next start "
                          "at which that file can be written",
                          cause.message);
    }
    if (stored)
        *stored = judged.whole;
    else
        play_free(&judged.whole);
    return added;
}

void scores_catch_up(Scores *scores, const Chart *chart)
{
    ChartHash hash = chart_hash(chart);
    Plays plays;
    ARRAY(JudgedPlay) judged = {0};
    // Any rules but Notefall's show which plays have no results.
    scores_of_chart(scores, &hash, RULES_OSU, &plays, &(Error){0});
    ARRAY_EACH (play, &plays) {
        JudgedPlay one;
        if (play->stands_in && replay_judge(play->replay_path, chart, &one, &(Error){0}))
            ARRAY_PUSH(&judged, one);
    }
    if (judged.count > 0)
        scores_put(scores, judged.items, judged.count, &(Error){0});
    ARRAY_EACH (one, &judged)
        play_free(&one->whole);
    ARRAY_FREE(&judged);
    plays_free(&plays);
}

static bool mark_deleted(Scores *scores, const char *name, bool deleted, Error *err)
{
    g_autoptr(sqlite3_stmt) update =
        database_prepare(scores->db, "UPDATE plays SET deleted = ? WHERE replay = ?");
    Row row = {.statement = update};
    row_put_integer(&row, deleted);
    row_put_text(&row, name);
    return database_finish(scores->db, update, err);
}

// A play whose replay is lost can be deleted all the same.
static bool move_replay(const char *from, const char *to, Error *err)
{
    return rename(from, to) == 0 || errno == ENOENT ||
           error_set(err, "%s: cannot be moved: %s", from, g_strerror(errno));
}

// In this order, a listed play has its replay wherever a kill comes.
bool scores_set_deleted(Scores *scores, const char *replay_path, bool deleted, Error *err)
{
    g_autofree char *name = g_path_get_basename(replay_path);
    g_autofree char *bin = g_build_filename(scores->replay_folder, "deleted", NULL);
    g_autofree char *binned = g_build_filename(bin, name, NULL);
    if (deleted)
        return folder_make(bin, err) && mark_deleted(scores, name, true, err) &&
               move_replay(replay_path, binned, err);
    return move_replay(binned, replay_path, err) && mark_deleted(scores, name, false, err);
}

static int compare_standing(const void *left, const void *right)
{
    const Play *a = left, *b = right;
    int order = COMPARE(play_sets_record(b), play_sets_record(a));
    order =
        order ? order : COMPARE(run_setup_is_partial(&a->setup), run_setup_is_partial(&b->setup));
    // Parts differ in length and difficulty, so their scores say nothing of their standing.
    if (order == 0 && run_setup_is_partial(&a->setup))
        return COMPARE(b->played_at, a->played_at);
    order = order ? order : COMPARE(a->setup.motion_off, b->setup.motion_off);
    order = order ? order : COMPARE(a->stands_in, b->stands_in);
    return order ? order : COMPARE(b->score, a->score);
}

static bool list_plays(Scores *scores, const ChartHash *hash, int rules, Plays *plays, Error *err)
{
    bool listed = play_rows_select(scores->db, scores->replay_folder, hash, rules, plays, err);
    if (hash)
        ARRAY_SORT(plays, compare_standing);
    return listed;
}

bool scores_of_chart(Scores *scores, const ChartHash *hash, RuleSet rules, Plays *plays, Error *err)
{
    return list_plays(scores, hash, (int)rules, plays, err);
}

bool scores_list(Scores *scores, const ChartHash *hash, Plays *plays, Error *err)
{
    return list_plays(scores, hash, WHOLE_FIGURES, plays, err);
}

// The transaction keeps out another copy's new play.
bool scores_list_all(Scores *scores, Plays lists[RULE_SET_COUNT], Error *err)
{
    bool listed = database_run(scores->db, "BEGIN", err) &&
                  scores_list(scores, NULL, &lists[RULES_NOTEFALL], err);
    for (RuleSet rules = RULES_NOTEFALL + 1; listed && rules < RULE_SET_COUNT; rules++)
        listed = scores_of_chart(scores, NULL, rules, &lists[rules], err);
    return end_transaction(scores, listed, err);
}

bool scores_best(Scores *scores, const ChartHash *hash, const RunSetup *setup, Play *best)
{
    Plays plays;
    scores_of_chart(scores, hash, setup->rules, &plays, &(Error){0});
    Play *found = (Play *)plays_best_like(&plays, setup);
    if (found) {
        *best = *found;
        *found = (Play){0};
    }
    plays_free(&plays);
    return found != NULL;
}

static double chart_number(Scores *scores, const char *sql, const ChartHash *hash)
{
    g_autoptr(sqlite3_stmt) query = database_prepare(scores->db, sql);
    row_put_text(&(Row){.statement = query}, hash->hex);
    double number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_double(query, 0) : 0;
    return isfinite(number) ? number : 0;
}

static bool set_chart_number(Scores *scores, const char *sql, const ChartHash *hash, double number,
                             Error *err)
{
    g_autoptr(sqlite3_stmt) update = database_prepare(scores->db, sql);
    Row row = {.statement = update};
    row_put_text(&row, hash->hex);
    row_put_real(&row, number);
    if (!database_finish(scores->db, update, err))
        return false;
    return !database_in_memory(scores->db) ||
           error_set(err, "scores.db cannot be used, so this lasts only until you quit");
}

double scores_chart_offset_ms(Scores *scores, const ChartHash *hash)
{
    return chart_number(scores, "SELECT offset_ms FROM offsets WHERE hash = ?", hash);
}

bool scores_set_chart_offset(Scores *scores, const ChartHash *hash, double offset_ms, Error *err)
{
    return set_chart_number(scores, "REPLACE INTO offsets VALUES (?, ?)", hash, offset_ms, err);
}

double scores_chart_target(Scores *scores, const ChartHash *hash)
{
    return chart_number(scores, "SELECT min(max(accuracy, 0), 1) FROM targets WHERE hash = ?",
                        hash);
}

bool scores_set_chart_target(Scores *scores, const ChartHash *hash, double accuracy, Error *err)
{
    return set_chart_number(scores, "REPLACE INTO targets VALUES (?, ?)", hash, accuracy, err);
}

#define SELECT_LAMPS                                                                               \
    "SELECT hash, played_at, rules, lamp * (NOT practice AND rate > 0.999)"                        \
    " FROM plays LEFT JOIN results ON play = id WHERE NOT deleted"

static void gather_lamps(sqlite3_stmt *query, GHashTable *charts)
{
    while (sqlite3_step(query) == SQLITE_ROW) {
        Row row = {.statement = query};
        const char *hash = row_text(&row);
        ChartScores *chart = g_hash_table_lookup(charts, hash);
        if (!chart)
            g_hash_table_insert(charts, g_strdup(hash), chart = g_new0(ChartScores, 1));
        int64_t played_at = row_integer(&row);
        Lamp *best = &chart->lamps[row_choice(&row, RULE_SET_COUNT)];
        Lamp lamp = (Lamp)row_choice(&row, LAMP_COUNT);
        chart->last_played = MAX(chart->last_played, played_at);
        *best = MAX(*best, lamp);
    }
}

GHashTable *scores_by_chart(Scores *scores)
{
    GHashTable *charts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(sqlite3_stmt) query = database_prepare(scores->db, SELECT_LAMPS);
    gather_lamps(query, charts);
    return charts;
}

void scores_renew_chart(Scores *scores, const ChartHash *hash, GHashTable *charts)
{
    g_autoptr(sqlite3_stmt) query = database_prepare(scores->db, SELECT_LAMPS " AND hash = ?");
    row_put_text(&(Row){.statement = query}, hash->hex);
    g_hash_table_remove(charts, hash->hex);
    gather_lamps(query, charts);
}
