// rows.h: the settings that are one labelled control each.
#ifndef SCREENS_SETTINGS_ROWS_H
#define SCREENS_SETTINGS_ROWS_H

#include "screens/screen.h"
#include "store/settings/table.h"

#define ROW_HEIGHT 44.0

// Start from a zeroed one.
typedef struct {
    Form form;
    List list;
    int lanes; // Whose speed is shown. Set it before each frame.
} RowsPage;

// Draws the rows that follow a ROW_PAGE as a form, with the focused one's help beneath. Returns the
// one used, or NULL.
const SettingRow *rows_show(RowsPage *state, Context *context, Rect area, const SettingRow *page);

#endif
