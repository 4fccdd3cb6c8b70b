#include "export/osu/osu.h"

#include <math.h>

#include "base/text.h"
#include "chart/sweep.h"
#include "export/osu/lines.h"

#define FIELD_WIDTH 512
#define MOST_ODD_LANES 9
#define DEFAULT_OD 8

enum { TYPE_TAP = 1, TYPE_HOLD = 128 };

// The only scratch that osu! knows of is the first of 6 or 8 lanes.
static bool has_special_style(const Chart *chart)
{
    return chart->scratch == 1U << 0 && (chart->lanes == 6 || chart->lanes == 8);
}

static void write_text(GString *out, const char *lead, const char *text, const char *otherwise)
{
    g_string_append(out, lead);
    portable_append_line(out, *text ? text : otherwise);
    g_string_append(out, "\r\n");
}

static void write_header(const Portable *portable, GString *out)
{
    const Chart *chart = portable->source;
    double preview_ms = portable_ms(portable, chart->preview_ms);
    g_string_append(out, "osu file format v14\r\n\r\n[General]\r\n");
    write_text(out, "AudioFilename: ", chart->audio, "virtual");
    g_string_append_printf(out,
                           "AudioLeadIn: 0\r\nPreviewTime: %ld\r\nCountdown: 0\r\n"
                           "SampleSet: Normal\r\nMode: 3\r\nSpecialStyle: %d\r\n\r\n[Metadata]\r\n",
                           preview_ms >= 0 ? lround(preview_ms) : -1, has_special_style(chart));
    write_text(out, "Title:", chart->title, "");
    write_text(out, "TitleUnicode:", chart->title_alt, chart->title);
    write_text(out, "Artist:", chart->artist, "");
    write_text(out, "ArtistUnicode:", chart->artist_alt, chart->artist);
    write_text(out, "Creator:", chart->author, "");
    write_text(out, "Version:", chart->difficulty, "Normal");
    write_text(out, "Source:", chart->source, "");
    write_text(out, "Tags:", chart->tags, "");
    g_string_append_printf(out,
                           "BeatmapID:0\r\nBeatmapSetID:-1\r\n\r\n[Difficulty]\r\nHPDrainRate:8\r\n"
                           "CircleSize:%d\r\nOverallDifficulty:%s\r\nApproachRate:5\r\n"
                           "SliderMultiplier:1.4\r\nSliderTickRate:1\r\n",
                           chart->lanes,
                           text_number(isnan(chart->od) ? DEFAULT_OD : chart->od).text);
}

static void write_events(const Portable *portable, GString *out)
{
    const Chart *source = portable->source;
    g_string_append(out, "\r\n[Events]\r\n");
    if (*source->background)
        g_string_append_printf(out, "0,0,\"%s\",0,0\r\n", source->background);

    ARRAY(TimedSound) sounds = {0};
    ARRAY_EACH (sound, &source->sounds)
        ARRAY_PUSH(&sounds, (TimedSound){portable_ms(portable, sound->ms), sound->use});
    Loss further = {0};
    ARRAY_EACH (note, &portable->chart.notes) {
        for (uint32_t i = 1; i < note->sound_count; i++)
            ARRAY_PUSH(&sounds, (TimedSound){note->head.ms,
                                             source->note_sounds.items[note->sound_first + i]});
        if (note->sound_count > 1)
            loss_add(&further, (size_t)(note - portable->chart.notes.items));
    }
    portable_warn(portable, further, "lost-sounds",
                  "an osu! note has one sound, so its others play whether or not it is hit");
    ARRAY_SORT(&sounds, compare_leading_double);
    ARRAY_EACH (sound, &sounds)
        if (portable_percent(sound->use.volume) > 0)
            g_string_append_printf(out, "Sample,%ld,0,\"%s\",%d\r\n", lround(sound->ms),
                                   source->samples.items[sound->use.sample],
                                   portable_percent(sound->use.volume));
    ARRAY_FREE(&sounds);
}

static void write_note(const Chart *chart, const Note *note, GString *out)
{
    g_string_append_printf(out, "%d,192,%.0f,%d,0,",
                           (2 * note->lane + 1) * FIELD_WIDTH / (2 * chart->lanes), note->head.ms,
                           note->has_tail ? TYPE_HOLD : TYPE_TAP);
    if (note->has_tail)
        g_string_append_printf(out, "%.0f:", note->tail.ms);
    if (note->sound_count == 0) {
        g_string_append(out, "0:0:0:0:\r\n");
        return;
    }
    // A volume of 0 would mean the timing line's.
    SampleUse use = chart->note_sounds.items[note->sound_first];
    g_string_append_printf(out, "0:0:0:%d:%s\r\n", MAX(portable_percent(use.volume), 1),
                           chart->samples.items[use.sample]);
}

// osu! has one scroll, so it gets the one that most notes ride.
static int32_t busiest_scroll(const Chart *chart)
{
    size_t *riders = g_new0(size_t, chart->scrolls.count + 1);
    int32_t busiest = chart->scrolls.count > 0 ? 0 : PLAIN_TIME;
    ARRAY_EACH (note, &chart->notes) {
        if (note->head.template_index == NO_TEMPLATE &&
            ++riders[note->scroll_index + 1] > riders[busiest + 1])
            busiest = note->scroll_index;
    }
    g_free(riders);
    return busiest;
}

static void warn_of_motion(const Portable *portable, int32_t scroll_index)
{
    const Chart *chart = &portable->chart;
    Loss own = {0}, scratch = {0};
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        if (note->scroll_index != scroll_index || !note_rides_tape_alone(note) ||
            note->appear_ms > -INFINITY)
            loss_add(&own, i);
        if (!has_special_style(portable->source) && portable->source->scratch >> note->lane & 1)
            loss_add(&scratch, i);
    }
    portable_warn(portable, own, "lost-motion",
                  "in osu! all notes ride one scroll, with no template, drift or late appearance");
    portable_warn(portable, scratch, "lost-scratch", "the scratch lane becomes a key");
    if (scroll_index == PLAIN_TIME)
        return;
    const Keyframes *zooms = &chart->scrolls.items[scroll_index].zooms;
    size_t first = 0;
    while (first < zooms->count && zooms->items[first].value == 1)
        first++;
    if (first < zooms->count)
        portable_warn_from(portable, zooms->items[first - (first > 0)].ms, "lost-zoom",
                           "osu! has no zoom");
}

bool osu_export(const Chart *chart, GString *out, Warnings *warnings, Error *err)
{
    if (chart->lanes > MOST_ODD_LANES && chart->lanes % 2 == 1)
        return error_set(err, "osu! has 1 to 10 lanes, and even numbers to 18; this chart has %d",
                         chart->lanes);
    Portable portable;
    if (!portable_make(&portable, chart, false, warnings, err))
        return false;
    int32_t scroll_index = busiest_scroll(&portable.chart);
    warn_of_motion(&portable, scroll_index);
    write_header(&portable, out);
    write_events(&portable, out);
    g_string_append(out, "\r\n[TimingPoints]\r\n");
    osu_write_lines(&portable, scroll_index, out);
    g_string_append(out, "\r\n[HitObjects]\r\n");
    ARRAY_EACH (note, &portable.chart.notes)
        write_note(&portable.chart, note, out);
    portable_free(&portable);
    return true;
}
