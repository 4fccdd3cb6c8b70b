// The values that recur throughout a chart: moments, keyframes and curves.
#include <math.h>

#include "base/text.h"
#include "formats/native/reader.h"

static void warn_of_key(NativeReader *reader, const Json *object, ObjectKind kind, const char *key)
{
    if (++reader->unknown_keys > LISTED_UNKNOWN_KEYS)
        return;
    g_autofree char *place = json_place(&(Json){.parent = object, .key = key});
    const char *meant = native_key_resembling(kind, key);
    g_autofree char *hint = meant ? g_strdup_printf("; did you mean \"%s\"?", meant) : NULL;
    warnings_add(&reader->chart->warnings, "unknown-key", reader->note,
                 "%s: unknown key, ignored%s", place, hint ? hint : "");
}

void native_expect(NativeReader *reader, const Json *object, ObjectKind kind)
{
    if (!object->node)
        return;
    if (!cJSON_IsObject(object->node)) {
        json_fail_kind(object, kind == OBJECT_MOMENT || kind == OBJECT_TAIL
                                   ? "a moment, as {\"beat\": 4} or {\"ms\": 2000}"
                                   : "an object");
        return;
    }
    for (const cJSON *member = object->node->child; member; member = member->next)
        if (!native_key_is_known(kind, member->string))
            warn_of_key(reader, object, kind, member->string);
}

size_t native_count(const Json *list, size_t before, size_t limit, const char *what)
{
    size_t count = json_count(list);
    if (before + count <= limit)
        return count;
    json_fail(list, "brings the chart to %zu %s, over the limit of %zu", before + count, what,
              limit);
    return 0;
}

void native_count_entries(NativeReader *reader, const Json *list)
{
    reader->entries +=
        native_count(list, reader->entries, LIMIT_ENTRIES, "speed and keyframe entries");
}

static double whole_number(Json value)
{
    double number = json_number(value, 1);
    if (number != floor(number))
        json_fail_kind(&value, "a whole number");
    return number;
}

double native_beat(const Json *beat)
{
    if (!beat->node || cJSON_IsNumber(beat->node))
        return json_number(*beat, 0);
    if (!cJSON_IsArray(beat->node) || json_count(beat) != 3) {
        json_fail(beat, "must be a number, or [a, b, c] for a + b/c");
        return 0;
    }
    double parts[3] = {0, 0, 1};
    JSON_EACH (part, beat)
        parts[part.index] = whole_number(part);
    if (parts[2] > 0)
        return parts[0] + parts[1] / parts[2];
    json_fail(beat, "the c of [a, b, c] must be above 0, not %s", text_number(parts[2]).text);
    return 0;
}

double native_moment(const NativeReader *reader, const Json *object)
{
    Json ms = json_get(object, "ms"), beat = json_get(object, "beat");
    if (!ms.node == !beat.node)
        json_fail(object, ms.node ? "has both \"ms\" and \"beat\"; keep one"
                                  : "needs a time: \"ms\" or \"beat\"");
    if (!beat.node)
        return json_number(ms, 0);
    if (reader->chart->tempo.points.count == 0)
        json_fail(&beat, "needs a tempo, as in \"bpm\": [{\"beat\": 0, \"bpm\": 120}]");
    return tempo_ms_at(&reader->chart->tempo, native_beat(&beat));
}

void native_keyframes(NativeReader *reader, Json list, ObjectKind kind, const char *value_key,
                      Keyframes *keys)
{
    native_count_entries(reader, &list);
    JSON_EACH (entry, &list) {
        native_expect(reader, &entry, kind);
        Keyframe key = {.ms = native_moment(reader, &entry)};
        key.value = json_number(json_need(&entry, value_key), 0);
        key.ease = (Ease)json_choice(json_get(&entry, "ease"), EASE_NAMES, EASE_COUNT, EASE_LINEAR);
        ARRAY_PUSH(keys, key);
    }
}

static void read_point(const Json *pair, Curve *curve)
{
    if (!cJSON_IsArray(pair->node) || json_count(pair) != 2)
        json_fail(pair, "must be a point, [x, y]");
    double x = json_number(json_at(pair, 0), 0);
    ARRAY_PUSH(&curve->points, (Point){x, json_number(json_at(pair, 1), 0)});
}

static void read_segment(const Json *segment, Curve *curve)
{
    if (!cJSON_IsArray(segment->node) || json_count(segment) != 4)
        json_fail(segment, "must be a segment of four [x, y] points");
    JSON_EACH (pair, segment)
        read_point(&pair, curve);
}

static CurveForm form_of(const Json *list)
{
    Json first = json_at(list, 0);
    bool nested = cJSON_IsArray(first.node) && json_count(&first) > 0 &&
                  cJSON_IsArray(json_at(&first, 0).node);
    return nested ? CURVE_BEZIER : CURVE_LINES;
}

void native_curve(NativeReader *reader, Json value, Curve *curve)
{
    if (!value.node)
        return;
    if (cJSON_IsNumber(value.node)) {
        ARRAY_PUSH(&curve->points, (Point){0, json_number(value, 0)});
        return;
    }
    size_t count = cJSON_IsArray(value.node) ? json_count(&value) : 0;
    if (count == 0) {
        json_fail(&value, "must be a curve: a number, or a list of [x, y] points or of segments");
        return;
    }
    curve->form = form_of(&value);
    reader->segments += count - (curve->form == CURVE_LINES);
    if (reader->segments > LIMIT_SEGMENTS)
        json_fail(&value, "brings the chart to %zu curve segments, over the limit of %d",
                  reader->segments, LIMIT_SEGMENTS);
    JSON_EACH (entry, &value) {
        if (curve->form == CURVE_BEZIER)
            read_segment(&entry, curve);
        else
            read_point(&entry, curve);
    }
}

int native_lane(const NativeReader *reader, Json lane)
{
    double number = whole_number(lane);
    if (number >= 0 && number < reader->chart->lanes)
        return (int)number;
    json_fail(&lane, "%s does not exist; this chart has lanes 0 to %d", text_number(number).text,
              reader->chart->lanes - 1);
    return 0;
}
