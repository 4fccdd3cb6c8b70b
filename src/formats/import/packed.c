#include "formats/import/packed.h"

#include <glib.h>
#include <string.h>

#include "formats/archive.h"

typedef struct {
    Archive *archive;
    Importer *importer;
    const char *extension;
    Warnings broken;
} Pack;

// macOS packs a "._name" of its own beside each file.
static bool is_chart(const Pack *pack, const char *name)
{
    const char *slash = strrchr(name, '/');
    return file_has_extension(name, pack->extension) &&
           !g_str_has_prefix(slash ? slash + 1 : name, "._");
}

// By the sizes that the archive states, so that nothing is unpacked in vain.
static bool check_members(const Pack *pack, Error *err)
{
    size_t room = LIMIT_CHART_BYTES, count = 0;
    for (size_t i = 0; i < archive_count(pack->archive); i++) {
        g_autofree char *name = archive_name(pack->archive, i);
        if (!is_chart(pack, name))
            continue;
        size_t size = archive_size(pack->archive, i);
        if (size > room)
            return error_set(err, "%s: unpacks past the file size limit of %zu MiB of charts", name,
                             LIMIT_CHART_BYTES / MIB);
        room -= size;
        count++;
    }
    return count > 0 ? import_check_charts(count, err)
                     : error_set(err, "holds no %s file", pack->extension);
}

// Fails only if the archive itself is damaged or too large.
static bool import_member(Pack *pack, size_t index, Import *import, Error *err)
{
    g_autofree char *name = archive_name(pack->archive, index);
    if (!is_chart(pack, name))
        return true;
    Bytes text;
    if (!archive_read(pack->archive, index, LIMIT_CHART_BYTES, &text, err))
        return error_prefix(err, "%s", name);
    ReadResult result = import_text(pack->importer, text, import, err);
    bytes_free(&text);
    if (result == READ_OK)
        ARRAY_LAST(&import->charts).member = g_steal_pointer(&name);
    else if (result == READ_BROKEN)
        warnings_add(&pack->broken, "skipped-chart", NO_NOTE, "%s: %s", name, err->message);
    return import_within_limits(import, err);
}

static ReadResult import_members(Pack *pack, Import *import, Error *err)
{
    if (!check_members(pack, err))
        return READ_BROKEN;
    for (size_t i = 0; i < archive_count(pack->archive); i++)
        if (!import_member(pack, i, import, err))
            return READ_BROKEN;
    if (import->charts.count == 0) {
        bool has_broken = pack->broken.count > 0;
        error_write(err, "%s",
                    has_broken ? pack->broken.items->message
                               : "holds only charts for another game mode");
        return has_broken ? READ_BROKEN : READ_OTHER_MODE;
    }
    ARRAY_EACH (warning, &pack->broken)
        warnings_add(&import->charts.items->warnings, warning->code, NO_NOTE,
                     "another chart in the archive was passed over: %s", warning->message);
    return READ_OK;
}

ReadResult import_packed(Importer *importer, const char *extension, Import *import, Error *err)
{
    Pack pack = {archive_open(import->path, err), importer, extension, {0}};
    if (!pack.archive)
        return READ_BROKEN;
    ReadResult result = import_members(&pack, import, err);
    warnings_free(&pack.broken);
    archive_close(pack.archive);
    return result;
}
