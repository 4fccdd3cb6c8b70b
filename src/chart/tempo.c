#include "chart/tempo.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "chart/limits.h"

#define MS_PER_MINUTE 60000.0
#define TIME_GRID 1048576.0 // Steps to the ms.
#define DEFAULT_BPM 120.0

typedef struct {
    double bpm;
    double length_ms;
} Stretch;

bool tempo_build(Tempo *tempo, Error *err)
{
    for (size_t i = 0; i < tempo->points.count; i++) {
        TempoPoint *point = &tempo->points.items[i];
        if (!(point->bpm > 0) || !isfinite(point->bpm))
            return error_set(err, "bpm[%zu].bpm: must be greater than 0, not %g", i, point->bpm);
        if (i == 0) {
            if (point->beat != 0)
                return error_set(err, "bpm[0].beat: the tempo must start at beat 0, not %g",
                                 point->beat);
            point->start_ms = tempo->first_beat_ms;
            continue;
        }
        const TempoPoint *before = point - 1;
        if (!(point->beat > before->beat))
            return error_set(err, "bpm[%zu].beat: %g must come after the entry before it, at %g", i,
                             point->beat, before->beat);
        point->start_ms =
            before->start_ms + (point->beat - before->beat) * MS_PER_MINUTE / before->bpm;
        if (!(fabs(point->start_ms) <= LIMIT_TIME_MS))
            return error_set(err, "bpm[%zu].beat: falls beyond the time limit of 24 hours", i);
    }
    return true;
}

static TempoPoint first_point(const Tempo *tempo)
{
    return tempo->points.count > 0 ? tempo->points.items[0]
                                   : (TempoPoint){0, DEFAULT_BPM, tempo->first_beat_ms};
}

static TempoPoint point_at_ms(const Tempo *tempo, double ms)
{
    if (tempo->points.count == 0)
        return first_point(tempo);
    size_t started = array_count_up_to(&tempo->points.items->start_ms, tempo->points.count,
                                       sizeof(TempoPoint), ms);
    return tempo->points.items[started > 0 ? started - 1 : 0];
}

double tempo_ms_at(const Tempo *tempo, double beat)
{
    size_t started = ARRAY_COUNT_UP_TO(&tempo->points, beat);
    TempoPoint point = started > 0 ? tempo->points.items[started - 1] : first_point(tempo);
    double ms = point.start_ms + (beat - point.beat) * MS_PER_MINUTE / point.bpm;
    // Without this, a beat that falls on a whole millisecond could land a hair after it.
    return round(ms * TIME_GRID) / TIME_GRID;
}

double tempo_beat_at(const Tempo *tempo, double ms)
{
    TempoPoint point = point_at_ms(tempo, ms);
    return point.beat + (ms - point.start_ms) * point.bpm / MS_PER_MINUTE;
}

double tempo_bpm_at(const Tempo *tempo, double ms)
{
    return point_at_ms(tempo, ms).bpm;
}

double tempo_main_bpm(const Tempo *tempo, double from_ms, double to_ms)
{
    if (tempo->points.count == 0)
        return 0;
    ARRAY(Stretch) stretches = {0};
    ARRAY_EACH (point, &tempo->points) {
        double start = point == tempo->points.items ? from_ms : fmax(point->start_ms, from_ms);
        double end = point == &ARRAY_LAST(&tempo->points) ? to_ms : fmin(point[1].start_ms, to_ms);
        // Imported tempos are fitted to their times, so one BPM may differ in its last digits.
        if (end > start)
            ARRAY_PUSH(&stretches, (Stretch){round(point->bpm * 1000) / 1000, end - start});
    }
    ARRAY_SORT(&stretches, compare_leading_double);

    Stretch longest = {tempo_bpm_at(tempo, from_ms), 0}, sum = {0, 0};
    ARRAY_EACH (stretch, &stretches) {
        sum.length_ms = stretch->length_ms + (stretch->bpm == sum.bpm ? sum.length_ms : 0);
        sum.bpm = stretch->bpm;
        if (sum.length_ms > longest.length_ms)
            longest = sum;
    }
    ARRAY_FREE(&stretches);
    return longest.bpm;
}

static bool parse_clock(const char *text, double *ms)
{
    if (!g_regex_match_simple("^-?[0-9]+:[0-5]?[0-9](\\.[0-9]*)?$", text, 0, 0))
        return false;
    double minutes = fabs(g_ascii_strtod(text, NULL));
    // Read as ms directly: 2.3 * 1000 is not 2300.
    g_autofree char *scaled = g_strconcat(strchr(text, ':') + 1, "e3", NULL);
    *ms = (minutes * MS_PER_MINUTE + g_ascii_strtod(scaled, NULL)) * (text[0] == '-' ? -1 : 1);
    return true;
}

bool tempo_parse_time(const Tempo *tempo, const char *text, double *ms, Error *err)
{
    g_autofree char *word = g_strstrip(g_strdup(text));
    double value = 0;
    if (g_ascii_tolower(word[0]) == 'b' && text_parse_number(word + 1, &value)) {
        if (tempo->points.count == 0)
            return error_set(err, "\"%s\" is a beat, but the chart has no bpm", word);
        value = tempo_ms_at(tempo, value);
    } else if (!parse_clock(word, &value) && !text_parse_number(word, &value)) {
        return error_set(err, "\"%s\" is not a time; write ms, m:ss.mmm, or a beat as b64", word);
    }
    if (!(fabs(value) <= LIMIT_TIME_MS))
        return error_set(err, "\"%s\" is beyond the time limit of 24 hours", word);
    *ms = value;
    return true;
}
