// songs.c: keeps song select in step with the library and the scores.
#include <string.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "library/walk.h"
#include "screens/select/state.h"
#include "store/replay.h"

#define FIRST_POLL_MS 25.0 // Until there is something to show.
#define POLL_MS 100.0

static void free_plays(void *plays)
{
    plays_free(plays);
    g_free(plays);
}

static void free_part(void *part)
{
    if (part)
        play_free(part);
    g_free(part);
}

void songs_open(Select *select)
{
    select->library = library_open(select->context->user_folder);
    select->plays = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_plays);
    select->parts = g_hash_table_new_full(NULL, NULL, NULL, free_part);
    select->query = (Query){.text = select->search.text,
                            .sort = select->context->settings->sort,
                            .last_played = scores_last_played(select->context->scores)};
    select->seeking_last_chart = true;
}

void songs_close(Select *select)
{
    g_hash_table_unref(select->plays);
    g_hash_table_unref(select->parts);
    g_hash_table_unref(select->query.last_played);
    browser_free(&select->browser);
    library_close(select->library);
    paths_free(&select->scanned_folders);
    g_free(select->sought_path);
}

static Paths all_roots(const Select *select)
{
    Paths roots = {0};
    ARRAY_PUSH(&roots, platform_bundled_path("charts"));
    ARRAY_EACH (folder, &select->context->settings->folders)
        ARRAY_PUSH(&roots, g_strdup(*folder));
    return roots;
}

void songs_scan(Select *select)
{
    const Paths *folders = &select->context->settings->folders;
    paths_free(&select->scanned_folders);
    select->scanned_folders = paths_copy(folders);

    Paths roots = all_roots(select);
    library_scan(select->library, &roots);
    paths_free(&roots);
    select->scan_started_ms = platform_now_ms();
}

// Scans, and selects the first song that is found there.
static void seek(Select *select, const char *path)
{
    g_free(select->sought_path);
    select->sought_path = g_strdup(path);
    select->seeking_last_chart = false;
    songs_show_all(select);
    songs_scan(select);
}

// The settings may have changed the folders, and the preview may have saved the chart or a copy.
void songs_scan_if_changed(Select *select)
{
    const Paths *folders = &select->context->settings->folders;
    bool same = folders->count == select->scanned_folders.count;
    for (size_t i = 0; same && i < folders->count; i++)
        same = strcmp(folders->items[i], select->scanned_folders.items[i]) == 0;
    const Listing *chart = browser_selected(&select->browser);
    if (folders->count > select->scanned_folders.count)
        seek(select, ARRAY_LAST(folders));
    else if (!same || (chart && !walk_is_current(chart, select->folder_stamp)))
        songs_scan(select);
}

void songs_query(Select *select)
{
    browser_query(&select->browser, &select->query, library_catalog(select->library));
}

void songs_show_all(Select *select)
{
    text_field_set(&select->search, "");
    select->query.lanes = 0;
    select->query.filter = SHOW_ALL;
    songs_query(select);
}

void songs_add_path(Select *select, const char *path)
{
    Context *context = select->context;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    Error err;
    if (!library_check_path(absolute, &err)) {
        ui_toast(context->ui, TOAST_WARNING, "%s", err.message);
        return;
    }
    Paths roots = all_roots(select);
    g_autofree char *listed = folder_way_to(&roots, absolute);
    paths_free(&roots);
    if (!listed && settings_add_folder(context->settings, absolute)) {
        ui_toast(context->ui, TOAST_INFO, "Added %s to your songs.", name);
        context_save_settings(context);
    }
    seek(select, listed ? listed : absolute);
}

static void seek_added_path(Select *select)
{
    Browser *browser = &select->browser;
    bool found = browser_go_to_path(browser, select->sought_path);
    // A folder's first file may be a broken one, with charts yet to come.
    if (select->progress.scanning && (!found || *browser_selected(browser)->problem))
        return;
    if (!found) {
        g_autofree char *name = g_filename_display_basename(select->sought_path);
        ui_toast(select->context->ui, TOAST_WARNING, "%s holds no charts that Notefall can play.",
                 name);
    }
    g_clear_pointer(&select->sought_path, g_free);
}

void songs_update(Select *select)
{
    Context *context = select->context;
    bool changed = library_update(select->library, &select->progress);
    if (changed)
        songs_query(select);
    if (changed && select->seeking_last_chart) {
        if (browser_go_to_hash(&select->browser, context->settings->last_chart))
            select->seeking_last_chart = false;
        else
            browser_pick_easiest(&select->browser);
    }
    select->seeking_last_chart &= select->progress.scanning;
    if (select->sought_path && (changed || !select->progress.scanning))
        seek_added_path(select);

    Error notice;
    if (library_take_notice(select->library, &notice))
        ui_toast(context->ui, TOAST_WARNING, "%s", notice.message);
    if (select->progress.scanning)
        ui_redraw_in(context->ui,
                     library_catalog(select->library)->songs.count ? POLL_MS : FIRST_POLL_MS);
}

void songs_reload_scores(Select *select)
{
    g_hash_table_remove_all(select->plays);
    g_hash_table_remove_all(select->parts);
    g_hash_table_unref(select->query.last_played);
    select->query.last_played = scores_last_played(select->context->scores);
    songs_query(select);
}

const Plays *songs_plays(Select *select, const Listing *chart)
{
    static const Plays NONE = {0};
    if (!g_hash_table_contains(select->query.last_played, chart->hash.hex))
        return &NONE;
    Plays *plays = g_hash_table_lookup(select->plays, chart->hash.hex);
    if (!plays) {
        plays = g_new(Plays, 1);
        Error err;
        if (!scores_list(select->context->scores, &chart->hash, plays, &err))
            ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
        g_hash_table_insert(select->plays, (char *)chart->hash.hex, plays);
    }
    return plays;
}

// A stored score is the whole chart's, as `judge` gives it, so the replays must be judged again.
static void judge_parts(Select *select, const Listing *listing)
{
    Chart chart = {0};
    bool loaded = formats_read_one(listing->path, (size_t)listing->index, &chart, &(Error){0});
    const Plays *plays = songs_plays(select, listing);
    ARRAY_EACH (play, plays) {
        Play *part = NULL;
        Run run;
        if (loaded && run_setup_is_partial(&play->setup) &&
            replay_load_run(play->replay_path, &chart, &run, &(Error){0})) {
            part = g_new(Play, 1);
            *part = play_of_players_part(&run);
            run_free(&run);
        }
        g_hash_table_insert(select->parts, play, part);
    }
    chart_free(&chart);
}

const Play *songs_players_part(Select *select, const Listing *chart, const Play *play)
{
    if (!run_setup_is_partial(&play->setup))
        return play;
    if (!g_hash_table_contains(select->parts, play))
        judge_parts(select, chart);
    return g_hash_table_lookup(select->parts, play);
}
