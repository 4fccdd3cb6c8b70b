#include "screens/editor/song/actions.h"

// clang-format off
const UiAction DETAILS[DETAILS_COUNT] = {
    [DETAILS_TYPE]         = {"Type", .key = {SDLK_RETURN, 0}, "Begin or finish typing in a field"},
    [DETAILS_NEXT_FIELD]   = {"Next field", .key = {SDLK_TAB, 0}, .back = {SDLK_TAB, KMOD_SHIFT}, .shown = "Tab"},
    [DETAILS_COVER]        = {"Choose…", .key = {SDLK_c, 0}, "Choose the cover, which is copied beside the chart"},
    [DETAILS_NO_COVER]     = {"Remove", .help = "Go without a cover; its file stays"},
    [DETAILS_DROP]         = {"Cover", .shown = "Drop", .help = "A picture dropped on the window becomes the cover"},
    [DETAILS_PREVIEW_HERE] = {"Set here", .key = {SDLK_e, 0}, "Song select will play the music from the playhead"},
    [DETAILS_HEAR_PREVIEW] = {"Hear it", .key = {SDLK_e, KMOD_SHIFT}, "Play from the preview point"},
    [DETAILS_DIFFICULTY]   = {"New difficulty…", .key = {SDLK_n, KMOD_CTRL}, "A further chart of this song, with its timing"},
    [DETAILS_MATCH]        = {"Match", .help = "Give the open chart this one's timing, titles, tags and preview point"},
};
// clang-format on

const ActionTable DETAILS_TABLE = {"Song", DETAILS, DETAILS_COUNT};
