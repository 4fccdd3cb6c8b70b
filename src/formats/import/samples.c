#include "formats/import/samples.h"

SampleUse sample_names_use(SampleNames *samples, Span name, double percent)
{
    Chart *chart = samples->chart;
    SampleUse use = {.volume = percent > 0 ? MIN(percent, 100) / 100 : 0};
    if (!samples->indexes)
        samples->indexes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = NULL;
    span_store(name, &key);
    void *index = NULL;
    if (g_hash_table_lookup_extended(samples->indexes, key, NULL, &index)) {
        use.sample = GPOINTER_TO_UINT(index);
    } else if (chart->samples.count <= LIMIT_SAMPLES) {
        use.sample = (uint32_t)chart->samples.count;
        g_hash_table_insert(samples->indexes, key, GUINT_TO_POINTER(use.sample));
        ARRAY_PUSH(&chart->samples, g_steal_pointer(&key));
    }
    return use;
}

void sample_names_free(SampleNames *samples)
{
    g_clear_pointer(&samples->indexes, g_hash_table_unref);
}

void import_add_sound(Chart *chart, double ms, SampleUse use)
{
    if (chart->sounds.count <= LIMIT_SOUNDS)
        ARRAY_PUSH(&chart->sounds, (TimedSound){ms, use});
}
