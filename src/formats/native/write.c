#include "formats/native_write.h"

#include <math.h>

#include "base/text.h"
#include "chart/sweep.h"
#include "formats/native/pen.h"

static void write_keyframes(Pen *pen, const Keyframe *keys, size_t count, const char *value_key,
                            PenLayout layout)
{
    pen_open(pen, '[', layout);
    for (size_t i = 0; i < count; i++) {
        pen_begin_moment(pen, NULL, layout, keys[i].ms);
        pen_number(pen, value_key, INLINE, keys[i].value);
        if (keys[i].ease != EASE_LINEAR)
            pen_text(pen, "ease", INLINE, EASE_NAMES[keys[i].ease]);
        pen_end_object(pen);
    }
    pen_close(pen, ']', layout);
}

static void write_points(Pen *pen, const Point *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        pen_begin_list(pen, NULL, INLINE);
        pen_number(pen, NULL, INLINE, points[i].x);
        pen_number(pen, NULL, INLINE, points[i].y);
        pen_close(pen, ']', INLINE);
    }
}

static void write_curve(Pen *pen, const char *key, const Curve *curve)
{
    if (curve->points.count == 1) {
        pen_number(pen, key, INLINE, curve->points.items->y);
        return;
    }
    pen_begin_list(pen, key, INLINE);
    if (curve->form == CURVE_LINES)
        write_points(pen, curve->points.items, curve->points.count);
    for (size_t i = 0; curve->form == CURVE_BEZIER && i < curve->points.count; i += 4) {
        pen_begin_list(pen, NULL, INLINE);
        write_points(pen, curve->points.items + i, 4);
        pen_close(pen, ']', INLINE);
    }
    pen_close(pen, ']', INLINE);
}

static void write_lanes(Pen *pen, const char *key, PenLayout layout, uint32_t lanes)
{
    pen_entry(pen, key, layout);
    pen_open(pen, '[', INLINE);
    for (int lane = 0; lane < pen->chart->lanes; lane++)
        if (lanes >> lane & 1)
            pen_number(pen, NULL, INLINE, lane);
    pen_close(pen, ']', INLINE);
}

static void write_header(Pen *pen)
{
    const Chart *chart = pen->chart;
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
    pen_number(pen, "format", STACKED, swept ? 2 : 1);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (*texts[i].text)
            pen_text(pen, texts[i].key, STACKED, texts[i].text);
    if (chart->game != GAME_NOTEFALL)
        pen_text(pen, "game", STACKED, GAME_NAMES[chart->game]);
    pen_number_unless(pen, "od", STACKED, chart->od, NAN);
    pen_number(pen, "lanes", STACKED, chart->lanes);
    if (chart->scratch)
        write_lanes(pen, "scratch", STACKED, chart->scratch);
    if (swept)
        pen_text(pen, "hold_bodies", STACKED, "swept");
    pen_number_unless(pen, "audio_offset_ms", STACKED, chart->audio_offset_ms, 0);
    pen_number_unless(pen, "preview_ms", STACKED, chart->preview_ms, NAN);
    pen_number_unless(pen, "first_beat_ms", STACKED, chart->tempo.first_beat_ms, 0);
    if (chart->window_low != usual.window_low || chart->window_high != usual.window_high) {
        pen_entry(pen, "window", STACKED);
        g_string_append_printf(pen->out, "[%s, %s]", text_number(chart->window_low).text,
                               text_number(chart->window_high).text);
    }
}

static void write_tempo(Pen *pen)
{
    pen_begin_list(pen, "bpm", STACKED);
    ARRAY_EACH (point, &pen->chart->tempo.points) {
        pen_begin_object(pen, NULL, STACKED);
        pen_beat(pen, point->beat);
        pen_number(pen, "bpm", INLINE, point->bpm);
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_meters(Pen *pen)
{
    pen_begin_list(pen, "meters", STACKED);
    ARRAY_EACH (meter, &pen->chart->meters) {
        pen_begin_moment(pen, NULL, STACKED, meter->ms);
        pen_number(pen, "beats", INLINE, meter->beats);
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_bookmarks(Pen *pen)
{
    pen_begin_list(pen, "bookmarks", STACKED);
    ARRAY_EACH (ms, &pen->chart->bookmarks) {
        pen_begin_moment(pen, NULL, STACKED, *ms);
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_speeds(Pen *pen, const Scroll *scroll)
{
    pen_entry(pen, "speeds", INLINE);
    pen_open(pen, '[', STACKED);
    ARRAY_EACH (change, &scroll->speeds) {
        pen_begin_moment(pen, NULL, STACKED, change->ms);
        pen_number_unless(pen, "speed", INLINE, change->speed, NAN);
        pen_number_unless(pen, "jump", INLINE, change->jump, 0);
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_scrolls(Pen *pen)
{
    pen_begin_list(pen, "scrolls", STACKED);
    ARRAY_EACH (scroll, &pen->chart->scrolls) {
        pen_begin_object(pen, NULL, STACKED);
        if (scroll->name)
            pen_text(pen, "name", INLINE, scroll->name);
        pen_number(pen, "initial_speed", INLINE, scroll->initial_speed);
        if (scroll->speeds.count > 0)
            write_speeds(pen, scroll);
        if (scroll->zooms.count > 0) {
            pen_entry(pen, "zooms", INLINE);
            write_keyframes(pen, scroll->zooms.items, scroll->zooms.count, "zoom", STACKED);
        }
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_channel(Pen *pen, const char *key, const Channel *channel)
{
    pen_begin_object(pen, key, INLINE);
    if (channel->kind == CHANNEL_KEYS) {
        pen_entry(pen, "keys", INLINE);
        write_keyframes(pen, channel->keys.items, channel->keys.count, "value", STACKED);
    } else {
        write_curve(pen, channel->kind == CHANNEL_VALUE ? "value" : "velocity", &channel->curve);
    }
    pen_number_unless(pen, "start", INLINE, channel->start, 0);
    pen_end_object(pen);
}

static void write_templates(Pen *pen)
{
    pen_begin_list(pen, "templates", STACKED);
    ARRAY_EACH (template, &pen->chart->templates) {
        pen_begin_object(pen, NULL, STACKED);
        if (template->name)
            pen_text(pen, "name", INLINE, template->name);
        if (template->absolute)
            pen_text(pen, "type", INLINE, "absolute");
        if (template->speed.points.count > 0)
            write_curve(pen, "speed", &template->speed);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            if (template->axes[axis].kind == CHANNEL_VELOCITY)
                write_curve(pen, AXIS_NAMES[axis], &template->axes[axis].curve);
            else if (template->axes[axis].kind == CHANNEL_VALUE)
                write_channel(pen, AXIS_NAMES[axis], &template->axes[axis]);
        }
        pen_end_object(pen);
    }
    pen_close(pen, ']', STACKED);
}

static void write_stage_axes(Pen *pen, const Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (axes[axis].kind != CHANNEL_NONE)
            write_channel(pen, AXIS_NAMES[axis], &axes[axis]);
    pen_end_object(pen);
}

static void write_tracks(Pen *pen)
{
    pen_begin_list(pen, "tracks", STACKED);
    ARRAY_EACH (track, &pen->chart->tracks) {
        pen_begin_object(pen, NULL, STACKED);
        write_lanes(pen, "lanes", INLINE, track->lanes);
        write_stage_axes(pen, track->axes);
    }
    pen_close(pen, ']', STACKED);
}

static void write_reference(Pen *pen, const char *key, const char *name, int32_t index)
{
    if (name)
        pen_text(pen, key, INLINE, name);
    else
        pen_number(pen, key, INLINE, index);
}

static void write_end(Pen *pen, const NoteEnd *end, bool names_template)
{
    if (names_template && end->template_index == NO_TEMPLATE) {
        pen_entry(pen, "template", INLINE);
        g_string_append(pen->out, "false");
    } else if (names_template) {
        write_reference(pen, "template", pen->chart->templates.items[end->template_index].name,
                        end->template_index);
    }
    if (end->offset_kind == OFFSET_FIXED) {
        pen_number(pen, "offset_ms", INLINE, end->anchor_ms);
    } else if (end->offset_kind == OFFSET_SYNC) {
        pen_begin_moment(pen, "sync", INLINE, end->anchor_ms);
        pen_end_object(pen);
    }
    pen_number_unless(pen, "nudge", INLINE, end->nudge, 0);
}

static void write_tail(Pen *pen, const Note *note)
{
    // Without a template of its own, a tail with no offset would be read as rigid with its head.
    bool stands_apart =
        note->tail.offset_kind == OFFSET_NONE && note->head.offset_kind != OFFSET_NONE;
    pen_begin_moment(pen, "tail", INLINE, note->tail.ms);
    write_end(pen, &note->tail,
              stands_apart || note->tail.template_index != note->head.template_index);
    pen_end_object(pen);
}

static void write_sample_use(Pen *pen, SampleUse use)
{
    pen_number(pen, "sample", INLINE, use.sample);
    pen_number_unless(pen, "volume", INLINE, use.volume, 1);
    pen_end_object(pen);
}

static void write_note_sounds(Pen *pen, const SampleUse *uses, size_t count)
{
    const char *key = count == 1 ? "sound" : NULL;
    if (!key)
        pen_begin_list(pen, "sound", INLINE);
    for (size_t i = 0; i < count; i++) {
        if (uses[i].volume == 1) {
            pen_number(pen, key, INLINE, uses[i].sample);
        } else {
            pen_begin_object(pen, key, INLINE);
            write_sample_use(pen, uses[i]);
        }
    }
    if (!key)
        pen_close(pen, ']', INLINE);
}

static void write_samples(Pen *pen)
{
    const Chart *chart = pen->chart;
    if (chart->one_voice)
        pen_text(pen, "voices", STACKED, "one");
    pen_begin_list(pen, "samples", STACKED);
    ARRAY_EACH (name, &chart->samples)
        pen_text(pen, NULL, STACKED, *name);
    pen_close(pen, ']', STACKED);
    if (chart->sounds.count == 0)
        return;
    pen_begin_list(pen, "sounds", STACKED);
    ARRAY_EACH (sound, &chart->sounds) {
        pen_begin_moment(pen, NULL, STACKED, sound->ms);
        write_sample_use(pen, sound->use);
    }
    pen_close(pen, ']', STACKED);
}

static void write_note(Pen *pen, const Note *note)
{
    const Chart *chart = pen->chart;
    bool has_template = note->head.template_index != NO_TEMPLATE;
    pen_begin_moment(pen, NULL, STACKED, note->head.ms);
    pen_number(pen, "lane", INLINE, note->lane);
    if (note->kind == NOTE_MINE || note->kind == NOTE_FAKE)
        pen_text(pen, "kind", INLINE, NOTE_KIND_NAMES[note->kind]);
    if (note->scroll_index > (has_template ? PLAIN_TIME : 0))
        write_reference(pen, "scroll", chart->scrolls.items[note->scroll_index].name,
                        note->scroll_index);
    write_end(pen, &note->head, has_template);
    if (note->has_tail)
        write_tail(pen, note);
    if (note->sound_count > 0)
        write_note_sounds(pen, chart->note_sounds.items + note->sound_first, note->sound_count);
    if (note->drift_count > 0) {
        pen_entry(pen, "drift", INLINE);
        write_keyframes(pen, chart->drifts.items + note->drift_first, note->drift_count, "shift_ms",
                        INLINE);
    }
    if (note->appear_ms != -INFINITY) {
        pen_begin_moment(pen, "appear", INLINE, note->appear_ms);
        pen_end_object(pen);
    }
    pen_end_object(pen);
}

void native_write(const Chart *chart, GString *out)
{
    Pen pen = {.chart = chart, .out = out, .in_beats = pen_suits_beats(chart)};
    pen_open(&pen, '{', STACKED);
    write_header(&pen);
    if (chart->tempo.points.count > 0)
        write_tempo(&pen);
    if (chart->meters.count > 0)
        write_meters(&pen);
    if (chart->bookmarks.count > 0)
        write_bookmarks(&pen);
    if (chart->scrolls.count > 0)
        write_scrolls(&pen);
    if (chart->templates.count > 0)
        write_templates(&pen);
    if (chart->has_camera) {
        pen_begin_object(&pen, "camera", STACKED);
        write_stage_axes(&pen, chart->camera);
    }
    if (chart->tracks.count > 0)
        write_tracks(&pen);
    if (chart->samples.count > 0)
        write_samples(&pen);
    pen_begin_list(&pen, "notes", STACKED);
    ARRAY_EACH (note, &chart->notes)
        write_note(&pen, note);
    pen_close(&pen, ']', STACKED);
    pen_close(&pen, '}', STACKED);
    g_string_append_c(out, '\n');
}
