// picker.h: choosing a folder or a file, by walking to it or by typing its path.
#ifndef SCREENS_SHARED_PICKER_H
#define SCREENS_SHARED_PICKER_H

#include "draw/widgets.h"

typedef enum { PICK_SONG_FOLDER, PICK_SONG, PICK_PICTURE } PickerGoal;

// A zeroed one is closed.
typedef struct {
    bool open;
    PickerGoal goal;
    TextField field;
    char *typed; // The field as an absolute path.
    bool is_lazers;
    bool can_choose;  // Whether that is what is looked for.
    char *folder;     // The one listed: that path, or else its parent.
    GPtrArray *names; // Its files of the kind, and its subfolders, which end in a slash;
    GPtrArray *shown; // and those of them that fit what is typed.
    List list;
} Picker;

// Starts in the folder, or with NULL in the player's home.
void picker_open(Picker *picker, PickerGoal goal, const char *folder);
void picker_close(Picker *picker);

// Modal. Returns the path once one is chosen, to free with g_free, and closes itself then.
char *picker_show(Picker *picker, Ui *ui);

#endif
