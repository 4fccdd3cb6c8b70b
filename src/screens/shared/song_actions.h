// song_actions.h: what is within reach during a song. The player can give each that has a name
// another key.
#ifndef SCREENS_SHARED_SONG_ACTIONS_H
#define SCREENS_SHARED_SONG_ACTIONS_H

#include "screens/screen.h"

typedef enum {
    SONG_RETRY,
    SONG_SLOWER,
    SONG_FASTER,
    SONG_LAST_VITAL = SONG_FASTER, // No lane may take the key of one of these.
    SONG_OFFSET_LESS,
    SONG_OFFSET_MORE,
    SONG_QUIETER,
    SONG_LOUDER,
    SONG_FRAME_RATE,
    SONG_SCREENSHOT,
    SONG_RATE_LESS,
    SONG_RATE_MORE,
    SONG_FROM_EARLIER,
    SONG_FROM_LATER,
    SONG_TO_EARLIER,
    SONG_TO_LATER,
    SONG_ACTION_COUNT
} SongAction;

extern const UiAction SONG[SONG_ACTION_COUNT];

// For the pair that begins with `less`: -1, 1 or 0.
int song_action_steps(Ui *ui, SongAction less);
// The same, or `fine` times that with Shift.
double song_action_fine_steps(Ui *ui, SongAction less, double fine);
// Both keys of the pair: "F3 F4".
ShortText song_action_pair_keys(const Ui *ui, SongAction less);

// The key by its place.
Shortcut shortcut_of(const SDL_KeyboardEvent *event);
// The action that has this key now, or SONG_ACTION_COUNT.
SongAction song_action_with_key(const Ui *ui, Shortcut key);

// Hands the settings' keys to the Ui. The player is told of any that is for no action.
void song_actions_load(Context *context);
// Stores another key for an action.
void song_action_rebind(Context *context, SongAction action, Shortcut key);

#endif
