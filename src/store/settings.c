#include "store/settings.h"

#include <glib.h>
#include <string.h>

#include "base/json_syntax.h"
#include "base/text.h"
#include "store/settings/folders.h"
#include "store/settings/json.h"
#include "store/settings/table.h"

#define SETTINGS_BYTES_LIMIT (16 * MIB)

typedef enum {
    FILE_GOOD,
    FILE_BAD_VALUE,
    FILE_ABSENT,
    FILE_SET_ASIDE,
    FILE_UNTOUCHABLE, // A newer version's, or one that cannot be read or moved.
} FileState;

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
    *settings = (Settings){.appearance = APPEARANCE_DEFAULT};
    EACH_SETTING_ROW (row)
        if (row->initial != 0)
            set_initial(settings, row);
    for (int lanes = 0; lanes <= LIMIT_LANES; lanes++)
        settings->bindings[lanes] = bindings_default(lanes);
}

// Hold the lock, since a damaged file is set aside.
static FileState read_file(const char *path, Settings *settings, Bytes *text, Error *err)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return FILE_ABSENT;
    if (!file_read(path, SETTINGS_BYTES_LIMIT, text, err))
        return FILE_UNTOUCHABLE;
    SettingsOutcome outcome = settings_from_json(settings, text->data, text->size, err);
    if (outcome == SETTINGS_READ)
        return FILE_GOOD;
    error_write_prefix(err, "%s", path);
    if (outcome == SETTINGS_PARTLY_READ)
        return FILE_BAD_VALUE;
    return outcome == SETTINGS_DAMAGED && folder_set_aside(path, err) ? FILE_SET_ASIDE
                                                                      : FILE_UNTOUCHABLE;
}

bool settings_load(Settings *settings, const char *user_folder, Error *notice)
{
    settings_init(settings);
    g_autofree char *path = g_build_filename(user_folder, "settings.json", NULL);
    FileState state = FILE_UNTOUCHABLE;
    int lock;
    if (folder_lock(path, &lock, notice)) {
        Bytes text = {0};
        state = read_file(path, settings, &text, notice);
        bytes_free(&text);
        folder_unlock(lock);
    }
    if (state == FILE_UNTOUCHABLE) {
        Error cause = *notice;
        return error_set(notice, "%s. It is left as it is, and settings will not be saved",
                         cause.message);
    }
    settings->path = g_steal_pointer(&path);
    settings->saved = settings_to_json(settings);
    return state == FILE_GOOD || state == FILE_ABSENT;
}

static cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

// A key that is given twice is not read, so the new value must be its only one.
static void put_member(cJSON *object, const char *key, cJSON *value)
{
    cJSON *first = member(object, key);
    if (!first) {
        cJSON_AddItemToObject(object, key, value);
        return;
    }
    for (cJSON *later = first->next, *next; later; later = next) {
        next = later->next;
        if (strcmp(later->string, key) == 0)
            cJSON_Delete(cJSON_DetachItemViaPointer(object, later));
    }
    cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
}

// The file's own tree is edited, so that keys unknown here stay in it.
static cJSON *merge(const char *text, const cJSON *before, const cJSON *ours)
{
    cJSON *file = cJSON_Parse(json_skip_mark(text));
    const cJSON *value;
    cJSON_ArrayForEach (value, ours) {
        const char *key = value->string;
        if (cJSON_Compare(value, member(before, key), true))
            continue;
        put_member(file, key,
                   strcmp(key, "folders") == 0
                       ? settings_merge_folders(file, member(before, key), value)
                       : cJSON_Duplicate(value, true));
    }
    return file;
}

static bool write_tree(const char *path, const cJSON *tree, Error *err)
{
    g_autoptr(GString) out = g_string_new("{");
    const cJSON *value;
    cJSON_ArrayForEach (value, tree) {
        g_string_append(out, value == tree->child ? "\n  " : ",\n  ");
        text_append_json(out, value->string);
        char *printed = cJSON_PrintUnformatted(value);
        g_string_append_printf(out, ": %s", printed);
        cJSON_free(printed);
    }
    g_string_append(out, "\n}\n");
    return file_write_atomic(path, out->str, out->len, err);
}

// Hold the lock.
static bool write_changes(const Settings *settings, const cJSON *ours, Error *err)
{
    Settings on_disk;
    settings_init(&on_disk);
    Bytes text = {0};
    FileState state = read_file(settings->path, &on_disk, &text, err);
    bool written = false;
    if (state == FILE_GOOD || state == FILE_BAD_VALUE) {
        cJSON *merged = merge(text.data, settings->saved, ours);
        written = write_tree(settings->path, merged, err);
        cJSON_Delete(merged);
    } else if (state != FILE_UNTOUCHABLE) {
        // Setting a file aside counts as a failure, so that the player is told.
        written = write_tree(settings->path, ours, err) && state == FILE_ABSENT;
    }
    bytes_free(&text);
    settings_free(&on_disk);
    return written;
}

bool settings_save(Settings *settings, Error *err)
{
    if (!settings->path)
        return true;
    cJSON *ours = settings_to_json(settings);
    bool saved = cJSON_Compare(ours, settings->saved, true);
    int lock;
    if (!saved && folder_lock(settings->path, &lock, err)) {
        saved = write_changes(settings, ours, err);
        folder_unlock(lock);
    }
    cJSON_Delete(saved ? settings->saved : ours);
    if (saved)
        settings->saved = ours;
    return saved;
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
