// folders.h: the page that lists where the player's songs are.
#ifndef SCREENS_SETTINGS_FOLDERS_H
#define SCREENS_SETTINGS_FOLDERS_H

#include "screens/screen.h"
#include "screens/shared/picker.h"

// Start from a zeroed one, and close its picker at the end.
typedef struct {
    List list;
    Picker picker;
} FoldersPage;

// Adds and saves the path, and tells the player how that went.
void folders_page_add(FoldersPage *page, Context *context, const char *path);

void folders_page_show(FoldersPage *page, Context *context, Rect area);
// The picker lies over the whole screen while it is open.
void folders_page_show_picker(FoldersPage *page, Context *context);

#endif
