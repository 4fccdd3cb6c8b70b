// Samples, and the notes and moments that play them.
#include <math.h>

#include "base/text.h"
#include "formats/native/reader.h"

static uint32_t read_sample(const NativeReader *reader, Json value)
{
    size_t count = reader->chart->samples.count;
    double index = json_number(value, 0);
    if (index >= 0 && index < (double)count && index == floor(index))
        return (uint32_t)index;
    if (count == 0)
        json_fail(&value, "%s does not exist; this chart has no samples", text_number(index).text);
    else
        json_fail(&value, "%s does not exist; this chart has samples 0 to %zu",
                  text_number(index).text, count - 1);
    return 0;
}

static SampleUse read_use(NativeReader *reader, const Json *object, ObjectKind kind)
{
    native_expect(reader, object, kind);
    SampleUse use = {.sample = read_sample(reader, json_need(object, "sample"))};
    use.volume = json_number(json_get(object, "volume"), 1);
    return use;
}

static void add_note_sound(NativeReader *reader, const Json *value, Note *note)
{
    if (cJSON_IsObject(value->node))
        chart_add_note_sound(reader->chart, note, read_use(reader, value, OBJECT_NOTE_SOUND));
    else if (cJSON_IsNumber(value->node))
        chart_add_note_sound(reader->chart, note, (SampleUse){read_sample(reader, *value), 1});
    else
        json_fail_kind(value, "an index into \"samples\", or as {\"sample\": 3, \"volume\": 0.8}");
}

void native_read_note_sounds(NativeReader *reader, const Json *object, Note *note)
{
    Json value = json_get(object, "sound");
    if (cJSON_IsArray(value.node)) {
        JSON_EACH (each, &value)
            add_note_sound(reader, &each, note);
    } else if (value.node) {
        add_note_sound(reader, &value, note);
    }
}

void native_read_samples(NativeReader *reader, const Json *root)
{
    static const char *const VOICES[] = {"many", "one"};
    Chart *chart = reader->chart;
    chart->one_voice = json_choice(json_get(root, "voices"), VOICES, G_N_ELEMENTS(VOICES), 0);

    Json samples = json_get(root, "samples");
    native_count(&samples, 0, LIMIT_SAMPLES, "samples");
    JSON_EACH (name, &samples)
        ARRAY_PUSH(&chart->samples, g_strdup(json_string(name, "")));

    Json sounds = json_get(root, "sounds");
    native_count(&sounds, 0, LIMIT_SOUNDS, "sounds");
    JSON_EACH (entry, &sounds) {
        TimedSound sound = {.use = read_use(reader, &entry, OBJECT_SOUND)};
        sound.ms = native_moment(reader, &entry);
        ARRAY_PUSH(&chart->sounds, sound);
    }
}
