#include "store/settings/folders.h"

#include <string.h>

static char *path_of(const cJSON *node)
{
    const char *text = cJSON_GetStringValue(node);
    if (!text)
        return NULL;
    g_autofree char *path =
        g_str_has_prefix(text, "file://") ? g_filename_from_uri(text, NULL, NULL)
        : g_str_has_prefix(text, "~/")    ? g_build_filename(g_get_home_dir(), text + 2, NULL)
                                          : g_strdup(text);
    return path && g_path_is_absolute(path) ? g_canonicalize_filename(path, NULL) : NULL;
}

char *settings_read_path(Json value)
{
    char *path = path_of(value.node);
    if (!path)
        json_fail_kind(&value, "a whole path, beginning with / or ~/");
    return path;
}

cJSON *settings_write_path(const char *path)
{
    // JSON cannot hold a name that is not UTF-8, but its URI is ASCII.
    g_autofree char *uri =
        g_utf8_validate(path, -1, NULL) ? NULL : g_filename_to_uri(path, NULL, NULL);
    return cJSON_CreateString(uri ? uri : path);
}

// The tree is walked directly, since JSON_EACH would stop at the first bad entry.
void settings_read_folders(Settings *settings, Json value)
{
    if (!cJSON_IsArray(value.node)) {
        json_fail_kind(&value, "a list");
        return;
    }
    Json folder = {.file = value.file, .parent = &value};
    cJSON_ArrayForEach (folder.node, value.node) {
        char *path = settings_read_path(folder);
        if (path)
            ARRAY_PUSH(&settings->folders, path);
        folder.index++;
    }
}

cJSON *settings_write_folders(const Settings *settings)
{
    cJSON *folders = cJSON_CreateArray();
    ARRAY_EACH (path, &settings->folders)
        cJSON_AddItemToArray(folders, settings_write_path(*path));
    return folders;
}

static GHashTable *paths_in(const cJSON *list)
{
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        char *path = path_of(item);
        if (path)
            g_hash_table_add(paths, path);
    }
    return paths;
}

static bool is_among(GHashTable *paths, const cJSON *folder)
{
    g_autofree char *path = path_of(folder);
    return path && g_hash_table_contains(paths, path);
}

// Every folder that the file names, as it was typed, whether or not it could be read.
static cJSON *typed_folders(const cJSON *file)
{
    cJSON *folders = cJSON_CreateArray();
    const cJSON *value, *folder;
    cJSON_ArrayForEach (value, file) {
        if (strcmp(value->string, "folders") != 0)
            continue;
        if (cJSON_IsString(value))
            cJSON_AddItemToArray(folders, cJSON_Duplicate(value, true));
        cJSON_ArrayForEach (folder, value)
            cJSON_AddItemToArray(folders, cJSON_Duplicate(folder, true));
    }
    return folders;
}

cJSON *settings_merge_folders(const cJSON *file, const cJSON *before, const cJSON *ours)
{
    cJSON *theirs = typed_folders(file), *merged = cJSON_CreateArray();
    g_autoptr(GHashTable) had = paths_in(before);
    g_autoptr(GHashTable) have = paths_in(ours);
    g_autoptr(GHashTable) listed = paths_in(theirs);
    const cJSON *folder;
    cJSON_ArrayForEach (folder, theirs)
        if (is_among(have, folder) || !is_among(had, folder))
            cJSON_AddItemToArray(merged, cJSON_Duplicate(folder, true));
    cJSON_ArrayForEach (folder, ours)
        if (!is_among(had, folder) && !is_among(listed, folder))
            cJSON_AddItemToArray(merged, cJSON_Duplicate(folder, true));
    cJSON_Delete(theirs);
    return merged;
}
