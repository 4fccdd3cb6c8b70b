#include "store/play_rows.h"

#include <math.h>

#define COUNT_COLUMNS "score, max_combo, perfect, great, good, okay, bad, miss, mine"
#define PLAY_COLUMNS                                                                               \
    "replay, hash, title, artist, difficulty, game, od, md5, chart_is_steady, played_at, rate, "   \
    "from_ms, to_ms, lane_mod, shuffle_seed, motion_off, holds_as_taps, rule_set, osu_mods, "      \
    "stopped_ms, practice, pauses, imported, " COUNT_COLUMNS
#define RESULT_COLUMNS "lamp, failed_ms, accuracy, " COUNT_COLUMNS

static const char *const MIGRATIONS[] = {
    "CREATE TABLE IF NOT EXISTS plays ("
    " id INTEGER PRIMARY KEY, replay TEXT UNIQUE, hash TEXT, title TEXT, artist TEXT,"
    " difficulty TEXT, played_at INT, rate REAL, from_ms REAL, to_ms REAL, lane_mod INT,"
    " shuffle_seed INT, motion_off INT, score INT, max_combo INT, perfect INT, great INT,"
    " good INT, okay INT, bad INT, miss INT, mine INT);"
    "CREATE INDEX IF NOT EXISTS plays_by_chart ON plays (hash, played_at);"
    "CREATE TABLE IF NOT EXISTS offsets (hash TEXT PRIMARY KEY, offset_ms REAL)",

    // A play has no results until its replay has been judged beside its chart.
    "ALTER TABLE plays ADD game INT DEFAULT 0;"
    "ALTER TABLE plays ADD od REAL;"
    "ALTER TABLE plays ADD md5 TEXT DEFAULT '';"
    "ALTER TABLE plays ADD chart_is_steady INT DEFAULT 0;"
    "ALTER TABLE plays ADD holds_as_taps INT DEFAULT 0;"
    "ALTER TABLE plays ADD rule_set INT DEFAULT 0;"
    "ALTER TABLE plays ADD osu_mods INT DEFAULT 0;"
    "ALTER TABLE plays ADD stopped_ms REAL;"
    "ALTER TABLE plays ADD practice INT;"
    "ALTER TABLE plays ADD pauses INT DEFAULT 0;"
    "ALTER TABLE plays ADD imported INT DEFAULT 0;"
    "ALTER TABLE plays ADD deleted INT DEFAULT 0;"
    "ALTER TABLE plays ADD chart_sought INT DEFAULT 0;"
    "UPDATE plays SET practice = from_ms > -1e999 OR to_ms < 1e999 OR lane_mod OR motion_off;"
    "CREATE TABLE results ("
    " play INT, rules INT, lamp INT, failed_ms REAL, accuracy REAL, score INT, max_combo INT,"
    " perfect INT, great INT, good INT, okay INT, bad INT, miss INT, mine INT,"
    " PRIMARY KEY (play, rules)) WITHOUT ROWID;"
    "CREATE TABLE targets (hash TEXT PRIMARY KEY, accuracy REAL)",
};

const Schema SCORES_SCHEMA = {
    .migrations = MIGRATIONS,
    .version = G_N_ELEMENTS(MIGRATIONS),
    .probe = "SELECT deleted, chart_sought, " PLAY_COLUMNS " FROM plays LIMIT 0;"
             "SELECT play, rules, " RESULT_COLUMNS " FROM results LIMIT 0;"
             "SELECT hash, offset_ms FROM offsets LIMIT 0;"
             "SELECT hash, accuracy FROM targets LIMIT 0",
};

static void put_counts(Row *row, const Play *play)
{
    row_put_integer(row, play->score);
    row_put_integer(row, play->totals.max_combo);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        row_put_integer(row, play->totals.counts[grade]);
}

static void get_counts(Row *row, Play *play)
{
    play->score = (uint32_t)row_integer(row);
    play->totals = (Totals){.rules = (uint8_t)play->rules, .max_combo = (uint32_t)row_integer(row)};
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        play->totals.counts[grade] = (uint32_t)row_integer(row);
}

static void put_chart(Row *row, const Play *play)
{
    row_put_integer(row, play->game);
    row_put_real(row, play->od);
    row_put_text(row, play->md5);
    row_put_integer(row, play->chart_is_steady);
}

static void put_setup(Row *row, const RunSetup *setup)
{
    row_put_real(row, setup->rate);
    row_put_real(row, setup->from_ms);
    row_put_real(row, setup->to_ms);
    row_put_integer(row, setup->lane_mod);
    row_put_integer(row, setup->shuffle_seed);
    row_put_integer(row, setup->motion_off);
    row_put_integer(row, setup->holds_as_taps);
    row_put_integer(row, setup->rules);
    row_put_integer(row, setup->osu.mods);
    row_put_real(row, setup->stopped ? setup->stopped_ms : NAN);
}

static void get_setup(Row *row, RunSetup *setup)
{
    setup->rate = row_real(row);
    setup->from_ms = row_real(row);
    setup->to_ms = row_real(row);
    setup->lane_mod = (LaneMod)row_choice(row, LANE_MOD_COUNT);
    setup->shuffle_seed = (uint32_t)row_integer(row);
    setup->motion_off = row_integer(row);
    setup->holds_as_taps = row_integer(row);
    setup->rules = (RuleSet)row_choice(row, RULE_SET_COUNT);
    setup->osu.mods = (uint32_t)row_integer(row);
    setup->stopped_ms = row_real_or_nan(row);
    setup->stopped = isfinite(setup->stopped_ms);
}

// A row names its replay without the folder, so that the whole folder can be moved.
bool play_rows_insert(sqlite3 *db, const Play *whole, Error *err)
{
    g_autoptr(sqlite3_stmt) insert =
        database_prepare(db, "INSERT OR IGNORE INTO plays (" PLAY_COLUMNS ") VALUES "
                             "(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
    g_autofree char *name = g_path_get_basename(whole->replay_path);
    Row row = {.statement = insert};
    row_put_text(&row, name);
    row_put_text(&row, whole->hash.hex);
    row_put_text(&row, whole->title);
    row_put_text(&row, whole->artist);
    row_put_text(&row, whole->difficulty);
    put_chart(&row, whole);
    row_put_integer(&row, whole->played_at);
    put_setup(&row, &whole->setup);
    row_put_integer(&row, whole->practice);
    row_put_integer(&row, whole->pauses);
    row_put_integer(&row, whole->imported);
    put_counts(&row, whole);
    return database_finish(db, insert, err);
}

bool play_rows_set_results(sqlite3 *db, const JudgedPlay *judged, Error *err)
{
    g_autofree char *name = g_path_get_basename(judged->whole.replay_path);
    g_autoptr(sqlite3_stmt) insert =
        database_prepare(db, "REPLACE INTO results (play, rules, " RESULT_COLUMNS ") "
                             "SELECT id,?,?,?,?,?,?,?,?,?,?,?,?,? FROM plays WHERE replay = ?");
    for (RuleSet rules = 0; rules < RULE_SET_COUNT; rules++) {
        const Play *play = &judged->by_rules[rules];
        Row row = {.statement = insert};
        row_put_integer(&row, rules);
        row_put_integer(&row, play->lamp);
        row_put_real(&row, play->failed_ms);
        row_put_real(&row, play->accuracy);
        put_counts(&row, play);
        row_put_text(&row, name);
        if (!database_finish(db, insert, err))
            return false;
    }
    g_autoptr(sqlite3_stmt) update = database_prepare(
        db, "UPDATE plays SET (game, od, md5, chart_is_steady) = (?,?,?,?) WHERE replay = ?");
    Row row = {.statement = update};
    put_chart(&row, &judged->whole);
    row_put_text(&row, name);
    return database_finish(db, update, err);
}

static void get_play(Row *row, const char *replay_folder, Play *play)
{
    play->replay_path = g_build_filename(replay_folder, row_text(row), NULL);
    g_strlcpy(play->hash.hex, row_text(row), sizeof play->hash.hex);
    play->title = g_strdup(row_text(row));
    play->artist = g_strdup(row_text(row));
    play->difficulty = g_strdup(row_text(row));
    play->game = (ChartGame)row_choice(row, GAME_COUNT);
    play->od = row_real_or_nan(row);
    g_strlcpy(play->md5, row_text(row), sizeof play->md5);
    play->chart_is_steady = row_integer(row);
    play->played_at = row_integer(row);
    get_setup(row, &play->setup);
    play->practice = row_integer(row);
    play->pauses = (uint32_t)row_integer(row);
    play->imported = row_integer(row);
    get_counts(row, play);
    play_derive_figures(play);
}

static void get_result(Row *row, int rules, Play *play)
{
    Lamp lamp = (Lamp)row_choice(row, LAMP_COUNT);
    if (lamp == LAMP_NONE) {
        play->stands_in = rules != WHOLE_FIGURES &&
                          (rules != RULES_NOTEFALL || run_setup_is_partial(&play->setup));
        return;
    }
    play->lamp = lamp;
    play->failed_ms = row_real(row);
    if (rules == WHOLE_FIGURES)
        return;
    play->rules = (RuleSet)rules;
    play->accuracy = row_real(row);
    get_counts(row, play);
}

#define SELECT_PLAYS(condition)                                                                    \
    "SELECT p.*, r.* FROM (SELECT id, " PLAY_COLUMNS " FROM plays WHERE NOT deleted" condition     \
    ") p LEFT JOIN (SELECT " RESULT_COLUMNS ", play, rules FROM results) r"                        \
    " ON play = id AND rules = ?1 ORDER BY played_at, replay"

bool play_rows_select(sqlite3 *db, const char *replay_folder, const ChartHash *hash, int rules,
                      Plays *plays, Error *err)
{
    *plays = (Plays){0};
    g_autoptr(sqlite3_stmt) query =
        database_prepare(db, hash ? SELECT_PLAYS(" AND hash = ?2") : SELECT_PLAYS(""));
    Row asked = {.statement = query};
    row_put_integer(&asked, rules == WHOLE_FIGURES ? RULES_NOTEFALL : rules);
    if (hash)
        row_put_text(&asked, hash->hex);
    int step;
    while ((step = sqlite3_step(query)) == SQLITE_ROW) {
        Row row = {.statement = query, .done = 1};
        Play play = {0};
        get_play(&row, replay_folder, &play);
        get_result(&row, rules, &play);
        ARRAY_PUSH(plays, play);
    }
    if (step == SQLITE_DONE)
        return true;
    plays_free(plays);
    return database_error(db, err);
}
