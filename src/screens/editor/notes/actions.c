#include "screens/editor/notes/actions.h"

// clang-format off
const UiAction NOTES[NOTES_COUNT] = {
    [NOTES_CLICK]        = {"Place", .shown = "Click", .help = "Place a note, and drag on to make it a hold"},
    [NOTES_DRAG_NOTE]    = {"Move", .shown = "Drag", .help = "A note moves the selection; a tail resizes it"},
    [NOTES_DRAG_TAIL]    = {"Pull out a tail", .shown = "Alt Drag"},
    [NOTES_RIGHT_CLICK]  = {"Delete", .shown = "Right click", .help = "Delete a note; anywhere else, open the menu"},
    [NOTES_BOX]          = {"Select", .shown = "Shift Drag", .help = "Select a box; from beside the lanes, without Shift"},
    [NOTES_LANES]        = {"Note", .shown = "1 2 3…", .help = "Place or remove a note; keep it down and move for a hold"},
    [NOTES_MORE_LANES]   = {"Lanes 11 to 18", .shown = "Shift 1 2 3…"},
    [NOTES_RECORD]       = {"Record", .key = {SDLK_RETURN, 0}, "Play the music, and write what you play on your own lane keys"},
    [NOTES_FIRST_TOOL]   = {"Note", .key = {SDLK_t, 0}, "Place taps and holds"},
                           {"Mine", .key = {SDLK_x, 0}, "Place mines"},
                           {"Fake", .key = {SDLK_f, 0}, "Place notes that are drawn and not judged"},
                           {"Select", .key = {SDLK_v, 0}, "The mouse selects, and places nothing"},
    [NOTES_SELECT_LINES] = {"Select on the way", .key = {SDLK_UP, KMOD_SHIFT}, "Move a line, and select the notes passed", .back = {SDLK_DOWN, KMOD_SHIFT}},
    [NOTES_CUT]          = {"Cut", .key = {SDLK_x, KMOD_CTRL}},
    [NOTES_COPY]         = {"Copy", .key = {SDLK_c, KMOD_CTRL}},
    [NOTES_PASTE]        = {"Paste", .key = {SDLK_v, KMOD_CTRL}, "Paste at the playhead, from any chart"},
    [NOTES_DELETE]       = {"Delete", .key = {SDLK_DELETE, 0}, "Delete the selected notes", {SDLK_BACKSPACE, 0}},
    [NOTES_MIRROR]       = {"Mirror", .key = {SDLK_m, 0}, "Swap left and right"},
    [NOTES_RESNAP]       = {"Resnap", .key = {SDLK_q, 0}, "Move each to the nearest line"},
    [NOTES_KIND]         = {"Change kind", .key = {SDLK_k, 0}, "Make them mines, fakes, or notes again"},
    [NOTES_SHIFT_TIME]   = {"Shift by a line", .key = {SDLK_UP, KMOD_CTRL}, .back = {SDLK_DOWN, KMOD_CTRL}},
    [NOTES_SHIFT_LANE]   = {"Shift by a lane", .key = {SDLK_RIGHT, KMOD_CTRL}, .back = {SDLK_LEFT, KMOD_CTRL}},
    [NOTES_RESIZE]       = {"Resize by a line", .key = {SDLK_UP, KMOD_ALT}, .back = {SDLK_DOWN, KMOD_ALT}},
};
// clang-format on

const ActionTable NOTES_TABLE = {"Notes", NOTES, NOTES_COUNT};
