#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "audio/sound.h"
#include "author/naming.h"
#include "author/starter.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "formats/media.h"

static int read_numbers(const Arguments *arguments, Starter *starter)
{
    if (!argument_text(arguments, "--bpm"))
        return fail_usage(arguments, "give the song's tempo, as in --bpm 120");
    int status = argument_number(arguments, "--bpm", 1, 10000, &starter->bpm);
    if (status == EXIT_OK)
        status = argument_number(arguments, "--first-beat", -LIMIT_AUDIO_MS, LIMIT_AUDIO_MS,
                                 &starter->first_beat_ms);
    if (status == EXIT_OK)
        status = argument_integer(arguments, "--lanes", 1, LIMIT_LANES, &starter->lanes);
    return status;
}

static const char *text_or(const Arguments *arguments, const char *name, const char *fallback)
{
    const char *text = argument_text(arguments, name);
    return text ? text : fallback;
}

// Finds the audio just as the chart will, so that the chart is known to play.
static bool measure_audio(const char *song, Starter *starter, Error *err)
{
    struct stat status;
    if (stat(song, &status) != 0)
        return error_set(err, "%s: there is no such file", song);
    if (!g_utf8_validate(starter->audio, -1, NULL))
        return error_set(err, "%s: a chart can only name a file whose name is UTF-8", song);
    Bytes file;
    SoundInfo info = {0};
    if (!media_read((MediaRef){MEDIA_AUDIO, song, NULL, starter->audio}, &file, err))
        return false;
    bool measured = sound_probe(file, &info, err) || error_prefix(err, "%s", song);
    bytes_free(&file);
    starter->audio_length_ms = info.length_ms;
    return measured;
}

static bool write_chart(const char *path, const Starter *starter, Error *err)
{
    if (file_name_is_taken(path))
        return error_set(err, "%s: exists already; for another chart, give --difficulty", path);
    g_autofree char *text = starter_text(starter);
    return file_write_atomic(path, text, strlen(text), err);
}

static int run_new(const Arguments *arguments)
{
    const char *song = arguments->operands.items[0];
    g_autofree char *audio = g_path_get_basename(song);
    g_autofree char *title = naming_stem(audio);
    g_autofree char *bundled = platform_bundled_path("assets/chart.schema.json");
    g_autofree char *schema = g_canonicalize_filename(bundled, NULL);
    g_autofree char *schema_uri = g_filename_to_uri(schema, NULL, NULL);
    Starter starter = {.schema_uri = schema_uri,
                       .title = text_or(arguments, "--title", title),
                       .artist = text_or(arguments, "--artist", ""),
                       .difficulty = text_or(arguments, "--difficulty", "Normal"),
                       .audio = audio,
                       .lanes = 4};
    int status = read_numbers(arguments, &starter);
    if (status != EXIT_OK)
        return status;

    g_autofree char *path = naming_chart_beside(song, text_or(arguments, "--difficulty", ""));
    Error err;
    if (!measure_audio(song, &starter, &err) || !write_chart(path, &starter, &err))
        return fail_input(&err);
    printf("%s\n", path);
    return EXIT_OK;
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "SONG --bpm N",
    .summary = "Writes a new chart beside an audio file, and prints its path.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--bpm", "N", "the song's tempo"},
                {"--first-beat", "MS", "where in the audio beat 0 falls; 0 unless given"},
                {"--lanes", "N", "1 to 18; 4 unless given"},
                {"--title", "TEXT", "the audio file's name unless given"},
                {"--artist", "TEXT", "who made the music"},
                {"--difficulty", "TEXT", "the chart's name, which is added to the file's"}},
    .run = run_new,
};
