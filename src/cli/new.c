// notefall new: starts a chart for a song.
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "audio/sound.h"
#include "author/starter.h"
#include "cli/commands.h"
#include "screens/shared/listening.h"

static int read_numbers(const Arguments *arguments, Starter *starter)
{
    int status = argument_number(arguments, "--bpm", 1, 10000, &starter->bpm);
    if (status == EXIT_OK)
        status = argument_number(arguments, "--first-beat", -LIMIT_AUDIO_MS, LIMIT_AUDIO_MS,
                                 &starter->first_beat_ms);
    if (status == EXIT_OK)
        status = argument_integer(arguments, "--lanes", 1, LIMIT_LANES, &starter->lanes);
    return status;
}

// Fills in what was not given.
static bool measure_song(Starter *starter, Error *err)
{
    Listening *listening = listening_start(starter->song, isnan(starter->bpm));
    SongFacts facts;
    bool playable = listening_result(listening, &facts, err);
    listening_free(listening);
    if (!playable)
        return false;
    starter->examples_until_ms = facts.length_ms;
    if (isnan(starter->first_beat_ms))
        starter->first_beat_ms = isnan(starter->bpm) ? facts.tempo.first_beat_ms : 0;
    if (isnan(starter->bpm)) {
        g_autofree char *told = tempo_guess_describe(&facts.tempo);
        print_line(stderr, "%s: %s", starter->song, told);
        starter->bpm = facts.tempo.bpm;
    }
    return true;
}

static int run_new(const Arguments *arguments)
{
    Starter starter = {.song = arguments->operands.items[0],
                       .title = argument_text(arguments, "--title"),
                       .artist = argument_text(arguments, "--artist"),
                       .difficulty = argument_text(arguments, "--difficulty"),
                       .lanes = 4,
                       .bpm = NAN,
                       .first_beat_ms = NAN};
    int status = read_numbers(arguments, &starter);
    if (status != EXIT_OK)
        return status;

    g_autofree char *path = starter_path(&starter);
    Error err;
    if (file_name_is_taken(path)) {
        error_write(&err, "%s: exists already; for another chart, give --difficulty", path);
        return fail_input(&err);
    }
    if (!measure_song(&starter, &err) || !starter_write(&starter, path, &err))
        return fail_input(&err);
    printf("%s\n", path);
    return EXIT_OK;
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "SONG",
    .summary = "Writes a new chart beside an audio file, and prints its path.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--bpm", "N", "the song's tempo; found from the music unless given"},
                {"--first-beat", "MS", "where beat 0 falls; 0 if only --bpm is given"},
                {"--lanes", "N", "1 to 18; 4 unless given"},
                {"--title", "TEXT", "the audio file's name unless given"},
                {"--artist", "TEXT", "who made the music"},
                {"--difficulty", "TEXT", "the chart's name, which is added to the file's"}},
    .run = run_new,
};
