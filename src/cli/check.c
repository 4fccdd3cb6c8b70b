#include <stdio.h>
#include <string.h>

#include "app/skin_watch.h"
#include "audio/music.h"
#include "author/readability.h"
#include "base/text.h"
#include "cli/commands.h"
#include "draw/picture.h"
#include "formats/formats.h"
#include "formats/media.h"
#include "formats/skin/files.h"
#include "library/stars.h"

#define SHOWN_OF_EACH_CODE 3

// The charts of a file mostly share their media, which is then read only once. Start from zero.
typedef struct {
    MusicFiles music;
    Warnings music_warnings;
    double audio_length_ms; // NAN unless there is audio that can be read.
    MediaRef picture;
    Warnings picture_warnings;
} MediaCheck;

static void examine_picture(MediaRef media, Warnings *warnings)
{
    Bytes file = {0};
    Error err;
    if (*media.name && !media_read(media, &file, &err))
        warnings_add(warnings, "missing-media", NO_NOTE, "background: %s", err.message);
    else if (*media.name && !picture_probe(file, &err))
        warnings_add(warnings, "bad-picture", NO_NOTE, "background: %s: %s", media.name,
                     err.message);
    bytes_free(&file);
}

static void copy_warnings(const Warnings *warnings, Chart *chart)
{
    ARRAY_EACH (warning, warnings)
        warnings_add(&chart->warnings, warning->code, NO_NOTE, "%s", warning->message);
}

static void check_media(Chart *chart, MediaCheck *latest)
{
    if (!music_files_match(&latest->music, chart)) {
        music_files_free(&latest->music);
        warnings_free(&latest->music_warnings);
        latest->music = music_files_of(chart);
        latest->audio_length_ms = music_check(&latest->music, &latest->music_warnings);
    }
    MediaRef picture = media_of(chart, MEDIA_PICTURE);
    if (!latest->picture.name || !media_is_same(latest->picture, picture)) {
        warnings_free(&latest->picture_warnings);
        examine_picture(latest->picture = picture, &latest->picture_warnings);
    }
    // A chart of our own may be a sketch, but another game's was made to music.
    if (chart->game != GAME_NOTEFALL && !*chart->audio && chart->samples.count == 0)
        warnings_add(&chart->warnings, "missing-media", NO_NOTE,
                     "the chart names no audio, so it plays in silence");
    copy_warnings(&latest->music_warnings, chart);
    copy_warnings(&latest->picture_warnings, chart);
}

static void media_check_free(MediaCheck *check)
{
    music_files_free(&check->music);
    warnings_free(&check->music_warnings);
    warnings_free(&check->picture_warnings);
}

static void check_readability(Chart *chart, double speed, double audio_length_ms)
{
    Motion motion;
    Run run;
    Readability check;
    motion_build(&motion, chart);
    run_autoplay(&run, chart, run_setup_default());
    readability_start(&check, &run, &motion, speed, audio_length_ms);
    while (readability_step(&check))
        continue;
    ARRAY_EACH (warning, &check.warnings)
        ARRAY_PUSH(&chart->warnings, *warning);
    check.warnings.count = 0; // Their messages are the chart's now.
    readability_free(&check);
    run_free(&run);
    motion_free(&motion);
}

static void print_string(const char *before, const char *text)
{
    g_autoptr(GString) out = g_string_new(before);
    text_append_json(out, text);
    fputs(out->str, stdout);
}

// Ends the line.
static void print_json_warnings(const Warnings *warnings)
{
    printf(", \"warnings\": [");
    ARRAY_EACH (warning, warnings) {
        printf("%s{\"code\": \"%s\"", warning > warnings->items ? ", " : "", warning->code);
        print_string(", \"message\": ", warning->message);
        if (warning->note == NO_NOTE)
            printf(", \"note\": null}");
        else
            printf(", \"note\": %d}", warning->note);
    }
    printf("]}\n");
}

static void print_json(const char *path, size_t index, const Chart *chart)
{
    print_string("{\"file\": ", path);
    printf(", \"chart\": %zu", index);
    print_string(", \"title\": ", chart->title);
    print_string(", \"difficulty\": ", chart->difficulty);
    printf(", \"lanes\": %d, \"notes\": %zu, \"stars\": %.6f", chart->lanes, chart->notes.count,
           stars_of_chart(chart, 1));
    print_json_warnings(&chart->warnings);
}

static void print_group(const Chart *chart, const char *code)
{
    size_t count = 0;
    Range rest_ms = RANGE_EMPTY;
    ARRAY_EACH (warning, &chart->warnings) {
        if (strcmp(warning->code, code) != 0)
            continue;
        if (++count <= SHOWN_OF_EACH_CODE) {
            print_line(stdout, "  %s: %s", code, warning->message);
        } else if (warning->note != NO_NOTE) {
            rest_ms = range_join(rest_ms, range_of(chart->notes.items[warning->note].head.ms));
        }
    }
    if (count <= SHOWN_OF_EACH_CODE)
        return;
    printf("  %s: and %zu more", code, count - SHOWN_OF_EACH_CODE);
    if (rest_ms.low <= rest_ms.high)
        printf(", from %s to %s", text_clock_exact(rest_ms.low).text,
               text_clock_exact(rest_ms.high).text);
    printf(" (--json lists all)\n");
}

static void print_text(const char *path, size_t index, bool is_alone, const Chart *chart)
{
    size_t count = chart->warnings.count;
    g_autoptr(GString) line = g_string_new(path);
    if (!is_alone)
        g_string_append_printf(line, " --chart %zu", index);
    g_string_append_printf(line, ": %s", *chart->title ? chart->title : "untitled");
    if (*chart->difficulty)
        g_string_append_printf(line, " [%s]", chart->difficulty);
    g_string_append_printf(line, ", %d lane%s, %zu note%s: ", chart->lanes,
                           chart->lanes == 1 ? "" : "s", chart->notes.count,
                           chart->notes.count == 1 ? "" : "s");
    if (count == 0)
        g_string_append(line, "ok");
    else
        g_string_append_printf(line, "%zu warning%s", count, count == 1 ? "" : "s");
    print_line(stdout, "%s", line->str);

    g_autoptr(GHashTable) printed = g_hash_table_new(g_str_hash, g_str_equal);
    ARRAY_EACH (warning, &chart->warnings)
        if (g_hash_table_add(printed, (void *)warning->code))
            print_group(chart, warning->code);
}

typedef struct {
    const char *path; // As it was given: a file, or a pack of them.
    double speed;
    bool as_json;
    size_t next_index;
    int status;
} Report;

static bool report_file(ChartFile *file, void *context)
{
    Report *report = context;
    if (file->result != READ_OK)
        report->status = fail_input(&file->err);
    bool is_alone = file->charts.count == 1 && strcmp(file->path, report->path) == 0;
    MediaCheck media = {0};
    ARRAY_EACH (chart, &file->charts) {
        check_media(chart, &media);
        check_readability(chart, report->speed, media.audio_length_ms);
        if (report->as_json)
            print_json(report->path, report->next_index++, chart);
        else
            print_text(report->path, report->next_index++, is_alone, chart);
    }
    fflush(stdout); // Keeps reports in order with the next file's error.
    media_check_free(&media);
    return true;
}

static int check_file(const char *path, double speed, bool as_json, RecentFolder *recent)
{
    Report report = {path, speed, as_json, .status = EXIT_OK};
    formats_read_each(path, recent, report_file, &report);
    return report.status;
}

static int check_skin(const char *path, bool as_json)
{
    Error err;
    Skin *skin = skin_load_with_sound(path, &err);
    if (!skin)
        return fail_input(&err);
    size_t count = skin->warnings.count;
    if (as_json) {
        print_string("{\"file\": ", path);
        print_string(", \"skin\": ", skin->name);
        print_json_warnings(&skin->warnings);
    } else if (count == 0) {
        print_line(stdout, "%s: the skin %s: ok", path, skin->name);
    } else {
        print_line(stdout, "%s: the skin %s: %zu warning%s", path, skin->name, count,
                   count == 1 ? "" : "s");
        ARRAY_EACH (warning, &skin->warnings)
            print_line(stdout, "  %s: %s", warning->code, warning->message);
    }
    fflush(stdout);
    skin_free(skin);
    return EXIT_OK;
}

static int run_check(const Arguments *arguments)
{
    double speed = 1;
    int status = argument_number(arguments, "--speed", SPEED_MIN, SPEED_MAX, &speed);
    if (status != EXIT_OK)
        return status;
    bool as_json = argument_text(arguments, "--json");
    RecentFolder recent = {0};
    ARRAY_EACH (path, &arguments->operands)
        if ((skin_is_at(*path) ? check_skin(*path, as_json)
                               : check_file(*path, speed, as_json, &recent)) != EXIT_OK)
            status = EXIT_BAD_INPUT;
    recent_folder_free(&recent);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Reports errors in charts and skins, and warns of notes that are hard to read.",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = {{"--json", NULL, "print a line of JSON for each chart, with every warning"},
                OPTION_SPEED},
    .run = run_check,
};
