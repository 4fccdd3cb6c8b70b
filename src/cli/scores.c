// scores.c: prints every stored play as a line of JSON.
#include <inttypes.h>
#include <stdio.h>

#include "base/platform.h"
#include "base/text.h"
#include "cli/commands.h"
#include "store/replay.h"
#include "store/scores.h"

static void print_play(const Play *play)
{
    g_autoptr(GString) line = g_string_new("{\"title\": ");
    text_append_json(line, play->title);
    g_string_append(line, ", \"artist\": ");
    text_append_json(line, play->artist);
    g_string_append(line, ", \"difficulty\": ");
    text_append_json(line, play->difficulty);
    g_string_append_printf(line,
                           ", \"score\": %" PRIu32 ", \"accuracy\": %s, \"max_combo\": %" PRIu32
                           ", \"counts\": ",
                           play->score, text_number(play->accuracy).text, play->totals.max_combo);
    replay_append_counts(line, &play->totals);
    g_string_append_printf(line, ", \"rate\": %s, \"practice\": %s, \"played_at\": %" PRId64,
                           text_number(play->setup.rate).text,
                           run_setup_sets_records(&play->setup) ? "false" : "true",
                           play->played_at);
    g_string_append(line, ", \"hash\": ");
    text_append_json(line, play->hash.hex);
    g_string_append(line, ", \"replay\": ");
    text_append_json(line, play->replay_path);
    printf("%s}\n", line->str);
}

static int run_scores(G_GNUC_UNUSED const Arguments *arguments)
{
    g_autofree char *folder = platform_user_folder();
    Scores *scores;
    Error err;
    if (!scores_open(&scores, folder, &err))
        fprintf(stderr, "%s\n", err.message);
    Plays plays;
    bool listed = scores_list(scores, NULL, &plays, &err);
    ARRAY_EACH (play, &plays)
        print_play(play);
    plays_free(&plays);
    scores_close(scores);
    return listed ? EXIT_OK : fail_input(&err);
}

const Command SCORES_COMMAND = {
    .name = "scores",
    .operands = "",
    .summary = "Prints every stored play as a line of JSON, oldest first.",
    .run = run_scores,
};
