// migrations.h: brings an older settings.json up to date.
#ifndef STORE_SETTINGS_MIGRATIONS_H
#define STORE_SETTINGS_MIGRATIONS_H

#include <cJSON.h>

// Edits the tree of a file whose format is not a newer one. Returns the format that it had.
int settings_migrate(cJSON *file);

#endif
