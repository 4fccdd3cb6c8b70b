// rows.h: the settings that are one labelled control each, described as data.
#ifndef SCREENS_SETTINGS_ROWS_H
#define SCREENS_SETTINGS_ROWS_H

#include "screens/screen.h"

#define ROW_HEIGHT 44.0

typedef enum {
    ROW_TOGGLE,     // A bool.
    ROW_CHOICE,     // An int or an enum.
    ROW_NUMBER,     // A double, shown multiplied by `scale`.
    ROW_RECIPROCAL, // A double, shown as `scale` divided by it.
    ROW_CALIBRATE,  // A button, with no setting.
} RowKind;

typedef struct {
    const char *label, *help;
    size_t offset; // Within Settings.
    RowKind kind;

    int count;
    const char *const *names;
    const int *values; // For each name; NULL if it is the name's index.

    const char *unit;
    double scale;
    double least, most; // As stored,
    double step;        // and as shown.
} Row;

// Each ends with a row that has no label.
extern const Row SPEED_ROWS[], LOOK_ROWS[], SOUND_ROWS[], DISPLAY_ROWS[];

// Draws them as a form, with the focused one's help beneath. Returns the one used, or NULL.
const Row *rows_show(Ui *ui, Rect area, const Row *rows, Form *form, Settings *settings);

#endif
