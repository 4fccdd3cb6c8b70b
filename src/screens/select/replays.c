// replays.c: replays that come from outside. One that is dropped is watched, and a folder of osu!'s
// is imported. Plays that lack their results get them here too.
#include <string.h>

#include "formats/formats.h"
#include "screens/select/look.h"
#include "screens/select/state.h"
#include "store/replay.h"

#define POLL_MS 100.0

void replays_open(Select *select)
{
    select->replays = (Replays){.intake = intake_open(select->context->user_folder)};
}

void replays_close(Select *select)
{
    intake_close(select->replays.intake);
    play_free(&select->replays.dropped);
    paths_free(&select->replays.to_import);
}

void replays_import(Select *select)
{
    Replays *replays = &select->replays;
    paths_free(&replays->to_import);
    replays->to_import = paths_copy(&select->context->settings->folders);
    replays->wants_import = true;
    ui_redraw_in(select->context->ui, 0);
}

// A folder that also holds songs, as lazer's exports do, is a song folder first.
static bool is_folder_of_replays(const char *path)
{
    bool has_replays = false;
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *entry = g_build_filename(path, name, NULL);
        if (file_has_extension(name, ".osr"))
            has_replays = true;
        else if (formats_recognise(name) || g_file_test(entry, G_FILE_TEST_IS_DIR))
            return false;
    }
    return has_replays;
}

bool replays_take_path(Select *select, const char *path)
{
    Replays *replays = &select->replays;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (is_folder_of_replays(absolute)) {
        ARRAY_PUSH(&replays->to_import, g_steal_pointer(&absolute));
        return replays->wants_import = true;
    }
    bool is_osr = file_has_extension(path, ".osr");
    if (!is_osr && !file_has_extension(path, ".json"))
        return false;
    Error err;
    play_free(&replays->dropped);
    if (replay_load_play(absolute, &replays->dropped, &err))
        return true;
    if (is_osr)
        ui_toast(select->context->ui, TOAST_WARNING, "%s", err.message);
    return is_osr;
}

static const Listing *chart_of(const Catalog *catalog, const Play *play)
{
    ARRAY_EACH (card, &catalog->cards)
        if (*play->hash.hex ? strcmp(card->chart->hash.hex, play->hash.hex) == 0
                            : *play->md5 && strcmp(card->chart->md5, play->md5) == 0)
            return card->chart;
    return NULL;
}

static Transition watch_dropped(Select *select)
{
    Play *play = &select->replays.dropped;
    const Listing *chart = chart_of(library_catalog(select->library), play);
    if (!chart && select->progress.scanning)
        return STAY;
    Transition transition = STAY;
    if (chart) {
        select->seeking_last_chart = false;
        if (!browser_go_to_hash(&select->browser, chart->hash.hex)) {
            songs_show_all(select);
            browser_go_to_hash(&select->browser, chart->hash.hex);
        }
        ChartRequest request = chart_request_make(chart->path, (size_t)chart->index);
        request.replay_path = g_steal_pointer(&play->replay_path);
        transition = GO_PUSH(.screen = SCREEN_PREVIEW, .chart = request);
    } else {
        g_autofree char *name = g_filename_display_basename(play->replay_path);
        ui_toast(select->context->ui, TOAST_WARNING,
                 "The chart of %s is not among your songs, or has changed since it was played.",
                 name);
    }
    play_free(play);
    return transition;
}

static void add_count(GString *text, size_t count, const char *what)
{
    if (count > 0)
        g_string_append_printf(text, " %s: %s.", what, text_grouped(count).text);
}

static void tell_of_import(Ui *ui, const ImportReport *report)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    add_count(rest, report->known, "Imported before");
    add_count(rest, report->without_chart, "Of charts that are not among your songs");
    add_count(rest, report->of_other_modes, "Not of osu!mania");
    add_count(rest, report->refused, "Unusable");
    bool is_whole = report->without_chart + report->refused == 0;
    if (report->imported > 0 || rest->len > 0)
        ui_toast(ui, is_whole ? TOAST_INFO : TOAST_WARNING, "Imported %s.%s",
                 look_count(report->imported, "replay").text, rest->str);
    else if (!*report->failure.message)
        ui_toast(ui, TOAST_WARNING,
                 "No osu! replays were found. Add osu!'s Songs folder to your songs, or drop a "
                 "folder of .osr files here.");
    if (report->refused > 0)
        ui_toast(ui, TOAST_WARNING, "%s", report->first_refusal.message);
    if (*report->failure.message)
        ui_toast(ui, TOAST_ERROR, "The import stopped. %s", report->failure.message);
}

// Only once a scan has ended is it known which charts there are.
static void start_work(Select *select)
{
    Replays *replays = &select->replays;
    const Catalog *catalog = library_catalog(select->library);
    if (replays->caught_up_scan_ms != select->scan_started_ms)
        intake_catch_up(replays->intake, catalog);
    replays->caught_up_scan_ms = select->scan_started_ms;
    if (replays->wants_import)
        intake_import(replays->intake, catalog, &replays->to_import);
    replays->wants_import = false;
    paths_free(&replays->to_import);
}

Transition replays_update(Select *select)
{
    Replays *replays = &select->replays;
    Ui *ui = select->context->ui;
    if (!select->progress.scanning)
        start_work(select);
    if (intake_update(replays->intake, &replays->progress))
        records_reload(select);
    for (ImportReport report; intake_take_report(replays->intake, &report);)
        tell_of_import(ui, &report);
    if (replays->progress.stage != INTAKE_IDLE)
        ui_redraw_in(ui, POLL_MS);
    return replays->dropped.replay_path ? watch_dropped(select) : STAY;
}

bool replays_progress(const Select *select, ShortText *text, double *fraction)
{
    static const char *const VERBS[] = {[INTAKE_CATCHING_UP] = "Judging",
                                        [INTAKE_MATCHING] = "Matching",
                                        [INTAKE_IMPORTING] = "Importing"};
    IntakeProgress progress = select->replays.progress;
    if (progress.total == 0)
        return false;
    *text = look_format("%s %s of %s", VERBS[progress.stage], text_grouped(progress.done + 1).text,
                        text_grouped(progress.total).text);
    *fraction = (double)progress.done / (double)progress.total;
    return true;
}
