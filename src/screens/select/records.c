// records.c: the scores of the charts in sight, read as they are asked for, and what can be done
// with one.
#include "screens/select/look.h"
#include "screens/select/state.h"
#include "store/replay.h"

#define EXPORT_NAME_CHARACTERS 45 // With the replay's own name, they fit any file system.

static void free_plays(void *plays)
{
    plays_free(plays);
    g_free(plays);
}

static void forget_plays(Select *select)
{
    g_hash_table_remove_all(select->plays);
    plays_free(&select->history.plays);
    select->history.loaded = false;
}

void records_open(Select *select)
{
    select->plays = g_hash_table_new_full(NULL, NULL, NULL, free_plays);
    select->query.scores = scores_by_chart(select->context->scores);
}

void records_close(Select *select)
{
    forget_plays(select);
    g_hash_table_unref(select->plays);
    g_hash_table_unref(select->query.scores);
    ARRAY_EACH (play, &select->deleted)
        g_free(play->replay_path);
    ARRAY_FREE(&select->deleted);
}

void records_reload(Select *select)
{
    forget_plays(select);
    g_hash_table_unref(select->query.scores);
    select->query.scores = scores_by_chart(select->context->scores);
    songs_query(select);
}

RuleSet records_rules(const Select *select, const Listing *chart)
{
    return rules_chosen(select->context->settings->rules, chart->game);
}

Lamp records_lamp(const Select *select, const Listing *chart)
{
    const ChartScores *scores = g_hash_table_lookup(select->query.scores, chart->hash.hex);
    return scores ? scores->lamps[records_rules(select, chart)] : LAMP_NONE;
}

const Plays *records_plays(Select *select, const Listing *chart)
{
    static const Plays NONE = {0};
    if (!g_hash_table_contains(select->query.scores, chart->hash.hex))
        return &NONE;
    Plays *plays = g_hash_table_lookup(select->plays, chart);
    if (!plays) {
        plays = g_new0(Plays, 1);
        Error err;
        if (!scores_of_chart(select->context->scores, &chart->hash, records_rules(select, chart),
                             plays, &err))
            ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
        g_hash_table_insert(select->plays, (Listing *)chart, plays);
    }
    return plays;
}

const Play *records_best(Select *select, const Listing *chart)
{
    RunSetup setup = setup_for_chart(select, chart);
    return plays_best_like(records_plays(select, chart), &setup);
}

void records_export(Select *select, const Listing *chart, const Play *play)
{
    g_autofree char *whole = g_strdup_printf("%s [%s]", chart->title, look_chart_name(chart));
    g_autofree char *title =
        g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), EXPORT_NAME_CHARACTERS));
    g_autofree char *stored_name = g_path_get_basename(play->replay_path);
    g_autofree char *name =
        g_strconcat(g_strdelimit(title, "/\\:*?\"<>|.\n\r\t", '_'), " ", stored_name, NULL);
    g_autofree char *folder = g_build_filename(select->context->user_folder, "exports", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    Bytes replay = {0};
    Play readable = {0}; // An earlier export may be the only good copy.
    Error err;
    if (replay_load_play(play->replay_path, &readable, &err) &&
        file_read(play->replay_path, LIMIT_CHART_BYTES, &replay, &err) &&
        folder_make(folder, &err) && file_write_atomic(path, replay.data, replay.size, &err))
        ui_toast(select->context->ui, TOAST_INFO, "The replay was exported to %s", path);
    else
        ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
    play_free(&readable);
    bytes_free(&replay);
}

static bool set_deleted(Select *select, const char *replay_path, bool deleted)
{
    Error err;
    bool done = scores_set_deleted(select->context->scores, replay_path, deleted, &err);
    if (!done)
        ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
    return done;
}

static void reload_chart(Select *select, ChartHash hash)
{
    forget_plays(select);
    scores_renew_chart(select->context->scores, &hash, select->query.scores);
    songs_query(select);
}

void records_delete(Select *select, const Play *play)
{
    if (!set_deleted(select, play->replay_path, true))
        return;
    ARRAY_PUSH(&select->deleted, (DeletedPlay){g_strdup(play->replay_path), play->hash});
    ui_toast(select->context->ui, TOAST_INFO, "The score of %s is deleted. Ctrl+Z brings it back.",
             text_percent(play->accuracy).text);
    reload_chart(select, play->hash);
}

void records_undo_delete(Select *select)
{
    if (select->deleted.count == 0 ||
        !set_deleted(select, ARRAY_LAST(&select->deleted).replay_path, false))
        return;
    DeletedPlay play = select->deleted.items[--select->deleted.count];
    g_free(play.replay_path);
    ui_toast(select->context->ui, TOAST_INFO, "The score is back.");
    reload_chart(select, play.hash);
}
