#include "store/settings/menu_buttons.h"

#include "store/settings/members.h"

static const char *const NAMES[MENU_BUTTON_COUNT] = {"back", "confirm", "up",   "down",
                                                     "left", "right",   "menu", "turntable"};

static void read_button(Settings *settings, Json entry)
{
    MenuButton button = 0;
    while (button < MENU_BUTTON_COUNT && g_ascii_strcasecmp(NAMES[button], entry.key) != 0)
        button++;
    Input input;
    bool is_read = input_from_text(json_string(entry, ""), &input);
    if (button == MENU_BUTTON_COUNT)
        json_fail(&entry, "is not something that a controller does in menus");
    else if (is_read && (input.kind == INPUT_NONE || menu_button_takes(button, input)))
        settings->menu_buttons[button] = input;
    else
        json_fail_kind(&entry, button == MENU_TURNTABLE
                                   ? "a turntable, such as \"turntable 0\""
                                   : "a part of a controller, such as \"button 9\"");
}

void settings_read_menu_buttons(Settings *settings, Json value)
{
    EACH_MEMBER_ALONE (entry, &value)
        read_button(settings, entry);
}

cJSON *settings_write_menu_buttons(const Settings *settings)
{
    cJSON *buttons = cJSON_CreateObject();
    for (MenuButton button = 0; button < MENU_BUTTON_COUNT; button++)
        if (settings->menu_buttons[button].kind != INPUT_NONE)
            cJSON_AddStringToObject(buttons, NAMES[button],
                                    input_to_text(settings->menu_buttons[button]).text);
    return buttons;
}
