#include "store/scores.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/replay.h"
#include "support/charts.h"
#include "support/disk.h"
#include "support/testing.h"

#define NOTES 8

static void make_chart(Chart *chart)
{
    test_chart_even(chart, NOTES, 500);
    g_free(chart->title);
    chart->title = g_strdup("100%s \"'); DROP TABLE plays; -- 試験");
}

// Stores a run that hits the first notes perfectly and misses the rest.
static bool add_run(Scores *scores, RunSetup setup, size_t hits, Error *err)
{
    Chart chart;
    make_chart(&chart);
    if (setup.motion_off) // So that there is some to turn off.
        chart.notes.items[0].appear_ms = 100;
    KeyEvents events = {0};
    for (const Note *note = chart.notes.items; note < chart.notes.items + hits; note++) {
        ARRAY_PUSH(&events, (KeyEvent){note->head.ms, note->lane, true});
        ARRAY_PUSH(&events, (KeyEvent){note->tail.ms + 1, note->lane, false});
    }
    ARRAY_SORT(&events, compare_leading_double);
    Run run;
    run_replay(&run, &chart, setup, &events);
    bool added = scores_add(scores, &run, NULL, err);
    run_free(&run);
    ARRAY_FREE(&events);
    chart_free(&chart);
    return added;
}

static Scores *open_quietly(const char *folder)
{
    Scores *scores;
    Error err;
    assert_ok(scores_open(&scores, folder, &err), &err);
    return scores;
}

static void add_plays(const char *folder, size_t count)
{
    Scores *scores = open_quietly(folder);
    Error err;
    for (size_t i = 0; i < count; i++)
        assert_ok(add_run(scores, run_setup_default(), 1 + i % NOTES, &err), &err);
    scores_close(scores);
}

// Counts the plays, checks that each one's replay earns its score, and closes the store.
static size_t count_sound_plays(Scores *scores)
{
    Chart chart;
    make_chart(&chart);
    Plays plays;
    Error err;
    assert_ok(scores_list(scores, NULL, &plays, &err), &err);
    ARRAY_EACH (play, &plays) {
        Run run;
        assert_ok(replay_load_run(play->replay_path, &chart, &run, &err), &err);
        Totals totals = run_totals_at(&run, INFINITY);
        assert_int_equal(run_score(&run, &totals), play->score);
        assert_string_equal(play->title, chart.title);
        run_free(&run);
    }
    size_t count = plays.count;
    plays_free(&plays);
    chart_free(&chart);
    scores_close(scores);
    return count;
}

static void each_rate_has_its_best_and_practice_has_none(void **folder)
{
    Scores *scores = open_quietly(*folder);
    RunSetup plain = run_setup_default(), fast = plain, mirrored = plain, partial = plain;
    fast.rate = 1.15;
    mirrored.lane_mod = LANES_MIRRORED;
    partial.from_ms = 1e6; // Autoplay earns it a full score.
    Error err;
    assert_ok(add_run(scores, partial, 0, &err) && add_run(scores, plain, 2, &err) &&
                  add_run(scores, plain, 5, &err) && add_run(scores, fast, 3, &err) &&
                  add_run(scores, mirrored, 0, &err) && add_run(scores, plain, 1, &err),
              &err);

    Chart chart;
    make_chart(&chart);
    ChartHash hash = chart_hash(&chart), other = {"other"};
    Plays plays;
    assert_ok(scores_list(scores, &hash, &plays, &err), &err);
    require(plays.count == 6);
    require(plays_best_like(&plays, &plain) == &plays.items[0]);
    require(plays_best_like(&plays, &(RunSetup){.rate = 1 + 0.05 + 0.05 + 0.05}) ==
            &plays.items[1]);
    require(!plays_best_like(&plays, &(RunSetup){.rate = 1.2}));
    require(plays.items[5].score == 1000000 && run_setup_is_partial(&plays.items[5].setup));
    Play best;
    require(!scores_best(scores, &other, &plain, &best));
    require(scores_best(scores, &hash, &plain, &best));
    assert_string_equal(best.replay_path, plays.items[0].replay_path);
    play_free(&best);
    plays_free(&plays);
    chart_free(&chart);
    assert_int_equal(count_sound_plays(scores), 6);
}

static void offsets_are_kept_per_chart(void **folder)
{
    Scores *scores = open_quietly(*folder);
    ChartHash one = {"one"}, other = {"other"};
    Error err;
    assert_ok(scores_set_chart_offset(scores, &one, 5, &err), &err);
    assert_ok(scores_set_chart_offset(scores, &one, -12.5, &err), &err);
    scores_close(scores);
    scores = open_quietly(*folder);
    assert_near(scores_chart_offset_ms(scores, &one), -12.5, 0);
    assert_near(scores_chart_offset_ms(scores, &other), 0, 0);
    scores_close(scores);
}

static void format_1_is_read_and_printed(void **folder)
{
    g_autofree char *sql = disk_text("tests/data/store", "scores-1.sql");
    disk_run_sql(*folder, "scores.db", sql);
    g_setenv("NOTEFALL_HOME", *folder, TRUE);
    Outcome outcome = run_notefall("scores");
    g_autofree char *expected = g_strdup_printf(
        "{\"title\": \"Sample 試験\", \"artist\": \"Notefall\", \"difficulty\": \"Easy\", "
        "\"score\": 750000, \"accuracy\": 0.75, \"max_combo\": 3, \"counts\": {\"perfect\": 3, "
        "\"great\": 0, \"good\": 0, \"okay\": 0, \"bad\": 0, \"miss\": 1, \"mine\": 0}, "
        "\"rate\": 1.25, \"practice\": false, \"played_at\": 1790000000, "
        "\"hash\": \"00112233445566778899aabbccddeeff\", \"replay\": \"%s/replays/a.json\", "
        "\"lamp\": \"clear\", \"failed_ms\": null, \"rule_set\": \"notefall\", \"pauses\": 0, "
        "\"imported\": false, \"game\": \"notefall\", \"osu\": null, \"quaver\": null, "
        "\"etterna\": null}\n",
        (char *)*folder);
    assert_string_equal(outcome.out, expected);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);
    require(disk_exists(*folder, "scores.db.version-1"));
}

static void write_format_1(const char *folder, int more_plays)
{
    g_autofree char *sample = disk_text("tests/data/store", "scores-1.sql");
    g_autofree char *sql = g_strdup_printf(
        "%s; WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < %d)"
        "INSERT INTO plays (replay, hash, played_at, rate, from_ms, to_ms, lane_mod, motion_off)"
        "SELECT i, 'other', i, 1, -1e999, 1e999, i %% 2, 0 FROM n",
        sample, more_plays);
    disk_run_sql(folder, "scores.db", sql);
}

// It waits to be killed, however soon it is done.
static bool open_and_wait(void *folder)
{
    Scores *scores;
    bool opened = scores_open(&scores, folder, &(Error){0});
    scores_close(scores);
    pause();
    return opened;
}

static void format_1_opens_whole_wherever_its_migration_is_killed(void **folder)
{
    for (int round = 0; round < 8; round++) {
        g_autofree char *home = g_strdup_printf("%s/%d", (char *)*folder, round);
        require(g_mkdir_with_parents(home, 0777) == 0);
        write_format_1(home, 2000);
        int ends[2];
        require(pipe(ends) == 0);
        disk_kill(disk_spawn(open_and_wait, home), ends, false, 100 << round);

        Scores *scores = open_quietly(home);
        Plays plays;
        Error err;
        assert_ok(scores_list(scores, NULL, &plays, &err), &err);
        require(plays.count == 2001 && ARRAY_LAST(&plays).score == 750000);
        // Mirror was practice then, and stays so.
        require(plays.items[0].practice && !plays.items[1].practice);
        assert_near(scores_chart_offset_ms(scores, &ARRAY_LAST(&plays).hash), -12.5, 0);
        plays_free(&plays);
        scores_close(scores);
    }
}

// Whether it is known from its row, or only from its replay.
static void what_was_practice_in_format_1_stays_so(void **folder)
{
    const struct {
        const char *column, *member;
    } kinds[] = {{"from_ms = 5", "'from_ms': 5"},
                 {"to_ms = 5", "'to_ms': 5"},
                 {"lane_mod = 1", "'lane_mod': 'mirror'"},
                 {"motion_off = 1", "'motion_off': true"},
                 {"rate = 0.5", "'rate': 0.5"}};
    g_autofree char *sample = disk_text("tests/data/store", "scores-1.sql");
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *home = g_strdup_printf("%s/%zu", (char *)*folder, i);
        g_autofree char *replay = g_strdup_printf(
            "{'format': 1, %s, 'hash': 'a', 'events': [], 'result': {'played_at': 5, 'score': 0,"
            "'max_combo': 0, 'counts': {'perfect': 0, 'great': 0, 'good': 0, 'okay': 0, 'bad': 0,"
            "'miss': 1, 'mine': 0}}}",
            kinds[i].member);
        disk_write(home, "replays/b.json", g_strdelimit(replay, "'", '"'));
        g_autofree char *sql = g_strdup_printf("%s UPDATE plays SET %s", sample, kinds[i].column);
        disk_run_sql(home, "scores.db", sql);

        Scores *scores = open_quietly(home);
        Plays plays;
        Error err;
        assert_ok(scores_list(scores, NULL, &plays, &err), &err);
        assert_int_equal(plays.count, 2);
        ARRAY_EACH (play, &plays)
            assert_int_equal(play->practice, play->setup.rate != 0.5);
        plays_free(&plays);
        scores_close(scores);
    }
}

static void format_2_is_read(void **folder)
{
    g_autofree char *sql = disk_text("tests/data/store", "scores-2.sql");
    disk_run_sql(*folder, "scores.db", sql);
    Scores *scores = open_quietly(*folder);
    ChartHash hash = {"00112233445566778899aabbccddeeff"};
    Play best;
    require(scores_best(scores, &hash, &(RunSetup){.rate = 1, .rules = RULES_ETTERNA}, &best));
    require(best.score == 62500 && best.accuracy == 0.0625 && best.pauses == 2 && best.od == 8.5);
    assert_near(scores_chart_target(scores, &hash), 0.96, 0);
    play_free(&best);
    scores_close(scores);
}

static ChartHash hash_of_chart(void)
{
    Chart chart;
    make_chart(&chart);
    ChartHash hash = chart_hash(&chart);
    chart_free(&chart);
    return hash;
}

static Lamp best_lamp(Scores *scores)
{
    g_autoptr(GHashTable) charts = scores_by_chart(scores);
    const ChartScores *chart = g_hash_table_lookup(charts, hash_of_chart().hex);
    return chart ? chart->lamps[RULES_QUAVER] : LAMP_NONE;
}

static void a_deleted_play_stays_away_until_that_is_undone(void **folder)
{
    Scores *scores = open_quietly(*folder);
    RunSetup plain = run_setup_default(), slow = plain;
    slow.rate = 0.9;
    Error err;
    assert_ok(add_run(scores, plain, 2, &err) && add_run(scores, plain, NOTES, &err) &&
                  add_run(scores, slow, NOTES, &err),
              &err);
    ChartHash hash = hash_of_chart();
    Play best;
    require(scores_best(scores, &hash, &plain, &best));
    assert_ok(scores_set_deleted(scores, best.replay_path, true, &err), &err);
    assert_int_equal(best_lamp(scores), LAMP_CLEAR);
    assert_int_equal(count_sound_plays(open_quietly(*folder)), 2);
    assert_ok(scores_set_deleted(scores, best.replay_path, false, &err), &err);
    assert_int_equal(best_lamp(scores), LAMP_PERFECT);
    play_free(&best);
    assert_int_equal(count_sound_plays(scores), 3);
}

static void steady_plays_are_listed_apart_and_one_that_ended_early_is_an_f(void **folder)
{
    Scores *scores = open_quietly(*folder);
    RunSetup plain = run_setup_default(), steady = plain, stopped = plain;
    steady.motion_off = stopped.stopped = true;
    stopped.stopped_ms = 1e6;
    Error err;
    assert_ok(add_run(scores, stopped, NOTES, &err) && add_run(scores, steady, NOTES, &err) &&
                  add_run(scores, plain, 1, &err),
              &err);
    Chart chart;
    make_chart(&chart);
    ChartHash hash = chart_hash(&chart);
    Plays plays;
    assert_ok(scores_list(scores, &hash, &plays, &err), &err);
    require(plays.count == 3);
    assert_string_equal(play_rank(&plays.items[0]), "D");
    assert_string_equal(play_rank(&plays.items[1]), "SS");
    assert_string_equal(play_rank(&plays.items[2]), "F");
    plays_free(&plays);
    chart_free(&chart);
    scores_close(scores);
}

TEST(mirror_sets_records_and_motion_off_sets_its_own)
{
    RunSetup plain = run_setup_default(), steady = plain, mirrored = plain;
    steady.motion_off = true;
    mirrored.lane_mod = LANES_MIRRORED;
    Chart chart;
    make_chart(&chart);
    const RunSetup setups[] = {steady, steady, mirrored};
    Plays plays = {0};
    for (uint32_t i = 0; i < G_N_ELEMENTS(setups); i++) {
        chart.notes.items[0].appear_ms = i == 0 ? -INFINITY : 500;
        Run run;
        run_replay(&run, &chart, setups[i], &(KeyEvents){0});
        ARRAY_PUSH(&plays, play_of_run(&run, 0));
        plays.items[i].score = i;
        run_free(&run);
    }
    require(plays_best_like(&plays, &steady) == &plays.items[1]);
    require(plays_best_like(&plays, &plain) == &plays.items[2]);
    // On a chart with no motion, it is simply a play.
    Plays first = {plays.items, 1, 1};
    require(plays_best_like(&first, &plain) && plays_best_like(&first, &steady));
    plays_free(&plays);
    chart_free(&chart);
}

typedef struct {
    const char *folder;
    int plays;   // To store before stopping.
    int told_fd; // Gets a byte for each play that was reported as stored, unless it is 0.
    size_t room; // For a full disk.
} Player;

static bool play_on(void *data)
{
    const Player *player = data;
    Scores *scores;
    Error err;
    bool going = scores_open(&scores, player->folder, &err);
    for (int i = 0; going && i < player->plays; i++)
        going = add_run(scores, run_setup_default(), 3, &err) &&
                (!player->told_fd || write(player->told_fd, "+", 1) == 1);
    return going;
}

static void a_kill_loses_nothing_that_was_stored(void **folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    size_t stored = 0;
    for (int round = 0; round < 30; round++) {
        int ends[2];
        require(pipe(ends) == 0);
        pid_t child = disk_spawn(play_on, &(Player){*folder, INT_MAX, ends[1], 0});
        // The first rounds strike while the database is being made, and the rest among the plays.
        size_t told = disk_kill(child, ends, round >= 6, g_rand_int_range(random, 0, 6000));
        size_t count = count_sound_plays(open_quietly(*folder));
        assert_in_range(count, stored + told, stored + told + 1);
        stored = count;
    }
    require(stored >= 24);
}

static void copies_running_at_once_lose_nothing(void **folder)
{
    Player player = {.folder = *folder, .plays = 8};
    pid_t children[3];
    for (size_t i = 0; i < G_N_ELEMENTS(children); i++)
        children[i] = disk_spawn(play_on, &player);
    for (size_t i = 0; i < G_N_ELEMENTS(children); i++)
        require(disk_wait(children[i]));
    assert_int_equal(count_sound_plays(open_quietly(*folder)), 24);
}

static bool is_refused_by_a_full_disk(void *data)
{
    const Player *player = data;
    disk_fill(player->room);
    Scores *scores;
    Error err;
    return scores_open(&scores, player->folder, &err) &&
           !add_run(scores, run_setup_default(), 3, &err) && strstr(err.message, player->folder);
}

static void a_full_disk_loses_nothing_that_was_stored(void **folder)
{
    add_plays(*folder, 3);
    // No room for the replay; room for it but not the journal; and room for part of the journal.
    const size_t rooms[] = {100, 2000, 9000}, counts[] = {3, 4, 5};
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        Player player = {.folder = *folder, .room = rooms[i]};
        require(disk_wait(disk_spawn(is_refused_by_a_full_disk, &player)));
        assert_int_equal(count_sound_plays(open_quietly(*folder)), counts[i]);
    }
    require(!disk_exists(*folder, "scores.db.damaged"));
}

static void a_play_whose_row_cannot_be_written_is_said_to_be_saved(void **folder)
{
    Scores *scores = open_quietly(*folder);
    disk_run_sql(*folder, "scores.db",
                 "CREATE TRIGGER refuse BEFORE INSERT ON plays"
                 " BEGIN SELECT raise(ABORT, 'no room'); END");
    Chart chart;
    make_chart(&chart);
    Run run;
    run_replay(&run, &chart, run_setup_default(), &(KeyEvents){0});
    Play stored;
    Error err;
    require(!scores_add(scores, &run, &stored, &err));
    assert_contains(err.message, "scores.db: no room. The play is saved as a replay");
    // Results go by this to say whether it was saved.
    require(stored.replay_path && g_file_test(stored.replay_path, G_FILE_TEST_EXISTS));
    assert_int_equal(count_sound_plays(scores), 0);
    disk_run_sql(*folder, "scores.db", "DROP TRIGGER refuse");
    assert_int_equal(count_sound_plays(open_quietly(*folder)), 1);
    play_free(&stored);
    run_free(&run);
    chart_free(&chart);
}

static void damage(const char *path, int kind)
{
    int file = open(path, O_WRONLY);
    char junk[600];
    memset(junk, 0x5a, sizeof junk);
    if (kind == 0)
        require(ftruncate(file, 6000) == 0);
    else // The header, the table of plays, or one of its indexes.
        require(pwrite(file, junk, sizeof junk, (kind - 1) * 4096L) == sizeof junk);
    close(file);
}

static void a_damaged_database_is_set_aside_and_rebuilt(void **folder)
{
    add_plays(*folder, 3);
    g_autofree char *path = g_build_filename(*folder, "scores.db", NULL);
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    for (int kind = 0; kind < 5; kind++) {
        if (kind < 4)
            damage(path, kind);
        else
            disk_run_sql(*folder, "scores.db", "DROP TABLE plays");
        g_autofree char *before = disk_checksum(*folder, "scores.db");
        Scores *scores;
        Error notice;
        require(!scores_open(&scores, *folder, &notice));
        assert_contains(notice.message, "set aside as scores.db.damaged");
        assert_int_equal(count_sound_plays(scores), 3);
        g_autofree char *kept = disk_checksum(*folder, "scores.db.damaged");
        assert_string_equal(kept, before);
        require(remove(aside) == 0);
        assert_int_equal(count_sound_plays(open_quietly(*folder)), 3);
    }
}

static void a_newer_database_is_left_untouched(void **folder)
{
    add_plays(*folder, 2);
    disk_run_sql(*folder, "scores.db", "DROP TABLE plays; PRAGMA user_version = 3");
    g_autofree char *before = disk_checksum(*folder, "scores.db");
    for (size_t start = 0; start < 2; start++) {
        Scores *scores;
        Error err;
        require(!scores_open(&scores, *folder, &err));
        assert_contains(err.message, "newer Notefall");
        assert_ok(add_run(scores, run_setup_default(), 4, &err), &err);
        require(!scores_set_chart_offset(scores, &(ChartHash){"one"}, 5, &err));
        assert_int_equal(count_sound_plays(scores), 3 + start);
    }
    g_autofree char *after = disk_checksum(*folder, "scores.db");
    assert_string_equal(after, before);
}

static void a_data_folder_that_cannot_be_made_is_reported(void **folder)
{
    g_autofree char *file = test_write_file(*folder, "in-the-way", "");
    Scores *scores;
    Error err;
    require(!scores_open(&scores, file, &err));
    require(!add_run(scores, run_setup_default(), 1, &err));
    assert_contains(err.message, "in-the-way/replays: cannot be created");
    assert_int_equal(count_sound_plays(scores), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(each_rate_has_its_best_and_practice_has_none),
        FOLDER_TEST(offsets_are_kept_per_chart),
        FOLDER_TEST(format_1_is_read_and_printed),
        FOLDER_TEST(format_1_opens_whole_wherever_its_migration_is_killed),
        FOLDER_TEST(what_was_practice_in_format_1_stays_so),
        FOLDER_TEST(format_2_is_read),
        FOLDER_TEST(a_deleted_play_stays_away_until_that_is_undone),
        FOLDER_TEST(steady_plays_are_listed_apart_and_one_that_ended_early_is_an_f),
        cmocka_unit_test(mirror_sets_records_and_motion_off_sets_its_own),
        FOLDER_TEST(a_kill_loses_nothing_that_was_stored),
        FOLDER_TEST(copies_running_at_once_lose_nothing),
        FOLDER_TEST(a_full_disk_loses_nothing_that_was_stored),
        FOLDER_TEST(a_play_whose_row_cannot_be_written_is_said_to_be_saved),
        FOLDER_TEST(a_damaged_database_is_set_aside_and_rebuilt),
        FOLDER_TEST(a_newer_database_is_left_untouched),
        FOLDER_TEST(a_data_folder_that_cannot_be_made_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
