#include "formats/quaver/sounds.h"

#include <math.h>

#include "formats/import/samples.h"

void qua_read_samples(YamlWalk *walk, QuaSounds *sounds)
{
    WALK_LIST (walk) {
        char *path = NULL;
        WALK_MAP (key, walk) {
            if (span_is(key, "Path"))
                span_store(walk_scalar(walk), &path);
            else
                walk_skip(walk);
        }
        ARRAY_PUSH(&sounds->paths, path);
        if (sounds->paths.count > LIMIT_SAMPLES)
            walk_fail(walk, "is over the limit of %d samples", LIMIT_SAMPLES);
    }
}

static void read_list(YamlWalk *walk, QuaSoundList *list)
{
    // Some writers give an empty list once, and refer to it from every other note.
    if (walk->event.type == YAML_ALIAS_EVENT) {
        walk_skip(walk);
        return;
    }
    WALK_LIST (walk) {
        QuaSound sound = {.line = walk_line_ahead(walk)};
        WALK_MAP (key, walk) {
            if (span_is(key, "StartTime"))
                sound.ms = (float)walk_number(walk);
            else if (span_is(key, "Sample"))
                sound.sample = walk_number(walk);
            else if (span_is(key, "Volume"))
                sound.percent = walk_number(walk);
            else
                walk_skip(walk);
        }
        ARRAY_PUSH(list, sound);
    }
}

void qua_read_effects(YamlWalk *walk, QuaSounds *sounds)
{
    read_list(walk, &sounds->effects);
}

void qua_read_keysounds(YamlWalk *walk, QuaSounds *sounds, Note *note)
{
    note->sound_first = (uint32_t)sounds->keysounds.count;
    read_list(walk, &sounds->keysounds);
    note->sound_count = (uint32_t)sounds->keysounds.count - note->sound_first;
}

static bool resolve(const QuaSounds *sounds, QuaSound sound, SampleNames *samples, SampleUse *use)
{
    bool is_listed = sound.sample >= 1 && sound.sample <= (double)sounds->paths.count;
    const char *path = is_listed ? sounds->paths.items[(size_t)sound.sample - 1] : NULL;
    if (!path || !*path || !(fabs(sound.ms) <= LIMIT_TIME_MS))
        return false;
    *use = sample_names_use(samples, span_of(path), sound.percent == 0 ? 100 : sound.percent);
    return true;
}

void qua_sounds_export(const QuaSounds *sounds, Chart *chart)
{
    SampleNames samples = {.chart = chart};
    Tally skipped = {0};
    SampleUse use;
    ARRAY_EACH (effect, &sounds->effects) {
        if (resolve(sounds, *effect, &samples, &use))
            import_add_sound(chart, effect->ms, use);
        else
            tally_add_in(&skipped, effect->line, "SoundEffects");
    }
    ARRAY_EACH (note, &chart->notes) {
        size_t first = note->sound_first, end = first + note->sound_count;
        note->sound_first = note->sound_count = 0;
        for (size_t i = first; i < end; i++) {
            if (resolve(sounds, sounds->keysounds.items[i], &samples, &use))
                chart_add_note_sound(chart, note, use);
            else
                tally_add_in(&skipped, sounds->keysounds.items[i].line, "KeySounds");
        }
    }
    tally_warn(skipped, chart, "skipped-line", "sounds with no sample or no time were skipped");
    sample_names_free(&samples);
}

void qua_sounds_free(QuaSounds *sounds)
{
    ARRAY_EACH (path, &sounds->paths)
        g_free(*path);
    ARRAY_FREE(&sounds->paths);
    ARRAY_FREE(&sounds->keysounds);
    ARRAY_FREE(&sounds->effects);
}
