#include "screens/editor/motion/actions.h"

// clang-format off
const UiAction MOTION[MOTION_COUNT] = {
    [MOTION_VIEW]         = {"What to edit", .key = {SDLK_v, 0}, "Templates, scrolls, drift or the stage; Shift goes back", .back = {SDLK_v, KMOD_SHIFT}, .shown = "V"},
    [MOTION_NEW]          = {"New", .key = {SDLK_t, 0}, "Make a template, scroll or track for the selected notes"},
    [MOTION_COPY]         = {"Copy", .key = {SDLK_t, KMOD_SHIFT}, "Make a copy of this template"},
    [MOTION_DELETE]       = {"Delete", .key = {SDLK_DELETE, KMOD_SHIFT}, "Delete this template, scroll or track; its notes stay"},
    [MOTION_PREVIOUS]     = {"Previous", .key = {SDLK_PAGEUP, 0}, "The previous template, scroll or track"},
    [MOTION_NEXT]         = {"Next", .key = {SDLK_PAGEDOWN, 0}, "The next one"},
    [MOTION_USERS]        = {"Its notes", .key = {SDLK_e, 0}, "Select the notes that have this template or scroll"},
    [MOTION_ASSIGN]       = {"Assign", .key = {SDLK_RETURN, 0}, "Give this template, scroll or drift to the selected notes"},
    [MOTION_SYNC]         = {"Sync", .key = {SDLK_y, 0}, "Move the selected notes as one body; 0 ms is the first one's hit"},
    [MOTION_SYNC_LAST]    = {"Sync to the last", .key = {SDLK_y, KMOD_SHIFT}, "The same; 0 ms is the last one's hit"},
    [MOTION_UNASSIGN]     = {"Unassign", .key = {SDLK_u, 0}, "Take the template, offset and sync off the selected notes"},
    [MOTION_FIRST_TAB]    = {"speed", .key = {SDLK_1, 0}, "How fast the note falls"},
                            {"x", .key = {SDLK_2, 0}, "Sideways, in lane widths"},
                            {"z", .key = {SDLK_3, 0}, "Towards the viewer, in lane widths"},
                            {"pitch", .key = {SDLK_4, 0}, "Tumbles forwards, in degrees"},
                            {"yaw", .key = {SDLK_5, 0}, "Turns about its lane, in degrees"},
                            {"roll", .key = {SDLK_6, 0}, "Spins flat on the track, in degrees"},
    [MOTION_TYPE]         = {"Type", .key = {SDLK_k, 0}, "Relative or absolute; for an axis, value or speed; for a key, its ease"},
    [MOTION_FORM]         = {"Lines or Bézier", .key = {SDLK_c, 0}},
    [MOTION_CHOOSE_POINT] = {"Choose a point", .key = {SDLK_RIGHT, KMOD_CTRL}, .back = {SDLK_LEFT, KMOD_CTRL}},
    [MOTION_POINT_ACROSS] = {"Move it in time", .key = {SDLK_RIGHT, KMOD_ALT}, .back = {SDLK_LEFT, KMOD_ALT}},
    [MOTION_POINT_UP]     = {"Move it in height", .key = {SDLK_UP, KMOD_ALT}, .back = {SDLK_DOWN, KMOD_ALT}},
    [MOTION_ADD_POINT]    = {"Add", .key = {SDLK_INSERT, 0}, "Add a point after the chosen one, or a key at the playhead"},
    [MOTION_DOUBLE_CLICK] = {"Add a key", .shown = "Double-click"},
    [MOTION_REMOVE_POINT] = {"Remove", .key = {SDLK_DELETE, 0}, "Remove the chosen point or keys; a right click removes one"},
    [MOTION_SNAP]         = {"Snap", .key = {SDLK_m, 0}, "Keep to round numbers and to beats"},
    [MOTION_OTHER_SNAP]   = {"Snap the other way", .shown = "Shift Drag"},
    [MOTION_ZOOM_TIME]    = {"Zoom time", .shown = "Wheel", .help = "A drag then pans a template"},
    [MOTION_ZOOM_HEIGHT]  = {"Zoom height", .shown = "Ctrl Wheel"},
    [MOTION_FIT]          = {"Fit", .key = {SDLK_f, 0}, "Show the whole curve"},
    [MOTION_SELECT_SPAN]  = {"Select", .shown = "Shift Drag", .help = "Take the notes and keys in a stretch of the song's graph"},
    [MOTION_PAN]          = {"Pan", .shown = "Shift Wheel", .help = "Move along the song's graph"},
    [MOTION_COPY_KEYS]    = {"Copy keys", .key = {SDLK_c, KMOD_CTRL}},
    [MOTION_PASTE_KEYS]   = {"Paste keys", .key = {SDLK_v, KMOD_CTRL}, "At the playhead, on the line that is shown"},
    [MOTION_TOOL]         = {"Tool", .key = {SDLK_x, 0}, "Choose a scroll effect; Shift goes back", .back = {SDLK_x, KMOD_SHIFT}, .shown = "X"},
    [MOTION_APPLY]        = {"Apply", .key = {SDLK_RETURN, KMOD_CTRL}, "Write the effect over the selected notes"},
};
// clang-format on

const ActionTable MOTION_TABLE = {"Motion", MOTION, MOTION_COUNT};
