#include "author/edit/note_sounds.h"

#include "author/model/moment.h"

void note_sounds_leave(Draft *draft, const Selection *notes)
{
    const Chart *chart = draft->chart;
    if (!note_sounds_are_music(chart) || notes->count == 0)
        return;
    Node *list = draft_get(draft, "notes");
    Nodes sounds = {0};
    for (size_t rank = 0; rank < chart->notes.count; rank++) {
        uint32_t index = chart->time_order[rank];
        const Note *note = &chart->notes.items[index];
        if (note->kind > NOTE_HOLD || !selection_has(notes, index))
            continue;
        for (uint32_t i = 0; i < note->sound_count; i++) {
            SampleUse use = chart->note_sounds.items[note->sound_first + i];
            Node *sound = node_with(moment_alone(draft->pool, node_at(list, index)), "sample",
                                    node_number(draft->pool, use.sample));
            if (use.volume != 1)
                sound = node_with(sound, "volume", node_number(draft->pool, use.volume));
            ARRAY_PUSH(&sounds, sound);
        }
    }
    draft_insert_timed(draft, "sounds", sounds.items, sounds.count);
    ARRAY_FREE(&sounds);
}

static void *sound_key(double ms, Node *use)
{
    double sample =
        node_as_number(node_kind(use) == NODE_OBJECT ? node_get(use, "sample") : use, 0);
    return g_strdup_printf("%.0f %.0f", ms, sample);
}

void note_sounds_take_back(Draft *draft, const Nodes *notes)
{
    if (!note_sounds_are_music(draft->chart) || draft->chart->sounds.count == 0)
        return;
    const Tempo *tempo = &draft->chart->tempo;
    g_autoptr(GHashTable) brought = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ARRAY_EACH (note, notes) {
        Node *sound = node_get(*note, "sound");
        bool is_list = node_kind(sound) == NODE_LIST;
        for (size_t i = 0; sound && i < (is_list ? node_count(sound) : 1); i++)
            g_hash_table_add(
                brought, sound_key(moment_ms(*note, tempo), is_list ? node_at(sound, i) : sound));
    }
    if (g_hash_table_size(brought) == 0)
        return;
    Node *list = draft_get(draft, "sounds");
    Nodes kept = {0};
    for (size_t i = 0, count = node_count(list); i < count; i++) {
        g_autofree char *key = sound_key(moment_ms(node_at(list, i), tempo), node_at(list, i));
        if (!g_hash_table_remove(brought, key))
            ARRAY_PUSH(&kept, node_at(list, i));
    }
    draft_set(draft, "sounds", kept.count > 0 ? node_with_entries(list, &kept) : NULL);
    ARRAY_FREE(&kept);
}
