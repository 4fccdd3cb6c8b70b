#include "author/merge.h"

#include <stdlib.h>
#include <string.h>

#include "author/patch.h"

typedef struct {
    GHashTable *changes; // From an element's old text to its new; to NULL once it has been used.
    size_t pending;
    bool ambiguous;
} Merge;

static bool same_text(JsonSpan a, JsonSpan b)
{
    return json_span_size(a) == json_span_size(b) &&
           memcmp(a.start, b.start, json_span_size(a)) == 0;
}

static void apply_change(GString *element, G_GNUC_UNUSED size_t index, void *context)
{
    Merge *merge = context;
    void *changed = NULL;
    if (!g_hash_table_lookup_extended(merge->changes, element->str, NULL, &changed))
        return;
    if (!changed) {
        merge->ambiguous = true;
        return;
    }
    char *old = g_strdup(element->str);
    g_string_assign(element, changed);
    g_hash_table_insert(merge->changes, old, NULL);
    merge->pending--;
}

static JsonSpan list_in(const GString *text, const char *key)
{
    return json_span_member(patch_root(text), key).value;
}

// An index past this many may now mean another template.
static size_t templates_in_place(const GString *base, const GString *theirs)
{
    JsonSpan old_list = list_in(base, "templates"), new_list = list_in(theirs, "templates");
    JsonEntry old = {0}, new = {0};
    size_t count = 0;
    while (json_span_next(old_list, &old) && json_span_next(new_list, &new) &&
           same_text(old.value, new.value))
        count++;
    return count;
}

static bool uses_moved_template(JsonSpan element, size_t in_place)
{
    const char *template = json_span_member(element, "template").value.start;
    return template && g_ascii_isdigit(*template) && strtoul(template, NULL, 10) >= in_place;
}

static bool merge_list(const GString *base, const GString *ours, GString *theirs, const char *key,
                       size_t in_place)
{
    JsonSpan old_list = list_in(base, key), new_list = list_in(ours, key);
    g_autoptr(GHashTable) changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Merge merge = {.changes = changes};
    JsonEntry old = {0}, new = {0};
    while (json_span_next(old_list, &old)) {
        if (!json_span_next(new_list, &new))
            return false;
        if (same_text(old.value, new.value))
            continue;
        if (uses_moved_template(new.value, in_place))
            return false;
        g_hash_table_insert(changes, patch_text(old.value), patch_text(new.value));
        merge.pending++;
    }
    if (merge.pending > 0)
        patch_each(theirs, key, apply_change, &merge);
    while (json_span_next(new_list, &new)) {
        g_autofree char *added = patch_text(new.value);
        patch_append(theirs, key, added);
    }
    return merge.pending == 0 && !merge.ambiguous;
}

bool merge_edits(const GString *base, const GString *ours, GString *theirs)
{
    size_t in_place = templates_in_place(base, theirs);
    return merge_list(base, ours, theirs, "templates", in_place) &&
           merge_list(base, ours, theirs, "notes", in_place);
}
