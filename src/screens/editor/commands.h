// commands.h: answers the actions that belong to no one page.
#ifndef SCREENS_EDITOR_COMMANDS_H
#define SCREENS_EDITOR_COMMANDS_H

#include "screens/editor/state.h"

// Call it after the page has had its pick of the keys, and not during the player's turn.
Transition commands_follow(Editor *editor);

#endif
