#include "support/select_rig.h"

#include <unistd.h>
#include <utime.h>

#include "formats/formats.h"
#include "screens/select/look.h"
#include "support/disk.h"
#include "support/songs.h"
#include "support/testing.h"

static void press(SelectRig *rig, SDL_Keycode key, int modifiers)
{
    rig_key(rig, key, modifiers);
    rig_frame(rig);
}

static void type(SelectRig *rig, const char *text)
{
    rig_text(rig, text);
    rig_frame(rig);
}

static void open_on_songs(SelectRig *rig, const char *folder)
{
    test_write_song(folder, "songs/x/easy.json", (TestSong){"Qux One", .difficulty = "Easy"});
    test_write_song(folder, "songs/x/hard.json",
                    (TestSong){"Qux One", .difficulty = "Hard", .bpm = 400});
    test_write_song(folder, "songs/y/solo.json",
                    (TestSong){"Qux 千本桜", .difficulty = "Solo", .lanes = 7});
    disk_write(folder, "songs/qux.osu", "");
    g_autofree char *songs = g_build_filename(folder, "songs", NULL);
    rig_open(rig, folder, songs, 800, 600);
    rig_finish_scan(rig);
}

static void assert_asked(const SelectRig *rig, ScreenId screen, const char *file)
{
    require(rig->asked.kind == TRANSITION_PUSH && rig->asked.request.screen == screen);
    assert_contains(rig->asked.request.chart.path, file);
}

static void search_pick_and_play_by_keyboard(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    assert_string_equal(rig.context.title, "Qux One [Easy]");
    type(&rig, "QUX");
    press(&rig, SDLK_RIGHT, 0);
    press(&rig, SDLK_UP, KMOD_CTRL);
    press(&rig, SDLK_RETURN, 0);
    assert_asked(&rig, SCREEN_PLAY, "x/hard.json");
    assert_near(rig.asked.request.chart.setup.rate, 1.05, 0);

    press(&rig, SDLK_DOWN, 0);
    press(&rig, SDLK_TAB, 0);
    assert_asked(&rig, SCREEN_PREVIEW, "y/solo.json");
    press(&rig, SDLK_END, 0);
    assert_string_equal(rig.context.title, "qux.osu [unreadable]");
    const SDL_Keycode harmless[] = {SDLK_RETURN, SDLK_TAB, SDLK_F3, SDLK_RIGHT};
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(harmless); i++) {
            press(&rig, harmless[i], 0);
            require(rig.asked.kind == TRANSITION_STAY);
        }
        type(&rig, "zz");
        assert_string_equal(rig.context.title, "no songs");
    }

    press(&rig, SDLK_ESCAPE, 0);
    require(rig.asked.kind == TRANSITION_STAY && browser_selected(&rig.select->browser));
    press(&rig, SDLK_ESCAPE, 0);
    press(&rig, SDLK_RETURN, 0);
    require(rig.asked.kind == TRANSITION_BACK);
    rig_close(&rig);
}

static void a_shuffle_is_drawn_for_each_play_unless_it_has_a_seed(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    rig.select->setup.lane_mod = LANES_SHUFFLED;
    uint32_t seeds[3];
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        press(&rig, SDLK_RETURN, 0);
        seeds[i] = rig.asked.request.chart.setup.shuffle_seed;
    }
    require(seeds[0] != seeds[1] || seeds[1] != seeds[2]);
    rig.select->setup.shuffle_seed = 5;
    press(&rig, SDLK_RETURN, 0);
    assert_int_equal(rig.asked.request.chart.setup.shuffle_seed, 5);
    rig_close(&rig);
}

static void the_chart_the_filters_and_the_mods_are_remembered(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    press(&rig, SDLK_RIGHT, 0);
    press(&rig, SDLK_F6, 0);
    press(&rig, SDLK_F7, 0);
    press(&rig, SDLK_F8, KMOD_SHIFT);
    press(&rig, SDLK_F8, KMOD_SHIFT);
    press(&rig, SDLK_UP, KMOD_CTRL);
    type(&rig, "qux hard");
    rig.select->setup.lane_mod = LANES_MIRRORED;
    rig.select->setup.motion_off = rig.select->setup.holds_as_taps = true;
    rig_close(&rig);
    rig_open(&rig, *folder, NULL, 800, 600);
    rig_finish_scan(&rig);
    assert_string_equal(rig.context.title, "Qux One [Hard]");
    const Query *query = &rig.select->query;
    require(query->sort == SORT_ARTIST && query->filter == SHOW_UNPLAYED);
    press(&rig, SDLK_RETURN, 0);
    RunSetup setup = rig.asked.request.chart.setup;
    require(setup.rate == 1.05 && setup.lane_mod == LANES_MIRRORED);
    require(setup.motion_off && rig.select->setup.holds_as_taps);
    assert_false(setup.holds_as_taps); // This chart has none, and so can still set a record.

    type(&rig, "qux");
    press(&rig, SDLK_ESCAPE, 0);
    require(!*query->text && query->key_mode == key_mode_of(4, 0) &&
            query->filter == SHOW_UNPLAYED);
    press(&rig, SDLK_ESCAPE, 0);
    require(query->key_mode == 0 && query->filter == SHOW_ALL && rig.select->panel == PANEL_NONE);
    rig_close(&rig);
}

static void a_dropped_file_is_added_and_selected(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    type(&rig, "qux");
    test_write_song(*folder, "new/a.json", (TestSong){"Dropped", .difficulty = "New"});
    g_autofree char *notes = test_write_file(*folder, "new/notes.txt", "");
    g_autofree char *chart = g_build_filename(*folder, "new/a.json", NULL);
    rig_send(&rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = notes}});
    rig_send(&rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = chart}});
    rig_finish_scan(&rig);
    assert_string_equal(rig.context.title, "Dropped [New]");
    assert_int_equal(rig.settings.folders.count, 2);

    // As the settings screen would.
    SELECT_SCREEN.suspend(rig.select);
    settings_remove_folder(&rig.settings, 1);
    SELECT_SCREEN.resume(rig.select);
    rig_finish_scan(&rig);
    type(&rig, "dropped");
    assert_string_equal(rig.context.title, "no songs");
    rig_close(&rig);
}

// As a player's Steam folder is, once they have added their home folder.
static void a_hidden_folder_within_a_listed_one_can_be_added(void **folder)
{
    test_write_song(*folder, "songs/.steam/Songs/a.json", (TestSong){"Deep", .difficulty = "In"});
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const char *dropped[] = {"songs/x", "songs/.steam", "songs/.steam/Songs"};
    for (size_t i = 0; i < G_N_ELEMENTS(dropped); i++) {
        g_autofree char *path = g_build_filename(*folder, dropped[i], NULL);
        rig_send(&rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
        rig_finish_scan(&rig);
    }
    assert_string_equal(rig.context.title, "Deep [In]");
    assert_int_equal(rig.settings.folders.count, 2);
    rig_close(&rig);
}

static void a_listed_folder_is_known_through_a_link(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    g_autofree char *link = g_build_filename(*folder, "link", NULL);
    require(symlink("songs/y", link) == 0);
    rig_send(&rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = link}});
    rig_finish_scan(&rig);
    assert_string_equal(rig.context.title, "Qux 千本桜 [Solo]");
    require(!settings_add_folder(&rig.settings, link));
    assert_int_equal(rig.settings.folders.count, 1);
    rig_close(&rig);
}

// As the preview does with another game's chart.
static void a_copy_saved_beside_the_chart_is_listed_on_return(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    g_autofree char *song = g_build_filename(*folder, "songs/x", NULL);
    require(utime(song, &(struct utimbuf){0}) == 0); // File times are coarser than this test.
    SELECT_SCREEN.suspend(rig.select);
    test_write_song(*folder, "songs/x/copy.json", (TestSong){"Copied", .difficulty = "New"});
    SELECT_SCREEN.resume(rig.select);
    rig_finish_scan(&rig);
    type(&rig, "copied");
    assert_string_equal(rig.context.title, "Copied [New]");
    rig_close(&rig);
}

static void any_play_can_be_watched(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    Chart chart;
    Error err;
    assert_ok(formats_read_one(browser_selected(&rig.select->browser)->path, 0, &chart, &err),
              &err);
    Play stored[2];
    for (int i = 0; i < 2; i++) {
        RunSetup setup = run_setup_default();
        setup.lane_mod = i == 0 ? LANES_SHUFFLED : LANES_AS_WRITTEN;
        Run run;
        run_replay(&run, &chart, setup, &(KeyEvents){0});
        assert_ok(scores_add(rig.context.scores, &run, &stored[i], &err), &err);
        run_free(&run);
    }
    press(&rig, SDLK_F3, 0);
    assert_string_equal(rig.context.title, "Qux One [Easy] - scores");
    for (int i = 1; i >= 0; i--) {
        press(&rig, SDLK_RETURN, 0);
        assert_asked(&rig, SCREEN_PREVIEW, "x/easy.json");
        assert_string_equal(rig.asked.request.chart.replay_path, stored[i].replay_path);
        press(&rig, SDLK_DOWN, 0);
        play_free(&stored[i]);
    }
    chart_free(&chart);
    rig_close(&rig);
}

static void the_results_of_a_play_are_recalled_unless_its_replay_is_gone(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    Chart chart;
    Run run;
    Error err;
    assert_ok(formats_read_one(browser_selected(&rig.select->browser)->path, 0, &chart, &err),
              &err);
    Play stored[2];
    for (size_t i = 0; i < 2; i++) {
        KeyEvent hit[] = {{0, 0, true}, {50, 0, false}};
        run_replay(&run, &chart, run_setup_default(), &(KeyEvents){.items = hit, .count = 2 * i});
        assert_ok(scores_add(rig.context.scores, &run, &stored[i], &err), &err);
        run_free(&run);
    }
    disk_run_sql(*folder, "scores.db", "UPDATE plays SET played_at = id");

    press(&rig, SDLK_F3, 0);
    press(&rig, SDLK_TAB, 0);
    assert_asked(&rig, SCREEN_RESULTS, "x/easy.json");
    const FinishedPlay *played = &rig.asked.request.played;
    assert_int_equal(run_totals_at(played->run, INFINITY).counts[GRADE_PERFECT], 1);
    require(played->recalled);
    press(&rig, SDLK_DOWN, 0);
    press(&rig, SDLK_TAB, 0);
    require(run_totals_at(played->run, INFINITY).counts[GRADE_PERFECT] == 0);

    require(remove(stored[0].replay_path) == 0);
    press(&rig, SDLK_TAB, 0);
    require(rig.asked.kind == TRANSITION_STAY);
    play_free(&stored[0]);
    play_free(&stored[1]);
    chart_free(&chart);
    rig_close(&rig);
}

static void a_play_of_a_part_is_listed_without_autoplays_notes(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const Listing *listing = browser_selected(&rig.select->browser);
    Chart chart;
    Run run;
    Error err;
    assert_ok(formats_read_one(listing->path, 0, &chart, &err), &err);
    RunSetup first_two = run_setup_default();
    first_two.to_ms = 500;
    KeyEvent hit[] = {{0, 0, true}, {50, 0, false}};
    run_replay(&run, &chart, first_two, &(KeyEvents){.items = hit, .count = 2});
    assert_ok(scores_add(rig.context.scores, &run, NULL, &err), &err);
    run_free(&run);
    chart_free(&chart);

    press(&rig, SDLK_F3, 0);
    const Play *part = rig.select->history.plays.items;
    require(part && part->score == 500000 && part->accuracy == 0.5 && part->totals.max_combo == 1);
    rig_close(&rig);
}

static size_t charts_listed(const SelectRig *rig)
{
    return rig->select->browser.matches.charts.count;
}

static void favourites_and_collections_are_kept_and_shown(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    press(&rig, SDLK_f, KMOD_CTRL);
    press(&rig, SDLK_l, KMOD_CTRL);
    press(&rig, SDLK_TAB, 0);
    type(&rig, " Warm-up ");
    press(&rig, SDLK_RETURN, 0);
    press(&rig, SDLK_ESCAPE, 0);
    press(&rig, SDLK_F8, 0);
    assert_int_equal(charts_listed(&rig), 1);
    press(&rig, SDLK_F8, 0);
    assert_int_equal(charts_listed(&rig), 2);

    press(&rig, SDLK_l, KMOD_CTRL);
    press(&rig, SDLK_DOWN, 0);
    press(&rig, SDLK_F2, 0);
    type(&rig, "Jacks");
    press(&rig, SDLK_RETURN, 0);
    rig_close(&rig);
    rig_open(&rig, *folder, NULL, 800, 600);
    rig_finish_scan(&rig);
    assert_string_equal(rig.settings.collection, "Jacks");
    assert_int_equal(charts_listed(&rig), 2);

    const SDL_Keycode deleting[] = {SDLK_DOWN, SDLK_F8, SDLK_RETURN, SDLK_ESCAPE};
    press(&rig, SDLK_l, KMOD_CTRL);
    for (size_t i = 0; i < G_N_ELEMENTS(deleting); i++)
        press(&rig, deleting[i], 0);
    require(rig.select->collections.all.count == 1 && rig.select->query.filter == SHOW_ALL);
    rig_close(&rig);
}

static void packs_are_stepped_through(void **folder)
{
    test_write_song(*folder, "songs/A pack/a/1.json", (TestSong){.title = "Zz", .difficulty = "1"});
    test_write_song(*folder, "songs/B pack/b/1.json", (TestSong){.title = "Yy", .difficulty = "1"});
    test_write_song(*folder, "songs/B pack/c/1.json", (TestSong){.title = "Xx", .difficulty = "1"});
    SelectRig rig;
    open_on_songs(&rig, *folder);
    press(&rig, SDLK_DOWN, KMOD_SHIFT);
    press(&rig, SDLK_HOME, 0);
    press(&rig, SDLK_UP, KMOD_SHIFT);
    assert_string_equal(rig.context.title, "Zz [1]");
    press(&rig, SDLK_DOWN, KMOD_SHIFT);
    assert_string_equal(rig.context.title, "Xx [1]");
    assert_int_equal(rig.select->song_list.selected, 2); // Under two packs' rows, the first closed.
    type(&rig, "b pack yy");
    assert_string_equal(rig.context.title, "Yy [1]");
    rig_close(&rig);
}

static void click(SelectRig *rig, Rect rect)
{
    Point at = rect_centre(rect);
    double scale = canvas_scale(rig->context.canvas);
    SDL_MouseButtonEvent button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .clicks = 1,
                                   .x = (int)(at.x * scale),
                                   .y = (int)(at.y * scale)};
    rig_send(rig, (SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    rig_send(rig, (SDL_Event){.button = button});
    rig_frame(rig);
}

static void a_click_folds_the_open_pack_until_the_selection_moves(void **folder)
{
    test_write_song(*folder, "songs/A pack/a/1.json", (TestSong){.title = "Xx", .difficulty = "1"});
    test_write_song(*folder, "songs/A pack/b/1.json", (TestSong){.title = "Yy", .difficulty = "1"});
    SelectRig rig;
    open_on_songs(&rig, *folder);
    List *list = &rig.select->song_list;
    press(&rig, SDLK_DOWN, KMOD_SHIFT);
    press(&rig, SDLK_HOME, 0);
    list->scroll = 0;
    click(&rig, ui_list_row_rect(list, 0));
    assert_int_equal(list->selected, 0);
    assert_string_equal(rig.context.title, "Xx [1]");
    press(&rig, SDLK_DOWN, 0);
    assert_int_equal(list->selected, 2);
    assert_string_equal(rig.context.title, "Yy [1]");
    rig_close(&rig);
}

static void a_pads_keys_reach_the_order_and_the_settings(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const Shortcut keys[] = {{SDLK_TAB, KMOD_SHIFT}, {SDLK_DOWN, 0},   {SDLK_RETURN, 0},
                             {SDLK_UP, 0},           {SDLK_RETURN, 0}, {SDLK_APPLICATION, 0},
                             {SDLK_UP, 0},           {SDLK_RETURN, 0}, {SDLK_UP, 0},
                             {SDLK_UP, 0},           {SDLK_RETURN, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        press(&rig, keys[i].code, keys[i].modifiers);
        rig_frame(&rig);
    }
    assert_int_equal(rig.select->query.sort, SORT_PACK);
    require(rig.asked.kind == TRANSITION_PUSH && rig.asked.request.screen == SCREEN_SETTINGS);
    rig_close(&rig);
}

// Every note is hit this late.
static void add_play(SelectRig *rig, double late_ms)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(selected_chart(rig->select)->path, 0, &chart, &err), &err);
    KeyEvents events = {0};
    ARRAY_EACH (note, &chart.notes) {
        ARRAY_PUSH(&events, (KeyEvent){note->head.ms + late_ms, note->lane, true});
        ARRAY_PUSH(&events, (KeyEvent){note->head.ms + late_ms + 20, note->lane, false});
    }
    Run run;
    run_replay(&run, &chart, run_setup_default(), &events);
    assert_ok(scores_add(rig->context.scores, &run, NULL, &err), &err);
    run_free(&run);
    ARRAY_FREE(&events);
    chart_free(&chart);
    records_reload(rig->select);
}

static void bests_and_lamps_go_by_the_rules_in_use(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const Listing *chart = selected_chart(rig.select);
    add_play(&rig, 95);
    assert_near(records_best(rig.select, chart)->accuracy, 100 / 305.0, 1e-9);
    assert_int_equal(records_lamp(rig.select, chart), LAMP_FULL_COMBO);
    SELECT_SCREEN.suspend(rig.select);
    rig.settings.rules = RULES_ETTERNA;
    SELECT_SCREEN.resume(rig.select);
    require(records_best(rig.select, chart)->accuracy < 0);
    assert_int_equal(records_lamp(rig.select, chart), LAMP_CLEAR);
    rig.select->setup.motion_off = true; // The chart has none to turn off.
    assert_non_null(records_best(rig.select, chart));
    rig_close(&rig);
}

static void a_score_is_exported_deleted_and_brought_back(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const Listing *chart = selected_chart(rig.select);
    add_play(&rig, 0);
    add_play(&rig, 60);
    g_autofree char *stored = g_path_get_basename(records_best(rig.select, chart)->replay_path);
    g_autofree char *exported = g_strconcat("exports/Qux One [Easy] ", stored, NULL);
    press(&rig, SDLK_s, KMOD_CTRL);
    g_autofree char *whole = disk_text(*folder, exported);
    require(g_file_set_contents(records_best(rig.select, chart)->replay_path, "junk", -1, NULL));
    press(&rig, SDLK_s, KMOD_CTRL);
    g_autofree char *kept = disk_text(*folder, exported);
    assert_string_equal(kept, whole);

    press(&rig, SDLK_F3, 0);
    press(&rig, SDLK_DELETE, 0);
    assert_int_equal(records_lamp(rig.select, chart), LAMP_FULL_COMBO);
    press(&rig, SDLK_DELETE, 0);
    assert_null(records_best(rig.select, chart));
    press(&rig, SDLK_z, KMOD_CTRL);
    press(&rig, SDLK_ESCAPE, 0);
    press(&rig, SDLK_z, KMOD_CTRL);
    assert_int_equal(records_plays(rig.select, chart)->count, 2);
    assert_int_equal(records_lamp(rig.select, chart), LAMP_PERFECT);
    rig_close(&rig);
}

static void the_menu_gives_a_chart_its_own_target_and_opens_the_editor(void **folder)
{
    SelectRig rig;
    open_on_songs(&rig, *folder);
    const ChartHash *hash = &selected_chart(rig.select)->hash;
    const SDL_Keycode keys[] = {SDLK_F9,     SDLK_DOWN,  SDLK_DOWN, SDLK_DOWN,  SDLK_DOWN,
                                SDLK_RETURN, SDLK_RIGHT, SDLK_DOWN, SDLK_RETURN};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        press(&rig, keys[i], 0);
        rig_frame(&rig);
    }
    assert_near(scores_chart_target(rig.context.scores, hash), rig.settings.stakes.target + 0.0025,
                1e-12);
    assert_near(rig.select->chart_target, rig.settings.stakes.target + 0.0025, 1e-12);
    press(&rig, SDLK_t, KMOD_CTRL);
    press(&rig, SDLK_DOWN, 0);
    press(&rig, SDLK_DOWN, 0);
    press(&rig, SDLK_RETURN, 0);
    assert_near(scores_chart_target(rig.context.scores, hash), 0, 0);
    press(&rig, SDLK_e, KMOD_CTRL);
    assert_asked(&rig, SCREEN_EDITOR, "x/easy.json");
    rig_close(&rig);
}

TEST(a_mistyped_command_opens_no_window)
{
    Outcome typo = run_notefall("plya", "song.json", "--speed", "2");
    assert_int_equal(typo.status, 2);
    assert_contains(typo.err, "\"plya\" is not a command");
    assert_contains(typo.err, " scores");
    Outcome missing = run_notefall("no/such/folder");
    assert_int_equal(missing.status, 1);
    assert_contains(missing.err, "no/such/folder: No such file");
    Outcome other = run_notefall("Makefile");
    assert_int_equal(other.status, 1);
    assert_contains(other.err, "Makefile: is not a folder, a chart");
    outcome_free(&typo);
    outcome_free(&missing);
    outcome_free(&other);
}

TEST(only_the_home_folder_is_shown_as_a_tilde)
{
    g_autofree char *within = g_strconcat(g_get_home_dir(), "/Songs/a.osu", NULL);
    g_autofree char *beside = g_strconcat(g_get_home_dir(), "2/a.osu", NULL);
    g_autofree char *shown_within = look_path(within), *shown_beside = look_path(beside);
    assert_string_equal(shown_within, "~/Songs/a.osu");
    assert_string_equal(shown_beside, beside);
}

static void a_chart_that_changed_before_it_was_played_is_read_again(void **state)
{
    SelectRig rig;
    open_on_songs(&rig, *state);
    test_write_song(*state, "songs/x/easy.json", (TestSong){"Qux One", .difficulty = "Updated"});
    SELECT_SCREEN.suspend(rig.select);
    SELECT_SCREEN.resume(rig.select);
    rig_finish_scan(&rig);
    type(&rig, "updated");
    assert_string_equal(rig.context.title, "Qux One [Updated]");
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(search_pick_and_play_by_keyboard),
        FOLDER_TEST(a_shuffle_is_drawn_for_each_play_unless_it_has_a_seed),
        FOLDER_TEST(the_chart_the_filters_and_the_mods_are_remembered),
        FOLDER_TEST(a_dropped_file_is_added_and_selected),
        FOLDER_TEST(a_hidden_folder_within_a_listed_one_can_be_added),
        FOLDER_TEST(a_listed_folder_is_known_through_a_link),
        FOLDER_TEST(a_copy_saved_beside_the_chart_is_listed_on_return),
        FOLDER_TEST(a_play_of_a_part_is_listed_without_autoplays_notes),
        FOLDER_TEST(any_play_can_be_watched),
        FOLDER_TEST(the_results_of_a_play_are_recalled_unless_its_replay_is_gone),
        FOLDER_TEST(favourites_and_collections_are_kept_and_shown),
        FOLDER_TEST(packs_are_stepped_through),
        FOLDER_TEST(a_click_folds_the_open_pack_until_the_selection_moves),
        FOLDER_TEST(a_pads_keys_reach_the_order_and_the_settings),
        FOLDER_TEST(bests_and_lamps_go_by_the_rules_in_use),
        FOLDER_TEST(a_score_is_exported_deleted_and_brought_back),
        FOLDER_TEST(the_menu_gives_a_chart_its_own_target_and_opens_the_editor),
        cmocka_unit_test(only_the_home_folder_is_shown_as_a_tilde),
        cmocka_unit_test(a_mistyped_command_opens_no_window),
        FOLDER_TEST(a_chart_that_changed_before_it_was_played_is_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
