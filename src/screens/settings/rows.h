// rows.h: the settings that are one labelled control each.
#ifndef SCREENS_SETTINGS_ROWS_H
#define SCREENS_SETTINGS_ROWS_H

#include "screens/settings/skins.h"
#include "store/settings/table.h"

#define ROW_HEIGHT 44.0

// Start from a zeroed one.
typedef struct {
    Form form;
    List list;
    Layout layout; // Whose speed and keys are shown. Set these two before each frame.
    SkinsPage *skins;
} RowsPage;

// Draws the rows that follow a ROW_PAGE as a form, with the focused one's help beneath. Returns the
// one used, or NULL.
const SettingRow *rows_show(RowsPage *state, Context *context, Rect area, const SettingRow *page);

// What all of a page's rows and their help need, to be seen without scrolling.
double rows_height(const SettingRow *page);

// The same look for a page that has its own rows. Beginning returns the place for the help, and
// each label the place for one control.
Rect rows_begin(RowsPage *state, Ui *ui, Rect area, size_t count);
Rect rows_label(RowsPage *state, Ui *ui, size_t index, const char *label);
void rows_end(Ui *ui, Rect help_area, const char *help);

#endif
