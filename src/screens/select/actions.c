#include "screens/select/actions.h"

// clang-format off
const UiAction SELECT[SELECT_COUNT] = {
    [SELECT_SONG]        = {"Song", .key = {SDLK_DOWN, 0}, "Choose a song; Page Up, Page Down, Home and End go further", .back = {SDLK_UP, 0}},
    [SELECT_CHART]       = {"Chart", .key = {SDLK_RIGHT, 0}, "Choose one of its charts", .back = {SDLK_LEFT, 0}},
    [SELECT_PACK]        = {"Pack", .key = {SDLK_DOWN, KMOD_SHIFT}, "Go from pack to pack", .back = {SDLK_UP, KMOD_SHIFT}},
    [SELECT_RATE]        = {"Rate", .key = {SDLK_UP, KMOD_CTRL}, "Change the rate by 0.05", .back = {SDLK_DOWN, KMOD_CTRL}, .shown = "Ctrl ↑ ↓"},
    [SELECT_SORT]        = {"Order", .key = {SDLK_F6, 0}, "Sort, or group by pack; Shift goes back", .back = {SDLK_F6, KMOD_SHIFT}, .shown = "F6"},
    [SELECT_KEYS]        = {"Keys", .key = {SDLK_F7, 0}, "Show only charts with so many keys", .back = {SDLK_F7, KMOD_SHIFT}, .shown = "F7"},
    [SELECT_FILTER]      = {"Show", .key = {SDLK_F8, 0}, "Show the favourites, a collection, or what is not played", .back = {SDLK_F8, KMOD_SHIFT}, .shown = "F8"},
    [SELECT_PLAY]        = {"Play", .key = {SDLK_RETURN, 0}},
    [SELECT_PREVIEW]     = {"Preview", .key = {SDLK_TAB, 0}, "Watch autoplay, with seeking"},
    [SELECT_MODS]        = {"Mods", .key = {SDLK_F1, 0}, "Choose the rate and the mods"},
    [SELECT_RANDOM]      = {"Random", .key = {SDLK_F2, 0}, "Pick any of the songs listed"},
    [SELECT_SCORES]      = {"Scores", .key = {SDLK_F3, 0}, "This chart's plays and replays"},
    [SELECT_FAVOURITE]   = {"Favourite", .key = {SDLK_f, KMOD_CTRL}, "Make this chart a favourite, or no longer"},
    [SELECT_COLLECT]     = {"Collections…", .key = {SDLK_l, KMOD_CTRL}, "Put this chart or song in a collection"},
    [SELECT_TARGET]      = {"Accuracy target…", .key = {SDLK_t, KMOD_CTRL}, "Give this chart a target of its own"},
    [SELECT_EXPORT]      = {"Export the best replay", .key = {SDLK_s, KMOD_CTRL}},
    [SELECT_DELETE]      = {"Delete the best score", .key = {0}},
    [SELECT_UNDO]        = {"Bring back the deleted score", .key = {SDLK_z, KMOD_CTRL}},
    [SELECT_EDIT]        = {"Edit the chart", .key = {SDLK_e, KMOD_CTRL}},
    [SELECT_OPEN_FOLDER] = {"Open its folder", .key = {SDLK_o, KMOD_CTRL | KMOD_SHIFT}},
    [SELECT_NEW_CHART]   = {"New chart…", .key = {SDLK_n, KMOD_CTRL}, "Start a chart for a song of your own"},
    [SELECT_ADD_FOLDER]  = {"Add a song folder…", .key = {SDLK_o, KMOD_CTRL}},
    [SELECT_IMPORT]      = {"Import osu! replays", .key = {SDLK_i, KMOD_CTRL}, "Bring in your plays from the osu! whose songs you have added"},
    [SELECT_RESCAN]      = {"Look for new songs", .key = {SDLK_F5, 0}},
    [SELECT_SETTINGS]    = {"Settings", .key = {SDLK_F4, 0}},
    [SELECT_MENU]        = {"Menu", .key = {SDLK_F9, 0}, "What can be done with this chart; also a right click", {SDLK_APPLICATION, 0}},
    [SELECT_MAIN_MENU]   = {"More…", .key = {SDLK_TAB, KMOD_SHIFT}, "The menu of all that is not about one chart"},
    [SELECT_HELP]        = {"All keys", .key = {SDLK_h, KMOD_CTRL}},
    [SELECT_BACK]        = {"Quit", .key = {SDLK_ESCAPE, 0}, "Clear the search, then the filters, then quit"},
};
// clang-format on

const UiAction SELECT_LISTS[SELECT_COUNT] = {[SELECT_SORT] = {.label = "Sort by…"},
                                             [SELECT_KEYS] = {.label = "Keys…"},
                                             [SELECT_FILTER] = {.label = "Show…"}};

const ActionTable SELECT_TABLE = {"Song select", SELECT, SELECT_COUNT};
