#include "screens/editor/watch/actions.h"

// clang-format off
const UiAction WATCH[WATCH_COUNT] = {
    [WATCH_PAUSE]         = {"Pause or play", .key = {SDLK_SPACE, 0}},
    [WATCH_JUMP]          = {"5 s", .key = {SDLK_RIGHT, 0}, "Move 5 s; on Notes and Timing, these change the snap", .back = {SDLK_LEFT, 0}},
    [WATCH_BEAT]          = {"Beat", .key = {SDLK_RIGHT, KMOD_SHIFT}, "Move a beat", .back = {SDLK_LEFT, KMOD_SHIFT}},
    [WATCH_FRAME]         = {"Frame", .key = {SDLK_PERIOD, 0}, "Pause, and move a sixtieth of a second", .back = {SDLK_COMMA, 0}},
    [WATCH_WHEEL]         = {"Move 250 ms", .shown = "Wheel"},
    [WATCH_NEXT_MISS]     = {"Next miss", .key = {SDLK_m, 0}, "In a replay, with a run-up", .repeats = true},
    [WATCH_PREVIOUS_MISS] = {"Previous miss", .key = {SDLK_m, KMOD_SHIFT}, .repeats = true},
    [WATCH_KEY_MARKS]     = {"A replay's keys", .shown = "Marks", .help = "A long bar is a press, a short one its release; grey ones hit nothing"},
    [WATCH_ZOOM_IN]       = {"Zoom the timeline", .key = {SDLK_z, 0}, "Show half as much of the song", .repeats = true},
    [WATCH_ZOOM_OUT]      = {"Zoom it out", .key = {SDLK_z, KMOD_SHIFT}, .repeats = true},
    [WATCH_WHEEL_ZOOM]    = {"Zoom it at the mouse", .shown = "Ctrl Wheel", .help = "Over the timeline"},
    [WATCH_START]         = {"Go to the start", .key = {SDLK_HOME, 0}},
    [WATCH_END]           = {"Go to the end", .key = {SDLK_END, 0}},
    [WATCH_GO_TO]         = {"Go to", .key = {SDLK_g, 0}, "Type a time or a beat"},
    [WATCH_SLOW]          = {"Slow motion", .key = {SDLK_s, 0}, "75%, 50%, 25%, and full pace again"},
    [WATCH_FULL_PACE]     = {"Full pace", .key = {SDLK_s, KMOD_SHIFT}},
    [WATCH_LOOP_FROM]     = {"Loop from", .key = {SDLK_a, 0}, "Start the loop here"},
    [WATCH_LOOP_TO]       = {"Loop to", .key = {SDLK_b, 0}, "End the loop here"},
    [WATCH_NO_LOOP]       = {"No loop", .key = {SDLK_l, 0}},
    [WATCH_PRACTICE]      = {"Practice", .key = {SDLK_p, 0}, "Choose a rate and mods"},
    [WATCH_TAKE_OVER]     = {"Take over", .key = {SDLK_TAB, 0}, "Play from here yourself, or hand back"},
    [WATCH_EDITOR]        = {"Editor", .key = {SDLK_w, 0}, "Show or hide the editor's panels"},
    [WATCH_DEBUG]         = {"Debug", .key = {SDLK_d, 0}, "Show what a frame costs"},
    [WATCH_HELP]          = {"All keys", .key = {SDLK_h, 0}},
    [WATCH_BACK]          = {"Back", .key = {SDLK_ESCAPE, 0}},
};
// clang-format on

const ActionTable WATCH_TABLE = {"Watching", WATCH, WATCH_COUNT};
