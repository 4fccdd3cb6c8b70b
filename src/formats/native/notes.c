#include <math.h>

#include "base/text.h"
#include "formats/native/reader.h"

// The index of the scroll or template that the value gives by index or by name.
static int32_t read_reference(const Json *value, GHashTable *names, size_t count)
{
    if (cJSON_IsString(value->node)) {
        void *index = NULL;
        if (!g_hash_table_lookup_extended(names, value->node->valuestring, NULL, &index))
            json_fail(value, "no %s is named \"%.80s\"", value->key, value->node->valuestring);
        return GPOINTER_TO_INT(index);
    }
    if (!cJSON_IsNumber(value->node))
        json_fail_kind(value, "a name or an index");
    double index = json_number(*value, 0);
    if (index >= 0 && index < (double)count && index == floor(index))
        return (int32_t)index;
    if (count == 0)
        json_fail(value, "%s does not exist; this chart has no %ss", text_number(index).text,
                  value->key);
    else
        json_fail(value, "%s does not exist; this chart has %ss 0 to %zu", text_number(index).text,
                  value->key, count - 1);
    return 0;
}

static double read_lone_moment(NativeReader *reader, const Json *moment)
{
    native_expect(reader, moment, OBJECT_MOMENT);
    return native_moment(reader, moment);
}

// Returns whether the end has a "template" of its own.
static bool read_end(NativeReader *reader, const Json *object, NoteEnd *end)
{
    end->ms = native_moment(reader, object);
    end->nudge = json_number(json_get(object, "nudge"), 0);
    Json sync = json_get(object, "sync"), offset = json_get(object, "offset_ms");
    if (sync.node) {
        end->offset_kind = OFFSET_SYNC;
        end->anchor_ms = read_lone_moment(reader, &sync);
    }
    if (offset.node) {
        end->offset_kind = OFFSET_FIXED;
        end->anchor_ms = json_number(offset, 0);
    }
    Json template = json_get(object, "template");
    if (template.node && !cJSON_IsFalse(template.node))
        end->template_index =
            read_reference(&template, reader->template_names, reader->chart->templates.count);
    return template.node != NULL;
}

static void read_tail(NativeReader *reader, const Json *tail, Note *note)
{
    native_expect(reader, tail, OBJECT_TAIL);
    note->has_tail = true;
    if (read_end(reader, tail, &note->tail))
        return;
    note->tail.template_index = note->head.template_index;
    if (note->tail.offset_kind == OFFSET_NONE && note->head.offset_kind != OFFSET_NONE)
        note->tail.offset_kind = OFFSET_RIGID;
}

static Note read_note(NativeReader *reader, const Json *object)
{
    Chart *chart = reader->chart;
    native_expect(reader, object, OBJECT_NOTE);
    Note note = note_make(0, native_lane(reader, json_need(object, "lane")), NOTE_TAP);
    read_end(reader, object, &note.head);

    Json tail = json_get(object, "tail");
    if (tail.node)
        read_tail(reader, &tail, &note);
    note.kind = (uint8_t)json_choice(json_get(object, "kind"), NOTE_KIND_NAMES, NOTE_KIND_COUNT,
                                     tail.node ? NOTE_HOLD : NOTE_TAP);

    Json scroll = json_get(object, "scroll");
    if (scroll.node)
        note.scroll_index =
            read_reference(&scroll, reader->scroll_names, MAX(chart->scrolls.count, 1));
    else if (note.head.template_index != NO_TEMPLATE)
        note.scroll_index = PLAIN_TIME;

    Json appear = json_get(object, "appear");
    if (appear.node) // A beat can overflow to -INFINITY, which would pass for the default.
        note.appear_ms = fmax(read_lone_moment(reader, &appear), -G_MAXDOUBLE);

    native_read_note_sounds(reader, object, &note);
    note.drift_first = (uint32_t)chart->drifts.count;
    native_keyframes(reader, json_get(object, "drift"), OBJECT_DRIFT, "shift_ms", &chart->drifts);
    note.drift_count = (uint32_t)chart->drifts.count - note.drift_first;
    return note;
}

static double beat_of(const Json *moment)
{
    Json beat = json_get(moment, "beat");
    return beat.node ? native_beat(&beat) : NAN;
}

static WrittenEnd written_end(const Json *end)
{
    Json sync = json_get(end, "sync");
    return (WrittenEnd){beat_of(end), beat_of(&sync)};
}

void native_read_note(NativeReader *reader, const Json *object, WrittenNotes *written)
{
    reader->note = (int32_t)object->index;
    Note note = reader->chart->notes.items[object->index] = read_note(reader, object);
    reader->note = NO_NOTE;
    if (!written)
        return;
    Json tail = json_get(object, "tail");
    written->items[object->index] =
        (WrittenNote){written_end(object), written_end(&tail), note.scroll_index,
                      json_get(object, "scroll").node};
}

void native_read_notes(NativeReader *reader, const Json *list, WrittenNotes *written)
{
    size_t count = native_count(list, 0, LIMIT_NOTES, "notes");
    ARRAY_RESERVE(&reader->chart->notes, count);
    reader->chart->notes.count = count;
    if (written) {
        ARRAY_RESERVE(written, count);
        written->count = count;
    }
    JSON_EACH (object, list)
        native_read_note(reader, &object, written);
}
