#include "author/edit/clipboard.h"

#include <string.h>

#include "author/edit/note_list.h"
#include "formats/native.h"

char *clipboard_copy(const Draft *draft, const Selection *notes)
{
    static const char *const NEEDED[] = {"format",  "lanes",     "first_beat_ms", "bpm",
                                         "samples", "templates", "scrolls"};
    Node *chart = node_make(draft->pool, "{}"), *list = draft_get(draft, "notes");
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDED); i++)
        chart = node_with(chart, NEEDED[i], draft_get(draft, NEEDED[i]));
    Nodes copied = {0};
    ARRAY_EACH (index, notes)
        ARRAY_PUSH(&copied, node_at(list, *index));
    chart = node_with(chart, "notes", node_with_entries(list, &copied));
    ARRAY_FREE(&copied);
    return g_string_free(node_file_text(chart), false);
}

// The entry of the draft's list that has the other's name, or with no name is the same; or one past
// the last.
static size_t counterpart(const Draft *draft, const char *key, Node *entry)
{
    Node *list = draft_get(draft, key), *name = node_get(entry, "name");
    size_t index = 0;
    while (index < node_count(list) &&
           !(name ? node_same(name, node_get(node_at(list, index), "name"))
                  : node_same(entry, node_at(list, index))))
        index++;
    return index;
}

static Node *with_template_brought(Draft *draft, Node *source, Node *end, int32_t index)
{
    if (index == NO_TEMPLATE || !node_get(end, "template"))
        return end;
    Node *template = node_at(node_get(source, "templates"), (size_t)index);
    size_t own = counterpart(draft, "templates", template);
    if (own == node_count(draft_get(draft, "templates")))
        draft_append(draft, "templates", template);
    return node_with(end, "template", note_reference(draft, "templates", own));
}

// A scroll is bound to its song's times, so one that is missing gives way to the first.
static Node *with_scroll_found(Draft *draft, Node *source, Node *note, int32_t index)
{
    if (!node_get(note, "scroll"))
        return note;
    Node *scroll = node_at(node_get(source, "scrolls"), (size_t)MAX(index, 0));
    size_t own = counterpart(draft, "scrolls", scroll);
    bool found = own < node_count(draft_get(draft, "scrolls"));
    return node_with(note, "scroll", note_reference(draft, "scrolls", found ? own : 0));
}

static void paste(Draft *draft, Node *source, const Chart *read, double ms)
{
    const Tempo *tempo = &draft->chart->tempo;
    Node *list = node_get(source, "notes");
    MomentShift shift = {&read->tempo, tempo,
                         moment_as_beat(moment_new(draft->pool, tempo, ms), tempo) -
                             moment_as_beat(node_at(list, read->time_order[0]), &read->tempo)};
    bool same_samples = node_same(node_get(source, "samples"), draft_get(draft, "samples"));
    Nodes notes = node_entries(list);
    for (size_t i = 0; i < notes.count; i++) {
        const Note *as_read = &read->notes.items[i];
        Node *note = note_shifted(draft->pool, notes.items[i], shift, true);
        note = with_template_brought(draft, source, note, as_read->head.template_index);
        if (as_read->has_tail)
            note = node_with(note, "tail",
                             with_template_brought(draft, source, node_get(note, "tail"),
                                                   as_read->tail.template_index));
        note = with_scroll_found(draft, source, note, as_read->scroll_index);
        notes.items[i] = same_samples ? note : node_with(note, "sound", NULL);
    }
    note_list_add(draft, &notes);
    ARRAY_FREE(&notes);
}

bool clipboard_paste(Draft *draft, const char *text, double ms, Error *err)
{
    Chart read;
    if (!native_read(text, strlen(text), &read, err))
        return error_set(err, "the clipboard holds no notes");
    int lanes = 0;
    ARRAY_EACH (note, &read.notes)
        lanes = MAX(lanes, note->lane + 1);
    bool fits = lanes > 0 && lanes <= draft->chart->lanes;
    if (fits)
        paste(draft, node_parse(draft->pool, text, strlen(text)), &read, ms);
    else if (lanes == 0)
        error_write(err, "the clipboard holds no notes");
    else
        error_write(err, "the notes need %d lanes, and this chart has %d", lanes,
                    draft->chart->lanes);
    chart_free(&read);
    return fits;
}
