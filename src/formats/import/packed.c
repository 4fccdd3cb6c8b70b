#include "formats/import/packed.h"

#include <glib.h>

typedef struct {
    const TreeEntries *members;
    const Format *format;
    Warnings broken;
} Set;

// macOS packs a "._name" of its own beside each file.
bool packed_is_clutter(const TreeEntry *member)
{
    return g_str_has_prefix(tree_name(member), "._");
}

static bool is_chart(const Set *set, const TreeEntry *member)
{
    return file_has_extension(tree_name(member), set->format->extension) &&
           !packed_is_clutter(member);
}

// By the sizes that the archive states, so that nothing is unpacked in vain.
static bool check_members(const Set *set, Error *err)
{
    size_t room = LIMIT_CHART_BYTES, count = 0, size = 0;
    ARRAY_EACH (member, set->members) {
        if (!is_chart(set, *member) || !tree_size(*member, &size, err))
            continue;
        if (size > room)
            return error_set(err, "%s: unpacks past the file size limit of %zu MiB of charts",
                             tree_name(*member), LIMIT_CHART_BYTES / MIB);
        room -= size;
        count++;
    }
    return count > 0 ? import_check_charts(count, err)
                     : error_set(err, "holds no %s file", set->format->extension);
}

// Fails only if the archive is too large.
static bool import_member(Set *set, TreeEntry *member, Import *import, Error *err)
{
    g_autofree char *name = tree_path(member);
    ReadResult result = import_file(set->format, member, import, err);
    if (result == READ_OK)
        ARRAY_LAST(&import->charts).member = g_steal_pointer(&name);
    else if (result == READ_BROKEN)
        warnings_add(&set->broken, "skipped-chart", NO_NOTE, "%s: %s", name, err->message);
    return import_within_limits(import, err);
}

static ReadResult import_members(Set *set, Import *import, Error *err)
{
    if (!check_members(set, err))
        return READ_BROKEN;
    ARRAY_EACH (member, set->members)
        if (is_chart(set, *member) && !import_member(set, *member, import, err))
            return READ_BROKEN;
    if (import->charts.count == 0) {
        bool has_broken = set->broken.count > 0;
        error_write(err, "%s",
                    has_broken ? set->broken.items->message
                               : "holds only charts for another game mode");
        return has_broken ? READ_BROKEN : READ_OTHER_MODE;
    }
    ARRAY_EACH (warning, &set->broken)
        warnings_add(&import->charts.items->warnings, warning->code, NO_NOTE,
                     "another chart in the archive was passed over: %s", warning->message);
    return READ_OK;
}

ReadResult import_packed(const Format *format, TreeEntry *archive, Import *import, Error *err)
{
    TreeEntry *top = tree_open_zip(archive, err);
    if (!top)
        return READ_BROKEN;
    Set set = {tree_members(top), format, {0}};
    ReadResult result = import_members(&set, import, err);
    warnings_free(&set.broken);
    tree_close(top);
    return result;
}
