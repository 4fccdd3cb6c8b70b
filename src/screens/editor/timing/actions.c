#include "screens/editor/timing/actions.h"

// clang-format off
const UiAction TIMING[TIMING_COUNT] = {
    [TIMING_DRAG]      = {"Move the beats", .shown = "Drag", .help = "Slide the lines along the waveform"},
    [TIMING_CLICK]     = {"Go there", .shown = "Click", .help = "Put the playhead exactly there"},
    [TIMING_NUDGE]     = {"Nudge", .key = {SDLK_UP, KMOD_CTRL}, "Move the beats by 1 ms", .back = {SDLK_DOWN, KMOD_CTRL}},
    [TIMING_NUDGE_FAR] = {"Nudge by 10 ms", .key = {SDLK_UP, KMOD_ALT}, .back = {SDLK_DOWN, KMOD_ALT}},
    [TIMING_FINE_BPM]  = {"Tempo", .key = {SDLK_RIGHT, KMOD_CTRL}, "Slower or faster by 0.01 BPM", .back = {SDLK_LEFT, KMOD_CTRL}},
    [TIMING_BEAT_HERE] = {"Beat here", .key = {SDLK_e, 0}, "Move the beats so that one falls on the playhead"},
    [TIMING_BAR_HERE]  = {"Bar here", .key = {SDLK_e, KMOD_SHIFT}, "Move the beats so that a bar begins on the playhead"},
    [TIMING_HALVE]     = {"Halve", .key = {SDLK_SLASH, 0}, "Halve every tempo; the notes keep their times"},
    [TIMING_DOUBLE]    = {"Double", .key = {SDLK_SLASH, KMOD_SHIFT}, "Double every tempo; the notes keep their times"},
    [TIMING_TAP]       = {"Tap", .key = {SDLK_t, 0}, "Tap along with the music's beat"},
    [TIMING_USE_TAPS]  = {"Use taps", .key = {SDLK_RETURN, 0}, "Take the tempo and the beat from the taps"},
    [TIMING_ADD_TEMPO] = {"Add tempo", .key = {SDLK_INSERT, 0}, "Begin another tempo on the playhead's line, or the nearest beat"},
    [TIMING_ADD_METER] = {"Add meter", .key = {SDLK_INSERT, KMOD_SHIFT}, "Begin bars of another length there"},
    [TIMING_REMOVE]    = {"Remove", .key = {SDLK_DELETE, 0}, "Remove the change that is marked in the list"},
};
// clang-format on

const ActionTable TIMING_TABLE = {"Timing", TIMING, TIMING_COUNT};
