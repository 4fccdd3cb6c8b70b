// file.c: loading and saving settings.json, which other copies of the game may be using too.
#include <glib.h>
#include <string.h>

#include "base/errand.h"
#include "base/json_syntax.h"
#include "base/text.h"
#include "store/settings/folders.h"
#include "store/settings/json.h"
#include "store/settings/migrations.h"

#define SETTINGS_BYTES_LIMIT (16 * MIB)

typedef enum {
    FILE_GOOD,
    FILE_BAD_VALUE,
    FILE_ABSENT,
    FILE_SET_ASIDE,
    FILE_UNTOUCHABLE, // A newer version's, or one that cannot be read or moved.
} FileState;

struct SettingsSave {
    const char *path; // This and `before` are the settings' own, which stay until the finish.
    const cJSON *before;
    cJSON *ours;
    Errand errand;
    bool saved;
    Error err;
};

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

// The file's own tree is edited, so that keys unknown here stay in it. An object is merged member
// by member.
static void merge(cJSON *file, const cJSON *before, const cJSON *ours)
{
    const cJSON *value;
    cJSON_ArrayForEach (value, before)
        if (!member(ours, value->string))
            cJSON_DeleteItemFromObjectCaseSensitive(file, value->string);
    cJSON_ArrayForEach (value, ours) {
        const char *key = value->string;
        const cJSON *old = member(before, key);
        if (cJSON_Compare(value, old, true))
            continue;
        cJSON *merged = NULL;
        if (strcmp(key, "folders") == 0) {
            merged = settings_merge_folders(file, old, value);
        } else if (cJSON_IsObject(value) && cJSON_IsObject(member(file, key))) {
            merged = cJSON_Duplicate(member(file, key), true);
            merge(merged, old, value);
        }
        put_member(file, key, merged ? merged : cJSON_Duplicate(value, true));
    }
}

// A line for each member of an object, and no more than that for a list.
static void print_value(GString *out, const cJSON *value, int indent)
{
    if (!cJSON_IsObject(value) || !value->child) {
        char *printed = cJSON_PrintUnformatted(value);
        g_string_append(out, printed);
        cJSON_free(printed);
        return;
    }
    const cJSON *inner;
    cJSON_ArrayForEach (inner, value) {
        g_string_append_printf(out, "%c\n%*s", inner == value->child ? '{' : ',', indent + 2, "");
        text_append_json(out, inner->string);
        g_string_append(out, ": ");
        print_value(out, inner, indent + 2);
    }
    g_string_append_printf(out, "\n%*s}", indent, "");
}

static bool write_tree(const char *path, const cJSON *tree, Error *err)
{
    g_autoptr(GString) out = g_string_new("");
    print_value(out, tree, 0);
    g_string_append_c(out, '\n');
    return file_write_atomic(path, out->str, out->len, err);
}

static bool write_merged(SettingsSave *save, Bytes text)
{
    cJSON *file = cJSON_Parse(json_skip_mark(text.data));
    int format = settings_migrate(file);
    g_autofree char *backup = g_strdup_printf("%s.version-%d", save->path, format);
    merge(file, save->before, save->ours);
    bool written = (format == SETTINGS_FORMAT ||
                    file_write_atomic(backup, text.data, text.size, &save->err)) &&
                   write_tree(save->path, file, &save->err);
    cJSON_Delete(file);
    return written;
}

// Hold the lock.
static bool write_changes(SettingsSave *save)
{
    Settings on_disk;
    settings_init(&on_disk);
    Bytes text = {0};
    FileState state = read_file(save->path, &on_disk, &text, &save->err);
    bool written = false;
    if (state == FILE_GOOD || state == FILE_BAD_VALUE) {
        written = write_merged(save, text);
    } else if (state != FILE_UNTOUCHABLE) {
        // Setting a file aside counts as a failure, so that the player is told.
        written = write_tree(save->path, save->ours, &save->err) && state == FILE_ABSENT;
    }
    bytes_free(&text);
    settings_free(&on_disk);
    return written;
}

static void run_save(void *data)
{
    SettingsSave *save = data;
    save->saved = !save->path || cJSON_Compare(save->ours, save->before, true);
    int lock;
    if (!save->saved && folder_lock(save->path, &lock, &save->err)) {
        save->saved = write_changes(save);
        folder_unlock(lock);
    }
}

SettingsSave *settings_save_start(const Settings *settings)
{
    SettingsSave *save = g_new0(SettingsSave, 1);
    save->path = settings->path;
    save->before = settings->saved;
    save->ours = settings_to_json(settings);
    errand_start(&save->errand, "settings", run_save, save);
    return save;
}

bool settings_save_is_over(const SettingsSave *save)
{
    return errand_is_done(&save->errand);
}

bool settings_save_finish(Settings *settings, SettingsSave *save, Error *err)
{
    errand_wait(&save->errand);
    bool saved = save->saved;
    cJSON_Delete(saved ? settings->saved : save->ours);
    if (saved)
        settings->saved = save->ours;
    else
        *err = save->err;
    g_free(save);
    return saved;
}
