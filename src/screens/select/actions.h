// actions.h: what song select can be told to do. Letters alone belong to the search.
#ifndef SCREENS_SELECT_ACTIONS_H
#define SCREENS_SELECT_ACTIONS_H

#include "draw/actions.h"

typedef enum {
    SELECT_SONG,
    SELECT_CHART,
    SELECT_PACK,
    SELECT_RATE,
    SELECT_SORT,
    SELECT_KEYS,
    SELECT_FILTER,
    // Those from here on are done once, and not in steps.
    SELECT_PLAY,
    SELECT_PREVIEW,
    SELECT_MODS,
    SELECT_RANDOM,
    SELECT_SCORES,
    SELECT_FAVOURITE,
    SELECT_COLLECT,
    SELECT_TARGET,
    SELECT_EXPORT,
    SELECT_DELETE,
    SELECT_UNDO,
    SELECT_EDIT,
    SELECT_OPEN_FOLDER,
    SELECT_NEW_CHART,
    SELECT_ADD_FOLDER,
    SELECT_IMPORT,
    SELECT_RESCAN,
    SELECT_SETTINGS,
    SELECT_MENU,
    SELECT_MAIN_MENU,
    SELECT_HELP,
    SELECT_BACK,
    SELECT_COUNT,
    SELECT_NOTHING = SELECT_COUNT
} SelectAction;

extern const UiAction SELECT[SELECT_COUNT];
// In the menu, for the three choices of the top bar: each drops its list down.
extern const UiAction SELECT_LISTS[SELECT_COUNT];
extern const ActionTable SELECT_TABLE;

#endif
