// scores.c: prints every stored play as a line of JSON.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/platform.h"
#include "base/text.h"
#include "cli/commands.h"
#include "library/intake.h"
#include "library/library.h"
#include "store/replay.h"
#include "store/scores.h"
#include "store/settings.h"

static const char *json_truth(bool truth)
{
    return truth ? "true" : "false";
}

static void append_text(GString *line, const char *key, const char *text)
{
    g_string_append_printf(line, ", \"%s\": ", key);
    text_append_json(line, text);
}

static void append_play(GString *line, const Play *play)
{
    g_string_append(line, "\"title\": ");
    text_append_json(line, play->title);
    append_text(line, "artist", play->artist);
    append_text(line, "difficulty", play->difficulty);
    g_string_append(line, ", ");
    replay_append_figures(line, play);
    g_string_append_printf(line, ", \"rate\": %s, \"practice\": %s, \"played_at\": %" PRId64,
                           text_number(play->setup.rate).text, json_truth(play->practice),
                           play->played_at);
    append_text(line, "hash", play->hash.hex);
    append_text(line, "replay", play->replay_path);
    g_string_append(line, ", ");
    replay_append_lamp(line, play);
    append_text(line, "rule_set", RULE_SET_NAMES[play->setup.rules]);
    g_string_append_printf(line, ", \"pauses\": %" PRIu32 ", \"imported\": %s", play->pauses,
                           json_truth(play->imported));
    append_text(line, "game", GAME_NAMES[play->game]);
    if (isfinite(play->od))
        g_string_append_printf(line, ", \"od\": %s", text_number(play->od).text);
    if (*play->md5)
        append_text(line, "md5", play->md5);
}

static void append_other_rules(GString *line, RuleSet rules, const Play *play)
{
    g_string_append_printf(line, ", \"%s\": %s", RULE_SET_NAMES[rules],
                           play->stands_in ? "null" : "{");
    if (play->stands_in)
        return;
    replay_append_figures(line, play);
    g_string_append(line, ", ");
    replay_append_lamp(line, play);
    g_string_append_c(line, '}');
}

static bool print_plays(Scores *scores, Error *err)
{
    Plays lists[RULE_SET_COUNT] = {0};
    bool listed = scores_list_all(scores, lists, err);
    for (size_t i = 0; listed && i < lists[RULES_NOTEFALL].count; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        append_play(line, &lists[RULES_NOTEFALL].items[i]);
        for (RuleSet rules = RULES_NOTEFALL + 1; rules < RULE_SET_COUNT; rules++)
            append_other_rules(line, rules, &lists[rules].items[i]);
        printf("{%s}\n", line->str);
    }
    for (RuleSet rules = 0; rules < RULE_SET_COUNT; rules++)
        plays_free(&lists[rules]);
    return listed;
}

// What song select does unasked, for a player who comes here first.
static void catch_up(Scores *scores, const char *folder)
{
    const gulong poll_us = 5000;
    Settings settings;
    Error notice;
    if (!settings_load(&settings, folder, &notice))
        print_line(stderr, "%s", notice.message);
    ARRAY_PUSH(&settings.folders, platform_bundled_path("charts"));
    Library *library = library_open(folder);
    library_scan(library, &settings.folders);
    for (ScanProgress scan = {.scanning = true}; scan.scanning; g_usleep(poll_us))
        library_update(library, &scan);
    Intake *intake = intake_open(folder);
    intake_catch_up(intake, library_catalog(library));
    for (IntakeProgress work = {.stage = INTAKE_CATCHING_UP}; work.stage; g_usleep(poll_us))
        intake_update(intake, &work);
    intake_close(intake);
    library_close(library);
    settings_free(&settings);
    if (!scores_mark_charts_sought(scores, &notice))
        print_line(stderr, "%s", notice.message);
}

static int run_scores(G_GNUC_UNUSED const Arguments *arguments)
{
    g_autofree char *folder = platform_user_folder();
    Scores *scores;
    Error err;
    if (!scores_open(&scores, folder, &err))
        fprintf(stderr, "%s\n", err.message);
    else if (scores_have_unsought_charts(scores))
        catch_up(scores, folder);
    bool listed = print_plays(scores, &err);
    scores_close(scores);
    return listed ? EXIT_OK : fail_input(&err);
}

const Command SCORES_COMMAND = {
    .name = "scores",
    .operands = "",
    .summary = "Prints every stored play as a line of JSON, oldest first.",
    .run = run_scores,
};
