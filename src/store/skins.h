// skins.h: the skins that a player can choose among.
#ifndef STORE_SKINS_H
#define STORE_SKINS_H

#include <glib.h>

#include "store/settings.h"

// Real paths, by name and each once: those in the user's own `skins`, those of any osu! among the
// song folders, and the chosen one. Free the array with g_ptr_array_unref.
GPtrArray *skins_list(const Settings *settings, const char *user_folder);

// Chooses a skin where it is, and has it listed from now on by a link in `skins`. If it is no
// skin, nothing changes.
bool skins_adopt(Settings *settings, const char *user_folder, const char *path, Error *err);

#endif
