#include "store/settings/json.h"

#include <string.h>

#include "base/json_syntax.h"
#include "store/settings/folders.h"
#include "store/settings/migrations.h"
#include "store/settings/table.h"

#define MOST_FAULTS_TOLD 3

typedef struct {
    GString *told;
    size_t count;
} Faults;

// Lets reading go on after a bad value, so that one slip does not cost all the other settings.
static void forgive(JsonFile *file, Faults *faults)
{
    if (file->failed && faults->count++ < MOST_FAULTS_TOLD)
        g_string_append_printf(faults->told, "%s%s", faults->count > 1 ? ". " : "",
                               file->err->message);
    file->failed = false;
}

// In any letter case, since the settings screen shows "Arrows" for "arrows".
static int read_choice(const SettingRow *row, Json value, int fallback)
{
    const char *text = cJSON_GetStringValue(value.node), *names[MOST_CHOICES];
    for (int i = 0; i < row->choice_count; i++) {
        names[i] = row->choices[i].name;
        if (text && g_ascii_strcasecmp(text, names[i]) == 0)
            return i;
    }
    return json_choice(value, names, row->choice_count, fallback);
}

static double read_number(const SettingRow *row, Json value, double fallback)
{
    double number = json_number(value, fallback);
    if (number < row->least || number > row->most)
        json_fail(&value, "must be from %g to %g", row->least, row->most);
    return CLAMP(number, row->least, row->most);
}

static void read_text(const SettingRow *row, Json value, char *field)
{
    const char *text = json_string(value, "");
    g_autofree char *path = row->kind == ROW_PATH && *text ? settings_read_path(value) : NULL;
    if (strlen(path ? path : text) >= row->size)
        json_fail(&value, "is over the limit of %zu bytes", row->size - 1);
    if (!value.file->failed)
        g_strlcpy(field, path ? path : text, row->size);
}

static void read_row(Settings *settings, const SettingRow *row, Json value)
{
    void *field = setting_field(settings, row);
    switch (row->kind) {
    case ROW_SWITCH:
        *(bool *)field = json_bool(value, *(bool *)field);
        break;
    case ROW_NUMBER:
        *(double *)field = read_number(row, value, *(double *)field);
        break;
    case ROW_INTEGER:
        *(int *)field = json_integer(value, (int)row->least, (int)row->most, *(int *)field);
        break;
    case ROW_CHOICE:
        *(int *)field = read_choice(row, value, *(int *)field);
        break;
    case ROW_TEXT:
    case ROW_PATH:
        read_text(row, value, field);
        break;
    default:
        row->read(settings, value);
    }
}

// Keys that begin with x_ belong to other tools.
static bool is_known(const char *key)
{
    EACH_SETTING_ROW (row)
        if (g_strcmp0(row->key, key) == 0)
            return true;
    return strcmp(key, "format") == 0 || g_str_has_prefix(key, "x_");
}

static bool read_members(Settings *settings, const Json *root)
{
    g_autoptr(GString) told = g_string_new("");
    Faults faults = {.told = told};
    EACH_SETTING_ROW (row) {
        Json value = row->key ? json_get(root, row->key) : (Json){0};
        if (value.node && !root->file->failed)
            read_row(settings, row, value);
        forgive(root->file, &faults);
    }
    settings->buffer_frames = 1 << (g_bit_storage((gulong)settings->buffer_frames) - 1);
    if (settings->frame_cap > 0)
        settings->frame_cap = MAX(settings->frame_cap, FRAME_CAP_MIN);

    const cJSON *member;
    cJSON_ArrayForEach (member, root->node) {
        if (!is_known(member->string))
            json_fail(&(Json){root->file, root, member->string, 0, member}, "is not a setting");
        forgive(root->file, &faults);
    }
    if (faults.count > MOST_FAULTS_TOLD)
        g_string_append_printf(told, ". There are %zu more", faults.count - MOST_FAULTS_TOLD);
    return faults.count == 0 || error_set(root->file->err, "%s", told->str);
}

SettingsOutcome settings_from_json(Settings *settings, const char *text, size_t size, Error *err)
{
    JsonFile file;
    Json root = json_open(&file, text, size, err);
    if (!root.node)
        json_fail_kind(&root, "an object");
    int format = json_integer(json_get(&root, "format"), 1, INT_MAX, 1);
    SettingsOutcome outcome = SETTINGS_DAMAGED;
    if (format > SETTINGS_FORMAT) {
        error_write(err, "is from a newer Notefall (format %d; this one knows %d)", format,
                    SETTINGS_FORMAT);
        outcome = SETTINGS_NEWER;
    } else if (!file.failed) {
        cJSON *tree = cJSON_Parse(json_skip_mark(text));
        settings_migrate(tree);
        root.node = tree;
        outcome = read_members(settings, &root) ? SETTINGS_READ : SETTINGS_PARTLY_READ;
        cJSON_Delete(tree);
    }
    json_close(&file);
    return outcome;
}

// One byte that is not UTF-8 would make the whole file unreadable.
static cJSON *write_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return cJSON_CreateString(valid);
}

static cJSON *write_row(const Settings *settings, const SettingRow *row)
{
    const void *field = (const char *)settings + row->offset;
    switch (row->kind) {
    case ROW_SWITCH:
        return cJSON_CreateBool(*(const bool *)field);
    case ROW_NUMBER: // A value reached in steps can end a hair outside its range.
        return cJSON_CreateNumber(CLAMP(*(const double *)field, row->least, row->most));
    case ROW_INTEGER:
        return cJSON_CreateNumber(CLAMP(*(const int *)field, row->least, row->most));
    case ROW_CHOICE:
        return cJSON_CreateString(row->choices[*(const int *)field].name);
    case ROW_TEXT:
        return write_text(field);
    case ROW_PATH:
        return settings_write_path(field);
    default:
        return row->write(settings);
    }
}

cJSON *settings_to_json(const Settings *settings)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", SETTINGS_FORMAT);
    EACH_SETTING_ROW (row)
        if (row->key)
            cJSON_AddItemToObject(root, row->key, write_row(settings, row));
    return root;
}
