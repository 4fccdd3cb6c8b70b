// settings.c: the settings in memory.
#include <string.h>

#include "store/settings/table.h"

static void set_initial(Settings *settings, const SettingRow *row)
{
    void *field = setting_field(settings, row);
    if (row->kind == ROW_SWITCH)
        *(bool *)field = true;
    else if (row->kind == ROW_NUMBER)
        *(double *)field = row->initial;
    else
        *(int *)field = (int)row->initial;
}

void settings_init(Settings *settings)
{
    *settings = (Settings){.appearance = appearance_default()};
    EACH_SETTING_ROW (row)
        if (row->initial != 0)
            set_initial(settings, row);
    for (ScratchSides scratch = 0; scratch < SCRATCH_KINDS; scratch++)
        for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
            settings->bindings[scratch][lanes] = bindings_default((Layout){lanes, scratch});
}

bool settings_add_folder(Settings *settings, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *listed = folder_way_to(&settings->folders, absolute);
    if (listed)
        return false;
    ARRAY_PUSH(&settings->folders, g_steal_pointer(&absolute));
    return true;
}

void settings_remove_folder(Settings *settings, size_t index)
{
    char **folder = &settings->folders.items[index];
    g_free(*folder);
    memmove(folder, folder + 1, (--settings->folders.count - index) * sizeof *folder);
}

void settings_free(Settings *settings)
{
    paths_free(&settings->folders);
    g_clear_pointer(&settings->path, g_free);
    g_clear_pointer(&settings->saved, cJSON_Delete);
}
