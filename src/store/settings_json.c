#include "store/settings_json.h"

#include <string.h>

#include "base/json.h"
#include "base/text.h"
#include "play/rules.h"

#define SCANCODE_MAX 511
#define BUTTON_MAX 127

typedef enum { FIELD_NUMBER, FIELD_INTEGER, FIELD_SWITCH, FIELD_CHOICE } FieldKind;

typedef struct {
    const char *key;
    size_t offset;
    FieldKind kind;
    double least, most;
    const char *const *names; // Of a choice, which is held in an enum.
} Field;

static const char *const SKINS[SKIN_COUNT] = {"bars", "circles", "arrows"};
static const char *const COLOURINGS[COLOURING_COUNT] = {"lane", "beat"};
static const char *const SORTS[SORT_COUNT] = {"title", "artist", "difficulty", "length",
                                              "bpm",   "newest", "played"};

// clang-format off
#define OWN(name) #name, offsetof(Settings, name)
#define LOOK(name) #name, offsetof(Settings, appearance.name)
// clang-format on
#define NUMBER(least, most) FIELD_NUMBER, least, most, NULL
#define INTEGER(least, most) FIELD_INTEGER, least, most, NULL
#define SWITCH FIELD_SWITCH, 0, 1, NULL
#define CHOICE(names) FIELD_CHOICE, 0, G_N_ELEMENTS(names), names

static const Field FIELDS[] = {
    {OWN(speed), NUMBER(SPEED_MIN, SPEED_MAX)},
    {OWN(audio_offset_ms), NUMBER(-OFFSET_MAX_MS, OFFSET_MAX_MS)},
    {OWN(visual_offset_ms), NUMBER(-OFFSET_MAX_MS, OFFSET_MAX_MS)},
    {OWN(master_volume), NUMBER(0, 1)},
    {OWN(music_volume), NUMBER(0, 1)},
    {OWN(effects_volume), NUMBER(0, 1)},
    {OWN(buffer_frames), INTEGER(256, 2048)},
    {OWN(keep_pitch), SWITCH},
    {OWN(frame_cap), INTEGER(0, FRAME_CAP_MAX)},
    {OWN(vsync), SWITCH},
    {OWN(fullscreen), SWITCH},
    {LOOK(upscroll), SWITCH},
    {LOOK(lane_width), NUMBER(0.5, 1.5)},
    {LOOK(hit_position), NUMBER(0.08, 0.4)},
    {LOOK(lane_cover), NUMBER(0, 0.8)},
    {LOOK(skin), CHOICE(SKINS)},
    {LOOK(colouring), CHOICE(COLOURINGS)},
    {LOOK(colour_blind_safe), SWITCH},
    {LOOK(background_dim), NUMBER(0, 1)},
    {LOOK(tilt_degrees), NUMBER(0, 50)},
    {LOOK(reduce_motion), SWITCH},
    {OWN(sort), CHOICE(SORTS)},
};

static ShortText bindings_key(const char *kind, int lanes)
{
    ShortText key;
    g_snprintf(key.text, sizeof key.text, "%s_%d", kind, lanes);
    return key;
}

// Lets reading go on after a bad value, so that one slip does not cost all the other settings.
static bool forgive(const Json *root, bool *all_read)
{
    bool failed = root->file->failed;
    root->file->failed = false;
    *all_read &= !failed;
    return failed;
}

// In any letter case, since the settings screen shows "Arrows" for "arrows".
static int read_choice(const Field *field, Json value, int fallback)
{
    const char *text = cJSON_GetStringValue(value.node);
    for (int i = 0; text && i < (int)field->most; i++)
        if (g_ascii_strcasecmp(text, field->names[i]) == 0)
            return i;
    return json_choice(value, field->names, (int)field->most, fallback);
}

static void read_field(Settings *settings, const Field *field, Json value)
{
    void *place = (char *)settings + field->offset;
    switch (field->kind) {
    case FIELD_NUMBER: {
        double number = json_number(value, *(double *)place);
        if (number < field->least || number > field->most)
            json_fail(&value, "must be from %g to %g", field->least, field->most);
        *(double *)place = CLAMP(number, field->least, field->most);
        break;
    }
    case FIELD_INTEGER:
        *(int *)place = json_integer(value, (int)field->least, (int)field->most, *(int *)place);
        break;
    case FIELD_SWITCH:
        *(bool *)place = json_bool(value, *(bool *)place);
        break;
    case FIELD_CHOICE:
        *(int *)place = read_choice(field, value, *(int *)place);
        break;
    }
}

static void read_codes(Json list, int lanes, int most, int codes[LIMIT_LANES])
{
    if (!list.node)
        return;
    if (json_count(&list) != (size_t)lanes)
        json_fail(&list, "must be a list of %d numbers", lanes);
    int read[LIMIT_LANES];
    for (int lane = 0; lane < lanes; lane++) {
        read[lane] = json_integer(json_at(&list, (size_t)lane), UNBOUND, most, UNBOUND);
        if (bindings_lane_of(read, lane, read[lane]) != UNBOUND)
            json_fail(&list, "gives %d to two lanes", read[lane]);
    }
    if (!list.file->failed)
        memcpy(codes, read, (size_t)lanes * sizeof *read);
}

char *settings_folder_path(const char *text)
{
    g_autofree char *path =
        g_str_has_prefix(text, "file://") ? g_filename_from_uri(text, NULL, NULL)
        : g_str_has_prefix(text, "~/")    ? g_build_filename(g_get_home_dir(), text + 2, NULL)
                                          : g_strdup(text);
    return path && g_path_is_absolute(path) ? g_canonicalize_filename(path, NULL) : NULL;
}

static void read_folder(Settings *settings, Json value)
{
    char *path = settings_folder_path(json_string(value, ""));
    if (path)
        ARRAY_PUSH(&settings->folders, path);
    else
        json_fail(&value, "must be a whole path, beginning with / or ~/");
}

static bool read_members(Settings *settings, const Json *root)
{
    bool all_read = true;
    for (const Field *field = FIELDS; field < FIELDS + G_N_ELEMENTS(FIELDS); field++) {
        read_field(settings, field, json_get(root, field->key));
        forgive(root, &all_read);
    }
    settings->buffer_frames = 1 << (g_bit_storage((gulong)settings->buffer_frames) - 1);
    if (settings->frame_cap > 0)
        settings->frame_cap = MAX(settings->frame_cap, FRAME_CAP_MIN);
    g_strlcpy(settings->last_chart, json_string(json_get(root, "last_chart"), ""),
              sizeof settings->last_chart);
    forgive(root, &all_read);

    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++) {
        Bindings *bindings = &settings->bindings[lanes];
        ShortText keys = bindings_key("keys", lanes), buttons = bindings_key("buttons", lanes);
        read_codes(json_get(root, keys.text), lanes, SCANCODE_MAX, bindings->keys);
        forgive(root, &all_read);
        read_codes(json_get(root, buttons.text), lanes, BUTTON_MAX, bindings->buttons);
        forgive(root, &all_read);
    }
    Json folders = json_get(root, "folders");
    JSON_EACH (folder, &folders) {
        read_folder(settings, folder);
        forgive(root, &all_read);
    }
    forgive(root, &all_read);
    return all_read;
}

SettingsOutcome settings_from_json(Settings *settings, const char *text, size_t size, Error *err)
{
    JsonFile file;
    Json root = json_open(&file, text, size, err);
    if (!root.node)
        json_fail_kind(&root, "an object");
    int format = json_integer(json_get(&root, "format"), 1, INT_MAX, SETTINGS_FORMAT);
    SettingsOutcome outcome = SETTINGS_DAMAGED;
    if (format > SETTINGS_FORMAT) {
        error_write(err, "is from a newer Notefall (format %d; this one knows %d)", format,
                    SETTINGS_FORMAT);
        outcome = SETTINGS_NEWER;
    } else if (!file.failed) {
        outcome = read_members(settings, &root) ? SETTINGS_READ : SETTINGS_PARTLY_READ;
    }
    json_close(&file);
    return outcome;
}

static cJSON *field_to_json(const Settings *settings, const Field *field)
{
    const void *place = (const char *)settings + field->offset;
    switch (field->kind) {
    case FIELD_NUMBER: // A value reached in steps can end a hair outside its range.
        return cJSON_CreateNumber(CLAMP(*(const double *)place, field->least, field->most));
    case FIELD_INTEGER:
        return cJSON_CreateNumber(*(const int *)place);
    case FIELD_SWITCH:
        return cJSON_CreateBool(*(const bool *)place);
    default:
        return cJSON_CreateString(field->names[*(const int *)place]);
    }
}

cJSON *settings_to_json(const Settings *settings)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", SETTINGS_FORMAT);
    cJSON *folders = cJSON_AddArrayToObject(root, "folders");
    ARRAY_EACH (path, &settings->folders) {
        // JSON cannot hold a name that is not UTF-8, but its URI is ASCII.
        g_autofree char *uri =
            g_utf8_validate(*path, -1, NULL) ? NULL : g_filename_to_uri(*path, NULL, NULL);
        cJSON_AddItemToArray(folders, cJSON_CreateString(uri ? uri : *path));
    }
    for (const Field *field = FIELDS; field < FIELDS + G_N_ELEMENTS(FIELDS); field++)
        cJSON_AddItemToObject(root, field->key, field_to_json(settings, field));
    cJSON_AddStringToObject(root, "last_chart", settings->last_chart);
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        cJSON_AddItemToObject(root, bindings_key("keys", lanes).text,
                              cJSON_CreateIntArray(settings->bindings[lanes].keys, lanes));
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        cJSON_AddItemToObject(root, bindings_key("buttons", lanes).text,
                              cJSON_CreateIntArray(settings->bindings[lanes].buttons, lanes));
    return root;
}
