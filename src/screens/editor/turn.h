// turn.h: the player's turn at the keys. While watching it is practice, which is stored. While
// editing it is a test, which is not, and which ends where it began.
#ifndef SCREENS_EDITOR_TURN_H
#define SCREENS_EDITOR_TURN_H

#include "screens/editor/state.h"

bool turn_is_test(const Editor *editor);

void turn_begin(Editor *editor);
// Call it in each frame of a turn.
void turn_follow_keys(Editor *editor);

#endif
