#include "author/edit/keys.h"

#include <math.h>

#include "author/edit/carriers.h"
#include "author/edit/note_list.h"
#include "motion/keyframes.h"
#include "motion/stage.h"

#define TRACE_SLACK 0.002 // In lanes or track lengths; a hundred times that in degrees.
#define MOST_HALVINGS 8

static const char *const VALUE_KEYS[] = {
    [LINE_SPEED] = "speed",    [LINE_JUMP] = "jump",    [LINE_ZOOM] = "zoom",
    [LINE_DRIFT] = "shift_ms", [LINE_CAMERA] = "value", [LINE_TRACK] = "value"};

const Channel *line_channel(const Chart *chart, KeyLine line)
{
    if (line.kind == LINE_TRACK)
        return &chart->tracks.items[line.owner].axes[line.axis];
    return line.kind == LINE_CAMERA ? &chart->camera[line.axis] : NULL;
}

static void list_scroll_keys(const Scroll *scroll, LineKind kind, Keyframes *keys)
{
    if (kind == LINE_ZOOM) {
        ARRAY_EACH (key, &scroll->zooms)
            ARRAY_PUSH(keys, *key);
        return;
    }
    ARRAY_EACH (change, &scroll->speeds)
        if (kind == LINE_SPEED ? !isnan(change->speed) : change->jump != 0)
            ARRAY_PUSH(keys,
                       (Keyframe){change->ms, kind == LINE_SPEED ? change->speed : change->jump,
                                  EASE_LINEAR});
}

void keys_list(const Chart *chart, KeyLine line, Keyframes *keys)
{
    keys->count = 0;
    if (line.kind >= LINE_CAMERA) {
        ARRAY_EACH (key, &line_channel(chart, line)->keys)
            ARRAY_PUSH(keys, *key);
    } else if (line.kind == LINE_DRIFT) {
        const Note *note = &chart->notes.items[line.owner];
        for (uint32_t i = 0; i < note->drift_count; i++)
            ARRAY_PUSH(keys, chart->drifts.items[note->drift_first + i]);
    } else if (line.owner < chart->scrolls.count) {
        list_scroll_keys(&chart->scrolls.items[line.owner], line.kind, keys);
    }
}

double keys_value_at(const Chart *chart, KeyLine line, const Keyframes *keys, double ms)
{
    size_t started = ARRAY_COUNT_UP_TO(keys, ms);
    if (line.kind == LINE_SPEED && started == 0)
        return line.owner < chart->scrolls.count ? chart->scrolls.items[line.owner].initial_speed
                                                 : 1;
    if (line.kind == LINE_SPEED)
        return keys->items[started - 1].value;
    if (line.kind == LINE_ZOOM && started == 0)
        return 1;
    return line.kind == LINE_JUMP || keys->count == 0
               ? 0
               : keyframes_value(keys->items, keys->count, ms);
}

typedef struct {
    PosePath *path;
    Axis axis;
    Keyframes *keys;
} Tracing;

static Keyframe traced(const Tracing *tracing, double ms)
{
    double value = stage_pose(tracing->path, ms).axis[tracing->axis];
    return (Keyframe){ms, round(value * 1e4) / 1e4, EASE_LINEAR};
}

// Halves the way from the last key until a straight line will do.
static void trace_to(const Tracing *tracing, Keyframe end, int halvings)
{
    Keyframe ends[] = {ARRAY_LAST(tracing->keys), end};
    double length_ms = end.ms - ends[0].ms, miss = 0;
    for (int quarter = 1; quarter < 4; quarter++) {
        Keyframe exact = traced(tracing, ends[0].ms + length_ms * quarter / 4);
        miss = fmax(miss, fabs(exact.value - keyframes_value(ends, 2, exact.ms)));
    }
    if (halvings == MOST_HALVINGS || length_ms < 4 ||
        miss <= TRACE_SLACK * (tracing->axis >= AXIS_PITCH ? 100 : 1)) {
        ARRAY_PUSH(tracing->keys, end);
        return;
    }
    trace_to(tracing, traced(tracing, round(ends[0].ms + length_ms / 2)), halvings + 1);
    trace_to(tracing, end, halvings + 1);
}

void keys_trace_curve(const Chart *chart, KeyLine line, double until_ms, Keyframes *keys)
{
    const Channel *channel = line_channel(chart, line);
    const Curve *curve = &channel->curve;
    Tracing tracing = {pose_path_new(channel - line.axis), line.axis, keys};
    bool exact = channel->kind == CHANNEL_VALUE && curve->form == CURVE_LINES;
    keys->count = 0;
    if (!exact)
        ARRAY_PUSH(keys, traced(&tracing, 0));
    for (size_t i = 0; i < curve->points.count; i++) {
        Point point = curve->points.items[i];
        if (exact)
            ARRAY_PUSH(keys, (Keyframe){point.x, point.y, EASE_LINEAR});
        else if ((curve->form == CURVE_LINES || i % 4 == 3) && point.x > ARRAY_LAST(keys).ms)
            trace_to(&tracing, traced(&tracing, point.x), 0);
    }
    if (channel->kind == CHANNEL_VELOCITY && ARRAY_LAST(&curve->points).y != 0 &&
        until_ms > ARRAY_LAST(keys).ms)
        ARRAY_PUSH(keys, traced(&tracing, ceil(until_ms)));
    pose_path_free(tracing.path);
}

static Place channel_place(KeyLine line)
{
    return line.kind == LINE_CAMERA
               ? draft_place("camera.%s", AXIS_NAMES[line.axis])
               : draft_place("tracks[%zu].%s", line.owner, AXIS_NAMES[line.axis]);
}

static Place place_of(Draft *draft, KeyLine line)
{
    if (line.kind >= LINE_CAMERA)
        return draft_place("%s.keys", channel_place(line).text);
    if (line.kind == LINE_DRIFT)
        return draft_place("notes[%zu].drift", line.owner);
    Place speeds = scrolls_speeds(draft, line.owner);
    return line.kind == LINE_ZOOM ? draft_place("scrolls[%zu].zooms", line.owner) : speeds;
}

static bool has_speed(Node *entry)
{
    return node_get(entry, "speed");
}

static bool has_jump(Node *entry)
{
    return node_as_number(node_get(entry, "jump"), 0) != 0;
}

static size_t index_in_file(const Draft *draft, KeyLine line, const char *place, size_t index)
{
    return draft_timed_index(draft, place, index,
                             line.kind == LINE_SPEED  ? has_speed
                             : line.kind == LINE_JUMP ? has_jump
                                                      : NULL);
}

static Node *written(Draft *draft, KeyLine line, Node *entry, Keyframe key)
{
    entry = moment_with_time(draft->pool, entry, &draft->chart->tempo, key.ms);
    entry = node_with(entry, VALUE_KEYS[line.kind], node_number(draft->pool, key.value));
    if (!line_has_eases(line) || (key.ease == EASE_LINEAR && !node_get(entry, "ease")))
        return entry;
    return node_with(entry, "ease", node_string(draft->pool, EASE_NAMES[key.ease]));
}

static void add_all(Draft *draft, KeyLine line, const Keyframe *keys, size_t count)
{
    Nodes entries = {0};
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&entries, written(draft, line, node_make(draft->pool, "{}"), keys[i]));
    draft_insert_timed(draft, place_of(draft, line).text, entries.items, count);
    ARRAY_FREE(&entries);
}

void keys_add(Draft *draft, KeyLine line, Keyframe key)
{
    add_all(draft, line, &key, 1);
}

// One entry of "speeds" can be a key of two lines.
static bool is_shared(Node *entry)
{
    return has_speed(entry) && has_jump(entry);
}

void keys_change(Draft *draft, KeyLine line, size_t index, Keyframe key)
{
    Place list = place_of(draft, line);
    Place place = draft_place("%s[%zu]", list.text, index_in_file(draft, line, list.text, index));
    Node *entry = draft_get(draft, place.text);
    if (!line_has_eases(line) && is_shared(entry) &&
        moment_ms(entry, &draft->chart->tempo) != key.ms) {
        keys_remove(draft, line, index);
        keys_add(draft, line, key);
    } else {
        draft_set(draft, place.text, written(draft, line, entry, key));
    }
}

// A channel cannot be without keys, and a camera is of no use without channels.
static void remove_channel(Draft *draft, KeyLine line)
{
    draft_set(draft, channel_place(line).text, NULL);
    if (line.kind == LINE_CAMERA && node_count(draft_get(draft, "camera")) == 0)
        draft_set(draft, "camera", NULL);
}

void keys_remove(Draft *draft, KeyLine line, size_t index)
{
    Place list = place_of(draft, line);
    size_t at = index_in_file(draft, line, list.text, index);
    if (!line_has_eases(line) && is_shared(node_at(draft_get(draft, list.text), at)))
        draft_set(draft, draft_place("%s[%zu].%s", list.text, at, VALUE_KEYS[line.kind]).text,
                  NULL);
    else
        draft_remove(draft, list.text, at);
    if (line.kind >= LINE_CAMERA && !draft_get(draft, list.text))
        remove_channel(draft, line);
}

void keys_clear(Draft *draft, KeyLine line, Range ms)
{
    Place place = place_of(draft, line);
    Node *list = draft_get(draft, place.text);
    Nodes kept = {0};
    for (size_t i = 0, count = node_count(list); i < count; i++) {
        Node *entry = node_at(list, i);
        bool of_other_line =
            !line_has_eases(line) && (line.kind == LINE_SPEED ? has_jump(entry) : has_speed(entry));
        if (!range_meets(ms, range_of(moment_ms(entry, &draft->chart->tempo))))
            ARRAY_PUSH(&kept, entry);
        else if (of_other_line)
            ARRAY_PUSH(&kept, node_with(entry, VALUE_KEYS[line.kind], NULL));
    }
    draft_set(draft, place.text, kept.count > 0 ? node_with_entries(list, &kept) : NULL);
    if (line.kind >= LINE_CAMERA && kept.count == 0)
        remove_channel(draft, line);
    ARRAY_FREE(&kept);
}

void keys_paste(Draft *draft, KeyLine line, const Keyframes *keys, double beats)
{
    if (keys->count == 0)
        return;
    const Tempo *tempo = &draft->chart->tempo;
    g_autofree Keyframe *moved = g_memdup2(keys->items, keys->count * sizeof *moved);
    for (size_t i = 0; i < keys->count; i++)
        moved[i].ms = tempo_ms_at(tempo, tempo_beat_at(tempo, moved[i].ms) + beats);
    keys_clear(draft, line,
               (Range){moved[0].ms - SAME_TIME_MS, moved[keys->count - 1].ms + SAME_TIME_MS});
    add_all(draft, line, moved, keys->count);
}

void keys_replace(Draft *draft, KeyLine line, const Keyframes *keys)
{
    if (line.kind >= LINE_CAMERA)
        remove_channel(draft, line);
    else
        draft_set(draft, place_of(draft, line).text, NULL);
    add_all(draft, line, keys->items, keys->count);
}

static Node *with_drift_of(Draft *draft, Node *note, G_GNUC_UNUSED const Note *read,
                           const void *from)
{
    const Tempo *tempo = &draft->chart->tempo;
    Node *source = node_at(draft_get(draft, "notes"), *(const uint32_t *)from);
    MomentShift shift = {tempo, tempo, moment_as_beat(note, tempo) - moment_as_beat(source, tempo)};
    return node_with(note, "drift",
                     node_get(note_shifted(draft->pool, source, shift, false), "drift"));
}

void keys_share_drift(Draft *draft, const Selection *notes, uint32_t from)
{
    note_list_rewrite(draft, notes, with_drift_of, &from);
}
