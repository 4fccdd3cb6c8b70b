// table.h: every setting as a row, which gives its key in the file, its range, its default and its
// place on the settings screen. A new setting is a field of Settings and a row in table.c.
#ifndef STORE_SETTINGS_TABLE_H
#define STORE_SETTINGS_TABLE_H

#include "base/json.h"
#include "store/settings.h"

typedef enum {
    ROW_SWITCH,  // A bool.
    ROW_NUMBER,  // A double.
    ROW_INTEGER, // An int. With choices, the screen offers only their values.
    ROW_CHOICE,  // An enum, stored by name.
    ROW_TEXT,    // An array of char.
    ROW_PATH,    // The same, holding a whole path or nothing.
    ROW_OTHER,   // Stored by its own functions, if at all.
    ROW_PAGE,    // Begins a page of the screen, which runs to the next.
} RowKind;

// What the screen shows where the kind alone does not say. screens/settings/ draws each.
typedef enum {
    CONTROL_USUAL,
    CONTROL_SPEED, // In the player's unit, for the number of lanes that the screen is on.
    CONTROL_OWN_SPEED,
    CONTROL_CALIBRATE,
    CONTROL_DEVICE,
    CONTROL_SKIN_CHOICE,
    // These are for pages. A row that names one is a button that leads there.
    CONTROL_SAMPLE, // Rows beside a playfield that shows what they do.
    CONTROL_HUD,    // The same, with the text beside the track.
    CONTROL_SKINS,
    CONTROL_KEYS,
    CONTROL_SHORTCUTS,
    CONTROL_FOLDERS,
} RowControl;

#define MOST_CHOICES 16

typedef struct {
    const char *label;
    const char *name; // In the file, for a ROW_CHOICE, whose choices are in the enum's order.
    int value;        // For a ROW_INTEGER.
} RowChoice;

typedef struct {
    const char *label, *help; // With no label, it is stored and not shown.
    const char *key;          // With no key, it is shown and not stored.
    size_t offset, size;      // Within Settings.
    RowKind kind;
    RowControl control;

    double initial;     // A field of Appearance has its default in appearance_default() instead.
    double least, most; // As stored.
    double scale, step; // The number is shown multiplied by `scale`, and moves by `step` as shown.
    const char *unit;
    const RowChoice *choices;
    int choice_count;

    // `read` gets only a value that is there, and reports a bad one with json_fail.
    void (*read)(Settings *settings, Json value);
    cJSON *(*write)(const Settings *settings);
} SettingRow;

extern const SettingRow SETTING_ROWS[];
extern const size_t SETTING_ROW_COUNT;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_SETTING_ROW(row)                                                                      \
    for (const SettingRow *row = SETTING_ROWS; row < SETTING_ROWS + SETTING_ROW_COUNT; row++)
// NOLINTEND(bugprone-macro-parentheses)

static inline void *setting_field(Settings *settings, const SettingRow *row)
{
    return (char *)settings + row->offset;
}

#endif
