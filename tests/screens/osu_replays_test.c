// Replays from outside, and plays that lack their results, as song select takes them in.
#include <stdio.h>
#include <string.h>

#include "formats/formats.h"
#include "store/replay.h"
#include "support/disk.h"
#include "support/osr_files.h"
#include "support/select_rig.h"
#include "support/testing.h"

#define CHART "osu/Songs/1 Qux/qux.osu"
#define BOTH_HIT "1000|1|0|0,50|0|0|0,950|2|0|0,50|0|0|0,"
#define ONE_HIT "1000|1|0|0,50|0|0|0,"

static const char OSU[] = "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle:Qux\n"
                          "Version:Hard\n[Difficulty]\nCircleSize:4\nOverallDifficulty:8\n"
                          "[TimingPoints]\n0,500,4,1,0,100,1,0\n"
                          "[HitObjects]\n64,192,1000,1,0\n192,192,2000,1,0\n";

static void write_osr(const char *folder, const char *name, OsrRecipe recipe)
{
    g_autofree char *md5 = g_compute_checksum_for_string(G_CHECKSUM_MD5, OSU, -1);
    recipe.md5 = recipe.md5 ? recipe.md5 : md5;
    g_autoptr(GString) file = osr_make(recipe);
    g_autofree char *path = test_write_file(folder, name, "");
    require(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

static void finish_work(SelectRig *rig)
{
    rig_finish_scan(rig);
    for (rig_frame(rig); rig->select->replays.progress.stage != INTAKE_IDLE; rig_frame(rig))
        g_usleep(2000);
}

static void open_on_osu(SelectRig *rig, const char *folder)
{
    disk_write(folder, CHART, OSU);
    g_autofree char *songs = g_build_filename(folder, "osu/Songs", NULL);
    rig_open(rig, folder, songs, 800, 600);
    finish_work(rig);
}

static void drop(SelectRig *rig, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    rig_send(rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
}

static const Plays *plays_shown(SelectRig *rig)
{
    return records_plays(rig->select, selected_chart(rig->select));
}

static void import(SelectRig *rig)
{
    rig_key(rig, SDLK_i, KMOD_CTRL);
    finish_work(rig);
}

static void one_key_imports_an_osu_folders_replays_once(void **folder)
{
    write_osr(*folder, "osu/Data/r/a.osr", (OsrRecipe){.frames = BOTH_HIT});
    write_osr(*folder, "osu/Replays/copy of a.OSR", (OsrRecipe){.frames = BOTH_HIT});
    write_osr(*folder, "osu/Replays/b.osr", (OsrRecipe){.frames = ONE_HIT, .seconds_later = 9});
    SelectRig rig;
    open_on_osu(&rig, *folder);
    assert_int_equal(plays_shown(&rig)->count, 0);
    for (int round = 0; round < 2; round++) {
        import(&rig);
        assert_int_equal(plays_shown(&rig)->count, 2);
    }
    const Play *best = &plays_shown(&rig)->items[0];
    require(best->imported && best->played_at == SAMPLE_DATE && best->score == 1000000);
    assert_int_equal(records_lamp(rig.select, selected_chart(rig.select)), LAMP_PERFECT);
    Play stored;
    Error err;
    assert_ok(replay_load_play(best->replay_path, &stored, &err), &err);
    assert_int_equal(stored.record.score, 777);
    play_free(&stored);

    records_delete(rig.select, best);
    import(&rig);
    assert_int_equal(plays_shown(&rig)->count, 1);
    rig_close(&rig);
}

static void an_import_accounts_for_every_file(void **folder)
{
    write_osr(*folder, "r/good.osr", (OsrRecipe){.frames = ONE_HIT});
    write_osr(*folder, "r/same.osr", (OsrRecipe){.frames = ONE_HIT});
    write_osr(*folder, "r/stranger.osr", (OsrRecipe){.md5 = SAMPLE_MD5});
    write_osr(*folder, "r/garbled.osr", (OsrRecipe){.frames = "oops", .seconds_later = 1});
    disk_write(*folder, "r/taiko.osr", "\1");
    SelectRig rig;
    open_on_osu(&rig, *folder);
    Intake *intake = intake_open(*folder);
    Paths folders = {0};
    ARRAY_PUSH(&folders, g_build_filename(*folder, "r", NULL));
    intake_import(intake, library_catalog(rig.select->library), &folders);
    ImportReport report;
    while (!intake_take_report(intake, &report))
        g_usleep(2000);
    require(report.imported == 1 && report.known == 1 && report.without_chart == 1);
    require(report.of_other_modes == 1 && report.refused == 1 && !*report.failure.message);
    assert_contains(report.first_refusal.message, "garbled.osr: keys: frame 0");
    paths_free(&folders);
    intake_close(intake);
    rig_close(&rig);
}

static void a_dropped_replay_is_watched_and_a_dropped_folder_imported(void **folder)
{
    write_osr(*folder, "r/a.osr", (OsrRecipe){.frames = BOTH_HIT});
    write_osr(*folder, "stranger.osr", (OsrRecipe){.md5 = SAMPLE_MD5});
    SelectRig rig;
    open_on_osu(&rig, *folder);
    drop(&rig, *folder, "stranger.osr");
    require(rig.asked.kind == TRANSITION_STAY);
    drop(&rig, *folder, "r/a.osr");
    require(rig.asked.request.screen == SCREEN_PREVIEW);
    assert_contains(rig.asked.request.chart.path, CHART);
    assert_contains(rig.asked.request.chart.replay_path, "r/a.osr");
    assert_int_equal(plays_shown(&rig)->count, 0);

    drop(&rig, *folder, "r");
    finish_work(&rig);
    assert_int_equal(rig.settings.folders.count, 1);
    assert_int_equal(plays_shown(&rig)->count, 1);
    drop(&rig, "/", plays_shown(&rig)->items[0].replay_path);
    assert_contains(rig.asked.request.chart.replay_path, "-osu-");
    rig_close(&rig);
}

static void write_first_release_play(const char *folder)
{
    g_autofree char *path = test_write_file(folder, CHART, OSU);
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    g_autofree char *replay = g_strdup_printf(
        "{'format': 1, 'rules': 1, 'hash': '%s', 'events': [[1000, 0, 1], [1050, 0, 0]],"
        "'result': {'played_at': 5, 'score': 500000, 'max_combo': 1, 'counts': {'perfect': 1,"
        "'great': 0, 'good': 0, 'okay': 0, 'bad': 0, 'miss': 1, 'mine': 0}}}",
        chart_hash(&chart).hex);
    disk_write(folder, "replays/old.json", g_strdelimit(replay, "'", '"'));
    chart_free(&chart);
}

static void an_old_play_gets_its_lamp_and_other_rules_figures_unasked(void **folder)
{
    write_first_release_play(*folder);
    SelectRig rig;
    open_on_osu(&rig, *folder);
    rig.settings.rules = RULES_ETTERNA;
    records_reload(rig.select);
    assert_int_equal(records_lamp(rig.select, selected_chart(rig.select)), LAMP_CLEAR);
    const Play *best = records_best(rig.select, selected_chart(rig.select));
    require(best && best->rules == RULES_ETTERNA);
    assert_near(best->accuracy, (2 - 5.5) / 4, 1e-9);
    rig_close(&rig);
}

static void the_scores_command_judges_old_plays_too(void **folder)
{
    write_first_release_play(*folder);
    g_autofree char *settings =
        g_strdup_printf("{\"format\": 1, \"folders\": [\"%s/osu\"]}", (char *)*folder);
    disk_write(*folder, "settings.json", settings);
    g_setenv("NOTEFALL_HOME", *folder, TRUE);
    Outcome outcome = run_notefall("scores");
    assert_contains(outcome.out, "\"etterna\": {\"score\": 0, \"accuracy\": -0.875,");
    outcome_free(&outcome);
}

static bool scores_scans(const char *folder)
{
    g_autofree char *cache = g_build_filename(folder, "library.db", NULL);
    remove(cache);
    Outcome outcome = run_notefall("scores");
    assert_contains(outcome.out, "\"etterna\": null");
    outcome_free(&outcome);
    return disk_exists(folder, "library.db");
}

static void the_scores_command_looks_for_a_lost_chart_once(void **folder)
{
    write_first_release_play(*folder);
    g_setenv("NOTEFALL_HOME", *folder, TRUE);
    require(scores_scans(*folder));
    require(!scores_scans(*folder));

    g_autofree char *replay = disk_text(*folder, "replays/old.json");
    disk_write(*folder, "replays/another.json", replay);
    require(scores_scans(*folder));
    require(!scores_scans(*folder));

    SelectRig rig;
    open_on_osu(&rig, *folder);
    rig_close(&rig);
    Outcome outcome = run_notefall("scores");
    assert_null(strstr(outcome.out, "\"etterna\": null"));
    outcome_free(&outcome);
}

static void exported_replays_are_found_beside_the_songs_alone(void **state)
{
    write_osr(*state, "osu/Replays/a.osr", (OsrRecipe){.frames = BOTH_HIT});
    SelectRig rig;
    open_on_osu(&rig, *state);
    import(&rig);
    assert_int_equal(plays_shown(&rig)->count, 1);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(one_key_imports_an_osu_folders_replays_once),
        FOLDER_TEST(an_import_accounts_for_every_file),
        FOLDER_TEST(a_dropped_replay_is_watched_and_a_dropped_folder_imported),
        FOLDER_TEST(an_old_play_gets_its_lamp_and_other_rules_figures_unasked),
        FOLDER_TEST(the_scores_command_judges_old_plays_too),
        FOLDER_TEST(the_scores_command_looks_for_a_lost_chart_once),
        FOLDER_TEST(exported_replays_are_found_beside_the_songs_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
