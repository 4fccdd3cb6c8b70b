#include "screens/editor/grid/actions.h"

// clang-format off
const UiAction GRID[GRID_COUNT] = {
    [GRID_LINE]              = {"Move", .key = {SDLK_UP, 0}, "Go to the next line of the grid", .back = {SDLK_DOWN, 0}},
    [GRID_BAR]               = {"Move a bar", .key = {SDLK_PAGEUP, 0}, .back = {SDLK_PAGEDOWN, 0}},
    [GRID_FINER]             = {"Finer snap", .key = {SDLK_RIGHT, 0}, "More lines to the beat", .repeats = true},
    [GRID_COARSER]           = {"Coarser snap", .key = {SDLK_LEFT, 0}, "Fewer lines to the beat", .repeats = true},
    [GRID_ZOOM_IN]           = {"Zoom in", .key = {SDLK_EQUALS, 0}, .also = {SDLK_KP_PLUS, 0}, .repeats = true},
    [GRID_ZOOM_OUT]          = {"Zoom out", .key = {SDLK_MINUS, 0}, .also = {SDLK_KP_MINUS, 0}, .repeats = true},
    [GRID_WHEEL]             = {"Move by lines", .shown = "Wheel"},
    [GRID_WHEEL_ZOOM]        = {"Zoom", .shown = "Ctrl Wheel"},
    [GRID_BOOKMARK]          = {"Bookmark", .key = {SDLK_b, KMOD_CTRL}, "Add a bookmark here, or remove it"},
    [GRID_PREVIOUS_BOOKMARK] = {"Previous bookmark", .key = {SDLK_LEFTBRACKET, 0}, .repeats = true},
    [GRID_NEXT_BOOKMARK]     = {"Next bookmark", .key = {SDLK_RIGHTBRACKET, 0}, .repeats = true},
    [GRID_METRONOME]         = {"Metronome", .key = {SDLK_c, 0}, "Click on each beat"},
    [GRID_TICKS]             = {"Note ticks", .key = {SDLK_c, KMOD_SHIFT}, "Sound each note"},
};
// clang-format on

const ActionTable GRID_TABLE = {"Grid", GRID, GRID_COUNT};
