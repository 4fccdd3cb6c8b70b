#include "formats/native_write.h"

#include <math.h>

#include "base/text.h"
#include "chart/sweep.h"

#define FINEST_DIVISION 192
#define MOST_NOTES_IN_BEATS 500000 // Beats take more values, of which a file may have only so many.

typedef struct {
    const Chart *chart;
    GString *out;
    int depth;
    bool in_beats;
} Writer;

// An object or list is either all on one line, or has a line for each entry.
typedef enum { INLINE, STACKED } Layout;

static void new_line(Writer *writer)
{
    g_string_append_c(writer->out, '\n');
    for (int i = 0; i < writer->depth; i++)
        g_string_append(writer->out, "  ");
}

static bool is_just_opened(const Writer *writer)
{
    char last = writer->out->str[writer->out->len - 1];
    return last == '{' || last == '[';
}

static void open_with(Writer *writer, char bracket, Layout layout)
{
    g_string_append_c(writer->out, bracket);
    writer->depth += layout == STACKED;
}

static void close_with(Writer *writer, char bracket, Layout layout)
{
    writer->depth -= layout == STACKED;
    if (layout == STACKED && !is_just_opened(writer))
        new_line(writer);
    g_string_append_c(writer->out, bracket);
}

// Starts an entry: of an object if it has a key, else of a list.
static void entry(Writer *writer, const char *key, Layout layout)
{
    if (!is_just_opened(writer))
        g_string_append(writer->out, layout == STACKED ? "," : ", ");
    if (layout == STACKED)
        new_line(writer);
    if (key)
        g_string_append_printf(writer->out, "\"%s\": ", key);
}

static void write_number(Writer *writer, const char *key, Layout layout, double value)
{
    entry(writer, key, layout);
    g_string_append(writer->out, text_number(value).text);
}

static void write_unless(Writer *writer, const char *key, Layout layout, double value, double usual)
{
    if (value != usual && !isnan(value))
        write_number(writer, key, layout, value);
}

static void write_text(Writer *writer, const char *key, Layout layout, const char *text)
{
    entry(writer, key, layout);
    text_append_json(writer->out, text);
}

static void begin_list(Writer *writer, const char *key, Layout layout)
{
    entry(writer, key, layout);
    open_with(writer, '[', layout);
}

static void begin_object(Writer *writer, const char *key, Layout layout)
{
    entry(writer, key, layout);
    open_with(writer, '{', INLINE);
}

static void end_object(Writer *writer)
{
    close_with(writer, '}', INLINE);
}

typedef struct {
    double whole, part, parts;
} Fraction;

// The last convergent of its continued fraction that is no finer than FINEST_DIVISION.
static Fraction nearest_fraction(double beat)
{
    double whole = floor(beat + 1e-6), rest = beat - whole;
    Fraction before = {whole, 1, 0}, nearest = {whole, 0, 1};
    while (rest > 1e-6) {
        double term = floor(1 / rest + 1e-3);
        Fraction next = {whole, term * nearest.part + before.part,
                         term * nearest.parts + before.parts};
        if (next.parts > FINEST_DIVISION)
            break;
        before = nearest;
        nearest = next;
        rest = 1 / rest - term;
    }
    return nearest;
}

static double fraction_value(Fraction beat)
{
    return beat.whole + beat.part / beat.parts;
}

static void write_beat(Writer *writer, Fraction beat)
{
    begin_list(writer, "beat", INLINE);
    write_number(writer, NULL, INLINE, beat.whole);
    write_number(writer, NULL, INLINE, beat.part);
    write_number(writer, NULL, INLINE, beat.parts);
    close_with(writer, ']', INLINE);
}

static bool falls_on_beat(const Tempo *tempo, double ms, Fraction *beat)
{
    *beat = nearest_fraction(tempo_beat_at(tempo, ms));
    return tempo->points.count > 0 && tempo_ms_at(tempo, fraction_value(*beat)) == ms;
}

// A chart whose notes land on beats only here and there reads better all in ms.
static bool suits_beats(const Chart *chart)
{
    size_t on_beats = 0;
    ARRAY_EACH (note, &chart->notes)
        on_beats += falls_on_beat(&chart->tempo, note->head.ms, &(Fraction){0});
    return chart->notes.count <= MOST_NOTES_IN_BEATS && 10 * on_beats >= 9 * chart->notes.count;
}

static void begin_moment(Writer *writer, const char *key, Layout layout, double ms)
{
    begin_object(writer, key, layout);
    Fraction beat;
    if (writer->in_beats && falls_on_beat(&writer->chart->tempo, ms, &beat))
        write_beat(writer, beat);
    else
        write_number(writer, "ms", INLINE, ms);
}

static void write_keyframes(Writer *writer, const Keyframe *keys, size_t count,
                            const char *value_key, Layout layout)
{
    open_with(writer, '[', layout);
    for (size_t i = 0; i < count; i++) {
        begin_moment(writer, NULL, layout, keys[i].ms);
        write_number(writer, value_key, INLINE, keys[i].value);
        if (keys[i].ease != EASE_LINEAR)
            write_text(writer, "ease", INLINE, EASE_NAMES[keys[i].ease]);
        end_object(writer);
    }
    close_with(writer, ']', layout);
}

static void write_points(Writer *writer, const Point *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        begin_list(writer, NULL, INLINE);
        write_number(writer, NULL, INLINE, points[i].x);
        write_number(writer, NULL, INLINE, points[i].y);
        close_with(writer, ']', INLINE);
    }
}

static void write_curve(Writer *writer, const char *key, const Curve *curve)
{
    if (curve->points.count == 1) {
        write_number(writer, key, INLINE, curve->points.items->y);
        return;
    }
    begin_list(writer, key, INLINE);
    if (curve->form == CURVE_LINES)
        write_points(writer, curve->points.items, curve->points.count);
    for (size_t i = 0; curve->form == CURVE_BEZIER && i < curve->points.count; i += 4) {
        begin_list(writer, NULL, INLINE);
        write_points(writer, curve->points.items + i, 4);
        close_with(writer, ']', INLINE);
    }
    close_with(writer, ']', INLINE);
}

static void write_lanes(Writer *writer, const char *key, Layout layout, uint32_t lanes)
{
    entry(writer, key, layout);
    open_with(writer, '[', INLINE);
    for (int lane = 0; lane < writer->chart->lanes; lane++)
        if (lanes >> lane & 1)
            write_number(writer, NULL, INLINE, lane);
    close_with(writer, ']', INLINE);
}

static void write_header(Writer *writer)
{
    const Chart *chart = writer->chart;
    const struct {
        const char *key, *text;
    } texts[] = {
        {"title", chart->title},   {"title_alt", chart->title_alt},
        {"artist", chart->artist}, {"artist_alt", chart->artist_alt},
        {"author", chart->author}, {"difficulty", chart->difficulty},
        {"audio", chart->audio},   {"background", chart->background},
        {"source", chart->source}, {"tags", chart->tags},
    };
    Chart usual;
    chart_init(&usual);
    bool swept = sweep_changes_a_body(chart);
    write_number(writer, "format", STACKED, swept ? 2 : 1);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (*texts[i].text)
            write_text(writer, texts[i].key, STACKED, texts[i].text);
    if (chart->game != GAME_NOTEFALL)
        write_text(writer, "game", STACKED, GAME_NAMES[chart->game]);
    write_unless(writer, "od", STACKED, chart->od, NAN);
    write_number(writer, "lanes", STACKED, chart->lanes);
    if (chart->scratch)
        write_lanes(writer, "scratch", STACKED, chart->scratch);
    if (swept)
        write_text(writer, "hold_bodies", STACKED, "swept");
    write_unless(writer, "audio_offset_ms", STACKED, chart->audio_offset_ms, 0);
    write_unless(writer, "preview_ms", STACKED, chart->preview_ms, NAN);
    write_unless(writer, "first_beat_ms", STACKED, chart->tempo.first_beat_ms, 0);
    if (chart->window_low != usual.window_low || chart->window_high != usual.window_high) {
        entry(writer, "window", STACKED);
        g_string_append_printf(writer->out, "[%s, %s]", text_number(chart->window_low).text,
                               text_number(chart->window_high).text);
    }
}

static void write_tempo(Writer *writer)
{
    begin_list(writer, "bpm", STACKED);
    ARRAY_EACH (point, &writer->chart->tempo.points) {
        begin_object(writer, NULL, STACKED);
        if (fraction_value(nearest_fraction(point->beat)) == point->beat)
            write_beat(writer, nearest_fraction(point->beat));
        else
            write_number(writer, "beat", INLINE, point->beat);
        write_number(writer, "bpm", INLINE, point->bpm);
        end_object(writer);
    }
    close_with(writer, ']', STACKED);
}

static void write_meters(Writer *writer)
{
    begin_list(writer, "meters", STACKED);
    ARRAY_EACH (meter, &writer->chart->meters) {
        begin_moment(writer, NULL, STACKED, meter->ms);
        write_number(writer, "beats", INLINE, meter->beats);
        end_object(writer);
    }
    close_with(writer, ']', STACKED);
}

static void write_speeds(Writer *writer, const Scroll *scroll)
{
    entry(writer, "speeds", INLINE);
    open_with(writer, '[', STACKED);
    ARRAY_EACH (change, &scroll->speeds) {
        begin_moment(writer, NULL, STACKED, change->ms);
        write_unless(writer, "speed", INLINE, change->speed, NAN);
        write_unless(writer, "jump", INLINE, change->jump, 0);
        end_object(writer);
    }
    close_with(writer, ']', STACKED);
}

static void write_scrolls(Writer *writer)
{
    begin_list(writer, "scrolls", STACKED);
    ARRAY_EACH (scroll, &writer->chart->scrolls) {
        begin_object(writer, NULL, STACKED);
        if (scroll->name)
            write_text(writer, "name", INLINE, scroll->name);
        write_number(writer, "initial_speed", INLINE, scroll->initial_speed);
        if (scroll->speeds.count > 0)
            write_speeds(writer, scroll);
        if (scroll->zooms.count > 0) {
            entry(writer, "zooms", INLINE);
            write_keyframes(writer, scroll->zooms.items, scroll->zooms.count, "zoom", STACKED);
        }
        end_object(writer);
    }
    close_with(writer, ']', STACKED);
}

static void write_channel(Writer *writer, const char *key, const Channel *channel)
{
    begin_object(writer, key, INLINE);
    if (channel->kind == CHANNEL_KEYS) {
        entry(writer, "keys", INLINE);
        write_keyframes(writer, channel->keys.items, channel->keys.count, "value", STACKED);
    } else {
        write_curve(writer, channel->kind == CHANNEL_VALUE ? "value" : "velocity", &channel->curve);
    }
    write_unless(writer, "start", INLINE, channel->start, 0);
    end_object(writer);
}

static void write_templates(Writer *writer)
{
    begin_list(writer, "templates", STACKED);
    ARRAY_EACH (template, &writer->chart->templates) {
        begin_object(writer, NULL, STACKED);
        if (template->name)
            write_text(writer, "name", INLINE, template->name);
        if (template->absolute)
            write_text(writer, "type", INLINE, "absolute");
        if (template->speed.points.count > 0)
            write_curve(writer, "speed", &template->speed);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            if (template->axes[axis].kind == CHANNEL_VELOCITY)
                write_curve(writer, AXIS_NAMES[axis], &template->axes[axis].curve);
            else if (template->axes[axis].kind == CHANNEL_VALUE)
                write_channel(writer, AXIS_NAMES[axis], &template->axes[axis]);
        }
        end_object(writer);
    }
    close_with(writer, ']', STACKED);
}

static void write_stage_axes(Writer *writer, const Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (axes[axis].kind != CHANNEL_NONE)
            write_channel(writer, AXIS_NAMES[axis], &axes[axis]);
    end_object(writer);
}

static void write_tracks(Writer *writer)
{
    begin_list(writer, "tracks", STACKED);
    ARRAY_EACH (track, &writer->chart->tracks) {
        begin_object(writer, NULL, STACKED);
        write_lanes(writer, "lanes", INLINE, track->lanes);
        write_stage_axes(writer, track->axes);
    }
    close_with(writer, ']', STACKED);
}

static void write_reference(Writer *writer, const char *key, const char *name, int32_t index)
{
    if (name)
        write_text(writer, key, INLINE, name);
    else
        write_number(writer, key, INLINE, index);
}

static void write_end(Writer *writer, const NoteEnd *end, bool names_template)
{
    if (names_template && end->template_index == NO_TEMPLATE) {
        entry(writer, "template", INLINE);
        g_string_append(writer->out, "false");
    } else if (names_template) {
        write_reference(writer, "template",
                        writer->chart->templates.items[end->template_index].name,
                        end->template_index);
    }
    if (end->offset_kind == OFFSET_FIXED) {
        write_number(writer, "offset_ms", INLINE, end->anchor_ms);
    } else if (end->offset_kind == OFFSET_SYNC) {
        begin_moment(writer, "sync", INLINE, end->anchor_ms);
        end_object(writer);
    }
    write_unless(writer, "nudge", INLINE, end->nudge, 0);
}

static void write_tail(Writer *writer, const Note *note)
{
    // Without a template of its own, a tail with no offset would be read as rigid with its head.
    bool stands_apart =
        note->tail.offset_kind == OFFSET_NONE && note->head.offset_kind != OFFSET_NONE;
    begin_moment(writer, "tail", INLINE, note->tail.ms);
    write_end(writer, &note->tail,
              stands_apart || note->tail.template_index != note->head.template_index);
    end_object(writer);
}

static void write_sample_use(Writer *writer, SampleUse use)
{
    write_number(writer, "sample", INLINE, use.sample);
    write_unless(writer, "volume", INLINE, use.volume, 1);
    end_object(writer);
}

static void write_note_sounds(Writer *writer, const SampleUse *uses, size_t count)
{
    const char *key = count == 1 ? "sound" : NULL;
    if (!key)
        begin_list(writer, "sound", INLINE);
    for (size_t i = 0; i < count; i++) {
        if (uses[i].volume == 1) {
            write_number(writer, key, INLINE, uses[i].sample);
        } else {
            begin_object(writer, key, INLINE);
            write_sample_use(writer, uses[i]);
        }
    }
    if (!key)
        close_with(writer, ']', INLINE);
}

static void write_samples(Writer *writer)
{
    const Chart *chart = writer->chart;
    if (chart->one_voice)
        write_text(writer, "voices", STACKED, "one");
    begin_list(writer, "samples", STACKED);
    ARRAY_EACH (name, &chart->samples)
        write_text(writer, NULL, STACKED, *name);
    close_with(writer, ']', STACKED);
    if (chart->sounds.count == 0)
        return;
    begin_list(writer, "sounds", STACKED);
    ARRAY_EACH (sound, &chart->sounds) {
        begin_moment(writer, NULL, STACKED, sound->ms);
        write_sample_use(writer, sound->use);
    }
    close_with(writer, ']', STACKED);
}

static void write_note(Writer *writer, const Note *note)
{
    const Chart *chart = writer->chart;
    bool has_template = note->head.template_index != NO_TEMPLATE;
    begin_moment(writer, NULL, STACKED, note->head.ms);
    write_number(writer, "lane", INLINE, note->lane);
    if (note->kind == NOTE_MINE || note->kind == NOTE_FAKE)
        write_text(writer, "kind", INLINE, NOTE_KIND_NAMES[note->kind]);
    if (note->scroll_index > (has_template ? PLAIN_TIME : 0))
        write_reference(writer, "scroll", chart->scrolls.items[note->scroll_index].name,
                        note->scroll_index);
    write_end(writer, &note->head, has_template);
    if (note->has_tail)
        write_tail(writer, note);
    if (note->sound_count > 0)
        write_note_sounds(writer, chart->note_sounds.items + note->sound_first, note->sound_count);
    if (note->drift_count > 0) {
        entry(writer, "drift", INLINE);
        write_keyframes(writer, chart->drifts.items + note->drift_first, note->drift_count,
                        "shift_ms", INLINE);
    }
    if (note->appear_ms != -INFINITY) {
        begin_moment(writer, "appear", INLINE, note->appear_ms);
        end_object(writer);
    }
    end_object(writer);
}

void native_write(const Chart *chart, GString *out)
{
    Writer writer = {.chart = chart, .out = out, .in_beats = suits_beats(chart)};
    open_with(&writer, '{', STACKED);
    write_header(&writer);
    if (chart->tempo.points.count > 0)
        write_tempo(&writer);
    if (chart->meters.count > 0)
        write_meters(&writer);
    if (chart->scrolls.count > 0)
        write_scrolls(&writer);
    if (chart->templates.count > 0)
        write_templates(&writer);
    if (chart->has_camera) {
        begin_object(&writer, "camera", STACKED);
        write_stage_axes(&writer, chart->camera);
    }
    if (chart->tracks.count > 0)
        write_tracks(&writer);
    if (chart->samples.count > 0)
        write_samples(&writer);
    begin_list(&writer, "notes", STACKED);
    ARRAY_EACH (note, &chart->notes)
        write_note(&writer, note);
    close_with(&writer, ']', STACKED);
    close_with(&writer, '}', STACKED);
    g_string_append_c(out, '\n');
}
