#include "chart/chart.h"

#include <glib.h>
#include <math.h>
#include <stdarg.h>

const char *const AXIS_NAMES[AXIS_COUNT] = {"x", "y", "z", "pitch", "yaw", "roll"};
const char *const NOTE_KIND_NAMES[NOTE_KIND_COUNT] = {"tap", "hold", "mine", "fake"};
const char *const GAME_NAMES[GAME_COUNT] = {"notefall",  "osu",    "quaver",
                                            "stepmania", "malody", "bms"};
const char *const GAME_TITLES[GAME_COUNT] = {"Notefall",  "osu!mania", "Quaver",
                                             "StepMania", "Malody",    "BMS"};

void chart_init(Chart *chart)
{
    *chart = (Chart){.preview_ms = NAN, .od = NAN, .window_low = -0.25, .window_high = 1.1};
}

static void axes_free(Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        ARRAY_FREE(&axes[axis].curve.points);
        ARRAY_FREE(&axes[axis].keys);
    }
}

static void template_free(Template *template)
{
    g_clear_pointer(&template->name, g_free);
    ARRAY_FREE(&template->speed.points);
    axes_free(template->axes);
}

void chart_free(Chart *chart)
{
    char *strings[] = {chart->title,     chart->artist,     chart->author, chart->difficulty,
                       chart->title_alt, chart->artist_alt, chart->audio,  chart->background,
                       chart->source,    chart->tags,       chart->path,   chart->member};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    ARRAY_EACH (scroll, &chart->scrolls) {
        g_free(scroll->name);
        ARRAY_FREE(&scroll->speeds);
        ARRAY_FREE(&scroll->zooms);
    }
    ARRAY_EACH (template, &chart->templates)
        template_free(template);
    ARRAY_EACH (track, &chart->tracks)
        axes_free(track->axes);
    axes_free(chart->camera);
    ARRAY_EACH (sample, &chart->samples)
        g_free(*sample);
    ARRAY_FREE(&chart->samples);
    ARRAY_FREE(&chart->note_sounds);
    ARRAY_FREE(&chart->sounds);
    ARRAY_FREE(&chart->tempo.points);
    ARRAY_FREE(&chart->meters);
    ARRAY_FREE(&chart->bookmarks);
    ARRAY_FREE(&chart->scrolls);
    ARRAY_FREE(&chart->templates);
    ARRAY_FREE(&chart->notes);
    ARRAY_FREE(&chart->drifts);
    ARRAY_FREE(&chart->tracks);
    warnings_free(&chart->warnings);
    g_free(chart->time_order);
    chart_init(chart);
}

Note note_make(double ms, int lane, NoteKind kind)
{
    NoteEnd end = {.ms = ms, .template_index = NO_TEMPLATE};
    return (Note){.head = end,
                  .tail = end,
                  .appear_ms = -INFINITY,
                  .lane = (uint8_t)lane,
                  .kind = (uint8_t)kind};
}

void note_set_tail(Note *note, double ms)
{
    note->tail.ms = ms;
    note->has_tail = true;
}

void chart_add_note_sound(Chart *chart, Note *note, SampleUse use)
{
    if (note->sound_count++ == 0)
        note->sound_first = (uint32_t)chart->note_sounds.count;
    ARRAY_PUSH(&chart->note_sounds, use);
}

void warnings_add(Warnings *warnings, const char *code, int32_t note, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ARRAY_PUSH(warnings, (Warning){code, g_utf8_make_valid(message, -1), note});
}

void warnings_free(Warnings *warnings)
{
    ARRAY_EACH (warning, warnings)
        g_free(warning->message);
    ARRAY_FREE(warnings);
}
