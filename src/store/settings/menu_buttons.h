// menu_buttons.h: the parts of a controller that work the menus, as {"back": "button 9", …}.
#ifndef STORE_SETTINGS_MENU_BUTTONS_H
#define STORE_SETTINGS_MENU_BUTTONS_H

#include "base/json.h"
#include "store/settings.h"

void settings_read_menu_buttons(Settings *settings, Json value);
cJSON *settings_write_menu_buttons(const Settings *settings);

#endif
