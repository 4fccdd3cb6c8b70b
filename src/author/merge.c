#include "author/merge.h"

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

static bool merge_list(const GString *base, const GString *ours, GString *theirs, const char *key)
{
    JsonSpan old_list = json_span_member(patch_root(base), key).value;
    JsonSpan new_list = json_span_member(patch_root(ours), key).value;
    g_autoptr(GHashTable) changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Merge merge = {.changes = changes};
    JsonEntry old = {0}, new = {0};
    while (json_span_next(old_list, &old)) {
        if (!json_span_next(new_list, &new))
            return false;
        if (same_text(old.value, new.value))
            continue;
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
    return merge_list(base, ours, theirs, "templates") && merge_list(base, ours, theirs, "notes");
}
