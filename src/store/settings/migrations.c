#include "store/settings/migrations.h"

#include "store/settings.h"

static cJSON *object_in(cJSON *parent, const char *key)
{
    cJSON *object = cJSON_GetObjectItemCaseSensitive(parent, key);
    return object ? object : cJSON_AddObjectToObject(parent, key);
}

// What made no sense is moved as it is, for the reader to tell of.
static void move_codes(cJSON *file, int lanes, const char *slot, const char *kind)
{
    g_autofree char *key = g_strdup_printf("%s_%d", slot, lanes);
    cJSON *codes = cJSON_DetachItemFromObjectCaseSensitive(file, key);
    if (!codes || cJSON_IsNull(codes)) {
        cJSON_Delete(codes);
        return;
    }
    for (cJSON *code = cJSON_IsArray(codes) ? codes->child : NULL, *next; code; code = next) {
        next = code->next;
        if (!cJSON_IsNumber(code))
            continue;
        g_autofree char *text = g_strdup_printf("%s %g", kind, code->valuedouble);
        cJSON_ReplaceItemViaPointer(codes, code,
                                    cJSON_CreateString(code->valuedouble == -1 ? "" : text));
    }
    cJSON *layout = object_in(object_in(file, "layouts"), text_number(lanes).text);
    cJSON_DeleteItemFromObjectCaseSensitive(layout, slot);
    cJSON_AddItemToObject(layout, slot, codes);
}

static bool is_players_own(const cJSON *list, const Input *defaults, int lanes)
{
    bool differs = false;
    for (int lane = 0; lane < lanes; lane++)
        differs |= g_strcmp0(cJSON_GetStringValue(cJSON_GetArrayItem(list, lane)),
                             input_to_text(defaults[lane]).text) != 0;
    return differs && cJSON_GetArraySize(list) == lanes;
}

// Quaver's 4+1 and 7+1 were played as 5 and 8 lanes, with the scratch lane on the right. Whoever
// chose keys for those keeps them there.
static void keep_for_scratch(cJSON *file, int lanes, const char *name, Slot slot)
{
    cJSON *layouts = cJSON_GetObjectItemCaseSensitive(file, "layouts");
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(
        cJSON_GetObjectItemCaseSensitive(layouts, text_number(lanes).text), name);
    Bindings defaults = bindings_default((Layout){lanes, SCRATCH_NONE});
    if (!is_players_own(list, defaults.inputs[slot], lanes))
        return;
    cJSON_AddItemToObject(object_in(layouts, layout_name((Layout){lanes, SCRATCH_RIGHT}).text),
                          name, cJSON_Duplicate(list, true));
    if (!cJSON_HasObjectItem(file, "scratch_right"))
        cJSON_AddTrueToObject(file, "scratch_right");
}

// Format 1 had "keys_4": [7, 9, 13, 14] and "buttons_4": [13, 11, -1, 1].
static void bind_by_layout(cJSON *file)
{
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++) {
        move_codes(file, lanes, "keys", "key");
        move_codes(file, lanes, "buttons", "pad");
        if (lanes == 4 + 1 || lanes == 7 + 1) {
            keep_for_scratch(file, lanes, "keys", SLOT_KEY);
            keep_for_scratch(file, lanes, "buttons", SLOT_BUTTON);
        }
    }
}

// Each takes a file from format n to n + 1, from 1 on. A new key with a default needs none.
static void (*const MIGRATIONS[])(cJSON *file) = {bind_by_layout};
G_STATIC_ASSERT(G_N_ELEMENTS(MIGRATIONS) == SETTINGS_FORMAT - 1);

int settings_migrate(cJSON *file)
{
    const cJSON *stated = cJSON_GetObjectItemCaseSensitive(file, "format");
    int had = cJSON_IsNumber(stated) ? stated->valueint : 1;
    for (int format = had; format < SETTINGS_FORMAT; format++)
        MIGRATIONS[format - 1](file);
    cJSON *now = cJSON_CreateNumber(SETTINGS_FORMAT);
    if (stated)
        cJSON_ReplaceItemInObjectCaseSensitive(file, "format", now);
    else
        cJSON_AddItemToObject(file, "format", now);
    return had;
}
