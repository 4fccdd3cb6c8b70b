// songs.c: keeps song select in step with the library.
#include <string.h>

#include "base/platform.h"
#include "library/walk.h"
#include "screens/select/state.h"

#define FIRST_POLL_MS 25.0 // Until there is something to show.
#define POLL_MS 100.0

void songs_open(Select *select)
{
    Context *context = select->context;
    const Settings *settings = context->settings;
    select->library = library_open(context->user_folder);
    select->query =
        (Query){.text = select->search.text,
                .key_mode = key_mode_of(settings->filter_keys, settings->filter_scratches),
                .filter = settings->filter,
                .sort = settings->sort};
    select->seeking_last_chart = true;
    songs_scan(select);
    Error notice;
    if (!collections_open(&select->collections, context->user_folder, &notice))
        ui_toast(context->ui, TOAST_WARNING, "%s", notice.message);
}

void songs_close(Select *select)
{
    collections_close(&select->collections);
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

// Since the scan, as when another game has updated it, or since the screen was left.
static bool has_changed(const Select *select, const Listing *chart)
{
    FileStamp now = walk_stamp_around(chart);
    return now.size != chart->stamp.size || now.modified_ns != chart->stamp.modified_ns ||
           !stamps_match(now, select->stamp_around);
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
    else if (!same || (chart && has_changed(select, chart)))
        songs_scan(select);
}

void songs_query(Select *select)
{
    Query *query = &select->query;
    const Collection *collection =
        collections_find(&select->collections, select->context->settings->collection);
    if (query->filter == SHOW_COLLECTION && !collection)
        query->filter = SHOW_ALL;
    query->collection = collection ? collection->charts : NULL;
    query->rate = select->setup.rate;
    browser_query(&select->browser, query, library_catalog(select->library));
}

bool songs_are_filtered(const Select *select)
{
    return select->query.key_mode != 0 || select->query.filter != SHOW_ALL;
}

void songs_show_all(Select *select)
{
    text_field_set(&select->search, "");
    select->query.key_mode = 0;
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
