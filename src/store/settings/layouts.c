#include "store/settings/layouts.h"

#include <string.h>

#include "store/settings/members.h"

static const char *const SLOT_KEYS[SLOT_COUNT] = {"keys", "second_keys", "buttons",
                                                  "second_buttons"};

// Steps through every layout, from a zeroed one.
static bool next_layout(Layout *layout)
{
    if (++layout->lanes > LIMIT_LANES) {
        layout->scratch++;
        layout->lanes = layout_scratch_count(*layout);
    }
    return layout->scratch < SCRATCH_KINDS;
}

static void read_slot(Json list, int lanes, Input inputs[LIMIT_LANES])
{
    if (json_count(&list) != (size_t)lanes)
        json_fail(&list, "must be a list of %d", lanes);
    Input read[LIMIT_LANES] = {0};
    JSON_EACH (entry, &list) {
        Input *input = &read[entry.index];
        if (!input_from_text(json_string(entry, ""), input))
            json_fail_kind(&entry, "a key or button, such as \"key 7\"");
        for (const Input *earlier = read; earlier < input; earlier++)
            if (input->kind != INPUT_NONE && input_equal(*earlier, *input))
                json_fail(&list, "gives %s to two lanes", input_to_text(*input).text);
    }
    if (!list.file->failed)
        memcpy(inputs, read, sizeof read);
}

static void read_named_slot(Bindings *bindings, Layout layout, Json list)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (strcmp(list.key, SLOT_KEYS[slot]) == 0) {
            read_slot(list, layout.lanes, bindings->inputs[slot]);
            return;
        }
    json_fail(&list, "is not one of keys, second_keys, buttons and second_buttons");
}

static void read_layout(Settings *settings, Json value)
{
    Layout layout = {0};
    while (next_layout(&layout) && g_ascii_strcasecmp(layout_name(layout).text, value.key) != 0)
        continue;
    if (layout.scratch == SCRATCH_KINDS) {
        json_fail(&value, "is not a layout, as are 4, 7+1, 7+1 right and 14+2");
        return;
    }
    EACH_MEMBER_ALONE (list, &value)
        read_named_slot(settings_bindings(settings, layout), layout, list);
}

void settings_read_layouts(Settings *settings, Json value)
{
    EACH_MEMBER_ALONE (layout, &value)
        read_layout(settings, layout);
}

static cJSON *write_layout(const Bindings *bindings, Layout layout)
{
    Bindings defaults = bindings_default(layout);
    cJSON *slots = NULL;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Input *inputs = bindings->inputs[slot];
        if (memcmp(inputs, defaults.inputs[slot], sizeof defaults.inputs[slot]) == 0)
            continue;
        slots = slots ? slots : cJSON_CreateObject();
        cJSON *list = cJSON_AddArrayToObject(slots, SLOT_KEYS[slot]);
        for (int column = 0; column < layout.lanes; column++)
            cJSON_AddItemToArray(list, cJSON_CreateString(input_to_text(inputs[column]).text));
    }
    return slots;
}

cJSON *settings_write_layouts(const Settings *settings)
{
    cJSON *layouts = cJSON_CreateObject();
    for (Layout layout = {0}; next_layout(&layout);) {
        cJSON *slots = write_layout(&settings->bindings[layout.scratch][layout.lanes], layout);
        if (slots)
            cJSON_AddItemToObject(layouts, layout_name(layout).text, slots);
    }
    return layouts;
}
