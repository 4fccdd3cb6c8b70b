#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "formats/skin/ini.h"
#include "fuzz/fuzz.h"

static void insist(bool promise)
{
    if (!promise)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes file = {g_malloc0(size + 1), size};
    memcpy(file.data, data, size);
    g_autofree SkinIni *ini = g_new(SkinIni, 1);
    Warnings warnings = {0};
    skin_ini_read(ini, file, &warnings);
    // What the layout divides by, and what is shown or printed.
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++) {
        const Mania *mania = &ini->by_lanes[lanes];
        insist(mania->hit_position >= 240 && mania->hit_position <= 480 && mania->light_fps >= 1);
        for (int lane = 0; lane < lanes; lane++)
            insist(mania->lanes[lane].width >= 5 && mania->lanes[lane].body_style >= 0);
    }
    insist(!ini->name || g_utf8_validate(ini->name, -1, NULL));
    ARRAY_EACH (warning, &warnings)
        insist(g_utf8_validate(warning->message, -1, NULL));
    warnings_free(&warnings);
    skin_ini_free(ini);
    bytes_free(&file);
    return 0;
}
