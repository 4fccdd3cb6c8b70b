#include "screens/editor/actions.h"

// clang-format off
const UiAction EDIT[EDIT_COUNT] = {
    [EDIT_FIRST_PAGE]       = {"Notes", .key = {SDLK_1, KMOD_CTRL}, "Place and arrange notes"},
                              {"Timing", .key = {SDLK_2, KMOD_CTRL}, "Fit the beats to the music"},
                              {"Motion", .key = {SDLK_3, KMOD_CTRL}, "Shape how the notes and the stage move"},
                              {"Song", .key = {SDLK_4, KMOD_CTRL}, "Title, cover, preview point and difficulties"},
    [EDIT_UNDO]             = {"Undo", .key = {SDLK_z, KMOD_CTRL}, "Take back the last edit", .repeats = true},
    [EDIT_REDO]             = {"Redo", .key = {SDLK_y, KMOD_CTRL}, "Make it again", {SDLK_z, KMOD_CTRL | KMOD_SHIFT}, .repeats = true},
    [EDIT_SAVE]             = {"Save", .key = {SDLK_s, KMOD_CTRL}, "Write the edits to the file"},
    [EDIT_EXPORT]           = {"Export…", .key = {SDLK_e, KMOD_CTRL}, "Write it for Quaver, osu!mania or other players"},
    [EDIT_CLICK]            = {"Select a note", .shown = "Click"},
    [EDIT_CLICK_MORE]       = {"Select one more", .shown = "Ctrl Click"},
    [EDIT_CLICK_RANGE]      = {"Select all up to it", .shown = "Shift Click"},
    [EDIT_STEP_NOTE]        = {"Note", .key = {SDLK_UP, 0}, "Select the next or previous note; on Notes and Timing, these move", .back = {SDLK_DOWN, 0}},
    [EDIT_STEP_MORE]        = {"Select that one too", .key = {SDLK_UP, KMOD_SHIFT}, .back = {SDLK_DOWN, KMOD_SHIFT}},
    [EDIT_SELECT_ALL]       = {"Select all", .key = {SDLK_a, KMOD_CTRL}, "Or, with a loop, the notes in it"},
    [EDIT_REPEAT]           = {"Repeat", .key = {SDLK_r, 0}, "Loop the selected notes"},
    [EDIT_NEXT_WARNING]     = {"Warning", .key = {SDLK_n, 0}, "Go to the next warning", .repeats = true},
    [EDIT_PREVIOUS_WARNING] = {"Previous warning", .key = {SDLK_n, KMOD_SHIFT}, "Go to the one before", .repeats = true},
};
// clang-format on

const ActionTable EDIT_TABLE = {"Editing", EDIT, EDIT_COUNT};
