// picker.h: choosing a folder, by walking to it or by typing its path.
#ifndef SCREENS_SETTINGS_PICKER_H
#define SCREENS_SETTINGS_PICKER_H

#include "draw/widgets.h"

// A zeroed one is closed.
typedef struct {
    bool open;
    TextField field;
    char *typed; // The field as an absolute path.
    bool is_lazers;
    bool can_choose;  // Whether that is a folder, an archive or a chart.
    char *folder;     // The one listed: that path, or else its parent.
    GPtrArray *names; // Its subfolders,
    GPtrArray *shown; // and those of them that fit what is typed.
    List list;
} Picker;

// Starts in the player's home folder.
void picker_open(Picker *picker);
void picker_close(Picker *picker);

// Modal. Returns the path once one is chosen, to free with g_free, and closes itself then.
char *picker_show(Picker *picker, Ui *ui);

#endif
